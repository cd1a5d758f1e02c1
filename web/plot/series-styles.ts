// Each series has a marker as well as a colour, so that it can be told apart in grey.
import { html } from "lit/html.js";
import type { Groups } from "../domain/table/groups.js";
import { type Color, groupColors } from "./palette.js";
import type { Pen } from "./pen.js";
import type { Ink, Pixel } from "./surface.js";

/** Corners at equal angles from `turn`, at these distances in turn. The areas are about equal. */
const corners = (count: number, turn: number, ...radii: number[]): Pixel[] =>
  Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [2 * Math.PI * (turn + i / count), radii[i % radii.length]];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });

/** A marker without an outline is a circle. */
const markers: { glyph: string; outline?: Pixel[] }[] = [
  { glyph: "●" },
  { glyph: "▲", outline: corners(3, 0, 1.4) },
  { glyph: "■", outline: corners(4, 1 / 8, 1.25) },
  { glyph: "◆", outline: corners(4, 0, 1.3) },
  { glyph: "▼", outline: corners(3, 1 / 2, 1.4) },
  { glyph: "★", outline: corners(10, 0, 1.5, 0.7) },
  { glyph: "◄", outline: corners(3, 3 / 4, 1.4) },
  { glyph: "►", outline: corners(3, 1 / 4, 1.4) },
];

/** Colours repeat after eight series, and the markers then shift by one so that the pairs differ. */
const markerOf = (style: number) =>
  markers[(style + Math.floor(style / markers.length)) % markers.length];

export const colorOf = (style: number) => groupColors[style % groupColors.length];

/** A smaller marker than this cannot be told from a circle, which is quicker to draw. */
const smallestPolygon = 1.5;

export function drawMarkers(pen: Pen, style: number, pixels: Pixel[], radius: number, ink: Ink) {
  const { outline } = markerOf(style);
  if (!outline || radius < smallestPolygon) return pen.dots(pixels, radius, ink);
  for (const [x, y] of pixels) {
    const polygon = outline.map(([dx, dy]): Pixel => [x + dx * radius, y + dy * radius]);
    pen.path(polygon, ink, true);
  }
}

/** `plain` is the colour where there are no groups. */
export const seriesColor = (style: number | null | undefined, plain: Color): Color =>
  typeof style === "number" ? colorOf(style) : plain;

export const glyphOf = (style: number) => markerOf(style).glyph;

export interface NamedSeries {
  name: string;
  style: number;
}

export const namedSeries = ({ names, styles }: Groups): NamedSeries[] =>
  names.map((name, k) => ({ name, style: styles[k] }));

/** Drops the middle of a long name, since long names often differ only at their ends. */
export function shortName(name: string, most = 20): string {
  const letters = [...name];
  const half = Math.floor(most / 2);
  return letters.length > most
    ? `${letters.slice(0, half).join("")}…${letters.slice(1 - half).join("")}`
    : name;
}

export function nameTag({ name, style }: NamedSeries) {
  const content = html`<i aria-hidden="true">${glyphOf(style)}</i> <bdi>${shortName(name, 32)}</bdi>`;
  return html`<b class="group-name" title=${name} .style=${`color:var(--${colorOf(style)})`}>${content}</b>`;
}
