// Recognises column names that are numbers, most often years.
import { isText, isValue, isValueKind, kindOf } from "../cells/cell-kind.js";
import { parseNumber } from "../cells/parse-number.js";
import { type Cell, cellText, isFilled, type Row } from "../grid.js";
import { type ColumnKinds, leadColumn, matchKinds } from "./column-kinds.js";

export const isYear = (value: number) => Number.isInteger(value) && value >= 1800 && value <= 2100;

export function numberIn(cell: Cell | undefined): number {
  const parsed = parseNumber(cellText(cell));
  return parsed ? parsed.first || parsed.second : Number.NaN;
}

/** The year that a name such as "2001 [YR2001]" or "FY2001" holds, with no other number. */
export function yearIn(cell: Cell | undefined): number {
  const [first, ...rest] = cellText(cell).match(/\d+/g) ?? [];
  return isYear(Number(first)) && rest.every((run) => run === first) ? Number(first) : Number.NaN;
}

/** Whether the cells are different years, or different dates. */
export function arePeriods(cells: Cell[]): boolean {
  const years = cells.map(yearIn);
  if (years.every(isYear)) return new Set(years).size === years.length;
  return cells.every((cell) => kindOf(cell) === "date");
}

/**
 * Whether a value is unlike its column: whole among fractions, or over five times larger or
 * smaller.
 */
function standsOut(value: number, column: number[]): boolean {
  const isWhole = Number.isInteger(value) && !column.some(Number.isInteger);
  const isFar = column.every((other) => value > 5 * Math.abs(other) || 5 * Math.abs(value) < other);
  return column.length > 1 && (isWhole || isFar);
}

/** Whether the numbers count the repeats of several series, as 1, 2, 3, 1, 2, 3 do. */
function numbersRepeats(numbers: number[]): boolean {
  const follows = (value: number, at: number) =>
    value === 1 ? numbers[at + 1] === 2 : value === numbers[at - 1] + 1;
  return numbers.lastIndexOf(1) > 0 && numbers.every(follows);
}

/** Whether the numbers of a row are so unlike the rows below it that they must be names. */
export function hasNumbersForNames(
  row: Row,
  below: Row[],
  columnKinds: ColumnKinds,
): "yes" | "maybe" | "no" {
  const columns = columnKinds.flatMap((kind, column) =>
    isValueKind(kind) && kindOf(row.cells[column]) === "number" ? [column] : [],
  );
  if (columns.length === 0 || below.length === 0) return "no";
  const numbers = columns.map((column) => numberIn(row.cells[column]));
  const under = columns.map((column) =>
    below.map(({ cells }) => numberIn(cells[column])).filter(Number.isFinite),
  );
  // An unnamed pandas frame begins ", 0, 1", and repeated trials ", 1, 2".
  const isIndented = !isFilled(row.cells[0]) && isValueKind(columnKinds[0]) && numbers.length > 1;
  const counts = (from: number) => numbers.every((value, at) => value === from + at);
  if (isIndented && (counts(0) || counts(1))) return "yes";
  if (!isValue(row.cells[leadColumn(columnKinds)]) && numbersRepeats(numbers)) return "yes";

  const hasWords = matchKinds(row, columnKinds).words > 0;
  const standOut = numbers.every((value, at) => standsOut(value, under[at]));
  const isNear = (value: number) => value >= 1500 && value <= 2500;
  const areYears =
    columns.every((column) => isYear(yearIn(row.cells[column]))) &&
    under.every((values) => 2 * values.filter(isNear).length <= values.length);
  if (!areYears) return hasWords ? (standOut && numbers.length > 1 ? "yes" : "maybe") : "no";
  const steps = numbers.slice(1).map((year, at) => year - numbers[at]);
  const isSeries = steps.some(Boolean) && steps.every((step) => Math.abs(step) <= 50);
  const hasCorner = row.cells.some(isText) || !isFilled(row.cells[0]);
  return hasWords || (hasCorner ? isSeries || standOut : isSeries && standOut) ? "yes" : "maybe";
}
