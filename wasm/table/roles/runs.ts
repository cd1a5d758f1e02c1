// Finds runs that stand side by side, each with an x of its own.
import { isMostlyOrdered } from "./repeats.js";
import { type IndexedColumn, nameWithoutUnit } from "./series.js";

const widestRun = 40;

/** The words of x's name that its neighbour's lacks: the "Time" of "Run 1: Time", "Run 1: Force". */
function quantityOf([x, next]: IndexedColumn[]): string {
  const [own, other] = [x, next].map(
    (column): string[] => nameWithoutUnit(column).match(/\p{L}+/gu) ?? [],
  );
  return own.filter((word) => !other.includes(word)).join(" ");
}

/** Cuts the columns, of which the first is x, into runs that each begin with the same quantity. */
export function runsOf(columns: IndexedColumn[]): IndexedColumn[][] {
  for (let width = 2; width <= Math.min(widestRun, columns.length / 2); width++) {
    const length = columns.length / width;
    if (!Number.isInteger(length)) continue;
    const runs = Array.from({ length }, (_, at) => columns.slice(at * width, (at + 1) * width));
    const quantity = quantityOf(runs[0]);
    const isAlike = (run: IndexedColumn[]) =>
      quantityOf(run) === quantity &&
      run[0].unit === columns[0].unit &&
      isMostlyOrdered(run.find(({ values }) => values) ?? run[0]);
    if (quantity && runs.every(isAlike)) return runs;
  }
  return [];
}

/** Names each run by the words that its x and y share, or else by its y. */
export function runNames(pairs: [IndexedColumn, IndexedColumn][]): string[] {
  const shared = pairs.map((pair) => {
    const [x, y] = pair.map((column) => nameWithoutUnit(column).split(/[ _]/));
    return y
      .filter((word) => x.includes(word))
      .join(" ")
      .replace(/[:,]$/, "");
  });
  const areNames = !shared.includes("") && new Set(shared).size === shared.length;
  return areNames ? shared : pairs.map(([, y]) => nameWithoutUnit(y));
}
