// Converts data with a noise model to the equivalent ordinary weighted data, for one curve.
import type * as Native from "../../generated/lsq.js";
import type { Core } from "../core.js";
import { isList } from "./checks.js";
import type { Data, Inputs, Rows } from "./data.js";

/** The same layout of inputs, with other values for the one called `name`. */
function withInput(x: Inputs, name: string, values: number[]): Inputs {
  if (!isList(x)) return { ...x, [name]: values };
  if (!isList(x[0])) return values;
  return Array.from(x as ArrayLike<ArrayLike<number>>, (row, i) =>
    Array.from(row, (cell, j) => (`x${j}` === name ? values[i] : cell)),
  );
}

/** The core gives NaN for a row of weight 0 or of a series that failed, and it gets a weight of 0. */
export function settledData(data: Data, rows: Rows, errors: Native.RowErrors): Data {
  const orZero = (value: number) => (Number.isNaN(value) ? 0 : value);
  const x = data.xDeviations ? withInput(data.x, rows.names[0], errors.x.map(orZero)) : data.x;
  const y = errors.y.map(orZero);
  return rows.knownErrors && !errors.deviations.some(Number.isNaN)
    ? { x, y, deviations: errors.deviations }
    : { x, y, weights: errors.deviations.map((deviation) => orZero(deviation ** -2)) };
}

/**
 * Fixes the errors of `rows` at their sizes under the curve that `mix` gives, which has
 * `parameters` free parameters. Returns null if that curve is impossible for some row, as a
 * negative count would be.
 */
export function settleUnder(
  core: Core,
  data: Data,
  rows: Rows,
  under: {
    curve: Native.Curve;
    mix: number[];
    parameters: number;
    isLeftOut?: (row: number) => boolean;
  },
): Data | null {
  const { curve, mix, parameters, isLeftOut } = under;
  const errors = core.run(
    (bindings) => bindings.rowErrorsUnder(curve, rows, mix, parameters),
    rows,
  );
  const isImpossible = (deviation: number, row: number) =>
    Number.isNaN(deviation) && !isLeftOut?.(row);
  if (rows.knownErrors && errors.deviations.some(isImpossible)) return null;
  return settledData(data, rows, errors);
}
