import { isValue } from "./cell-kind.js";
import { separateComments } from "./comments.js";
import {
  findHead,
  type Head,
  hasNumbersForNames,
  hasRowNames,
  namesInComment,
} from "./find-header.js";
import { type Cell, cellText, checkSize, extent, type Grid, type Row, sampleRows } from "./grid.js";
import { type Notes, tableError } from "./notes.js";
import { selectRows } from "./select-rows.js";
import { type CommonWidth, commonWidth, matchShape, type Shape, shapeOf } from "./shape.js";
import { withoutTotals } from "./totals.js";
import { runsAlongRows, transpose } from "./transpose.js";
import type { ReadOptions } from "./types.js";
import { unitInCell } from "./units.js";

/** A column's place in the grid, before its cells are read. A name or unit may be "". */
export interface RawColumn {
  name: string;
  unit: string;
  isLabels?: boolean;
  cellAt(row: number): Cell;
  lineAt(row: number): number;
}

export interface Layout {
  rowCount: number;
  columns: RawColumn[];
}

interface Sheet {
  rows: Row[];
  comments: Row[];
  spaced: boolean;
}

const linesOf = (rows: Row[]) => rows.map((row) => row.line);

/** Settles a first row that holds numbers, where no row of plain names was found. */
function settleFirstRow(
  rows: Row[],
  start: number,
  shape: Shape,
  options: ReadOptions,
  notes: Notes,
): Head {
  const { line } = rows[start];
  const isHeader = options.header ?? hasNumbersForNames(rows.slice(start, start + 20), shape);
  if (options.header === undefined && (isHeader || matchShape(rows[start], shape).words > 0)) {
    const place = { line, alternative: { header: !isHeader } };
    notes.add(isHeader ? "numbersAsHeader" : "firstRowAsData", { line }, place);
  }
  return isHeader ? { header: rows[start], start: start + 1 } : { start };
}

function noteRowsAbove(rows: Row[], comments: Row[], head: Head, notes: Notes): void {
  const isUnused = (row: Row) => row.line !== head.header?.line && row !== head.units;
  notes.addLines("commentLines", linesOf(comments.filter(isUnused)));
  notes.addLines("titleLines", linesOf(rows.slice(0, head.start).filter(isUnused)));
  if (head.units) notes.add("unitsRow", { line: head.units.line }, { line: head.units.line });
}

/** Null unless each variable runs along a row. */
function layoutAcross(
  { rows, comments, spaced }: Sheet,
  options: ReadOptions,
  notes: Notes,
): Layout | null {
  const first = rows.findIndex((row) => row.cells.some(isValue));
  const leastNames = Math.max(2, extent(rows[first]) - 1);
  const isUnderNames = first > 0 && extent(rows[first - 1]) >= leastNames;
  const mayBeNamed =
    isUnderNames ||
    comments.some((row) => extent(row) > leastNames) ||
    options.header !== undefined;
  if (!(options.transpose ?? (!mayBeNamed && runsAlongRows(rows.slice(first), spaced))))
    return null;
  const start = isUnderNames ? first - 1 : first;
  noteRowsAbove(rows, comments, { start }, notes);
  if (!options.transpose) notes.add("transposed", {}, { alternative: { transpose: false } });
  return transpose(rows.slice(start), spaced, false, notes);
}

function layoutDown(
  { rows, comments, spaced }: Sheet,
  common: CommonWidth,
  options: ReadOptions,
  notes: Notes,
): Layout {
  checkSize(0, common.width);
  const shape = shapeOf(common);
  let head = findHead(rows, shape, spaced);
  if (head.header && options.header === false) head = { start: rows.indexOf(head.header) };
  else if (!head.header) {
    const comment = comments.filter((row) => row.line < rows[head.start].line).at(-1);
    const header = options.header !== false && comment && namesInComment(comment, shape, spaced);
    head = header ? { ...head, header } : settleFirstRow(rows, head.start, shape, options, notes);
  }

  let body = rows.slice(head.start);
  const isNameShort = head.header?.cells.length === shape.length - 1;
  const isLabelled = isNameShort && (options.rowNames ?? hasRowNames(body, shape.length));
  if (isLabelled) notes.add("rowNames", {}, { alternative: { rowNames: false } });
  else if (spaced && !isNameShort && head.header?.cells.length !== shape.length)
    head = { start: head.start };
  noteRowsAbove(rows, comments, head, notes);

  const { header, units } = head;
  const width = Math.max(shape.length, header ? extent(header) : 0);
  checkSize(0, width);
  body = withoutTotals(selectRows(body, { shape, width, spaced, header }, notes), shape, notes);
  checkSize(body.length, width);
  const columns = Array.from({ length: width }, (_, column): RawColumn => {
    const isLabels = isLabelled && column === 0;
    const name = cellText(header?.cells[isLabelled ? column - 1 : column]).replace(/\s+/g, " ");
    return {
      name: isLabels ? "row" : name,
      unit: unitInCell(units?.cells[column]),
      isLabels,
      cellAt: (row) => body[row].cells[column] ?? "",
      lineAt: (row) => body[row].line,
    };
  });
  return { rowCount: body.length, columns };
}

/** Finds the names, the units and the rows of data in a grid, and notes all that is left out. */
export function findLayout(grid: Grid, options: ReadOptions, notes: Notes): Layout {
  if (grid.rows.length === 0) throw tableError("tableEmpty", {});
  if (grid.lists) return transpose(grid.rows, false, true, notes);
  const spaced = grid.spaced ?? false;
  const { rows, comments } = separateComments(grid.rows);
  const common = commonWidth(sampleRows(rows));
  if (!common) throw tableError("tableNoNumbers", {});

  // Rows that run across may be far longer than a table may be wide, so they are tried first.
  return (
    layoutAcross({ rows, comments, spaced }, options, notes) ??
    layoutDown({ rows, comments, spaced }, common, options, notes)
  );
}
