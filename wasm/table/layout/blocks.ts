// A file is a list of blocks, one below another. Each has titles and names, then rows of values.
import { isText, isValue } from "../cells/cell-kind.js";
import { type Cell, cellText, filledWidth, followsBlankLine, isFilled, type Row } from "../grid.js";
import { excerpt } from "../notes.js";
import { isOrdered } from "../summaries.js";
import type { BlockPlace } from "../types.js";
import { columnKindsOf } from "./column-kinds.js";
import { hasNumbersForNames, numberIn } from "./numeric-names.js";

/** `start`, `data` and `end` index the rows: its first, its first of values, and the one after it. */
interface Block {
  start: number;
  data: number;
  end: number;
  /** How many rows of values it has. */
  size: number;
  names?: Row;
  title?: Row;
}

/** How far above the values the names can be: a row of units and one more may come between. */
const namesWithin = 3;

const leadOf = ({ cells }: Row) => cells.find(isFilled);
const countFilled = ({ cells }: Row) => cells.filter(isFilled).length;
const textOf = ({ cells }: Row) => cells.filter(isFilled).map(cellText).join(" ");

/** Whether a row is a label with one value, as "Rate, 5, mm/min" is, or begins with "Plate:". */
export function isSetting(row: Row): boolean {
  const [label, ...rest] = row.cells.filter(isFilled);
  if (!isText(label)) return false;
  return (rest.length <= 2 && !isValue(rest[1])) || /[:=：]$/.test(cellText(label));
}

/** Whether a row such as "2, Time, Force" is names, after a number that has no column under it. */
function isNumberedBlock({ cells }: Row, next: Row | undefined): boolean {
  const names = cells.slice(1).filter(isFilled);
  return next?.cells[0] === "" && names.length > 1 && names.every(isText);
}

/** A quick look at one character, which spares nearly every row of a large table a closer one. */
function looksNumeric(cell: Cell | undefined): boolean {
  return typeof cell === "string" ? cell >= "+" && cell < ":" : cell !== undefined;
}

/** Whether a row of words stands over the values of `below`, as their names do. */
function isNamesOver(row: Row, below: Row, spaced: boolean): boolean {
  if (spaced && row.cells.length !== below.cells.length) return false;
  const overValues = row.cells.filter((cell, at) => isText(cell) && isValue(below.cells[at]));
  const isWide = countFilled(row) > 1 && 3 * countFilled(row) > countFilled(below);
  return isWide && overValues.length > 0 && !row.cells.slice(1).some(isValue);
}

/** Whether a row of numbers names the rows below, as a plate's 1, 2, 3 or wavelengths do. */
function isNumberedHeader(rows: Row[], index: number): boolean {
  const [row, next] = [rows[index], rows[index + 1]];
  if (!next || countFilled(row) < 3 || isValue(row.cells[0])) return false;
  const numbers = row.cells.slice(1).filter(isValue).map(numberIn);
  if (numbers.length > 2 && numbers.every((value, at) => value === at + 1)) return true;
  if (numbers.length < 2 || !isValue(next.cells[0])) return false;
  const below = rows.slice(index + 1, index + 6);
  const columnKinds = columnKindsOf({ width: next.cells.length, rows: below, headed: true });
  return hasNumbersForNames(row, below, columnKinds) === "yes";
}

/** Makes a block of the words from `start` on, and of the values from `first` on. */
function blockAt(rows: Row[], start: number, first: number, spaced: boolean): Block {
  const head = rows.slice(start, first);
  const isNumbered = isNumberedHeader(rows, first);
  const names = isNumbered
    ? rows[first]
    : head.slice(-namesWithin).find((row) => isNamesOver(row, rows[first], spaced));
  const above = head.filter((row) => !names || row.line < names.line);
  const title = above.findLast((row) => spaced || countFilled(row) === 1) ?? above.find(isSetting);
  return {
    start,
    data: first + Number(isNumbered),
    end: rows.length,
    size: Number(!isNumbered),
    names,
    title,
  };
}

/** Whether the first column goes back to where it began, unlike that of a table's next page. */
function startsAgain(rows: Row[], block: Block, next: Block): boolean {
  const leads = (from: number, to: number) =>
    rows.slice(from, to).map((row) => cellText(leadOf(row)));
  const before = leads(block.data, Math.min(next.start, block.data + 20));
  const [last] = leads(next.start - 1, next.start);
  const again = leads(next.data, next.data + 2);
  if (before[0] === last || again.length < 2) return false;
  if (again.every((lead, at) => lead === before[at])) return true;
  const xs = [...before, last].map(numberIn);
  const [first, span] = [xs[0], Math.abs(numberIn(last) - xs[0])];
  return before.length > 2 && isOrdered(xs) && 4 * Math.abs(numberIn(again[0]) - first) < span;
}

/** Whether most of a block's first rows of values are settings. */
function holdsSettings(rows: Row[], { data, end }: Block): boolean {
  const values = rows
    .slice(data, Math.min(end, data + 50))
    .filter(({ cells }) => cells.some(isValue));
  return 2 * values.filter(isSetting).length > values.length;
}

/** Whether `block` is a list of settings, and `next` the data that follow it after a gap. */
function endsSettings(rows: Row[], block: Block, { start, data }: Block): boolean {
  const first = rows[data];
  const isAfterWords = start < data;
  const isData = isValue(leadOf(first))
    ? isAfterWords
    : (isAfterWords || opensParagraph(rows, start)) && countFilled(first) > 3 && !isSetting(first);
  return isData && block.size > 1 && holdsSettings(rows, { ...block, end: start });
}

/** Whether `next` is a table of its own, and not a remark, a heading or a page within `block`. */
function standsApart(rows: Row[], block: Block, next: Block): boolean {
  const { names, title, start, data } = next;
  if (endsSettings(rows, block, next)) return true;
  if (!names)
    return !block.names && Boolean(title && block.title) && startsAgain(rows, block, next);
  if (block.names && textOf(block.names) === textOf(names)) return startsAgain(rows, block, next);
  const isSetOff = rows[start] !== names || followsBlankLine(rows, start);
  const width = Math.max(
    ...[block.names, rows[block.data], rows[start - 1]].map((row) => (row ? filledWidth(row) : 0)),
  );
  const isAsWide = (row: Row | undefined) => row && filledWidth(row) === filledWidth(names);
  const isOtherWidth = filledWidth(names) !== width && [rows[data], rows[data + 1]].every(isAsWide);
  // A lone row of values may be part of the header, whose other rows are no wider than it is.
  if (block.size < 2 && !isSetOff)
    return isOtherWidth && filledWidth(names) > width && isFilled(rows[block.data].cells[0]);
  // "Ada, absent" is a row of its table, and so is a subtotal.
  const words = names.cells.filter((cell, at) => isText(cell) && isValue(rows[data].cells[at]));
  if (words.length > 1 && isSetOff) return true;
  return isOtherWidth || (isSetOff && title !== undefined) || startsAgain(rows, block, next);
}

/** Whether a block's one row of values was only a setting, or a part of the header of `next`. */
function isLoneSetting(rows: Row[], { size, data, names }: Block, next: Block): boolean {
  return size === 1 && isSetting(rows[data]) && (!names || isValue(leadOf(rows[next.data])));
}

/** Whether a row has a blank line above it, other than because the text is double-spaced. */
function opensParagraph(rows: Row[], index: number): boolean {
  const isSpaced = (at: number) => at < rows.length && followsBlankLine(rows, at);
  return isSpaced(index) && !(isSpaced(index - 1) && isSpaced(index + 1));
}

function cutIntoBlocks(rows: Row[], spaced: boolean): Block[] {
  const blocks: Block[] = [];
  // The last row of values ends before `after`, and has its values from column `left` to `right`.
  let [after, left, right] = [0, 0, 0];
  for (let index = 0; index < rows.length; index++) {
    const { cells } = rows[index];
    const block = blocks.at(-1);
    const adjoins = block && after === index && (left === 0 || !opensParagraph(rows, index));
    if (adjoins && looksNumeric(cells[left]) && looksNumeric(cells[right])) {
      after++;
      block.size++;
      continue;
    }
    if (!cells.some(isValue) || isNumberedBlock(rows[index], rows[index + 1])) continue;
    if (block && isSetting(rows[index]) && isValue(leadOf(rows[block.data]))) continue;
    const next = blockAt(rows, after, index, spaced);
    if (!block || (next.start > block.data && standsApart(rows, block, next))) {
      if (block) block.end = next.start;
      blocks.push(next);
    } else if (next.names && isLoneSetting(rows, block, next)) {
      Object.assign(block, next, { start: block.start, title: next.title ?? rows[block.data] });
    } else block.size++;
    [after, left, right] = [index + 1, cells.findIndex(isValue), cells.findLastIndex(isValue)];
  }
  return blocks;
}

/** Labelled values are a table only under one row of names, and with a blank line after them. */
function isTable(rows: Row[], block: Block): boolean {
  const { start, data, end, size, names } = block;
  if (size < 2 || !holdsSettings(rows, block)) return size > 1;
  const pairs = rows.slice(start, data).filter((row) => countFilled(row) > 1 && isSetting(row));
  return Boolean(names) && pairs.length < 2 && (end === rows.length || followsBlankLine(rows, end));
}

/** How much a block looks like the file's main table: by its rows, and more so if it has names. */
function weightOf(rows: Row[], block: Block): number {
  const { data, size, names } = block;
  const isMap = names && isValue(names.cells[2]) && !isValue(rows[data].cells[0]);
  return size * (names && !isMap && !holdsSettings(rows, block) ? 3 : 1);
}

interface Blocks {
  /** The blocks that are worth choosing from, which settings and single rows are not. */
  tables: Block[];
  /** An index into `tables`: the first that is not much smaller than the largest. */
  likeliest: number;
}

export function findBlocks(rows: Row[], spaced: boolean): Blocks {
  const tables = cutIntoBlocks(rows, spaced).filter((block) => isTable(rows, block));
  const weights = tables.map((block) => weightOf(rows, block));
  const most = weights.reduce((a, b) => Math.max(a, b), 0);
  return { tables, likeliest: weights.findIndex((weight) => 3 * weight > most) };
}

/** Gives a block's rows from the index `from` on, without any number in the corner of its names. */
export function rowsOf(rows: Row[], { end, names }: Block, from: number): Row[] {
  const within = end - from < rows.length ? rows.slice(from, end) : rows;
  const at = names ? within.indexOf(names) : -1;
  if (!names || !isValue(names.cells[0]) || !isNumberedBlock(names, within[at + 1])) return within;
  return within.with(at, { ...names, cells: names.cells.with(0, "") });
}

export function placeOf(rows: Row[], { data, end, names, title }: Block): BlockPlace {
  const label = title ?? names;
  return {
    title: label ? excerpt(textOf(label)) : "",
    from: (names ?? rows[data]).line,
    to: rows[end - 1].line,
  };
}
