// A log axis has no place for x = 0, so such points go at its left end, beyond a break.

import { customMark, type Figure, type Mark, type Point } from "../../../plot/figure.js";
import type { Pen } from "../../../plot/pen.js";

/** Two slashes across the axis, and a gap in whatever would pass between them. */
function drawBreak(pen: Pen, breakAt: number): void {
  const x = pen.xPixel(breakAt);
  const { top, bottom } = pen.area;
  pen.shape({ fill: "card" }, (path) => path.rect(x - 3, top + 1, 6, bottom - top));
  pen.shape({ stroke: "ink", width: 1.2 }, (path) => {
    for (const side of [-3, 3]) {
      path.moveTo(x + side - 2.5, bottom + 5);
      path.lineTo(x + side + 2.5, bottom - 5);
    }
  });
}

export function withZeroBreak(figure: Figure): Figure {
  const { zero, span } = figure.x;
  if (!zero) return figure;
  const place = (x: number) => (x === 0 ? zero.at : x);
  const placePoint = ([x, y]: Point): Point => [place(x), y];
  /** A curve's value at 0 is drawn level, from the edge of the plot to the break. */
  const level = (xs: ArrayLike<number>) => [span[0], zero.breakAt, ...Array.from(xs).slice(1)];
  const repeatFirst = (ys: ArrayLike<number>) => [ys[0], ...Array.from(ys)];

  const moved = (mark: Mark): Mark => {
    switch (mark.kind) {
      case "layer":
        return { ...mark, marks: mark.marks.map(moved) };
      case "points":
      case "errorBars":
        return {
          ...mark,
          sets: mark.sets.map((set) => ({ ...set, xs: Float64Array.from(set.xs, place) })),
        };
      case "segments":
        return { ...mark, paths: mark.paths.map((path) => path.map(placePoint)) };
      case "curve":
        return mark.xs[0] === 0 ? { ...mark, xs: level(mark.xs), ys: repeatFirst(mark.ys) } : mark;
      case "band":
        return mark.xs[0] === 0
          ? {
              ...mark,
              xs: level(mark.xs),
              lows: repeatFirst(mark.lows),
              highs: repeatFirst(mark.highs),
            }
          : mark;
      default:
        return mark;
    }
  };
  const broken = (marks: Mark[]) => [
    ...marks.map(moved),
    customMark((pen) => drawBreak(pen, zero.breakAt), 6),
  ];
  const { marks, lower } = figure;
  return {
    ...figure,
    marks: broken(marks),
    lower: lower && { ...lower, marks: broken(lower.marks) },
  };
}
