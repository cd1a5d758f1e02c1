import { isText, isValue } from "../cells/cell-kind.js";
import {
  checkSize,
  filledWidth,
  followsBlankLine,
  type Grid,
  isFilled,
  type Row,
  sampleRows,
} from "../grid.js";
import { type Notes, tableError } from "../notes.js";
import { separateComments } from "../text/comments.js";
import type { ReadOptions } from "../types.js";
import { findBlocks, isSetting, placeOf, rowsOf } from "./blocks.js";
import { columnKindsOf, commonWidth, matchKinds } from "./column-kinds.js";
import { headerInComments, withoutMark } from "./comment-header.js";
import {
  type Body,
  findHeader,
  hasRowNames,
  headerAtTop,
  type LocatedHeader,
  numbersAsNames,
} from "./find-header.js";
import { isLowerCaseWord, joinNames } from "./header-rows.js";
import { selectRows } from "./select-rows.js";
import { withoutHeaderSettings, withoutSideBlocks } from "./side-blocks.js";
import { withoutTotals } from "./totals.js";
import { runsAlongPeriods, runsAlongRows, transpose } from "./transpose.js";
import type { Layout, RawColumn } from "./types.js";
import { unitInCell, unitInMidName } from "./units.js";

interface Region extends Body {
  comments: Row[];
  /** The rows above the block, or above the line that the `headerRow` option names. */
  above: Row[];
  text?: string;
  choice?: Layout["choice"];
}

function noteRowsAbove({ rows, comments, above }: Region, head: LocatedHeader, notes: Notes): void {
  const used = [...head.names, head.units].map((row) => row?.line);
  const unused = (all: Row[]) => all.map(({ line }) => line).filter((line) => !used.includes(line));
  notes.addLines("commentLines", unused(comments));
  notes.addLines("titleLines", unused([...above, ...rows.slice(0, head.start)]));
  if (head.units) notes.add("unitsRow", { line: head.units.line }, { line: head.units.line });
}

/**
 * If each variable runs along a row, gives the index of the first such row. Otherwise it gives -1.
 */
function startAcross(
  { rows, comments, columnKinds, spaced }: Region,
  options: ReadOptions,
): number {
  if (options.headerRow) return options.transpose ? 0 : -1;
  const isRow = (row: Row) =>
    row.cells.some(isValue) && (!options.transpose || 2 * filledWidth(row) > columnKinds.length);
  const first = Math.max(0, rows.findIndex(isRow));
  const leastNames = Math.max(2, filledWidth(rows[first]) - 1);
  const isUnderNames = first > 0 && filledWidth(rows[first - 1]) >= leastNames;
  const mayBeNamed =
    isUnderNames ||
    comments.some((row) => filledWidth(row) > leastNames) ||
    options.header !== undefined;
  const isAcross = options.transpose ?? (!mayBeNamed && runsAlongRows(rows.slice(first), spaced));
  return isAcross ? first - Number(isUnderNames) : -1;
}

function layoutAcross(region: Region, start: number, options: ReadOptions, notes: Notes): Layout {
  noteRowsAbove(region, { names: [], start }, notes);
  if (!options.transpose) notes.add("transposed", {}, { alternative: { transpose: false } });
  const all = region.rows.slice(start);
  const isFooter = (row: Row, index: number) =>
    followsBlankLine(all, index) &&
    filledWidth(row) === 2 &&
    filledWidth(all[0]) > 3 &&
    isSetting(row);
  const last = all.findLastIndex((row, index) => row.cells.some(isValue) && !isFooter(row, index));
  const isKept = ({ cells }: Row, index: number) =>
    index === 0 ||
    (index <= last && !isFooter(all[index], index) && (cells.some(isValue) || isFilled(cells[0])));
  const rows = all.filter(isKept);
  notes.addLines(
    "textLines",
    all.filter((row, index) => !isKept(row, index)).map(({ line }) => line),
  );
  return transpose(rows, region.spaced, false, notes);
}

function chooseHeader(region: Region, options: ReadOptions): LocatedHeader {
  if (options.headerRow) return headerAtTop(region);
  const { rows, comments } = region;
  const head = findHeader(region);
  const { names, start } = head;
  if (options.header === false)
    return { names: [], start: names.length > 0 ? rows.indexOf(names[0]) : start };
  if (names.length > 0) return head;
  const above = comments.filter((row) => row.line < rows[start].line);
  const data = { ...region, rows: rows.slice(start, start + 2) };
  const commented = headerInComments(above, data, region.text);
  if (commented.names.length > 0 || !options.header) return { ...commented, start };
  return { names: [rows[start]], start: start + 1 };
}

/**
 * Applies the `unitsRow` option, or offers it. "Distance, Intensity" over "metre, candela" may be
 * names over units, or a setting over names.
 */
function settleUnits(
  { rows }: Region,
  head: LocatedHeader,
  { unitsRow }: ReadOptions,
  notes: Notes,
): LocatedHeader {
  const { names, units, start } = head;
  if (units)
    return unitsRow === false
      ? { names: [...names, units].sort((a, b) => a.line - b.line), start }
      : head;
  const last = names.at(-1);
  const above = rows[start - 2];
  if (!last || last !== rows[start - 1] || !above || filledWidth(above) !== filledWidth(last))
    return head;
  if (unitsRow)
    return { names: names.length > 1 ? names.slice(0, -1) : [above], units: last, start };
  const words = (row: Row) => row.cells.filter(isFilled).map(String);
  const isAmbiguous =
    names.length === 1 && words(above).every(isText) && words(last).every(isLowerCaseWord);
  if (isAmbiguous && unitsRow === undefined && above.line === last.line - 1) {
    const { line } = last;
    notes.add("unitsAsNames", { line }, { line, alternative: { unitsRow: true } });
  }
  return head;
}

/** Adds a note if a row that holds numbers was read as the names, or could have been. */
function noteNumbersOnTop(region: Region, { names, start }: LocatedHeader, notes: Notes): void {
  const [row, isHeader] = [names.at(-1) ?? region.rows[start], names.length > 0];
  const { values, words } = matchKinds(row, region.columnKinds);
  if (isHeader ? words > values || values === 0 : numbersAsNames(start, region) === "no") return;
  const { line } = row;
  const place = { line, alternative: { header: !isHeader } };
  notes.add(isHeader ? "numbersAsHeader" : "firstRowAsData", { line }, place);
}

function layoutDown(
  region: Region,
  found: LocatedHeader,
  options: ReadOptions,
  notes: Notes,
): Layout {
  const { rows, columnKinds, spaced } = region;
  let body = rows.slice(found.start);
  let names = joinNames(found.names);
  const isNameShort = names.length > 0 && names.length === columnKinds.length - 1;
  const isLabelled = isNameShort && (options.rowNames ?? hasRowNames(body, columnKinds.length));
  const fits = !spaced || isNameShort || names.length === columnKinds.length;
  const head = fits ? found : { names: [], start: found.start };
  if (options.header === undefined && !options.headerRow) noteNumbersOnTop(region, head, notes);
  if (isLabelled) notes.add("rowNames", {}, { alternative: { rowNames: false } });
  noteRowsAbove(region, head, notes);

  names = fits ? [...(isLabelled ? ["row"] : []), ...names] : [];
  const width = Math.max(columnKinds.length, ...head.names.map(filledWidth));
  checkSize(0, width);
  const frame = { columnKinds, width, spaced, header: head.names.at(-1) };
  body = withoutTotals(selectRows(body, frame, notes), columnKinds, notes);
  checkSize(body.length, width);
  const columns = Array.from(
    { length: width },
    (_, column): RawColumn => ({
      name: names[column] ?? "",
      unit:
        unitInCell(head.units?.cells[column - Number(isLabelled)]) ||
        unitInMidName(names[column] ?? "", head.names.length > 1),
      source: column + 1,
      isLabels: isLabelled && column === 0,
      cellAt: (row) => body[row].cells[column] ?? "",
      lineAt: (row) => body[row].line,
    }),
  );
  const sources = new Uint32Array(body.length).map((_, row) => body[row].line);
  return { header: head, transposed: false, sources, columns };
}

/** Gives the rows of the block that the options ask for, or else of the likeliest. */
function chooseBlock(rows: Row[], spaced: boolean, options: ReadOptions, notes: Notes) {
  const { tables, likeliest } = findBlocks(rows, spaced);
  const { headerRow, block: asked } = options;
  if (asked && asked > Math.max(1, tables.length))
    throw tableError("tableNoBlock", { block: asked, count: Math.max(1, tables.length) });
  const headed = headerRow && tables.findIndex(({ end }) => rows[end - 1].line > headerRow);
  const index = asked === 0 ? -1 : (headed ?? (asked ? asked - 1 : likeliest));
  const blocks = tables.map((table) => placeOf(rows, table));
  const choice = blocks.length > 1 ? { blocks, block: index + 1 } : undefined;
  const { start = 0, end = rows.length } = tables[index] ?? {};
  if (index > 0 && !headerRow) {
    const place = { line: rows[0].line, alternative: { block: 1 } };
    notes.add("earlierTables", { line: rows[start].line }, place);
  }
  if (end < rows.length) {
    const line = blocks[index + 1]?.from ?? rows[end].line;
    const alternative =
      blocks[index + 1] && !headerRow ? { block: index + 2 } : { headerRow: line };
    notes.add("secondTable", { line }, { line, alternative });
  }
  const first = headerRow ? 0 : start;
  const within = tables[index] ? rowsOf(rows, tables[index], first) : rows;
  return { rows: within, above: index > 0 ? [] : rows.slice(0, first), choice };
}

/**
 * Selects the rows that may belong to the table. With `headerRow`, the first of them is that line.
 */
function regionOf(grid: Grid, options: ReadOptions, notes: Notes): Region {
  const { spaced = false, text } = grid;
  const { headerRow } = options;
  const all = separateComments(grid.rows);
  const block = chooseBlock(all.rows, spaced, options, notes);
  const named = headerRow && grid.rows.find(({ line }) => line >= headerRow);
  const rows = named
    ? block.rows.filter(({ line }) => line > named.line)
    : withoutSideBlocks(block.rows, notes);
  const common = commonWidth(sampleRows(rows));
  if (!common || (headerRow && !named)) throw tableError("tableNoNumbers", {});
  const region = {
    rows,
    comments: all.comments,
    above: block.above,
    choice: block.choice,
    columnKinds: columnKindsOf(common),
    spaced,
    text,
  };
  if (!named)
    return spaced
      ? region
      : { ...region, rows: withoutHeaderSettings(rows, region.columnKinds, notes) };
  const top = all.comments.includes(named) ? withoutMark(named, region) : named;
  return {
    ...region,
    rows: [top, ...rows],
    above: all.rows.filter(({ line }) => line < named.line),
  };
}

function layoutOf(region: Region, options: ReadOptions, notes: Notes): Layout {
  // Variables that run along rows may exceed the limit on columns, so they are tried before that
  // check.
  const start = startAcross(region, options);
  if (start >= 0) return layoutAcross(region, start, options, notes);
  checkSize(0, region.columnKinds.length);

  const head = chooseHeader(region, options);
  const last = head.start - 1;
  const mayTurn = options.transpose === undefined && options.header === undefined;
  if (mayTurn && last >= 0 && head.names.at(-1) === region.rows[last]) {
    const below = region.rows
      .slice(head.start, head.start + 200)
      .filter((row) => row.cells.some(isValue));
    if (below.length < 200 && runsAlongPeriods([region.rows[last], ...below], region.spaced))
      return layoutAcross(region, last, options, notes);
  }
  return layoutDown(region, settleUnits(region, head, options, notes), options, notes);
}

/** Finds the names, the units and the rows of data in a grid, and notes all that is left out. */
export function findLayout(grid: Grid, options: ReadOptions, notes: Notes): Layout {
  if (grid.rows.length === 0) throw tableError("tableEmpty", {});
  if (grid.lists) return transpose(grid.rows, false, true, notes);
  const region = regionOf(grid, options, notes);
  return { ...layoutOf(region, options, notes), choice: region.choice };
}
