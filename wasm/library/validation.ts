import type * as Native from "../generated/lsq.js";
import { hasBasis, inBasis } from "./basis/functions.js";
import { type Core, orNull } from "./core.js";
import { foldDefaults } from "./defaults.js";
import {
  callback,
  finite,
  flag,
  listOf,
  oneOf,
  optionsOf,
  positive,
  seed,
  whole,
} from "./input/checks.js";
import { type Data, type Rows, readData, readNoisyData } from "./input/data.js";
import { type Model, readAnyModel, readModel, readPenalized } from "./input/model.js";
import { interruptible } from "./interruption.js";
import { limits } from "./limits.js";
import { refuse } from "./messages.js";
import { termNames } from "./structure.js";

export interface FoldOptions {
  /** The number of folds, which is 5 by default. */
  folds?: number;
  /** False by default, as in scikit-learn. Set it if the rows are sorted. */
  shuffle?: boolean;
  seed?: number;
  onProgress?: (share: number) => void;
}

export interface CrossValidation {
  /** The mean over the folds of each one's mean squared error. */
  mse: number | null;
  foldMse: (number | null)[];
  trainMse: number | null;
  converged: boolean;
}

export interface SweepOptions extends FoldOptions {
  /** The default is "knots" or "bumps" if the model has them, and otherwise "degree". */
  over?: Sweep["over"];
  /** The values to try. The default is degrees 1 to 10, 2 to 20 knots or bumps, or 30 alphas that suit the data. */
  values?: ArrayLike<number>;
}

export interface Sweep {
  over: "degree" | "alpha" | "knots" | "bumps";
  values: number[];
  mse: (number | null)[];
  trainMse: (number | null)[];
  /** The first of `values` with the lowest `mse`. */
  best: number;
  converged: boolean;
}

export interface PathOptions {
  alphas?: ArrayLike<number>;
  /** How many alphas to choose when none are given: 50. */
  count?: number;
  onProgress?: (share: number) => void;
}

export interface Path {
  terms: string[];
  alphas: number[];
  /** One array for each alpha, aligned with `terms`. */
  coefficients: number[][];
  /** The coefficients, each multiplied by its term's standard deviation. */
  standardized: number[][];
  converged: boolean;
}

export interface SplitOptions {
  /** The fraction of rows to test on, which is 0.25 by default. */
  testFraction?: number;
  seed?: number;
}

const foldChecks = { folds: whole(2), shuffle: flag, seed, onProgress: callback };
const checkFolds = optionsOf(foldChecks);
const checkSweep = optionsOf({
  ...foldChecks,
  over: oneOf(["degree", "alpha", "knots", "bumps"]),
  values: listOf(finite),
});
const checkPath = optionsOf({ alphas: listOf(finite), count: whole(1), onProgress: callback });
const checkSplit = optionsOf({ testFraction: positive, seed });

function validate(core: Core, rows: Rows, models: Native.Model[], options: FoldOptions) {
  const { onProgress, ...folds } = { ...foldDefaults, ...options };
  const progress = interruptible(onProgress);
  return core.run((bindings) => bindings.crossValidate(rows, models, folds, progress), rows);
}

export function crossValidate(
  core: Core,
  data: Data,
  model?: Model,
  options?: FoldOptions,
): CrossValidation {
  const rows = readData(data, model, "crossValidate");
  const { native } = readAnyModel(core, model, rows);
  const result = validate(core, rows, [native], checkFolds(options, "options"));
  return {
    mse: orNull(result.mse[0]),
    foldMse: result.foldMse[0].map(orNull),
    trainMse: orNull(result.trainMse[0]),
    converged: result.converged,
  };
}

export function folds(core: Core, data: Data, model?: Model, options?: FoldOptions): number[] {
  const rows = readData(data, model, "folds");
  const { native } = readAnyModel(core, model, rows);
  const { onProgress: _, ...given } = checkFolds(options, "options");
  return core.run(
    (bindings) => bindings.foldsOf(rows, native, { ...foldDefaults, ...given }),
    rows,
  );
}

/** Each model has inputs of its own, so they are cross-validated one at a time, on the same folds. */
function sweepBasis(
  core: Core,
  data: Data,
  model: Model | undefined,
  { over, values, onProgress, ...folds }: FoldOptions & Pick<Sweep, "over" | "values">,
): Sweep {
  if (values.length === 0) refuse("below", { field: "values", value: 0, limit: 1 });
  const results = values.map((value, k) => {
    const linear = inBasis(core, data, { ...model, [over]: value });
    const progress = (share: number) => onProgress?.((k + share) / values.length);
    return crossValidate(core, linear.data, linear.model, { ...folds, onProgress: progress });
  });
  const errors = results.map(({ mse }) => mse ?? Number.NaN);
  const best = core.run((bindings) => bindings.simplestWithLowestError(errors));
  return {
    over,
    values,
    mse: results.map(({ mse }) => mse),
    trainMse: results.map(({ trainMse }) => trainMse),
    best: values[Math.max(0, best)],
    converged: results.every(({ converged }) => converged),
  };
}

export function alphas(core: Core, data: Data, model: Model, count = 30): number[] {
  const rows = readData(data, model, "alphas");
  const full = readPenalized(core, model, rows);
  whole(1)(count, "count");
  return core.run((bindings) => bindings.suitableAlphas(rows, full, count), rows);
}

export function sweep(core: Core, data: Data, model?: Model, options?: SweepOptions): Sweep {
  const own = model?.knots ? "knots" : model?.bumps ? "bumps" : "degree";
  const { over = own, values: given, ...folds } = checkSweep(options, "options");
  if (over === "alpha" && hasBasis(model)) {
    const linear = inBasis(core, data, model);
    return sweep(core, linear.data, linear.model, options);
  }
  if (over === "knots" || over === "bumps" || own !== "degree") {
    const usual = over === "degree" ? [1, 2, 3, 4, 5] : Array.from({ length: 19 }, (_, k) => k + 2);
    return sweepBasis(core, data, model, { ...folds, over, values: given ?? usual });
  }
  (over === "alpha" ? readPenalized : readModel)(core, model);
  const values =
    given ??
    (over === "alpha" ? alphas(core, data, { ...model }) : [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  const rows = readData(data, model, "sweep");
  const models = values.map((value) => readModel(core, { ...model, [over]: value }, rows));
  const result = validate(core, rows, models, folds);
  return {
    over,
    values,
    mse: result.mse.map(orNull),
    trainMse: result.trainMse.map(orNull),
    best: values[result.best],
    converged: result.converged,
  };
}

export function path(core: Core, data: Data, model: Model, options?: PathOptions): Path {
  const rows = readData(data, model, "path");
  const full = readPenalized(core, model, rows);
  const { alphas = [], count = 50, onProgress } = checkPath(options, "options");
  const progress = interruptible(onProgress);
  const result = core.run(
    (bindings) => bindings.penaltyPath(rows, full, alphas, count, progress),
    rows,
  );
  return { terms: termNames(core, rows.names, full), ...result };
}

export function split(
  core: Core,
  data: Data | number,
  options?: SplitOptions,
): { train: number[]; test: number[] } {
  const rows = whole(2, limits.rows)(
    typeof data === "number" ? data : readNoisyData(data).rows,
    "rows",
  );
  const { testFraction = 0.25, seed = 0 } = checkSplit(options, "options");
  return core.run((bindings) => bindings.splitRows(rows, testFraction, seed));
}
