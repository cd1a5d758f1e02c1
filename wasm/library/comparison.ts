import type * as Native from "../generated/lsq.js";
import { type Core, orNull } from "./core.js";
import { type Fit, fit, type SearchOptions } from "./fit.js";
import { anything, callback, listOf, optionsOf, text, whole } from "./input/checks.js";
import { type Data, readNoisyData } from "./input/data.js";
import { type Model, readAnyModel } from "./input/model.js";
import { requireYErrors } from "./input/noise.js";
import { limits } from "./limits.js";
import { LsqError } from "./lsq-error.js";
import { refuse } from "./messages.js";

export interface CompareOptions {
  /**
   * A name for each model's shape. Models with one name are forms of one shape. A "peak" has to
   * turn among the data and a "saturation" has to level off. A "formula" comes from theory, and so
   * needs no lead over the simpler models.
   */
  shapes?: readonly string[];
  onProgress?: (share: number) => void;
  /** Is called in place of the library's `fit`, so that fits which are known need not be made again. */
  fit?: (data: Data, model: Model, options: SearchOptions) => Fit;
}

/** Models are given by their indexes. The rules are in core/selection/comparison.cpp. */
export interface Comparison {
  /** "chiSquared" is χ² + 2k, for `deviations` that are large enough to explain the scatter. */
  criterion: "aicc" | "chiSquared";
  /** Null for a formula that is undefined at some row. */
  fits: (Fit | null)[];
  /** Lower is better. Null without a fit that was `found`, or with too few rows for AICc. */
  scores: (number | null)[];
  /** The models that do not take the shape named in `shapes`. They have no score. */
  unlike: number[];
  /** The models within 2 of the lowest score. */
  ties: number[];
  /** The model to use. */
  best: number | null;
  /** Why it is `best`, or with "noneFits" and "tooFewRows", why not to rely on it. */
  reason: Native.Comparison["reason"];
  /** For the reasons "leadTooSmall" and "parabola", the model that the scores alone would give. */
  passedOver: number | null;
  /** The models that score at most 2 above `best`. */
  asGood: number[];
  /** The best form of each shape that has a score. */
  bestOfShapes: number[];
  /** Those of `bestOfShapes` that the data cannot tell from `best`. */
  rivals: number[];
}

const checkOptions = optionsOf({ shapes: listOf(text), onProgress: callback, fit: callback });

/** The error codes that rule out one model without meaning that the data are bad. */
const unsuited = ["undefinedRow", "coefficientRange", "resultRange", "curveSign"];

const indexOrNull = (index: number) => (index < 0 ? null : index);

/** Every model has to account for the same rows, so a series that failed counts as its own mean. */
function lossAndSize({ loss, structure, coefficients, series }: Fit) {
  const failed = (series ?? []).filter(({ outcome, rows }) => outcome !== "found" && rows > 0);
  const free = structure.terms.filter(
    ({ role }, j) => role !== "fixed" && !Number.isNaN(coefficients[j]),
  );
  return {
    rss: failed.reduce((sum, { totalSquares }) => sum + totalSquares, loss ?? Number.NaN),
    parameters: free.length + failed.length,
  };
}

export function compare(
  core: Core,
  data: Data,
  models: readonly Model[],
  options?: CompareOptions,
): Comparison {
  listOf(anything)(models, "models");
  const rows = readNoisyData(
    data,
    models.find((model) => model?.formula !== undefined) ?? models[0],
  );
  requireYErrors(rows.noise, "compare");
  const { shapes = models.map((_, k) => `${k}`), onProgress } = checkOptions(options, "options");
  if (shapes.length !== models.length)
    refuse("length", { field: "shapes", value: shapes.length, limit: models.length });
  const fits = models.map((model, k) => {
    if ((model?.loss ?? "squared") !== "squared" || (model?.penalty ?? "none") !== "none")
      refuse("notComparable", {});
    const report = (share: number) => onProgress?.((k + share) / models.length);
    report(0);
    try {
      const search = { onProgress: report };
      return options?.fit ? options.fit(data, model, search) : fit(core, data, model, search);
    } catch (error) {
      if (error instanceof LsqError && unsuited.includes(error.code)) return null;
      throw error;
    }
  });
  const candidates = fits.map((each, k) => ({
    model: readAnyModel(core, models[k], readNoisyData(data, models[k])).native,
    curve: each?.outcome === "found" ? each.curve : undefined,
    ...(each ? lossAndSize(each) : { rss: Number.NaN, parameters: 0 }),
    shape: shapes[k],
  }));
  const { byChiSquared, scores, best, passedOver, ...ranking } = core.run(
    (bindings) => bindings.compareFits(rows, candidates, rows.knownErrors),
    rows,
  );
  return {
    criterion: byChiSquared ? "chiSquared" : "aicc",
    fits,
    scores: scores.map(orNull),
    best: indexOrNull(best),
    passedOver: indexOrNull(passedOver),
    ...ranking,
  };
}

export function rowsToCompare(core: Core, rows: number): number[] {
  whole(0, limits.rows)(rows, "rows");
  return core.run((bindings) => bindings.rowsToCompare(rows));
}
