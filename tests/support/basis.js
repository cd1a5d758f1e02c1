// Splines and bumps from their definitions, and their fit in exact arithmetic.
import { exactFit } from "./exact.js";
import { dot, sum, times } from "./numbers.js";

const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));

/** The B-spline on the knots 0, 1, …, degree + 1, as a sum of truncated powers. */
function cardinal(t, degree) {
  if (t <= 0 || t >= degree + 1) return 0;
  const term = (k) =>
    ((-1) ** k * (degree + 1) * Math.max(0, t - k) ** degree) /
    (factorial(k) * factorial(degree + 1 - k));
  return sum(times(degree + 2, term));
}

/** From an x to the values there of the functions that span `xs`. */
export function basisOf(xs, { knots, bumps, degree = 3, penalty = "none" }) {
  const [from, to] = [Math.min(...xs), Math.max(...xs)];
  const position = (x) => ((x - from) / (to - from)) * ((knots || bumps) - 1);
  if (bumps) return (x) => times(bumps, (j) => Math.exp(-((position(x) - j) ** 2) / 2));
  const count = knots + degree - (penalty === "none" ? 2 : 1);
  const within = (x) => Math.min(Math.max(position(x), 0), knots - 1);
  return (x) => times(count, (j) => cardinal(within(x) - j + degree, degree));
}

export function basisFit({ x, y }, model) {
  const valuesAt = basisOf(x, model);
  const { penalty, alpha } = model;
  const fit = exactFit({ x: x.map(valuesAt), y }, penalty ? { penalty, alpha } : {});
  return { ...fit, predict: (at) => dot([1, ...valuesAt(at)], fit.coefficients) };
}
