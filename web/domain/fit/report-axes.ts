// The axes of "Fit my data". They show every point unless the reader limits them, whatever the zoom
// in "Learn".
import { type Span, spanAround } from "../box.js";
import type { WorkSettings } from "../scene/settings.js";
import { rangeOf, toAxis } from "../table/dataset.js";
import { plotted, type Sample, type Variable } from "../table/sample.js";
import type { Ends } from "../table/selection.js";
import type { ModelSpec } from "./model-spec.js";

export const allowsLog = ({ range, calendar }: Variable) => range[1] > 0 && !calendar;

/** The least and the greatest of the values that pass a test, found without copying them. */
export function rangeWhere(
  values: ArrayLike<number>,
  passes: (value: number, i: number) => boolean,
): Span {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let i = 0; i < values.length; i++) {
    if (!passes(values[i], i)) continue;
    low = Math.min(low, values[i]);
    high = Math.max(high, values[i]);
  }
  return [low, high];
}

/** A span that contains all these values or, on a log axis, the positive ones. */
export function spanOver(values: ArrayLike<number>, log: boolean): Span {
  if (!log) return spanAround(rangeOf(values));
  const [low, high] = rangeWhere(values, (value) => value > 0);
  const margin = high > low ? 10 ** (0.05 * (Math.log10(high) - Math.log10(low))) : 2;
  return [low / margin, high * margin];
}

/** The reader's limits take the place of automatic ends. One beyond the other end pushes it along. */
export function limitedSpan([low, high]: Span, limits: Ends, of: Variable, log: boolean): Span {
  const [from, to] = limits.map((end) =>
    end === null || (log && end <= 0) ? null : toAxis(of, end),
  );
  const beyond = (end: number, side: number) =>
    log ? end * (high / low) ** side : end + (high - low) * side;
  return [
    from ?? (to !== null && to <= low ? beyond(to, -1) : low),
    to ?? (from !== null && from >= high ? beyond(from, 1) : high),
  ];
}

export interface AcrossAxis {
  span: Span;
  log: boolean;
  /** On a log axis: where x = 0 is drawn, and the break between that and the rest. */
  zero?: { at: number; breakAt: number };
}

/** A line that is forced through the origin is shown reaching it, if that is not far. */
export function acrossAxis(
  sample: Sample,
  model: ModelSpec,
  { logX, xLimits }: Pick<WorkSettings, "logX" | "xLimits">,
): AcrossAxis | null {
  const { x } = plotted(sample);
  if (!x) return null;
  const log = logX && allowsLog(x);
  const [low, high] = x.range;
  const halfBin = (x.binWidth ?? 0) / 2;
  const around = log ? spanOver(x.values, log) : spanAround([low - halfBin, high + halfBin]);
  const reachesZero =
    !log && model.kind === "polynomial" && !model.fitIntercept && low > 0 && low <= high - low;
  const span = limitedSpan(reachesZero ? [0, around[1]] : around, xLimits, x, log);
  if (!log || low !== 0) return { span, log };
  const before = (share: number) => span[0] * (span[0] / span[1]) ** share;
  return { span: [before(0.12), span[1]], log, zero: { at: before(0.07), breakAt: span[0] } };
}
