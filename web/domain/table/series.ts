// The points of a table as they are drawn: one series, or one for each group.
import { type Dataset, numberColumn, rangeOf, toAxis } from "./dataset.js";
import { groupingOf } from "./groups.js";
import type { Sample, Variable } from "./sample.js";

/** What the fit does with a row. */
export const rowStatus = { fitted: 0, heldOut: 1, leftOut: 2 } as const;

export interface Series {
  /** The group's name, or null if the table has no groups. */
  name: string | null;
  /** Chooses its colour and marker, which leaving rows out does not change. Null without groups. */
  style: number | null;
  /** Where each point is in the table. Those that are left out come last. */
  rows: Int32Array;
  /** Where each point is in the sample, or -1 if it is left out. */
  indexes: Int32Array;
  /** One of `rowStatus` for each point. */
  status: Uint8Array;
  /** Null with several inputs. */
  x: Variable | null;
  y: Variable;
  /** The standard deviation of each y. It is NaN for a point that is left out. */
  deviations?: Float64Array;
}

/** `heldOut` has a 1 for each row of the sample that is kept for testing, or is empty. */
export function seriesOf(dataset: Dataset, sample: Sample, heldOut: Uint8Array): Series[] {
  const { groups } = sample;
  const { inputs, y, group = -1 } = dataset.roles;
  const styles = groups && groupingOf(dataset.columns[group]);
  const everyIndex = sample.rows.map((_, index) => index);

  const series = (style: number | null, used: Int32Array, leftOut: number[]): Series => {
    const isWhole = used.length === sample.rows.length && leftOut.length === 0;
    const gather = (ofSample: Float64Array, ofRow: (row: number) => number) => {
      if (isWhole) return ofSample;
      const values = new Float64Array(used.length + leftOut.length);
      for (let i = 0; i < used.length; i++) values[i] = ofSample[used[i]];
      values.set(leftOut.map(ofRow), used.length);
      return values;
    };
    const variable = (whole: Variable, index: number): Variable => {
      const column = numberColumn(dataset, index);
      const values = gather(whole.values, (row) => toAxis(column, column.values[row]));
      return isWhole ? whole : { ...whole, values, range: rangeOf(values) };
    };
    const indexes = new Int32Array(used.length + leftOut.length).fill(-1);
    const rows = new Int32Array(indexes.length);
    const status = new Uint8Array(indexes.length).fill(rowStatus.leftOut);
    indexes.set(used);
    rows.set(leftOut, used.length);
    for (let i = 0; i < used.length; i++) {
      rows[i] = sample.rows[used[i]];
      status[i] = heldOut[used[i]] ? rowStatus.heldOut : rowStatus.fitted;
    }
    return {
      name: style === null ? null : (styles?.names[style] ?? null),
      ...{ style, rows, indexes, status },
      x: sample.x && variable(sample.x, inputs[0]),
      y: variable(sample.y, y),
      deviations: sample.deviations && gather(sample.deviations, () => Number.NaN),
    };
  };

  if (!groups || !styles) return [series(null, everyIndex, dataset.excluded)];
  // A group may have nothing but rows that are left out, and such a row may have no group.
  const present = new Set([...groups.looks, ...dataset.excluded.map((row) => styles.codes[row])]);
  return [...present].map((style, k) =>
    series(
      style < 0 ? null : style,
      everyIndex.filter((index) => groups.codes[index] === k),
      dataset.excluded.filter((row) => styles.codes[row] === style),
    ),
  );
}
