// Least squares with no rounding, as a reference: the normal equations in whole numbers.
// A double is a whole number times a power of two, held here as [bigint, exponent].
import { rowsOf, strengthsOf, termsOf, times } from "./numbers.js";

const view = new DataView(new ArrayBuffer(8));

function exact(value) {
  if (Number.isSafeInteger(value)) return [BigInt(value), 0];
  view.setFloat64(0, Math.abs(value));
  const bits = view.getBigUint64(0);
  const exponent = Number(bits >> 52n);
  const whole = BigInt.asUintN(52, bits) + (exponent > 0 ? 1n << 52n : 0n);
  return [value < 0 ? -whole : whole, Math.max(exponent, 1) - 1075];
}

const mul = (a, b) => [a[0] * b[0], a[1] + b[1]];
const sub = (a, b) => add(a, [-b[0], b[1]]);
function add(a, b) {
  if (a[0] === 0n || b[0] === 0n) return a[0] === 0n ? b : a;
  return a[1] > b[1] ? add(b, a) : [a[0] + (b[0] << BigInt(b[1] - a[1])), a[1]];
}
const total = (values) => values.reduce(add, [0n, 0]);

/** a / b to 64 bits, as [number, exponent]. */
function divide(a, b) {
  const shift = 4 * (b[0].toString(16).length - a[0].toString(16).length) + 80;
  return [Number((a[0] << BigInt(shift)) / b[0]) / 2 ** 80, a[1] - b[1] - shift + 80];
}
function rounded([value, exponent]) {
  const half = Math.trunc(exponent / 2);
  return value === 0 ? 0 : value * 2 ** half * 2 ** (exponent - half);
}
const ratio = (a, b) => rounded(divide(a, b));
function rootOfRatio(a, b) {
  const [value, exponent] = divide(a, b);
  return rounded([Math.sqrt(value * 2 ** (exponent & 1)), exponent >> 1]);
}

/** Fraction-free Gauss-Jordan (Bareiss, 1968). Skips pivots that are 0 or not in `use`. */
function eliminate(rows, use) {
  const lowest = times(rows[0].length, (j) => Math.min(...rows.map((row) => row[j][1])));
  const cells = rows.map((row) => row.map(([whole, e], j) => whole << BigInt(e - lowest[j])));
  let previous = 1n;
  const kept = [];
  for (const [p, pivots] of cells.entries()) {
    const pivot = pivots[p];
    if (pivot === 0n || !use(p)) continue;
    for (const row of cells.filter((other) => other !== pivots)) {
      const multiple = row[p];
      for (const j of row.keys()) row[j] = (row[j] * pivot - multiple * pivots[j]) / previous;
    }
    previous = pivot;
    kept.push(p);
  }
  const over = (i, j) => (kept.includes(i) ? [cells[i][j], lowest[j] - lowest[i]] : [0n, 0]);
  return { kept, over, determinant: [previous, 0] };
}

/** [X y]'U[X y], then the sum of each column and of the weights. */
function sumsOf({ x, y, weights }, model) {
  const rows = rowsOf(x);
  const terms = termsOf(rows[0].length, model);
  const gram = times(terms.length + 2, () => times(terms.length + 2, () => [0n, 0]));
  for (const [i, row] of rows.entries()) {
    const inputs = row.map(exact);
    inputs[0] = sub(inputs[0], exact(model.center ?? 0));
    const values = terms.map((term) => term.map((j) => inputs[j]).reduce(mul, [1n, 0]));
    let rest = exact(y[i]);
    for (const [j, value] of Object.entries(model.fixedAt ?? {})) {
      rest = sub(rest, mul(exact(value), values[j]));
      values[j] = [0n, 0];
    }
    values.push(rest, [1n, 0]);
    for (const [j, value] of values.entries()) {
      const weighted = mul(exact(weights?.[i] ?? 1), value);
      for (let k = 0; k <= j; k++) {
        gram[j][k] = gram[k][j] = add(gram[j][k], mul(weighted, values[k]));
      }
    }
  }
  return gram;
}

/**
 * With L1, `signs` says which terms are in and on which side of 0. The result is then the optimum
 * if its coefficients have those signs and no entry of `pulls` is above 1.
 * `model.fixedAt` gives the values of fixed terms by their indexes.
 */
export function exactFit(data, model = {}, signs = []) {
  const gram = sumsOf(data, model);
  const size = gram.length - 2;
  const sums = gram[size + 1];
  const weight = sums[size + 1];
  const { ridge, l1 } = strengthsOf(model, ratio(weight, [1n, 0]));
  const penalty = times(size, (j) => {
    if (j === 0 && model.fitIntercept !== false && !model.penalizeIntercept) return null;
    const spread = sub(mul(gram[j][j], weight), mul(sums[j], sums[j]));
    const varies = model.standardize && spread[0] !== 0n;
    const scale = exact(varies ? rootOfRatio(spread, mul(weight, weight)) : 1);
    return { ridge: mul(exact(ridge), mul(scale, scale)), l1: mul(exact(l1), scale) };
  });
  const equations = penalty.map((term, j) => [
    ...times(size, (k) => (k === j && term ? add(gram[j][j], term.ridge) : gram[j][k])),
    sub(gram[j][size], mul(term?.l1 ?? [0n, 0], exact(signs[j] ?? 0))),
    ...times(ridge + l1 === 0 ? size : 0, (k) => exact(Number(k === j))),
  ]);
  const isIn = (j) => l1 === 0 || !penalty[j] || signs[j] !== 0;
  const { kept, over, determinant } = eliminate(equations, isIn);

  const scaled = times(size, (j) => over(j, size));
  const pull = (j) =>
    sub(mul(gram[j][size], determinant), total(scaled.map((w, k) => mul(gram[j][k], w))));
  const square = mul(determinant, determinant);
  const rss = sub(mul(pull(size), determinant), total(scaled.map((w, j) => mul(w, pull(j)))));
  const rows = data.y.filter((_, i) => data.weights?.[i] !== 0).length;
  const variance = (j) => [
    mul(rss, over(j, size + 1 + j)),
    mul(mul(square, determinant), exact(rows - kept.length)),
  ];
  return {
    coefficients: scaled.map((w, j) => model.fixedAt?.[j] ?? ratio(w, determinant)),
    rank: kept.length,
    rss: ratio(rss, square),
    pulls: penalty.map((term, j) =>
      isIn(j) ? 0 : Math.abs(ratio(pull(j), mul(determinant, term.l1))),
    ),
    standardErrors: () => times(size, (j) => rootOfRatio(...variance(j))),
  };
}
