import { type Core, orNull } from "./core.js";
import { inferenceDefaults } from "./defaults.js";
import { type ConfidenceInterval, endsOf } from "./inference.js";
import {
  anything,
  callback,
  finite,
  formulaText,
  listOf,
  optionsOf,
  seed,
  whole,
} from "./input/checks.js";
import { type Data, type Inputs, readData, readInputs } from "./input/data.js";
import { type Model, readAnyModel } from "./input/model.js";
import { interruptible } from "./interruption.js";
import { refuse } from "./messages.js";

interface Population {
  /** A formula in x, with no parameters. */
  truth: string;
  /** The standard deviation of the normal errors in y. */
  noise: number;
  seed?: number;
}

export interface SampleOptions extends Population {
  /** The lowest and highest x, which are [0, 1] by default. */
  domain?: ArrayLike<number>;
  size: number;
}

export interface ResampleOptions extends Population {
  /** How many samples to draw. */
  count: number;
  /** Where the fits are compared with the truth: the data's own x unless given. */
  at?: ArrayLike<number>;
  onProgress?: (share: number) => void;
}

export interface Scatter {
  /** One array for each sample. */
  values: number[][];
  means: number[];
  /** Standard deviations over the samples. */
  spreads: number[];
}

export interface Resampling {
  /** The true curve at each x in `at`. Like `curves`, it is NaN where a formula is undefined. */
  truth: number[];
  curves: Scatter;
  coefficients: Scatter;
  /** Means over `at`. `error` is the sum of the other two. */
  biasSquared: number | null;
  variance: number | null;
  error: number | null;
  /** How many of the fits did not converge. */
  unsettled: number;
}

export interface CoverageOptions extends Partial<Population> {
  /** The index of the coefficient in the fit's `terms`. */
  term: number;
  /** How many samples to draw, which is 100 by default. */
  count?: number;
  /** The confidence level, which is 0.95 by default. */
  level?: number;
  onProgress?: (share: number) => void;
}

export interface Coverage {
  /** The coefficient that the fit gives without noise. */
  truth: number;
  /** Both are null for a sample whose fit has no interval. */
  samples: { value: number | null; interval: ConfidenceInterval | null }[];
  /** The indexes of the samples whose interval does not hold the truth. */
  misses: number[];
}

const population = { truth: anything, noise: anything, seed };
const checkSample = optionsOf({ ...population, domain: listOf(finite), size: anything });
const checkResample = optionsOf({
  ...population,
  count: anything,
  at: listOf(finite),
  onProgress: callback,
});

const checkCoverage = optionsOf({
  ...population,
  term: anything,
  count: whole(2),
  level: finite,
  onProgress: callback,
});

const populationOf = (given: { truth?: unknown; noise?: unknown; seed?: number }) => ({
  truth: formulaText(given.truth, "truth"),
  noise: finite(given.noise, "noise"),
  seed: given.seed ?? 0,
});

export function sample(core: Core, options: SampleOptions): { x: number[]; y: number[] } {
  const { domain = [0, 1], size, ...given } = checkSample(options, "options");
  if (domain.length !== 2) refuse("emptyDomain", {});
  const args = [populationOf(given), domain[0], domain[1], whole(2)(size, "size")] as const;
  return core.run((bindings) => bindings.drawSample(...args), { names: ["x"] });
}

/** `inputsAt` turns the places in `at` into the inputs of `data`. */
export function resample(
  core: Core,
  data: Data,
  model: Model | undefined,
  options: ResampleOptions,
  inputsAt = (at: Inputs) => at,
): Resampling {
  const rows = readData(data, undefined, "resample");
  const { native } = readAnyModel(core, model, rows);
  const { count, at, onProgress, ...given } = checkResample(options, "options");
  const places = readInputs(at ? inputsAt(at) : data.x, { inputs: rows.names });
  const args = [native, populationOf(given), whole(2)(count, "count"), places] as const;
  const result = core.run(
    (bindings) => bindings.resample(rows, ...args, interruptible(onProgress)),
    { ...rows, names: ["x"] },
  );
  const [biasSquared, variance, error] = [result.biasSquared, result.variance, result.error].map(
    orNull,
  );
  return { ...result, biasSquared, variance, error };
}

/** Null if the model has no intervals on these data, as with a penalty. */
export function coverage(
  core: Core,
  data: Data,
  model: Model | undefined,
  options: CoverageOptions,
): Coverage | null {
  const rows = readData(data, model, "coverage");
  const { native } = readAnyModel(core, model, rows);
  const { term, count = 100, level, onProgress, ...given } = checkCoverage(options, "options");
  const settings = {
    ...inferenceDefaults,
    influence: false,
    quantities: [],
    readings: [],
    replicates: [],
    differences: false,
    level: level ?? inferenceDefaults.level,
    knownErrors: rows.knownErrors,
  };
  const source =
    given.truth === undefined
      ? { truth: "", noise: 0, seed: given.seed ?? 0 }
      : populationOf(given);
  const args = [native, settings, source, whole(0)(term, "term"), count] as const;
  const { truth, samples, misses } = core.run(
    (bindings) => bindings.coverage(rows, ...args, interruptible(onProgress)),
    { ...rows, names: ["x"] },
  );
  if (samples.length === 0) return null;
  return {
    truth,
    misses,
    samples: samples.map(({ value, interval }) => ({
      value: orNull(value),
      interval: endsOf(interval),
    })),
  };
}

export function normalQuantiles(core: Core, count: number): number[] {
  const checked = whole(0)(count, "count");
  return core.run((bindings) => bindings.normalQuantiles(checked));
}
