import { isText, isValue } from "./cell-kind.js";
import { type Cell, cellText, checkSize, extent, isFilled, type Row } from "./grid.js";
import type { Layout } from "./layout.js";
import type { Notes } from "./notes.js";

const mostVariables = 10;

/** The label of a row, which spaces may have split, and the cells after it. */
function splitLabel(row: Row, indent: number, spaced: boolean): [string, Cell[]] {
  const cells = row.cells.slice(indent, extent(row));
  let words = isText(cells[0]) ? 1 : 0;
  while (spaced && words > 0 && isText(cells[words])) words++;
  const label = cells.slice(0, words).join(" ");
  return [label.replace(/ ?[:=：]$/, ""), cells.slice(words)];
}

function splitLabels(rows: Row[], spaced: boolean): [string, Cell[]][] {
  const indent = rows.reduce(
    (least, row) => Math.min(least, row.cells.findIndex(isFilled)),
    Infinity,
  );
  return rows.map((row) => splitLabel(row, indent, spaced));
}

/** A few long rows without a header, each of them labelled or none. */
export function runsAlongRows(rows: Row[], spaced: boolean): boolean {
  if (rows.length === 0 || rows.length > mostVariables) return false;
  const series = splitLabels(rows, spaced);
  if (series.some(([, cells]) => cells.filter(isText).length * 3 > cells.length)) return false;
  // Words at the same place in every row are a column of text.
  if (series[0][1].some((_, at) => series.every(([, cells]) => isText(cells[at])))) return false;
  const length = Math.max(...series.map(([, cells]) => cells.length));
  if (series.every(([label]) => label !== "")) {
    return rows.length === 2 ? length >= 2 : length > rows.length + (rows.length > 2 ? 1 : 0);
  }
  return (
    rows.length <= 2 &&
    length >= 3 &&
    series.every(([label, cells]) => !label && cells.some(isValue))
  );
}

/** With `named`, every row begins with its name, whatever that looks like. */
export function transpose(rows: Row[], spaced: boolean, named: boolean, notes: Notes): Layout {
  const series = named
    ? rows.map(({ cells }): [string, Cell[]] => [cellText(cells[0]), cells.slice(1)])
    : splitLabels(rows, spaced);
  const lengths = series.map(([, cells]) => cells.length).sort((a, b) => a - b);
  const [shortest = 0, longest = 0] = [lengths[0], lengths.at(-1)];
  checkSize(longest, rows.length);
  if (shortest < longest) notes.add("unevenLists", { shortest, longest });
  return {
    rowCount: longest,
    columns: series.map(([name, cells], column) => ({
      name,
      unit: "",
      cellAt: (row) => cells[row] ?? "",
      lineAt: () => rows[column].line,
    })),
  };
}
