// The contours of a landscape that was measured on a grid.
import { contours } from "d3-contour";
import { along } from "../../../domain/box.js";
import type { Field } from "../../../engine/jobs/landscape/loss-field.js";
import type { Pen } from "../../../plot/pen.js";
import type { Outline } from "../../../plot/surface.js";

const bands = 16;

const sorted = ({ gaps }: Field) => gaps.filter(Number.isFinite).sort();

/** As high as is worth drawing. An exponential's walls rise far above all that matters. */
export function ceilingOf(field: Field): number {
  const gaps = sorted(field);
  return Math.min(gaps[gaps.length - 1], 4 * gaps[Math.floor(gaps.length * 0.6)]) || 1;
}

/** Between even steps in height and even shares of the map, so that shallow valleys show too. */
function levelsOf(field: Field): number[] {
  const gaps = sorted(field);
  const top = ceilingOf(field);
  return Array.from({ length: bands }, (_, k) => {
    const share = (k + 1) / (bands + 1);
    const byArea = gaps[Math.floor(gaps.length * share ** 1.7)];
    return 0.7 * byArea + 0.3 * top * share ** 2;
  });
}

export function drawField(pen: Pen, field: Field): void {
  const { xs, ys, gaps } = field;
  // d3 outlines what is above a level, and has each value in the middle of a cell.
  const tracer = contours().size([xs.length, ys.length]);
  const depths = Array.from(gaps, (gap) => (Number.isFinite(gap) ? -Math.sqrt(gap) : -1e300));
  const place = (values: number[], cell: number) =>
    along([values[0], values[values.length - 1]], (cell - 0.5) / (values.length - 1));
  const { left, top } = pen.area;
  pen.shape({ fill: "high" }, (path) => path.rect(left, top, pen.width, pen.height));
  const lowness = (k: number) => (1 - k / bands) ** 1.2;
  const levels = levelsOf(field);
  for (let k = bands - 1; k >= 0; k--) {
    const rings = tracer.contour(depths, -Math.sqrt(levels[k])).coordinates.flat();
    const outline: Outline = (path) => {
      for (const ring of rings) {
        ring.forEach(([x, y], i) => {
          path[i ? "lineTo" : "moveTo"](...pen.at(place(xs, x), place(ys, y)));
        });
      }
    };
    // Each lies on top of the one before, and adds only the difference.
    const alpha = (lowness(k) - lowness(k + 1)) / (1 - lowness(k + 1));
    pen.shape({ fill: "low", alpha }, outline);
    pen.shape({ stroke: "muted", alpha: 0.25 }, outline);
  }
}
