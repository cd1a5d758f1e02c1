// Arranges y columns into series of repeats, and keeps those in step with the other roles.
import { bareName } from "../formula/column-symbols.js";
import type { Dataset, Roles, SeriesColumns } from "./dataset.js";
import { mostGroups } from "./groups.js";
import { yColumnsOf } from "./points.js";

type Table = Pick<Dataset, "columns" | "roles">;

/** The roles with these series. A series with no column is dropped, and there must be one left. */
export function withSeries(roles: Roles, given: SeriesColumns[]): Roles {
  const series = given.filter(({ ys }) => ys.length > 0);
  const [{ x, ys }] = series;
  const { series: _, ...others } = roles;
  return {
    ...others,
    y: ys[0],
    inputs: [x, ...roles.inputs.slice(1).filter((input) => input !== x)],
    ...(series.length + ys.length > 2 && { series }),
  };
}

/**
 * `after`, with the series of `before` if y is the same column: those that shared the first x get
 * the new one, and a column that has another role now is no longer y.
 */
export function keepingSeries(before: Roles, { series: _, ...after }: Roles): Roles {
  if (!before.series || after.y !== before.y) return after;
  const taken = [...after.inputs, after.weights, after.group];
  const series = before.series.map(({ name, x, ys }) => ({
    name,
    x: x === before.inputs[0] ? after.inputs[0] : x,
    ys: ys.filter((y) => !taken.includes(y)),
  }));
  return withSeries(after, series);
}

/** The series that a column would join: the last to start on its left, or else the first. */
export function seriesNear(series: SeriesColumns[], index: number): number {
  return Math.max(
    0,
    series.findLastIndex(({ x, ys }, k) => ys[0] < index || (x < index && x !== series[k - 1]?.x)),
  );
}

/** Names a series after what its columns' names share, or else after the first of them. */
function nameOf({ columns }: Pick<Dataset, "columns">, ys: number[]): string {
  const [first, ...others] = ys.map((y) => bareName(columns[y]).split(" "));
  const shared = first.filter((word) => others.every((words) => words.includes(word)));
  return (shared.length > 0 ? shared : first).join(" ");
}

/** Names those that have no name. Series are told apart by name, so one that is taken gets a number. */
export function withSeriesNames(
  table: Pick<Dataset, "columns">,
  series: SeriesColumns[],
): SeriesColumns[] {
  const taken = new Set<string>();
  return series.map((each) => {
    const wanted = each.name || nameOf(table, each.ys);
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
    taken.add(name);
    return { ...each, name };
  });
}

/** The y columns in sets of `size` repeats, or undefined if a set would have two x columns. */
export function inSetsOf(table: Table, size: number): SeriesColumns[] | undefined {
  const all = yColumnsOf(table.roles);
  if (all.length % size !== 0 || all.length / size > mostGroups) return undefined;
  if (all.some(({ x }, k) => x !== all[k - (k % size)].x)) return undefined;
  const sets = Array.from({ length: all.length / size }, (_, k) => ({
    name: "",
    x: all[k * size].x,
    ys: all.slice(k * size, (k + 1) * size).map(({ y }) => y),
  }));
  return withSeriesNames(table, sets);
}

/** How many repeats each series has, or undefined if they differ in that. */
export const repeatsIn = ([{ ys }, ...others]: SeriesColumns[]) =>
  others.every((other) => other.ys.length === ys.length) ? ys.length : undefined;

/** Whether some series has several y columns, which are its repeats. */
export const hasRepeatColumns = (series: SeriesColumns[] = []) =>
  series.some(({ ys }) => ys.length > 1);
