// The peaks in the saved figure, with a row each.
import { noValue } from "../../../format/numbers.js";
import { upright } from "../../../format/phrase.js";
import type { TextColumn } from "../../../plot/picture.js";
import { colorOf } from "../../../plot/series-styles.js";
import type { Ruler } from "../../../plot/surface.js";
import { numberOf } from "../../../report/entry.js";
import { type Grid, gridCells } from "../../../report/series/grid.js";

const [size, gap] = [14, 22];

/** The columns that do not fit between the margins go on in another table below. */
export function writePeakTable(
  text: TextColumn,
  [left, right]: number[],
  ruler: Ruler,
  grid: Grid,
) {
  const rows = gridCells(grid, (entry) => (entry ? numberOf(entry) : noValue));
  const widths = rows[0].map((_, j) =>
    Math.max(...rows.map((row, line) => ruler(upright(row[j]), { size, bold: line === 0 }))),
  );
  let [x, top] = [Number.POSITIVE_INFINITY, text.y];
  const place = (j: number) => {
    rows.forEach((row, line) => {
      const color = j === 0 && line > 0 ? colorOf(line - 1) : "ink";
      const at: [number, number] = [x, top + (line + 1) * size * 1.45];
      text.texts.push({ phrase: upright(row[j]), at, size, color, bold: line === 0 || j === 0 });
    });
    x += widths[j] + gap;
  };
  for (let j = 1; j < widths.length; j++) {
    if (x + widths[j] > right) {
      [x, top] = [left, text.y];
      place(0);
      text.y += rows.length * size * 1.45 + 6;
    }
    place(j);
  }
}
