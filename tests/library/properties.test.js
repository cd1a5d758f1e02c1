import fc from "fast-check";
import { expect, test } from "vitest";
import { expectDigits, expectWithin, lsq, sales } from "../support/engine.js";
import {
  designOf,
  dot,
  lossAt,
  shufflerFrom,
  strengthsOf,
  sum,
  times,
} from "../support/numbers.js";

const decimal = fc.integer({ min: -50, max: 50 }).map((tenths) => tenths / 10);
const datasets = fc
  .integer({ min: 1, max: 3 })
  .chain((inputs) =>
    fc.array(
      fc.tuple(
        fc.array(decimal, { minLength: inputs, maxLength: inputs }),
        decimal,
        fc.integer({ min: 1, max: 4 }),
      ),
      { minLength: 1, maxLength: 25, size: "max" },
    ),
  )
  .map((rows) => ({
    x: rows.map((row) => row[0]),
    y: rows.map((row) => row[1]),
    weights: rows.map((row) => row[2]),
  }));
const shapes = fc.record({
  degree: fc.integer({ min: 1, max: 3 }),
  fitIntercept: fc.boolean(),
  interactionOnly: fc.boolean(),
});
const penalties = fc.record({
  penalty: fc.constantFrom("none", "ridge", "lasso", "elasticNet"),
  alpha: fc.constantFrom(0.001, 0.1, 2),
});
const models = fc.tuple(shapes, penalties).map(([shape, penalty]) => ({ ...shape, ...penalty }));

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });
const takeRows = ({ x, y, weights }, rows) => ({
  x: rows.map((i) => x[i]),
  y: rows.map((i) => y[i]),
  weights: rows.map((i) => weights[i]),
});

function expectSameFit(found, expected) {
  expect(found.rank).toBe(expected.rank);
  expectWithin(
    found.coefficients,
    expected.coefficients,
    1e-11 * Math.max(1, ...expected.coefficients.map(Math.abs)),
  );
}

test("residuals are orthogonal to the terms, or pull exactly against the penalty", () => {
  check(datasets, models, (data, model) => {
    const fit = lsq.fit(data, model);
    const residuals = lsq
      .predict(fit, data.x)
      .map((value, i) => data.weights[i] * (data.y[i] - value));
    const design = designOf(data.x, model);
    for (const [j, w] of fit.coefficients.entries()) {
      const { ridge, l1 } = strengthsOf(
        j === 0 && model.fitIntercept ? {} : model,
        sum(data.weights),
      );
      const pull =
        dot(
          residuals,
          design.map((row) => row[j]),
        ) -
        ridge * w;
      expect(Math.abs(pull - l1 * Math.sign(w))).toBeLessThan(1e-9 + (w === 0 ? l1 : 0));
    }
    expect(fit.loss).toBeCloseTo(lossAt(data, model, fit.coefficients), 6);
  });
});

test("reordering the rows changes nothing", () => {
  check(datasets, models, fc.nat(), (data, model, seed) => {
    const order = shufflerFrom(seed)([...data.y.keys()]);
    expectSameFit(lsq.fit(takeRows(data, order), model), lsq.fit(data, model));
  });
});

test("changing units changes neither the rank nor the fitted values", () => {
  check(datasets, shapes, fc.constantFrom(1e-30, 2.54, -1e3, 1e25), (data, model, unit) => {
    const x = data.x.map(([first, ...rest]) => [first * unit, ...rest]);
    const [before, after] = [
      lsq.fit(data, model),
      lsq.fit({ ...data, x, y: data.y.map((y) => y / unit) }, model),
    ];
    expect(after.redundantTerms).toEqual(before.redundantTerms);
    expectWithin(
      lsq.predict(after, x).map((y) => y * unit),
      lsq.predict(before, data.x),
      1e-9,
    );
  });
});

test("a whole weight is a repeated row", () => {
  check(datasets, models, fc.boolean(), (data, model, standardize) => {
    const { x, y } = takeRows(
      data,
      data.weights.flatMap((weight, i) => times(weight, () => i)),
    );
    expectSameFit(
      lsq.fit(data, { ...model, standardize }),
      lsq.fit({ x, y }, { ...model, standardize }),
    );
  });
});

const fraction = ({ numerator, denominator }) => `${numerator}/${denominator}`;

test("the working for the sales data is the tutorial's", () => {
  const work = lsq.derive(sales);
  expect(work.left.flat().map(fraction)).toEqual(["5/1", "9/1", "9/1", "19/1"]);
  expect([...work.right, ...work.solution, work.rss].map(fraction)).toEqual([
    "100/1",
    "196/1",
    "68/7",
    "40/7",
    "158/7",
  ]);
  expect([work.meanX, work.meanY, work.centredXX, work.centredXY].map(fraction)).toEqual([
    "9/5",
    "20/1",
    "14/5",
    "16/1",
  ]);
});

test("the working of long decimals is marked as rounded, and ends with the last row", () => {
  const work = lsq.derive({ x: times(21, Math.sqrt), y: times(21, Math.sin) });
  expect(work.solution.map(({ denominator }) => denominator)).toEqual([0, 0]);
  expect(work.firstRows.map(({ row }) => row)).toEqual([0, 1, 2, 3, 4, 20]);
});

test("the working keeps its centred sums for timestamps", () => {
  const work = lsq.derive({
    x: [0, 1000, 2000].map((t) => 1_712_000_000_000 + t),
    y: [10, 13, 16],
  });
  expectDigits([work.centredXX.value, work.centredXY.value], [2e6, 6000], 9);
});

test("the working's solution satisfies its own equations", () => {
  check(datasets, models, fc.boolean(), (data, shape, standardize) => {
    const model = { ...shape, standardize };
    const work = lsq.derive(data, model);
    const fit = lsq.fit(data, model);
    const values = (quantities) => quantities.map(({ value }) => value);
    const solution = values(work.solution);
    expectWithin(
      solution,
      fit.coefficients.slice(0, 5),
      1e-8 * Math.max(1, ...solution.map(Math.abs)),
    );
    expect(work.rss.value).toBeCloseTo(fit.rss, 7);
    if (work.terms.length > 5) return;
    for (const [j, row] of work.left.entries()) {
      const products = values(row).map((value, k) => value * solution[k]);
      const slack = solution[j] === 0 ? work.l1[j].value : 0;
      const size = sum(products.map(Math.abs)) + 1;
      expect(Math.abs(sum(products) - work.right[j].value)).toBeLessThanOrEqual(
        slack + 1e-12 * size,
      );
    }
  });
});
