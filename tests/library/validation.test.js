import { describe, expect, test } from "vitest";
import { diabetes, expectDigits, expectRefusal, lsq, quadratic, sales } from "../support/engine.js";
import { lossAt, randomFrom, rowsOf, shufflerFrom, sum, times } from "../support/numbers.js";

const take = (data, rows) =>
  Object.fromEntries(
    Object.entries(data).map(([key, values]) => [key, rows.map((i) => values[i])]),
  );

/** One fit for each fold, from the training rows alone. */
function refit(data, model, { folds, shuffle, seed = 0 }) {
  const all = [...data.y.keys()];
  const places = shuffle ? shufflerFrom(seed)([...all]) : all;
  const start = (fold) =>
    fold * Math.floor(all.length / folds) + Math.min(fold, all.length % folds);
  return times(folds, (fold) => {
    const held = (i) => places[i] >= start(fold) && places[i] < start(fold + 1);
    const fit = lsq.fit(
      take(
        data,
        all.filter((i) => !held(i)),
      ),
      model,
    );
    const test = take(data, all.filter(held));
    const { degree, fitIntercept } = model;
    return (
      lossAt(test, { degree, fitIntercept }, fit.coefficients) /
      (test.weights ? sum(test.weights) : test.y.length)
    );
  });
}

describe.each([
  ["one input", quadratic],
  ["weights", { ...quadratic, weights: quadratic.x.map((_, i) => i % 4) }],
  ["three inputs", { x: rowsOf(diabetes.x).map((row) => row.slice(1, 4)), y: diabetes.y }],
])("cross-validation with %s", (_, data) => {
  test.each([
    { degree: 3 },
    { degree: 2, fitIntercept: false },
    { degree: 3, penalty: "ridge", alpha: 20, standardize: true },
    { degree: 3, penalty: "lasso", alpha: 0.2, standardize: true },
    { degree: 2, penalty: "elasticNet", alpha: 0.1, standardize: true, fitIntercept: false },
  ])("equals explicit refits: %j", (model) => {
    for (const options of [{ folds: 7 }, { folds: 3, shuffle: true, seed: 5 }]) {
      const expected = refit(data, model, options);
      const result = lsq.crossValidate(data, model, options);
      expectDigits(
        [result.foldMse, result.mse, result.trainMse],
        [expected, sum(expected) / options.folds, lsq.fit(data, model).mse],
        10,
      );
      const mean = (changes) => sum(refit(data, { ...model, ...changes }, options)) / options.folds;
      const sweep = lsq.sweep(data, model, { ...options, values: [2, 1, 4] });
      expectDigits(
        sweep.mse,
        [2, 1, 4].map((degree) => mean({ degree })),
        10,
      );
      if (!model.penalty) continue;
      const alphas = lsq.sweep(data, model, { ...options, over: "alpha", values: [5, 0.1, 0] });
      expectDigits(
        alphas.mse,
        [5, 0.1, 0].map((alpha) => mean({ alpha })),
        10,
      );
      expect(alphas.best).toBe(alphas.values[alphas.mse.indexOf(Math.min(...alphas.mse))]);
    }
  });
});

test("leaving one out works where a training set is not unique", () => {
  expectDigits(
    lsq.crossValidate(sales, { degree: 2 }).foldMse,
    refit(sales, { degree: 2 }, { folds: 5 }),
    12,
  );
});

test.each([false, true])("large folds equal explicit refits (sorted: %s)", (sorted) => {
  const { uniform, normal } = randomFrom(2);
  const x = times(15_000, (i) => (sorted ? i / 5000 : 3 * uniform()));
  const data = { x, y: x.map((value) => Math.sin(2 * value) + normal() / 5) };
  expectDigits(
    lsq.crossValidate(data, { degree: 3 }, { folds: 3 }).foldMse,
    refit(data, { degree: 3 }, { folds: 3 }),
    9,
  );
});

test("among perfect fits the lowest degree wins", () => {
  const x = times(20, (i) => i / 10);
  expect(
    lsq.sweep({ x, y: x.map((value) => 1 + 0.3 * value * value) }, {}, { shuffle: true }).best,
  ).toBe(2);
});

describe.each(["ridge", "lasso", "elasticNet"])("the path of %s", (penalty) => {
  test.each([
    [diabetes, {}],
    [quadratic, { degree: 9, standardize: true }],
    [quadratic, { degree: 9 }],
    [sales, { degree: 6 }],
  ])("equals fits from a cold start, from flat to free (%#)", (data, shape) => {
    const model = { ...shape, penalty };
    const path = lsq.path(data, model, { count: 12 });
    expect(path.converged).toBe(true);
    expect(path.alphas).toEqual(path.alphas.toSorted((a, b) => b - a));
    const fits = path.alphas.map((alpha) => lsq.fit(data, { ...model, alpha }));
    expectDigits(
      path.coefficients,
      fits.map((fit) => fit.coefficients),
      8,
    );
    expect(fits[0].rSquared).toBeLessThan(penalty === "ridge" ? 0.1 : 1e-20);
    expect(fits.at(-1).rSquared).toBeGreaterThan(0.95 * lsq.fit(data, shape).rSquared);
    const rising = lsq.path(data, model, { alphas: path.alphas.toReversed() });
    expectDigits(rising.coefficients.toReversed(), path.coefficients, 8);
  });
});

describe("split", () => {
  test("holds out the rounded-up share, the same for the same seed", () => {
    const { train, test: held } = lsq.split(quadratic, { testFraction: 0.071, seed: 3 });
    expect(held).toHaveLength(8);
    expect([...train, ...held].sort((a, b) => a - b)).toEqual(times(100, (i) => i));
    expect(lsq.split(100, { testFraction: 0.071, seed: 3 }).test).toEqual(held);
    expect(lsq.split(100, { testFraction: 0.071, seed: 4 }).test).not.toEqual(held);
    expect(lsq.split(100, { testFraction: 0.07 }).test).toHaveLength(7);
  });

  test("leaves a row on each side", () => {
    expect(lsq.split(5, { testFraction: 1e-12 }).test).toHaveLength(1);
    expectRefusal(() => lsq.split(5, { testFraction: 0.9 }), "above", /^testFraction/);
  });
});

test("a fold whose weight underflows beside the others is refused, not scored as perfect", () => {
  const data = { x: [1, 2, 3, 5, 6, 7], y: [1, 2, 5, 4, 9, 7] };
  const heavyHalf = (weight) => ({ ...data, weights: [1, 1, 1, weight, weight, weight] });
  // Each half is fitted alone, so its weight cancels.
  const { foldMse } = lsq.crossValidate(data, {}, { folds: 2 });
  expectDigits(lsq.crossValidate(heavyHalf(1e240), {}, { folds: 2 }).foldMse, foldMse, 13);
  expectRefusal(() => lsq.crossValidate(heavyHalf(1e300), {}, { folds: 2 }), "resultRange");
});
