import type { Curve } from "../generated/lsq.js";
import type { BasisFunctions } from "./basis/functions.js";
import { type Core, orNull } from "./core.js";
import type { Run } from "./descent/run.js";
import type { Category } from "./input/categories.js";
import { callback, finite, flag, listOf, optionsOf, whole } from "./input/checks.js";
import { type Data, type Inputs, readInputs, readNoisyData } from "./input/data.js";
import { type Model, readAnyModel, readModel } from "./input/model.js";
import { requireYErrors } from "./input/noise.js";
import { settledData, settleUnder } from "./input/settled-data.js";
import { interruptible } from "./interruption.js";
import { refuse } from "./messages.js";
import { type Outcome, outcomeMessage } from "./outcome.js";
import type { Peak } from "./peaks/formulas.js";
import { type SeriesFit, seriesFits } from "./series.js";
import { type Structure, termNames, withNames } from "./structure.js";

/** An entry for each row of the data, which is NaN if the row has weight 0. */
export interface RowErrors {
  /** The standard deviation of y. */
  y: number[];
  /** The error in y, with the curve's slope times the error in x added in quadrature. */
  effective: number[];
  /** The distance from the curve, in effective errors. Their squares add up to χ². */
  standardizedResiduals: number[];
}

export interface Alternative {
  /** "similar" fits about as well, as a wave's alias does. Its loss may be a little lower or higher. */
  kind: "lower" | "similar";
  /** Aligned with the fit's `terms`. As a `start`, they give this minimum. */
  coefficients: number[];
  loss: number;
}

/** A statistic is null where it is undefined or too large for a double. */
export interface Fit {
  /** The inputs that are numbers, then for a polynomial, an indicator for each group but the first. */
  inputs: string[];
  categories: Category[];
  terms: string[];
  structure: Structure;
  /** Aligned with `terms`, and always in the data's own units. */
  coefficients: number[];
  rss: number | null;
  mse: number | null;
  /** What was minimised: the RSS, a deviance or a robust loss, plus any penalty. */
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
  /** The duality gap, as a fraction of the total sum of squares. */
  dualityGap: number;
  /**
   * False if a large fit skipped refinement, because its error estimate showed 9 correct digits or
   * more.
   */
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
  /** Whether starting values were searched for. */
  searched: boolean;
  /** Whether the search was made because `start` led to no minimum. */
  startFailed: boolean;
  /** Whether `start` led to this fit of one curve, so that a search might find a lower minimum. */
  fromStart: boolean;
  /** Another minimum of a formula's loss, which is a different curve. */
  alternative: Alternative | null;
  /** Huber's δ, as given or as chosen automatically. */
  delta: number | null;
  /** The terms that ended at one of their `bounds`. */
  atBound: string[];
  /**
   * Null unless the errors depend on the curve, as with counts, relative errors and errors in x.
   */
  rowErrors: RowErrors | null;
  /** Only a model with `peaks` has these, in order of centre. */
  peaks?: Peak<number>[];
  /** Only a model with `knots` or `bumps` has this. Its `inputs` are then B1, B2, … */
  basisFunctions?: BasisFunctions;
  /** For a formula with a category, what came of each series. */
  series: SeriesFit[] | null;
}

export interface FitOptions {
  onProgress?: (share: number) => void;
}

export interface SearchOptions extends FitOptions {
  /** After a fit from a start, search for an `alternative` too. The fit itself is the same. */
  searchForLower?: boolean;
}

const checkSearchOptions = optionsOf({ onProgress: callback, searchForLower: flag });

export interface Score {
  mse: number | null;
  /** R² around the mean of this y, as in scikit-learn. */
  rSquared: number | null;
  perfect: boolean;
  /** Whether y is constant, which leaves `rSquared` undefined. */
  constantY: boolean;
}

export function fit(core: Core, data: Data, model?: Model, options?: SearchOptions): Fit {
  const rows = readNoisyData(data, model);
  const { native: full, parameters, series: layout } = readAnyModel(core, model, rows);
  const { onProgress, searchForLower = false } = checkSearchOptions(options, "options");
  const progress = interruptible(onProgress);
  const result = core.run((bindings) => bindings.fit(rows, full, progress, searchForLower), rows);
  const { inputs, categories, terms, structure } = withNames(result.structure, rows, parameters);
  const { outcome, searched, startFailed } = result;
  const undetermined = result.undetermined.map((term) => terms[term]);
  const series = layout ? seriesFits(result.series, layout) : null;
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
    message: outcomeMessage(outcome, undetermined, series) ?? restarted,
    searched,
    startFailed,
    fromStart: result.fromStart,
    alternative: result.alternative ?? null,
    delta: orNull(result.delta),
    atBound: result.atBound.map((term) => terms[term]),
    rowErrors: result.rowErrors
      ? {
          y: result.rowErrors.yDeviations,
          effective: result.rowErrors.deviations,
          standardizedResiduals: result.rowErrors.standardizedResiduals,
        }
      : null,
    series,
  };
}

/** An ordinary weighted problem, with no bounds, that has the same solution as the given one. */
export function settle(core: Core, data: Data, model?: Model): { data: Data; model?: Model } {
  const rows = readNoisyData(data, model);
  if (!rows.noise && !model?.bounds) return { data, model };
  const { native, parameters } = readAnyModel(core, model, rows);
  const result = core.run((bindings) => bindings.fit(rows, native, interruptible(), false), rows);
  const terms = parameters ?? termNames(core, rows.names, native);
  const { bounds: _, ...unbounded } = model ?? {};
  const atBound = result.atBound.map((j) => [terms[j], result.coefficients[j]]);
  if (atBound.length > 0) unbounded.fixed = { ...unbounded.fixed, ...Object.fromEntries(atBound) };
  return {
    data: result.rowErrors ? settledData(data, rows, result.rowErrors) : data,
    model: unbounded,
  };
}

export function curveOf(result: Fit | Run): Curve {
  if (!result?.curve?.model || !Array.isArray(result.inputs)) refuse("notResult", { field: "fit" });
  return result.curve;
}

/**
 * The weights of the curve's basis functions: 1 for a fit, which has only one, or a frame's
 * coordinates.
 */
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
  let rows = readNoisyData(data, result);
  if (rows.noise) {
    requireYErrors(rows.noise, "score");
    const values = result.series ? curves(core, result, data.x)[0] : [];
    const isLeftOut = (row: number) => Number.isNaN(values[row]);
    const settled = settleUnder(core, data, rows, {
      curve,
      mix: [1],
      parameters: result.rank,
      isLeftOut,
    });
    if (!settled) return { mse: null, rSquared: null, perfect: false, constantY: false };
    rows = readNoisyData(settled, result);
  }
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
  const full = readModel(core, model?.bounds ? { ...model, bounds: undefined } : model, rows);
  return {
    terms: termNames(core, rows.names, full),
    rows: core.run((bindings) => bindings.expandTerms(rows, full), rows),
  };
}
