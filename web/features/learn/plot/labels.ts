// The words on the main plot, which name its bands and curves.

import type { Span } from "../../../domain/box.js";
import type { Band } from "../../../engine/jobs/fit-result.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import { curvePixels } from "../../../plot/curve.js";
import type { NamedCurve, PointSet } from "../../../plot/figure.js";
import { labelCurves, labelInCurve } from "../../../plot/labels.js";
import { runColors } from "../../../plot/palette.js";
import type { Pen } from "../../../plot/pen.js";
import { somePixels } from "../../../plot/points.js";
import { colorOf, glyphOf, type NamedSeries, shortName } from "../../../plot/series-styles.js";
import type { Pixel } from "../../../plot/surface.js";
import type { Parts } from "../../../state/state.js";
import type { DescentHeights } from "./curves.js";
import { plotWords } from "./words.js";

/** The side of `span` that all the heights lie on, if there is one. */
export function sideOf(heights: number[], [low, high]: Span): "above" | "below" | undefined {
  const known = heights.filter((height) => !Number.isNaN(height));
  if (known.length === 0) return undefined;
  if (known.every((height) => height > high)) return "above";
  return known.every((height) => height < low) ? "below" : undefined;
}

/** Points to a descent that is nowhere in view, as one that starts from zero often is. */
export function labelOffPlot({ t }: Parts<"t">, pen: Pen, heights: number[], span: Span): void {
  const side = sideOf(heights, span);
  if (!side) return;
  const { left, top, bottom } = pen.area;
  const words = pen.width < 240 ? t.tabs.descent : plotWords(t).offPlot[side];
  const at: Pixel = [left + pen.width / 2, side === "above" ? top + 20 : bottom];
  pen.label(`${side === "above" ? "↑" : "↓"} ${words}`, at, "descent", 3, "above");
}

/** The label goes beside the band's edge, on the side where that slopes away from the words. */
function labelBand(pen: Pen, xs: number[], band: Band, text: string, edge: "low" | "high"): void {
  const isLow = edge === "low";
  const inView = band
    .flatMap((interval, i) => (interval ? [pen.at(xs[i], interval[isLow ? 0 : 1])] : []))
    .filter((pixel) => pen.contains(pixel, -30));
  const [here, next] = inView.slice(Math.floor(inView.length * (isLow ? 0.45 : 0.55)));
  if (!next) return;
  const isRising = next[1] < here[1];
  const at: Pixel = [here[0], here[1] + (isLow ? 11 : -11)];
  pen.label(text, at, "exact", 2, isRising === isLow ? "right" : "left");
}

/** Names the bands and the least-squares curve of a lone fit. With several there is no room. */
export function labelFit({ t }: Parts<"t">, pen: Pen, overview: Overview, avoid: PointSet[]): void {
  const { xs, curves, leastSquares } = overview;
  if (curves.length !== 1) return;
  const words = plotWords(t);
  const [{ ys, confidence, prediction }] = curves;
  if (prediction) labelBand(pen, xs, prediction, words.predictionBand, "high");
  if (confidence) labelBand(pen, xs, confidence, words.confidenceBand, "low");
  if (!leastSquares) return;
  const [plain] = leastSquares;
  const isApart = (x: number, i: number) =>
    pen.contains(pen.at(x, plain[i]), -50) && Math.abs(plain[i] - ys[i]) > 3 * pen.pixelSize[1];
  if (!xs.some(isApart)) return;
  const named: NamedCurve[] = [
    { label: words.leastSquares, color: "muted", xs, ys: plain },
    { label: "", color: "exact", xs, ys },
  ];
  labelCurves(pen, { kind: "curveLabels", curves: named, avoid });
}

interface SeriesCurves {
  /** The best fit, if it is on show. */
  fit?: Overview;
  descent: DescentHeights;
  avoid: PointSet[];
}

/** Names that are too long first lose the words that they all begin with: "Dose group A" is "group A". */
function shortener(series: { name: string }[], most: number) {
  const first = series[0]?.name ?? "";
  let from = 0;
  while (series.length > 1 && series.some(({ name }) => name.length - from > most)) {
    const next = first.indexOf(" ", from) + 1;
    if (!next || series.some(({ name }) => !name.startsWith(first.slice(0, next)))) break;
    from = next;
  }
  return (name: string) => shortName(name.slice(from), most);
}

/**
 * Names each series on its best fit, from the right, and on a lone descent, from the left. A series
 * that has no curve in view is named in a corner.
 */
export function labelSeries(
  pen: Pen,
  series: NamedSeries[],
  { fit, descent, avoid }: SeriesCurves,
) {
  const { xs = [], curves = [] } = fit ?? {};
  const shorten = shortener(series, pen.width < 400 ? 14 : 24);
  const occupied = somePixels(pen, avoid);
  const points = occupied.length;
  let inCorner = 0;
  for (const { name, style } of series) {
    const [label, color] = [shorten(name), colorOf(style)];
    const ys = curves.find((curve) => curve.series?.style === style)?.ys;
    if (ys && labelInCurve(pen, { label, color, xs, ys }, "right", occupied)) continue;
    const corner: Pixel = [pen.area.left, pen.area.top + 12 + 17 * inCorner++];
    pen.label(`${glyphOf(style)} ${label}`, corner, color, 6);
  }
  if (descent.length !== 1) return;
  // These keep off the other names but not the points, or they would jump about as the lines move.
  const names = occupied.slice(points);
  curves.forEach(({ series: own }, k) => {
    if (!own) return;
    const label = shorten(own.name);
    labelInCurve(pen, { label, color: "descent", xs, ys: descent[0][k] }, "left", names);
  });
}

/** A race is named towards the left, where lines that cross among the points are furthest apart. */
export function labelDescent(
  state: Parts<"t">,
  pen: Pen,
  { xs, descent }: Overview,
  heights: DescentHeights,
): void {
  labelOffPlot(state, pen, heights.flat(2), pen.box.y);
  if (!descent || heights.length < 2) return;
  descent.runs.forEach(({ method }, k) => {
    const pixels = curvePixels(pen, { xs, ys: heights[k][0] });
    const at = pixels.slice(14 + 22 * k).find((pixel) => pen.contains(pixel));
    if (at) pen.label(plotWords(state.t).methodsShort[method], at, runColors[k], 4, "above");
  });
}
