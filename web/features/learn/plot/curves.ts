// The curves of the main plot: the best fit with its bands, and each descent at the epoch on show.
import { traceAt } from "../../../domain/fit/frames.js";
import { isPlate } from "../../../domain/table/groups.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import type { Mark } from "../../../plot/figure.js";
import { fittedCurves, seriesCurves } from "../../../plot/fit-marks.js";
import { runColors, runDashes } from "../../../plot/palette.js";
import { seriesColor } from "../../../plot/series-styles.js";

/** The heights of each run's curves, of which there is one for each series. */
export type DescentHeights = number[][][];

export const descentHeights = ({ descent }: Overview, epoch: number): DescentHeights =>
  descent?.curves.map((traces) => traces.map((trace) => traceAt(trace, epoch))) ?? [];

/** The least squares curves that go beside a robust fit, to show what an outlier would have done. */
export const leastSquaresCurves = ({ xs, curves, leastSquares }: Overview): Mark[] =>
  seriesCurves(xs, leastSquares ?? [], (k) => ({
    stroke: seriesColor(curves[k].series?.style, "muted"),
    dash: [2, 4],
    width: 1.6,
  }));

/** The best fit is dashed when it shares the plot with a line that moves. */
export function bestFitCurves(overview: Overview, dashed: boolean): Mark[] {
  if (isPlate({ names: overview.fit.categories[0]?.values ?? [] }))
    return fittedCurves(overview, { width: 1, alpha: 0.5 });
  return fittedCurves(overview, dashed ? { dash: [7, 5], width: 2 } : { width: 2.5 });
}

/** A descent that has become the best fit is left as a glow around it. */
export const arrivalGlow = (overview: Overview) =>
  fittedCurves(overview, { stroke: "descent", width: 8, alpha: 0.22 });

/** A margin in the background's colour sets a curve off from the points or curves under it. */
export const bestFitHalo = (overview: Overview) =>
  fittedCurves(overview, { stroke: "card", width: 5, alpha: 0.9 });

export function descentCurves({ xs }: Overview, heights: DescentHeights, halo: boolean): Mark[] {
  return heights.flatMap((curves, k) => {
    const ink = { stroke: runColors[k], dash: runDashes[k], width: k === 0 ? 3 : 2.2 };
    const inks = halo ? [{ stroke: "card", width: 6 } as const, ink] : [ink];
    return inks.flatMap((each) => curves.map((ys): Mark => ({ kind: "curve", xs, ys, ink: each })));
  });
}
