import { isText, isValue, isValueKind } from "../cells/cell-kind.js";
import { cellText, extent, followsBlankLine, isFilled, type Row } from "../grid.js";
import type { Notes } from "../notes.js";
import { leadColumn, matchShape, type Shape } from "./shape.js";

export interface Frame {
  shape: Shape;
  width: number;
  spaced: boolean;
  header: Row | undefined;
}

/** Puts "New" and "York" together again, where splitting at spaces gave too many cells. */
function joinLabel(row: Row, { shape, width }: Frame): Row {
  const column = shape.indexOf("text");
  if (column < 0 || row.cells.length <= width) return row;
  const end = column + row.cells.length - width + 1;
  const words = row.cells.slice(column, end);
  if (!words.every(isText) || shape.lastIndexOf("text") !== column) return row;
  const cells = [...row.cells.slice(0, column), words.join(" "), ...row.cells.slice(end)];
  return { line: row.line, cells };
}

function repeats(row: Row, header: Row | undefined): boolean {
  if (!header || extent(row) !== extent(header)) return false;
  return row.cells.every((cell, column) => cellText(cell) === cellText(header.cells[column]));
}

/** A labelled row whose values are all missing or broken is still a row. */
function isProse(row: Row, { shape, header }: Frame, isLast: boolean): boolean {
  const { values, words } = matchShape(row, shape);
  if (repeats(row, header)) return true;
  if (values > 0 || !row.cells.some(isText)) return false;
  const isLabelled = row.cells.some((cell, column) => shape[column] === "text" && isFilled(cell));
  const isAlone = row.cells.filter(isFilled).length === 1;
  if (!isLabelled) return words > 0 || isAlone;
  return (isAlone && (isLast || row.cells.length < shape.length)) || words > 1;
}

function startsTable(rows: Row[], index: number, { shape, header }: Frame): boolean {
  const [row, next] = [rows[index], rows[index + 1]];
  const names = row.cells.filter(isFilled);
  const isSetOff =
    followsBlankLine(rows, index) ||
    (index > 1 && followsBlankLine(rows, index - 1) && extent(rows[index - 1]) === 1);
  if (!isSetOff || !next || !header || names.length < 2 || repeats(row, header)) return false;
  const isAsWide = extent(next) === extent(row);
  return (
    isAsWide && names.every(isText) && next.cells.some(isValue) && matchShape(row, shape).words > 1
  );
}

/** The rows under the header that are data. The others are noted. */
export function selectRows(rows: Row[], frame: Frame, notes: Notes): Row[] {
  const { shape, width, spaced } = frame;
  const probe = shape.includes("number") ? shape.indexOf("number") : shape.findIndex(isValueKind);
  const lead = leadColumn(shape);
  let lastValues = rows.length - 1;
  while (lastValues >= 0 && matchShape(rows[lastValues], shape).values === 0) lastValues--;
  // After the last blank line, "Exported, 2024-03-01" is a footer.
  let footer = rows.length;
  const hasWordFirst = (row: Row) => isValueKind(shape[lead]) && isText(row.cells[lead]);
  for (let index = rows.length - 1; index > 0 && hasWordFirst(rows[index]); index--) {
    if (followsBlankLine(rows, index)) footer = index;
  }

  const kept: Row[] = [];
  const prose: number[] = [];
  const ragged: number[] = [];
  const overhanging: number[] = [];
  for (let index = 0; index < rows.length; index++) {
    const row = spaced ? joinLabel(rows[index], frame) : rows[index];
    const { cells, line } = row;
    if (index < footer && cells.length === width && isValue(cells[probe])) kept.push(row);
    else if (kept.length > 0 && startsTable(rows, index, frame)) {
      notes.add("secondTable", { line }, { line, alternative: { headerRow: line } });
      break;
    } else if (index >= footer || isProse(row, frame, index > lastValues)) prose.push(line);
    else if (spaced && cells.length < width) ragged.push(line);
    else if (extent(row) <= width) kept.push(row);
    // A number past the last column means that a separator is out of place, as in 3,1,200.
    else if (cells.slice(width).some(isValue) || matchShape(row, shape).words > 0)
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
