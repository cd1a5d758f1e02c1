// What is read off the fits to many samples.

/** The degree or α with the lowest error. With no noise, all from the true degree up tie to rounding. */
export function bestOf(sweep: { value: number; error: number | null }[]): number | undefined {
  const errors = sweep.map(({ error }) => error ?? Number.POSITIVE_INFINITY);
  const enough = Math.min(...errors) + 1e-20 * (sweep[0]?.error ?? 0);
  return sweep[errors.findIndex((error) => error <= enough)]?.value;
}
