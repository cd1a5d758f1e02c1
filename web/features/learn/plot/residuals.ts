import { traceAt } from "../../../domain/fit/frames.js";
import { lossRow } from "../../../domain/fit/losses.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import type { Color } from "../../../plot/palette.js";
import type { Pen } from "../../../plot/pen.js";
import { seriesColor } from "../../../plot/series-styles.js";
import type { Outline, Pixel } from "../../../plot/surface.js";
import type { Parts } from "../../../state/state.js";
import { guessAt } from "./guess.js";

/** Many residuals overlap, so each is fainter. */
const strengthAmong = (count: number) => Math.min(1, 5 / Math.sqrt(count));

/** One of `count` squares or strips. It reaches from `corner` by `size`, to either side. */
export function drawSquare(
  pen: Pen,
  corner: Pixel,
  size: Pixel,
  color: Color,
  count: number,
): void {
  const [left, top] = corner.map((from, k) => from + Math.min(0, size[k]));
  const square: Outline = (path) => path.rect(left, top, Math.abs(size[0]), Math.abs(size[1]));
  if (count <= 100) pen.shape({ fill: color, alpha: 0.11 * strengthAmong(count) }, square);
  pen.shape({ stroke: color, alpha: 0.45 * strengthAmong(count) }, square);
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
  if (["points", "explained", "influence"].includes(overlay)) return;
  const { inputs, y, groups } = results.sample;
  const { shown, curves } = overview;
  const descent = ofDescent ? overview.descent : null;
  const colorAt = (index: number): Color => {
    if (view.guessing) return "guess";
    if (descent) return "descent";
    return seriesColor(curves[groups?.codes[index] ?? 0]?.series?.style, "exact");
  };
  let fitted: ArrayLike<number> = overview.fitted;
  if (view.guessing) fitted = shown.map((i) => guessAt(state, inputs[0].values[i]));
  else if (descent) fitted = traceAt(descent.atPoints, playback.epoch);
  const loss = lossRow(overview.model.loss);
  const delta = (overview.fit.delta ?? Number.POSITIVE_INFINITY) / pen.pixelSize[1];
  const middle = (pen.area.left + pen.area.right) / 2;
  const strength = strengthAmong(shown.length);

  shown.forEach((index, i) => {
    if (overview.heldOut[index]) return;
    const color = colorAt(index);
    const [x, top] = pen.at(inputs[0].values[index], y.values[index]);
    const bottom = pen.yPixel(fitted[i]);
    if (overlay === "residuals" || loss.mark === "residuals") {
      const width = overlay === "residuals" ? 1.5 : 1 + 4 * strength;
      const ends = [top, bottom].map((end): Pixel => [x, end]);
      pen.path(ends, { stroke: color, width, alpha: 0.3 + 0.5 * strength });
      return;
    }
    const side = Math.abs(bottom - top);
    const width = loss.width?.(side, delta) ?? side;
    const across = x + width > pen.area.right && x > middle ? -width : width;
    drawSquare(pen, [x, top], [across, bottom - top], color, shown.length);
  });
}
