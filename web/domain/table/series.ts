// The points of a table as they are drawn: one series, or one for each group.
import { type Dataset, rangeOf } from "./dataset.js";
import { groupsOfPoints } from "./groups.js";
import { leftOutPoints, pointPlacer } from "./points.js";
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
  /** Each point's number in the table. Those that are left out come last. */
  points: Int32Array;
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
export function valuesIn(
  { points, indexes }: Pick<Series, "points" | "indexes">,
  all: Float64Array,
) {
  if (!indexes) return all;
  const values = new Float64Array(points.length).fill(Number.NaN);
  for (let i = 0; i < indexes.length; i++) values[i] = all[indexes[i]];
  return values;
}

/** The points that are in the sample at `indexes`, followed by `leftOut`. */
function pointsAt(sample: Sample, indexes: Int32Array | null, leftOut: number[]): Int32Array {
  if (!indexes) return sample.points;
  const points = new Int32Array(indexes.length + leftOut.length);
  for (let i = 0; i < indexes.length; i++) points[i] = sample.points[indexes[i]];
  points.set(leftOut, indexes.length);
  return points;
}

function seriesOf(dataset: Dataset, sample: Sample, fit?: FittedRows): Series[] {
  const { groups, xDeviations } = sample;
  const excluded = leftOutPoints(dataset);
  // The fit may be of a slightly older sample, with another number of rows.
  const deviations =
    fit?.deviations?.length === sample.rows.length ? fit.deviations : sample.deviations;
  const placeOf = pointPlacer(dataset);

  const series = (
    group: Pick<Series, "name" | "style">,
    indexes: Int32Array | null,
    leftOut: number[],
  ): Series => {
    const points = pointsAt(sample, indexes, leftOut);
    const sampled = points.length - leftOut.length;
    const status = new Uint8Array(points.length).fill(rowStatus.leftOut, sampled);
    if (fit?.heldOut.length)
      for (let i = 0; i < sampled; i++)
        if (fit.heldOut[indexes ? indexes[i] : i]) status[i] = rowStatus.heldOut;
    const variable = (whole: Variable, axis: number): Variable => {
      if (!indexes) return whole;
      const values = valuesIn({ points, indexes }, whole.values);
      for (const [i, point] of leftOut.entries()) values[sampled + i] = placeOf(point)[axis];
      return { ...whole, values, range: rangeOf(values) };
    };
    return {
      ...group,
      points,
      indexes,
      status,
      x: sample.x && variable(sample.x, 0),
      y: variable(sample.y, 1),
      deviations: deviations && valuesIn({ points, indexes }, deviations),
      xDeviations: xDeviations && valuesIn({ points, indexes }, xDeviations),
    };
  };

  const ungrouped = { name: null, style: null };
  if (!groups && excluded.length === 0) return [series(ungrouped, null, [])];
  const everyIndex = sample.rows.map((_, index) => index);
  if (!groups) return [series(ungrouped, everyIndex, excluded)];
  const whole = excluded.length > 0 ? groupsOfPoints(dataset).grouping : undefined;
  const { names = [], codes = [] } = whole ?? {};
  const members = groups.names.map((): number[] => []);
  for (const index of everyIndex) members[groups.codes[index]].push(index);
  // A group may have nothing but points that are left out, and such a point may have no group.
  const leftOut = new Map(groups.styles.map((style): [number, number[]] => [style, []]));
  for (const point of excluded) {
    const style = codes[point] ?? -1;
    if (!leftOut.get(style)?.push(point)) leftOut.set(style, [point]);
  }
  return [...leftOut].map(([style, points], k) =>
    series(
      style < 0 ? ungrouped : { name: groups.names[k] ?? names[style], style },
      Int32Array.from(members[k] ?? []),
      points,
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
