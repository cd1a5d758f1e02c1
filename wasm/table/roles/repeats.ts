// Finds relations between neighbouring columns from their numbers alone, such as a mean of repeats.
import type { NamedValues } from "../types.js";

export const mostRepeats = 12;
const sampledRows = 50;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const meanOf = (values: number[]) => sum(values) / values.length;
const squaresOf = (values: number[]) => sum(values.map((value) => (value - meanOf(values)) ** 2));

/** Gives those of the first rows that have a value in every one of these columns. */
function fullRows(columns: readonly NamedValues[]): number[][] {
  const length = Math.min(sampledRows, columns[0]?.values?.length ?? 0);
  return Array.from({ length }, (_, row) =>
    columns.map(({ values }) => values?.[row] ?? Number.NaN),
  ).filter((row) => row.every(Number.isFinite));
}

const placesOf = (value: number) => String(value).split(".")[1]?.length ?? 0;

/** Whether a value is `exact`, to the digits that are written. */
function isRounded(written: number, exact: number, places = placesOf(written)): boolean {
  return Math.abs(written - exact) <= Math.max(0.51 * 10 ** -places, 1e-6 * Math.abs(exact));
}

/** The standard deviations of a sample and of a population, and the standard error of the mean. */
const spreads = [(n: number) => n - 1, (n: number) => n, (n: number) => n * (n - 1)].map(
  (divisor) => (cells: number[]) => Math.sqrt(squaresOf(cells) / divisor(cells.length)),
);

/** Whether the last cell of each row is `formula` of the others, to the digits that are written. */
function lastIsComputedBy(rows: number[][], formula: (cells: number[]) => number): boolean {
  const agrees = (row: number[]) => isRounded(row[row.length - 1], formula(row.slice(0, -1)));
  return rows.length > 2 && rows.every(agrees);
}

/** Gives the columns just before this one whose mean it is in every row, or none. */
export function repeatsOf<T extends NamedValues>(columns: readonly T[], index: number): T[] {
  const head = fullRows([columns[index]]).flat();
  // Whole numbers in a narrow range would match a rounded mean by chance, so they are not tried.
  if (head.every(Number.isInteger) && Math.max(...head) - Math.min(...head) < 5) return [];
  let repeats: T[] = [];
  for (let first = index - 1; first >= Math.max(0, index - mostRepeats); first--) {
    const rows = fullRows(columns.slice(first, index + 1));
    // Repeats of one measurement are close in size, so the search stops at a column that is not.
    const isAlike = (row: number[]) =>
      Math.abs(row[0] - row[row.length - 1]) <= Math.abs(row[row.length - 1]) / 2;
    if (2 * rows.filter(isAlike).length <= rows.length) break;
    if (first < index - 1 && lastIsComputedBy(rows, meanOf)) repeats = columns.slice(first, index);
  }
  return repeats;
}

/** Whether a column is the standard deviation, or error, of the repeats whose mean is before it. */
export function isSpreadOfRepeats(columns: readonly NamedValues[], index: number): boolean {
  const repeats = repeatsOf(columns, index - 1);
  const rows = fullRows([...repeats, columns[index]]);
  return repeats.length > 1 && spreads.some((spread) => lastIsComputedBy(rows, spread));
}

/**
 * Whether `summary` is the mean or the spread of repeats that run down `measured`. It is written
 * beside each of them, or beside the first alone.
 */
export function summarisesRows(summary: NamedValues, measured: NamedValues): boolean {
  const sets = new Map<number, number[]>();
  let written = Number.NaN;
  for (let row = 0; row < Math.min(4 * sampledRows, measured.values?.length ?? 0); row++) {
    const [cell, value] = [summary, measured].map(({ values }) => values?.[row] ?? Number.NaN);
    if (!Number.isNaN(cell)) written = cell;
    if (!Number.isNaN(value + written)) sets.set(written, [...(sets.get(written) ?? []), value]);
  }
  const repeated = [...sets].filter(([, cells]) => squaresOf(cells) > 0);
  if (repeated.length < 3 || 2 * repeated.length < sets.size) return false;
  const places = Math.max(...[...sets.keys()].map(placesOf));
  return [meanOf, ...spreads].some((formula) => {
    // The summary may have been worked out before the repeats were rounded.
    const agreeing = repeated.filter(([value, cells]) =>
      isRounded(value, formula(cells), Math.min(places, Math.max(2, ...cells.map(placesOf))) - 0.3),
    );
    return places > 0 && agreeing.length >= 0.75 * repeated.length;
  });
}

/**
 * A two-way analysis of variance. `scatter` is the standard deviation within rows over that of the
 * rows' means, and `bias` the F ratio for steady differences between the columns.
 */
function compareColumns(columns: readonly NamedValues[]) {
  const rows = fullRows(columns);
  const [n, k] = [rows.length, columns.length];
  if (n < 3) return { scatter: Number.NaN, bias: Number.NaN };
  const within = sum(rows.map(squaresOf));
  const between = n * squaresOf(columns.map((_, at) => meanOf(rows.map((row) => row[at]))));
  return {
    scatter: Math.sqrt(within / (n * (k - 1)) / (squaresOf(rows.map(meanOf)) / (n - 1))),
    bias: ((n - 1) * between) / Math.max(0, within - between),
  };
}

/** Whether the columns differ less from each other than their rows do. */
export const areClose = (columns: readonly NamedValues[]) => compareColumns(columns).scatter < 0.6;

/** Whether the numbers alone show repeats: they agree closely, and none runs steadily higher. */
export function areRepeats(columns: readonly NamedValues[]): boolean {
  const { scatter, bias } = compareColumns(columns);
  return scatter < 0.25 && bias < 8;
}

/** Whether a column's first values lie no further from the others' range than its width. */
export function liesAmong(column: NamedValues, others: readonly NamedValues[]): boolean {
  const values = others.slice(0, mostRepeats).flatMap((other) => fullRows([other]).flat());
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return fullRows([column]).every(([value]) => value > 2 * low - high && value < 2 * high - low);
}

/** Whether the first values rise or fall, as those of a swept x do, but for a little noise. */
export function isMostlyOrdered(column: NamedValues): boolean {
  const values = fullRows([column]).flat();
  const steps = values.slice(1).map((value, at) => Math.sign(value - values[at]));
  return steps.length > 1 && Math.abs(sum(steps)) > 0.5 * sum(steps.map(Math.abs));
}

/** Gives the absolute value of Pearson's correlation, over the first rows. */
export function absoluteCorrelation(a: NamedValues, b: NamedValues): number {
  const rows = fullRows([a, b]);
  const [xs, ys] = [0, 1].map((at) => rows.map((row) => row[at]));
  const [x, y] = [meanOf(xs), meanOf(ys)];
  const products = sum(rows.map((row) => (row[0] - x) * (row[1] - y)));
  return Math.abs(products) / Math.sqrt(squaresOf(xs) * squaresOf(ys));
}

/**
 * Recognises a day's opening, high, low and closing prices: four or more leading columns of similar
 * size, of which one is always the highest and one the lowest. Gives the last of the others.
 */
export function lastPriceColumn<T extends NamedValues>(columns: T[]): T | undefined {
  const isNear = (column: T) =>
    fullRows([columns[0], column]).every(([a, b]) => Math.abs(a - b) < Math.abs(a) / 2);
  const end = columns.findIndex((column) => !isNear(column));
  const alike = columns.slice(0, Math.max(0, end));
  if (alike.length < 4 || alike.length > mostRepeats) return undefined;
  const rows = fullRows(alike);
  const [high, low] = [Math.max, Math.min].map((bound) =>
    // An adjusted price may come after the first four, and lie outside their range.
    alike
      .slice(0, 4)
      .findIndex((_, at) => rows.every((row) => row[at] === bound(...row.slice(0, 4)))),
  );
  return high < 0 || low < 0 ? undefined : alike.findLast((_, at) => at !== high && at !== low);
}
