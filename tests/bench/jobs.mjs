// Each job gives both sides the same data, in the form that each prefers.
import { regressionPoly } from "d3-regression";
import MultivariateRegression from "ml-regression-multivariate-linear";
import { linearRegression } from "simple-statistics";
import { dot, randomFrom, times } from "../support/numbers.js";

const spreads = {
  uniform: ({ uniform }) => 10 * uniform(),
  skewed: ({ normal }) => Math.exp(normal()),
  years: ({ uniform }) => 1990 + 35 * uniform(),
};

/** Every ordinary kind of data. The first is the one for small inputs and growth. */
export const kinds = Object.keys(spreads).flatMap((spread) =>
  [false, true].flatMap((needless) =>
    [0.5, 0].map((noise) => ({
      name: `${spread}${needless ? ", needless terms" : ""}, ${noise ? "noisy" : "exact"}`,
      draw: spreads[spread],
      origin: spread === "years" ? 1990 : 0,
      needless,
      noise,
    })),
  ),
);

function curveData(rows, { draw, origin, noise }, shape) {
  const random = randomFrom(rows);
  const x = Float64Array.from(times(rows, () => draw(random)));
  const y = x.map((value) => shape(value - origin) + noise * random.normal());
  return { data: { x, y }, columns: [x, y], points: Array.from(x, (value, i) => [value, y[i]]) };
}

function plainDescent({ x, y }, rate, steps) {
  let [intercept, slope] = [0, 0];
  for (let step = 0; step < steps; step++) {
    let sum = 0;
    let sumTimesX = 0;
    for (let i = 0; i < x.length; i++) {
      const residual = y[i] - intercept - slope * x[i];
      sum += residual;
      sumTimesX += residual * x[i];
    }
    intercept += (2 * rate * sum) / x.length;
    slope += (2 * rate * sumTimesX) / x.length;
  }
  return [intercept, slope];
}

const line = (x) => 3 + 2 * x;

/** `usual` and `slowest` are targets: for the median speed-up on noisy data, and the lowest on any. */
export const jobs = [
  {
    name: "Line",
    rows: 1_000_000,
    peer: "simple-statistics",
    usual: 3,
    slowest: 0.8,
    prepare(lsq, rows, kind) {
      const shape = kind.needless ? (x) => 0.9 * (x + kind.origin) : line;
      const { data, columns, points } = curveData(rows, kind, shape);
      return {
        columns,
        ours: () => lsq.fit(data).coefficients,
        peer() {
          const { b, m } = linearRegression(points);
          return [b, m];
        },
      };
    },
  },
  {
    name: "Degree 9",
    rows: 100_000,
    peer: "d3-regression",
    usual: 10,
    slowest: 1.5,
    prepare(lsq, rows, kind) {
      const shape = kind.needless ? (x) => line(x) - 0.1 * x * x : Math.sin;
      const { data, columns, points } = curveData(rows, kind, shape);
      const regression = regressionPoly().order(9);
      return {
        columns,
        ours: () => lsq.fit(data, { degree: 9 }).coefficients,
        peer: () => regression(points).coefficients,
      };
    },
  },
  {
    name: "20 inputs",
    rows: 100_000,
    // With fewer rows than terms the peer has no answer to compare.
    fewestRows: 30,
    peer: "ml-regression-multivariate-linear",
    usual: 30,
    slowest: 10,
    prepare(lsq, rows, { draw, needless, noise }) {
      const random = randomFrom(rows);
      const effects = times(20, (j) => (needless && j > 1 ? 0 : random.normal()));
      const table = times(rows, () => times(20, () => draw(random)));
      const y = Float64Array.from(table, (row) => 5 + dot(row, effects) + noise * random.normal());
      const columns = times(20, (j) => Float64Array.from(table, (row) => row[j]));
      const x = Object.fromEntries(columns.map((column, j) => [`x${j}`, column]));
      const outputs = Array.from(y, (value) => [value]);
      return {
        columns: [...columns, y],
        ours: () => lsq.fit({ x, y }).coefficients,
        peer() {
          const weights = new MultivariateRegression(table, outputs, { statistics: false }).weights;
          return [weights[20], ...weights.slice(0, 20)].flat();
        },
      };
    },
  },
  {
    name: "200 full-batch steps",
    rows: 10_000,
    peer: "a loop over typed arrays",
    usual: 5,
    slowest: 2,
    prepare(lsq, rows, kind) {
      const { data, columns } = curveData(rows, kind, line);
      const learningRate = kind.origin ? 1e-7 : 0.01;
      const options = { learningRate, epochs: 200, tolerance: 0 };
      return {
        columns,
        ours: () => lsq.descend(data, {}, options).frames[200].coefficients,
        peer: () => plainDescent(data, learningRate, 200),
      };
    },
  },
];
