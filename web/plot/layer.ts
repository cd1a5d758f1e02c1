import type { Pen } from "./pen.js";

export interface Layer<Subject> {
  /** The layer is painted again when this is another object. */
  subject: Subject;
  /** And when this has another value, or the axes or the theme change. */
  variant?: unknown;
  paint(pen: Pen): void;
  /** A shortcut from the picture of `before` to that of `subject`. False if there is none. */
  mend?(pen: Pen, before: Subject): boolean;
}

const kept = new WeakMap<object, { canvas: HTMLCanvasElement; key: string; subject: unknown }>();

/** Keeps the still, costly part of a figure on a canvas of its own, so that a frame only copies it. */
export function drawLayer<Subject>(pen: Pen, layer: Layer<Subject>): void {
  const { context } = pen;
  const { width, height } = context.canvas;
  const key = JSON.stringify([pen.box, pen.area, width, height, pen.palette, layer.variant]);
  const last = kept.get(context.canvas);
  const canvas = last?.canvas ?? document.createElement("canvas");
  if (last?.key !== key || last.subject !== layer.subject) {
    const own = pen.on(canvas.getContext("2d") as CanvasRenderingContext2D);
    if (last?.key !== key || !layer.mend?.(own, last.subject as Subject)) {
      Object.assign(canvas, { width, height });
      own.context.setTransform(context.getTransform());
      layer.paint(own);
    }
    kept.set(context.canvas, { canvas, key, subject: layer.subject });
  }
  context.save();
  context.resetTransform();
  context.drawImage(canvas, 0, 0);
  context.restore();
}
