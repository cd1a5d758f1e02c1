import { describe, expect, test } from "vitest";
import {
  bmi,
  diabetes,
  expectDigits,
  expectWithin,
  lsq,
  quadratic,
  readJson,
  sales,
} from "../support/engine.js";
import { exactFit } from "../support/exact.js";
import { dot, times } from "../support/numbers.js";

describe("the classic examples", () => {
  test("sales", () => {
    const fit = lsq.fit(sales);
    expect(fit).toMatchObject({ terms: ["1", "x"], rank: 2, unique: true, rows: 5 });
    expectDigits(
      [fit.coefficients, fit.rss, lsq.predict(fit, [4])],
      [68 / 7, 40 / 7, 158 / 7, 228 / 7],
      15,
    );
  });

  test("diabetes", () => {
    expectWithin(lsq.fit(bmi).coefficients, [152.133484, 949.43526], 1e-6);
  });

  test("the parabola, also around a centre", () => {
    const fit = lsq.fit({ x: [2, 4, 6, 8], y: [900, 840, 620, 240] }, { degree: 2 });
    expect(fit).toMatchObject({ coefficients: [800, 90, -20], rss: 0, rSquared: 1 });
    expect(lsq.expandAround(fit, 4)).toEqual([840, -70, -20]);
  });
});

test.each(readJson("models"))("$data with $model", ({ data, model, coefficients }) => {
  const examples = { diabetes, quadratic };
  const fit = lsq.fit(examples[data], model);
  expectDigits(fit.coefficients, coefficients, model.penalty ? 6 : 10);
  expect(fit.coefficients.map(Math.sign)).toEqual(coefficients.map(Math.sign));
  expect(fit.converged).toBe(true);
  // The tests' own solver is held to the same published answers.
  if (coefficients.length > 20) return;
  expectDigits(
    exactFit(examples[data], model, coefficients.map(Math.sign)).coefficients,
    coefficients,
    6,
  );
});

test.each(readJson("pitfalls"))("$name", ({ name: _, data, model, error, ...expected }) => {
  if (error) return expect(() => lsq.fit(data, model)).toThrow(/^y .* row 3 is null/);
  const fit = lsq.fit(data, model);
  const found = { ...fit, fitted: lsq.predict(fit, data.x) };
  for (const [key, value] of Object.entries(expected)) {
    if (value === null || typeof value === "boolean") expect(found[key]).toBe(value);
    else expectDigits(found[key], value, 13, key);
  }
  expect(fit.rSquaredCentered).toBe(model.fitIntercept ?? true);
});

describe("scikit-learn and statsmodels", () => {
  const [, foldErrors, statistics, names] = Object.values(readJson("statistics"));

  test("cross-validated errors, where degree 2 wins", () => {
    const sweep = lsq.sweep(quadratic);
    expectDigits(sweep.mse, foldErrors, 8);
    expect(sweep.best).toBe(2);
  });

  test.each(Object.entries(statistics))("statistics, %s", (name, expected) => {
    const weights = name === "unweighted" ? undefined : quadratic.x.map((x) => 1 / (1 + x * x));
    const data = { ...quadratic, weights };
    const result = lsq.infer(data, { degree: 2 }, { at: [2] });
    const found = {
      ...result,
      rSquared: lsq.fit(data, { degree: 2 }).rSquared,
      intervals95: result.intervals,
      meanBand95AtX2: result.bands.confidence,
      predictionBand95AtX2Weight1: result.bands.prediction,
    };
    for (const [key, value] of Object.entries(expected)) expectDigits(found[key], value, 8, key);
  });

  test.each(Object.entries(names))("the order of terms, %s", (name, terms) => {
    const model = { degree: 3, interactionOnly: name.endsWith("true") };
    expect(lsq.fit({ x: [[1, 2, 3]], y: [1] }, model).terms).toEqual(terms);
    expect(new lsq.PolynomialFeatures(model).fit([[1, 2, 3]]).getFeatureNamesOut()).toEqual(terms);
  });
});

describe("infer", () => {
  test("leverage and Cook's distance match refits that move or drop the point", () => {
    const data = {
      x: [1, 2, 3, 5, 8, 9, 20],
      y: [2, 1, 4, 4, 9, 7, 3],
      weights: [1, 2, 0, 1, 3, 0.5, 1],
    };
    const fitted = (changes) => {
      const { coefficients } = exactFit({ ...data, ...changes });
      return data.x.map((x) => dot(coefficients, [1, x]));
    };
    const variance = exactFit(data).rss / 4;
    const result = lsq.infer(data);
    expect(result.degreesOfFreedom).toBe(4);
    expectDigits(result.residualStd, Math.sqrt(variance), 13);
    const leverage = times(7, (i) => fitted({ y: times(7, (k) => Number(k === i)) })[i]);
    expectDigits(result.leverage, leverage, 12);
    const all = fitted({});
    const cook = times(7, (i) => {
      const shifts = fitted({ weights: data.weights.with(i, 0) }).map((v, k) => (v - all[k]) ** 2);
      return dot(data.weights, shifts) / (2 * variance);
    });
    expectDigits(result.cooksDistance, cook, 11);
  });

  test.each([
    ["penalized", sales, { penalty: "ridge" }],
    ["notUnique", sales, { degree: 3 }],
    ["noDegreesOfFreedom", { x: [1, 2], y: [3, 5] }, {}],
  ])("gives a reason and no number: %s", (reason, data, model) => {
    expect(lsq.infer(data, model, { at: [1] })).toMatchObject({
      defined: false,
      reason,
      standardErrors: null,
      pValues: null,
      bands: null,
    });
  });

  test("a perfect fit has errors of 0 and no t", () => {
    const result = lsq.infer({ x: [1, 2, 3], y: [3, 5, 7] });
    expect(result).toMatchObject({ standardErrors: [0, 0], tValues: [null, null], residualStd: 0 });
  });
});
