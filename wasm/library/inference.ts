import type * as Native from "../generated/lsq.js";
import { type Core, orNull } from "./core.js";
import { inferenceDefaults } from "./defaults.js";
import {
  anything,
  callback,
  finite,
  flag,
  listOf,
  optionsOf,
  text,
  whole,
} from "./input/checks.js";
import { type Data, type Inputs, readInputs, readNoisyData } from "./input/data.js";
import { type Model, readAnyModel, readModel } from "./input/model.js";
import type { SeriesTerms } from "./input/series.js";
import { interruptible } from "./interruption.js";
import { refuse } from "./messages.js";
import { outcomeMessage } from "./outcome.js";
import type { Peak } from "./peaks/formulas.js";
import { quantityForEach, type SeriesFit, seriesFits } from "./series.js";
import { termNames } from "./structure.js";

export interface InferOptions {
  /** The confidence level, which is 0.95 by default. */
  level?: number;
  /** Where to give the bands. */
  at?: Inputs;
  /** False skips what is given for each row, and with it a pass over them, and variance inflation. */
  influence?: boolean;
  /** Formulas of the coefficients. A polynomial's are w0, w1, …, and a line's also intercept and slope. */
  quantities?: readonly string[];
  /** Values of y to find x for, by inverse prediction. */
  readings?: ArrayLike<number>;
  /** For each of `readings`, how many measurements it is the mean of. It is 1 by default. */
  replicates?: ArrayLike<number>;
  /** False skips the profiles, which cost several fits for each interval. */
  profile?: boolean;
  /** True tests the residuals for a pattern, and for fanning out. */
  diagnostics?: boolean;
  /** False skips the tests between series, which cost a fit for each parameter. */
  differences?: boolean;
  onProgress?: (share: number) => void;
}

/** An end is null if the data do not determine it. */
export type ConfidenceInterval = [low: number | null, high: number | null];

export interface Measured {
  value: number | null;
  standardError: number | null;
}

export interface WithInterval {
  interval: ConfidenceInterval | null;
  /** Whether value ± error would mislead, so that the interval should be shown in its place. */
  lopsided: boolean;
}

/** At most one of the two flags is true. A number is null if there are too few rows to tell. */
export interface Diagnostics {
  /** The residuals follow a smooth curve, so the shape is wrong. */
  pattern: boolean;
  /** Their size changes along the curve, so the errors are of the wrong kind. */
  fanOut: boolean;
  patternP: number | null;
  fanOutP: number | null;
  /** The size of the residuals where the curve is large, over that where it is small. */
  spreadRatio: number | null;
}

export interface Reading extends Measured {
  value: number;
  /** Whether it is beyond the data's range of x. */
  outside: boolean;
}

export type Interval = [low: number, high: number];

export interface Bands {
  fitted: number[];
  standardErrors: (number | null)[];
  /** The confidence band, for the mean of y. */
  confidence: (Interval | null)[];
  /**
   * The prediction band, for one new point of weight 1 or, with a column of `deviations`, of their
   * median.
   */
  prediction: (Interval | null)[];
}

/** Whether a parameter differs between series: the test against sharing that one parameter. */
export interface Difference {
  name: string;
  /** Null with known errors, counts and per cent, where the test is by `chiSquared`. */
  fValue: number | null;
  chiSquared: number | null;
  /** One less than the series. For F, the denominator's are the inference's own. */
  degreesOfFreedom: number;
  p: number | null;
  /** The fit with this parameter shared, aligned with `terms`. */
  coefficients: number[];
  /** With two series: the value for `of`, over or less the value for `to`. */
  contrast:
    | (Measured & WithInterval & { kind: "ratio" | "difference"; of: string; to: string })
    | null;
}

/** What is asked of each series. */
type Answers = Pick<Statistics, "quantities" | "readings" | "readingsTruncated">;

interface Common {
  /** For a formula with a category. Without standard errors, the answers are empty. */
  series: (SeriesFit & Answers)[] | null;
  terms: string[];
  coefficients: number[];
  degreesOfFreedom: number;
  level: number;
  /** The parameters of a formula that the data do not determine. They have no standard errors. */
  undetermined: string[];
  /** The terms that are at a bound. They have a one-sided interval and no standard error. */
  atBound: string[];
  /** Weighted, and about the mean (about 0 without an intercept). `explained` is total − residual. */
  sumsOfSquares: { explained: number | null; residual: number | null; total: number | null };
  /** Only a model with `peaks` has these, and only if the inference is defined. */
  peaks?: Peak<Measured & WithInterval>[];
}

/** An entry is null where it has no value, as t has none in a perfect fit. */
interface Statistics {
  standardErrors: (number | null)[];
  /** Empty for series with over 100 terms. */
  covariance: (number | null)[][];
  tValues: (number | null)[];
  pValues: (number | null)[];
  intervals: (ConfidenceInterval | null)[];
  /** For each term, whether to show its interval in place of value ± error. */
  lopsided: boolean[];
  intervalMethod: "profile" | "standardError";
  /** Whether `profile: false` may have changed an interval. */
  profileSkipped: boolean;
  /** Where the size of the errors comes from. A robust loss has a sandwich estimate. */
  errorMethod: "scatter" | "known" | "sandwich";
  diagnostics: Diagnostics | null;
  residualStd: number | null;
  adjustedRSquared: number | null;
  /** Pearson's r. Null unless the fit is a least squares line with nothing fixed. */
  correlation: number | null;
  /** Null unless the data have `deviations`. */
  chiSquared: number | null;
  chiSquaredP: number | null;
  /** How the scatter compares with the error bars, judged by `chiSquaredP`. */
  agreement: Native.Inference["agreement"];
  fValue: number | null;
  fP: number | null;
  differences: Difference[];
  /** One that is worked out for each series has no value here. */
  quantities: (Measured & WithInterval)[];
  /** For each y, every x that gives it. With series, they are under `series` instead. */
  readings: (Reading & WithInterval)[][];
  /** For each y, whether it has more than the 200 readings that are listed. */
  readingsTruncated: boolean[];
  bands: Bands | null;
  leverage: number[] | null;
  cooksDistance: (number | null)[] | null;
  /** Each residual over its standard deviation, as the fit without that row estimates it. */
  studentizedResiduals: (number | null)[] | null;
  /** The indexes of the rows whose Cook's distance is above 0.5, or whose leverage is 1. */
  influential: number[] | null;
  /** For each term. It is null for the intercept, a fixed term and a formula's parameter. */
  varianceInflation: (number | null)[] | null;
}

const obstacles = {
  penalized: "A penalty biases the coefficients, so the usual standard errors do not apply.",
  notUnique: "The fit is not unique, so its coefficients have no standard errors.",
  noDegreesOfFreedom: "There are no more points than terms, so none is left to measure the noise.",
  atInfinity: "The best fit lies at infinity.",
  notConverged: "The fit did not converge.",
};

type Obstacle = keyof typeof obstacles;

export type Inference =
  | (Common & Statistics & { defined: true; reason: null; message: string | null })
  | (Common &
      Record<keyof Statistics, null> & { defined: false; reason: Obstacle; message: string });

const checkOptions = optionsOf({
  level: finite,
  at: anything,
  influence: flag,
  profile: flag,
  diagnostics: flag,
  differences: flag,
  quantities: listOf(text),
  readings: listOf(finite),
  replicates: listOf(whole(1)),
  onProgress: callback,
});

function around(centres: number[], margins: number[]): (Interval | null)[] {
  return centres.map((centre, i) =>
    Number.isFinite(Math.abs(centre) + margins[i])
      ? [centre - margins[i], centre + margins[i]]
      : null,
  );
}

export const endsOf = ({ low, high }: Native.Interval): ConfidenceInterval | null =>
  Number.isNaN(low) || Number.isNaN(high) ? null : [orNull(low), orNull(high)];

const measured = (value: number, error: number, interval: Native.Interval) => ({
  value: orNull(value),
  standardError: orNull(error),
  interval: endsOf(interval),
  lopsided: interval.lopsided,
});

function readingsOf({ readings, readingIntervals }: Native.Inference) {
  let next = 0;
  return readings.map((answers) =>
    answers.map(([value, error, outside]) => ({
      ...measured(value, error, readingIntervals[next++]),
      value,
      outside: outside === 1,
    })),
  );
}

function diagnosticsOf({ diagnostics }: Native.Inference): Diagnostics | null {
  if (!diagnostics) return null;
  const [patternP, fanOutP, spreadRatio] = [
    diagnostics.patternP,
    diagnostics.fanOutP,
    diagnostics.spreadRatio,
  ].map(orNull);
  return { ...diagnostics, patternP, fanOutP, spreadRatio };
}

const inferred = ({ value, error, interval }: Native.Inferred) => measured(value, error, interval);

/** `formulas` has, for each quantity, the one formula or the one for each series that was sent. */
function answersOf(result: Native.Inference, formulas: string[][], layout?: SeriesTerms) {
  let next = 0;
  const values = result.obstacle === "none" ? formulas : [];
  const quantities = values.map((sent) => sent.map(() => inferred(result.quantities[next++])));
  const readings = readingsOf(result);
  const readingsTruncated = readings.map((_, k) => result.truncatedReadings.includes(k));
  const none = { value: null, standardError: null, interval: null, lopsided: false };
  const whole = quantities.map((each) => (each.length > 1 ? none : each[0]));
  if (!layout) return { quantities: whole, readings, readingsTruncated, series: null };
  const size = readings.length / layout.series.length;
  const series = seriesFits(result.series, layout).map((each, k) => ({
    ...each,
    quantities: quantities.map((all) => all[k] ?? all[0]),
    readings: readings.slice(k * size, (k + 1) * size),
    readingsTruncated: readingsTruncated.slice(k * size, (k + 1) * size),
  }));
  return { quantities: whole, readings: [], readingsTruncated: [], series };
}

function differencesOf(
  { differences, series }: Native.Inference,
  layout: SeriesTerms,
): Difference[] {
  const found = layout.series.filter((_, k) => series[k].outcome === "found");
  return differences.map(({ parameter, isRatio, contrast, ...test }) => ({
    name: layout.parameters[parameter],
    fValue: orNull(test.fValue),
    chiSquared: orNull(test.chiSquared),
    degreesOfFreedom: test.degreesOfFreedom,
    p: orNull(test.p),
    coefficients: test.coefficients,
    contrast:
      found.length === 2
        ? {
            kind: isRatio ? "ratio" : "difference",
            of: found[1],
            to: found[0],
            ...inferred(contrast),
          }
        : null,
  }));
}

export function infer(core: Core, data: Data, model?: Model, options?: InferOptions): Inference {
  const rows = readNoisyData(data, model);
  const { native, parameters, series: layout } = readAnyModel(core, model, rows);
  const { at, onProgress, ...given } = checkOptions(options, "options");
  const { knownErrors } = rows;
  const settings = {
    ...inferenceDefaults,
    quantities: [],
    readings: [],
    replicates: [],
    knownErrors,
    ...given,
  };
  const { level, influence, readings, replicates } = settings;
  if (given.replicates && replicates.length !== readings.length)
    refuse(replicates.length > readings.length ? "above" : "below", {
      field: "replicates.length",
      value: replicates.length,
      limit: readings.length,
    });
  const terms = parameters ?? termNames(core, rows.names, native);
  const places = readInputs((at === undefined ? [] : at) as Inputs, {
    ...rows,
    inputs: rows.names,
  });
  // The `at` inputs are read once on their own, so that a bad cell is quoted from the right array.
  const bare = readModel(core, { degree: 0 });
  if (places.rows > 0) core.run((bindings) => bindings.expandTerms(places, bare), places);
  const formulas = settings.quantities.map((quantity) =>
    layout ? quantityForEach(core, quantity, layout) : [quantity],
  );
  settings.quantities = formulas.flat();
  const result = core.run(
    (bindings) => bindings.infer(rows, native, settings, places, interruptible(onProgress)),
    {
      names: parameters ?? terms.map((_, j) => `w${j}`),
      blame: (refusal) => (refusal.field === "at" ? places : rows).blame(refusal),
    },
  );
  const { coefficients, degreesOfFreedom, obstacle, fitted } = result;
  const undetermined = result.undetermined.map((term) => terms[term]);
  const atBound = result.atBound.map((term) => terms[term]);
  const { explained, residual, total } = result.sumsOfSquares;
  const { series, ...answers } = answersOf(result, formulas, layout);
  const common = {
    series,
    terms,
    coefficients,
    degreesOfFreedom,
    level,
    undetermined,
    atBound,
    sumsOfSquares: {
      explained: orNull(explained),
      residual: orNull(residual),
      total: orNull(total),
    },
  };
  const message = outcomeMessage(result.outcome, undetermined, series);
  if (obstacle !== "none") {
    return {
      ...common,
      defined: false,
      reason: obstacle,
      message: message ?? obstacles[obstacle],
      standardErrors: null,
      covariance: null,
      chiSquared: null,
      chiSquaredP: null,
      agreement: null,
      fValue: null,
      fP: null,
      differences: null,
      quantities: null,
      readings: null,
      readingsTruncated: null,
      tValues: null,
      pValues: null,
      intervals: null,
      lopsided: null,
      intervalMethod: null,
      profileSkipped: null,
      errorMethod: null,
      diagnostics: null,
      residualStd: null,
      adjustedRSquared: null,
      bands: null,
      leverage: null,
      cooksDistance: null,
      influential: null,
      studentizedResiduals: null,
      varianceInflation: null,
      correlation: null,
    };
  }
  const sizeOfErrors = knownErrors ? "known" : "scatter";
  const bands = {
    fitted,
    standardErrors: result.fittedErrors.map(orNull),
    confidence: around(fitted, result.confidenceMargins),
    prediction: around(fitted, result.predictionMargins),
  };
  return {
    ...common,
    defined: true,
    reason: null,
    message,
    standardErrors: result.standardErrors.map(orNull),
    tValues: result.tValues.map(orNull),
    pValues: result.pValues.map(orNull),
    intervals: result.intervals.map(endsOf),
    lopsided: result.intervals.map(({ lopsided }) => lopsided),
    intervalMethod: result.profiled ? "profile" : "standardError",
    profileSkipped: result.profileSkipped,
    errorMethod: result.sandwich ? "sandwich" : sizeOfErrors,
    diagnostics: diagnosticsOf(result),
    residualStd: orNull(result.residualStd),
    adjustedRSquared: orNull(result.adjustedRSquared),
    covariance: result.covariance.map((row) => row.map(orNull)),
    chiSquared: orNull(result.chiSquared),
    chiSquaredP: orNull(result.chiSquaredP),
    agreement: result.agreement,
    fValue: orNull(result.fValue),
    fP: orNull(result.fP),
    differences: layout ? differencesOf(result, layout) : [],
    ...answers,
    bands: at === undefined ? null : bands,
    leverage: influence ? result.leverage : null,
    cooksDistance: influence ? result.cooksDistance.map(orNull) : null,
    influential: influence ? result.influential : null,
    studentizedResiduals: influence ? result.studentizedResiduals.map(orNull) : null,
    varianceInflation: influence ? terms.map((_, j) => orNull(result.varianceInflation[j])) : null,
    correlation: orNull(result.correlation),
  };
}
