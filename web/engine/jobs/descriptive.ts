// What is worked out from the points alone: a histogram, and the extreme lines through error bars.
import type { ExtremeLines } from "../../../wasm/library/descriptive.js";
import { type ExtremeLinesObstacle, extremeLinesObstacle } from "../../domain/fit/extreme-lines.js";
import type { FitCache } from "./fit-cache.js";
import type { FitResult } from "./fit-result.js";

export const histogram = (
  { lsq }: FitCache,
  args: { values: Float64Array; width: number | null },
) => lsq.histogram(args.values, { width: args.width ?? undefined });

/** They go through the bars that are drawn, and through the origin if the fitted line has to. */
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
