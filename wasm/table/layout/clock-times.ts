// Reads a column of times such as "10:05", "1:00:05" or "11:50 PM" as minutes or seconds.

import { countTime, dayLength, namesMinutes, timeParts } from "../cells/parse-time.js";
import { excerpt } from "../notes.js";
import { median } from "../summaries.js";
import type { Clock } from "../types.js";
import type { ColumnInProgress, RawColumn } from "./types.js";

/**
 * Whether these are times of day that cross midnight, in a step about as long as their other steps.
 */
function passMidnight(known: Float64Array, day: number): boolean {
  let [longestStep, longestCrossing] = [0, 0];
  for (let i = 1; i < known.length; i++) {
    const step = known[i] - known[i - 1];
    if (step < 0) longestCrossing = Math.max(longestCrossing, step + day);
    else longestStep = Math.max(longestStep, step);
  }
  return (
    known.every((count) => count < day) &&
    longestCrossing > 0 &&
    Math.max(longestStep, longestCrossing) <= day / 2 &&
    longestCrossing <= Math.max(2 * longestStep, day / 24)
  );
}

/** Adds a day each time that the clock goes back, and returns the last count. */
function addDaysAtMidnight(counts: Float64Array, day: number): number {
  let [days, previous] = [0, 0];
  counts.forEach((count, row) => {
    if (Number.isNaN(count)) return;
    if (count < previous) days++;
    previous = count;
    counts[row] += days * day;
  });
  return previous + days * day;
}

const headingOf = ({ name, unit }: RawColumn) => `${name} ${unit}`;

/**
 * Decides whether a time of two parts is h:mm or m:ss. If the column also has times of three parts,
 * the choice is the one that brings the two kinds closest in size.
 */
function chooseClock({ column, rowCount, index, options, notes }: ColumnInProgress): Clock {
  const [short, long]: string[][] = [[], []];
  let hasFraction = false;
  for (let row = 0; row < rowCount; row++) {
    const cell = String(column.cellAt(row));
    const parts = timeParts.exec(cell);
    if (parts) (parts[3] ? long : short).push(cell);
    hasFraction ||= parts !== null && !parts[3] && parts[4] !== undefined;
  }
  if (hasFraction || (long.length === 0 && namesMinutes.test(headingOf(column)))) return "m:ss";
  if (short.length === 0) return "h:mm:ss";
  if (long.length === 0) return "h:mm";
  const typical = (cells: string[]) => median(cells.slice(0, 200).map((c) => countTime(c, "m:ss")));
  const minutesFirst = options.minutesFirst ?? typical(long) < Math.sqrt(60) * typical(short);
  const details = { name: excerpt(column.name), example: short[0], other: long[0] };
  const place = { column: index, alternative: { minutesFirst: !minutesFirst } };
  notes.add(minutesFirst ? "minutesFirst" : "hoursFirst", details, place);
  return minutesFirst ? "m:ss" : short.length > long.length ? "h:mm" : "h:mm:ss";
}

export function readClock(current: ColumnInProgress, example: string): RawColumn {
  const { column, index, rowCount, options, notes } = current;
  const clock = chooseClock(current);
  const day = dayLength(clock);
  const counts = Float64Array.from({ length: rowCount }, (_, row) =>
    countTime(String(column.cellAt(row)), clock),
  );
  const known = counts.filter((count) => !Number.isNaN(count));
  const name = excerpt(column.name);
  notes.add(clock === "h:mm" ? "clockTimes" : "clockSeconds", { name, example }, { column: index });
  const overnight = options.pastMidnight !== false && passMidnight(known, day);
  // A time typed later belongs to the next day if it is before the middle of the gap between the
  // column's last time of day and its first.
  const dayStart =
    overnight && Math.min(known[0], (known[0] + addDaysAtMidnight(counts, day) - day) / 2);
  if (overnight)
    notes.add("pastMidnight", { name }, { column: index, alternative: { pastMidnight: false } });
  // The angle quotes make a bare number among times unreadable, since its unit is not known.
  const unread = (row: number) => (column.cellAt(row) === "" ? "" : `‹${column.cellAt(row)}›`);
  const isTimeOfDay = overnight || /m/i.test(example);
  return {
    ...column,
    cellAt: (row) => (Number.isNaN(counts[row]) ? unread(row) : counts[row]),
    unit: clock !== "h:mm" ? "s" : isTimeOfDay ? "min" : "",
    format: { clock, ...(dayStart === false ? {} : { dayStart }) },
  };
}
