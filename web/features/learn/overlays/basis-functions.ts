// Each basis function times its weight, standing on the intercept. They add up to the curve.
import { frameAt } from "../../../domain/fit/frames.js";
import type { Mark } from "../../../plot/figure.js";
import type { Parts } from "../../../state/state.js";

/** With `descends`, the weights are those of the descent's frame on show. */
export function basisMarks(
  { results, playback }: Parts<"results" | "playback">,
  descends: boolean,
): Mark[] {
  const { overview, run } = results;
  if (!overview?.termValues) return [];
  const { xs, termValues, fit } = overview;
  const moving = descends && run ? frameAt(run, playback.epoch) : undefined;
  const [intercept, ...weights] = (moving ?? fit).coefficients;
  const color = moving ? "descent" : "exact";
  const level = xs.map(() => intercept);
  const functions = weights.flatMap((weight, j): Mark[] => {
    const ys = termValues.map((terms) => intercept + weight * terms[j + 1]);
    return [
      { kind: "band", xs, lows: level, highs: ys, ink: { fill: color, alpha: 0.06 } },
      { kind: "curve", xs, ys, ink: { stroke: color, width: 1, alpha: 0.55 } },
    ];
  });
  return [...functions, { kind: "curve", xs, ys: level, ink: { stroke: "muted", width: 1 } }];
}
