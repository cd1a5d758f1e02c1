// Whole kinds of hard input, against exact arithmetic.
import { describe, expect, test } from "vitest";
import { expectDigits, expectRefusal, expectWithin, lsq } from "../support/engine.js";
import { exactFit } from "../support/exact.js";
import { randomFrom, times } from "../support/numbers.js";

const holdable = (value) => value === 0 || (Math.abs(value) > 1e-300 && Math.abs(value) < 1e300);

/** With L1, exact arithmetic also confirms that the right terms are in. */
function expectExact(data, model, digits) {
  const label = JSON.stringify({ model, data });
  let fit;
  try {
    fit = lsq.fit(data, model);
  } catch (error) {
    expect(error.code, label).toBe("coefficientRange");
    const signs = times(30, () => 1);
    expect(
      exactFit(data, model, signs).coefficients.every((value) => value !== 0 && holdable(value)),
      label,
    ).toBe(false);
    return;
  }
  const signs = fit.coefficients.map(Math.sign);
  const exact = exactFit(data, model, signs);
  expect(fit.converged, label).toBe(true);
  expectDigits(fit.coefficients, exact.coefficients, digits, label);
  expect(Math.max(...exact.pulls), label).toBeLessThanOrEqual(1 + 1e-9);
  if (model.penalty) return;
  expect(fit.rank, label).toBe(exact.rank);
  if (exact.rss !== 0 && holdable(exact.rss)) expectDigits(fit.rss, exact.rss, digits, label);
  const { standardErrors } = lsq.infer(data, model);
  if (standardErrors && exact.standardErrors().every(holdable)) {
    expectDigits(standardErrors, exact.standardErrors(), digits, label);
  }
}

/** The model with and without weights, an intercept and standardizing. */
function expectVariantsExact(data, model, digits) {
  const weights = data.y.map((_, i) => [1, 0.25, 3, 0, 1.5][i % 5]);
  expectExact(data, model, digits);
  expectExact({ ...data, weights }, { ...model, standardize: true }, digits);
  expectExact({ ...data, weights }, { ...model, fitIntercept: false }, digits);
  expectExact(data, { ...model, fitIntercept: false, standardize: true }, digits);
}

const penalties = ["ridge", "lasso", "elasticNet"];
const { normal } = randomFrom(1);
const base = times(12, (i) => i + normal() / 4);
const response = base.map((x) => 3 + x - (x * x) / 9 + normal());

describe.each([1e-200, 1e-100, 1e-9, 1, 1e9, 1e100, 1e200])("x scaled by %d", (xScale) => {
  test.each([1e-200, 1e-20, 1, 1e20, 1e200])("and y by %d, with offsets", (yScale) => {
    for (const [xOffset, yOffset] of [
      [0, 0],
      [1e6, 1e12],
      [-1e13, 0],
    ]) {
      const data = {
        x: base.map((x) => (x + xOffset) * xScale),
        y: response.map((y) => (y + yOffset) * yScale),
      };
      for (const degree of [1, 3]) expectVariantsExact(data, { degree }, 13);
      for (const penalty of penalties) {
        for (const alpha of [1, xScale * xScale, (xScale * yScale) / 10].filter(
          (a) => a > 0 && holdable(a),
        )) {
          expectVariantsExact(data, { penalty, alpha }, 9);
        }
      }
    }
  });
});

describe("years", () => {
  const x = times(31, (i) => 1990 + i);
  const data = { x, y: x.map((year) => 5 * Math.sin(year / 3) + year / 10 + normal()) };

  test.each([3, 8, 14, 20])("at degree %i", (degree) => expectVariantsExact(data, { degree }, 13));

  test.each(penalties)("at degrees 3 and 8 with %s", (penalty) => {
    for (const alpha of [1e-12, 1e-6, 1e-3, 1, 1e4]) {
      for (const degree of [3, 8]) expectVariantsExact(data, { degree, penalty, alpha }, 8);
    }
  });

  test("predictions do not cancel at degree 20", () => {
    const centred = { x: x.map((year) => year - 2005), y: data.y };
    const fit = lsq.fit(data, { degree: 20 });
    const { coefficients } = exactFit(centred, { degree: 20 });
    expectDigits(lsq.predict(fit, [2005]), coefficients[0], 14);
    expectDigits(lsq.expandAround(fit, 2005), coefficients, 13);
  });
});

test.each([undefined, ...penalties])("inputs ten orders apart, penalty %s", (penalty) => {
  const x = times(25, () => [normal() * 1e-10, 5 + normal(), (2e3 + normal()) * 1e10]);
  const y = x.map(([a, b, c]) => a * 1e10 + b * b + c / 1e10 + normal());
  for (const shape of [{}, { degree: 2 }, { degree: 3, interactionOnly: true }]) {
    expectVariantsExact(
      { x, y },
      { ...shape, ...(penalty && { penalty, alpha: 0.01 }) },
      penalty ? 9 : 13,
    );
  }
});

test.each([1e-300, 1e-30, 1e30, 1e300])("weights of size %d", (size) => {
  const data = { x: base, y: response, weights: base.map((_, i) => size * 10 ** (i / 2)) };
  expectExact(data, { degree: 2 }, 13);
  expectExact(data, { degree: 2, penalty: "ridge", alpha: size }, 12);
  expectExact(data, { degree: 2, penalty: "lasso", alpha: 1e-3 }, 12);
});

test.each(penalties)("%s at the ends of alpha's range", (penalty) => {
  for (const alpha of [5e-324, 1e-300, 1e-40, 1e40, 1e290]) {
    expectExact({ x: base, y: response }, { degree: 2, penalty, alpha }, 12);
  }
  const large = { x: base.map((x) => x * 1e152), y: response.map((y) => y * 1e154) };
  expectExact(large, { penalty, alpha: 1e305 }, 12);
});

describe("small whole numbers, full of ties and copies", () => {
  function awkward(seed) {
    const { pick } = randomFrom(seed);
    const [inputs, top] = [
      pick([1, 2, 3, 6]),
      pick([
        [0, 1],
        [-1, 0, 1],
        [1, 2, 3, 7],
        [2000, 2001, 2003],
      ]),
    ];
    const copy = pick([0, 0, 1, -1, 2]);
    const x = times(pick([1, 2, 3, 5, 9, 20]), () => times(inputs, () => pick(top)));
    return {
      data: {
        x: x.map((row) => (copy ? [...row, copy * row[0]] : row)),
        y: x.map(() => pick([0, 1, 2, 5])),
      },
      model: {
        degree: inputs > 3 ? 1 : pick([1, 2, 3].slice(0, 5 - inputs)),
        fitIntercept: pick([true, true, false]),
        standardize: pick([true, false]),
      },
      alpha: pick([1e-8, 1e-3, 0.125, 0.5, 1]),
    };
  }

  test("the rank is exact, and later terms give way", () => {
    for (let seed = 0; seed < 400; seed++) {
      const { data, model } = awkward(seed);
      expectExact(data, model, 13);
      const zeros = (fit) => fit.coefficients.map((value) => value === 0);
      expect(zeros(lsq.fit(data, model)), `seed ${seed}`).toEqual(zeros(exactFit(data, model)));
    }
  });

  test.each(penalties)("%s reaches its optimum", (penalty) => {
    for (let seed = 0; seed < 400; seed++) {
      const { data, model, alpha } = awkward(seed);
      const full = { ...model, penalty, alpha };
      const fit = lsq.fit(data, full);
      const exact = exactFit(data, full, fit.coefficients.map(Math.sign));
      const size = Math.max(1, ...exact.coefficients.map(Math.abs));
      expect(fit.converged, `seed ${seed}`).toBe(true);
      expectWithin(fit.coefficients, exact.coefficients, 1e-9 * size, `seed ${seed}`);
      const dust = fit.coefficients.slice(1).filter((w) => w !== 0 && Math.abs(w) < 1e-30);
      expect(dust, `seed ${seed}`).toEqual([]);
      expect(Math.max(...exact.pulls), `seed ${seed}`).toBeLessThanOrEqual(1 + 1e-9);
    }
  });
});

test("lasso converges at high degree, with more terms than points too", () => {
  for (let seed = 0; seed < 60; seed++) {
    const { uniform, pick } = randomFrom(seed);
    const from = pick([-5, 0, 10]);
    const x = times(pick([4, 10, 40]), () => Math.round(16 * (from + 10 * uniform())) / 16);
    const y = x.map((value) => Math.sin(value) + uniform());
    const alpha = pick([1e-10, 1e-6, 1e-3, 0.1]);
    expectExact(
      { x, y },
      { degree: pick([9, 15, 20]), penalty: "lasso", alpha, standardize: seed % 2 === 0 },
      8,
    );
  }
});

test("a lasso whose penalty is lost in rounding does not claim to be unique", () => {
  const model = { degree: 12, penalty: "lasso", alpha: 0.01 };
  const fit = lsq.fit({ x: [2001, 2007], y: [1, 3] }, model);
  expect(fit.unique).toBe(false);
  expectDigits(lsq.predict(fit, [2001, 2007]), [1, 3], 13);
});

describe("a column that only rounding tells apart is redundant", () => {
  test.each([
    ["Fahrenheit", (c) => c * 1.8 + 32],
    ["a far offset", (c) => c + 1e9],
    ["other units", (c) => c * 1e-150],
    ["a constant with rounding error", (c) => (0.1 * c) / c],
  ])("%s", (_, convert) => {
    const fit = lsq.fit({ x: { c: base, copy: base.map(convert) }, y: response });
    expect(fit.redundantTerms).toEqual(["copy"]);
    expectDigits(fit.coefficients, [...exactFit({ x: base, y: response }).coefficients, 0], 13);
  });

  test("lasso gives the weight to the first of two copies, and says so", () => {
    const model = { penalty: "lasso", alpha: 0.1 };
    const fit = lsq.fit({ x: { a: base, b: base }, y: base }, model);
    expect(fit).toMatchObject({ unique: false, redundantTerms: ["b"] });
    expectDigits(
      fit.coefficients,
      [...exactFit({ x: base, y: base }, model, [0, 1]).coefficients, 0],
      13,
    );
    expect(fit.coefficients[2]).toBe(0);
  });
});

test("a statistic too large for a double is null, and a coefficient an error", () => {
  const y = response.map((value) => value * 1e200);
  expect(lsq.fit({ x: base, y })).toMatchObject({ rss: null, rSquared: expect.any(Number) });
  expectRefusal(() => lsq.fit({ x: base.map((x) => x * 1e-200), y }), "coefficientRange");
});

test.each([
  { rows: 25, degree: 12, from: 2000, width: 30 },
  { rows: 8, degree: 4, from: 1.7e12, width: 1e4 },
  { rows: 8, degree: 14, from: 1.7e12, width: 3e10 },
  { rows: 4, degree: 9, from: 1e5, width: 9e5 },
])("ridge on raw powers of very different sizes: %j", ({ rows, degree, from, width }) => {
  const { uniform } = randomFrom(rows);
  const x = times(rows, (i) => Math.round(from + (width * i) / rows));
  const data = { x, y: times(rows, () => 10 * uniform()) };
  const model = { degree, penalty: "ridge", alpha: 1 };
  const found = lsq.fit(data, model).coefficients;
  exactFit(data, model).coefficients.forEach((value, power) => {
    // A term that adds under 1e-18 to y may come out as 0.
    if (Math.abs(value) * from ** power > 1e-18) expectDigits(found[power], value, 8, `x^${power}`);
    else expect(Math.abs(found[power]) * from ** power).toBeLessThan(1e-18);
  });
});
