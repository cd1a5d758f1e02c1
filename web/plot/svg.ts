// A drawing as an SVG file, with its words as text that an editor can change.
import { byHeight, type Phrase } from "../format/phrase.js";
import { type Drawing, exponent, familyOf, type Mark, rounded, type Text } from "./drawing.js";
import type { Palette } from "./palette.js";
import type { Ink } from "./pen.js";

/** For XML and HTML. Control characters are dropped, since XML has no way to write them. */
export const escapeMarkup = (text: string) =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

type Attributes = Record<string, string | number | false | undefined>;

function tag(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined || value === false
      ? []
      : ` ${key}="${typeof value === "number" ? rounded(value) : escapeMarkup(value)}"`,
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
      return isPlain ? escapeMarkup(text) : tag("tspan", attributes, escapeMarkup(text));
    }),
  );
  return spans.join("");
}

function textOf(text: Text, palette: Palette): string {
  const [x, y] = text.at.map(rounded);
  const attributes = {
    ...{ x, y, fill: palette[text.color] },
    transform: text.turned && `rotate(-90 ${x} ${y})`,
    "text-anchor": text.anchor,
    "font-size": text.size,
    "font-weight": text.bold && "bold",
    "font-family": familyOf(text, palette),
    "xml:space": "preserve",
  };
  return tag("text", attributes, spansOf(text.phrase, text.size));
}

export function svgOf({ width, height, marks }: Drawing, palette: Palette, title: string): string {
  let clips = 0;
  const write = (mark: Mark): string => {
    if ("phrase" in mark) return textOf(mark, palette);
    if ("path" in mark)
      return mark.path && tag("path", { d: mark.path, ...styleOf(mark.ink, palette) });
    if ("dots" in mark) {
      const circles = mark.dots.map(([cx, cy]) => tag("circle", { cx, cy, r: mark.radius }));
      return tag("g", styleOf(mark.ink, palette), circles.join(""));
    }
    const { left: x, right, top: y, bottom } = mark.clip;
    const id = `lsq-pane-${++clips}`;
    return (
      tag("clipPath", { id }, tag("rect", { x, y, width: right - x, height: bottom - y })) +
      tag("g", { "clip-path": `url(#${id})` }, mark.marks.map(write).join("\n"))
    );
  };
  const body = [
    tag("title", {}, escapeMarkup(title)),
    tag("rect", { width, height, fill: palette.card }),
    ...marks.map(write),
  ];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    ...{ width, height, viewBox: `0 0 ${width} ${height}` },
    "stroke-linejoin": "round",
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${tag("svg", root, `\n${body.join("\n")}\n`)}\n`;
}
