// The one result of a fit. Both views, every tab and every export read this.

import type { Fit, Score } from "../../../wasm/library/fit.js";
import type { Inference, InferOptions, Interval } from "../../../wasm/library/inference.js";
import type { Inputs } from "../../../wasm/library/input/data.js";
import type { FullModel } from "../../../wasm/library/input/model.js";
import type { Span } from "../../domain/box.js";
import { type Caveat, caveatsOf, peakCaveats, residualCaveats } from "../../domain/fit/caveats.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import { centerOf, nameInEquation } from "../../domain/fit/polynomial.js";
import { isPlate } from "../../domain/table/groups.js";
import type { FitCache } from "./fit-cache.js";
import type { FittedFormula } from "./formula/fit.js";
import { peakCurves, placesAcrossPeaks } from "./formula/peaks.js";
import { type Places, placesByCurve, rowsOf } from "./training.js";

/** An interval for each x. It is null where the curve has no value. */
export type Band = (Interval | null)[];

export interface Curve {
  /** The series that it is fitted to. Null if it is fitted to all the rows. */
  series: { name: string; style: number } | null;
  /** Its height at each of `FitResult.xs`. */
  ys: number[];
  /** The 95% bands of the curve itself and of a new point, if they were asked for and exist. */
  confidence: Band | null;
  prediction: Band | null;
}

export interface FitResult {
  /** The model that was requested, and the library's form of it. */
  spec: ModelSpec;
  model: FullModel;
  formula: FittedFormula | null;
  /** The weakest and strongest alpha worth trying. */
  alphaRange: Span | null;
  fit: Fit;
  /** What the `fixed` setting can name. */
  parameterNames: string[];
  /** A polynomial's equation is in powers of (x − center), and `equation` has their coefficients. */
  center: number;
  equation: number[];

  xs: number[];
  /** One for each series, or one for them all. With several inputs there is none. */
  curves: Curve[];
  /** With peaks: the baseline at `xs`, and each peak on it. */
  parts: ReturnType<typeof peakCurves> | null;
  /** The fitted values at the rows that were requested. */
  fitted: Float64Array;
  residuals: Float64Array;
  /** Where the errors depend on the fit: each row's error in y, and its residual in units of its error. */
  deviations?: Float64Array;
  standardized?: Float64Array;

  /** The fitted values at the points of `sample.leftOut`. */
  leftOutFitted: number[];

  /** 1 for each row of the sample that is kept for testing. Empty if none is. */
  heldOut: Uint8Array;
  testScore: Score | null;
  /** Null unless it was asked for. */
  inference: Inference | null;
  caveats: Caveat[];
}

/** A result for which the inference was requested. */
export type InferredResult = FitResult & { inference: Inference };

interface FitRequest {
  /** Where the curves are drawn. */
  xs: number[];
  /** The rows of the sample whose fitted values are wanted, or null for all. */
  rows: number[] | null;
  /** Null if neither standard errors nor bands are wanted. */
  inference: InferOptions | null;
}

/** The fitted values and residuals at some rows of the sample, or at all of them. */
export function residualsAt(cache: FitCache, spec: ModelSpec, rows: number[] | null) {
  const { fit, test } = cache.fitted(spec);
  const { x, y } = cache.rows(rows);
  const fitted = Float64Array.from(cache.valuesOf(fit, x));
  // In a perfect fit, the residuals of the fitted rows are only the rounding of the data.
  const tested = fit.rss === 0 ? new Set(test) : undefined;
  const residuals = fitted.map((value, i) =>
    tested && !tested.has(rows?.[i] ?? i) ? 0 : y[i] - value,
  );
  return { fitted, residuals };
}

/** Each curve's values at the same places and, if `inferring` is given, its bands there. */
export function curvesAt(
  cache: FitCache,
  spec: ModelSpec,
  at: number[] | number[][],
  inferring: InferOptions | null,
) {
  const { fit } = cache.fitted(spec);
  const { groups } = cache.sample;
  const places = at.length > 0 ? placesByCurve(fit, at) : [];
  const values = at.length > 0 ? cache.valuesOf(fit, places.flat() as Places) : [];
  const heights = places.map((_, k) => values.slice(k * at.length, (k + 1) * at.length));
  const defined = places.flatMap((own, k): Places[number][] =>
    own.filter((_, i) => Number.isFinite(heights[k][i])),
  );
  const hasBands = defined.length > 0 && (at.length === 1 || !fit.series || !isPlate(groups));
  const options = hasBands ? { at: defined as Inputs } : {};
  const inference = inferring && cache.infer(spec, { ...options, ...inferring });

  let next = 0;
  const curves = heights.map((ys, k): Curve => {
    const indexes = ys.map((y) => (Number.isFinite(y) ? next++ : -1));
    const band = (all?: Band) => (all ? indexes.map((index) => all[index] ?? null) : null);
    const isOfGroup = groups && fit.categories.length > 0;
    return {
      series: isOfGroup ? { name: groups.names[k], style: groups.styles[k] } : null,
      ys,
      confidence: band(inference?.bands?.confidence),
      prediction: band(inference?.bands?.prediction),
    };
  });
  return { curves, inference };
}

/** A held-out row gets no error from the fit, so it keeps the rough one from its observed y. */
function rowErrorsOf(
  cache: FitCache,
  spec: ModelSpec,
): Pick<FitResult, "deviations" | "standardized"> {
  const { fit, train, test } = cache.fitted(spec);
  const { deviations: rough, rows } = cache.sample;
  if (!fit.rowErrors) return {};
  const { y, standardizedResiduals } = fit.rowErrors;
  const deviations = rough?.slice();
  const standardized = new Float64Array(rows.length);
  y.forEach((sigma, i) => {
    if (deviations) deviations[train?.[i] ?? i] = sigma;
    standardized[train?.[i] ?? i] = standardizedResiduals[i];
  });
  const { residuals } = residualsAt(cache, spec, test);
  test.forEach((index, i) => {
    standardized[index] = residuals[i] / (rough?.[index] ?? y[0]);
  });
  return { deviations, standardized };
}

export function fitResult(cache: FitCache, spec: ModelSpec, request: FitRequest): FitResult {
  const { lsq, sample } = cache;
  const { fit, asked, formula, alphaRange, test } = cache.fitted(spec);
  const { model } = asked;
  const center = spec.kind === "polynomial" ? centerOf(spec, sample) : 0;
  const heldOut = new Uint8Array(test.length && sample.rows.length);
  for (const index of test) heldOut[index] = 1;
  const xs = formula ? placesAcrossPeaks(request.xs, formula, fit) : request.xs;
  const curved = curvesAt(cache, spec, xs, request.inference);
  const score = () => lsq.score(fit, cache.rows(test));
  return {
    spec,
    model,
    formula,
    alphaRange,
    fit,
    center,
    heldOut,
    equation: center === (model.center ?? 0) ? fit.coefficients : lsq.expandAround(fit, center),
    parameterNames:
      spec.kind === "formula"
        ? fit.terms
        : fit.terms.map((_, j) => nameInEquation(spec, sample, j)),
    xs,
    parts: formula?.peaks && xs.length > 0 ? peakCurves(lsq, xs, formula.peaks, fit) : null,
    leftOutFitted: sample.leftOut
      ? cache.valuesOf(fit, rowsOf({ ...sample, ...sample.leftOut }, null).x)
      : [],
    ...curved,
    ...residualsAt(cache, spec, request.rows),
    ...cache.remember("rowErrors", spec, () => rowErrorsOf(cache, spec)),
    testScore: test.length > 0 ? cache.remember("test", spec, score) : null,
    caveats: [
      ...caveatsOf(sample, spec, fit),
      ...peakCaveats(spec, formula?.peaks),
      ...residualCaveats(curved.inference),
    ],
  };
}
