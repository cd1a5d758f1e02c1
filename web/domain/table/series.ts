// The points of a table as they are drawn: one series, or one for each group.
import { type Dataset, numberColumn, rangeOf, toAxis } from "./dataset.js";
import { groupingOf } from "./groups.js";
import type { Sample, Variable } from "./sample.js";

/** What the fit does with a row. */
export const rowStatus = { fitted: 0, heldOut: 1, leftOut: 2 } as const;

export interface Series {
  /** The group's name, or null if the table has no groups. */
  name: string | null;
  /**
   * Chooses the colour and marker, and stays the same when rows are left out. Null without groups.
   */
  style: number | null;
  /** Where each point is in the table. Those that are left out come last. */
  rows: Int32Array;
  /**
   * Each point's index in the sample, except for those left out. Null if the series is the whole
   * sample.
   */
  indexes: Int32Array | null;
  /** One of `rowStatus` for each point. */
  status: Uint8Array;
  /** Null with several inputs. */
  x: Variable | null;
  y: Variable;
  /** The standard deviations of each y and each x. They are NaN for a point that is left out. */
  deviations?: Float64Array;
  xDeviations?: Float64Array;
}

/** The parts of a fit's result that have a value for each row of the sample. */
export interface FittedRows {
  /** 1 for each row that is kept for testing. It is empty if none is. */
  heldOut: Uint8Array;
  /** The errors of y, where they follow the fitted curve, as those of counts do. */
  deviations?: Float64Array;
}

/**
 * Picks a series' values from those of all the sample's rows. A point that is left out gets NaN.
 */
export function valuesIn({ rows, indexes }: Pick<Series, "rows" | "indexes">, all: Float64Array) {
  if (!indexes) return all;
  const values = new Float64Array(rows.length).fill(Number.NaN);
  for (let i = 0; i < indexes.length; i++) values[i] = all[indexes[i]];
  return values;
}

/** The rows of the table that are in the sample at `indexes`, followed by `leftOut`. */
function rowsOf(sample: Sample, indexes: Int32Array | null, leftOut: number[]): Int32Array {
  if (!indexes) return sample.rows;
  const rows = new Int32Array(indexes.length + leftOut.length);
  for (let i = 0; i < indexes.length; i++) rows[i] = sample.rows[indexes[i]];
  rows.set(leftOut, indexes.length);
  return rows;
}

function seriesOf(dataset: Dataset, sample: Sample, fit?: FittedRows): Series[] {
  const { groups, xDeviations } = sample;
  const { excluded, roles } = dataset;
  // The fit may be of a slightly older sample, with another number of rows.
  const deviations =
    fit?.deviations?.length === sample.rows.length ? fit.deviations : sample.deviations;

  const series = (
    group: Pick<Series, "name" | "style">,
    indexes: Int32Array | null,
    leftOut: number[],
  ): Series => {
    const rows = rowsOf(sample, indexes, leftOut);
    const sampled = rows.length - leftOut.length;
    const status = new Uint8Array(rows.length).fill(rowStatus.leftOut, sampled);
    if (fit?.heldOut.length)
      for (let i = 0; i < sampled; i++)
        if (fit.heldOut[indexes ? indexes[i] : i]) status[i] = rowStatus.heldOut;
    const variable = (whole: Variable, index: number): Variable => {
      if (!indexes) return whole;
      const column = numberColumn(dataset, index);
      const values = valuesIn({ rows, indexes }, whole.values);
      for (const [i, row] of leftOut.entries())
        values[sampled + i] = toAxis(column, column.values[row]);
      return { ...whole, values, range: rangeOf(values) };
    };
    return {
      ...{ ...group, rows, indexes, status },
      x: sample.x && variable(sample.x, roles.inputs[0]),
      y: variable(sample.y, roles.y),
      deviations: deviations && valuesIn({ rows, indexes }, deviations),
      xDeviations: xDeviations && valuesIn({ rows, indexes }, xDeviations),
    };
  };

  const ungrouped = { name: null, style: null };
  if (!groups && excluded.length === 0) return [series(ungrouped, null, [])];
  const everyIndex = sample.rows.map((_, index) => index);
  if (!groups) return [series(ungrouped, everyIndex, excluded)];
  const whole = excluded.length > 0 ? groupingOf(dataset.columns[roles.group ?? 0]) : undefined;
  const { names = [], codes = [] } = whole ?? {};
  // A group may have nothing but rows that are left out, and such a row may have no group.
  const styles = new Set([...groups.styles, ...excluded.map((row) => codes[row])]);
  return [...styles].map((style, k) =>
    series(
      style < 0 ? ungrouped : { name: groups.names[k] ?? names[style], style },
      everyIndex.filter((index) => groups.codes[index] === k),
      excluded.filter((row) => codes[row] === style),
    ),
  );
}

const sameHeldOut = (a: ArrayLike<number> = [], b: ArrayLike<number> = []) =>
  a === b || (a.length === b.length && Array.prototype.every.call(a, (flag, i) => flag === b[i]));

/**
 * Caches the latest series, so that every frame draws the same objects and cached layers stay
 * valid.
 */
export class SeriesCache {
  /** Two are kept, since a figure of the result may use an older sample than the table's figure. */
  private recent: { dataset: Dataset; sample: Sample; fit?: FittedRows; series: Series[] }[] = [];

  of(dataset: Dataset, sample: Sample, result?: FittedRows): Series[] {
    const fit = result && { heldOut: result.heldOut, deviations: result.deviations };
    const current = this.recent.filter((each) => each.dataset === dataset);
    const known = current.find(
      (each) =>
        each.sample === sample &&
        each.fit?.deviations === fit?.deviations &&
        sameHeldOut(each.fit?.heldOut, fit?.heldOut),
    );
    const series = known?.series ?? seriesOf(dataset, sample, fit);
    const other = current.filter((each) => each !== known).slice(0, 1);
    this.recent = [{ dataset, sample, fit, series }, ...other];
    return series;
  }
}
