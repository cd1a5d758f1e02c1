// The sample's rows in the library's form, and which of them are fitted.

import type { Engine } from "../../../wasm/library/engine.js";
import type { Fit } from "../../../wasm/library/fit.js";
import type { Data } from "../../../wasm/library/input/data.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import type { Groups } from "../../domain/table/groups.js";
import type { Sample } from "../../domain/table/sample.js";

export interface Rows extends Data {
  x: Float64Array | Record<string, Float64Array | string[]>;
  y: Float64Array;
  weights?: Float64Array;
  deviations?: Float64Array;
}

export type Places = number[] | (number | string)[][];

/** The same places once for each curve of a fit: each group's, or the only one. */
export function placesByCurve({ categories: [groups] }: Fit, at: number[] | number[][]): Places[] {
  return groups?.values.map((name) => at.map((place) => [place, name].flat())) ?? [at];
}

export interface Training {
  /**
   * The fitted rows, with `deviations` if the error bars are known errors, and otherwise any
   * `weights`.
   */
  data: Rows;
  /** The same rows with errors that follow the curve or are in x, if they have any. */
  noisy?: Data;
  /** The weights of the rows in `data`, in either case. */
  weights?: Float64Array;
  /** Where each fitted row is in the sample; null when all of them are fitted. */
  train: number[] | null;
  test: number[];
}

/** The sample's rows at `indexes`, or all of them. Unless `grouped`, the groups are ignored. */
export function rowsOf(sample: Sample, indexes: number[] | null, grouped = true): Rows {
  const { x, inputs, y, weights } = sample;
  const groups = grouped && sample.groups;
  const pick = (values: Float64Array) =>
    indexes ? Float64Array.from(indexes, (i) => values[i]) : values;
  // A name such as "2020" is bracketed, since an object puts integer keys before the others.
  const keyOf = (name: string): string =>
    inputs.some((input) => input.name === `[${name}]`) ? keyOf(`[${name}]`) : `[${name}]`;
  const named = () =>
    Object.fromEntries(
      inputs.map(({ name, values }) => [/^\d+$/.test(name) ? keyOf(name) : name, pick(values)]),
    );
  const withGroups = ({ name, names, codes }: Groups) => {
    const others = x ? { x: pick(x.values) } : named();
    const cells = Array.from(indexes ?? codes.keys(), (i) => names[codes[i]]);
    return { ...others, [name in others || /^\d+$/.test(name) ? keyOf(name) : name]: cells };
  };
  return {
    x: groups ? withGroups(groups) : x ? pick(x.values) : named(),
    y: pick(y.values),
    weights: weights && pick(weights),
  };
}

/** The index in the sample of each group's first row. */
export const firstOfEachGroup = ({ groups }: Sample) =>
  groups?.names.map((_, k) => groups.codes.indexOf(k)) ?? [0];

/**
 * Rows that were added after the split are held out at regular intervals, which keeps the fraction.
 */
function splitRows(lsq: Engine, { rows, split }: Sample, { holdOut: share, seed }: ModelSpec) {
  const none: Pick<Training, "train" | "test"> = { train: null, test: [] };
  if (share === 0) return none;
  const size = split?.size ?? rows.length;
  const drawn = size > 2 ? lsq.split(size, { testFraction: share, seed }) : none;
  if (!split) return drawn;
  const heldOut = new Set(drawn.test);
  const isHeldOut = (place: number) =>
    place < Math.max(size, 2)
      ? heldOut.has(place)
      : Math.ceil(share * (place + 1)) > Math.ceil(share * place);
  const [train, test]: number[][] = [[], []];
  rows.forEach((row, i) => {
    (isHeldOut(split.places[row]) ? test : train).push(i);
  });
  return train.length > 0 ? { train, test } : none;
}

/** Unless `grouped`, the groups are fitted as one. */
export function trainingOf(
  lsq: Engine,
  sample: Sample,
  spec: ModelSpec,
  grouped: boolean,
): Training {
  let { train, test } = splitRows(lsq, sample, spec);
  if (train && sample.groups) {
    // Each group's first row is fitted, so that it has a line and the baseline stays the same.
    const firsts = firstOfEachGroup(sample);
    train = [...new Set([...train, ...firsts])].sort((a, b) => a - b);
    const isFirst = new Set(firsts);
    test = test.filter((i) => !isFirst.has(i));
  }
  const { weights, ...points } = rowsOf(sample, train, grouped);
  const { deviations, noise, xDeviations } = sample;
  const pick = (values: Float64Array) =>
    train ? Float64Array.from(train, (i) => values[i]) : values;
  const known = deviations && { ...points, deviations: pick(deviations) };
  const data = (spec.errorBars === "absolute" && known) || { ...points, weights };
  const noisy = (noise || xDeviations) && {
    ...(known ?? data),
    ...(noise && { deviations: noise }),
    ...(xDeviations && { xDeviations: pick(xDeviations) }),
  };
  return { data, noisy, weights, train, test };
}

/** The rows at these indexes, in every column of the data. */
export function pickRows<Given extends Data>(rows: Given, indexes: number[]): Given {
  const pick = (column: unknown): unknown => {
    if (column instanceof Float64Array) return Float64Array.from(indexes, (i) => column[i]);
    if (Array.isArray(column)) return indexes.map((i) => column[i]);
    if (!(column instanceof Object)) return column;
    return Object.fromEntries(Object.entries(column).map(([name, each]) => [name, pick(each)]));
  };
  return pick(rows) as Given;
}

/** Data that the library has made from `Rows`, with their numbers in typed arrays again. */
export function asRows({ x, y, weights, deviations }: Data): Rows {
  const numbers = (column: unknown) => Float64Array.from(column as ArrayLike<number>);
  const column = (cells: ArrayLike<unknown>) =>
    typeof cells[0] === "string" ? (cells as string[]) : numbers(cells);
  return {
    x:
      "length" in x && typeof x.length === "number"
        ? numbers(x)
        : Object.fromEntries(Object.entries(x).map(([name, cells]) => [name, column(cells)])),
    y: numbers(y),
    weights: weights && numbers(weights),
    deviations: deviations ? numbers(deviations) : undefined,
  };
}
