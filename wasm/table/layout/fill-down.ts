// A value that is written once, above its repeats, belongs to each of them.
import { isValue } from "../cells/cell-kind.js";
import { type Cell, isFilled } from "../grid.js";
import { excerpt, type Notes } from "../notes.js";
import { median } from "../summaries.js";
import type { RawColumn } from "./types.js";

/** A column with no blank among this many first rows is not looked at further. */
const firstRows = 4;

/**
 * Gives the row whose cell each row takes, if nearly every cell has about the same number of
 * blanks under it. Blanks beyond that number stay blank, since they may be unknowns.
 */
function sourceRows({ cellAt }: RawColumn, top: Cell[], rowCount: number): Uint32Array | undefined {
  if (!top.some(isFilled) || top.every(isFilled)) return undefined;
  const sources = new Uint32Array(rowCount).map((_, row) => row);
  const starts = [...sources].filter((row) => cellAt(row) !== "");
  const lengths = starts.slice(1).map((start, at) => start - starts[at]);
  const usual = median(lengths);
  const regular = lengths.filter((length) => length > 1 && length < 2 * usual);
  const least = top.some(isValue) ? 2 : 1;
  if (regular.length < Math.max(least, 0.75 * lengths.length)) return undefined;
  const longest = regular.reduce((a, b) => Math.max(a, b));
  for (const [at, start] of starts.entries()) {
    const length = (starts[at + 1] ?? rowCount) - start;
    sources.fill(start, start, start + (length > longest ? usual : length));
  }
  return sources;
}

/** Only the columns before the measurements are filled. A later one may have been read less often. */
export function fillDown(columns: RawColumn[], rowCount: number, notes: Notes): RawColumn[] {
  const filled = [...columns];
  for (const [index, column] of columns.slice(0, -1).entries()) {
    const top = Array.from({ length: Math.min(firstRows, rowCount) }, (_, row) =>
      column.cellAt(row),
    );
    const sources = sourceRows(column, top, rowCount);
    if (sources) {
      filled[index] = { ...column, cellAt: (row) => column.cellAt(sources[row]) };
      notes.add("filledDown", { name: excerpt(column.name) }, { alternative: { fillDown: false } });
    } else if (top.some(isValue)) break;
  }
  return filled;
}
