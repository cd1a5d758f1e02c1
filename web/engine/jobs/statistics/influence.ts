// One point's pull: the fit without it, with its leverage and Cook's distance.
import { evenly, type Span } from "../../../domain/box.js";
import type { ModelSpec } from "../../../domain/fit/model-spec.js";
import { indexOfPoint } from "../../../domain/table/sample.js";
import { attempt } from "../attempt.js";
import type { FitCache } from "../fit-cache.js";
import { residualsAt } from "../fit-result.js";
import { pickRows, placesByCurve } from "../training.js";
import { rowStatistics } from "./row-statistics.js";

interface InfluenceArgs {
  model: ModelSpec;
  /** Null for the most influential point. */
  point: number | null;
  span: Span;
}

/**
 * The index among the fitted rows of the largest Cook's distance or, where there are none, of the
 * largest residual. An influential row with no distance has leverage 1, and outranks all others.
 */
function mostInfluential(cache: FitCache, spec: ModelSpec): number {
  const { cooksDistance, influential } = rowStatistics(cache, spec);
  const sizes = cooksDistance?.some(Boolean)
    ? cooksDistance.map((distance) => distance ?? 0)
    : Array.from(residualsAt(cache, spec, cache.fitted(spec).train).residuals, Math.abs);
  return (
    influential?.find((i) => cooksDistance?.[i] === null) ??
    sizes.reduce((best, size, i) => (size > sizes[best] ? i : best), 0)
  );
}

/** Null if the other rows do not determine a fit. */
function fitWithout(cache: FitCache, spec: ModelSpec, row: number) {
  return cache.remember("without", [spec, row], () => {
    const { asked } = cache.fitted(spec);
    const others = Array.from({ length: asked.data.y.length - 1 }, (_, i) => (i < row ? i : i + 1));
    const { onProgress } = cache;
    const rows = pickRows(asked.data, others);
    const fit = attempt(() => cache.lsq.fit(rows, asked.model, { onProgress }));
    return fit?.unique && fit.converged ? fit : null;
  });
}

/** What changes without a row: a line's slope, or else the fitted value at that row. */
function changeWithout(cache: FitCache, args: InfluenceArgs, index: number, row: number) {
  const { sample } = cache;
  const { fit } = cache.fitted(args.model);
  const without = fitWithout(cache, args.model, row);
  const own = cache.rows([index]).x;
  // The point may be the only one of its series, which the other rows then know nothing of.
  const [height] = (without && attempt(() => cache.valuesOf(without, own))) ?? [];
  if (!without || !Number.isFinite(height)) return null;
  const slope = fit.structure.terms.findIndex(({ role }) => role === "slope");
  const isSlope = fit.structure.kind === "line" && slope >= 0;
  const xs = sample.x ? evenly(args.span, 241) : [];
  const curves = placesByCurve(fit, xs);
  const places = curves[curves.length > 1 ? (sample.groups?.codes[index] ?? 0) : 0];
  return {
    isSlope,
    xs,
    ys: sample.x ? cache.valuesOf(without, places) : [],
    from: isSlope ? fit.coefficients[slope] : cache.valuesOf(fit, own)[0],
    to: isSlope ? without.coefficients[slope] : height,
  };
}

/** Null if the point is left out or held out, and so has no part in the fit. */
export function influence(cache: FitCache, args: InfluenceArgs) {
  const { sample } = cache;
  const { train, fit } = cache.fitted(args.model);
  const { leverage, cooksDistance, influential } = rowStatistics(cache, args.model);
  const given = args.point === null ? null : indexOfPoint(sample, args.point);
  const row =
    given === null ? mostInfluential(cache, args.model) : (train?.indexOf(given) ?? given);
  if (row < 0) return null;
  const index = train?.[row] ?? row;
  return {
    /** Its index in the sample. */
    index,
    isBelow: residualsAt(cache, args.model, [index]).residuals[0] < 0,
    change: changeWithout(cache, args, index, row),
    leverage: leverage?.[row] ?? null,
    /** The leverages add up to the rank. */
    meanLeverage: fit.rank / fit.rows,
    cooksDistance: cooksDistance?.[row] ?? null,
    isInfluential: influential?.includes(row) ?? false,
  };
}
