// The jobs behind the tabs.

import type { Fit } from "../../../wasm/library/fit.js";
import { LsqError } from "../../../wasm/library/lsq-error.js";
import { evenly, type Span, withinRange } from "../../domain/box.js";
import { frameIndex } from "../../domain/fit/frames.js";
import { type BasisSpec, isBasis, type ModelSpec } from "../../domain/fit/model-spec.js";
import { pointsPerCurve } from "../../domain/fit/series-model.js";
import { type DescentSettings, foldCount } from "../../domain/scene/settings.js";
import { attempt } from "./attempt.js";
import { descended, withoutStart } from "./descent-run.js";
import type { FitCache, Fitted } from "./fit-cache.js";
import { curvesAt, residualsAt } from "./fit-result.js";
import { stepInScale } from "./loss-scale.js";
import { rowStatistics } from "./statistics/row-statistics.js";
import { placesByCurve } from "./training.js";

interface OfModel {
  model: ModelSpec;
}

interface OfDescent extends OfModel {
  descent: DescentSettings;
}

export function working(cache: FitCache, args: OfModel) {
  const { data, weights, model, train, fit } = cache.fitted(args.model);
  const derivation = cache.lsq.derive(data, model);
  for (const first of derivation.firstRows)
    first.row = cache.sample.rows[train?.[first.row] ?? first.row];
  return { derivation, model, weighted: weights !== undefined, fit };
}

export function descentStep(cache: FitCache, args: OfDescent & { epoch: number }) {
  const { data, weights, model, train, formula } = cache.fitted(args.model);
  const { options, run } = descended(cache, args.model, args.descent);
  const { lossScale } = args.descent;
  const index = frameIndex(run, args.epoch);
  const [now, next] = run.frames.slice(index, index + 2);
  const taken = cache.lsq.explainStep(data, withoutStart(model), options, now.epoch);
  const step = stepInScale(taken, lossScale, run.method);
  const row = step.row < 0 ? null : cache.sample.rows[train?.[step.row] ?? step.row];
  const { method, basis, batchSize, fullBatch, structure } = run;
  const exact = !weights && model.penalty === "none";
  const scaling = () => cache.lsq.fit(data, { ...model, alpha: 0, standardize: true }).scaling;
  return {
    ...step,
    scaling:
      basis === "standardized" && !formula ? cache.remember("scaling", args.model, scaling) : null,
    row,
    method,
    basis,
    batchSize,
    fullBatch,
    structure,
    momentum: args.descent.momentum,
    sequential: args.descent.sequential,
    y: data.y[step.row] ?? 0,
    updatesPerEpoch: Math.ceil(data.y.length / batchSize),
    decays: run.decay > 0,
    lossScale,
    loss: model.loss ?? "squared",
    /** The coefficients before and after, if the run has a frame for each. */
    ends: fullBatch && next?.epoch === now.epoch + 1 ? [now.coefficients, next.coefficients] : null,
    exact,
  };
}

/** Every row's fitted value and influence, by its index in the sample. */
export function fittedValues(cache: FitCache, args: OfModel) {
  return cache.remember("rows", args.model, () => {
    const { fit, train } = cache.fitted(args.model);
    const { influential } = fit.structure.supports.standardErrors
      ? rowStatistics(cache, args.model)
      : { influential: null };
    return {
      ...residualsAt(cache, args.model, null),
      influential: (influential ?? []).map((i) => train?.[i] ?? i),
    };
  });
}

/** For each place, one prediction for each curve. A null place gets an empty list. */
export function predictions(cache: FitCache, args: OfModel & { places: (number[] | null)[] }) {
  const typed = args.places.filter((at) => at !== null);
  const { curves, inference } = curvesAt(cache, args.model, typed, {});
  const answersAt = (at: number[]) =>
    curves.map(({ series, ys, confidence, prediction }) => ({
      at,
      group: series?.name,
      value: ys[typed.indexOf(at)],
      confidence: confidence?.[typed.indexOf(at)] ?? null,
      interval: prediction?.[typed.indexOf(at)] ?? null,
      outside: cache.sample.inputs.some(({ range }, j) => at[j] < range[0] || at[j] > range[1]),
    }));
  return { reason: inference?.reason, answers: args.places.map((at) => (at ? answersAt(at) : [])) };
}

/** Shuffled, because a fold of sorted rows would be a test of extrapolation. */
const foldOptions = ({ rows }: Fit, { seed }: ModelSpec) => ({
  folds: Math.min(foldCount, rows),
  shuffle: true,
  seed,
});

/**
 * The numbers of knots or bumps to try: from 2 up, while a fit without one fold still has a point
 * for each term.
 */
function basisSizes({ model, fit }: Fitted, { count }: BasisSpec): number[] {
  const others = fit.terms.length - count;
  const most = model.penalty === "none" ? Math.floor(0.8 * fit.rows) - others : fit.rows;
  return Array.from(
    { length: Math.max(2, Math.min(most, Math.max(20, count))) - 1 },
    (_, k) => k + 2,
  );
}

/** The points that one fold holds out, and each curve that is fitted without them. */
export function fold(cache: FitCache, args: OfModel & { fold: number; span: Span }) {
  const { lsq, sample } = cache;
  const { data, weights, model, fit, train } = cache.fitted(args.model);
  const options = foldOptions(fit, args.model);
  const index = Math.min(args.fold, options.folds) - 1;
  const folds = lsq.folds(data, model, options);
  const part = (isHeldOut: boolean) => ({
    x: data.x,
    y: data.y,
    weights: folds.map((each, i) => ((each === index) === isHeldOut ? (weights?.[i] ?? 1) : 0)),
  });
  const without = lsq.fit(part(false), model, { onProgress: cache.onProgress });
  const rows = folds.flatMap((each, i) => (each === index ? (train?.[i] ?? i) : []));
  const xs = evenly(withinRange(args.span, sample), pointsPerCurve(sample, 241));
  return {
    fold: index + 1,
    folds: options.folds,
    xs,
    curves: placesByCurve(without, xs).map((places) => cache.valuesOf(without, places)),
    /** Indexes into the sample. */
    rows,
    predicted: cache.valuesOf(without, cache.rows(rows, fit.categories.length > 0).x),
    trainError: without.mse,
    testError: attempt(() => lsq.score(without, part(true)).mse) ?? null,
  };
}

export function validation(cache: FitCache, args: OfModel) {
  const { lsq, onProgress } = cache;
  const fitted = cache.fitted(args.model);
  const { data, model, fit } = fitted;
  const folds = { ...foldOptions(fit, args.model), onProgress };
  const sweepDegrees = (values: number[]): ReturnType<typeof lsq.sweep> => {
    try {
      return lsq.sweep(data, model, { ...folds, values });
    } catch (error) {
      // The highest powers may be too nearly parallel to penalise; the lower ones still compare.
      if (
        error instanceof LsqError &&
        ["precision", "limit"].includes(error.code) &&
        values.length > 1
      )
        return sweepDegrees(values.slice(0, -1));
      throw error;
    }
  };
  /** For a spline or bumps, these are their numbers in place of degrees. */
  const degrees = sweepDegrees(
    isBasis(args.model) ? basisSizes(fitted, args.model) : lsq.suggestDegrees(data, model),
  );
  if (model.penalty === "none") return { folds: folds.folds, model, degrees, penalty: null };
  const penalty = cache.remember("alphas", { ...args.model, alpha: null }, () => {
    const alphas = lsq.sweep(data, model, { ...folds, over: "alpha" });
    return { alphas, fit, path: lsq.path(data, model, { alphas: alphas.values, onProgress }) };
  });
  return { folds: folds.folds, model, degrees, penalty };
}
