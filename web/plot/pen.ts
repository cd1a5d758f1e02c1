import type { Box } from "../domain/box.js";
import type { Color, Palette } from "./palette.js";

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export type Pixel = [x: number, y: number];

type Outline = (context: CanvasRenderingContext2D) => void;

export interface Ink {
  stroke?: Color;
  fill?: Color;
  width?: number;
  dash?: number[];
  alpha?: number;
}

/** Beyond this a canvas drops the shape or takes very long over it. */
const far = 1e6;
const tame = (pixel: number) => Math.max(-far, Math.min(far, pixel));

/** Draws in pixels, and converts to and from the axes' units. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly area: Area;
  readonly box: Box;
  readonly palette: Palette;
  private readonly logs: [boolean, boolean];
  /** What a label should not cover. */
  private readonly taken: Area[] = [];

  constructor(
    context: CanvasRenderingContext2D,
    area: Area,
    box: Box,
    palette: Palette,
    logs: [boolean, boolean] = [false, false],
  ) {
    this.context = context;
    this.area = area;
    this.box = box;
    this.palette = palette;
    this.logs = logs;
  }

  /** The same axes on another canvas. */
  on(context: CanvasRenderingContext2D): Pen {
    return new Pen(context, this.area, this.box, this.palette, this.logs);
  }

  get width(): number {
    return this.area.right - this.area.left;
  }

  get height(): number {
    return this.area.bottom - this.area.top;
  }

  at(x: number, y: number): Pixel {
    const share = (value: number, [from, to]: number[], log: boolean) =>
      log ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);
    return [
      tame(this.area.left + this.width * share(x, this.box.x, this.logs[0])),
      tame(this.area.bottom - this.height * share(y, this.box.y, this.logs[1])),
    ];
  }

  valueAt([left, top]: Pixel): [number, number] {
    const value = (share: number, [from, to]: number[], log: boolean) =>
      log ? from * (to / from) ** share : from + (to - from) * share;
    return [
      value((left - this.area.left) / this.width, this.box.x, this.logs[0]),
      value((this.area.bottom - top) / this.height, this.box.y, this.logs[1]),
    ];
  }

  /** The size of one pixel in each axis's units. */
  get grain(): [number, number] {
    return [
      (this.box.x[1] - this.box.x[0]) / this.width,
      (this.box.y[1] - this.box.y[0]) / this.height,
    ];
  }

  contains([x, y]: Pixel, margin = 0): boolean {
    const { left, right, top, bottom } = this.area;
    return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
  }

  /** The nearest pixel inside the plot. */
  inside([x, y]: Pixel): Pixel {
    const { left, right, top, bottom } = this.area;
    return [Math.max(left, Math.min(right, x)), Math.max(top, Math.min(bottom, y))];
  }

  shape(ink: Ink, outline: Outline): void {
    this.dip(ink);
    this.trace(ink, outline);
    this.context.globalAlpha = 1;
  }

  path(pixels: Pixel[], ink: Ink, closed = false): void {
    this.shape(ink, (context) => {
      // A curve has a gap where it has no value.
      pixels.forEach(([x, y], i) => {
        context[Number.isNaN(pixels[i - 1]?.[1]) ? "moveTo" : "lineTo"](x, y);
      });
      if (closed) context.closePath();
    });
  }

  /** One at a time, since a canvas fills a lone circle far faster than a path of many. */
  dots(pixels: Pixel[], radius: number, ink: Ink): void {
    this.dip(ink);
    for (const [x, y] of pixels)
      this.trace(ink, (context) => context.arc(x, y, radius, 0, 2 * Math.PI));
    this.context.globalAlpha = 1;
  }

  /** Keeps later labels off these points. */
  keepClear(pixels: Pixel[]): void {
    for (const [x, y] of pixels)
      this.taken.push({ left: x - 6, right: x + 6, top: y - 6, bottom: y + 6 });
  }

  /** Text by a point: on `side`, or else wherever it fits and covers the least. */
  label(
    text: string,
    [x, y]: Pixel,
    color: Color,
    gap = 10,
    side: "right" | "left" | "above" = "right",
  ): void {
    const { context, palette, area } = this;
    context.font = `600 12px ${palette.font}`;
    const { width } = context.measureText(text);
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
    const spots = [offsets[["right", "left", "above"].indexOf(side)], ...offsets].map(
      ([dx, dy]) => {
        const left = Math.max(area.left + 2, Math.min(area.right - width - 2, x + dx));
        const top = Math.max(area.top + 1, Math.min(area.bottom - 15, y + dy - 7));
        return { left, right: left + width, top, bottom: top + 14 };
      },
    );
    const overlaps = (a: Area, b: Area) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const own = { left: x, right: x, top: y, bottom: y };
    const covered = spots.map(
      (spot) => [own, ...this.taken].filter((other) => overlaps(spot, other)).length,
    );
    const spot = spots[covered.indexOf(Math.min(...covered))];
    const [left, middle] = [spot.left, spot.top + 7];
    this.taken.push(spot);
    context.textAlign = "left";
    context.textBaseline = "middle";
    context.setLineDash([]);
    context.lineWidth = 3;
    context.strokeStyle = palette.card;
    context.strokeText(text, left, middle);
    context.fillStyle = palette[color];
    context.fillText(text, left, middle);
  }

  private dip({ alpha = 1, width = 1, dash = [], fill, stroke }: Ink): void {
    const { context, palette } = this;
    context.globalAlpha = alpha;
    context.lineWidth = width;
    context.lineJoin = "round";
    context.setLineDash(dash);
    if (fill) context.fillStyle = palette[fill];
    if (stroke) context.strokeStyle = palette[stroke];
  }

  private trace({ fill, stroke }: Ink, outline: Outline): void {
    this.context.beginPath();
    outline(this.context);
    if (fill) this.context.fill();
    if (stroke) this.context.stroke();
  }
}
