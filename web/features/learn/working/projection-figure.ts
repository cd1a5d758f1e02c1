// Three points make y one arrow in three dimensions. This draws it over the plane of the columns.
import { along, type Span } from "../../../domain/box.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import { seenFrom, spaceFigure } from "../../../plot/camera.js";
import type { Figure } from "../../../plot/figure.js";
import type { Color } from "../../../plot/palette.js";
import type { Pen } from "../../../plot/pen.js";
import type { Ink, Pixel } from "../../../plot/surface.js";

export type Vector = number[];

/** The vectors have an entry for each point. The fit is `intercept` × `ones` plus a multiple of `x`. */
export interface Projection {
  ones: Vector;
  x: Vector;
  y: Vector;
  fitted: Vector;
  intercept: number;
}

interface Labels {
  residual: string;
  plane: string;
}

const dot = (a: Vector, b: Vector) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const times = (factor: number, a: Vector) => a.map((value) => factor * value);
const plus = (a: Vector, b: Vector) => a.map((value, i) => value + b[i]);
const unit = (a: Vector) => times(1 / (Math.hypot(...a) || 1), a);
const cross = (a: Vector, b: Vector) =>
  a.map((_, i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);

const origin = [0, 0, 0];

/** Gives each place's pixel, on one scale in every direction, with all of `shown` in the pane. */
function viewOf(pen: Pen, shown: Vector[], degrees: number[]): (place: Vector) => Pixel {
  const angles = degrees.map((angle) => (angle * Math.PI) / 180);
  const [xs, ys] = [0, 1].map((k) => rangeOf(shown.map((place) => seenFrom(angles, place)[k])));
  const scale = Math.min((pen.width - 24) / (xs[1] - xs[0]), (pen.height - 40) / (ys[1] - ys[0]));
  return (place) => {
    const [right, down] = seenFrom(angles, place);
    return [
      pen.area.left + pen.width / 2 + scale * (right - along(xs, 0.5)),
      pen.area.top + pen.height / 2 + scale * (down - along(ys, 0.5)),
    ];
  };
}

function drawArrow(pen: Pen, [from, to]: Pixel[], ink: Ink & { stroke: Color }): void {
  pen.path([from, to], ink);
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const size = Math.min(11, Math.hypot(to[0] - from[0], to[1] - from[1]));
  const barbs = [-0.38, 0.38].map(
    (turn): Pixel => [to[0] - size * Math.cos(angle + turn), to[1] - size * Math.sin(angle + turn)],
  );
  pen.path([to, ...barbs], { fill: ink.stroke }, true);
}

/**
 * The space is turned so that the plane is the floor, and scaled so that y has length 1. The
 * columns have units of their own, so only their directions are drawn.
 */
export function projectionFigure(projection: Projection, labels: Labels, angles: number[]): Figure {
  const normal = unit(cross(unit(projection.ones), unit(projection.x)));
  const frame = [unit(projection.ones), cross(normal, unit(projection.ones)), normal];
  const turned = (a: Vector) => frame.map((axis) => dot(axis, a));
  const scaled = (a: Vector) => times(1 / (Math.hypot(...projection.y) || 1), turned(a));
  const [y, fitted] = [scaled(projection.y), scaled(projection.fitted)];
  const level = scaled(times(projection.intercept, projection.ones));
  const columns = [projection.ones, projection.x].map((column) => times(0.5, unit(turned(column))));

  // The floor reaches a little beyond the origin, the columns and the fit.
  const [across, away] = [0, 1].map((k): Span => {
    const ends = [origin, fitted, ...columns].map((each) => each[k]);
    return [Math.min(...ends) - 0.2, Math.max(...ends) + 0.2];
  });
  const floor = [0, 1, 3, 2].map((k) => [across[k & 1], away[k >> 1], 0]);
  const axes = origin.map((_, k) => times(0.3, turned(origin.with(k, 1))));

  return spaceFigure((pen) => {
    const at = viewOf(pen, [...floor, ...axes, y], angles);
    const line = (corners: Vector[], ink: Ink) => pen.path(corners.map(at), ink);
    const arrow = (to: Vector, stroke: Color, width: number) =>
      drawArrow(pen, [at(origin), at(to)], { stroke, width });
    pen.path(floor.map(at), { fill: "exact", alpha: 0.1 }, true);
    pen.path(floor.map(at), { stroke: "exact", alpha: 0.35 }, true);
    for (const end of axes) line([origin, end], { stroke: "muted", alpha: 0.6, dash: [2, 3] });
    line([origin, level, fitted], { stroke: "exact", dash: [4, 4], alpha: 0.7 });
    for (const column of columns) arrow(column, "muted", 1.8);

    const side = Math.min(0.07, Math.abs(y[2]) / 2);
    const [back, up] = [times(-side, unit(fitted)), [0, 0, Math.sign(y[2]) * side]];
    line(
      [back, plus(back, up), up].map((step) => plus(fitted, step)),
      { stroke: "ink", width: 1.3 },
    );
    line([fitted, y], { stroke: "danger", width: 2.5 });
    arrow(fitted, "exact", 3);
    arrow(y, "ink", 3);

    pen.keepClear([origin, y, fitted, ...columns].map(at));
    pen.label("y", at(y), "ink", 9);
    pen.label("ŷ", at(fitted), "exact");
    if (side > 0.01) pen.label(labels.residual, at(times(0.5, plus(y, fitted))), "danger", 7);
    for (const [k, name] of ["1", "x"].entries()) pen.label(name, at(columns[k]), "muted", 8);
    for (const [k, end] of axes.entries()) pen.label(`y${"₁₂₃"[k]}`, at(end), "muted", 5, "left");
    const nearest = floor.map(at).reduce((a, b) => (b[1] > a[1] ? b : a));
    pen.label(labels.plane, [nearest[0], nearest[1] + 8], "exact");
  });
}
