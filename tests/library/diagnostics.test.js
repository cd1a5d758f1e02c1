// Studentized residuals, variance inflation, sums of squares, normal quantiles and coverage.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lsq } from "../support/engine.js";
import { exactFit } from "../support/exact.js";
import { sum, times } from "../support/numbers.js";

const { diagnostics } = JSON.parse(
  readFileSync(new URL("../data/experiments.json", import.meta.url), "utf8"),
);

const near = (value) =>
  value === null ? null : expect.closeTo(value, 7 - Math.ceil(Math.log10(Math.abs(value))));
const data = { x: [1, 2, 3, 4, 5, 6, 9], y: [1.2, 1.7, 3.3, 3.6, 4.9, 5.3, 6.1] };
const weights = [1, 4, 2, 1, 0.5, 3, 2];
const anscombe4 = {
  x: [8, 8, 8, 8, 8, 8, 8, 19, 8, 8, 8],
  y: [6.58, 5.76, 7.71, 8.84, 8.47, 7.04, 5.25, 12.5, 5.56, 7.91, 6.89],
};

test("the diagnostics agree with statsmodels to 7 digits", () => {
  const { studentizedResiduals, varianceInflation, sumsOfSquares } = diagnostics;
  expect(lsq.infer(diagnostics.data)).toMatchObject({
    studentizedResiduals: studentizedResiduals.map(near),
    varianceInflation: varianceInflation.map(near),
    sumsOfSquares: Object.fromEntries(
      Object.entries(sumsOfSquares).map(([name, value]) => [name, near(value)]),
    ),
  });
});

test.each([{}, { formula: "b + a*x" }])(
  "a weighted studentized residual is the t of a term for that row alone: %o",
  (model) => {
    const tOf = (row) => {
      const x = { x: data.x, alone: data.x.map((_, i) => Number(i === row)) };
      return lsq.infer({ ...data, x, weights }).tValues[2];
    };
    const { studentizedResiduals } = lsq.infer({ ...data, weights }, model);
    expect(studentizedResiduals).toEqual(times(7, tOf).map(near));
  },
);

test("variance inflation is 1/(1 − R²) of each free term on the others", () => {
  const squares = data.x.map((x) => x * x);
  const inflation = 1 / (1 - lsq.fit({ x: data.x, y: squares, weights }).rSquared);
  const of = (model) => lsq.infer({ ...data, weights }, model).varianceInflation;
  expect(of({ degree: 2 })).toEqual([null, near(inflation), near(inflation)]);
  const [, , , cube] = lsq.fit(data, { degree: 3 }).terms;
  expect(of({ degree: 3, fixed: { [cube]: 0.1 } })).toEqual([...of({ degree: 2 }).map(near), null]);
  expect(of({ fitIntercept: false })).toEqual([near(1)]);
  expect(of({ formula: "b + a*x" })).toEqual([null, null]);
});

test.each([{ penalty: "ridge", alpha: 9 }, { loss: "absolute" }, { formula: "a*x/(b + x)" }])(
  "the sums of squares are those of the fit itself: %o",
  (model) => {
    const fitted = lsq.predict(lsq.fit(data, model), data.x);
    const residual = sum(data.y.map((y, i) => (y - fitted[i]) ** 2));
    const total = exactFit(data, { degree: 0 }).rss;
    expect(lsq.infer(data, model).sumsOfSquares).toEqual({
      explained: near(total - residual),
      residual: near(residual),
      total: near(total),
    });
  },
);

test("Anscombe's fourth set has his r, and its point of leverage 1 is influential", () => {
  const found = lsq.infer(anscombe4);
  expect(found.correlation).toBeCloseTo(0.8165, 4);
  expect([found.influential, found.studentizedResiduals[7]]).toEqual([[7], null]);
  expect(lsq.infer({ ...anscombe4, y: anscombe4.y.map((y) => -y) }).correlation).toBeLessThan(0);
  for (const model of [{ loss: "huber" }, { fitIntercept: false }, { degree: 2 }])
    expect(lsq.infer(data, model).correlation).toBeNull();
});

test("the normal quantiles are R's qnorm(ppoints(n))", () => {
  const five = [-1.1797611, -0.4972006, 0, 0.4972006, 1.1797611];
  expect(lsq.normalQuantiles(5)).toEqual(five.map((z) => expect.closeTo(z, 6)));
  expect(lsq.normalQuantiles(10)[0]).toBeCloseTo(-1.5466353, 6);
  expect([lsq.normalQuantiles(0), lsq.normalQuantiles(1)]).toEqual([[], [0]]);
});

test.each([
  ["scatter", data, {}],
  ["weights", { ...data, weights }, {}],
  ["known errors", { ...data, deviations: weights }, {}],
  ["a true curve", data, { truth: "2*x - 1", noise: 3 }],
])("about 95 in 100 intervals hold the truth, with %s", (_, rows, options) => {
  const { truth, samples, misses } = lsq.coverage(rows, {}, { term: 1, count: 2000, ...options });
  expect(truth).toEqual(near(options.truth ? 2 : lsq.fit(rows).coefficients[1]));
  const missed = samples.flatMap(({ interval: [low, high] }, k) =>
    low > truth || high < truth ? [k] : [],
  );
  expect(misses).toEqual(missed);
  expect(Math.abs(misses.length - 100)).toBeLessThan(30);
});

test("coverage is null with a penalty, and refuses a term that the model lacks", () => {
  expect(lsq.coverage(data, { penalty: "ridge" }, { term: 1 })).toBeNull();
  expect(() => lsq.coverage(data, {}, { term: 2 })).toThrow(/term/);
});
