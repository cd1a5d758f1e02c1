// The jobs behind a lesson's questions.
import { lastFrame } from "../../domain/fit/frames.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import type { DescentSettings } from "../../domain/scene/settings.js";
import { rangeOf } from "../../domain/table/dataset.js";
import { attempt } from "./attempt.js";
import { descend } from "./descent-run.js";
import type { FitCache } from "./fit-cache.js";
import { rateFactor } from "./loss-scale.js";

/** The values of formulas whose names are those of `values`, in quotes. NaN is no value. */
export function calculate(
  { lsq }: FitCache,
  args: { formulas: string[]; values: Record<string, number> },
): number[] {
  // A formula of constants still needs a column, which gives it its one row.
  const entries = [["one", 1] as const, ...Object.entries(args.values)];
  const columns = Object.fromEntries(entries.map(([name, value]) => [name, [value]]));
  return args.formulas.map((formula) => lsq.evaluate(formula, columns).values[0]);
}

type QuickestRate = { rate: number; epochs: number } | null;

function tryRates(cache: FitCache, model: ModelSpec, descent: DescentSettings): QuickestRate {
  const runAt = (learningRate: number | null) =>
    descend(cache, model, { ...descent, learningRate }).run;
  const { learningRate, method } = runAt(null);
  const automatic = learningRate * rateFactor(descent.lossScale, method);
  const trials = Array.from({ length: 25 }, (_, k) => automatic * 2 ** (k / 4 - 3)).flatMap(
    (rate) => {
      const run = attempt(() => runAt(rate));
      return run?.diagnosis === "converged" ? [{ rate, epochs: lastFrame(run).epoch }] : [];
    },
  );
  return trials.sort((a, b) => a.epochs - b.epochs)[0] ?? null;
}

/**
 * The rate that converges soonest, among 25 from an eighth to eight times the automatic one, or
 * null if none converges. It tells an author whether a goal for the epochs can be met.
 */
export function quickestRate(
  cache: FitCache,
  { model, descent }: { model: ModelSpec; descent: DescentSettings },
): QuickestRate {
  const atAnyRate = { ...descent, race: [], learningRate: null };
  return cache.remember("quickestRate", [model, atAnyRate], () =>
    tryRates(cache, model, atAnyRate),
  );
}

/**
 * Limits on a student's version: the relative stretch of y, and the noise as a share of its range.
 */
const [mostStretch, mostNoise] = [0.3, 0.02];

/** The fewest decimals, up to 12, that write every value. */
function decimalsOf(values: number[]): number {
  let decimals = 0;
  while (decimals < 12 && values.some((value) => Number(value.toFixed(decimals)) !== value))
    decimals++;
  return decimals;
}

interface Heights {
  x: Float64Array;
  y: Float64Array;
  /** Each row's group, where the column holds several series. */
  groups?: ArrayLike<number>;
  deviations?: Float64Array;
}

/** The scatter of each group's points about a cubic of its own. */
function scatterOf({ lsq }: FitCache, { x, y, groups }: Heights, rows: number[]) {
  const members = new Map<number | undefined, number[]>();
  for (const row of rows) members.set(groups?.[row], []);
  for (const row of rows) members.get(groups?.[row])?.push(row);
  return new Map(
    [...members].map(([group, own]) => {
      const data = { x: own.map((row) => x[row]), y: own.map((row) => y[row]) };
      const degree = Math.max(1, Math.min(3, own.length - 3));
      return [group, Math.sqrt(attempt(() => lsq.fit(data, { degree }).mse) ?? 0)];
    }),
  );
}

/**
 * One student's version of columns of y: y' = p + k (y − p + σ z). The stretch k makes a
 * neighbour's answer wrong, and the noise does so for what a stretch leaves alone, such as R².
 * σ is half the scatter about a cubic, whatever the model, so that all steps get the same points.
 * It is at most half a point's error bar, which adds no more than a quarter to χ² per point.
 */
export function vary(
  cache: FitCache,
  args: { columns: Heights[]; seed: number },
): { stretch: number; columns: Float64Array[] } {
  const { lsq } = cache;
  const normals = (size: number, stream: number) =>
    lsq.sample({ truth: "0", noise: 1, size: size + 2, seed: (args.seed + stream) % 2 ** 32 }).y;
  const stretch = 1 + mostStretch * Math.tanh(normals(0, 0)[0]);
  const columns = args.columns.map((heights, column) => {
    const { x, y, groups, deviations } = heights;
    const rows = [...y.keys()].filter((row) => Number.isFinite(x[row] + y[row]));
    const present = rows.map((row) => y[row]);
    const [low, high] = rangeOf(present);
    const range = high - low;
    if (!(range > 0)) return y;
    const scatter = scatterOf(cache, heights, rows);
    const sigmaAt = (row: number) =>
      Math.min(
        (scatter.get(groups?.[row]) ?? 0) / 2,
        mostNoise * range,
        (deviations?.[row] || Number.POSITIVE_INFINITY) / 2,
      );
    // Heights that are far from 0, such as temperatures in kelvin, are stretched from their own edge.
    const pivot = low > range ? low : high < -range ? high : 0;
    // They keep the table's own precision, unless that is too coarse to show a change.
    const step = Math.floor(Math.log10(range / 30));
    const decimals = Math.max(Math.min(decimalsOf(present), 4 - step), -step, 0);
    const z = normals(y.length, column + 1);
    return y.map((value, row) => {
      const stretched = pivot + stretch * (value - pivot);
      const noisy = stretched + stretch * sigmaAt(row) * z[row];
      const kept = low >= 0 && noisy < stretched / 2 ? stretched : noisy;
      return decimals <= 100 ? Number(kept.toFixed(decimals)) : kept;
    });
  });
  return { stretch, columns };
}
