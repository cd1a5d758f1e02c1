// Drawing the rows of a table: markers, crosses, error bars, and the density of very many.
import { evenIndexes } from "../domain/table/sample.js";
import { rowStatus } from "../domain/table/series.js";
import type { ErrorBarsMark, PointSet, PointSize, PointsMark } from "./figure.js";
import type { Color } from "./palette.js";
import type { Pane, Pen } from "./pen.js";
import { drawMarkers, seriesColor } from "./series-styles.js";
import type { Pixel } from "./surface.js";

/** Past this many, points are thinned or shaded: a million markers would take seconds. */
export const mostMarkers = 3000;

/** Past this many points, error bars would only blacken the plot. */
export const mostErrorBars: Record<PointSize, number> = { large: mostMarkers, small: 1000 };

/** A few points go over the curves, to be seen and grabbed. More go under, or they would hide them. */
export const mostOverCurves = 150;

const mostCrosses = 2000;

/** No marker, cross or cap of an error bar reaches further than this from its point, in pixels. */
const markerReach = 10;

/** The range of x, in pixels, that is being painted. */
export type Strip = [left: number, right: number];

/** How many of a set's points are in the sample. Those that are left out come after them. */
function sampledIn({ status }: PointSet): number {
  let count = status.length;
  while (count > 0 && status[count - 1] === rowStatus.leftOut) count--;
  return count;
}

export const countOf = (sets: PointSet[]) => sets.reduce((sum, set) => sum + sampledIn(set), 0);

/** A small pane is as crowded by one point as a large one by several. */
export function largeRadius({ width, height }: Pane, count: number): number {
  const crowding = count * Math.max(1, 150_000 / (width * height));
  return count <= 40 ? 6 : crowding <= 150 ? 4.5 : crowding <= 600 ? 3.2 : 2.2;
}

export function pointRadius(pane: Pane, { sets, size, among }: PointsMark): number {
  const count = among ?? countOf(sets);
  if (count > mostMarkers) return 1.3;
  if (size === "small") return count <= 40 ? 3.6 : count <= 300 ? 2.7 : 1.8;
  // A large point would hide a short error bar.
  const hasBars = sets.some(({ xErrors, yErrors }) => xErrors || yErrors);
  return Math.min(largeRadius(pane, count), hasBars ? 4 : 6);
}

function opacityOf(count: number, size: PointSize): number | undefined {
  if (count > mostMarkers || (size === "small" && count > 300)) return 0.55;
  return size === "large" && count > mostOverCurves ? 0.75 : undefined;
}

/** The indexes of a set's sampled points that can touch the strip. */
function indexesIn(pane: Pane, set: PointSet, [left, right]: Strip): number[] {
  const indexes: number[] = [];
  for (let i = 0, count = sampledIn(set); i < count; i++) {
    const x = pane.xPixel(set.xs[i]);
    if (
      x >= left - markerReach &&
      x <= right + markerReach &&
      !Number.isNaN(pane.yPixel(set.ys[i]))
    )
      indexes.push(i);
  }
  return indexes;
}

/** For each set, the indexes that remain when each 2 × 2 pixels keep only their earliest row. */
function thinned(pane: Pane, sets: PointSet[]): number[][] {
  const [columns, lines] = [pane.width, pane.height].map((length) => Math.floor(length / 2) + 1);
  const owners = new Int16Array(columns * lines).fill(-1);
  const indexes = new Int32Array(owners.length);
  sets.forEach((set, k) => {
    const { xs, ys, points } = set;
    for (let i = 0, count = sampledIn(set); i < count; i++) {
      const column = Math.floor((pane.xPixel(xs[i]) - pane.area.left) / 2);
      const line = Math.floor((pane.yPixel(ys[i]) - pane.area.top) / 2);
      if (!(column >= 0 && column < columns && line >= 0 && line < lines)) continue;
      const cell = line * columns + column;
      const owner = owners[cell];
      if (owner === k || (owner >= 0 && sets[owner].points[indexes[cell]] < points[i])) continue;
      owners[cell] = k;
      indexes[cell] = i;
    }
  });
  const kept = sets.map((): number[] => []);
  owners.forEach((owner, cell) => {
    if (owner >= 0) kept[owner].push(indexes[cell]);
  });
  return kept;
}

/** Each pixel darkens with the number of points on it. */
function shadeDensity(pen: Pen, bitmap: CanvasRenderingContext2D, set: PointSet, color: Color) {
  const { width, height } = bitmap.canvas;
  const ratio = bitmap.getTransform().a;
  const { xs, ys } = set;
  const count = sampledIn(set);
  const side = Math.max(1, Math.round(ratio * (count > 200_000 ? 1 : 2)));
  const counts = new Uint32Array(width * height);
  for (let i = 0; i < count; i++) {
    const x = Math.floor(pen.xPixel(xs[i]) * ratio);
    const y = Math.floor(pen.yPixel(ys[i]) * ratio);
    if (x >= 0 && y >= 0 && x < width - side && y < height - side) counts[y * width + x]++;
  }
  const image = bitmap.createImageData(width, height);
  const { data } = image;
  for (let at = 0; at < counts.length; at++) {
    if (counts[at] === 0) continue;
    const shade = 75 + 20 * Math.log2(counts[at]);
    for (let k = 0; k < side * side; k++) {
      const alpha = 4 * (at + Math.floor(k / side) * width + (k % side)) + 3;
      data[alpha] = Math.min(165, data[alpha] / 4 + Math.max(shade, data[alpha] * 0.75));
    }
  }
  bitmap.putImageData(image, 0, 0);
  // Only the opacities were written, and this gives them the colour.
  bitmap.globalCompositeOperation = "source-in";
  pen.shape({ fill: color }, (path) => path.rect(0, 0, width, height));
  bitmap.globalCompositeOperation = "source-over";
}

/** The points that are left out and in view. */
export function crossesIn(pane: Pane, sets: PointSet[]): Pixel[] {
  return sets.flatMap((set) => {
    const first = sampledIn(set);
    return evenIndexes(set.points.length - first, mostCrosses)
      .map((i) => pane.at(set.xs[first + i], set.ys[first + i]))
      .filter((pixel) => pane.contains(pixel));
  });
}

function drawCrosses(pen: Pen, { sets, size }: PointsMark): void {
  const [arm, width] = size === "large" ? [5, 2] : [4, 1.6];
  pen.shape({ stroke: "muted", width }, (path) => {
    for (const [x, y] of crossesIn(pen, sets)) {
      for (const lean of [-arm, arm]) {
        path.moveTo(x - arm, y - lean);
        path.lineTo(x + arm, y + lean);
      }
    }
  });
}

function drawSampled(pen: Pen, mark: PointsMark, strip: Strip): void {
  const { sets, size, color: plain = "ink" } = mark;
  const count = countOf(sets);
  const isDense = count > mostMarkers;
  const { bitmap } = pen.surface;
  if (isDense && bitmap && size === "large" && sets.length === 1 && !mark.faint) {
    shadeDensity(pen, bitmap, sets[0], seriesColor(sets[0].style, plain));
    return;
  }
  const radius = pointRadius(pen, mark);
  const isOutlined = radius > 4;
  const alpha = mark.faint ? 0.35 : opacityOf(count, size);
  const drawn = isDense ? thinned(pen, sets) : sets.map((set) => indexesIn(pen, set, strip));
  sets.forEach(({ style, status, xs, ys }, k) => {
    const color = seriesColor(style, plain);
    const pixels = (wanted: number) =>
      drawn[k].filter((i) => status[i] === wanted).map((i) => pen.at(xs[i], ys[i]));
    drawMarkers(pen, style ?? 0, pixels(rowStatus.fitted), radius, {
      fill: color,
      stroke: isOutlined ? "card" : undefined,
      alpha,
    });
    drawMarkers(pen, style ?? 0, pixels(rowStatus.heldOut), isOutlined ? radius - 0.5 : radius, {
      fill: "card",
      stroke: color,
      width: isOutlined ? 1.8 : 1.1,
    });
  });
}

export function drawPoints(pen: Pen, mark: PointsMark, strip: Strip): void {
  drawSampled(pen, mark, strip);
  drawCrosses(pen, mark);
}

export function drawErrorBars(pen: Pen, { sets, size }: ErrorBarsMark, strip: Strip): void {
  const count = countOf(sets);
  if (count > mostErrorBars[size]) return;
  const cap = size === "large" ? 4 : count > 100 ? 0 : 3.5;
  const { left, bottom } = pen.area;
  // On a log axis, a bar that reaches zero has no end, and runs off the pane.
  const orBeyond = (pixel: number, edge: number) => (Number.isNaN(pixel) ? edge : pixel);
  for (const set of sets) {
    const { xs, ys, xErrors, yErrors } = set;
    // A bar in x can reach the pane from a point that is anywhere.
    for (const i of indexesIn(pen, set, xErrors ? [-Infinity, Infinity] : strip)) {
      const [x, y] = pen.at(xs[i], ys[i]);
      pen.shape({ stroke: seriesColor(set.style, size === "large" ? "muted" : "ink") }, (path) => {
        const line = (fromX: number, fromY: number, toX: number, toY: number) => {
          path.moveTo(fromX, fromY);
          path.lineTo(toX, toY);
        };
        if (yErrors && yErrors[i] > 0) {
          const low = orBeyond(pen.yPixel(ys[i] - yErrors[i]), bottom + markerReach);
          const high = pen.yPixel(ys[i] + yErrors[i]);
          line(x, low, x, high);
          for (const end of cap ? [low, high] : []) line(x - cap, end, x + cap, end);
        }
        if (xErrors && xErrors[i] > 0) {
          const low = orBeyond(pen.xPixel(xs[i] - xErrors[i]), left - markerReach);
          const high = pen.xPixel(xs[i] + xErrors[i]);
          line(low, y, high, y);
          for (const end of cap ? [low, high] : []) line(end, y - cap, end, y + cap);
        }
      });
    }
  }
}

/** Enough of the points for a label to keep off them. */
export const somePixels = (pane: Pane, sets: PointSet[]): Pixel[] =>
  sets.flatMap(({ xs, ys }) =>
    evenIndexes(xs.length, Math.ceil(200 / sets.length)).map((i) => pane.at(xs[i], ys[i])),
  );

const pointLists = ["status", "xs", "ys", "xErrors", "yErrors"] as const;

/**
 * The strips that a single moved point has left and entered, which are all that a drag has to
 * repaint. There are none if nothing has changed, and it is null if more than that has.
 */
export function changedStrips(pane: Pane, before: PointSet[], after: PointSet[]): Strip[] | null {
  if (before.length !== after.length || countOf(before) !== countOf(after)) return null;
  const xs = new Set<number>();
  for (const [k, set] of after.entries()) {
    if (set.style !== before[k].style) return null;
    for (const name of pointLists) {
      const [old, now] = [before[k][name], set[name]];
      if (old === now) continue;
      if (!old || !now || old.length !== now.length) return null;
      for (let i = 0; i < now.length; i++) {
        if (Object.is(old[i], now[i])) continue;
        xs.add(pane.xPixel(before[k].xs[i])).add(pane.xPixel(set.xs[i]));
        if (xs.size > 2 || set.xErrors || countOf(after) > mostMarkers) return null;
      }
    }
  }
  return [...xs].map((x) => [x - markerReach, x + markerReach]);
}
