// The axes of "Fit my data". They always show every point, whatever the zoom in "Learn".
import { type Span, spanAround } from "../box.js";
import { rangeOf } from "../table/dataset.js";
import type { Variable } from "../table/sample.js";
import type { ModelSpec } from "./model-spec.js";

export const allowsLog = ({ range, calendar }: Variable) => range[1] > 0 && !calendar;

/** A span that contains all these values or, on a log axis, the positive ones. */
export function spanOver(values: ArrayLike<number>, log: boolean): Span {
  if (!log) return spanAround(rangeOf(values));
  const [low, high] = rangeOf(Float64Array.from(values).filter((value) => value > 0));
  const margin = high > low ? 10 ** (0.05 * (Math.log10(high) - Math.log10(low))) : 2;
  return [low / margin, high * margin];
}

export interface AcrossAxis {
  span: Span;
  log: boolean;
}

/** A line that is forced through the origin is shown reaching it, if that is not far. */
export function acrossAxis(x: Variable, model: ModelSpec, logX: boolean): AcrossAxis {
  const log = logX && allowsLog(x);
  if (log) return { span: spanOver(x.values, log), log };
  const [low, high] = x.range;
  const span = spanAround(x.range);
  const reachesZero =
    model.kind === "polynomial" && !model.fitIntercept && low > 0 && low <= high - low;
  return { span: reachesZero ? [0, span[1]] : span, log };
}
