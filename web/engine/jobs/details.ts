// The jobs behind the tabs.

import { limits } from "../../../wasm/library/limits.js";
import { LsqError } from "../../../wasm/library/lsq-error.js";
import { frameIndex } from "../../domain/fit/frames.js";
import type { DescentSettings, ModelSettings } from "../../domain/scene/settings.js";
import { evenIndexes } from "../../domain/table/sample.js";
import { type FitCache, inEachGroup, type Rows, unstarted } from "./fit-cache.js";
import { stepInScale } from "./loss-scale.js";

interface OfModel {
  model: ModelSettings;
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
  const { options, run } = cache.descended(args.model, args.descent);
  const { lossScale } = args.descent;
  const index = frameIndex(run, args.epoch);
  const [now, next] = run.frames.slice(index, index + 2);
  const taken = cache.lsq.explainStep(data, unstarted(model), options, now.epoch);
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

/** Cook's distance above this moves the coefficients by about their own uncertainty. */
const influentialDistance = 0.5;

/** Every row's fitted value and influence, by its index in the sample. */
export function fittedValues(cache: FitCache, args: OfModel) {
  return cache.remember("rows", args.model, () => {
    const { data, model, fit, train } = cache.fitted(args.model);
    const fitted = Float64Array.from(cache.valuesOf(fit, cache.rows(null).x));
    const residuals = fitted.map((value, i) => cache.sample.y.values[i] - value);
    // In a perfect fit they are only the rounding of the data.
    if (fit.rss === 0 && fit.rSquared === 1)
      for (const i of train ?? fitted.keys()) residuals[i] = 0;
    const influential: number[] = [];
    if (fit.structure.supports.standardErrors) {
      cache.lsq.infer(data, model).cooksDistance?.forEach((distance, i) => {
        if (distance !== null && distance > influentialDistance) influential.push(train?.[i] ?? i);
      });
    }
    return { fitted, residuals, influential };
  });
}

export function statistics(cache: FitCache, args: OfModel) {
  const { data, model, fit, formula } = cache.fitted(args.model);
  const shown = evenIndexes(cache.sample.rows.length, 2000);
  const fitted = cache.valuesOf(fit, cache.rows(shown).x);
  const residuals = shown.map((index, i) => cache.sample.y.values[index] - fitted[i]);
  const quantities = formula?.preset?.quantities?.map((each) => each.formula);
  return {
    fit,
    model,
    formula,
    inference: cache.lsq.infer(data, model, { influence: false, quantities }),
    shown,
    fitted,
    residuals,
  };
}

/** For each place, an answer for each group, or just one. None for a place that is null. */
export function predictions(cache: FitCache, args: OfModel & { places: (number[] | null)[] }) {
  const { fit } = cache.fitted(args.model);
  const typed = args.places.filter((at) => at !== null);
  const places = inEachGroup(fit, typed);
  const values = cache.valuesOf(fit, places);
  const { bands, reason } = cache.bandsAt(args.model, places, values);
  const answers = values
    .map((_, i) => typed[i % typed.length])
    .map((at, i) => ({
      at,
      group: fit.categories[0]?.values[Math.floor(i / typed.length)],
      value: values[i],
      confidence: bands?.confidence[i] ?? null,
      interval: bands?.prediction[i] ?? null,
      outside: cache.sample.inputs.some(({ range }, j) => at[j] < range[0] || at[j] > range[1]),
    }));
  return { reason, answers: args.places.map((at) => answers.filter((each) => each.at === at)) };
}

/** Past the degree that passes through every point, each curve would be the same one. */
function highestDegree({ x: given }: Rows, hasIntercept: boolean): number {
  const x = given instanceof Float64Array ? given : given.x;
  const places = new Set<unknown>();
  for (let i = 0; i < x.length && places.size <= limits.degree; i++) places.add(x[i]);
  return Math.max(1, places.size - Number(hasIntercept));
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
  const highest =
    model.penalty === "none" && cache.sample.x ? highestDegree(data, model.fitIntercept) : Infinity;
  const degrees = sweepDegrees(
    lsq.suggestDegrees(cache.sample.inputs.length, model).filter((degree) => degree <= highest),
  );
  if (model.penalty === "none") return { folds: folds.folds, model, degrees, penalty: null };
  const penalty = cache.remember("alphas", { ...args.model, alpha: null }, () => {
    const alphas = lsq.sweep(data, model, { ...folds, over: "alpha" });
    return { alphas, fit, path: lsq.path(data, model, { alphas: alphas.values, onProgress }) };
  });
  return { folds: folds.folds, model, degrees, penalty };
}
