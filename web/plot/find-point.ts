// Finding a drawn point from a pointer, a row or an arrow key. Each is one pass over the points.
import type { PointSet } from "./figure.js";
import type { Pane } from "./pen.js";
import type { Pixel } from "./surface.js";

export interface DrawnPoint {
  row: number;
  pixel: Pixel;
}

/** The nearest point within `reach` pixels. Two comparisons in the axes' units rule out most. */
export function nearestPoint(
  pane: Pane,
  sets: PointSet[],
  [x, y]: Pixel,
  reach: number,
): DrawnPoint | undefined {
  const [lowX, lowY] = pane.valueAt([x - reach, y + reach]);
  const [highX, highY] = pane.valueAt([x + reach, y - reach]);
  let nearest: DrawnPoint | undefined;
  let least = reach * reach;
  for (const { rows, xs, ys } of sets) {
    for (let i = 0; i < rows.length; i++) {
      if (xs[i] < lowX || xs[i] > highX || ys[i] < lowY || ys[i] > highY) continue;
      const squared = (pane.xPixel(xs[i]) - x) ** 2 + (pane.yPixel(ys[i]) - y) ** 2;
      if (!(squared < least)) continue;
      least = squared;
      nearest = { row: rows[i], pixel: pane.at(xs[i], ys[i]) };
    }
  }
  return nearest;
}

/** Undefined if the row is not among these points, or is out of view. */
export function pixelOfRow(pane: Pane, sets: PointSet[], row: number): Pixel | undefined {
  for (const { rows, xs, ys } of sets) {
    const i = rows.indexOf(row);
    if (i < 0) continue;
    const pixel = pane.at(xs[i], ys[i]);
    return pane.contains(pixel, 4) ? pixel : undefined;
  }
}

/**
 * The row of the next point in view to the right (`step` 1) or the left (−1) of a row's point.
 * Without a row it is the first from that side. Points at the same x go in the table's order.
 */
export function rowBeside(pane: Pane, sets: PointSet[], row: number | null, step: 1 | -1) {
  const start = row === null ? undefined : pixelOfRow(pane, sets, row);
  const precedes = (x: number, itsRow: number, otherX: number, otherRow: number) =>
    step * (x - otherX || itsRow - otherRow) < 0;
  let best: { x: number; row: number } | undefined;
  for (const { rows, xs, ys } of sets) {
    for (let i = 0; i < rows.length; i++) {
      const x = pane.xPixel(xs[i]);
      if (start && !precedes(start[0], row ?? 0, x, rows[i])) continue;
      if (best && !precedes(x, rows[i], best.x, best.row)) continue;
      if (pane.contains([x, pane.yPixel(ys[i])], 4)) best = { x, row: rows[i] };
    }
  }
  return best?.row ?? (start ? row : null);
}
