import type { ModelSpec } from "../../../domain/fit/model-spec.js";
import type { FitCache } from "../fit-cache.js";
import { rowStatistics } from "./row-statistics.js";

/** How the variation of y divides between the fit and the residuals, and how the inputs overlap. */
export function variation(cache: FitCache, args: { model: ModelSpec }) {
  const { lsq, sample } = cache;
  const { data, model, fit, weights } = cache.fitted(args.model);
  const { sumsOfSquares, correlation, varianceInflation } = sample.x
    ? lsq.infer(data, model, { profile: false, differences: false, influence: false })
    : rowStatistics(cache, args.model);
  const mean = () => lsq.fit({ x: data.y, y: data.y, weights }, { degree: 0 }).coefficients[0];
  return {
    ...sumsOfSquares,
    correlation,
    varianceInflation,
    rSquared: fit.rSquared,
    /** The height that `total` is measured from. Null if that is 0, as it is without an intercept. */
    mean: fit.rSquaredCentered ? mean() : null,
    isLine: fit.structure.kind === "line",
    isWeighted: weights !== undefined,
  };
}
