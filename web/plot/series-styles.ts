// Each group has a shape as well as a colour, so that it can be told in grey.
import { html } from "lit/html.js";
import type { Groups } from "../domain/table/groups.js";
import { groupColors } from "./palette.js";
import type { Ink, Pen, Pixel } from "./pen.js";

/** Corners at equal angles from `turn`, at these distances in turn. The areas are about equal. */
const corners = (count: number, turn: number, ...radii: number[]): Pixel[] =>
  Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [2 * Math.PI * (turn + i / count), radii[i % radii.length]];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });

const shapes: [glyph: string, outline: Pixel[]][] = [
  ["●", corners(16, 0, 1)],
  ["▲", corners(3, 0, 1.4)],
  ["■", corners(4, 1 / 8, 1.25)],
  ["◆", corners(4, 0, 1.3)],
  ["▼", corners(3, 1 / 2, 1.4)],
  ["★", corners(10, 0, 1.5, 0.7)],
  ["◄", corners(3, 3 / 4, 1.4)],
  ["►", corners(3, 1 / 4, 1.4)],
];

export const outlineOf = (look: number, [x, y]: Pixel, radius: number): Pixel[] =>
  shapes[look][1].map(([dx, dy]) => [x + dx * radius, y + dy * radius]);

/** A point that is held out is hollow. */
export function drawMark(pen: Pen, look: number, at: Pixel, radius: number, hollow: boolean): void {
  const color = groupColors[look];
  const ink: Ink = hollow
    ? { fill: "card", stroke: color, width: 1.5 }
    : { fill: color, stroke: radius > 4 ? "card" : undefined, alpha: 0.9 };
  pen.path(outlineOf(look, at, radius), ink, true);
}

export function looksOf({ names, looks }: Groups) {
  return names.map((name, k) => ({
    name,
    look: looks[k],
    color: groupColors[looks[k]],
    glyph: shapes[looks[k]][0],
  }));
}

export type Look = ReturnType<typeof looksOf>[number];

/** A long name would crowd out the plot. */
export function shortName({ name }: Look, most = 20): string {
  const letters = [...name];
  // Names that are long often differ only at their ends.
  const half = Math.floor(most / 2);
  return letters.length > most
    ? `${letters.slice(0, half).join("")}…${letters.slice(1 - half).join("")}`
    : name;
}

export const nameTag = (look: Look) =>
  html`<b class="group-name" title=${look.name} .style=${`color:var(--${look.color})`}><i aria-hidden="true">${look.glyph}</i> <bdi>${shortName(look, 14)}</bdi></b>`;
