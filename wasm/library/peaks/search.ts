// The search for peaks. It gives a formula with starting values, which is then fitted as any other.
import type { Core } from "../core.js";
import { peakDefaults, peakShapes, peakSigns } from "../defaults.js";
import type { ParameterBounds } from "../input/bounds.js";
import { type Check, finite, listOf, oneOf, optionsOf, whole } from "../input/checks.js";
import type { Rows } from "../input/data.js";
import { interruptible } from "../interruption.js";
import { limits } from "../limits.js";
import { refuse } from "../messages.js";
import { baselineFormula, type PeakFormulas, type PeakShape, peakFormulas } from "./formulas.js";

export interface PeakOptions {
  /** By default it is the number of `centres` or, without any, "auto". */
  count?: number | "auto";
  shape?: PeakShape;
  /** The degree of the polynomial that the peaks stand on. */
  baseline?: number;
  /** Of the heights. With "same", all are peaks or all are dips, whichever fits better. */
  sign?: (typeof peakSigns)[number];
  /** A peak starts at each of these. */
  centres?: readonly number[];
}

const checkCount: Check<number | "auto"> = (value, field) => {
  if (value === "auto") return value;
  const count = whole(0)(value, field);
  if (count > limits.peaks) refuse("limit", { field: "peaks", value: count, limit: limits.peaks });
  return count;
};

export const checkPeaks = optionsOf({
  count: checkCount,
  shape: oneOf(peakShapes),
  baseline: whole(0, limits.baselineDegree),
  sign: oneOf(peakSigns),
  centres: listOf(finite),
});

interface Constraints {
  start?: Record<string, number>;
  fixed?: Record<string, number>;
  bounds?: Record<string, ParameterBounds>;
}

export interface FoundPeaks {
  /** The model that `fit` is given in place of `peaks`. */
  model: { formula: string } & Required<Omit<Constraints, "fixed">>;
  /** In order of centre. */
  peaks: PeakFormulas[];
  /** The baseline's terms of the formula, which are in powers of (x − origin). */
  baseline: string;
  origin: number;
  /** Whether "auto" stopped at the limit on the count, so that there may be more. */
  atLimit: boolean;
}

interface Request {
  peaks?: PeakOptions;
  loss?: string;
}

export function searchPeaks(
  core: Core,
  rows: Rows,
  { peaks: given = {}, loss = "squared" }: Request,
  onProgress?: (share: number) => void,
): FoundPeaks {
  const { centres = [], count = centres.length || "auto", ...rest } = given;
  const options = {
    ...peakDefaults,
    ...rest,
    centres: [...centres],
    robust: loss !== "squared",
    count: count === "auto" ? undefined : count,
  };
  const progress = interruptible(onProgress);
  const found = core.run((bindings) => bindings.findPeaks(rows, options, progress), rows);
  const origin = Number(found.origin.toPrecision(15));
  const x = rows.names[0] === "x" ? "x" : `"${rows.names[0].replaceAll('"', '""')}"`;
  const baseline = baselineFormula(options.baseline, x, origin);
  const peaks = Array.from({ length: found.count }, (_, k) =>
    peakFormulas(options.shape, x, k + 1),
  );
  const formula = [baseline, ...peaks.map(({ curve }) => curve)].join(" + ");
  const names = core.run((bindings) => bindings.parametersOf(formula, rows.names), rows);
  const ends = (j: number) => [found.bounds.lows[j], found.bounds.highs[j]];
  const bounds = names.flatMap((name, j): [string, ParameterBounds][] => {
    const [low, high] = ends(j).map((end) => (Number.isFinite(end) ? end : null));
    return (low ?? high) === null ? [] : [[name, [low, high]]];
  });
  const start = Object.fromEntries(names.map((name, j) => [name, found.parameters[j]]));
  const model = { formula, start, bounds: Object.fromEntries(bounds) };
  return { model, peaks, baseline, origin, atLimit: found.atLimit };
}

/** The model under the caller's own constraints. A bound of the search's gives way to any of them. */
export function constrainedPeaks({ model }: FoundPeaks, given: Constraints) {
  const { fixed = {} } = given;
  const [start, bounds] = [{ ...given.start }, { ...given.bounds }];
  for (const [name, found] of Object.entries(model.start)) {
    if (Object.hasOwn(fixed, name)) continue;
    const asked = [...(bounds[name] ?? []), start[name]].filter((end) => typeof end === "number");
    const unless = (end: number | null | undefined, side: number) =>
      typeof end === "number" && asked.every((value) => side * (end - value) > 0) ? end : null;
    const low = bounds[name]?.[0] ?? unless(model.bounds[name]?.[0], -1);
    const high = bounds[name]?.[1] ?? unless(model.bounds[name]?.[1], 1);
    if ((low ?? high) !== null) bounds[name] = [low, high];
    const raised = Math.max(found, low ?? found);
    start[name] ??= Math.min(raised, high ?? raised);
  }
  return { formula: model.formula, start, fixed, bounds };
}
