// Keeps `Roles.series` in step with the other roles.
import type { Roles, SeriesColumns } from "./dataset.js";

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
