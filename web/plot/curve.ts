// Where a curve or a band has values to draw. Chart.js and the saved pictures both follow this.
import type { BandMark } from "./figure.js";
import type { Pane } from "./pen.js";
import type { Pixel } from "./surface.js";

export interface Vertex {
  x: number;
  /** NaN makes a gap. */
  y: number;
}

interface Sampled {
  xs: ArrayLike<number>;
  ys: ArrayLike<number>;
}

/**
 * A curve's vertices from left to right, with a gap at each pole. A pole takes the curve from one
 * side of the pane to the other in one step, against its slope.
 */
export function curveVertices({ box, logs }: Pane, { xs, ys }: Sampled): Vertex[] {
  const side = (i: number) => Number(ys[i] > box.y[1]) - Number(ys[i] < box.y[0]);
  const slope = (i: number) => Math.sign(ys[i] - ys[i - 1]);
  const vertices: Vertex[] = [];
  for (let i = 0; i < xs.length; i++) {
    const isPole = i > 1 && side(i) * side(i - 1) < 0 && slope(i) * slope(i - 1) < 0;
    if (isPole) vertices.push({ x: xs[i], y: Number.NaN });
    vertices.push({ x: xs[i], y: logs[1] && ys[i] <= 0 ? Number.NaN : ys[i] });
  }
  return xs[0] > xs[xs.length - 1] ? vertices.reverse() : vertices;
}

/** The lower and upper edges. On a log axis, an edge that reaches zero runs below the pane. */
export function bandEdges({ box, logs }: Pane, { xs, lows, highs }: BandMark): Vertex[][] {
  const floor = logs[1] ? box.y[0] / 10 : Number.NEGATIVE_INFINITY;
  return [lows, highs].map((ys) => Array.from(xs, (x, i) => ({ x, y: Math.max(floor, ys[i]) })));
}

export const curvePixels = (pane: Pane, curve: Sampled): Pixel[] =>
  curveVertices(pane, curve).map(({ x, y }) => pane.at(x, y));

/** One polygon for each stretch in which the band has values. */
export function bandPolygons(pane: Pane, band: BandMark): Pixel[][] {
  const [lower, upper] = bandEdges(pane, band).map((edge) => edge.map(({ x, y }) => pane.at(x, y)));
  const polygons: Pixel[][] = [];
  let start = 0;
  for (let i = 0; i <= lower.length; i++) {
    if (i < lower.length && !Number.isNaN(lower[i][1] + upper[i][1])) continue;
    if (i > start) polygons.push([...lower.slice(start, i), ...upper.slice(start, i).reverse()]);
    start = i + 1;
  }
  return polygons;
}
