import type { Fit } from "../../../../wasm/library/fit.js";
import type { ModelSpec } from "../../../domain/fit/model-spec.js";
import type { FitCache } from "../fit-cache.js";

/**
 * The reader's starting values may have led to another minimum than the lowest. This is the same fit
 * with any `alternative` that a search finds, or null if the fit itself came from a search.
 */
export function searchBeyondStart(cache: FitCache, spec: ModelSpec): Fit | null {
  const { asked, fit } = cache.fitted(spec);
  const isSteered = spec.parameters.some(({ start }) => start !== undefined);
  if (!isSteered || !fit.fromStart) return null;
  // The library reports this whole search as nearly done, so an overview would never defer it.
  const options = { searchForLower: true, onProgress: () => cache.onProgress?.(0) };
  return cache.lsq.fit(asked.data, asked.model, options);
}
