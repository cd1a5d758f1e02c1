// One descent, with the page's choices for whatever the reader has left automatic.
import type { DescentOptions } from "../../../wasm/library/descent/descent.js";
import type { Run } from "../../../wasm/library/descent/run.js";
import type { FullModel } from "../../../wasm/library/input/model.js";
import { methodInForce } from "../../domain/fit/methods.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import type { DescentSettings } from "../../domain/scene/settings.js";
import { snap } from "../../format/numbers.js";
import { attempt } from "./attempt.js";
import type { FitCache } from "./fit-cache.js";
import { searchBeyondStart } from "./formula/beyond-start.js";
import { rateFactor } from "./loss-scale.js";

export interface Descended {
  options: DescentOptions;
  run: Run;
}

/** A fitted formula's `start` is the fit, which is no place to start a descent. */
export const withoutStart = (model: FullModel): FullModel => ({ ...model, start: undefined });

/** What a formula's descents are judged against, so that each need not search for it again. */
function lowestMinimum(cache: FitCache, spec: ModelSpec): number[] {
  const { fit } = cache.fitted(spec);
  const other = searchBeyondStart(cache, spec)?.alternative;
  if (other && other.loss < (fit.loss ?? 0)) return other.coefficients;
  return fit.coefficients;
}

export function descend(cache: FitCache, spec: ModelSpec, settings: DescentSettings): Descended {
  const { data, model, fit, formula } = cache.fitted(spec);
  const method = methodInForce(settings.method, model.loss);
  const { race: _, lossScale, learningRate, batchSize, epochs, decay, start, ...rest } = settings;
  const optimum = formula ? lowestMinimum(cache, spec) : undefined;
  const asked: DescentOptions = {
    ...rest,
    method,
    learningRate: learningRate ? learningRate / rateFactor(lossScale, method) : undefined,
    batchSize: batchSize ?? undefined,
    epochs: epochs ?? undefined,
    decay: decay ?? undefined,
    seed: spec.seed,
    optimum,
    startInBasis: settings.startInBasis && start !== null,
  };
  const [low, high] = cache.sample.y.range;
  const { startHeight, ...suggested } = cache.lsq.suggestDescent(fit, [low, high], asked);
  const level = [startHeight && snap(startHeight, (high - low || Math.abs(high) / 2) / 10)];
  const runWith = (options: DescentOptions) => ({
    options,
    run: cache.lsq.descend(data, withoutStart(model), { ...options, onProgress: cache.onProgress }),
  });
  const options = { ...asked, ...suggested };
  if (!formula)
    return runWith({ ...options, start: fit.terms.map((_, j) => (start ?? level)[j] ?? 0) });
  // Without a start, the core chooses one that is within the plot and leads to the fit.
  const isAutomatic = options.basis === "auto";
  if (!start && isAutomatic && method !== "lm") return runWith(options);
  // The core would choose another start in another basis, and the methods could not be compared.
  const usualStart = () =>
    runWith({ basis: "auto", epochs: 0, optimum }).run.frames[0].coefficients;
  options.start = start
    ? fit.coefficients.map((best, j) => start[j] ?? best)
    : cache.remember("start", spec, usualStart);
  if (!isAutomatic || method !== "lm") return runWith(options);
  // Levenberg–Marquardt scales its own steps, so it uses the raw basis unless that is out of range.
  return attempt(() => runWith({ ...options, basis: "raw" })) ?? runWith(options);
}

/** The reader's own descent, which several jobs share. */
export function descended(cache: FitCache, spec: ModelSpec, settings: DescentSettings): Descended {
  const own = { ...settings, race: [] };
  return cache.remember("descent", [spec, own], () => descend(cache, spec, own));
}
