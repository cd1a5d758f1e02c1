// What endless samples would give, for a fit that is linear in y: g(x) = Σ hᵢ(x) yᵢ.
import { exactFit } from "./exact.js";
import { designOf, dot, sum } from "./numbers.js";

/** hᵢ is the exact fit to y = 1 at point i and 0 elsewhere. Then Eg = Σ hᵢ f(xᵢ), and var g = σ² Σ hᵢ². */
export function closedForm(x, model, truth, noise, at) {
  const pulses = x.map((_, i) => exactFit({ x, y: x.map((_, j) => Number(i === j)) }, model));
  const hats = designOf(at, model).map((row) => pulses.map((fit) => dot(row, fit.coefficients)));
  const means = hats.map((hat) => dot(hat, x.map(truth)));
  const variances = hats.map((hat) => noise ** 2 * dot(hat, hat));
  return {
    means,
    variances,
    biasSquared: sum(means.map((mean, i) => (mean - truth(at[i])) ** 2)) / at.length,
    variance: sum(variances) / at.length,
  };
}
