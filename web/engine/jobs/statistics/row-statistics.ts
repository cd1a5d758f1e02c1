import type { ModelSpec } from "../../../domain/fit/model-spec.js";
import type { FitCache } from "../fit-cache.js";

/** The inference with all that it gives for each fitted row, in the units of the fit's own loss. */
export function rowStatistics(cache: FitCache, spec: ModelSpec) {
  return cache.remember("rowStatistics", spec, () => {
    const { data, model } = cache.fitted(spec);
    return cache.lsq.infer(data, model, { profile: false, differences: false });
  });
}
