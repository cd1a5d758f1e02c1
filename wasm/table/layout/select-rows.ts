import { isText, isValue, isValueKind } from "../cells/cell-kind.js";
import { type Cell, cellText, filledWidth, followsBlankLine, isFilled, type Row } from "../grid.js";
import type { Notes } from "../notes.js";
import { type ColumnKinds, leadColumn, matchKinds } from "./column-kinds.js";
import { numberIn } from "./numeric-names.js";

export interface TableOutline {
  columnKinds: ColumnKinds;
  width: number;
  spaced: boolean;
  header: Row | undefined;
}

/** Puts "New" and "York" together again, where splitting at spaces gave too many cells. */
function joinLabel(row: Row, { columnKinds, width }: TableOutline): Row {
  const column = columnKinds.indexOf("text");
  if (column < 0 || row.cells.length <= width) return row;
  const end = column + row.cells.length - width + 1;
  const words = row.cells.slice(column, end);
  if (!words.every(isText) || columnKinds.lastIndexOf("text") !== column) return row;
  const cells = [...row.cells.slice(0, column), words.join(" "), ...row.cells.slice(end)];
  return { line: row.line, cells };
}

function repeats(row: Row, header: Row | undefined): boolean {
  if (!header || filledWidth(row) !== filledWidth(header)) return false;
  return row.cells.every((cell, column) => cellText(cell) === cellText(header.cells[column]));
}

/**
 * Whether a row is text among the data, or a repeated header. A labelled row is still data when all
 * its values are missing or broken.
 */
function isProse(row: Row, { columnKinds, header }: TableOutline, isLast: boolean): boolean {
  const { values, words } = matchKinds(row, columnKinds);
  if (repeats(row, header)) return true;
  if (values > 0 || !row.cells.some(isText)) return false;
  const isLabelled = row.cells.some(
    (cell, column) => columnKinds[column] === "text" && isFilled(cell),
  );
  const isAlone = row.cells.filter(isFilled).length === 1;
  if (!isLabelled) return words > 0 || isAlone;
  return (isAlone && (isLast || row.cells.length < columnKinds.length)) || words > 1;
}

/**
 * Counts the rows with which an instrument padded a run that was stopped early. They hold an x
 * alone, or only zeros after an x that had been rising. In a narrow table, an x alone is padding
 * only if it is repeated, since it may be a point that is yet to be measured.
 */
function countPadding(rows: Row[], lead: number, width: number): number {
  const last = rows.at(-1);
  if (!last) return 0;
  const hasOnlyX = (row: Row) => filledWidth(row) === lead + 1;
  const isZero = (cell: Cell) => /^[0:.,]*$/.test(cellText(cell));
  if (!hasOnlyX(last) && !last.cells.every(isZero)) return 0;
  const isPadding = (row: Row) =>
    hasOnlyX(last) && width - lead > 3 ? hasOnlyX(row) : row.cells.join() === last.cells.join();
  const end = rows.findLastIndex((row) => !isPadding(row));
  if (end < 1 || rows.length - end < 3 || hasOnlyX(rows[end])) return 0;
  const [first, final] = [rows[0], rows[end]].map(({ cells }) => numberIn(cells[lead]));
  return hasOnlyX(last) || !(final <= first) ? rows.length - 1 - end : 0;
}

/** Selects the rows under the header that are data, and adds notes about the others. */
export function selectRows(rows: Row[], outline: TableOutline, notes: Notes): Row[] {
  const { columnKinds, width, spaced } = outline;
  const probe = columnKinds.includes("number")
    ? columnKinds.indexOf("number")
    : columnKinds.findIndex(isValueKind);
  const lead = leadColumn(columnKinds);
  let lastValues = rows.length - 1;
  while (lastValues >= 0 && matchKinds(rows[lastValues], columnKinds).values === 0) lastValues--;
  // After the last blank line, "Exported, 2024-03-01" is a footer.
  let footer = rows.length;
  const hasWordFirst = (row: Row) => isValueKind(columnKinds[lead]) && isText(row.cells[lead]);
  for (let index = rows.length - 1; index > 0 && hasWordFirst(rows[index]); index--) {
    if (followsBlankLine(rows, index)) footer = index;
  }

  const kept: Row[] = [];
  const prose: number[] = [];
  const ragged: number[] = [];
  const overhanging: number[] = [];
  for (let index = 0; index < rows.length; index++) {
    const row = spaced ? joinLabel(rows[index], outline) : rows[index];
    const { cells, line } = row;
    if (index < footer && cells.length === width && isValue(cells[probe])) kept.push(row);
    else if (index >= footer || isProse(row, outline, index > lastValues)) prose.push(line);
    else if (spaced && cells.length < width) ragged.push(line);
    else if (filledWidth(row) <= width) kept.push(row);
    // A number past the last column means that a separator is out of place, as in 3,1,200.
    else if (cells.slice(width).some(isValue) || matchKinds(row, columnKinds).words > 0)
      ragged.push(line);
    else {
      overhanging.push(line);
      kept.push(row);
    }
  }
  const padding = kept.splice(kept.length - countPadding(kept, lead, width));
  notes.addLines(
    "paddingRows",
    padding.map(({ line }) => line),
  );
  notes.addLines("textLines", prose);
  notes.addLines("raggedRows", ragged, { width });
  notes.addLines("extraCells", overhanging);
  return kept;
}
