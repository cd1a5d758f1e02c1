// A large fit may skip refinement when an error estimate promises 9 digits
// (in a coefficient, of the larger of itself and its standard error). Each family is pushed
// until the estimate withdraws the promise, so the cases just short of that are the ones checked.
import { describe, expect, test } from "vitest";
import { expectDigits, expectRefusal, lsq } from "../support/engine.js";
import { exactFit } from "../support/exact.js";
import { randomFrom, sum, times } from "../support/numbers.js";

const rows = 4400;
const { uniform, normal, pick } = randomFrom(7);

const families = {
  uniform: () => 10 * uniform(),
  "three values in turn": (i) => [0.1, 0.7, 1.3][i % 3],
  "four values, sorted": (i) => [0.13, 0.37, 0.71, 1.9][Math.floor((4 * i) / rows)],
  "nearly always one value": (i) => (i % 200 === 0 ? uniform() : 0.3),
  "a period that the sample is in step with": (i) => (i % 17) / 3 + uniform() / 10,
  sorted: (i) => i / 1000,
  years: (i) => 1990 + i / 365,
  "heavy tails": () => normal() / normal(),
  "outliers that the sample misses": (i) => (i % 1700 === 5 ? 300 : uniform()),
};

/** Searches `make(10^-k)` for the hardest data that still skip refinement, and checks those. */
function expectPromiseKept(make, model) {
  const quick = (k) => {
    const { refined, rss } = lsq.fit(make(10 ** -k), model);
    // Noise in the last bit of y counts as none, which the exact solver does not know.
    return !refined && rss > 0;
  };
  let [easy, hard] = [0, 12];
  for (let step = 0; step < 8; step++) {
    const middle = (easy + hard) / 2;
    if (quick(middle)) easy = middle;
    else hard = middle;
  }
  const data = make(10 ** -easy);
  const exact = exactFit(data, model);
  const fit = lsq.fit(data, model);
  const { standardErrors } = lsq.infer(data, model, { influence: false });
  const errors = exact.standardErrors();
  expectDigits([fit.rss, standardErrors], [exact.rss, errors], 9, JSON.stringify(model));
  expectCoefficients(fit, exact.coefficients, errors);
  return !fit.refined;
}

/** Each is within 1e-9 of the larger of its own size and its standard error. */
function expectCoefficients(fit, expected, errors) {
  expected.forEach((value, j) => {
    const allowed = 1e-9 * Math.max(Math.abs(value), errors[j]);
    expect(Math.abs(fit.coefficients[j] - value), fit.terms[j]).toBeLessThanOrEqual(allowed);
  });
}

describe.each(Object.entries(families))("%s", (_, draw) => {
  const x = times(rows, draw);
  const noises = [times(rows, normal), times(rows, (i) => (i % 2 === 0 ? 0.3 : -0.3))];
  const weights = times(rows, (i) => (i < rows / 2 ? 0.1 : pick([0, 0.7, 30])));

  test.each([
    [{ degree: 1 }, undefined],
    [{ degree: 2 }, undefined],
    [{ degree: 2 }, weights],
    [{ degree: 2, fitIntercept: false }, undefined],
  ])("as the noise or a coefficient shrinks: %j (%#)", (model, weights) => {
    for (const noise of noises) {
      expectPromiseKept(
        (size) => ({ x, y: x.map((v, i) => 0.7 * v + size * noise[i]), weights }),
        model,
      );
      const rough = x.map((v, i) => v + noise[i]);
      const power = model.degree;
      const top = lsq.fit({ x, y: rough, weights }, model).coefficients.at(-1);
      expectPromiseKept(
        (size) => ({ x, y: rough.map((y, i) => y - top * (1 - size) * x[i] ** power), weights }),
        model,
      );
    }
  });

  test("as a second input closes in on the first", () => {
    for (const noise of noises) {
      const y = x.map((value, i) => value + noise[i] + noises[0][(i + 1) % rows]);
      expectPromiseKept(
        (size) => ({ x: { a: x, b: x.map((v, i) => v + size * noise[i]) }, y }),
        {},
      );
    }
  });
});

test("rounding errors that all go one way, from long runs of equal rows", () => {
  let skipped = 0;
  for (let seed = 0; seed < 120; seed++) {
    const { uniform: draw } = randomFrom(seed);
    const [low, high, level, miss] = times(4, draw);
    const x = times(4352, (i) => (i < 2176 ? low : 1 + high));
    const make = (slope) => ({ x, y: x.map((v, i) => level + slope * v + (i % 2 ? miss : -miss)) });
    skipped += Number(expectPromiseKept(make, {}));
    const throughOrigin = (slope) => ({
      x,
      y: x.map((v, i) => slope * v + (i % 2 ? miss : -miss)),
    });
    skipped += Number(expectPromiseKept(throughOrigin, { fitIntercept: false }));
  }
  expect(skipped).toBeGreaterThan(200);
});

test.each([1, 3])("data with little noise skip refinement too, at degree %i", (degree) => {
  const x = times(rows, families.uniform);
  const data = { x, y: x.map((value) => (1 + value) ** degree + normal() * 10 ** (degree - 4)) };
  const fit = lsq.fit(data, { degree });
  const exact = exactFit(data, { degree });
  expect(fit.refined).toBe(false);
  expectDigits([fit.coefficients, fit.rss], [exact.coefficients, exact.rss], 9);
});

test.each([1, 5, 9])("ordinary noisy data at degree %i skip refinement", (degree) => {
  const x = times(rows, families.uniform);
  const noise = times(rows, normal);
  expect(
    expectPromiseKept((size) => ({ x, y: x.map((v, i) => Math.sin(v) + size * noise[i]) }), {
      degree,
    }),
  ).toBe(true);
});

describe.each(
  Object.entries({
    uniform: families.uniform,
    years: families.years,
    exponential: () => -Math.log(uniform()),
    "log-normal": () => Math.exp(normal()),
  }),
)("no cliff on %s x", (_, draw) => {
  const x = times(rows, draw);
  const weights = times(rows, () => pick([0, 0.5, 3]));
  const quadratic = x.map((v) => 1 + (v - x[0]) * (2 + (v - x[0]) / 4));

  test.each([
    [0.3, undefined],
    [1e-9, undefined],
    [1e-4, weights],
  ])("a quadratic with noise %d at degree 9", (noise, weights) => {
    const data = { x, y: quadratic.map((value) => value + noise * normal()), weights };
    const fit = lsq.fit(data, { degree: 9 });
    const exact = exactFit(data, { degree: 9 });
    const errors = exact.standardErrors();
    expect(fit.refined).toBe(false);
    expectCoefficients(fit, exact.coefficients, errors);
    expectDigits([fit.rss, lsq.infer(data, { degree: 9 }).standardErrors], [exact.rss, errors], 9);
  });

  test("with no noise, a fit is perfect and its needless terms are 0", () => {
    const line = lsq.fit({ x, y: x.map((v) => 0.9 * v) });
    const others = { a: x, b: times(rows, normal), c: times(rows, uniform) };
    const plane = lsq.fit({ x: others, y: others.b.map((b) => 5 + 2 * b) });
    expect([line.refined, line.rss, plane.refined, plane.rss]).toEqual([false, 0, false, 0]);
    expect([line.coefficients[0], plane.coefficients[1], plane.coefficients[3]]).toEqual([0, 0, 0]);
    expectDigits([line.coefficients[1], plane.coefficients], [0.9, 5, 0, 2, 0], 13);
  });
});

test("a large fit with a copied column, or too few values of x, is not unique", () => {
  const x = times(rows, families["three values in turn"]);
  const y = times(rows, normal);
  expect(lsq.fit({ x, y }, { degree: 4 }).redundantTerms).toEqual(["x^3", "x^4"]);
  expect(lsq.fit({ x: { a: x, b: x.map((v) => 3 * v) }, y }).redundantTerms).toEqual(["b"]);
});

describe.each([Array, Float64Array])("a bad cell deep in a large input (%#)", (Kind) => {
  const column = () => Kind.from(times(50_001, uniform));
  test.each([Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY])(
    "%d is named by its row",
    (bad) => {
      for (const field of ["x", "y", "weights"]) {
        for (const row of [31_338, 50_001]) {
          const data = {
            x: column(),
            y: column(),
            ...(field === "weights" && { weights: column() }),
          };
          data[field][row - 1] = bad;
          expectRefusal(
            () => lsq.fit(data, { degree: 3 }),
            "notNumber",
            new RegExp(`^${field} .* row ${row} `),
          );
        }
      }
    },
  );

  test("so is a negative weight, however small", () => {
    const weights = column().map((weight) => weight * 1e100);
    weights[777] = -1e-300;
    expectRefusal(
      () => lsq.fit({ x: column(), y: column(), weights }),
      "negativeWeight",
      /row 778 /,
    );
  });
});

test("a million rows that straddle a line give that line", () => {
  const x = Float64Array.from(times(1_000_000, (i) => (i >> 1) / 1024));
  const fit = lsq.fit({ x, y: x.map((value, i) => sum([3, value / 8, i % 2 === 0 ? 5 : -5])) });
  expectDigits([fit.coefficients, fit.rss], [3, 1 / 8, 25e6], 9);
});
