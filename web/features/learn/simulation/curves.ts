// What the fit is compared with on the plot: the fan of other fits, the true curve and the kept ones.

import { html, nothing } from "lit/html.js";
import { readKept } from "../../../domain/formula/kept-curves.js";
import { wordFailure } from "../../../locales/index.js";
import { curvePixels } from "../../../plot/curve.js";
import { labelCurves } from "../../../plot/labels.js";
import type { Color } from "../../../plot/palette.js";
import type { Pen } from "../../../plot/pen.js";
import type { Parts } from "../../../state/state.js";
import { somePoints } from "../plot/places.js";
import { simulationWords } from "./words.js";

type Shown = Parts<"view" | "results" | "t">;

/** Each has a dash as well as a colour, and none is orange, blue or green. */
export const keptInks: { stroke: Color; dash: number[] }[] = [
  { stroke: "rival1", dash: [] },
  { stroke: "rival3", dash: [10, 4] },
  { stroke: "ink", dash: [9, 3, 2, 3] },
  { stroke: "muted", dash: [4, 3] },
];

function guidesOf({ results, t }: Shown, pen: Pen) {
  const { xs = [], truth, kept = [] } = results.of("guides") ?? {};
  const ink = { stroke: "truth" as Color, dash: [2.5, 3.5], width: 3 };
  return [
    ...kept.map(({ entry, values }, k) => ({
      label: readKept(entry).label,
      values,
      ink: { ...keptInks[k], width: 2 },
    })),
    ...(truth ? [{ label: simulationWords(t).trueCurve, values: truth, ink }] : []),
  ].map(({ values, ...rest }) => ({ ...rest, pixels: curvePixels(pen, xs, values) }));
}

export function drawGuides(state: Shown, pen: Pen): void {
  const { xs = [], curves = [] } = (state.view.display.showFit && state.results.of("fan")) || {};
  const alpha = Math.min(0.4, 1.2 / Math.sqrt(curves.length));
  for (const curve of curves) pen.path(curvePixels(pen, xs, curve), { stroke: "exact", alpha });
  for (const { pixels, ink } of guidesOf(state, pen)) pen.path(pixels, ink);
}

export function labelGuides(state: Shown, pen: Pen): void {
  const { view, results, t } = state;
  const { overview } = results;
  const words = simulationWords(t);
  const named = guidesOf(state, pen).map(({ label, pixels, ink }) => ({
    label,
    pixels,
    color: ink.stroke,
  }));
  if (named.length > 0 && overview && !overview.model.categories && view.display.showFit) {
    const label = view.showsResamples && pen.width > 420 ? words.thisFit : words.bestFit;
    named.push({
      label,
      pixels: curvePixels(pen, overview.xs, overview.curves[0].ys),
      color: "exact",
    });
  }
  if (named.length > 0 && overview?.leastSquares)
    named.push({
      label: "",
      pixels: curvePixels(pen, overview.xs, overview.leastSquares[0]),
      color: "muted",
    });
  labelCurves(pen, named, somePoints(pen, results.sample));
}

/** Why some of them are not on the plot. */
export function guideTrouble({ results, t }: Parts<"results" | "t">) {
  const { guides, fan } = results.outcomes;
  const failure = results.failure ? undefined : (guides?.failure ?? fan?.failure);
  const { unsettled, values = [] } = fan?.result ?? {};
  if (failure) return html`<p class="note danger" role="alert">${wordFailure(t, failure)}</p>`;
  if (!unsettled) return nothing;
  return html`<p class="note">${simulationWords(t).unsettled(unsettled, values.length)}</p>`;
}
