// A picture as an SVG file, with its words as text that an editor can change.

import { byHeight, type Phrase } from "../format/phrase.js";
import { escapeXml } from "../format/xml.js";
import type { Palette } from "./palette.js";
import { drawPicture, type Picture } from "./picture.js";
import {
  type Area,
  exponent,
  familyOf,
  type Ink,
  type Layer,
  type Outline,
  type Pixel,
  type Ruler,
  type Surface,
  type Text,
} from "./surface.js";

const rounded = (pixel: number) => Math.round(pixel * 100) / 100;

type Attributes = Record<string, string | number | false | undefined>;

function tag(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined || value === false
      ? []
      : ` ${key}="${typeof value === "number" ? rounded(value) : escapeXml(value)}"`,
  );
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

function styleOf({ fill, stroke, width, dash, alpha }: Ink, palette: Palette): Attributes {
  return {
    fill: fill ? palette[fill] : "none",
    stroke: stroke && palette[stroke],
    "stroke-width": width,
    "stroke-dasharray": dash?.join(" "),
    "fill-opacity": alpha,
    "stroke-opacity": alpha,
  };
}

/** Exponents are lifted by `dy`, since Firefox and Word pass over baseline-shift. */
function spansOf(phrase: Phrase, size: number): string {
  const spans = byHeight(phrase).flatMap((group, k) =>
    group.map(({ text, italic, raised }, i) => {
      const attributes = {
        dy: i === 0 && (raised || k > 0) && size * exponent.lift * (raised ? -1 : 1),
        "font-size": raised && size * exponent.size,
        "font-style": italic && "italic",
      };
      const isPlain = Object.values(attributes).every((value) => !value);
      return isPlain ? escapeXml(text) : tag("tspan", attributes, escapeXml(text));
    }),
  );
  return spans.join("");
}

function pathData(outline: Outline): string {
  let data = "";
  const command = (letter: string, x: number, y: number) => {
    data += `${letter}${rounded(x)} ${rounded(y)}`;
  };
  outline({
    moveTo: (x, y) => command("M", x, y),
    lineTo: (x, y) => command("L", x, y),
    rect(x, y, width, height) {
      command("M", x, y);
      data += `h${rounded(width)}v${rounded(height)}h${rounded(-width)}Z`;
    },
    closePath() {
      if (data) data += "Z";
    },
  });
  return data;
}

class SvgSurface implements Surface {
  readonly elements: string[] = [];
  readonly measure: Ruler;
  private readonly palette: Palette;
  private clips = 0;

  constructor(palette: Palette, measure: Ruler) {
    this.palette = palette;
    this.measure = measure;
  }

  path(outline: Outline, ink: Ink): void {
    const d = pathData(outline);
    if (d) this.elements.push(tag("path", { d, ...styleOf(ink, this.palette) }));
  }

  dots(pixels: Pixel[], r: number, ink: Ink): void {
    const circles = pixels
      .filter(([x, y]) => !Number.isNaN(x + y))
      .map(([cx, cy]) => tag("circle", { cx, cy, r }));
    if (circles.length > 0)
      this.elements.push(tag("g", styleOf(ink, this.palette), circles.join("")));
  }

  text(text: Text): void {
    const { palette } = this;
    const { phrase, angle, halo, maxWidth = Infinity } = text;
    const [x, y] = text.at.map(rounded);
    const isSqueezed = this.measure(phrase, text) > maxWidth;
    const attributes = {
      x,
      y,
      fill: palette[text.color],
      transform: angle ? `rotate(${rounded(angle)} ${x} ${y})` : undefined,
      "text-anchor": text.anchor,
      "font-size": text.size,
      "font-weight": text.bold && "bold",
      "font-family": familyOf(text, palette),
      "xml:space": "preserve",
      ...(halo && { stroke: palette.card, "stroke-width": 3, "paint-order": "stroke" }),
      ...(isSqueezed && { textLength: maxWidth, lengthAdjust: "spacingAndGlyphs" }),
    };
    this.elements.push(tag("text", attributes, spansOf(phrase, text.size)));
  }

  clipped({ left: x, right, top: y, bottom }: Area, draw: () => void): void {
    const id = `lsq-pane-${++this.clips}`;
    const first = this.elements.length;
    draw();
    const content = this.elements.splice(first).join("\n");
    this.elements.push(
      tag("clipPath", { id }, tag("rect", { x, y, width: right - x, height: bottom - y })),
      tag("g", { "clip-path": `url(#${id})` }, content),
    );
  }

  layer<Content>(layer: Layer<Content>): void {
    layer.paint(this);
  }

  remember<Value>(_key: string, compute: () => Value): Value {
    return compute();
  }
}

export function svgOf(picture: Picture, palette: Palette, title: string): string {
  const { width, height, centimetres } = picture;
  const sized = (side: number) =>
    centimetres ? `${rounded((side * centimetres) / width)}cm` : side;
  const surface = new SvgSurface(palette, picture.ruler);
  drawPicture(surface, picture);
  const body = [tag("title", {}, escapeXml(title)), ...surface.elements];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width: sized(width),
    height: sized(height),
    viewBox: `0 0 ${width} ${height}`,
    "stroke-linejoin": "round",
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag("svg", root, `\n${body.join("\n")}\n`)}\n`;
}
