// What the numbers of neighbouring columns show of each other, whatever they are called.
import type { Measured } from "./uncertainty.js";

const [mostRepeats, sampledRows] = [12, 50];

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const meanOf = (values: number[]) => sum(values) / values.length;
const squaresOf = (values: number[]) => sum(values.map((value) => (value - meanOf(values)) ** 2));

/** The first rows of these columns that have no gap. */
function fullRows(columns: readonly Measured[]): number[][] {
  const length = Math.min(sampledRows, columns[0]?.values?.length ?? 0);
  return Array.from({ length }, (_, row) =>
    columns.map(({ values }) => values?.[row] ?? Number.NaN),
  ).filter((row) => row.every(Number.isFinite));
}

/** Whether the last cell of each row is `formula` of the others, to the digits that are written. */
function follows(rows: number[][], formula: (cells: number[]) => number): boolean {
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

/** The columns just before this one that it is the mean of, row by row. */
export function repeatsOf(columns: readonly Measured[], index: number): Measured[] {
  const head = fullRows([columns[index]]).flat();
  // Rounding hides a difference of a half, so the mean has to move by more than that.
  if (head.every(Number.isInteger) && Math.max(...head) - Math.min(...head) < 5) return [];
  let repeats: Measured[] = [];
  for (let first = index - 1; first >= Math.max(0, index - mostRepeats); first--) {
    const rows = fullRows(columns.slice(first, index + 1));
    // Repeats of one measurement are alike, which also ends the search early.
    const isAlike = (row: number[]) =>
      Math.abs(row[0] - row[row.length - 1]) <= Math.abs(row[row.length - 1]) / 2;
    if (2 * rows.filter(isAlike).length <= rows.length) break;
    if (first < index - 1 && follows(rows, meanOf)) repeats = columns.slice(first, index);
  }
  return repeats;
}

/** Whether a column is the standard deviation, or error, of the repeats whose mean is before it. */
export function isSpreadOfRepeats(columns: readonly Measured[], index: number): boolean {
  const repeats = repeatsOf(columns, index - 1);
  const [n, rows] = [repeats.length, fullRows([...repeats, columns[index]])];
  return (
    n > 1 &&
    [n - 1, n, n * (n - 1)].some((by) => follows(rows, (cells) => Math.sqrt(squaresOf(cells) / by)))
  );
}

/** The size of the correlation. */
export function closeness(a: Measured, b: Measured): number {
  const rows = fullRows([a, b]);
  const [xs, ys] = [0, 1].map((at) => rows.map((row) => row[at]));
  const [x, y] = [meanOf(xs), meanOf(ys)];
  const products = sum(rows.map((row) => (row[0] - x) * (row[1] - y)));
  return Math.abs(products) / Math.sqrt(squaresOf(xs) * squaresOf(ys));
}

/** Of four or more readings of one quantity, such as a day's prices, the last that is no bound. */
export function lastReading<T extends Measured>(columns: T[]): T | undefined {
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
