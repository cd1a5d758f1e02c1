import {
  atBasis,
  coverageInBasis,
  dataFor,
  expandInBasis,
  inferringInBasis,
  keepingBasis,
  resampleInBasis,
  settleInBasis,
  withBasis,
} from "./basis/calls.js";
import { compare, rowsToCompare } from "./comparison.js";
import type { Core } from "./core.js";
import { derive } from "./derivation.js";
import { coordinateCurves, coordinatesAround, descend, explainStep } from "./descent/descent.js";
import { gridSearch, type LossMapOptions, landscape, lossMap } from "./descent/landscape.js";
import type { Run } from "./descent/run.js";
import { extremeLines, histogram } from "./descriptive.js";
import { curves, expandAround, type Fit, fit, predict, score } from "./fit.js";
import { evaluate, evaluateModel, parseFormula, tokenize } from "./formula.js";
import { infer } from "./inference.js";
import type { Data } from "./input/data.js";
import { findPeaks, fitWithPeaks, inferWithPeaks } from "./peaks/calls.js";
import { normalQuantiles, sample } from "./sampling.js";
import {
  suggestAlpha,
  suggestCounts,
  suggestDegrees,
  suggestDescent,
  suggestSimplest,
} from "./suggestions.js";
import { alphas, crossValidate, folds, path, split, sweep } from "./validation.js";

/** Turns a function of the core into a method of an engine. */
const boundTo =
  (core: Core) =>
  <Args extends unknown[], Result>(work: (core: Core, ...args: Args) => Result) =>
  (...args: Args) =>
    work(core, ...args);

/** The calls that fit a model without peaks and descend to it, which are all that the page's first screen loads. */
export function createBasicEngine(core: Core) {
  const on = boundTo(core);
  return {
    fit: on(keepingBasis(fit)),
    /** The ordinary weighted problem that is equivalent to a fit with a noise model or bounds. */
    settle: on(settleInBasis),
    /** The values of a fit, or of a run's frame (its last unless given). */
    predict: on(atBasis(predict)),
    /** Like `predict`, but for any number of frames, and with NaN where a formula is undefined. */
    curves: on(atBasis(curves)),
    /** A formula's curve for given values of its parameters, with no fit. */
    evaluateModel: on(evaluateModel),
    /** A fit's error on any data. */
    score: (fit: Fit, data: Data) => score(core, fit, dataFor(core, fit, data)),
    /** A polynomial's coefficients in powers of (x - center). */
    expandAround: on(expandAround),
    /** The feature matrix. */
    expandTerms: on(expandInBasis),
    infer: on(inferringInBasis(infer)),
    /** Row indexes for a seeded train and test split. */
    split: on(split),
    /** Evenly spaced points of a known curve, with seeded noise. */
    sample: on(sample),
    /** An alpha whose effect can be seen, between the weakest and strongest worth trying. */
    suggestAlpha: on(withBasis(suggestAlpha)),
    /** Settings that make a descent to this fit good to watch. */
    suggestDescent: on(suggestDescent),
    /** Gradient descent and its relatives, frame by frame. */
    descend: on(keepingBasis(descend)),
    /** Each coordinate's own curve at x. A frame's curve is their sum, weighted by its position. */
    coordinateCurves: on(atBasis(coordinateCurves)),
    /** The same curves as coefficients of the powers of (x - center). */
    coordinatesAround: on(coordinatesAround),
    /** Contours of a run's loss over two of its coordinates. */
    landscape: on(landscape),
    /** The loss itself on a grid over two coordinates, for any shape and loss. */
    lossMap: (data: Data, run: Run, options?: LossMapOptions) =>
      lossMap(core, dataFor(core, run, data), run, options),
    gridSearch: on(gridSearch),
    /** The size of the WebAssembly memory. */
    memoryBytes: core.memoryBytes,
  };
}

/** The numerical half of the library. */
export function createEngine(core: Core) {
  const on = boundTo(core);
  return {
    ...createBasicEngine(core),
    /** The exact fit. */
    fit: on(keepingBasis(fitWithPeaks)),
    /** Standard errors, tests, intervals, bands and influence. */
    infer: on(inferringInBasis(inferWithPeaks)),
    /** The formula and the starting values that a model's `peaks` stand for. */
    findPeaks: on(findPeaks),
    /** A formula's parameters, and the expression trees of it and its derivatives. */
    parseFormula: on(parseFormula),
    /** The tokens of any text, with their places in it, for editing a formula. */
    tokenize: on(tokenize),
    /** A formula of columns, row by row, with their errors propagated. */
    evaluate: on(evaluate),
    /** Fits several models, and names the one that the data favour. */
    compare: on(compare),
    /** The indexes of enough rows to compare models on: all, or 2,000 drawn at random. */
    rowsToCompare: on(rowsToCompare),
    /** Counts values in bins, whose width is round unless it is given. */
    histogram: on(histogram),
    /** The steepest and the shallowest straight line through every error bar. */
    extremeLines: on(extremeLines),
    crossValidate: on(withBasis(crossValidate)),
    /** The fold in which `crossValidate` holds out each row, counted from 0. */
    folds: on(withBasis(folds)),
    /** Cross-validates over degree, knots, bumps or alpha, and names the best. */
    sweep: on(sweep),
    /** Fits many fresh samples at the data's x: their scatter, bias and variance. */
    resample: on(resampleInBasis),
    /** One coefficient's interval in each of many fresh samples, and which miss the truth. */
    coverage: on(coverageInBasis),
    /** Where so many ordered normal values are expected, for a Q–Q plot. */
    normalQuantiles: on(normalQuantiles),
    /** Alphas that suit the data, from strong to weak. */
    alphas: on(withBasis(alphas)),
    /** The coefficients at each alpha. */
    path: on(withBasis(path)),
    /** Whether a column of errors is evidently the square root of low counts. */
    suggestCounts: on(suggestCounts),
    /** The degrees worth sweeping on these data, or with this many inputs. */
    suggestDegrees: on(suggestDegrees),
    /** Given the errors of models from the simplest up, the index of the one to choose. */
    suggestSimplest: on(suggestSimplest),
    /** Every number in the update that a descent takes from `epoch`. */
    explainStep: on(withBasis(explainStep)),
    /** The sums, equations and solution, in exact fractions where the data allow. */
    derive: on(withBasis(derive)),
  };
}

export type Engine = ReturnType<typeof createEngine>;
