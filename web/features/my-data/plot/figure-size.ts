// How large the saved figure is, on paper and in the pixels that it is laid out in.
import type { FigureSize } from "../../../domain/scene/settings.js";

/** On paper this makes the axes' text 9 points, at any size of figure. */
const pixelsPerCm = 45;

export interface Frame {
  /** In pixels. Without a height, the figure is as tall as its plot and text need. */
  width: number;
  height?: number;
  /** The width that a document should give it. */
  centimetres: number;
}

const onPaper = (width: number, height?: number): Frame => ({
  width: Math.round(width * pixelsPerCm),
  height: height && Math.round(height * pixelsPerCm),
  centimetres: width,
});

const frames = {
  page: onPaper(16),
  column: onPaper(8.5),
  // A slide is read from afar, so its text is half as large again.
  slide: { width: 960, height: 540, centimetres: 33.87 },
};

export const frameOf = (size: FigureSize): Frame =>
  typeof size === "string" ? frames[size] : onPaper(size[0], size[1]);
