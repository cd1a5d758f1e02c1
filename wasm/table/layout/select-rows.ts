import { isText, isValue, isValueKind } from "../cells/cell-kind.js";
import { cellText, filledWidth, followsBlankLine, isFilled, type Row } from "../grid.js";
import type { Notes } from "../notes.js";
import { type ColumnKinds, leadColumn, matchKinds } from "./column-kinds.js";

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

function startsTable(rows: Row[], index: number, { columnKinds, header }: TableOutline): boolean {
  const [row, next] = [rows[index], rows[index + 1]];
  const names = row.cells.filter(isFilled);
  const isSetOff =
    followsBlankLine(rows, index) ||
    (index > 1 && followsBlankLine(rows, index - 1) && filledWidth(rows[index - 1]) === 1);
  if (!isSetOff || !next || !header || names.length < 2 || repeats(row, header)) return false;
  const isAsWide = filledWidth(next) === filledWidth(row);
  return (
    isAsWide &&
    names.every(isText) &&
    next.cells.some(isValue) &&
    matchKinds(row, columnKinds).words > 1
  );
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
    else if (kept.length > 0 && startsTable(rows, index, outline)) {
      notes.add("secondTable", { line }, { line, alternative: { headerRow: line } });
      break;
    } else if (index >= footer || isProse(row, outline, index > lastValues)) prose.push(line);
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
  notes.addLines("textLines", prose);
  notes.addLines("raggedRows", ragged, { width });
  notes.addLines("extraCells", overhanging);
  return kept;
}
