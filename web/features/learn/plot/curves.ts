import type { Interval } from "../../../../wasm/library/inference.js";
import { along } from "../../../domain/box.js";
import { type Trace, traceAt } from "../../../domain/fit/frames.js";
import { lossRow } from "../../../domain/fit/losses.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import { curvePixels } from "../../../plot/curve.js";
import { labelCurves, type Named } from "../../../plot/labels.js";
import { type Color, groupColors, runColors, runDashes } from "../../../plot/palette.js";
import type { Pen, Pixel } from "../../../plot/pen.js";
import type { Parts } from "../../../state/state.js";
import { descentWords } from "../descent/words.js";
import { isCrowded } from "./cloud.js";
import { labelOffPlot } from "./off-plot.js";
import { guessAt, handles, somePoints } from "./places.js";
import { plotWords } from "./words.js";

export function drawBands(
  { t }: Parts<"t">,
  pen: Pen,
  { curves: [{ confidence, prediction }], xs }: Overview,
): void {
  const band = (intervals: (Interval | null)[], alpha: number, text: string, side: number) => {
    const edge = (end: number) =>
      intervals.flatMap((interval, i): Pixel[] => (interval ? [pen.at(xs[i], interval[end])] : []));
    pen.path([...edge(0), ...edge(1).reverse()], { fill: "exact", alpha }, true);
    // Beside the edge, on the side where the band slopes away from the words.
    const inView = edge(side).filter((pixel) => pen.contains(pixel, -30));
    const [here, next] = inView.slice(Math.floor(inView.length * (side === 0 ? 0.45 : 0.55)));
    if (!next) return;
    const rising = next[1] < here[1];
    pen.label(
      text,
      [here[0], here[1] + (side === 0 ? 11 : -11)],
      "exact",
      2,
      rising === (side === 0) ? "right" : "left",
    );
  };
  if (!confidence || !prediction) return;
  band(prediction, 0.08, plotWords(t).predictionBand, 1);
  band(confidence, 0.16, plotWords(t).confidenceBand, 0);
}

/** Each residual as a line, or as what it adds to the loss: a square, a length or a strip. */
export function drawResiduals(
  state: Parts<"view" | "results" | "playback">,
  pen: Pen,
  overview: Overview,
  ofDescent: boolean,
): void {
  const { view, results, playback } = state;
  const { overlay } = view.display;
  if (overlay === "points") return;
  const { inputs, y, groups } = results.sample;
  const { shown } = overview;
  const descent = ofDescent ? overview.descent : null;
  const shared: Color = view.guessing ? "guess" : descent ? "descent" : "exact";
  const looks = shared === "exact" && overview.model.categories && groups;
  let fitted: ArrayLike<number> = overview.fitted;
  if (view.guessing) fitted = shown.map((i) => guessAt(state, inputs[0].values[i]));
  else if (descent) fitted = traceAt(descent.atPoints, playback.epoch);
  const loss = lossRow(overview.model.loss);
  const delta = (overview.fit.delta ?? Number.POSITIVE_INFINITY) / pen.grain[1];
  const middle = (pen.area.left + pen.area.right) / 2;
  const faint = Math.min(1, 5 / Math.sqrt(shown.length));
  shown.forEach((index, i) => {
    if (overview.heldOut[index]) return;
    const color = looks ? groupColors[looks.looks[looks.codes[index]]] : shared;
    const [x, top] = pen.at(inputs[0].values[index], y.values[index]);
    const [, bottom] = pen.at(0, fitted[i]);
    if (overlay === "residuals" || loss.mark === "residuals") {
      pen.path(
        [
          [x, top],
          [x, bottom],
        ],
        {
          stroke: color,
          width: overlay === "residuals" ? 1.5 : 1 + 4 * faint,
          alpha: 0.3 + 0.5 * faint,
        },
      );
      return;
    }
    const side = Math.abs(bottom - top);
    const width = loss.width?.(side, delta) ?? side;
    const square = (context: CanvasRenderingContext2D) =>
      context.rect(
        x + width > pen.area.right && x > middle ? x - width : x,
        Math.min(top, bottom),
        width,
        side,
      );
    if (shown.length <= 100) pen.shape({ fill: color, alpha: 0.11 * faint }, square);
    pen.shape({ stroke: color, alpha: 0.45 * faint }, square);
  });
}

/** Beside a robust fit, so that what an outlier would have done can be seen. */
export function drawLeastSquares(
  { results, t }: Parts<"results" | "t">,
  pen: Pen,
  overview: Overview,
): void {
  const { xs } = overview;
  const [curve, leastSquares] = [overview.curves[0].ys, overview.leastSquares?.[0]];
  if (!leastSquares) return;
  const pixels = curvePixels(pen, xs, leastSquares);
  pen.path(pixels, { stroke: "muted", dash: [2, 4], width: 1.8 });
  const isApart = (x: number, i: number) =>
    pen.contains(pen.at(x, leastSquares[i]), -50) &&
    Math.abs(leastSquares[i] - curve[i]) > 3 * pen.grain[1];
  if (!xs.some(isApart)) return;
  const named: Named[] = [
    { label: plotWords(t).leastSquares, color: "muted", pixels },
    { label: "", color: "exact", pixels: curvePixels(pen, xs, curve) },
  ];
  labelCurves(pen, named, somePoints(pen, results.sample));
}

/** Dashed when it shares the plot with a line that moves. */
export function drawExact(
  pen: Pen,
  { xs, curves: [{ ys: curve }] }: Overview,
  dashed: boolean,
  halo = false,
): void {
  const pixels = curvePixels(pen, xs, curve);
  if (halo) pen.path(pixels, { stroke: "card", width: 5 });
  pen.path(pixels, { stroke: "exact", dash: dashed ? [7, 5] : [], width: dashed ? 2 : 2.5 });
}

/** The descent has become the best fit, and is left as a glow around it. */
export function drawArrival(pen: Pen, { xs, curves: [{ ys: curve }] }: Overview): void {
  pen.path(curvePixels(pen, xs, curve), { stroke: "descent", width: 8, alpha: 0.22 });
}

/** A run's curve at the epoch on show, in pixels. */
function curveOf({ playback }: Parts<"playback">, pen: Pen, xs: number[], trace: Trace): Pixel[] {
  return curvePixels(pen, xs, traceAt(trace, playback.epoch));
}

export function drawLines(
  state: Parts<"doc" | "view" | "playback" | "t">,
  pen: Pen,
  { descent, xs }: Overview,
): void {
  const { doc, view, t } = state;
  if (view.guessing) {
    const at = (share: number) =>
      pen.at(along(pen.box.x, share), guessAt(state, along(pen.box.x, share)));
    pen.path([at(0), at(1)], { stroke: "guess", width: 3 });
    pen.dots(
      handles.map((share) => pen.inside(at(share))),
      9,
      { fill: "card", stroke: "guess", width: 3 },
    );
    if (!doc.settings.guess) pen.label(plotWords(t).dragMe, at(handles[0]), "guess", 13, "above");
    return;
  }
  descent?.curves.forEach((traces, k) => {
    const curve = traces.flatMap((trace): Pixel[] => [
      ...curveOf(state, pen, xs, trace),
      [0, Number.NaN],
    ]);
    if (isCrowded(doc.sample)) pen.path(curve, { stroke: "card", width: 6 });
    pen.path(curve, { stroke: runColors[k], dash: runDashes[k], width: k === 0 ? 3 : 2.2 });
  });
}

/** A race is named towards the left end, where lines that cross among the points are furthest apart. */
export function labelDescent(
  state: Parts<"view" | "playback" | "t">,
  pen: Pen,
  { descent, xs }: Overview,
): void {
  const { view, playback, t } = state;
  if (view.guessing || !descent) return;
  const heights = descent.curves.flat().flatMap((trace) => traceAt(trace, playback.epoch));
  labelOffPlot(state, pen, heights, pen.box.y);
  if (descent.runs.length === 1) return;
  descent.runs.forEach((run, k) => {
    const curve = curveOf(state, pen, xs, descent.curves[k][0]);
    const spot = curve.slice(14 + 22 * k).find((pixel) => pen.contains(pixel));
    if (spot) pen.label(descentWords(t).methodsShort[run.method], spot, runColors[k], 4, "above");
  });
}
