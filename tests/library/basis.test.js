// Splines and Gaussian bumps, against scikit-learn and against their definitions.
import { expect, test } from "vitest";
import { basisFit, basisOf } from "../support/basis.js";
import { expectDigits, lsq, readJson } from "../support/engine.js";
import { sum, times } from "../support/numbers.js";

const { bases } = readJson("experiments");
const { data } = bases[0];
const spline = { degree: 3, knots: 6 };
const models = [spline, { bumps: 7 }, { knots: 12, penalty: "ridge", alpha: 0.3 }];
const at = [0, 2.5, 5, 8.9447, 11];
const some = (rows) => ({ x: rows.map((i) => data.x[i]), y: rows.map((i) => data.y[i]) });

test.each(bases)("$name predicts what scikit-learn does", ({ data, model, at, predicted }) => {
  const fit = lsq.fit(data, model);
  expect(fit).toMatchObject({ unique: true, outcome: "found", structure: { kind: "basis" } });
  expectDigits(lsq.predict(JSON.parse(JSON.stringify(fit)), at), predicted, 9);
});

test("a cubic B-spline is 1/6, 2/3, 1/6 at its knots, and constant beyond the ends", () => {
  const model = { knots: 3, span: [0, 2], penalty: "ridge" };
  const { terms, rows } = lsq.expandTerms([-5, 0, 1, 2, 9], model);
  expect(terms).toEqual(["1", "B1", "B2", "B3", "B4", "B5"]);
  expectDigits(rows[2], [1, 0, 1 / 6, 2 / 3, 1 / 6, 0], 14);
  expect([rows[0], rows[4]]).toEqual([rows[1], rows[3]]);
});

test("a spline on two knots is the polynomial, with the same bands", () => {
  const [own, plain] = [{ knots: 2 }, { degree: 3 }].map(
    (model) => lsq.infer(data, model, { at: [3, 8] }).bands.prediction,
  );
  expectDigits(own.flat(), plain.flat(), 10);
});

test.each(models)("%j is fitted, scored and descended to as its definition says", (model) => {
  const exact = basisFit(data, model);
  const fit = lsq.fit({ x: { t: data.x }, y: data.y }, model);
  expectDigits(lsq.predict(fit, { t: at }), at.map(exact.predict), 8);
  expectDigits([lsq.score(fit, data).mse], [exact.rss / data.y.length], 8);
  const run = lsq.descend(data, model, { basis: "orthogonal", tolerance: 1e-22 });
  expectDigits(lsq.predict(run, at), at.map(exact.predict), 6);
});

test("weights, counts and robust losses act as on the functions' values", () => {
  const x = data.x.map(basisOf(data.x, spline));
  const counts = data.y.map((y) => Math.round(20 + 10 * y));
  for (const [rest, model] of [
    [{ y: data.y, weights: times(40, (i) => 1 + (i % 3)) }, {}],
    [{ y: counts, deviations: "counts" }, {}],
    [{ y: data.y.with(9, 30) }, { loss: "huber" }],
  ]) {
    const fit = lsq.fit({ x: data.x, ...rest }, { ...spline, ...model });
    expectDigits(fit.coefficients, lsq.fit({ x, ...rest }, model).coefficients, 7);
  }
});

test.each([...models, { degree: 2 }, { loss: "huber" }])(
  "the folds of %j give its errors",
  (model) => {
    const options = { folds: 7, shuffle: true, seed: 3 };
    const folds = lsq.folds(data, model, options);
    const span = lsq.fit(data, model).basisFunctions?.span;
    const errors = times(7, (k) => {
      const part = (held) => some([...folds.keys()].filter((i) => (folds[i] === k) === held));
      return lsq.score(lsq.fit(part(false), { ...model, span }), part(true)).mse;
    });
    expectDigits(lsq.crossValidate(data, model, options).foldMse, errors, 8);
  },
);

test("a sweep is over the knots or the bumps, or over alpha", () => {
  const swept = lsq.sweep(data, spline, { shuffle: true });
  expect(swept.over).toBe("knots");
  expect(swept.mse[swept.values.indexOf(swept.best)]).toBe(Math.min(...swept.mse));
  expect(swept.mse[4]).toBe(lsq.crossValidate(data, spline, { shuffle: true }).mse);
  const ridge = { bumps: 9, penalty: "ridge" };
  const { mse } = lsq.sweep(data, ridge, { over: "alpha", values: [0.05] });
  expectDigits(mse, [lsq.crossValidate(data, { ...ridge, alpha: 0.05 }).mse], 10);
});

test.each(models)("resampling %j without noise gives the fit to the truth", (model) => {
  const exact = basisFit({ x: data.x, y: data.x.map(Math.sin) }, model);
  const found = lsq.resample(data, model, { truth: "sin(x)", noise: 0, count: 2, at });
  expectDigits(found.coefficients.means, exact.coefficients, 7);
  const misses = at.map((x) => (exact.predict(x) - Math.sin(x)) ** 2);
  expectDigits([found.biasSquared], [sum(misses) / at.length], 7);
});

test("a coefficient's 95% interval holds the truth about that often", () => {
  const { truth, misses } = lsq.coverage(data, spline, { term: 2, count: 400 });
  expectDigits([truth], [basisFit(data, spline).coefficients[2]], 8);
  expect(misses.length).toBeGreaterThan(8);
  expect(misses.length).toBeLessThan(35);
});

test.each([
  [data, { knots: 1 }, "knots must be at least 2"],
  [data, { bumps: 501 }, "bumps must be at most 500"],
  [data, { knots: 4, bumps: 4 }, "Cannot combine bumps with knots"],
  [data, { knots: 4, formula: "a*x" }, "Cannot combine a spline or bumps with formula"],
  [data, { span: [0, 1] }, "span has no effect"],
  [data, { knots: 4, span: [1, 0] }, "span must be [low, high]"],
  [{ ...data, x: data.x.with(2, "a") }, spline, 'row 3 is "a"'],
  [{ ...data, x: { a: data.x, b: data.y } }, spline, "with several inputs"],
  [{ ...data, xDeviations: data.x }, spline, "with errors in x"],
])("refusal %# names its cause", (data, model, message) => {
  expect(() => lsq.fit(data, model)).toThrow(message);
});
