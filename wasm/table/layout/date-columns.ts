// Reads dates that cannot be recognised from one cell alone: 20240131, 2023.11, Jan-24, 24/01/31.

import { isMissing } from "../cells/cell-text.js";
import {
  fromSerial,
  isoDay,
  midnight,
  monthWithNumber,
  parseDate,
  parseNumericDate,
  withYearFirst,
} from "../cells/parse-date.js";
import { yearSpan } from "../cells/year-spans.js";
import { cellText } from "../grid.js";
import { excerpt } from "../notes.js";
import { isOrdered } from "../summaries.js";
import type { CellFormat } from "../types.js";
import type { ColumnInProgress, RawColumn } from "./types.js";

/** Applies `read` to each cell. Gives null if it fails on more than a tenth of the rows. */
function readAll<T>({ column, rowCount }: ColumnInProgress, read: (text: string) => T | null) {
  const [rows, items]: [number[], T[]] = [[], []];
  let misses = 0;
  for (let row = 0; row < rowCount; row++) {
    const text = cellText(column.cellAt(row));
    const item = read(text);
    if (item !== null) {
      rows.push(row);
      items.push(item);
    } else if (!isMissing(text) && ++misses > Math.min(rowCount / 10, items.length + 5))
      return null;
  }
  if (items.length === 0) return null;
  const example = cellText(column.cellAt(rows[0]));
  const cited = { name: excerpt(column.name), example: excerpt(example) };
  return { rows, items, cited, misses };
}

function asDates(
  column: RawColumn,
  rows: number[],
  times: number[],
  format?: CellFormat,
): RawColumn {
  const dates: Date[] = [];
  rows.forEach((row, at) => {
    if (!Number.isNaN(times[at])) dates[row] = new Date(times[at]);
  });
  return { ...column, format, cellAt: (row) => dates[row] ?? column.cellAt(row) };
}

/**
 * Eight digits seldom form a date by chance, so they count as one. A year and a month, as in
 * 2023.11, count only if the rows are in order.
 */
function numericDates(current: ColumnInProgress): RawColumn | null {
  const { column, index, options, notes } = current;
  const found = readAll(current, (text) => (parseNumericDate(text) === null ? null : text));
  if (!found || found.misses > 0) return null;
  const { items, rows, cited } = found;
  // A spreadsheet writes 2023.10 as 2023.1. If other months are padded, as in 2023.09, .1 is
  // October.
  const isPadded = items.some((text) => /\.0\d$/.test(text));
  const times = items.map(
    (text) => parseNumericDate(isPadded ? text.replace(/\.1$/, ".10") : text) ?? 0,
  );
  const isCertain =
    items.every((text) => text.length >= 8) ||
    (isOrdered(times) && times[0] !== times.at(-1) && items.some((text) => /\d\d$/.test(text)));
  const isDates = options.numericDates ?? (isCertain && (!column.unit || /^y/i.test(column.unit)));
  const place = { column: index, alternative: { numericDates: !isDates } };
  notes.add(
    isDates ? "numbersAsDates" : "datesAsNumbers",
    { ...cited, value: isoDay(times[0]) },
    place,
  );
  return isDates ? asDates(column, rows, times) : column;
}

/**
 * Offers to read a column that is named as a date as a spreadsheet's serial day numbers, if all its
 * values lie between the years 1954 and 2064.
 */
function serialDates(current: ColumnInProgress): RawColumn | null {
  const { column, index, options, notes } = current;
  if (!/\b(?:date|datum|fecha)\b|日期/i.test(column.name)) return null;
  const found = readAll(current, (text) =>
    Math.abs(Number(text) - 40_000) <= 20_000 ? Number(text) : null,
  );
  if (!found || found.misses > 0) return null;
  const { items, rows, cited } = found;
  const times = items.map((serial) => fromSerial(serial));
  const isDates = options.numericDates ?? false;
  const place = { column: index, alternative: { numericDates: !isDates } };
  notes.add(
    isDates ? "numbersAsDates" : "serialDates",
    { ...cited, value: isoDay(times[0]) },
    place,
  );
  return isDates ? asDates(column, rows, times) : column;
}

/**
 * Gives the times of days that were written without a year, and the first year that it assumed. The
 * year advances from December to January, and any 29 February falls in a leap year.
 */
function daysOfYear(items: { month: number; number: string }[]): [number[], number] {
  const isLeapDay = ({ month, number }: (typeof items)[0]) => month === 2 && Number(number) === 29;
  let turns = 0;
  const years = items.map(({ month }, at) =>
    at > 0 && items[at - 1].month - month > 6 ? ++turns : turns,
  );
  const inYears = (first: number, offsets: number[]) =>
    items.map(({ month, number }, at) =>
      midnight(String(first + (offsets[at] ?? 0)), month, Number(number)),
    );
  const offsets = isOrdered(inYears(2001, years).filter(Number.isFinite)) ? years : [];
  const leapDay = items.findIndex(isLeapDay);
  const year = leapDay < 0 ? 2001 : 2004 - (offsets[leapDay] ?? 0);
  return [inYears(year, offsets), year];
}

/**
 * Reads cells such as Jan-24. The number is a year if it takes fewer values than the month does, or
 * if the cell is in Excel's form for a month and year. Otherwise it is a day.
 */
function monthsWithNumbers(current: ColumnInProgress): RawColumn | null {
  const { column, index, options, notes } = current;
  const found = readAll(current, monthWithNumber);
  if (!found) return null;
  const { items, rows, cited } = found;
  const months = items.map(({ month, number }) => midnight(number, month, 1));
  const [days, year] = daysOfYear(items);
  const [canBeMonths, canBeDays] = [months, days].map((times) => times.every(Number.isFinite));
  const count = (key: "month" | "number") => new Set(items.map((item) => item[key])).size;
  const seemsDays = count("number") >= count("month") && !/^\p{L}+[-']/u.test(cited.example);
  const isAmbiguous = canBeMonths && canBeDays;
  const yearless = isAmbiguous ? (options.yearless ?? seemsDays) : !canBeMonths;
  const times = yearless ? days : months;
  const place = { column: index, ...(isAmbiguous ? { alternative: { yearless: !yearless } } : {}) };
  const details = { ...cited, value: isoDay(times.find(Number.isFinite) ?? 0) };
  notes.add(yearless ? "yearless" : "twoDigitYears", details, place);
  return asDates(column, rows, times, yearless ? { year } : {});
}

/**
 * Reads 24/01/31 with the year first if that puts the dates in order, and no other order of parts
 * does.
 */
function yearsFirst(current: ColumnInProgress): RawColumn | null {
  const { column, index, options, notes } = current;
  const { forceDateOrder } = options;
  const found = (forceDateOrder ?? "ymd") === "ymd" && readAll(current, withYearFirst);
  if (!found) return null;
  const { items, rows, cited } = found;
  if (!forceDateOrder) {
    const others = rows.map((row) => parseDate(cellText(column.cellAt(row))));
    const isInOrder = (key: "first" | "second") =>
      isOrdered(others.map((o) => o?.[key] ?? Number.NaN));
    if (!isOrdered(items) || isInOrder("first") || isInOrder("second")) return null;
    const alternative = { forceDateOrder: options.dateOrder ?? "mdy" };
    notes.add(
      "twoDigitYears",
      { ...cited, value: isoDay(items[0]) },
      { column: index, alternative },
    );
  }
  return asDates(column, rows, items, { dateOrder: "ymd" });
}

/** Reads 2001-02, 2002-03 as spans of years and not as months, since both parts go up together. */
function yearSpans(current: ColumnInProgress): RawColumn | null {
  const { column, index, options, notes } = current;
  const found = readAll(current, yearSpan);
  if (!found) return null;
  const { items, rows, cited } = found;
  const count = (key: "first" | "length") => new Set(items.map((item) => item[key])).size;
  const canBeMonths = rows.every((row) => parseDate(cellText(column.cellAt(row))));
  if (canBeMonths && (count("length") > 1 || count("first") === 1 || found.misses > 0)) return null;
  const isSpans = !canBeMonths || (options.yearSpans ?? true);
  const place = { column: index, ...(canBeMonths && { alternative: { yearSpans: !isSpans } }) };
  notes.add(isSpans ? "yearSpans" : "spansAsMonths", { ...cited, value: items[0].first }, place);
  if (!isSpans) return column;
  const cellAt = (row: number) => {
    const text = cellText(column.cellAt(row));
    return yearSpan(text)?.first ?? column.cellAt(row);
  };
  return { ...column, format: { yearSpans: true }, cellAt };
}

export function readDates(current: ColumnInProgress): RawColumn {
  if (current.column.isLabels) return current.column;
  return (
    yearSpans(current) ??
    numericDates(current) ??
    serialDates(current) ??
    monthsWithNumbers(current) ??
    yearsFirst(current) ??
    current.column
  );
}
