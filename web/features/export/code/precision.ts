// Which precautions the code needs to print six of the page's digits, and when none will do.
import { rangeOf } from "../../../domain/table/dataset.js";
import { type CodeInput, freeTerms, penaltyOf } from "./input.js";

/** The largest relative error that needs no warning. It is compared with bounds, which true errors stay well below. */
const tolerable = 3e-7;

/** Up to this condition number any solver will do. LinearRegression drops terms from 1e12 on. */
export const wellConditioned = 1e10;

/** On a large table the condition number includes any redundant terms, which can hide the need. */
export const needsScaling = ({ difficulty, fit }: CodeInput) =>
  difficulty.condition.raw > wellConditioned || !fit.unique;

/** A plain polynomial gives the same curves in x - c, whose powers are far less alike. */
export function needsCentring({ difficulty }: CodeInput): boolean {
  const { standardized, centred } = difficulty.condition;
  return standardized > wellConditioned / 100 && centred < standardized;
}

const isPerfect = ({ fit }: CodeInput) => fit.rSquared === null || fit.rSquared === 1;

/** The condition number that is left after those precautions. */
export function conditionOf(input: CodeInput): number {
  const { raw, standardized, centred } = input.difficulty.condition;
  // On exact data the highest powers may be only rounding errors, which multiplying out magnifies.
  const exactData = isPerfect(input) && input.fit.rank < input.fit.rows;
  if (needsCentring(input) && !exactData) return centred;
  if (!penaltyOf(input).l2) return standardized;
  // What only the penalty settles is as sensitive as in the normal equations.
  return Math.min(raw, standardized) ** (input.fit.rank < input.fit.terms.length ? 2 : 1);
}

/** A scale of exactly 1 is what the library gives a term that never varies. */
export const mayHaveConstantTerm = ({ difficulty, model }: CodeInput) =>
  difficulty.scaling?.scales.includes(1, Number(model.fitIntercept));

/** The largest term's spread over the smallest's, as a penalised solver sees them. */
export function imbalanceOf({ difficulty, model }: CodeInput): number {
  const [least, most] = rangeOf(difficulty.scaling?.scales.slice(Number(model.fitIntercept)) ?? []);
  return model.standardize ? 1 : most / least;
}

/**
 * A stable solver loses the root of the Hessian's condition number. More goes in subtracting
 * a term's mean from the term, and the curve from y.
 */
export function roundingWarning(input: CodeInput, condition: number) {
  if (freeTerms(input).length === 0) return false;
  const { means = [], scales = [Infinity] } = input.difficulty.scaling ?? {};
  const offset = Math.max(1, ...means.map((mean, j) => Math.abs(mean) / scales[j]));
  const [low, high] = rangeOf(input.y.values);
  const height = Math.max(-low, high);
  const detail = (isPerfect(input) ? high - low : Math.sqrt(input.fit.mse ?? 0)) || height || 1;
  const growth =
    Math.sqrt(condition) * (offset + height / detail) + (offset * (high - low)) / detail;
  // Near 1 / epsilon the library can no longer measure a condition number.
  const measured = condition < 1e15 && scales.every((scale) => Math.abs(Math.log10(scale)) < 150);
  const safe = measured && Number.EPSILON * growth <= tolerable;
  return !safe && "rounding errors can grow large in this fit";
}

export function lassoWarning(input: CodeInput) {
  if (input.difficulty.convergesSlowly || !input.fit.converged)
    return "coordinate descent converges slowly among terms that are so much alike";
  return roundingWarning(input, imbalanceOf(input));
}

/** For a number that the page has as 0, no digits can be promised. */
export function zeroNote(input: CodeInput) {
  const { rSquared, coefficients, unique } = input.fit;
  const cancels = unique && coefficients.includes(0) && !penaltyOf(input).l1;
  const zeros = cancels || isPerfect(input) || Math.abs(rSquared ?? 0) < 1e-8;
  return zeros && "# Where the page has 0, or nearly 0, rounding can leave a number such as 1e-15.";
}

export function driftWarning({ descent }: CodeInput, reached: number[]) {
  const moved = (value: number, j: number) =>
    Math.abs(value - reached[j]) > tolerable * (Math.abs(reached[j]) || 1);
  return descent?.nudged?.some(moved) && "this descent magnifies rounding errors";
}
