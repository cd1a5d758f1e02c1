import type { ModelSpec } from "../../../domain/fit/model-spec.js";
import { estimates } from "../estimates.js";
import type { FitCache } from "../fit-cache.js";
import { fitResult } from "../fit-result.js";

interface CoverageArgs {
  model: ModelSpec;
  /** The parameter. If the model lacks it, a polynomial's highest is used, or a formula's first. */
  name: string;
  seed: number;
  /** What a simulated sample is drawn from. Without it, the fit is taken as the truth. */
  population: { truth: string; noise: number } | null;
}

/** One parameter's 95% interval in each of a hundred fresh samples. Null if it has no interval. */
export function coverage(cache: FitCache, args: CoverageArgs) {
  const { data, model, formula } = cache.fitted(args.model);
  const { inference, ...result } = fitResult(cache, args.model, {
    xs: [],
    rows: [],
    inference: {},
  });
  if (!inference?.defined) return null;
  const { parameters } = estimates(cache, { ...result, inference });
  const free = parameters.filter(({ standardError }) => standardError !== null);
  const chosen =
    free.find(({ name }) => name === args.name) ??
    free.at(
      formula ? 0 : cache.sample.x && !cache.sample.groups ? -1 : Math.min(1, free.length - 1),
    );
  // Without noise every sample is the same, and an interval has no width.
  if (!chosen || (args.population ? args.population.noise : chosen.standardError) === 0)
    return null;
  const { population, seed } = args;
  const found = cache.lsq.coverage(
    data,
    chosen.centred ? { ...model, center: result.center } : model,
    { ...population, seed, term: chosen.term, onProgress: cache.onProgress },
  );
  return found && { ...found, name: chosen.name, isSimulated: population !== null };
}
