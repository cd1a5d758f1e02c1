// A column of times such as "10:05", "1:00:05" or "11:50 PM", counted in its last unit.
import { clock } from "./cell-kind.js";
import type { RawColumn } from "./layout.js";
import { excerpt, type Notes } from "./notes.js";
import { fromTwelveHours } from "./parse-date.js";
import type { ReadOptions } from "./types.js";

/** NaN for a cell with another number of parts, which could be in other units. */
function countOf(cell: string, withSeconds: boolean): number {
  const [, first, second, third, half] = clock.exec(cell) ?? [];
  if (withSeconds !== (third !== undefined)) return Number.NaN;
  const hours = half ? fromTwelveHours(Number(first), half) : Number(first);
  const count = 60 * hours + Number(second);
  return withSeconds ? 60 * count + Number(third) : count;
}

/** Whether these are times of day that run on past midnight, at about their usual pace. */
function passMidnight(counts: Float64Array, day: number): boolean {
  const known = counts.filter((count) => !Number.isNaN(count));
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

/** Adds a day each time that the clock goes back. */
function countOn(counts: Float64Array, day: number): void {
  let [days, previous] = [0, 0];
  counts.forEach((count, row) => {
    if (Number.isNaN(count)) return;
    if (count < previous) days++;
    previous = count;
    counts[row] += days * day;
  });
}

export function readClock(
  { column, index, rowCount }: { column: RawColumn; index: number; rowCount: number },
  example: string,
  options: ReadOptions,
  notes: Notes,
): RawColumn {
  const withSeconds = example.split(":").length === 3;
  const day = withSeconds ? 86_400 : 1440;
  const counts = Float64Array.from({ length: rowCount }, (_, row) =>
    countOf(String(column.cellAt(row)), withSeconds),
  );
  const name = excerpt(column.name);
  notes.add(withSeconds ? "clockSeconds" : "clockTimes", { name, example }, { column: index });
  const overnight = options.pastMidnight !== false && passMidnight(counts, day);
  if (overnight) {
    countOn(counts, day);
    notes.add("pastMidnight", { name }, { column: index, alternative: { pastMidnight: false } });
  }
  // The marks keep a bare number among times from being read as one.
  const unread = (row: number) => (column.cellAt(row) === "" ? "" : `‹${column.cellAt(row)}›`);
  const isTimeOfDay = overnight || /m/i.test(example);
  return {
    ...column,
    cellAt: (row) => (Number.isNaN(counts[row]) ? unread(row) : counts[row]),
    unit: withSeconds ? "s" : isTimeOfDay ? "min" : "",
  };
}
