// What the fit is compared with on the plot: the fits to other samples, the true curve and the kept ones.

import { html, nothing } from "lit/html.js";
import { readKept } from "../../../domain/formula/kept-curves.js";
import { wordFailure } from "../../../locales/index.js";
import type { Mark, NamedCurve, PointSet } from "../../../plot/figure.js";
import { customMark } from "../../../plot/figure.js";
import { labelCurves } from "../../../plot/labels.js";
import type { Color } from "../../../plot/palette.js";
import type { Parts } from "../../../state/state.js";
import { simulationWords } from "./words.js";

type Shown = Parts<"view" | "results" | "t">;

/** Each has a dash as well as a colour, and none is orange, blue or green. */
export const keptInks: { stroke: Color; dash: number[] }[] = [
  { stroke: "rival1", dash: [] },
  { stroke: "rival3", dash: [10, 4] },
  { stroke: "ink", dash: [9, 3, 2, 3] },
  { stroke: "muted", dash: [4, 3] },
];

function guidesOf({ results, t }: Shown) {
  const { xs = [], truth, kept = [] } = results.of("guides") ?? {};
  const ink = { stroke: "truth" as Color, dash: [2.5, 3.5], width: 3 };
  return [
    ...kept.map(({ entry, values }, k) => ({
      label: readKept(entry).label,
      xs,
      ys: values,
      ink: { ...keptInks[k], width: 2 },
    })),
    ...(truth ? [{ label: simulationWords(t).trueCurve, xs, ys: truth, ink }] : []),
  ];
}

/** The fits to other samples are far too many to be a dataset each, so they go on a layer. */
function resampledLayer({ view, results }: Shown): Mark[] {
  const resampled = view.display.showFit ? results.of("resampledFits") : undefined;
  if (!resampled) return [];
  const { xs, curves } = resampled;
  const ink = { stroke: "exact", alpha: Math.min(0.4, 1.2 / Math.sqrt(curves.length)) } as const;
  const marks = curves.map((ys): Mark => ({ kind: "curve", xs, ys, ink }));
  return [{ kind: "layer", name: "resampled", dependsOn: [resampled], marks }];
}

export const guideCurves = (state: Shown): Mark[] => [
  ...resampledLayer(state),
  ...guidesOf(state).map(({ xs, ys, ink }): Mark => ({ kind: "curve", xs, ys, ink })),
];

/** Beside other named curves, a lone best fit is named too. */
export function guideLabels(state: Shown, avoid: PointSet[]): Mark {
  const { view, results, t } = state;
  const { overview } = results;
  const words = simulationWords(t);
  return customMark((pen) => {
    const curves: NamedCurve[] = guidesOf(state).map((each) => ({
      ...each,
      color: each.ink.stroke,
    }));
    if (curves.length > 0 && overview) {
      const { xs, curves: fits, leastSquares } = overview;
      const { loss = "squared" } = overview.model;
      const name = view.showsResamples && pen.width > 420 ? words.thisFit : words.bestFit;
      const label =
        loss === "squared" ? name : name + words.kept.comma + words.kept.loss(t.losses[loss].name);
      if (fits.length === 1 && view.display.showFit)
        curves.push({ label, color: "exact", xs, ys: fits[0].ys });
      if (leastSquares) curves.push({ label: "", color: "muted", xs, ys: leastSquares[0] });
    }
    labelCurves(pen, { kind: "curveLabels", curves, avoid });
  });
}

/** Says why the true curve, a kept one or some of the resampled fits are not on the plot. */
export function guideTrouble({ results, t }: Parts<"results" | "t">) {
  const { guides, resampledFits } = results.outcomes;
  const failure = results.failure ? undefined : (guides?.failure ?? resampledFits?.failure);
  const { unsettled, values = [] } = resampledFits?.result ?? {};
  if (failure) return html`<p class="note danger" role="alert">${wordFailure(t, failure)}</p>`;
  if (!unsettled) return nothing;
  return html`<p class="note">${simulationWords(t).unsettled(unsettled, values.length)}</p>`;
}
