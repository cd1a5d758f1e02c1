// Tells a signal, whose order matters, from repeated measurements of one thing.

/**
 * Whether neighbouring values are closer than chance would make them. In a random order, the
 * squared steps add up to twice the squares about the mean, give or take a share of 1/√n (von Neumann).
 */
export function isAutocorrelated(values: Float64Array): boolean {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const steps = values.reduce(
    (sum, value, at) => sum + (value - (values[at - 1] ?? value)) ** 2,
    0,
  );
  // A few values can never be far from chance, so for them the limit is looser.
  return steps / (2 * squares) < 1 - Math.min(0.35, 2.5 / Math.sqrt(values.length));
}
