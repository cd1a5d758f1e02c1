import { anything, callback, finite, flag, listOf, optionsOf, text } from "./checks.js";
import { type Core, orNull } from "./core.js";
import { type Data, type Inputs, readData, readInputs } from "./data.js";
import { inferenceDefaults } from "./defaults.js";
import { interruptible } from "./interruption.js";
import { type Model, readAnyModel, readModel } from "./model.js";
import { outcomeMessage } from "./outcome.js";
import { termNames } from "./structure.js";

export interface InferOptions {
  /** 0.95 unless given. */
  level?: number;
  /** Where to give the bands. */
  at?: Inputs;
  /** False skips leverage and Cook's distance, and with them a pass over the rows. */
  influence?: boolean;
  /** Formulas of the coefficients. A polynomial's are w0, w1, …, and a line's also intercept and slope. */
  quantities?: readonly string[];
  /** Values of y to find x for. */
  readings?: ArrayLike<number>;
  onProgress?: (share: number) => void;
}

export interface Measured {
  value: number | null;
  standardError: number | null;
}

export interface Reading extends Measured {
  value: number;
  /** Beyond the data's range of x. */
  outside: boolean;
}

export type Interval = [low: number, high: number];

export interface Bands {
  fitted: number[];
  standardErrors: (number | null)[];
  /** For the mean of y. */
  confidence: (Interval | null)[];
  /** For one new point of weight 1 or, with `deviations`, of their median. */
  prediction: (Interval | null)[];
}

interface Common {
  terms: string[];
  coefficients: number[];
  degreesOfFreedom: number;
  level: number;
  /** The parameters of a formula that the data do not determine. They have no standard errors. */
  undetermined: string[];
}

/** An entry is null where it has no value, as t has none in a perfect fit. */
interface Statistics {
  standardErrors: (number | null)[];
  covariance: (number | null)[][];
  tValues: (number | null)[];
  pValues: (number | null)[];
  intervals: (Interval | null)[];
  residualStd: number | null;
  adjustedRSquared: number | null;
  /** Only with `deviations`. */
  chiSquared: number | null;
  chiSquaredP: number | null;
  fValue: number | null;
  fP: number | null;
  quantities: Measured[];
  /** For each y, every x that gives it. */
  readings: Reading[][];
  bands: Bands | null;
  leverage: number[] | null;
  cooksDistance: (number | null)[] | null;
}

const obstacles = {
  penalized: "A penalty biases the coefficients, so the usual standard errors do not apply.",
  notUnique: "The fit is not unique, so its coefficients have no standard errors.",
  noDegreesOfFreedom: "There are no more points than terms, so none is left to measure the noise.",
  robustLoss: "The usual standard errors are for squared loss.",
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
  quantities: listOf(text),
  readings: listOf(finite),
  onProgress: callback,
});

function around(centres: number[], margins: number[]): (Interval | null)[] {
  return centres.map((centre, i) =>
    Number.isFinite(Math.abs(centre) + margins[i])
      ? [centre - margins[i], centre + margins[i]]
      : null,
  );
}

export function infer(core: Core, data: Data, model?: Model, options?: InferOptions): Inference {
  const rows = readData(data, model);
  const { native, parameters } = readAnyModel(core, model, rows);
  const { at, onProgress, ...given } = checkOptions(options, "options");
  const { knownErrors } = rows;
  const settings = { ...inferenceDefaults, quantities: [], readings: [], knownErrors, ...given };
  const { level, influence } = settings;
  const terms = parameters ?? termNames(core, rows.names, native);
  const places = readInputs((at === undefined ? [] : at) as Inputs, {
    ...rows,
    inputs: rows.names,
  });
  // Read once on their own, so that a bad cell is quoted from the right array.
  const bare = readModel(core, { degree: 0 });
  if (places.rows > 0) core.run((bindings) => bindings.expandTerms(places, bare), places);
  const result = core.run(
    (bindings) => bindings.infer(rows, native, settings, places, interruptible(onProgress)),
    {
      names: parameters ?? terms.map((_, j) => `w${j}`),
      blame: (refusal) => (refusal.field === "at" ? places : rows).blame(refusal),
    },
  );
  const { coefficients, degreesOfFreedom, obstacle, fitted } = result;
  const undetermined = result.undetermined.map((term) => terms[term]);
  const common = { terms, coefficients, degreesOfFreedom, level, undetermined };
  const message = outcomeMessage(result.outcome, undetermined);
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
      fValue: null,
      fP: null,
      quantities: null,
      readings: null,
      tValues: null,
      pValues: null,
      intervals: null,
      residualStd: null,
      adjustedRSquared: null,
      bands: null,
      leverage: null,
      cooksDistance: null,
    };
  }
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
    intervals: around(coefficients, result.margins),
    residualStd: orNull(result.residualStd),
    adjustedRSquared: orNull(result.adjustedRSquared),
    covariance: result.covariance.map((row) => row.map(orNull)),
    chiSquared: orNull(result.chiSquared),
    chiSquaredP: orNull(result.chiSquaredP),
    fValue: orNull(result.fValue),
    fP: orNull(result.fP),
    quantities: result.quantities.map(([value, error]) => ({
      value: orNull(value),
      standardError: orNull(error),
    })),
    readings: result.readings.map((answers) =>
      answers.map(([value, error, outside]) => ({
        value,
        standardError: orNull(error),
        outside: outside === 1,
      })),
    ),
    bands: at === undefined ? null : bands,
    leverage: influence ? result.leverage : null,
    cooksDistance: influence ? result.cooksDistance.map(orNull) : null,
  };
}
