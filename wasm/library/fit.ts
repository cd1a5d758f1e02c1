import type { Curve } from "../generated/lsq.js";
import type { Category } from "./categories.js";
import { callback, finite, listOf, optionsOf, whole } from "./checks.js";
import { type Core, orNull } from "./core.js";
import { type Data, type Inputs, readData, readInputs } from "./data.js";
import type { Run } from "./descent.js";
import { interruptible } from "./interruption.js";
import { refuse } from "./messages.js";
import { type Model, readAnyModel, readModel } from "./model.js";
import { type Outcome, outcomeMessage } from "./outcome.js";
import { type Structure, termNames, withNames } from "./structure.js";

/** A statistic is null where it is undefined or too large for a double. */
export interface Fit {
  /** The inputs that are numbers, then an indicator for each value of a category but its first. */
  inputs: string[];
  categories: Category[];
  terms: string[];
  structure: Structure;
  /** Aligned with `terms`, and always in the data's own units. */
  coefficients: number[];
  rss: number | null;
  mse: number | null;
  /** What was minimised: the RSS or a robust loss, plus any penalty. */
  loss: number | null;
  rSquared: number | null;
  /** False without an intercept: `rSquared` then compares with 0, not with the mean. */
  rSquaredCentered: boolean;
  /** The rows of positive weight. */
  rows: number;
  rank: number;
  unique: boolean;
  /** Terms that add nothing to the ones before them. */
  redundantTerms: string[];
  /** False if lasso or elastic net stopped before the duality gap closed. */
  converged: boolean;
  /** As a share of the total sum of squares. */
  dualityGap: number;
  /** False for a large fit that an error estimate let stop at 9 digits or more. */
  refined: boolean;
  /** With `standardize`, what each term was shifted and divided by. */
  scaling: { means: number[]; scales: number[] } | null;
  /** The centred form that `predict` uses. */
  curve: Curve;
  outcome: Outcome;
  /** The terms that an outcome other than "found" is about. */
  undetermined: string[];
  /** What a reader should be told, in English, or null. */
  message: string | null;
  /** Whether starting values were searched for, */
  searched: boolean;
  /** and whether that was because `start` led to no minimum. */
  startFailed: boolean;
  /** Huber's, as given or chosen. */
  delta: number | null;
}

export interface FitOptions {
  onProgress?: (share: number) => void;
}

export const checkFitOptions = optionsOf({ onProgress: callback });

export interface Score {
  mse: number | null;
  /** Around the mean of this y, as in scikit-learn. */
  rSquared: number | null;
  perfect: boolean;
  /** Then `rSquared` is undefined. */
  constantY: boolean;
}

export function fit(core: Core, data: Data, model?: Model, options?: FitOptions): Fit {
  const rows = readData(data, model);
  const { native: full, parameters } = readAnyModel(core, model, rows);
  const progress = interruptible(checkFitOptions(options, "options").onProgress);
  const result = core.run((bindings) => bindings.fit(rows, full, progress), rows);
  const { inputs, categories, terms, structure } = withNames(result.structure, rows, parameters);
  const { outcome, searched, startFailed } = result;
  const undetermined = result.undetermined.map((term) => terms[term]);
  const restarted = startFailed
    ? "The start led to no minimum, so this fit is from a search."
    : null;
  return {
    inputs,
    categories,
    terms,
    structure,
    coefficients: result.coefficients,
    rss: orNull(result.rss),
    mse: orNull(result.mse),
    loss: orNull(result.loss),
    rSquared: orNull(result.rSquared),
    rSquaredCentered: full.fitIntercept,
    rows: result.rows,
    rank: result.rank,
    unique: result.redundantTerms.length === 0 && outcome !== "tied",
    redundantTerms: result.redundantTerms.map((term) => terms[term]),
    converged: result.converged,
    dualityGap: result.dualityGap,
    refined: result.refined,
    scaling: full.standardize ? { means: result.termMeans, scales: result.termScales } : null,
    curve: result.curve,
    outcome,
    undetermined,
    message: outcomeMessage(outcome, undetermined) ?? restarted,
    searched,
    startFailed,
    delta: orNull(result.delta),
  };
}

export function curveOf(result: Fit | Run): Curve {
  if (!result?.curve?.model || !Array.isArray(result.inputs)) refuse("notResult", { field: "fit" });
  return result.curve;
}

/** How much of each of the curve's functions: all of a fit's one, or as a frame says. */
function mixOf(result: Fit | Run, frame?: number): number[][] {
  if (!("frames" in result)) return [[1]];
  const last = result.frames.length - 1;
  const { position, coefficients } = result.frames[whole(0, last)(frame ?? last, "frame")];
  return [result.curve.model.formula ? coefficients : position];
}

export function predict(core: Core, result: Fit | Run, x: Inputs, frame?: number): number[] {
  const curve = curveOf(result);
  const rows = readInputs(x, result);
  const mix = mixOf(result, frame);
  return core.run((bindings) => bindings.predict(curve, rows, mix), rows)[0];
}

export function curves(
  core: Core,
  result: Fit | Run,
  x: Inputs,
  frames?: ArrayLike<number>,
): number[][] {
  const curve = curveOf(result);
  const rows = readInputs(x, result);
  const mixes = frames
    ? listOf(whole(0))(frames, "frames").flatMap((frame) => mixOf(result, frame))
    : mixOf(result);
  return mixes.length === 0
    ? []
    : core.run((bindings) => bindings.curves(curve, rows, mixes), rows);
}

export function score(core: Core, result: Fit, data: Data): Score {
  const curve = curveOf(result);
  const rows = readData(data, result);
  const { mse, rSquared, ...flags } = core.run((bindings) => bindings.score(curve, rows), rows);
  return { mse: orNull(mse), rSquared: orNull(rSquared), ...flags };
}

export function expandAround(
  core: Core,
  result: Fit | Run,
  center: number,
  frame?: number,
): number[] {
  const curve = curveOf(result);
  const mix = mixOf(result, frame);
  finite(center, "center");
  return core.run((bindings) => bindings.expandAround(curve, center, mix))[0];
}

export function expandTerms(
  core: Core,
  x: Inputs,
  model?: Model,
): { terms: string[]; rows: number[][] } {
  const rows = readInputs(x, model);
  const full = readModel(core, model, rows);
  return {
    terms: termNames(core, rows.names, full),
    rows: core.run((bindings) => bindings.expandTerms(rows, full), rows),
  };
}
