import type * as Native from "../../generated/lsq.js";
import type { Core } from "../core.js";
import { deltaLosses, losses, modelDefaults, penalties } from "../defaults.js";
import { limits } from "../limits.js";
import { refuse, shortList, show } from "../messages.js";
import { checkPeaks, constrainedPeaks, type PeakOptions, searchPeaks } from "../peaks/search.js";
import { termNames } from "../structure.js";
import { checkBounds, type ParameterBounds, readBounds } from "./bounds.js";
import { indicatorsOf } from "./categories.js";
import {
  finite,
  flag,
  formulaText,
  listOf,
  oneOf,
  optionsOf,
  positive,
  recordOf,
  text,
  whole,
} from "./checks.js";
import type { Rows } from "./data.js";
import { byTerm, type SeriesTerms, seriesTerms } from "./series.js";

export type Loss = Native.Model["loss"];

/** The objectives are scikit-learn's. */
export interface Model
  extends Partial<Omit<Native.Model, "formula" | "groups" | "fixed" | "bounds" | "series">> {
  /** In place of a polynomial. Names that are not inputs, functions or pi are parameters. */
  formula?: string;
  /** In place of a formula: peaks on a baseline, which need no starting values. */
  peaks?: PeakOptions;
  /** In place of a polynomial: a B-spline on so many evenly spaced knots. Its `degree` defaults to 3. */
  knots?: number;
  /** In place of a polynomial: so many evenly spaced Gaussians, whose σ is their spacing. */
  bumps?: number;
  /** Where the first and the last knot or bump are. The default is the lowest and highest x. */
  span?: readonly number[];
  /** Values to descend from. Without them there is a search. */
  start?: Record<string, number>;
  /** False if `start` is an earlier fit, so that no search is made for what that left undetermined. */
  search?: boolean;
  /** Parameters, or a polynomial's terms, that are fixed at these values. */
  fixed?: Record<string, number>;
  /** The lowest and highest value of parameters or terms. Null is no limit. */
  bounds?: Record<string, ParameterBounds>;
  /**
   * The inputs whose values name groups. The first value seen is the baseline.
   * With a formula there is one, and each of its values is a series.
   */
  categories?: readonly string[];
  /** Groups differ only in the intercept. False gives each its own slope or curve. */
  parallel?: boolean;
  /** The parameters of a formula that have one value for all the series. */
  shared?: readonly string[];
}

/** A model with every option of a polynomial given. */
export type FullModel = Model &
  Omit<
    Native.Model,
    "formula" | "groups" | "fixed" | "bounds" | "series" | "center" | "loss" | "delta"
  >;

const checkModel = optionsOf({
  degree: whole(0, limits.degree),
  fitIntercept: flag,
  interactionOnly: flag,
  standardize: flag,
  penalty: oneOf(penalties),
  alpha: finite,
  l1Ratio: finite,
  penalizeIntercept: flag,
  loss: oneOf(losses),
  delta: positive,
  formula: formulaText,
  peaks: checkPeaks,
  knots: finite,
  bumps: finite,
  span: listOf(finite),
  start: recordOf(finite),
  search: flag,
  fixed: recordOf(finite),
  bounds: recordOf(checkBounds),
  center: finite,
  categories: listOf(text),
  parallel: flag,
  shared: listOf(text),
});

const defaults = {
  ...modelDefaults,
  delta: undefined,
  formula: undefined,
  groups: undefined,
  fixed: undefined,
  center: undefined,
  bounds: undefined,
  series: undefined,
};

/**
 * Refuses an option that would have no effect, since it would silently give another fit than was
 * meant.
 */
function checked(model: Model | undefined, rows?: Rows) {
  const { categories = [], parallel, peaks, shared = [], ...given } = checkModel(model, "model");
  if (peaks) refuse("needsPolynomial", { field: "peaks" });
  if ("knots" in given || "bumps" in given)
    refuse("cannotCombine", { first: "basis", second: "thisCall" });
  if ("span" in given) refuse("needsBasis", {});
  if (categories.length === 0 && parallel !== undefined) refuse("needsCategories", {});
  const hasSeries = categories.length > 0 && given.formula !== undefined;
  if (shared.length > 0 && !hasSeries) refuse("needsSeries", {});
  if (hasSeries && parallel !== undefined) refuse("notWithFormula", { field: "parallel" });
  if (hasSeries && !rows?.series) refuse("cannotCombine", { first: "series", second: "thisCall" });
  if (categories.length > 0 && !hasSeries) {
    if (given.fitIntercept === false && parallel !== false) refuse("parallelAtOrigin", {});
    const indicators = indicatorsOf(rows?.categories ?? []).length;
    Object.assign(given, { groups: { indicators, parallel: parallel ?? true } });
  }
  for (const field of ["alpha", "l1Ratio"]) {
    if (field in given && !given.penalty) refuse("needsPenalty", { field });
  }
  if (given.delta !== undefined && !deltaLosses.some((loss) => loss === given.loss))
    refuse("needsHuber", {});
  if (given.formula === undefined) {
    for (const field of ["start", "search"]) if (field in given) refuse("needsFormula", { field });
    return given;
  }
  if (given.center !== undefined) refuse("notWithFormula", { field: "center" });
  for (const field of ["degree", "fitIntercept", "interactionOnly", "standardize"] as const) {
    if ((given[field] ?? modelDefaults[field]) !== modelDefaults[field])
      refuse("notWithFormula", { field });
  }
  return given;
}

function requireKnown(values: object, names: string[], field: string) {
  const known = new Set(names);
  const unknown = Object.keys(values).find((name) => !known.has(name));
  if (unknown !== undefined)
    refuse("unknownParameter", { field, value: show(unknown), choices: shortList(names) });
}

/** The core identifies a polynomial's terms by index, and the caller by name. */
function withFixedTerms(core: Core, model: Native.Model, fixed: Model["fixed"], rows?: Rows) {
  if (!rows || !fixed || Object.keys(fixed).length === 0) return model;
  const names = termNames(core, rows.names, model);
  requireKnown(fixed, names, "fixed");
  const terms = Object.keys(fixed).map((name) => names.indexOf(name));
  return { ...model, fixed: { terms, values: Object.values(fixed) } };
}

/**
 * Reads a model for the calls that take only a polynomial. Without `rows`, its fixed terms are left
 * out.
 */
export function readModel(core: Core, model: Model | undefined, rows?: Rows): Native.Model {
  const { formula, fixed, bounds = {}, ...given } = checked(model, rows);
  if (Object.keys(bounds).length > 0)
    refuse("cannotCombine", { first: "bounds", second: "thisCall" });
  if (formula !== undefined) refuse("needsPolynomial", { field: "formula" });
  return withFixedTerms(core, { ...defaults, ...given }, fixed, rows);
}

export function readPenalized(core: Core, model: Model | undefined, rows?: Rows): Native.Model {
  const full = readModel(core, model, rows);
  return full.penalty === "none" ? refuse("needsPenalty", { field: "alpha" }) : full;
}

export interface AnyModel {
  native: Native.Model;
  /** A formula's parameter names or, with series, its terms. A polynomial has none. */
  parameters?: string[];
  series?: SeriesTerms;
}

function readSeries(parameters: string[], shared: readonly string[], rows: Rows) {
  requireKnown(Object.fromEntries(shared.map((name) => [name, 0])), parameters, "shared");
  return seriesTerms(parameters, rows.categories[0].values, [...shared]);
}

/** Searches for a model's peaks, and gives the model with their formula in place of them. */
export function readPeaks(
  core: Core,
  model: Model,
  rows: Rows,
  onProgress?: (share: number) => void,
) {
  const { peaks, ...rest } = checkModel(model, "model");
  for (const second of ["formula", "categories", "degree"] as const) {
    if (second in rest) refuse("cannotCombine", { first: "peaks", second });
  }
  const found = searchPeaks(core, rows, { peaks, loss: rest.loss }, onProgress);
  return { found, formulaModel: { ...rest, ...constrainedPeaks(found, rest) } };
}

export function readAnyModel(core: Core, model: Model | undefined, rows: Rows): AnyModel {
  if (model?.peaks !== undefined)
    return readAnyModel(core, readPeaks(core, model, rows).formulaModel, rows);
  const inputs = rows.names;
  const {
    formula,
    start = {},
    search = true,
    fixed = {},
    bounds = {},
    ...given
  } = checked(model, rows);
  const native = { ...defaults, ...given };
  const boundsOn = (names: () => string[], ranges = bounds, values = { start, fixed }) => {
    if (Object.keys(ranges).length === 0) return undefined;
    requireKnown(ranges, names(), "bounds");
    return readBounds(ranges, names(), values);
  };
  if (formula === undefined) {
    const polynomial = withFixedTerms(core, native, fixed, rows);
    return { native: { ...polynomial, bounds: boundsOn(() => termNames(core, inputs, native)) } };
  }
  const own = core.run((bindings) => bindings.parametersOf(formula, inputs), { names: inputs });
  const series = rows.series ? readSeries(own, model?.shared ?? [], rows) : undefined;
  const parameters = series?.terms ?? own;
  const spread = <T>(values: Record<string, T>) => (series ? byTerm(values, series) : values);
  const inOrder = (values: Record<string, number>, field: string) => {
    requireKnown(values, parameters, field);
    return parameters.map((name) => (Object.hasOwn(values, name) ? values[name] : Number.NaN));
  };
  const named = { start: spread(start), fixed: spread(fixed) };
  const values = { start: inOrder(named.start, "start"), fixed: inOrder(named.fixed, "fixed") };
  return {
    native: {
      ...native,
      formula: { text: formula, inputs, search, ...values },
      bounds: boundsOn(() => parameters, spread(bounds), named),
      series: series?.native,
    },
    parameters,
    series,
  };
}
