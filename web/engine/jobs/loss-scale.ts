// The core reports the summed loss and descends on its mean. A course may print the mean, or half of it.
import type { Step } from "../../../wasm/library/descent/descent.js";
import type { Method } from "../../../wasm/library/descent/methods.js";
import type { Run } from "../../../wasm/library/descent/run.js";
import { normalizes, takesRate } from "../../domain/fit/methods.js";
import type { DescentSettings } from "../../domain/scene/settings.js";
import type { Training } from "./training.js";

type Scale = DescentSettings["lossScale"];

/** What the summed loss is multiplied by. */
export function lossFactor(scale: Scale, { data, weights }: Training): number {
  if (scale === "sum") return 1;
  return (scale === "mean" ? 1 : 0.5) / (weights?.reduce((a, b) => a + b) ?? data.y.length);
}

/**
 * The ratio of the page's rate to the core's. Adam divides by the gradient's size, so the half
 * cancels.
 */
export const rateFactor = (scale: Scale, method: Method) =>
  scale === "half-mean" && takesRate(method) && !normalizes(method) ? 2 : 1;

/** The run as the page shows it. Its surface's weight carries the factor into the landscape. */
export function runInScale(run: Run, scale: Scale, factor: number): Run {
  if (scale === "sum") return run;
  const rate = rateFactor(scale, run.method);
  const { frames, surface, stableLearningRate, rateLimit } = run;
  return {
    ...run,
    frames: frames.map((each) => ({ ...each, loss: each.loss * factor, gap: each.gap * factor })),
    lowestLoss: run.lowestLoss * factor,
    surface: { ...surface, weight: surface.weight * factor },
    learningRate: run.learningRate * rate,
    rateLimit: rateLimit && rateLimit * rate,
    stableLearningRate: stableLearningRate && stableLearningRate * rateFactor(scale, "gd"),
  };
}

/**
 * Expresses a step on the page's scale. Under "half-mean" the gradient halves and the move is the
 * same.
 */
export function stepInScale(step: Step, scale: Scale, method: Method): Step {
  if (scale !== "half-mean") return step;
  return {
    ...step,
    learningRate: step.learningRate * rateFactor(scale, method),
    coordinates: step.coordinates.map(({ move, ...each }) => ({
      ...each,
      slopes: each.slopes.map((slope) => slope / 2),
      pull: each.pull / 2,
      gradient: each.gradient / 2,
      move:
        method === "lm"
          ? move
          : {
              ...move,
              direction: move.direction / 2,
              mean: move.mean / 2,
              square: move.square / 4,
              rate: move.rate * 2,
            },
    })),
  };
}
