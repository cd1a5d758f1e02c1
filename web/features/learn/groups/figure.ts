// Groups on Learn's plot.
import type { Interval } from "../../../../wasm/library/inference.js";
import { traceAt } from "../../../domain/fit/frames.js";
import type { Groups } from "../../../domain/table/groups.js";
import type { Sample } from "../../../domain/table/sample.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import type { Color } from "../../../plot/palette.js";
import type { Pen, Pixel } from "../../../plot/pen.js";
import { drawMark, looksOf, shortName } from "../../../plot/series-styles.js";
import type { Parts } from "../../../state/state.js";
import { somePoints } from "../plot/places.js";

/** Of points that fall on one spot of the screen, only the first is drawn. */
export function drawPoints(
  pen: Pen,
  { inputs: [x], y, groups }: Sample,
  radius: number,
  heldOut: Uint8Array,
): void {
  const { codes } = groups as Groups;
  const looks = looksOf(groups as Groups);
  const dense = codes.length > 3000;
  const taken = new Set<number>();
  codes.forEach((code, i) => {
    const pixel = pen.at(x.values[i], y.values[i]);
    const spot = dense ? (pixel[0] >> 1) * 8192 + (pixel[1] >> 1) : i;
    if (taken.has(spot) || !pen.contains(pixel, 10)) return;
    taken.add(spot);
    const { look, color } = looks[code];
    if (dense) {
      pen.shape({ fill: color, alpha: 0.55 }, (context) => context.rect(...pixel, 2, 2));
    } else {
      drawMark(pen, look, pixel, radius, heldOut[i] === 1);
    }
  });
}

/** Each group's best fit with its bands. See `drawExact` and `drawArrival`. */
export function drawFits(
  pen: Pen,
  { groups }: Sample,
  { xs, curves, leastSquares }: Overview,
  dashed: boolean,
  arrived: boolean,
): void {
  const looks = groups ? looksOf(groups) : [];
  looks.forEach(({ color }, k) => {
    const pixels = (ys: number[]) => ys.map((y, i) => pen.at(xs[i], y));
    const { ys: curve, confidence, prediction } = curves[k];
    const band = (intervals: (Interval | null)[], alpha: number) => {
      const edge = (end: number) => pixels(intervals.map((each) => each?.[end] ?? Number.NaN));
      pen.path([...edge(0), ...edge(1).reverse()], { fill: color, alpha }, true);
    };
    if (prediction) band(prediction, 0.06);
    if (confidence) band(confidence, 0.14);
    if (leastSquares)
      pen.path(pixels(leastSquares[k]), { stroke: color, dash: [2, 4], alpha: 0.6 });
    const line = pixels(curve);
    if (arrived) pen.path(line, { stroke: "descent", width: 8, alpha: 0.22 });
    else pen.path(line, { stroke: "card", width: 4.5, alpha: 0.8 });
    pen.path(line, { stroke: color, dash: dashed ? [7, 5] : [], width: dashed ? 2 : 2.5 });
  });
}

/** A name in a gap in its line, where it hides the fewest of `taken`, and else nearest the line's end. */
function nameLine(pen: Pen, line: Pixel[], text: string, color: Color, taken: Pixel[]): boolean {
  const { context, palette, area } = pen;
  context.font = `600 12px ${palette.font}`;
  const reach = context.measureText(text).width / 2 + 3;
  const spots = line.filter(
    ([x, y], i) =>
      i % 4 === 0 && pen.contains([x, y], -8) && x - reach > area.left && x + reach < area.right,
  );
  if (spots.length === 0) return false;
  const hidden = spots.map(
    ([x, y]) =>
      taken.filter((at) => Math.abs(at[0] - x) < reach + 6 && Math.abs(at[1] - y) < 14).length,
  );
  const [x, y] = spots[hidden.lastIndexOf(Math.min(...hidden))];
  for (let dx = -reach; dx <= reach; dx += 2) taken.push([x + dx, y]);
  pen.shape({ fill: "card", alpha: 0.85 }, () => context.rect(x - reach, y - 7, 2 * reach, 14));
  Object.assign(context, {
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: palette[color],
  });
  context.fillText(text, x, y);
  return true;
}

/** Best fits from the right and the descent's lines from the left. A group with no line is named in a corner. */
export function labelGroups(
  { doc, results, playback }: Parts<"doc" | "results" | "playback">,
  pen: Pen,
  shown?: Overview,
  moving?: Overview,
): void {
  const fitted = shown?.model.categories ? shown : undefined;
  const sample = fitted ? results.sample : doc.sample;
  const { groups } = sample;
  if (!groups) return;
  const looks = looksOf(groups);
  const most = pen.width < 400 || looks.length > 4 ? 10 : 20;
  const taken = somePoints(pen, sample);
  const points = taken.length;
  const lineOf = (ys: number[]) => ys.map((value, i) => pen.at(fitted?.xs[i] ?? 0, value));
  looks
    .filter(
      (look, k) =>
        !nameLine(
          pen,
          lineOf(fitted?.curves[k].ys ?? []),
          shortName(look, most),
          look.color,
          taken,
        ),
    )
    .forEach((look, place) => {
      const corner: Pixel = [pen.area.left, pen.area.top + 12 + 17 * place];
      pen.label(`${look.glyph} ${shortName(look, most)}`, corner, look.color, 6);
    });
  const [trace, rival] = (fitted && moving?.descent?.curves) || [];
  if (!trace || rival) return;
  // They keep off the other names but not the points, or they would jump about as the lines move.
  const names = taken.slice(points);
  looks.forEach((look, k) => {
    nameLine(
      pen,
      lineOf(traceAt(trace[k], playback.epoch)).reverse(),
      shortName(look, most),
      "descent",
      names,
    );
  });
}
