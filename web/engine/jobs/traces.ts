import type { Run } from "../../../wasm/library/descent/run.js";
import type { Engine } from "../../../wasm/library/engine.js";
import type { Inputs } from "../../../wasm/library/input/data.js";
import type { Trace } from "../../domain/fit/frames.js";
import { evenIndexes } from "../../domain/table/sample.js";

/** Past this many values, a formula's later frames are thinned, and its curve is interpolated. */
const mostValues = 2.5e6;

/** Each run's curve at `count` places. A polynomial's runs share their coordinates. */
export function tracesOf(lsq: Engine, runs: Run[], at: Inputs, count: number): Trace[] {
  if (runs[0].structure.kind !== "formula") {
    const values = lsq.coordinateCurves(runs[0], at);
    return runs.map((run) => ({ run, values }));
  }
  const half = Math.ceil(mostValues / Math.max(count, 1) / runs.length / 2);
  return runs.map((run) => {
    const last = run.frames.length - 1;
    const early = Array.from({ length: Math.min(half, last) }, (_, k) => k);
    const kept = [...new Set([...early, ...evenIndexes(last, half), last])].sort((a, b) => a - b);
    return {
      run,
      values: lsq.curves(run, at, kept).map((curve) => Float64Array.from(curve)),
      frames: kept.map((k) => run.frames[k]),
    };
  });
}
