// The jobs behind the tabs.

import { LsqError } from "../../../wasm/library/lsq-error.js";
import { frameIndex } from "../../domain/fit/frames.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import type { DescentSettings } from "../../domain/scene/settings.js";
import { descended, withoutStart } from "./descent-run.js";
import type { FitCache } from "./fit-cache.js";
import { curvesAt, residualsAt } from "./fit-result.js";
import { stepInScale } from "./loss-scale.js";
import { rowStatistics } from "./statistics/row-statistics.js";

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

export function validation(cache: FitCache, args: OfModel) {
  const { lsq, onProgress } = cache;
  const { data, model, fit } = cache.fitted(args.model);
  // Shuffled, because a fold of sorted rows would be a test of extrapolation.
  const folds = { folds: Math.min(5, fit.rows), shuffle: true, seed: args.model.seed, onProgress };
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
  const degrees = sweepDegrees(lsq.suggestDegrees(data, model));
  if (model.penalty === "none") return { folds: folds.folds, model, degrees, penalty: null };
  const penalty = cache.remember("alphas", { ...args.model, alpha: null }, () => {
    const alphas = lsq.sweep(data, model, { ...folds, over: "alpha" });
    return { alphas, fit, path: lsq.path(data, model, { alphas: alphas.values, onProgress }) };
  });
  return { folds: folds.folds, model, degrees, penalty };
}
