import { isText, isValue } from "../cells/cell-kind.js";
import {
  type Cell,
  checkSize,
  extent,
  type Grid,
  isFilled,
  type Row,
  sampleRows,
} from "../grid.js";
import { type Notes, tableError } from "../notes.js";
import { separateComments } from "../text/comments.js";
import type { CellFormat, ReadOptions } from "../types.js";
import { headerInComments, withoutMark } from "./comment-header.js";
import {
  type Body,
  findHead,
  type Head,
  hasRowNames,
  headAtTop,
  numbersAsNames,
} from "./find-header.js";
import { type Header, isLowerCaseWord, joinNames } from "./header-rows.js";
import { selectRows } from "./select-rows.js";
import { commonWidth, matchShape, shapeOf } from "./shape.js";
import { withoutHeaderSettings, withoutSideBlocks } from "./side-blocks.js";
import { withoutTotals } from "./totals.js";
import { runsAlongPeriods, runsAlongRows, transpose } from "./transpose.js";
import { unitInCell, unitInSpanningName } from "./units.js";

/** A column's place in the grid, before its cells are read. A name or unit may be "". */
export interface RawColumn {
  name: string;
  unit: string;
  source: number;
  isLabels?: boolean;
  format?: CellFormat;
  cellAt(row: number): Cell;
  lineAt(row: number): number;
}

export interface Layout {
  header: Header;
  transposed: boolean;
  /** One for each row. */
  sources: Uint32Array;
  columns: RawColumn[];
}

interface Sheet extends Body {
  comments: Row[];
  /** What a chosen header row leaves above it. */
  above: Row[];
  text?: string;
}

function noteRowsAbove({ rows, comments, above }: Sheet, head: Head, notes: Notes): void {
  const used = [...head.names, head.units].map((row) => row?.line);
  const unused = (all: Row[]) => all.map(({ line }) => line).filter((line) => !used.includes(line));
  notes.addLines("commentLines", unused(comments));
  notes.addLines("titleLines", unused([...above, ...rows.slice(0, head.start)]));
  if (head.units) notes.add("unitsRow", { line: head.units.line }, { line: head.units.line });
}

/** The first of the rows that each hold a variable, or -1 if the variables run down. */
function startAcross({ rows, comments, shape, spaced }: Sheet, options: ReadOptions): number {
  if (options.headerRow) return options.transpose ? 0 : -1;
  const isRow = (row: Row) =>
    row.cells.some(isValue) && (!options.transpose || 2 * extent(row) > shape.length);
  const first = Math.max(0, rows.findIndex(isRow));
  const leastNames = Math.max(2, extent(rows[first]) - 1);
  const isUnderNames = first > 0 && extent(rows[first - 1]) >= leastNames;
  const mayBeNamed =
    isUnderNames ||
    comments.some((row) => extent(row) > leastNames) ||
    options.header !== undefined;
  const isAcross = options.transpose ?? (!mayBeNamed && runsAlongRows(rows.slice(first), spaced));
  return isAcross ? first - Number(isUnderNames) : -1;
}

function layoutAcross(sheet: Sheet, start: number, options: ReadOptions, notes: Notes): Layout {
  noteRowsAbove(sheet, { names: [], start }, notes);
  if (!options.transpose) notes.add("transposed", {}, { alternative: { transpose: false } });
  const all = sheet.rows.slice(start);
  const last = all.findLastIndex((row) => row.cells.some(isValue));
  const isKept = ({ cells }: Row, index: number) =>
    index === 0 || cells.some(isValue) || (index < last && isFilled(cells[0]));
  const rows = all.filter(isKept);
  notes.addLines(
    "textLines",
    all.filter((row, index) => !isKept(row, index)).map(({ line }) => line),
  );
  return transpose(rows, sheet.spaced, false, notes);
}

function chooseHead(sheet: Sheet, options: ReadOptions): Head {
  if (options.headerRow) return headAtTop(sheet);
  const { rows, comments } = sheet;
  const head = findHead(sheet);
  const { names, start } = head;
  if (options.header === false)
    return { names: [], start: names.length > 0 ? rows.indexOf(names[0]) : start };
  if (names.length > 0) return head;
  const above = comments.filter((row) => row.line < rows[start].line);
  const data = { ...sheet, rows: rows.slice(start, start + 2) };
  const commented = headerInComments(above, data, sheet.text);
  if (commented.names.length > 0 || !options.header) return { ...commented, start };
  return { names: [rows[start]], start: start + 1 };
}

/** The form of "Distance, Intensity" over "metre, candela" is also that of a setting over names. */
function settleUnits({ rows }: Sheet, head: Head, { unitsRow }: ReadOptions, notes: Notes): Head {
  const { names, units, start } = head;
  if (units)
    return unitsRow === false
      ? { names: [...names, units].sort((a, b) => a.line - b.line), start }
      : head;
  const last = names.at(-1);
  const above = rows[start - 2];
  if (!last || last !== rows[start - 1] || !above || extent(above) !== extent(last)) return head;
  if (unitsRow)
    return { names: names.length > 1 ? names.slice(0, -1) : [above], units: last, start };
  const words = (row: Row) => row.cells.filter(isFilled).map(String);
  const isOpen =
    names.length === 1 && words(above).every(isText) && words(last).every(isLowerCaseWord);
  if (isOpen && unitsRow === undefined && above.line === last.line - 1) {
    const { line } = last;
    notes.add("unitsAsNames", { line }, { line, alternative: { unitsRow: true } });
  }
  return head;
}

/** Says so where a row that holds numbers is, or may be, the names. */
function noteNumbersOnTop(sheet: Sheet, { names, start }: Head, notes: Notes): void {
  const [row, isHeader] = [names.at(-1) ?? sheet.rows[start], names.length > 0];
  const { values, words } = matchShape(row, sheet.shape);
  if (isHeader ? words > values || values === 0 : numbersAsNames(start, sheet) === "no") return;
  const { line } = row;
  const place = { line, alternative: { header: !isHeader } };
  notes.add(isHeader ? "numbersAsHeader" : "firstRowAsData", { line }, place);
}

function layoutDown(sheet: Sheet, found: Head, options: ReadOptions, notes: Notes): Layout {
  const { rows, shape, spaced } = sheet;
  let body = rows.slice(found.start);
  let names = joinNames(found.names);
  const isNameShort = names.length > 0 && names.length === shape.length - 1;
  const isLabelled = isNameShort && (options.rowNames ?? hasRowNames(body, shape.length));
  const fits = !spaced || isNameShort || names.length === shape.length;
  const head = fits ? found : { names: [], start: found.start };
  if (options.header === undefined && !options.headerRow) noteNumbersOnTop(sheet, head, notes);
  if (isLabelled) notes.add("rowNames", {}, { alternative: { rowNames: false } });
  noteRowsAbove(sheet, head, notes);

  names = fits ? [...(isLabelled ? ["row"] : []), ...names] : [];
  const width = Math.max(shape.length, ...head.names.map(extent));
  checkSize(0, width);
  const frame = { shape, width, spaced, header: head.names.at(-1) };
  body = withoutTotals(selectRows(body, frame, notes), shape, notes);
  checkSize(body.length, width);
  const columns = Array.from(
    { length: width },
    (_, column): RawColumn => ({
      name: names[column] ?? "",
      unit:
        unitInCell(head.units?.cells[column - Number(isLabelled)]) ||
        (head.names.length > 1 ? unitInSpanningName(names[column] ?? "") : ""),
      source: column + 1,
      isLabels: isLabelled && column === 0,
      cellAt: (row) => body[row].cells[column] ?? "",
      lineAt: (row) => body[row].line,
    }),
  );
  const sources = new Uint32Array(body.length).map((_, row) => body[row].line);
  return { header: head, transposed: false, sources, columns };
}

/** The rows that may be the table's. With `headerRow`, the first of them is that line. */
function toSheet(grid: Grid, { headerRow }: ReadOptions, notes: Notes): Sheet {
  const { spaced = false, text } = grid;
  const all = separateComments(grid.rows);
  const named = headerRow && grid.rows.find(({ line }) => line >= headerRow);
  const below = named ? all.rows.filter(({ line }) => line > named.line) : all.rows;
  const rows = named ? below : withoutSideBlocks(below, notes);
  const common = commonWidth(sampleRows(rows));
  if (!common || (headerRow && !named)) throw tableError("tableNoNumbers", {});
  const sheet = { rows, comments: all.comments, above: [], shape: shapeOf(common), spaced, text };
  if (!named)
    return spaced ? sheet : { ...sheet, rows: withoutHeaderSettings(rows, sheet.shape, notes) };
  const top = all.comments.includes(named) ? withoutMark(named, sheet) : named;
  return {
    ...sheet,
    rows: [top, ...rows],
    above: all.rows.filter(({ line }) => line < named.line),
  };
}

/** Finds the names, the units and the rows of data in a grid, and notes all that is left out. */
export function findLayout(grid: Grid, options: ReadOptions, notes: Notes): Layout {
  if (grid.rows.length === 0) throw tableError("tableEmpty", {});
  if (grid.lists) return transpose(grid.rows, false, true, notes);
  const sheet = toSheet(grid, options, notes);
  // Rows that run across may be far longer than a table may be wide, so they are tried first.
  const start = startAcross(sheet, options);
  if (start >= 0) return layoutAcross(sheet, start, options, notes);
  checkSize(0, sheet.shape.length);

  const head = chooseHead(sheet, options);
  const last = head.start - 1;
  const mayTurn = options.transpose === undefined && options.header === undefined;
  if (mayTurn && last >= 0 && head.names.at(-1) === sheet.rows[last]) {
    const below = sheet.rows
      .slice(head.start, head.start + 200)
      .filter((row) => row.cells.some(isValue));
    if (below.length < 200 && runsAlongPeriods([sheet.rows[last], ...below], sheet.spaced))
      return layoutAcross(sheet, last, options, notes);
  }
  return layoutDown(sheet, settleUnits(sheet, head, options, notes), options, notes);
}
