// Drawing on a canvas, with the cached layers that keep a frame of animation cheap.
import type { Fragment } from "../format/phrase.js";
import type { Palette } from "./palette.js";
import {
  type Area,
  exponent,
  type Font,
  familyOf,
  type Ink,
  type Layer,
  type Outline,
  type Pixel,
  type Ruler,
  type Surface,
  type Text,
} from "./surface.js";

/** A figure remembers at most a few searches for the places of its labels. */
const mostRemembered = 4;

function cssFont(font: Font, { italic, raised }: Fragment, palette: Palette): string {
  const size = font.size * (raised ? exponent.size : 1);
  return `${italic ? "italic " : ""}${font.bold ? "600 " : ""}${size}px ${familyOf(font, palette)}`;
}

export function clipTo(context: CanvasRenderingContext2D, { left, right, top, bottom }: Area) {
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
}

export const newContext = () =>
  document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

export class CanvasSurface implements Surface {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  readonly bitmap?: CanvasRenderingContext2D;
  private readonly layers = new Map<
    string,
    { own: CanvasSurface; key: string; content: unknown }
  >();
  private remembered: { key: string; value: unknown }[] = [];

  constructor(context: CanvasRenderingContext2D, palette: Palette, isLayer = false) {
    this.context = context;
    this.palette = palette;
    if (isLayer) this.bitmap = context;
  }

  readonly measure: Ruler = (phrase, font) =>
    phrase.reduce((width, fragment) => {
      this.context.font = cssFont(font, fragment, this.palette);
      return width + this.context.measureText(fragment.text).width;
    }, 0);

  path(outline: Outline, ink: Ink): void {
    this.setInk(ink);
    this.context.beginPath();
    outline(this.context);
    this.applyInk(ink);
    this.context.globalAlpha = 1;
  }

  /** They are drawn one at a time, since a canvas fills a lone circle far faster than a path of many. */
  dots(pixels: Pixel[], radius: number, ink: Ink): void {
    this.setInk(ink);
    for (const [x, y] of pixels) {
      this.context.beginPath();
      this.context.arc(x, y, radius, 0, 2 * Math.PI);
      this.applyInk(ink);
    }
    this.context.globalAlpha = 1;
  }

  text(text: Text): void {
    const { context, palette } = this;
    const { phrase, anchor, maxWidth } = text;
    const width = anchor ? Math.min(this.measure(phrase, text), maxWidth ?? Infinity) : 0;
    context.save();
    context.translate(...text.at);
    if (text.angle) context.rotate((text.angle * Math.PI) / 180);
    context.textAlign = "left";
    context.textBaseline = "alphabetic";
    this.setInk({ fill: text.color, stroke: "card", width: 3 });
    let left = anchor === "middle" ? -width / 2 : -width;
    for (const fragment of phrase) {
      const baseline = fragment.raised ? -text.size * exponent.lift : 0;
      context.font = cssFont(text, fragment, palette);
      if (text.halo) context.strokeText(fragment.text, left, baseline, maxWidth);
      context.fillText(fragment.text, left, baseline, maxWidth);
      if (phrase.length > 1) left += context.measureText(fragment.text).width;
    }
    context.restore();
  }

  clipped(area: Area, draw: () => void): void {
    this.context.save();
    clipTo(this.context, area);
    draw();
    this.context.restore();
  }

  layer<Content>(layer: Layer<Content>): void {
    const { context } = this;
    const { width, height } = context.canvas;
    const key = `${width} ${height} ${layer.key}`;
    const last = this.layers.get(layer.name);
    const own = last?.own ?? new CanvasSurface(newContext(), this.palette, true);
    const strips = last?.key === key ? layer.changesSince(last.content as Content) : null;
    if (strips) {
      for (const strip of strips) own.repaint(layer, strip);
    } else {
      Object.assign(own.context.canvas, { width, height });
      own.context.setTransform(context.getTransform());
      layer.paint(own);
    }
    this.layers.set(layer.name, { own, key, content: layer.content });
    context.save();
    context.resetTransform();
    context.drawImage(own.context.canvas, 0, 0);
    context.restore();
  }

  remember<Value>(key: string, compute: () => Value): Value {
    const known = this.remembered.find((each) => each.key === key);
    if (known) return known.value as Value;
    const value = compute();
    this.remembered = [{ key, value }, ...this.remembered].slice(0, mostRemembered);
    return value;
  }

  private repaint<Content>(layer: Layer<Content>, strip: [number, number]): void {
    const ratio = this.context.getTransform().a;
    // The strip lies on whole device pixels, or its edges would show.
    const [left, right] = strip.map((edge) => Math.round(edge * ratio) / ratio);
    const bottom = this.context.canvas.height / ratio;
    this.clipped({ left, right, top: 0, bottom }, () => {
      this.context.clearRect(left, 0, right - left, bottom);
      layer.paint(this, [left, right]);
    });
  }

  private setInk({ alpha = 1, width = 1, dash = [], fill, stroke }: Ink): void {
    const { context, palette } = this;
    context.globalAlpha = alpha;
    context.lineWidth = width;
    context.lineJoin = "round";
    context.setLineDash(dash);
    if (fill) context.fillStyle = palette[fill];
    if (stroke) context.strokeStyle = palette[stroke];
  }

  private applyInk({ fill, stroke }: Ink): void {
    if (fill) this.context.fill();
    if (stroke) this.context.stroke();
  }
}
