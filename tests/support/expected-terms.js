// Reads the answers in tests/data/experiments/expected.json, which are SciPy's.

/** Each term's name, as a fit gives it, and its value. `want` is one fit, or one for each series. */
export function expectedTerms(want) {
  const fits = want.terms ? [["", want]] : Object.entries(want);
  return fits.flatMap(([series, { terms, coefficients }]) =>
    terms.map((term, k) => [series ? `${term}[${series}]` : term, coefficients[k]]),
  );
}

/** The decimal places that make five significant digits, for `toBeCloseTo`. */
export const digitsOf = (value) => Math.min(9, 4 - Math.floor(Math.log10(Math.abs(value))));
