// What is worked out from the points alone: a histogram, and the extreme lines through error bars.
import type { ExtremeLines, Histogram } from "../../../wasm/library/descriptive.js";
import { type ExtremeLinesObstacle, extremeLinesObstacle } from "../../domain/fit/extreme-lines.js";
import type { FitCache } from "./fit-cache.js";
import type { FitResult } from "./fit-result.js";

/**
 * An empty bin at each end tells the fit that the counts fall to 0 there. There is none below 0 for
 * values that cannot be negative, such as waiting times.
 */
export function histogram(
  { lsq }: FitCache,
  args: { values: Float64Array; width: number | null },
): Histogram {
  const { width, centres, counts } = lsq.histogram(args.values, { width: args.width ?? undefined });
  const [before, after] = [centres[0] - width, centres[centres.length - 1] + width].map((centre) =>
    Number(centre.toPrecision(15)),
  );
  const first = before > 0 || args.values.some((value) => value < 0) ? 0 : 1;
  return {
    width,
    centres: [before, ...centres, after].slice(first),
    counts: [0, ...counts, 0].slice(first),
  };
}

/**
 * The extreme lines go through the bars that are drawn, and through the origin if the fitted line
 * has to.
 */
export function extremeLinesOf(
  { lsq, sample }: FitCache,
  result: FitResult,
): ExtremeLines | { obstacle: ExtremeLinesObstacle } {
  const obstacle = extremeLinesObstacle(sample, result.spec);
  if (obstacle) return { obstacle };
  const withOrigin = (values?: Float64Array) =>
    values && [...values, ...(result.model.fitIntercept ? [] : [0])];
  return lsq.extremeLines({
    x: withOrigin(sample.inputs[0].values) ?? [],
    y: withOrigin(sample.y.values) ?? [],
    deviations: withOrigin(result.deviations ?? sample.deviations),
    xDeviations: withOrigin(sample.xDeviations),
  });
}
