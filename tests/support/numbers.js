// Plain arithmetic and seeded numbers, shared by the tests and the benchmark.

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const dot = (a, b) => sum(a.map((value, i) => value * b[i]));

/** Uniform in (0, 1), by the Park-Miller generator, with `normal` by Box-Muller. */
export function randomFrom(seed) {
  let state = 1 + ((seed * 1_000_003 + 12_345_678) % 2_147_483_646);
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  uniform();
  return { uniform, normal, pick: (items) => items[Math.floor(uniform() * items.length)] };
}

/** The library's documented shuffle: Fisher-Yates, drawing on SplitMix64. */
export function shufflerFrom(seed) {
  const wrap = (value) => BigInt.asUintN(64, value);
  let state = BigInt(seed);
  return (items) => {
    for (let left = items.length; left > 1; left--) {
      state = wrap(state + 0x9e3779b97f4a7c15n);
      let bits = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
      bits = wrap((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
      const other = Number((bits ^ (bits >> 31n)) % BigInt(left));
      [items[left - 1], items[other]] = [items[other], items[left - 1]];
    }
    return items;
  };
}

export function rowsOf(x) {
  if (Array.isArray(x)) return x.map((row) => [row].flat());
  const columns = Object.values(x);
  return columns[0].map((_, i) => columns.map((column) => column[i]));
}

/** Each term as the list of its factors' inputs, in scikit-learn's order. */
export function termsOf(inputs, { degree = 1, fitIntercept = true, interactionOnly = false }) {
  const choose = (size, from) =>
    size === 0
      ? [[]]
      : times(inputs - from, (i) => from + i).flatMap((input) =>
          choose(size - 1, input + Number(interactionOnly)).map((rest) => [input, ...rest]),
        );
  return times(degree + 1, (size) => choose(size, 0))
    .flat()
    .slice(fitIntercept ? 0 : 1);
}

export function designOf(x, model) {
  const rows = rowsOf(x);
  const terms = termsOf(rows[0].length, model);
  return rows.map((row) => terms.map((term) => term.reduce((value, j) => value * row[j], 1)));
}

/** The loss is RSS + ridge |w|² + 2 l1 |w|₁. */
export function strengthsOf({ penalty, alpha = 1, l1Ratio = 0.5 }, weight) {
  const share = { lasso: 1, elasticNet: l1Ratio }[penalty];
  if (share === undefined) return { ridge: penalty === "ridge" ? alpha : 0, l1: 0 };
  return { ridge: weight * alpha * (1 - share), l1: weight * alpha * share };
}

/** The loss at any coefficients, straight from its definition. For models that do not standardize. */
export function lossAt({ x, y, weights = y.map(() => 1) }, model, coefficients) {
  const { ridge, l1 } = strengthsOf(model, sum(weights));
  const squares = designOf(x, model).map((row, i) => (y[i] - dot(row, coefficients)) ** 2);
  const penalized = coefficients.slice(model.fitIntercept === false ? 0 : 1);
  return dot(weights, squares) + sum(penalized.map((w) => ridge * w * w + 2 * l1 * Math.abs(w)));
}
