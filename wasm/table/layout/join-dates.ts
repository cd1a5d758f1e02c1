// Joins a timestamp that is spread over columns: a date and a time, or a year, month, day and hour.
import { isValue } from "../cells/cell-kind.js";
import {
  fromSerial,
  isoDay,
  monthNumber,
  parseDate,
  parseNumericDate,
} from "../cells/parse-date.js";
import { countTime } from "../cells/parse-time.js";
import { cellText } from "../grid.js";
import { excerpt, type Notes } from "../notes.js";
import { namesTime } from "../roles/column-words.js";
import type { ReadOptions } from "../types.js";
import { isYear } from "./numeric-names.js";
import type { RawColumn } from "./types.js";

interface Timestamp {
  /** The columns, from the longest period to the shortest. */
  parts: RawColumn[];
  /** Whether the columns surely belong together. If not, joining them is only offered. */
  isCertain: boolean;
  textAt(row: number): string;
}

const sampledRows = 20_000;

const textAt = (column: RawColumn, row: number) => cellText(column.cellAt(row));

/** Applies `read` to the first rows. Gives null if it fails on more than a tenth of them. */
function sample(rowCount: number, read: (row: number) => number): number[] | null {
  const values: number[] = [];
  for (let row = 0, misses = 0; row < Math.min(rowCount, sampledRows); row++) {
    values.push(read(row));
    if (Number.isNaN(values[row]) && ++misses > Math.min(rowCount, row + 20) / 10) return null;
  }
  return values;
}

/**
 * Gives the change in `values` from each row to the next, wherever the two rows have the same key.
 */
function stepsWithin(keyAt: (row: number) => unknown, values: number[]): number[] {
  return values
    .map((value, row) => (row > 0 && keyAt(row) === keyAt(row - 1) ? value - values[row - 1] : NaN))
    .filter(Number.isFinite);
}

/** Whether the steps all go one way, apart from a few such as the end of summer time. */
function keepsOrder(steps: number[]): boolean {
  const [up, down] = [1, -1].map((sign) => steps.filter((step) => sign * step > 0).length);
  return steps.length > 0 && 4 * Math.min(up, down) <= Math.max(up, down);
}

/**
 * Matches a column of dates and one of times. That is certain only if the times advance within each
 * day, because with one row a day the time may be the measurement, such as that of sunrise.
 */
function dateAndTime(
  [date, time]: RawColumn[],
  rowCount: number,
  serials: boolean,
): Timestamp | null {
  const dayAt = (row: number) => {
    const text = textAt(date, row);
    return serials && /^\d{5}$/.test(text) ? isoDay(fromSerial(Number(text))) : text;
  };
  const joined = (row: number) => `${dayAt(row)} ${textAt(time, row)}`;
  const seconds = sample(rowCount, (row) => {
    const count = countTime(textAt(time, row), "h:mm:ss");
    return count <= 86_400 && (parseDate(joined(row)) ?? parseNumericDate(joined(row)))
      ? count
      : Number.NaN;
  });
  if (!seconds) return null;
  const isCertain = keepsOrder(stepsWithin((row) => textAt(date, row), seconds));
  return { parts: [date, time], isCertain, textAt: joined };
}

/** Reads a whole number, also when written as "11.0" or "11月". Gives NaN if it is above `most`. */
function wholeUpTo(most: number, column: RawColumn, row: number): number {
  const value = Number(/^(\d+)(?:[.,]00?|[.年月日])?$/.exec(textAt(column, row))?.[1]);
  return value <= most ? value : Number.NaN;
}

/** Whether the step from one year into the next is no longer than the steps within a year. */
function monthsAreContinuous(years: number[], months: number[], steps: number[]): boolean {
  const longest = Math.max(1, ...steps.map(Math.abs));
  const count = (row: number) => 12 * years[row] + months[row];
  const turns = [...years.keys()].filter((row) => Math.abs(years[row] - years[row - 1]) === 1);
  return turns.length > 0 && turns.every((row) => Math.abs(count(row) - count(row - 1)) <= longest);
}

/**
 * Extends a timestamp with this column as its day or hour, if the column counts up to the end of a
 * month or a day. A column that is named as a time also qualifies as the day.
 */
function withDayOrHour(
  timestamp: Timestamp,
  column: RawColumn | undefined,
  rowCount: number,
): Timestamp | null {
  const isDay = timestamp.parts.length === 2;
  const [least, most] = isDay ? [28, 31] : [23, 24];
  const values = column && sample(rowCount, (row) => wholeUpTo(most, column, row));
  if (!column || !values || (isDay && values.includes(0))) return null;
  const steps = stepsWithin(timestamp.textAt, values);
  const isCounting = keepsOrder(steps) && values.some((value) => value >= least);
  if (!isCounting && !(isDay && namesTime(column.name) && keepsOrder([0, ...steps]))) return null;
  const tail = (value: number) => (isDay ? `-${value}` : ` ${value}:00`);
  return {
    ...timestamp,
    parts: [...timestamp.parts, column],
    textAt: (row) => timestamp.textAt(row) + tail(wholeUpTo(most, column, row)),
  };
}

function yearAndMonth([year, month, ...rest]: RawColumn[], rowCount: number): Timestamp | null {
  const yearAt = (row: number) => wholeUpTo(9999, year, row);
  const years = sample(rowCount, (row) => (isYear(yearAt(row)) ? yearAt(row) : Number.NaN));
  if (!years) return null;
  const isQuarters = /^q/i.test(month.name) || /^Q\d$/.test(textAt(month, 0));
  const monthAt = (row: number) => {
    const text = textAt(month, row);
    if (isQuarters) return 3 * Number(/^Q?([1-4])(?:[.,]0)?$/.exec(text)?.[1]) - 2;
    return monthNumber(text.replace(/\.$/, "")) || wholeUpTo(12, month, row) || Number.NaN;
  };
  const months = sample(rowCount, monthAt);
  const steps = months ? stepsWithin((row) => years[row], months) : [];
  if (!months || !keepsOrder(steps)) return null;
  // Field plots numbered 1 to 6 in each year look like months. Month names in the cells, or a
  // heading that begins with M, settle it.
  const isMarked = /\p{L}/u.test(textAt(month, 0)) || /^[m月]/i.test(month.name);
  const monthly = {
    parts: [year, month],
    isCertain: isMarked || monthsAreContinuous(years, months, steps),
    textAt: (row: number) => `${yearAt(row)}-${monthAt(row)}`,
  };
  const daily = withDayOrHour(monthly, rest[0], rowCount);
  if (daily) return withDayOrHour(daily, rest[1], rowCount) ?? daily;
  // If all the rows are in one year, the month alone serves as x and nothing is joined.
  return new Set(years).size > 1 && steps.some(Boolean) ? monthly : null;
}

function findTimestamp(columns: RawColumn[], rowCount: number, serials: boolean): Timestamp | null {
  let possible: Timestamp | null = null;
  for (let at = 0; at < columns.length; at++) {
    const onwards = columns.slice(at, at + 4);
    const backwards = columns.slice(Math.max(0, at - 2), at + 1).reverse();
    for (const run of [onwards, backwards].filter(({ length }) => length > 1)) {
      const timestamp = dateAndTime(run, rowCount, serials) ?? yearAndMonth(run, rowCount);
      if (timestamp?.isCertain) return timestamp;
      possible ??= timestamp;
    }
  }
  return possible;
}

/**
 * Joins the first timestamp that is spread over several columns, if another column remains to be y.
 */
export function joinDates(
  columns: RawColumn[],
  rowCount: number,
  options: ReadOptions,
  notes: Notes,
): RawColumn[] {
  const timestamp =
    rowCount > 1 ? findTimestamp(columns, rowCount, options.numericDates ?? false) : null;
  if (!timestamp) return columns;
  const parts = columns.filter((column) => timestamp.parts.includes(column));
  const rows = Array.from({ length: Math.min(rowCount, 200) }, (_, row) => row);
  const holdsValues = (column: RawColumn) => rows.some((row) => isValue(column.cellAt(row)));
  if (!columns.some((column) => !parts.includes(column) && holdsValues(column))) return columns;

  const isJoined = options.joinDates ?? timestamp.isCertain;
  const [at, name] = [columns.indexOf(parts[0]), parts.map((part) => part.name).join(" + ")];
  const place = { alternative: { joinDates: !isJoined } };
  notes.add(isJoined ? "datesJoined" : "datesApart", { name: excerpt(name) }, place);
  if (!isJoined) return columns;
  const cellAt = (row: number) => {
    const [texts, whole] = [parts.map((part) => textAt(part, row)), timestamp.textAt(row)];
    if (texts.includes("")) return "";
    return whole.includes("NaN") ? texts.join(" + ") : whole;
  };
  return columns.toSpliced(at, parts.length, { ...parts[0], name, unit: "", cellAt });
}
