import type { Box, Span } from "../domain/box.js";
import { upright } from "../format/phrase.js";
import type { Color } from "./palette.js";
import {
  type Area,
  baselineDrop,
  type Ink,
  type Outline,
  type Pixel,
  type Surface,
} from "./surface.js";

/** Beyond this many pixels a renderer drops the shape or takes very long over it. */
const farthest = 1e6;
const clampPixel = (pixel: number) => Math.max(-farthest, Math.min(farthest, pixel));

/** How far along an axis a value is, from 0 to 1. It is NaN for what a log axis cannot show. */
export function shareOf(value: number, span: Span, log = false): number {
  if (!log) return (value - span[0]) / (span[1] - span[0]);
  return value > 0 ? Math.log(value / span[0]) / Math.log(span[1] / span[0]) : Number.NaN;
}

/** The rectangle between a pair of axes. It converts between their units and pixels. */
export class Pane {
  readonly area: Area;
  readonly box: Box;
  /** Whether x and y are on log scales. */
  readonly logs: [boolean, boolean];
  /** Which of its figure's panes it is, from the top. */
  readonly index: number;
  readonly width: number;
  readonly height: number;

  constructor(area: Area, box: Box, logs: [boolean, boolean] = [false, false], index = 0) {
    this.area = area;
    this.box = box;
    this.logs = logs;
    this.index = index;
    this.width = area.right - area.left;
    this.height = area.bottom - area.top;
  }

  xPixel(x: number): number {
    return clampPixel(this.area.left + this.width * shareOf(x, this.box.x, this.logs[0]));
  }

  yPixel(y: number): number {
    return clampPixel(this.area.bottom - this.height * shareOf(y, this.box.y, this.logs[1]));
  }

  at(x: number, y: number): Pixel {
    return [this.xPixel(x), this.yPixel(y)];
  }

  valueAt([left, top]: Pixel): [number, number] {
    const value = (share: number, [from, to]: number[], log: boolean) =>
      log ? from * (to / from) ** share : from + (to - from) * share;
    return [
      value((left - this.area.left) / this.width, this.box.x, this.logs[0]),
      value((this.area.bottom - top) / this.height, this.box.y, this.logs[1]),
    ];
  }

  /** The size of one pixel in the units of each linear axis. */
  get pixelSize(): [number, number] {
    return [
      (this.box.x[1] - this.box.x[0]) / this.width,
      (this.box.y[1] - this.box.y[0]) / this.height,
    ];
  }

  contains([x, y]: Pixel, margin = 0): boolean {
    const { left, right, top, bottom } = this.area;
    return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
  }

  /** The nearest pixel inside the pane. */
  inside([x, y]: Pixel): Pixel {
    const { left, right, top, bottom } = this.area;
    return [Math.max(left, Math.min(right, x)), Math.max(top, Math.min(bottom, y))];
  }
}

export const labelFont = { size: 12, bold: true };

export type LabelSide = "right" | "left" | "above";

const overlaps = (a: Area, b: Area) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Draws in a pane, in pixels, for one frame. */
export class Pen extends Pane {
  readonly surface: Surface;
  /** What a label should not cover. */
  private readonly occupied: Area[] = [];

  constructor(surface: Surface, { area, box, logs, index }: Pane) {
    super(area, box, logs, index);
    this.surface = surface;
  }

  shape(ink: Ink, outline: Outline): void {
    this.surface.path(outline, ink);
  }

  /** The line has a gap wherever a pixel is NaN. */
  path(pixels: Pixel[], ink: Ink, closed = false): void {
    this.shape(ink, (path) => {
      let isDown = false;
      for (const [x, y] of pixels) {
        const exists = !Number.isNaN(x + y);
        if (exists && isDown) path.lineTo(x, y);
        else if (exists) path.moveTo(x, y);
        isDown = exists;
      }
      if (closed) path.closePath();
    });
  }

  dots(pixels: Pixel[], radius: number, ink: Ink): void {
    this.surface.dots(pixels, radius, ink);
  }

  /** Keeps later labels off these points. */
  keepClear(pixels: Pixel[]): void {
    for (const [x, y] of pixels)
      this.occupied.push({ left: x - 6, right: x + 6, top: y - 6, bottom: y + 6 });
  }

  labelWidth(text: string): number {
    return this.surface.measure(upright(text), labelFont);
  }

  /** Writes text beside a point: on `side`, or else wherever it fits and covers the least. */
  label(text: string, [x, y]: Pixel, color: Color, gap = 10, side: LabelSide = "right"): void {
    if (Number.isNaN(x + y)) return;
    const { area } = this;
    const width = this.labelWidth(text);
    const offsets = [
      [gap, 0],
      [-gap - width, 0],
      [-width / 2, -gap - 7],
      [-width / 2, gap + 7],
      [gap, -22],
      [gap, 22],
      [-gap - width, -30],
      [-gap - width, 30],
      [-width / 2, -gap - 24],
      [-width / 2, gap + 24],
    ];
    const preferred = offsets[["right", "left", "above"].indexOf(side)];
    const candidates = [preferred, ...offsets].map(([dx, dy]) => {
      const left = Math.max(area.left + 2, Math.min(area.right - width - 2, x + dx));
      const top = Math.max(area.top + 1, Math.min(area.bottom - 15, y + dy - 7));
      return { left, right: left + width, top, bottom: top + 14 };
    });
    const obstacles = [{ left: x, right: x, top: y, bottom: y }, ...this.occupied];
    const covered = candidates.map(
      (candidate) => obstacles.filter((other) => overlaps(candidate, other)).length,
    );
    const best = candidates[covered.indexOf(Math.min(...covered))];
    this.occupied.push(best);
    const at: Pixel = [best.left, best.top + 7 + baselineDrop * labelFont.size];
    this.surface.text({ phrase: upright(text), at, color, halo: true, ...labelFont });
  }
}
