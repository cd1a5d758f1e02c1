import { grouped } from "./grouped.js";
import { LsqError } from "./lsq-error.js";

type Field = { field: string };
type Found = Field & { value: string };
type Bound = Field & { value: number; limit: number };
/** `position` counts characters from 1. `choices` has one possible interpretation on each line. */
type Mistake = {
  position: number;
  found: string;
  expected: string;
  choices: string;
  names: string;
};
type Cell = { name: string; row: number; value: string };
type None = Record<string, never>;

const limited: Record<string, string> = {
  rows: "rows",
  cells: "cells",
  bins: "bins",
  terms: "terms in the model",
  inputs: "inputs",
  termCells: "cells (rows × terms)",
  gridCells: "grid cells",
  mapCells: "cells of the map × rows",
  resampledRows: "rows and places × samples",
  folds: "folds for a model of this size",
  robustTerms: "terms for absolute or Huber loss",
  formulaLength: "characters in the formula",
  formulaChain: "operations in a row in the formula",
  formulaNesting: "levels of nesting in the formula",
  parameters: "parameters",
  peaks: "peaks",
  series: "series",
};

const expectations: Record<string, string> = {
  value: "a number, a name or (",
  operator: "an operator such as + or *",
  opening: "a bracket, as in ln(x)",
  closing: ")",
  comma: "a comma and another value",
  comparison: "a comparison, as in if(x < 1, a, b)",
  leftSide: "only a name, such as y, before it",
};

/** The features that `cannotCombine` can name. Any other key is the name of a call. */
const features: Record<string, string> = {
  counts: "errors from counts",
  relative: "relative errors",
  xDeviations: "errors in x",
  xDeviationsAlone: "errors in x without errors in y",
  loss: "a robust loss",
  penalty: "a penalty",
  absoluteFormula: "a formula under absolute loss",
  series: "a formula on several series",
  basis: "a spline or bumps",
  groups: "several series",
  severalInputs: "several inputs",
  thisCall: "this call",
};

export const functionNames =
  "exp, ln, log10, log2, sqrt, abs, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, coth, sech, erf, erfc, gamma, sinc, sign, step, min, max, pow, if";

/** The English for every error code. Rows are counted from 1. */
export const errorMessages = {
  notNumber: (d: Found & { row: number }) =>
    `${d.field} must be a finite number, but row ${d.row} is ${d.value}.`,
  negativeWeight: (d: Found & { row: number }) =>
    `weights cannot be negative, but row ${d.row} is ${d.value}.`,
  raggedRow: (d: Field & { row: number; limit: number }) =>
    `Row ${d.row} of ${d.field} must be an array of ${d.limit} numbers, like row 1.`,
  length: (d: Bound) => `${d.field} has ${grouped(d.value)} rows, but x has ${grouped(d.limit)}.`,
  notArray: (d: Found) => `${d.field} must be an array of numbers, not ${d.value}.`,
  notObject: (d: Found) => `${d.field} must be an object, not ${d.value}.`,
  notBoolean: (d: Found) => `${d.field} must be true or false, not ${d.value}.`,
  notFinite: (d: Found) => `${d.field} must be a finite number, not ${d.value}.`,
  notWhole: (d: Found) => `${d.field} must be a whole number, not ${d.value}.`,
  notFunction: (d: Found) => `${d.field} must be a function, not ${d.value}.`,
  notText: (d: Found) => `${d.field} must be a string, not ${d.value}.`,
  notChoice: (d: Found & { choices: string }) =>
    `${d.field} must be one of ${d.choices}, not ${d.value}.`,
  unknownOption: (d: Found & { choices: string }) =>
    `${d.field} has no option ${d.value}. Its options are ${d.choices}.`,
  needsPenalty: (d: Field) => `${d.field} has no effect without a penalty that uses it.`,
  needsCategories: (_: None) => "parallel has no effect without categories.",
  needsSeries: (_: None) => "shared needs a formula, and a category that names the series.",
  oneCategory: (_: None) => "A formula takes one category, which names the series.",
  parallelAtOrigin: (_: None) =>
    "Without an intercept, groups can differ only in slope. Add parallel: false.",
  notCategory: (d: Cell) => `${d.name} must name a group, but row ${d.row} is ${d.value}.`,
  unseenValue: (d: Cell) => `The fit has no ${d.name} ${d.value}, which is in row ${d.row}.`,
  manyValues: (d: { name: string; limit: number }) =>
    `${d.name} has more than ${d.limit} different values, which is too many for a category.`,
  needsBasis: (_: None) => "span has no effect without knots or bumps.",
  needsHuber: (_: None) => 'delta has no effect without loss "huber".',
  needsFormula: (d: Field) => `${d.field} names parameters, so it needs a formula.`,
  needsPolynomial: (d: Field) =>
    `This is only for polynomials under squared loss, so it cannot take this ${d.field}.`,
  needsLossMap: (_: None) => "This loss is not quadratic, so its landscape comes from lossMap.",
  needsContours: (_: None) => "With a penalty, the landscape comes from landscape.",
  nothingFree: (_: None) => "No free parameter changes the curve, so there is nothing to descend.",
  undefinedStart: (_: None) => "The formula has no value at some row for this start.",
  needsOneInput: (d: Field) => `${d.field} need a model with one input.`,
  peaksNeedPoints: (d: Bound) =>
    `These peaks and their baseline need at least ${d.limit} points at different x, but there are ${d.value}.`,
  notWithFormula: (d: Field) => `${d.field} is for polynomials, and cannot go with a formula.`,
  notWithFixed: (_: None) => "This needs every coefficient to be free, so it cannot take fixed.",
  centerNeedsOneInput: (_: None) =>
    "center needs a polynomial with an intercept and one numeric input.",
  fixedRange: (d: { value: number }) =>
    `The term fixed at ${d.value} is over 1e20 times the size of y, so y would be lost in rounding.`,
  notWithLoss: (d: Field) => `This ${d.field} goes only with squared loss.`,
  notWithMethod: (_: None) =>
    'Method "lm" needs squared loss, and "coordinate" cannot go down absolute loss.',
  absoluteNonlinear: (_: None) =>
    "Absolute loss needs a formula that is linear in its parameters. Huber loss takes any.",
  notComparable: (_: None) => "Models are compared under squared loss, with no penalty.",
  weightsTwice: (_: None) => "Give weights or deviations, not both.",
  notDeviation: (d: { row: number; value: string }) =>
    `deviations must be above 0, from 1e-150 to 1e150, but row ${d.row} is ${d.value}.`,
  notDeviations: (d: { value: string }) =>
    `deviations must be an array of numbers, "counts" or { relative }, not ${d.value}.`,
  notXDeviation: (d: { row: number; value: string }) =>
    `xDeviations must be from 0 to 1e150, but row ${d.row} is ${d.value}.`,
  negativeCount: (d: { row: number; value: string }) =>
    `A count cannot be negative, but row ${d.row} is ${d.value}. Fit the counts as measured, with any background in the model.`,
  relativeOfZero: (d: { row: number }) =>
    `y is 0 in row ${d.row}, so a share of it is an error of 0. Leave that row out, or give the errors as a column.`,
  curveSign: (d: { row: number; value: string }) =>
    `The errors follow the curve, but it is 0 or of the wrong sign in row ${d.row}, where y is ${d.value}. Try another shape, or add a constant.`,
  cannotCombine: (d: { first: string; second: string }) =>
    `Cannot combine ${features[d.first] ?? d.first} with ${features[d.second] ?? d.second}.`,
  notRange: (d: Found) => `${d.field} must be [low, high], with null for no limit, not ${d.value}.`,
  boundsCross: (d: { name: string; low: number; high: number }) =>
    `The lower bound of ${d.name}, ${d.low}, must be below its upper bound, ${d.high}.`,
  outsideBounds: (d: Field & { name: string; value: number; bound: number }) =>
    `The ${d.field} value of ${d.name}, ${d.value}, is beyond its bound of ${d.bound}.`,
  unknownParameter: (d: Found & { choices: string }) =>
    `${d.field} names ${d.value}, but the model's parameters are ${d.choices}.`,
  undefinedRow: (d: { row: number; values: string }) =>
    `The formula has no value at row ${d.row}, where ${d.values}.`,
  undefinedTruth: (d: { value: number }) =>
    `The true curve has no value at x = ${d.value}, or too large a one.`,
  emptyDomain: (_: None) => "domain must be two numbers, the smaller first.",
  formulaSyntax: (d: Mistake) =>
    `At position ${d.position}, ${d.found ? `found "${d.found}"` : "the formula ends"}: expected ${expectations[d.expected]}.`,
  formulaAmbiguous: (d: Mistake) =>
    `"${d.found}" at position ${d.position} is ambiguous. Write ${d.choices.replaceAll("\n", " or ")}.`,
  formulaFunction: (d: Mistake) =>
    `"${d.found}" at position ${d.position} is not a function. Put * after it for a product, or use one of ${functionNames}.`,
  formulaName: (d: Mistake) =>
    `${d.found} at position ${d.position} is not known. The names are ${d.names}.`,
  formulaResponse: (d: Mistake) =>
    `${d.found} at position ${d.position} is what the formula gives, so it cannot be part of it. Solve for ${d.found}, or call the parameter ${d.found}0.`,
  formulaInput: (d: Mistake) =>
    `The formula does not use an input. Write it in terms of ${d.names}.`,
  below: (d: Bound) => `${d.field} must be at least ${grouped(d.limit)}, not ${grouped(d.value)}.`,
  above: (d: Bound) => `${d.field} must be at most ${grouped(d.limit)}, not ${grouped(d.value)}.`,
  notPositive: (d: Found) => `${d.field} must be more than 0, not ${d.value}.`,
  limit: (d: Bound) =>
    `Too many ${limited[d.field]}: ${grouped(d.value)}, where the limit is ${grouped(d.limit)}.`,
  memory: (_: None) => "There is not enough memory for this. Use fewer rows or terms.",
  empty: (d: Field) =>
    d.field === "weights"
      ? "All the weights are 0."
      : `${d.field} is empty: there is nothing to fit.`,
  emptyFolds: (_: None) => "Fewer than two folds hold a row whose weight is above 0.",
  inputCount: (d: Bound) => `${d.field} has ${d.value} inputs, but the fit has ${d.limit}.`,
  missingInput: (d: Field & { name: string }) => `${d.field} has no column "${d.name}".`,
  coefficientRange: (_: None) =>
    "A coefficient is too large or too small for a double. Rescale x or y, or lower the degree.",
  resultRange: (d: Field) =>
    `The result at this ${d.field} is too large or too small for a double.`,
  descentRange: (d: Field) =>
    `The loss or its gradient is out of a double's range. Rescale ${d.field}, or lower the degree.`,
  precision: (_: None) =>
    "These powers are too nearly parallel to penalise accurately. Subtract a round number from x, or lower the degree.",
  orthogonalL1: (_: None) => 'basis "orthogonal" cannot be used with lasso or elastic net.',
  startLength: (d: Bound) =>
    `${d.field} has ${d.value} numbers, but the model has ${d.limit} terms.`,
  notLine: (_: None) => "Grid search needs a line: one input, degree 1 and an intercept.",
  notPolynomial: (_: None) => "This needs a fit with one input and an intercept.",
  emptyRange: (d: Field) =>
    `${d.field} must be [from, to, step], with from below to and a step above 0.`,
  sameAxes: (_: None) => "axes must be two different terms.",
  notResult: (d: Field) => `${d.field} must be a result of fit or descend.`,
  notFitted: (d: Field) => `This ${d.field} has not been fitted yet. Call fit first.`,
  badPipeline: (_: None) =>
    "steps must be [name, step] pairs with different names, and only the last may be a regressor.",
  loadFailed: (d: { value: string }) => `The engine could not be loaded: ${d.value}`,
};

export type ErrorCode = keyof typeof errorMessages;

export function refuse<Code extends ErrorCode>(
  code: Code,
  details: Parameters<(typeof errorMessages)[Code]>[0],
): never {
  const word = errorMessages[code] as (facts: typeof details) => string;
  throw new LsqError(code, word(details), details);
}

/** A value as a message quotes it. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "[…]";
  if (typeof value === "bigint") return `${value}n`;
  return value === Object(value) ? "{…}" : String(value);
}

/** Names as a message lists them. A plate has thousands. */
export const shortList = (names: readonly string[]) =>
  names.length > 100 ? `${names.slice(0, 20).join(", ")}, …` : names.join(", ");
