// The numbers of a residual plot, with an entry for each row of the sample.
import type { ModelSpec } from "../../../domain/fit/model-spec.js";
import type { Display } from "../../../domain/scene/settings.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import { attempt } from "../attempt.js";
import type { FitCache } from "../fit-cache.js";
import { residualsAt } from "../fit-result.js";
import { rowStatistics } from "./row-statistics.js";

interface ChartArgs {
  model: ModelSpec;
  chart: Display["residualChart"];
  /** The index of the input, for the chart against x. */
  input: number;
}

export interface ResidualChart {
  chart: ChartArgs["chart"];
  input: number;
  /** NaN for a row that the chart leaves out. */
  xs: Float64Array;
  ys: Float64Array;
  kind: "plain" | "weighted" | "studentized";
  /** Residuals below this size are only the rounding of the fitted values. */
  rounding: number;
  /** The line that the points should follow. */
  line: { intercept: number; slope: number };
  /** The indexes in the sample of the rows to ring. */
  influential: number[];
  bins: { width: number; centres: number[]; counts: number[] } | null;
}

/** Gives each row of the sample its value from those of the fitted rows, or else from `others`. */
function bySampleRow(
  train: number[] | null,
  values: ArrayLike<number | null>,
  others: Float64Array,
): Float64Array {
  const all = others.slice();
  for (let i = 0; i < values.length; i++) all[train?.[i] ?? i] = values[i] ?? Number.NaN;
  return all;
}

/** Residuals of unequal weight can be compared once each is multiplied by the root of its weight. */
function comparableResiduals(cache: FitCache, spec: ModelSpec) {
  const { train, weights } = cache.fitted(spec);
  const { fitted, residuals } = residualsAt(cache, spec, null);
  const roots =
    weights &&
    bySampleRow(train, weights, cache.sample.weights ?? fitted.map(() => 1)).map(Math.sqrt);
  const weigh = (values: Float64Array) => (roots ? values.map((y, i) => y * roots[i]) : values);
  const [low, high] = rangeOf(weigh(fitted));
  return {
    fitted,
    ys: weigh(residuals),
    kind: roots ? ("weighted" as const) : ("plain" as const),
    rounding: Math.max(-low, high, 0) * 1e-13,
  };
}

/** Each value's normal quantile, and the line through the quartiles, as R's `qqline` draws it. */
function againstNormal(cache: FitCache, ys: Float64Array, rows: number[]) {
  const order = rows.toSorted((a, b) => ys[a] - ys[b]);
  const quantiles = cache.lsq.normalQuantiles(order.length);
  const xs = bySampleRow(
    order,
    quantiles,
    ys.map(() => Number.NaN),
  );
  const quarter = Math.floor(order.length / 4);
  const [low, high] = [order[quarter], order[order.length - 1 - quarter]];
  const slope = (ys[high] - ys[low]) / (xs[high] - xs[low]) || 0;
  return { xs, line: { intercept: (ys[high] + ys[low]) / 2, slope } };
}

/** Null for the chart against leverage, if the fit has none. */
export function residualChart(cache: FitCache, args: ChartArgs): ResidualChart | null {
  const { lsq, sample } = cache;
  const { train } = cache.fitted(args.model);
  const { fitted, ...residuals } = comparableResiduals(cache, args.model);
  const { ys } = residuals;
  const input = args.input < sample.inputs.length ? args.input : 0;
  const chart = {
    ...residuals,
    chart: args.chart,
    input,
    xs: fitted,
    line: { intercept: 0, slope: 0 },
    influential: [],
    bins: null,
  };
  const fittedRows = () => (train ?? [...ys.keys()]).filter((i) => Number.isFinite(ys[i]));
  switch (args.chart) {
    case "fitted":
      return chart;
    case "x":
      return { ...chart, xs: sample.inputs[input].values };
    case "order":
      return { ...chart, xs: Float64Array.from(sample.rows, (row) => row + 1) };
    case "qq":
      return { ...chart, ...againstNormal(cache, ys, fittedRows()) };
    case "histogram":
      return { ...chart, bins: attempt(() => lsq.histogram(fittedRows().map((i) => ys[i]))) };
    case "leverage": {
      const found = rowStatistics(cache, args.model);
      if (!found.leverage) return null;
      const none = ys.map(() => Number.NaN);
      const studentized = found.studentizedResiduals ?? [null];
      return {
        ...chart,
        xs: bySampleRow(train, found.leverage, none),
        influential: (found.influential ?? []).map((i) => train?.[i] ?? i),
        ...(!studentized.includes(null) && {
          kind: "studentized",
          rounding: 0,
          ys: bySampleRow(train, studentized, none),
        }),
      };
    }
  }
}
