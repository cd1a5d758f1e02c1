// The numbers of several series in the saved figure, with a column for each.
import { noValue } from "../../../format/numbers.js";
import { type Phrase, upright } from "../../../format/phrase.js";
import type { TextColumn } from "../../../plot/picture.js";
import { colorOf, glyphOf, shortName } from "../../../plot/series-styles.js";
import type { Ruler } from "../../../plot/surface.js";
import { numberOf } from "../../../report/entry.js";
import type { Grid } from "../../../report/series/grid.js";
import type { SeriesTable } from "../../../report/series/table.js";

const [size, gap] = [14, 22];

/** The series that do not fit between the margins go on in another table below. */
export function writeSeriesTable(
  text: TextColumn,
  [left, right]: number[],
  ruler: Ruler,
  { rows }: Grid,
  { columns }: SeriesTable,
): void {
  const widthOf = (cells: Phrase[]) =>
    Math.max(...cells.map((cell, line) => ruler(cell, { size, bold: line === 0 }))) + gap;
  const labels = rows.map(({ label, entries, words: [unit, remarks] }) => {
    const first = entries.find((entry) => entry);
    const notes = [unit, (first?.needsMeaning || !first?.series) && remarks].filter(Boolean);
    return [...label, ...upright(notes.length > 0 ? ` (${notes.join("; ")})` : "")];
  });
  const start = left + widthOf([[], ...labels]);
  const place = (cells: Phrase[], x: number, top: number, style?: number) =>
    cells.forEach((phrase, line) => {
      const isHeading = line === 0 && style !== undefined;
      const at: [number, number] = [x, top + (line + 1) * size * 1.45];
      const color = isHeading ? colorOf(style) : "ink";
      if (phrase.length > 0) text.texts.push({ phrase, at, size, color, bold: isHeading });
    });

  let [x, top] = [Number.POSITIVE_INFINITY, text.y];
  columns.forEach(({ name, style }, k) => {
    const cells = [
      `${glyphOf(style)} ${shortName(name)}`,
      ...rows.map(({ entries: { [k]: entry } }) => (entry ? numberOf(entry) : noValue)),
    ].map(upright);
    const width = widthOf(cells);
    if (x + width - gap > right) {
      [x, top] = [start, text.y];
      place([[], ...labels], left, top);
      text.y += cells.length * size * 1.45 + 6;
    }
    place(cells, x, top, style);
    x += width;
  });
}
