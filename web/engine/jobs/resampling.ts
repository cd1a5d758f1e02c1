// Fits to many samples of a true curve, at the x of the points on show.
import type { Model } from "../../../wasm/library/input/model.js";
import type { SampleOptions } from "../../../wasm/library/sampling.js";
import { along, evenly, type Span } from "../../domain/box.js";
import { toFailure } from "../../domain/failure.js";
import { isBasis, type ModelSpec, sizeSettings } from "../../domain/fit/model-spec.js";
import { snap } from "../../format/numbers.js";
import type { FitCache } from "./fit-cache.js";

interface Resampled {
  model: ModelSpec;
  samples: { truth: string; noise: number; seed: number; count: number };
}

export const drawSample = ({ lsq }: FitCache, options: SampleOptions) => lsq.sample(options);

function resample(cache: FitCache, args: Resampled, at: number[], change?: Model) {
  const { data, model } = cache.fitted(args.model);
  const options = { ...args.samples, at, onProgress: cache.onProgress };
  return cache.lsq.resample(data, { ...model, ...change }, options);
}

/**
 * The most fits that are drawn, since more would only darken the plot. The statistics use them all.
 */
const mostDrawn = 100;

/** The fits, and the scatter of one number: a line's slope, or else the height at one x. */
export function resampledFits(cache: FitCache, args: Resampled & { span: Span }) {
  const { fit } = cache.fitted(args.model);
  const { range } = cache.sample.inputs[0];
  const x = snap(along(range, 0.25), (range[1] - range[0]) / 100);
  const xs = evenly(args.span, 161);
  const { curves, coefficients, truth, unsettled } = resample(cache, args, [x, ...xs]);
  const isSlope = fit.structure.kind === "line";
  const [scatter, j] = isSlope ? [coefficients, fit.terms.length - 1] : [curves, 0];
  const inference = fit.structure.supports.standardErrors && cache.infer(args.model, { at: [x] });
  const noiseless = { ...args, samples: { ...args.samples, noise: 0, count: 2 } };
  const { biasSquared } = resample(cache, noiseless, Array.from(cache.sample.inputs[0].values));
  return {
    xs,
    /** Whether the model's own miss of the true curve adds half as much again to the noise's variance. */
    missesTruth: (biasSquared ?? 0) > args.samples.noise ** 2 / 2,
    curves: curves.values.slice(0, mostDrawn).map((curve) => curve.slice(1)),
    truth: truth.slice(1),
    unsettled,
    at: isSlope ? null : { x, truth: truth[0] },
    values: scatter.values.map((each) => each[j]),
    mean: scatter.means[j],
    spread: scatter.spreads[j],
    own: isSlope ? fit.coefficients[j] : cache.valuesOf(fit, [x])[0],
    standardError: inference
      ? (isSlope ? inference.standardErrors : inference.bands?.standardErrors)?.[j]
      : null,
  };
}

/**
 * Bias² and variance over the range of x: for this model, and for each degree or, with a penalty,
 * each α.
 */
export function tradeoff(cache: FitCache, args: Resampled) {
  const { model, fit, formula, alphaRange } = cache.fitted(args.model);
  const at = evenly(cache.sample.inputs[0].range, 101);
  const errorsOf = (change?: Model) => {
    const { biasSquared, variance, error } = resample(cache, args, at, change);
    return { biasSquared, variance, error };
  };
  const spec = args.model;
  const size = spec.kind === "formula" ? "degree" : sizeSettings[spec.kind];
  const over = alphaRange ? ("alpha" as const) : size;
  const [lowest, highest] = isBasis(spec)
    ? [2, Math.min(Math.max(12, spec.count), fit.rows - (fit.terms.length - spec.count))]
    : [
        Number(!model.fitIntercept),
        Math.min(Math.max(9, model.degree), fit.rows - Number(model.fitIntercept)),
      ];
  const values = alphaRange
    ? evenly(alphaRange.map(Math.log) as Span, 21).map(Math.exp)
    : [...Array(formula ? 0 : highest + 1).keys()].slice(lowest);
  const others = [
    { ...args.model, [over]: null, ...(!alphaRange && { count: null }) },
    args.samples,
    values,
  ];
  const sweep = cache.remember("tradeoff", others, () =>
    values.flatMap((value) => {
      try {
        return { value, ...errorsOf({ [over]: value }) };
      } catch (error) {
        if (["precision", "coefficientRange"].includes(toFailure(error).code)) return [];
        throw error;
      }
    }),
  );
  const simplest = cache.lsq.suggestSimplest(sweep.map(({ error }) => error));
  const best = simplest === null ? undefined : sweep[simplest].value;
  return { over, sweep, best, current: model[over] ?? 0, now: errorsOf() };
}
