// Which shape suits the data.
import type { Comparison } from "../../../wasm/library/comparison.js";
import type { Fit } from "../../../wasm/library/fit.js";
import type { Data } from "../../../wasm/library/input/data.js";
import type { Model } from "../../../wasm/library/input/model.js";
import type { Outcome } from "../../../wasm/library/outcome.js";
import { constrainedPeaks } from "../../../wasm/library/peaks/search.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import { formulaSetting, modelSpecOf, shapeOf } from "../../domain/fit/model-spec.js";
import { compared, isPreset, presets, type ShapeName } from "../../domain/fit/shapes.js";
import type { Peaks } from "../../domain/scene/peak-setting.js";
import { defaults } from "../../domain/scene/settings.js";
import { evenIndexes } from "../../domain/table/sample.js";
import { attempt } from "./attempt.js";
import type { FitCache } from "./fit-cache.js";
import { formulaModel, readFormula } from "./formula/fit.js";
import { peakOptions, peaksIn } from "./formula/peaks.js";
import { pickRows, type Training, trainingOf } from "./training.js";

const growths = new Map([
  ["decay", "growth"],
  ["exponential", "growth-offset"],
]);

/** Whether the formula's parameter at this place is negative in every series. */
const isNegative = (fit: Fit | null, at: number) =>
  (fit?.series?.map(({ terms }) => terms[at]) ?? [at]).every(
    (j) => (fit?.coefficients[j] ?? 0) < 0,
  );

/** The growth preset that gives the same curve as a decay whose time constant is negative. */
const asGrowth = (formula: string, fit: Fit | null) =>
  isNegative(fit, 1) ? growths.get(formula) : undefined;

interface Entrant {
  shape: ShapeName;
  /** The settings that choose it. */
  choice: { formula: string; peaks?: Peaks; degree?: number; fitIntercept?: boolean };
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
  /** Michaelis–Menten with a negative Vmax is a dose–response whose Hill coefficient is 1. */
  isInhibition: boolean;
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
function entrantsWith(own: Entrant["choice"][]): Entrant[] {
  const polynomial = (degree: number) => ({ formula: "", degree, fitIntercept: true });
  const choices = [
    ...own,
    polynomial(1),
    ...compared.map((formula) => ({ formula })),
    ...[2, 3, 4, 5].map(polynomial),
  ];
  return choices.map((choice) => ({ choice, shape: shapeOf(specOf({ choice })) }));
}

/** If there are more series, this many of them are compared, evenly spaced. */
const mostSeriesCompared = 8;

function rowsToCompare({ lsq, sample: { groups } }: FitCache, { data, train }: Training) {
  const kept = evenIndexes(groups?.names.length ?? 1, mostSeriesCompared);
  const rows = [...data.y.keys()].filter((i) => kept.includes(groups?.codes[train?.[i] ?? i] ?? 0));
  return lsq.rowsToCompare(rows.length).map((i) => rows[i]);
}

/** Given `peaks`, the library would search again for those that the fit has already found. */
function peakModel(cache: FitCache, data: Data, peaks: Peaks): Model {
  const found = attempt(() => peaksIn(cache, data, peaks, { loss: "squared" }));
  return found ? constrainedPeaks(found, {}) : { peaks: peakOptions(peaks, data) };
}

function compareEntrants(cache: FitCache, entrants: Entrant[], data: Data, total: number) {
  const { lsq, sample, onProgress } = cache;
  const categories = sample.groups && Object.keys(data.x).slice(-1);
  const models = entrants.map(specOf).map((spec): Model => {
    if (spec.kind !== "formula")
      return { degree: spec.degree, ...(categories && { categories, parallel: false }) };
    if (spec.peaks) return peakModel(cache, data, spec.peaks);
    // It is the model that choosing this shape gives, so that one search serves both.
    return formulaModel(sample, data, readFormula(lsq, sample, spec), { ...spec, shared: [] })
      .model;
  });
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
      isInhibition: choice.formula === "saturation-offset" && isNegative(fit, 0),
    };
  });
  const at = (k: number) => candidates[k];
  const { criterion, reason, best, passedOver } = result;
  return {
    criterion,
    reason,
    rows: data.y.length,
    total,
    candidates,
    best: best === null || reason === "tooFewRows" ? null : at(best),
    passedOver: passedOver === null ? null : at(passedOver),
    asGood: result.asGood.map(at),
    bestOfShapes: result.bestOfShapes.map(at),
    rivals: result.rivals.map(at),
  };
}

/** Compares the shapes under squared loss, with no parameter fixed or shared. It needs a single input. */
export function comparison(cache: FitCache, { model }: { model: ModelSpec }): ShapeComparison {
  const { holdOut, seed, errorBars } = model;
  const usual = ["", ...compared, ...growths.values()];
  const formulas = [formulaSetting(model)].filter(
    (formula) => !usual.includes(formula) && !(isPreset(formula) && presets[formula].seriesValue),
  );
  const peaks = model.kind === "formula" && !cache.sample.groups && model.peaks;
  const own = peaks ? [{ formula: "", peaks }] : formulas.map((formula) => ({ formula }));
  return cache.remember("comparison", [own, holdOut, seed, errorBars], () => {
    const training = trainingOf(cache.lsq, cache.sample, model, true);
    const { data, noisy } = training;
    // Scores under counts, per cent or errors in x need y's errors to be known in size.
    const isKnown = errorBars === "absolute" && noisy?.deviations;
    const rows = pickRows(isKnown ? noisy : data, rowsToCompare(cache, training));
    return compareEntrants(cache, entrantsWith(own), rows, data.y.length);
  });
}
