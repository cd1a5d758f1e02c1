// What the main plot can show beside the points. The Show menu and an embed's switch list these.
import { degreeOf } from "../../../domain/fit/model-spec.js";
import type { Display } from "../../../domain/scene/settings.js";
import { setOverlay } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { plotWords } from "./words.js";

type Shown = Parts<"doc" | "view" | "results" | "t">;

interface OverlayChoice {
  overlay: Display["overlay"];
  name: string;
  /** False if it means nothing for these data or this model. It is still listed while it is on. */
  applies?: boolean;
}

function overlaysFor({ doc, results, t }: Shown): OverlayChoice[] {
  const names = plotWords(t).overlays;
  return [
    { overlay: "points", name: names.points },
    { overlay: "residuals", name: names.residuals },
    { overlay: "squares", name: t.losses[results.overview?.model.loss ?? "squared"].marks },
    { overlay: "explained", name: names.explained },
    { overlay: "influence", name: names.influence },
    // The reader's one line would be no match for a curve, or for a line in each group.
    {
      overlay: "guess",
      name: names.guess,
      applies: degreeOf(doc.model) === 1 && !doc.sample.groups,
    },
  ];
}

/** The overlays of a plot of one input or, with two, the choice between a surface and predictions. */
export function plotChoices(state: Shown) {
  const { doc, view, t } = state;
  const { display } = view;
  if (view.hasSurface)
    return [true, false].map((surface) => ({
      name: plotWords(t)[surface ? "surface" : "predictions"],
      isChosen: surface === display.surface,
      choose: () => view.setDisplay({ surface }),
    }));
  return (doc.sample.x ? overlaysFor(state) : [])
    .filter(({ overlay, applies = true }) => applies || overlay === display.overlay)
    .map(({ overlay, name }) => ({
      name,
      isChosen: overlay === display.overlay,
      choose: () => setOverlay(state, overlay),
    }));
}
