// Which rows are held out, in a table whose rows come and go.
import { type Dataset, rowCount, rowIds, type Split } from "./dataset.js";

/** A split among the rows in `sampled`. A row's repeats go together, so that none tests another. */
export function splitAmong(sampled: Int32Array, rows: number): Split {
  const places = new Int32Array(rows).fill(-1);
  let size = 0;
  for (const row of sampled) if (places[row] < 0) places[row] = size++;
  return { size, places };
}

/**
 * The split for `after`, an edit of `before`, in which no row changes between fitted and held out.
 * `sampled` are the rows that were in use, among which the first split is drawn.
 */
export function keepSplit(before: Dataset, sampled: Int32Array, after: Dataset): Split {
  if (after.split && before.ids === after.ids) return after.split;
  const { size, places } = before.split ?? splitAmong(sampled, rowCount(before));
  const ids = rowIds(before);
  let next = places.reduce((last, place) => Math.max(last, place + 1), size);
  let row = 0;
  const placeOf = (id: number) => {
    // Edits keep the rows in order, and add new ones at the end.
    while (row < ids.length && ids[row] !== id) row++;
    return places[row] >= 0 ? places[row] : next++;
  };
  return { size, places: rowIds(after).map(placeOf) };
}
