// What a figure is drawn on: a canvas or an SVG file. Everything here is in pixels.
import type { Phrase } from "../format/phrase.js";
import type { Color, Palette } from "./palette.js";

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export type Pixel = [x: number, y: number];

export const distance = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const padded = ({ left, right, top, bottom }: Area, by: number): Area => ({
  left: left - by,
  right: right + by,
  top: top - by,
  bottom: bottom + by,
});

export interface Ink {
  stroke?: Color;
  fill?: Color;
  width?: number;
  dash?: number[];
  alpha?: number;
}

export interface Font {
  size: number;
  bold?: boolean;
  serif?: boolean;
}

export interface Text extends Font {
  phrase: Phrase;
  /** A point on the baseline: where the text starts, unless `anchor` says otherwise. */
  at: Pixel;
  color: Color;
  anchor?: "middle" | "end";
  /** Clockwise about `at`, in degrees. */
  angle?: number;
  /** Outlines the letters in the background's colour, so that they can be read over lines. */
  halo?: boolean;
  /** Longer text is squeezed to this width. */
  maxWidth?: number;
}

/** The width of a phrase in pixels. */
export type Ruler = (phrase: Phrase, font: Font) => number;

/** The size of an exponent and its height above the baseline, as shares of the font's size. */
export const exponent = { size: 0.72, lift: 0.4 };

/** How far the baseline is below the middle of a line, as a share of the font's size. */
export const baselineDrop = 0.35;

export const familyOf = ({ serif }: Font, { font }: Palette) =>
  serif ? '"Times New Roman", "Liberation Serif", Times, serif' : font;

export type Outline = (path: Pick<CanvasPath, "moveTo" | "lineTo" | "rect" | "closePath">) => void;

/** A costly part of a figure that seldom changes, which a surface may keep as a bitmap. */
export interface Layer<Content> {
  name: string;
  /** The bitmap is painted afresh when this text changes. */
  key: string;
  content: Content;
  /** The ranges of x in which the picture of `before` differs from this one, or null for all. */
  changesSince(before: Content): [left: number, right: number][] | null;
  paint(surface: Surface, strip?: [left: number, right: number]): void;
}

export interface Surface {
  readonly measure: Ruler;
  path(outline: Outline, ink: Ink): void;
  dots(pixels: Pixel[], radius: number, ink: Ink): void;
  text(text: Text): void;
  clipped(area: Area, draw: () => void): void;
  layer<Content>(layer: Layer<Content>): void;
  /** Gives what `compute` gave for this key in a recent frame, or else calls it. */
  remember<Value>(key: string, compute: () => Value): Value;
  /** The surface's pixels, if it is a layer's own bitmap and they may be written directly. */
  readonly bitmap?: CanvasRenderingContext2D;
}
