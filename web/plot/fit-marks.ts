// The marks of data and of a fit, which both views build their plots from.

import type { Span } from "../domain/box.js";
import { mostSideBySide } from "../domain/table/groups.js";
import { plotted, type Sample, type Variable } from "../domain/table/sample.js";
import { spanOfEnds } from "../domain/table/selection.js";
import { rowStatus, type Series, valuesIn } from "../domain/table/series.js";
import type { Curve, FitResult } from "../engine/jobs/fit-result.js";
import type { Axis, CurveMark, Mark, Point, PointSet, PointSize } from "./figure.js";
import { countOf, mostOverCurves } from "./points.js";
import { colorOf, seriesColor } from "./series-styles.js";
import type { Ink } from "./surface.js";

type Curves = Pick<FitResult, "xs" | "curves">;

/** Numbers that look like years get no ticks between them. */
export function variableAxis({ range, calendar }: Variable, title: string, span: Span): Axis {
  const areYears = range.every((end) => Number.isInteger(end) && end > 1500 && end < 2500);
  return { title, span, calendar, whole: areYears && span[1] - span[0] > 2 };
}

/** A series' y against its x, or against `xs` where there are several inputs. */
export function pointsOf(series: Series, xs: ArrayLike<number> = series.x?.values ?? []): PointSet {
  const { style, points, status, y, deviations, xDeviations } = series;
  return { style, points, status, xs, ys: y.values, xErrors: xDeviations, yErrors: deviations };
}

/** A series' residuals, or any other value for each row of the sample, against `xs`. */
export function valuesAgainst(series: Series, xs: ArrayLike<number>, all: Float64Array): PointSet {
  const { style, points, status } = series;
  return { style, points, status, xs, ys: valuesIn(series, all) };
}

/** Points over their error bars, on a cached layer, so that a frame costs the same for any number. */
const pointsLayer = (sets: PointSet[], size: PointSize): Mark => ({
  kind: "layer",
  name: "points",
  dependsOn: [size],
  marks: [
    { kind: "errorBars", sets: sets.filter((set) => set.xErrors || set.yErrors), size },
    { kind: "points", sets, size },
  ],
});

export const outsidePoints = ({ outside }: Sample): PointSet[] =>
  outside ? [{ ...outside, style: null, status: new Uint8Array(outside.points.length) }] : [];

/** The points that the fit passes over, in grey, and a line at each end of its range. */
export function outsideMarks(sample: Sample, size: PointSize, y: Span): Mark[] {
  const { outside, selection, x } = sample;
  if (!outside || !x) return [];
  const sets = outsidePoints(sample);
  const ends = spanOfEnds(selection.range, x).filter(Number.isFinite);
  const paths = ends.map((end) => y.map((height): Point => [end, height]));
  const among = outside.all.y.values.length;
  return [
    { kind: "segments", paths, ink: { stroke: "muted", alpha: 0.5 } },
    {
      kind: "layer",
      name: "outside",
      dependsOn: [size, among],
      marks: [{ kind: "points", sets, size, color: "muted", faint: true, among }],
    },
  ];
}

/** With several inputs: a cross for each point that is left out. `across` says what is along x. */
export function leftOutMarks(
  { leftOut }: Sample,
  { leftOutFitted: fitted }: FitResult,
  size: PointSize,
  across: "fitted" | "y",
): Mark[] {
  if (!leftOut) return [];
  const { points, y } = leftOut;
  const [xs, ys] = across === "y" ? [y.values, fitted] : [fitted, y.values];
  const status = new Uint8Array(points.length).fill(rowStatus.leftOut);
  return [{ kind: "points", sets: [{ style: null, points, status, xs, ys }], size }];
}

/** A histogram's counts as bars. */
export function barMarks(sample: Sample): Mark[] {
  const { x, y } = plotted(sample);
  if (!x?.binWidth) return [];
  const half = x.binWidth / 2;
  // A log axis has no 0, so a bar starts just above it.
  const bar = (at: number, i: number) =>
    [-half, -half, half, half].map((side, k): Point => [at + side, k % 3 ? y.values[i] : 1e-9]);
  const paths = Array.from(x.values, bar);
  return [{ kind: "segments", paths, ink: { fill: "muted", stroke: "muted", alpha: 0.2 } }];
}

export const isCrowded = (sets: PointSet[]) => countOf(sets) > mostOverCurves;

/** The data and the curves in the order that lets both be seen. */
export function dataWithCurves(sets: PointSet[], size: PointSize, curves: Mark[]): Mark[] {
  const data = pointsLayer(sets, size);
  return isCrowded(sets) ? [data, ...curves] : [...curves, data];
}

const curveColor = ({ series }: Curve) => seriesColor(series?.style, "exact");

/**
 * A curve for each series. A plate's go on a cached layer, since Chart.js would take half a second
 * over 2,000 of them at every draw.
 */
export function seriesCurves(
  xs: number[],
  heights: number[][],
  inkOf: (k: number) => CurveMark["ink"],
): Mark[] {
  const marks = heights.map((ys, k): Mark => ({ kind: "curve", xs, ys, ink: inkOf(k) }));
  if (marks.length <= mostSideBySide) return marks;
  const { stroke, width } = inkOf(0);
  return [{ kind: "layer", name: `curves ${stroke} ${width}`, dependsOn: heights, marks }];
}

/** Each fitted curve, in its series' colour unless `ink` has one. */
export const fittedCurves = ({ xs, curves }: Curves, ink: Ink): Mark[] =>
  seriesCurves(
    xs,
    curves.map(({ ys }) => ys),
    (k) => ({ ...ink, stroke: ink.stroke ?? curveColor(curves[k]) }),
  );

/** The baseline, and each peak on it. */
export function peakMarks({ xs, parts }: Pick<FitResult, "xs" | "parts">): Mark[] {
  if (!parts) return [];
  const peaks = parts.peaks.flatMap((peak, k): Mark[] => {
    const color = colorOf(k);
    const area = { xs: peak.xs, lows: peak.baseline, highs: peak.ys };
    return [
      { kind: "band", ...area, ink: { fill: color, alpha: 0.16 } },
      { kind: "curve", xs: peak.xs, ys: peak.ys, ink: { stroke: color, width: 1.3 } },
    ];
  });
  return [
    ...peaks,
    { kind: "curve", xs, ys: parts.baseline, ink: { stroke: "muted", dash: [5, 4] } },
  ];
}

/** The peaks' numbers, which are kept apart from `peakMarks` to be drawn over the points. */
export const peakLabels = ({ parts }: Pick<FitResult, "parts">): Mark[] =>
  (parts?.peaks ?? []).map(({ top }, k) => ({
    kind: "label",
    text: `${k + 1}`,
    at: top,
    color: colorOf(k),
    gap: 9,
    side: "above",
  }));

const bandOpacity = { confidence: 0.16, prediction: 0.08 };

/** The band of each curve that has one. */
export function fittedBands({ xs, curves }: Curves, which: keyof typeof bandOpacity): Mark[] {
  return curves.flatMap((curve): Mark[] => {
    const band = curve[which];
    if (!band) return [];
    const [lows, highs] = [0, 1].map((end) => band.map((ends) => ends?.[end] ?? Number.NaN));
    const ink = { fill: curveColor(curve), alpha: bandOpacity[which] };
    return [{ kind: "band", xs, lows, highs, ink }];
  });
}
