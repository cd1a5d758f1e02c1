// Which shape suits the data.
import type { Comparison } from "../../../wasm/library/comparison.js";
import type { Fit } from "../../../wasm/library/fit.js";
import type { Data } from "../../../wasm/library/input/data.js";
import type { Model } from "../../../wasm/library/input/model.js";
import type { Outcome } from "../../../wasm/library/outcome.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import { formulaSetting, modelSpecOf, shapeOf } from "../../domain/fit/model-spec.js";
import { compared, type ShapeName } from "../../domain/fit/shapes.js";
import { defaults } from "../../domain/scene/settings.js";
import type { FitCache } from "./fit-cache.js";
import { inNames, readFormula } from "./formula-fit.js";

const growths = new Map([
  ["decay", "growth"],
  ["exponential", "growth-offset"],
]);

/** The growth preset that gives the same curve as a decay whose time constant is negative. */
const asGrowth = (formula: string, fit: Fit | null) =>
  (fit?.coefficients[1] ?? 0) < 0 ? growths.get(formula) : undefined;

interface Entrant {
  shape: ShapeName;
  /** The settings that choose it. */
  choice: { formula: string; degree?: number; fitIntercept?: boolean };
}

export interface Candidate extends Entrant {
  /**
   * Lower is better. It is null if the fit failed, as `outcome` explains, or there are too few
   * rows.
   */
  score: number | null;
  outcome: Outcome | "undefined" | "unlike";
  parameters: number;
  rss: number | null;
}

/** The library's comparison, with each index replaced by its candidate. */
export interface ShapeComparison extends Pick<Comparison, "criterion" | "reason"> {
  /** How many of the `total` rows the comparison used. */
  rows: number;
  total: number;
  candidates: Candidate[];
  /** Null where there are too few rows to choose. */
  best: Candidate | null;
  passedOver: Candidate | null;
  asGood: Candidate[];
  bestOfShapes: Candidate[];
  rivals: Candidate[];
}

const specOf = ({ choice }: Pick<Entrant, "choice">) => modelSpecOf({ ...defaults, ...choice });

/** A tie goes to the earlier, so the reader's own choice comes first. */
function entrantsWith(own: string[]): Entrant[] {
  const polynomial = (degree: number) => ({ formula: "", degree, fitIntercept: true });
  const choices = [
    ...own.map((formula) => ({ formula })),
    polynomial(1),
    ...compared.map((formula) => ({ formula })),
    ...[2, 3, 4, 5].map(polynomial),
  ];
  return choices.map((choice) => ({ choice, shape: shapeOf(specOf({ choice })) }));
}

function rowsToCompare({ lsq }: FitCache, data: Data): Data {
  const indexes = lsq.rowsToCompare(data.y.length);
  if (indexes.length === data.y.length) return data;
  const pick = (values: unknown) =>
    values instanceof Float64Array ? Float64Array.from(indexes, (i) => values[i]) : values;
  const columns = Object.entries(data).map(([name, values]) => [name, pick(values)]);
  return Object.fromEntries(columns);
}

function compareEntrants(cache: FitCache, entrants: Entrant[], whole: Data): ShapeComparison {
  const { lsq, sample, onProgress } = cache;
  const data = rowsToCompare(cache, whole);
  const models = entrants
    .map(specOf)
    .map(
      (spec): Model =>
        spec.kind === "formula"
          ? { formula: inNames(readFormula(lsq, sample, spec), ["x"]) }
          : { degree: spec.degree },
    );
  const shapes = entrants.map(({ shape }) => shape);
  const result = lsq.compare(data, models, { shapes, onProgress });
  const candidates = entrants.map(({ shape, choice }, k): Candidate => {
    const fit = result.fits[k];
    const growth = asGrowth(choice.formula, fit);
    return {
      shape,
      choice: growth ? { formula: growth } : choice,
      score: result.scores[k],
      outcome: result.unlike.includes(k) ? "unlike" : (fit?.outcome ?? "undefined"),
      parameters: fit?.terms.length ?? 0,
      rss: fit?.rss ?? null,
    };
  });
  const at = (k: number) => candidates[k];
  const { criterion, reason, best, passedOver } = result;
  return {
    criterion,
    reason,
    rows: data.y.length,
    total: whole.y.length,
    candidates,
    best: best === null || reason === "tooFewRows" ? null : at(best),
    passedOver: passedOver === null ? null : at(passedOver),
    asGood: result.asGood.map(at),
    bestOfShapes: result.bestOfShapes.map(at),
    rivals: result.rivals.map(at),
  };
}

/** Compares the shapes under squared loss, with no parameter fixed. It needs a single input. */
export function comparison(cache: FitCache, { model }: { model: ModelSpec }): ShapeComparison {
  const { holdOut, seed, errorBars } = model;
  const usual = ["", ...compared, ...growths.values()];
  const own = [formulaSetting(model)].filter((formula) => !usual.includes(formula));
  return cache.remember("comparison", [own, holdOut, seed, errorBars], () => {
    const { data, noisy } = cache.training(model);
    // Scores under counts, per cent or errors in x need y's errors to be known in size.
    const isKnown = errorBars === "absolute" && noisy?.deviations;
    return compareEntrants(cache, entrantsWith(own), isKnown ? noisy : data);
  });
}
