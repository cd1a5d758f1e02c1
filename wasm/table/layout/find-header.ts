import { isText, isValue } from "../cells/cell-kind.js";
import { cellText, filledWidth, followsBlankLine, isFilled, type Row } from "../grid.js";
import { type ColumnKinds, leadColumn, matchKinds } from "./column-kinds.js";
import {
  countUnnamed,
  type Header,
  isAxis,
  isSentence,
  joinNames,
  readHeader,
  spansEvenly,
} from "./header-rows.js";
import { hasNumbersForNames, isYear, yearIn } from "./numeric-names.js";
import { hasUnitForm, isMarkedUnit } from "./units.js";

export interface LocatedHeader extends Header {
  /** The index of the first row of data. */
  start: number;
}

/** The rows to search, and what their columns hold. */
export interface Body {
  rows: Row[];
  columnKinds: ColumnKinds;
  spaced: boolean;
}

const tallestHeader = 6;

/**
 * Whether a row is an oscilloscope's header, such as "x-axis, 1, 2". With only two columns it must
 * begin with x, or it could be a setting such as "Samples, 3".
 */
function namesChannels(row: Row, columnKinds: ColumnKinds): boolean {
  const [first, ...rest] = row.cells.slice(0, filledWidth(row)).map(cellText);
  return (
    rest.length === columnKinds.findLastIndex((kind) => kind !== "blank") &&
    rest.every((text, at) => /^\d$/.test(text) && text > (rest[at - 1] ?? "0")) &&
    (rest.length > 1 || isAxis(first))
  );
}

function isWords(row: Row, columnKinds: ColumnKinds): boolean {
  const { values, words } = matchKinds(row, columnKinds);
  return words > values;
}

/**
 * Whether a row has enough cells to name the columns, unlike a title, which fills one. In text
 * split at spaces a title has any number, so the count must match, or be one short as R writes it.
 */
function canName(row: Row, { columnKinds, spaced }: Body): boolean {
  if (spaced && ![0, 1].includes(columnKinds.length - row.cells.length)) return false;
  const columns = columnKinds.filter((kind) => kind !== "blank").length;
  const filled = row.cells.filter(isFilled).length;
  if (filled > 1 && (filled >= columns / 2 || filledWidth(row) >= columnKinds.length)) return true;
  if (spansEvenly(row, columnKinds)) return true;
  if (filled > 1) return false;
  return columns === 1 || (columns === 2 && !isFilled(row.cells[leadColumn(columnKinds)]));
}

function isNames(row: Row | undefined, body: Body): boolean {
  return row !== undefined && isWords(row, body.columnKinds) && canName(row, body);
}

/** Whether the numbers in this row are column names. Under a full set of names they never are. */
export function numbersAsNames(index: number, body: Body) {
  const { rows, columnKinds } = body;
  const above = followsBlankLine(rows, index) ? undefined : rows[index - 1];
  if (above && isNames(above, body) && countUnnamed(joinNames([above]), columnKinds) === 0)
    return "no";
  return hasNumbersForNames(rows[index], rows.slice(index + 1, index + 20), columnKinds);
}

/** Finds the first row that can only be data, which a setting such as "Samples, 3" is not. */
function firstCertainDataRow(from: number, body: Body): number {
  const { rows, columnKinds, spaced } = body;
  const hasValues = (row: Row, index: number) =>
    index >= from && matchKinds(row, columnKinds).values > 0;
  const isCertainData = (row: Row, index: number) => {
    const isNarrow = filledWidth(row) < columnKinds.length && (spaced || isText(row.cells[0]));
    if (!hasValues(row, index) || (isNarrow && filledWidth(row) <= 2)) return false;
    return matchKinds(row, columnKinds).words === 0;
  };
  const certain = rows.findIndex(isCertainData);
  return certain >= 0 ? certain : Math.max(from, rows.findIndex(hasValues));
}

/**
 * Gives the rows that may form a header that ends at `end`: those that adjoin it and line up with
 * it.
 */
function runEndingAt(end: number, { rows, columnKinds, spaced }: Body): Row[] {
  const width = Math.max(columnKinds.length, filledWidth(rows[end]));
  const linesUp = (row: Row) =>
    spaced
      ? row.cells.length === rows[end].cells.length && !isSentence(row)
      : filledWidth(row) <= width;
  const isSetting = ({ cells }: Row) =>
    /[:=：]$/.test(cellText(cells[0])) ||
    (isFilled(cells[0]) && cells.some((cell) => isValue(cell) && !isYear(yearIn(cell))));
  const isDoubleSpaced = [1, 2].every(
    (step) => end + step < rows.length && followsBlankLine(rows, end + step),
  );
  const isJoined = (at: number) =>
    isDoubleSpaced || rows[at].isUnderRule || !followsBlankLine(rows, at);
  let top = end;
  while (top > Math.max(0, end + 1 - tallestHeader) && isJoined(top)) {
    if (
      !linesUp(rows[top - 1]) ||
      (isSetting(rows[top - 1]) && !namesChannels(rows[top - 1], columnKinds))
    )
      break;
    top--;
  }
  return rows.slice(top, end + 1);
}

/** A row of dashes under the names says that no column has a unit. */
function isDashes(row: Row | undefined): boolean {
  return (
    row !== undefined &&
    row.cells.length > 1 &&
    row.cells.every((cell) => cell === "-" || cell === "")
  );
}

/**
 * Whether a row such as "Ada, absent" is data with a word for its one value, and not part of the
 * header.
 */
function lacksValue(row: Row, columnKinds: ColumnKinds): boolean {
  const isUnit = (text: string) => isMarkedUnit(text) || hasUnitForm(text);
  return (
    matchKinds(row, columnKinds).words === 1 &&
    isFilled(row.cells[leadColumn(columnKinds)]) &&
    columnKinds.some((kind, column) => kind === "text" && isText(row.cells[column])) &&
    !columnKinds.some(
      (kind, at) => kind !== "text" && isText(row.cells[at]) && isUnit(String(row.cells[at])),
    )
  );
}

/** Whether a row such as "deg, 1, 1" holds units, with 1 for the unit of a pure number. */
function isUnitsWithOnes(row: Row, columnKinds: ColumnKinds): boolean {
  const others = row.cells.map(cellText).filter((text) => !["", "1", "-"].includes(text));
  const isUnit = (text: string) => isText(text) && (isMarkedUnit(text) || hasUnitForm(text));
  return matchKinds(row, columnKinds).words > 0 && others.every(isUnit);
}

function headerEndingAt(index: number, body: Body): LocatedHeader {
  const end = index + Number(isDashes(body.rows[index + 1]));
  return { ...readHeader(runEndingAt(end, body), body.columnKinds, body.spaced), start: end + 1 };
}

export function findHeader(body: Body): LocatedHeader {
  const { rows, columnKinds, spaced } = body;
  let certain = firstCertainDataRow(0, body);
  if (numbersAsNames(certain, body) === "yes") {
    if (!isWords(rows[certain + 1], columnKinds)) return headerEndingAt(certain, body);
    certain = firstCertainDataRow(certain + 1, body);
  }

  let start = certain;
  for (let index = certain - 1; index >= 0; index--) {
    const row = rows[index];
    const { values, words } = matchKinds(row, columnKinds);
    if (words <= values) {
      if (isUnitsWithOnes(row, columnKinds) && isNames(rows[index - 1], body))
        return headerEndingAt(index, body);
      if (words > 0 && canName(row, body) && numbersAsNames(index, body) === "yes")
        return headerEndingAt(index, body);
      const isData = values > 0 || row.cells.filter(isFilled).length > 1 || !row.cells.some(isText);
      const isTitle = words > 0 && spaced && row.cells.length !== columnKinds.length;
      if (isData && !isTitle) start = index;
      continue;
    }
    const above = runEndingAt(index, body).slice(0, -1);
    const isUnderNames = above.some((other) => isNames(other, body));
    if (isUnderNames && lacksValue(row, columnKinds)) start = index;
    else if (canName(row, body) || (isUnderNames && !spaced)) return headerEndingAt(index, body);
  }
  // One row that begins with a word is a typing error in the data. Several such rows are settings.
  const isSetting = (row: Row) => isText(row.cells[0]) && columnKinds[0] !== "text";
  const settings = rows.slice(start, certain).filter(isSetting);
  return { names: [], start: settings.length > 1 ? certain : start };
}

/** Reads a header that begins with the first row, whatever that row holds. */
export function headerAtTop(body: Body): LocatedHeader {
  const { rows, columnKinds, spaced } = body;
  const continues = (row: Row) =>
    isDashes(row) ||
    ((isWords(row, columnKinds) || isUnitsWithOnes(row, columnKinds)) &&
      !lacksValue(row, columnKinds));
  let start = 1;
  while (start < Math.min(tallestHeader, rows.length) && continues(rows[start])) start++;
  return { ...readHeader(rows.slice(0, start), columnKinds, spaced, true), start };
}

/** Whether the first column could be R's row names, which have no heading and are all different. */
export function hasRowNames(body: Row[], width: number): boolean {
  const full = body.slice(0, 200).filter((row) => row.cells.length === width);
  const labels = full.map((row) => cellText(row.cells[0]));
  return (
    full.some((row) => filledWidth(row) === width) &&
    new Set(labels).size === labels.length &&
    labels.every((label) => /^\d+$/.test(label) || isText(label))
  );
}
