// The problem that an exported program solves. Trial descents in the core tell how hard it will be in double precision.

import type { Engine } from "../../../wasm/library/engine.js";
import type { Inputs } from "../../../wasm/library/input/data.js";
import { takesDelta } from "../../domain/fit/losses.js";
import { normalizes } from "../../domain/fit/methods.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import { centerOf, isSingleCurve } from "../../domain/fit/polynomial.js";
import type { DescentSettings } from "../../domain/scene/settings.js";
import { attempt } from "./attempt.js";
import type { Descended } from "./descent-run.js";
import { descended, withoutStart } from "./descent-run.js";
import type { FitCache, Fitted } from "./fit-cache.js";
import { needsLimit } from "./formula/undefined-rows.js";
import { asRows, type Rows } from "./training.js";

/** The condition numbers do not depend on the loss, so the trial descents use the cheapest. */
const squared = { loss: "squared", delta: undefined } as const;

/** The Hessian's condition number for the terms as they are, scaled, and with x moved to ±1. */
function conditions({ lsq, sample }: FitCache, { data, model, fit }: Fitted, l1: boolean) {
  const penalized = model.penalty !== "none" && model.alpha > 0;
  const solved = { ...model, ...squared, standardize: model.standardize && penalized };
  const conditionOf = (basis: "raw" | "standardized", x: Inputs | null, degree: number) => {
    // Rows of terms have their groups, their centre and their fixed terms dealt with already.
    const plain = { categories: [], parallel: undefined, fixed: undefined, center: undefined };
    const noBasis = { knots: undefined, bumps: undefined, span: undefined };
    const own = { ...solved, degree, ...(x !== data.x && { ...plain, ...noBasis }) };
    const run = attempt(() => x && lsq.descend({ ...data, x }, own, { basis, epochs: 0 }));
    return run?.condition ?? Number.POSITIVE_INFINITY;
  };
  const { terms, supports } = fit.structure;
  const hasPowers = supports.curve && !fit.basisFunctions;
  const kept = (j: number) => (hasPowers ? j < fit.rank : fit.coefficients[j] !== 0);
  const used = terms.flatMap(({ degree }, j) => (degree > 0 && kept(j) ? j : []));
  const ofTerms = (basis: "raw" | "standardized") => {
    // L1 is slow to solve, and is judged by whether coordinate descent arrives instead.
    if (l1) return 1;
    if (fit.unique || used.length === 0 || fit.rows * terms.length > 1e6)
      return conditionOf(basis, data.x, model.degree);
    // The code leaves redundant terms out, and the rest can be more alike than all of them were.
    const rows = attempt(() => lsq.expandTerms(data.x, solved).rows);
    return conditionOf(basis, rows?.map((row) => used.map((j) => row[j])) ?? null, 1);
  };
  const [low, high] = sample.inputs[0].range;
  const isFree = terms.every(({ role }) => role !== "fixed");
  const canCentre = hasPowers && isFree && fit.rank > 2 && model.fitIntercept && !penalized;
  const moved = canCentre
    ? columnsOf(data)[0].map((x) => (2 * x - low - high) / (high - low))
    : null;
  return {
    raw: ofTerms("raw"),
    standardized: ofTerms("standardized"),
    centred: conditionOf("raw", moved, fit.rank - 1),
  };
}

function coordinateDescentIsSlow(lsq: Engine, { data, model, fit }: Fitted): boolean {
  const epochs = Math.min(30_000, Math.ceil(1e8 / fit.terms.length ** 2));
  const sweeps = { method: "coordinate", epochs, frameEvery: epochs, tolerance: 1e-22 } as const;
  const run = attempt(() => lsq.descend(data, model, { ...sweeps, basis: "standardized" }));
  return run?.stop !== "converged";
}

/** Where a run ends from a start that is a rounding error away. Adam can magnify that. */
function nudgedEnd(lsq: Engine, { data, model }: Fitted, { options, run }: Descended) {
  const { frames, surface, basis, learningRate, decay } = run;
  const nudge = 1e-14 * Math.max(...surface.optimum.map(Math.abs));
  const start = frames[0].position.map((value) => value + nudge);
  const epochs = Math.ceil(frames[frames.length - 1].epoch);
  const same = { ...options, basis, learningRate, decay, epochs, tolerance: 0 };
  const again = attempt(() =>
    lsq.descend(data, withoutStart(model), { ...same, start, startInBasis: true }),
  );
  return again?.frames.at(-1)?.coefficients ?? null;
}

/** Null in a formula's orthogonal coordinates, which bend in a way that the code does not follow. */
function writtenDescent(cache: FitCache, spec: ModelSpec, descent: DescentSettings) {
  const { data, model, formula } = cache.fitted(spec);
  const { options, run } = descended(cache, spec, descent);
  if (formula && run.basis === "orthogonal") return null;
  const { epoch } = run.frames[run.frames.length - 1];
  const lastStep = () => cache.lsq.explainStep(data, withoutStart(model), options, epoch);
  const lowestRate = takesDelta(model.loss) ? attempt(lastStep)?.learningRate : undefined;
  return { options, run, lowestRate, scale: descent.lossScale };
}

/**
 * The inputs as the core has them: a column of names is a column of 0s and 1s for each name but the
 * first.
 */
const columnsOf = ({ x }: Fitted["data"]) =>
  (x instanceof Float64Array ? [x] : Object.values(x)).flatMap((column) =>
    Array.isArray(column)
      ? [...new Set(column)]
          .slice(1)
          .map((name) => Float64Array.from(column, (cell) => Number(cell === name)))
      : [column],
  );

/** A fit, with what the library says about how hard it is in double precision. */
function problemOf(cache: FitCache, fitted: Fitted) {
  const { lsq } = cache;
  const { data, model, fit, formula } = fitted;
  // Only an L1 penalty rules out the orthogonal basis.
  const l1 = !fit.structure.supports.orthogonalBasis;
  const unpenalized = { ...model, ...squared, alpha: 0, standardize: true };
  const difficulty = {
    /** The Hessian's condition number: of the terms, standardized, and with x moved to [-1, 1]. */
    condition: formula ? { raw: 1, standardized: 1, centred: 1 } : conditions(cache, fitted, l1),
    scaling: formula ? null : (fit.scaling ?? attempt(() => lsq.fit(data, unpenalized).scaling)),
    /** With L1: coordinate descent does not arrive in the sweeps that the code allows. */
    convergesSlowly: l1 && coordinateDescentIsSlow(lsq, fitted),
  };
  return { model, fit, difficulty };
}

/** The same curve in the powers of (x − center) that the page lists. A penalty would make it another. */
function aboutCenter({ lsq, sample }: FitCache, spec: ModelSpec, fitted: Fitted): Fitted {
  const { model, fit, asked } = fitted;
  const canMove = spec.kind === "polynomial" && isSingleCurve(sample) && spec.penalty === "none";
  const center = canMove && fit.unique ? centerOf(spec, sample) : 0;
  if (center === 0 || center === model.center) return fitted;
  const centred = { data: asked.data, model: { ...asked.model, center } };
  const refitted = lsq.fit(centred.data, centred.model);
  return { ...fitted, model: { ...model, center }, asked: centred, fit: refitted };
}

/** A formula's series are one column, of each row's index among them. */
function withSeriesColumn({ series, inputs, categories }: Fitted["fit"], rows: Rows) {
  if (!series || rows.x instanceof Float64Array) return { columns: columnsOf(rows) };
  const { x } = rows;
  const indexes = new Map(series.map(({ name }, k) => [name, k]));
  return {
    columns: inputs.map((name) => x[name] as Float64Array),
    series: Float64Array.from(x[categories[0].name] as string[], (name) => indexes.get(name) ?? 0),
  };
}

function tableOf({ sample }: FitCache, { fit }: Fitted, rows: Rows) {
  const { y, weights, deviations } = rows;
  const { columns, series } = withSeriesColumn(fit, rows);
  return {
    series,
    inputs: columns.map((values, j) => ({
      name: sample.inputs[j]?.name ?? fit.inputs[j],
      values,
    })),
    y: { name: sample.y.name, values: y },
    weights: deviations?.map((sigma) => (1 / sigma) ** 2) ?? weights,
    /** The error bars, where their size matters and not only their ratios. `weights` are then 1/σ². */
    deviations,
  };
}

/** The reader's own rows and model, with the rule for any errors that depend on the fit. */
function askedProblem(cache: FitCache, fitted: Fitted) {
  const { data, model } = fitted.asked;
  const { noise } = cache.sample;
  const rows = asRows({ ...data, ...(noise && { deviations: undefined }) });
  return {
    ...problemOf(cache, fitted),
    ...tableOf(cache, fitted, rows),
    model,
    noise,
    xDeviations: data.xDeviations && Float64Array.from(data.xDeviations),
  };
}

/** The ordinary weighted problem that a descent runs on. */
function settledProblem(cache: FitCache, fitted: Fitted) {
  const { data, model, asked, noisy } = fitted;
  // A parameter at its bound is a fixed term only in the fit of the settled model.
  const fit = noisy || asked.model.bounds ? cache.lsq.fit(data, model) : fitted.fit;
  return {
    ...problemOf(cache, { ...fitted, fit }),
    ...tableOf(cache, fitted, data),
    noise: undefined,
    xDeviations: undefined,
  };
}

/** A robust fit's interval at a bound needs the fit without bounds, which chooses its own delta. */
function deltaWithoutBounds({ lsq }: FitCache, { asked: { data, model }, fit }: Fitted) {
  if (!takesDelta(model.loss) || fit.atBound.length === 0) return null;
  return attempt(() => lsq.fit(data, { ...model, bounds: undefined }).delta) ?? null;
}

export function code(
  cache: FitCache,
  args: { model: ModelSpec; descent: DescentSettings; withDescent: boolean },
) {
  const { lsq, sample } = cache;
  const fitted = cache.fitted(args.model);
  const { fit, formula } = fitted;
  const ofOneCurve = fit.series?.find(({ outcome }) => outcome === "found")?.terms;
  const parameters = ofOneCurve?.map((j) => fit.coefficients[j]) ?? fit.coefficients;
  const centred = aboutCenter(cache, args.model, fitted);
  const descent = args.withDescent ? writtenDescent(cache, args.model, args.descent) : null;
  return {
    spec: args.model,
    needsLimit: formula && needsLimit(lsq, sample, formula, parameters),
    formula,
    ...askedProblem(cache, centred),
    deltaWithoutBounds: deltaWithoutBounds(cache, centred),
    descent: descent && {
      ...descent,
      /** A descent takes other steps about another centre, so it keeps the page's own. */
      problem: settledProblem(cache, fitted),
      /** Its last coefficients, from a start that differs by a rounding error. */
      nudged: normalizes(descent.run.method) ? nudgedEnd(lsq, fitted, descent) : null,
    },
  };
}
