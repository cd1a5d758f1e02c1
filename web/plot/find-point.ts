// Finding a drawn point from a pointer, a number or an arrow key. Each is one pass over the points.
import type { PointSet } from "./figure.js";
import type { Pane } from "./pen.js";
import type { Pixel } from "./surface.js";

export interface DrawnPoint {
  point: number;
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
  for (const { points, xs, ys } of sets) {
    for (let i = 0; i < points.length; i++) {
      if (xs[i] < lowX || xs[i] > highX || ys[i] < lowY || ys[i] > highY) continue;
      const squared = (pane.xPixel(xs[i]) - x) ** 2 + (pane.yPixel(ys[i]) - y) ** 2;
      if (!(squared < least)) continue;
      least = squared;
      nearest = { point: points[i], pixel: pane.at(xs[i], ys[i]) };
    }
  }
  return nearest;
}

/** Undefined if the point is not among these points, or is out of view. */
export function pixelOfPoint(pane: Pane, sets: PointSet[], point: number): Pixel | undefined {
  for (const { points, xs, ys } of sets) {
    const i = points.indexOf(point);
    if (i < 0) continue;
    const pixel = pane.at(xs[i], ys[i]);
    return pane.contains(pixel, 4) ? pixel : undefined;
  }
}

/**
 * The next point in view to the right (`step` 1) or the left (−1) of another.
 * Without one it is the first from that side. Points at the same x go in the table's order.
 */
export function pointBeside(pane: Pane, sets: PointSet[], point: number | null, step: 1 | -1) {
  const start = point === null ? undefined : pixelOfPoint(pane, sets, point);
  const precedes = (x: number, its: number, otherX: number, other: number) =>
    step * (x - otherX || its - other) < 0;
  let best: { x: number; point: number } | undefined;
  for (const { points, xs, ys } of sets) {
    for (let i = 0; i < points.length; i++) {
      const x = pane.xPixel(xs[i]);
      if (start && !precedes(start[0], point ?? 0, x, points[i])) continue;
      if (best && !precedes(x, points[i], best.x, best.point)) continue;
      if (pane.contains([x, pane.yPixel(ys[i])], 4)) best = { x, point: points[i] };
    }
  }
  return best?.point ?? (start ? point : null);
}
