// Each job gives both sides the same noisy data, in the form that each prefers, and returns
// numbers that must agree.
import { regressionPoly } from "d3-regression";
import MultivariateRegression from "ml-regression-multivariate-linear";
import { linearRegression } from "simple-statistics";
import { dot, randomFrom, times } from "../library/support/numbers.js";

function curveData(rows, shape) {
  const { uniform, normal } = randomFrom(rows);
  const x = Float64Array.from(times(rows, () => 10 * uniform()));
  const y = x.map((value) => shape(value) + normal() / 2);
  return {
    data: { x, y },
    columns: [x, y],
    pairs: () => Array.from(x, (value, i) => [value, y[i]]),
  };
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

/** `exactly` is the same job on data with no noise, which is always refined. */
export const jobs = [
  {
    name: "Line",
    rows: 1_000_000,
    peer: "simple-statistics",
    target: 3,
    prepare(lsq, rows) {
      const { data, columns, pairs } = curveData(rows, line);
      const [points, y] = [pairs(), data.x.map(line)];
      return {
        columns,
        ours: () => lsq.fit(data).coefficients,
        exactly: () => lsq.fit({ ...data, y }),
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
    target: 4,
    prepare(lsq, rows) {
      const { data, columns, pairs } = curveData(rows, Math.sin);
      const [points, y] = [pairs(), data.x.map(line)];
      const regression = regressionPoly().order(9);
      return {
        columns,
        ours: () => lsq.fit(data, { degree: 9 }).coefficients,
        exactly: () => lsq.fit({ ...data, y }, { degree: 9 }),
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
    target: 20,
    prepare(lsq, rows) {
      const { normal } = randomFrom(rows);
      const effects = times(20, normal);
      const table = times(rows, () => times(20, (j) => j + normal()));
      const clean = Float64Array.from(table, (row) => 5 + dot(row, effects));
      const y = clean.map((value) => value + normal());
      const columns = times(20, (j) => Float64Array.from(table, (row) => row[j]));
      const x = Object.fromEntries(columns.map((column, j) => [`x${j}`, column]));
      const outputs = Array.from(y, (value) => [value]);
      return {
        columns: [...columns, y],
        ours: () => lsq.fit({ x, y }).coefficients,
        exactly: () => lsq.fit({ x, y: clean }),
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
    target: 5,
    prepare(lsq, rows) {
      const { data, columns } = curveData(rows, line);
      const y = data.x.map(line);
      const options = { learningRate: 0.01, epochs: 200, tolerance: 0 };
      return {
        columns,
        ours: () => lsq.descend(data, {}, options).frames[200].coefficients,
        exactly: () => lsq.descend({ ...data, y }, {}, options),
        peer: () => plainDescent(data, 0.01, 200),
      };
    },
  },
];
