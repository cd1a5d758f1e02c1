// A box that can be turned, with numbered axes. The bowl and the fitted surface both stand in it.

import type { Span } from "../domain/box.js";
import { upright } from "../format/phrase.js";
import { axisTicks } from "../format/ticks.js";
import type { Axis, Figure } from "./figure.js";
import { customMark } from "./figure.js";
import { ticksOf } from "./layout.js";
import type { Pen } from "./pen.js";
import type { Pixel } from "./surface.js";
import { baselineDrop } from "./surface.js";

/** A pixel, and how far it is from the eye. */
export type Projected = [x: number, y: number, depth: number];

export const onScreen = ([x, y]: Projected): Pixel => [x, y];

/** Something to draw, and how far it is from the eye. */
export type Solid = [depth: number, draw: () => void];

/** From back to front, so that what is near covers what is far. */
export function drawSolids(solids: Solid[]): void {
  for (const [, draw] of solids.sort((a, b) => b[0] - a[0])) draw();
}

const font = { size: 12 };

/** The height of a box that is 2 across. */
const boxHeight = 1.4;
const square = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** From -1 to 1 along the span, and never so far out that a canvas fails to draw it. */
const boxCoordinate = (value: number, [from, to]: Span) =>
  Math.max(-50, Math.min(50, (2 * (value - from)) / (to - from || 1) - 1));

/** A place as it is seen from a turn and a tilt in radians: to the right, downwards and away. */
export function seenFrom([turn, tilt]: number[], [x, y, up]: number[]): Projected {
  const away = x * Math.sin(turn) + y * Math.cos(turn);
  return [
    x * Math.cos(turn) - y * Math.sin(turn),
    -away * Math.sin(tilt) - up * Math.cos(tilt),
    away * Math.cos(tilt) - up * Math.sin(tilt),
  ];
}

export class Camera {
  private readonly pen: Pen;
  private readonly axes: Axis[];
  private readonly turn: number;
  private readonly tilt: number;
  private readonly scale: Pixel;
  private readonly middle: Pixel;
  /** In a thumbnail there is no room for numbers. */
  private readonly numbered: boolean;
  /** The centre and half the width of each number that has been written. */
  private readonly written: number[][] = [];
  private readonly widthOf = (text: string) => this.pen.surface.measure(upright(text), font);

  /** `axes` are across, away and up. The angles are in degrees. */
  constructor(pen: Pen, axes: Axis[], [turn, tilt]: number[]) {
    this.pen = pen;
    this.axes = axes;
    this.turn = (turn * Math.PI) / 180;
    this.tilt = (tilt * Math.PI) / 180;
    this.numbered = pen.width > 160;
    const [left, right, top, bottom] = this.numbered ? [40, 20, 18, 32] : [0, 0, 0, 0];
    // The floor's diagonal fits at any turn, so the box keeps its size as it goes round.
    const wide = (pen.width - left - right) / (2 * Math.SQRT2);
    const high =
      (pen.height - top - bottom) /
      (2 * Math.SQRT2 * Math.sin(this.tilt) + boxHeight * Math.cos(this.tilt));
    this.scale = [Math.min(wide, 1.5 * high), Math.min(high, 1.5 * wide)];
    this.middle = [
      pen.area.left + (pen.width + left - right) / 2,
      pen.area.top + (pen.height + top - bottom) / 2,
    ];
  }

  project(x: number, y: number, height: number): Projected {
    const [across, away, up] = this.axes;
    return this.inBox(
      boxCoordinate(x, across.span),
      boxCoordinate(y, away.span),
      boxCoordinate(height, up.span),
    );
  }

  /** The floor, and the two far walls, ruled at the heights that are numbered. */
  drawBox(): void {
    const { pen } = this;
    const ring = (height: number) => square.map(([x, y]) => this.inBox(x, y, height));
    pen.path(ring(-1).map(onScreen), { fill: "grid", stroke: "muted", alpha: 0.45 }, true);
    const depths = ring(-1).map(([, , depth]) => depth);
    const back = depths.indexOf(Math.max(...depths));
    for (const { value } of this.ticks(2)) {
      const corners = ring(boxCoordinate(value, this.axes[2].span));
      const walls = [3, 0, 1].map((step) => onScreen(corners[(back + step) % 4]));
      pen.path(walls, { stroke: "muted", alpha: 0.2 });
    }
  }

  /** Numbers along the floor's two near edges, and up the corner that is furthest left. */
  drawNumbers(): void {
    if (!this.numbered) return;
    const { pen, axes } = this;
    const [x, y] = square.reduce((a, b) =>
      this.inBox(b[0], b[1], 0)[0] < this.inBox(a[0], a[1], 0)[0] ? b : a,
    );
    const post = (share: number) => onScreen(this.inBox(x, y, share));
    pen.path([post(-1), post(1)], { stroke: "muted", alpha: 0.6 });
    for (const { value, label } of this.ticks(2))
      this.write(label, post(boxCoordinate(value, axes[2].span)), [-1, 0], 4);
    if (this.ticks(2).length > 0) this.write(axes[2].title, post(1), [0, -1], 8, true);
    for (const k of [0, 1]) {
      const at = (share: number, side: number) =>
        k === 0 ? this.inBox(share, side, -1) : this.inBox(side, share, -1);
      const near = at(0, -1)[2] < at(0, 1)[2] ? -1 : 1;
      const [from, to] = [at(-1, near), at(1, near)];
      const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
      const along: Pixel = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
      const [here, centre] = [at(0, near), at(0, 0)];
      const side = Math.sign(along[0] * (here[1] - centre[1]) - along[1] * (here[0] - centre[0]));
      const out: Pixel = [-side * along[1], side * along[0]];
      const isSteep = Math.abs(out[0]) > 0.6;
      const ticks = ticksOf(
        { ...axes[k], spacing: 36 },
        length,
        isSteep ? undefined : this.widthOf,
      );
      for (const { value, label } of ticks)
        this.write(label, onScreen(at(boxCoordinate(value, axes[k].span), near)), out, 4);
      const widest = 7 * Math.max(0, ...ticks.map(({ label }) => label.length));
      const clear = 15 + widest * Math.abs(out[0]) + 13 * Math.abs(out[1]);
      const titleLength = Math.min(this.widthOf(axes[k].title), Math.max(1.3 * length, 90));
      const { left, right, top, bottom } = pen.area;
      const [x, y] = [
        [left, right],
        [top, bottom],
      ].map(([first, last], j) => {
        const half = (titleLength / 2) * Math.abs(along[j]) + 7;
        return Math.max(first + half, Math.min(last - half, here[j] + clear * out[j]));
      });
      this.print(axes[k].title, [x, y], Math.atan(along[1] / along[0]), titleLength);
    }
  }

  private ticks(axis: number) {
    const length = boxHeight * this.scale[1] * Math.cos(this.tilt);
    return length < 24
      ? []
      : axisTicks({ span: this.axes[axis].span }, Math.max(2, Math.min(6, length / 22)));
  }

  private inBox(x: number, y: number, height: number): Projected {
    const { turn, tilt, scale, middle } = this;
    const [right, down, depth] = seenFrom([turn, tilt], [x, y, (height * boxHeight) / 2]);
    return [middle[0] + scale[0] * right, middle[1] + scale[1] * down, depth];
  }

  /** `gap` pixels from a place in the direction `out`. A number that would cover another is left out. */
  private write(text: string, [x, y]: Pixel, out: Pixel, gap: number, always = false): void {
    const { area } = this.pen;
    const half = this.widthOf(text) / 2;
    const lean = Math.max(-1, Math.min(1, 1.5 * out[0]));
    const across = x + out[0] * gap + lean * half;
    const left = Math.max(area.left + half, Math.min(area.right - half, across));
    const top = Math.max(area.top + 7, Math.min(area.bottom - 7, y + out[1] * (gap + 7)));
    const covers = ([a, b, room]: number[]) =>
      Math.abs(a - left) < room + half + 3 && Math.abs(b - top) < 11;
    if (!always && this.written.some(covers)) return;
    this.written.push([left, top, half]);
    this.pen.keepClear([-half, 0, half].map((along) => [left + along, top]));
    this.print(text, [left, top]);
  }

  /** Centred on a pixel, and along an edge if it has an angle. */
  private print(text: string, [left, top]: Pixel, radians = 0, maxWidth?: number): void {
    const drop = baselineDrop * font.size;
    this.pen.surface.text({
      phrase: upright(text),
      at: [left - drop * Math.sin(radians), top + drop * Math.cos(radians)],
      angle: (radians * 180) / Math.PI,
      ...font,
      color: "muted",
      anchor: "middle",
      halo: true,
      maxWidth,
    });
  }
}

/** A figure with no flat axes, for a camera to draw in. */
export function spaceFigure(draw: (pen: Pen) => void): Figure {
  const axis: Axis = { title: "", span: [0, 1] };
  return { x: axis, y: axis, bare: true, marks: [customMark(draw)] };
}

/** The cells of a grid that is `across` wide, each as the indexes of its corners. */
export function gridCells(across: number, rows: number, stride = 1): number[][] {
  const cells: number[][] = [];
  for (let row = 0; row + stride < rows; row += stride) {
    for (let column = 0; column + stride < across; column += stride) {
      const first = row * across + column;
      cells.push([first, first + stride, first + stride * (across + 1), first + stride * across]);
    }
  }
  return cells;
}

/** The part of a polygon of [x, y, height] that lies between two heights (Sutherland and Hodgman). */
export function clipToHeights(polygon: number[][], [low, high]: Span): number[][] {
  const cut = (corners: number[][], level: number, side: number) =>
    corners.flatMap((from, i) => {
      const to = corners[(i + 1) % corners.length];
      const [kept, next] = [from, to].map((corner) => side * (corner[2] - level) >= 0);
      const share = (level - from[2]) / (to[2] - from[2]);
      const crossing =
        kept === next ? [] : [from.map((value, k) => value + (to[k] - value) * share)];
      return kept ? [from, ...crossing] : crossing;
    });
  const isWhole = polygon.every((corner) => Number.isFinite(corner[2]));
  return isWhole ? cut(cut(polygon, low, 1), high, -1) : [];
}

export const depthOf = (corners: Projected[]) =>
  corners.reduce((sum, corner) => sum + corner[2], 0) / corners.length;
