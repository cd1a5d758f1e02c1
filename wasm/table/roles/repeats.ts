// Finds relations between neighbouring columns from their numbers alone, such as a mean of repeats.
import type { NamedValues } from "../types.js";

const [mostRepeats, sampledRows] = [12, 50];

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

/** Whether the last cell of each row is `formula` of the others, to the digits that are written. */
function lastIsComputedBy(rows: number[][], formula: (cells: number[]) => number): boolean {
  const places = rows.map((row) => String(row.at(-1)).split(".")[1]?.length ?? 0);
  return (
    rows.length > 2 &&
    rows.every((row, at) => {
      const exact = formula(row.slice(0, -1));
      const allowed = Math.max(0.51 * 10 ** -places[at], 1e-6 * Math.abs(exact));
      return Math.abs(row[row.length - 1] - exact) <= allowed;
    })
  );
}

/** Gives the columns just before this one whose mean it is in every row, or none. */
export function repeatsOf(columns: readonly NamedValues[], index: number): NamedValues[] {
  const head = fullRows([columns[index]]).flat();
  // Whole numbers in a narrow range would match a rounded mean by chance, so they are not tried.
  if (head.every(Number.isInteger) && Math.max(...head) - Math.min(...head) < 5) return [];
  let repeats: NamedValues[] = [];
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
  const [n, rows] = [repeats.length, fullRows([...repeats, columns[index]])];
  return (
    n > 1 &&
    [n - 1, n, n * (n - 1)].some((by) =>
      lastIsComputedBy(rows, (cells) => Math.sqrt(squaresOf(cells) / by)),
    )
  );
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
