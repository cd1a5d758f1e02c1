// Bounds on parameters and coefficients. The answers in experiments.json are SciPy's.
import { expect, test } from "vitest";
import { expectDigits, expectRefusal, expectWithin, lsq, readJson } from "../support/engine.js";
import { evenly } from "../support/experiments.js";
import { lossAt, randomFrom, times } from "../support/numbers.js";

const { bounds: cases } = readJson("experiments");
const [level] = cases;

test.each(cases)("$name", ({ data, model, coefficients, rss, atBound }) => {
  const fit = lsq.fit(data, model);
  expectDigits([...fit.coefficients, fit.rss], [...coefficients, rss], 7);
  expect([fit.outcome, fit.atBound]).toEqual(["found", atBound]);
  const result = lsq.infer(data, model);
  const j = fit.terms.indexOf(atBound[0]);
  expect([result.standardErrors[j], result.lopsided[j], result.atBound]).toEqual([
    null,
    true,
    atBound,
  ]);
  expect(result.intervals[j]).toContain(coefficients[j]);
  expect(fit.structure.terms[j].role).toBe("parameter");
});

test.each([level.model, { degree: 1, bounds: { x: [-0.3, null] } }])(
  "the free end of a one-sided interval is where the loss has risen by s² F: %j",
  (model) => {
    const fit = lsq.fit(level.data, model);
    const { intervals, residualStd, degreesOfFreedom } = lsq.infer(level.data, model);
    const [name] = fit.atBound;
    const there = lsq.fit(level.data, {
      ...model,
      fixed: { [name]: intervals[fit.terms.indexOf(name)][1] },
    });
    const f = { 10: 4.9646027, 11: 4.8443357 }[degreesOfFreedom];
    expectDigits(there.rss - fit.rss, f * residualStd ** 2, 3.5);
  },
);

test("bounds that the fit does not reach change nothing but the intervals that they cut", () => {
  const { formula } = level.model;
  const free = lsq.infer(level.data, { formula });
  const floor = free.coefficients[2] - free.standardErrors[2];
  const bounded = lsq.infer(level.data, { formula, bounds: { c: [floor, null], tau: [0, 50] } });
  expectDigits(
    [bounded.coefficients, bounded.standardErrors],
    [free.coefficients, free.standardErrors],
    7,
  );
  expect([bounded.atBound, bounded.intervals[2][0]]).toEqual([[], floor]);
});

test("bounds choose which of two waves is fitted", () => {
  const x = evenly(200, 0, 20);
  const y = x.map((v) => 3 * Math.sin(2 * v) + Math.sin(7 * v));
  const fit = lsq.fit({ x, y }, { formula: "A*sin(w*x + p)", bounds: { w: [5, 9] } });
  expectWithin(fit.coefficients.slice(0, 2), [1, 7], 0.1);
});

/** The lowest loss within the bounds, from every way of fixing terms at their ends. */
function lowestByTrial(data, model, bounds) {
  let choices = [{}];
  for (const [name, ends] of Object.entries(bounds))
    choices = choices.flatMap((fixed) => [
      fixed,
      ...ends.map((end) => ({ ...fixed, [name]: end })),
    ]);
  const isWithin = ({ terms, coefficients }) =>
    terms.every(
      (name, j) =>
        !bounds[name] || (coefficients[j] >= bounds[name][0] && coefficients[j] <= bounds[name][1]),
    );
  const fits = choices.map((fixed) => lsq.fit(data, { ...model, fixed })).filter(isWithin);
  // A fit's own loss has no penalty on its fixed terms.
  const lossOf = (fit) => (model.penalty ? lossAt(data, model, fit.coefficients) : fit.loss);
  return fits.reduce((best, fit) => (lossOf(fit) < lossOf(best) ? fit : best));
}

test.each([
  [{}, {}],
  [{}, { penalty: "lasso", alpha: 0.05 }],
  [{}, { loss: "huber", delta: 1 }],
  [{}, { loss: "absolute" }],
  [{ deviations: "counts" }, {}],
  [{ xDeviations: times(15, () => 0.05), deviations: times(15, () => 1) }, {}],
])("a bounded cubic has the lowest loss within its bounds: %j %j", (noise, options) => {
  const random = randomFrom(5);
  const bounds = { x: [-1, 1], "x^2": [0, 2], "x^3": [-0.5, 0.5] };
  for (let trial = 0; trial < 6; trial++) {
    const x = evenly(15, -1, 3);
    const [b, c] = [2 * random.normal(), 1 + random.normal()];
    const data = { x, y: x.map((v) => 30 + b * v + c * v * v + random.normal()), ...noise };
    const model = { degree: 3, ...options };
    const expected = lowestByTrial(data, model, bounds);
    expectDigits(lsq.fit(data, { ...model, bounds }).coefficients, expected.coefficients, 6);
    if (options.penalty || options.loss === "absolute") continue;
    const formula = {
      formula: "a + b*x + c*x^2 + d*x^3",
      bounds: { b: bounds.x, c: bounds["x^2"], d: bounds["x^3"] },
    };
    expectDigits(lsq.fit(data, { ...formula, ...options }).coefficients, expected.coefficients, 6);
  }
});

test("a robust fit at a bound has a one-sided interval too", () => {
  const { intervals, standardErrors } = lsq.infer(level.data, { ...level.model, loss: "huber" });
  expect([intervals[2][0], standardErrors[2]]).toEqual([0, null]);
  expectDigits(intervals[2][1], lsq.infer(level.data, level.model).intervals[2][1], 0.1);
});

test("a descent ends at the bounded fit, and cross-validation keeps to the bounds", () => {
  const run = lsq.descend(level.data, level.model, { method: "lm" });
  expectDigits(run.frames.at(-1).coefficients, level.coefficients, 4);
  const mse = (model) => lsq.crossValidate(level.data, model, { folds: 3 }).mse;
  expectDigits(mse({ bounds: { x: [0, null] } }), mse({ degree: 0 }), 10);
});

test.each([
  [{ bounds: { c: [2, 1] } }, "boundsCross", /of c, 2, must be below its upper bound, 1/],
  [{ bounds: { tau: [1, 5] }, start: { tau: 9 } }, "outsideBounds", /start value of tau, 9.* 5/],
  [{ fixed: { c: -1 } }, "outsideBounds", /fixed value of c, -1.* 0/],
  [{ bounds: { k: [0, 1] } }, "unknownParameter", /"k"/],
  [{ bounds: { c: 0 } }, "notRange", /\[low, high\]/],
  [{ bounds: { c: ["0", 1] } }, "notFinite", /bounds.c\[0\]/],
  [
    { formula: "c + b*x", loss: "absolute" },
    "cannotCombine",
    /bounds with a formula under absolute/,
  ],
])("%j is refused", (change, code, message) => {
  expectRefusal(() => lsq.fit(level.data, { ...level.model, ...change }), code, message);
});

test.each(["derive", "sweep"])("%s says that it takes no bounds", (call) => {
  expectRefusal(() => lsq[call](level.data, { bounds: { x: [0, 1] } }), "cannotCombine", /bounds/);
});

test("beside an intercept at its bound, the slope's interval ends where it does with that fixed", () => {
  const x = times(20, (i) => 2000 + i / 2);
  const data = { x, y: x.map((at, i) => 1.5 * (at - 2000) + Math.sin(i * i)) };
  const bounded = lsq.infer(data, { bounds: { 1: [-2800, null] } });
  const fixed = lsq.infer(data, { fixed: { 1: -2800 } });
  expect(bounded.atBound).toEqual(["1"]);
  const rise = ({ intervals, coefficients }) => intervals[1][1] - coefficients[1];
  expectDigits([rise(bounded)], [rise(fixed)], 3);
});

test("a slope's interval reaches as far as a bound on the intercept lets it", () => {
  const x = Array.from({ length: 12 }, (_, i) => 2000 + i);
  const y = x.map((_, i) => 1.6 * i + 0.6 * (-1) ** i);
  const model = { formula: "slope*x + intercept" };
  const free = lsq.infer({ x, y }, model);
  const [[slope, intercept], [[, high]]] = [free.coefficients, free.intervals];
  // The line turns about the mean x, and a bound on its intercept stops it at each share of the way.
  for (const share of [0.5, 0.6, 0.7, 0.8, 0.9]) {
    const reach = share * (high - slope);
    const bounds = { intercept: [intercept - 2005.5 * reach, null] };
    const [[, end]] = lsq.infer({ x, y }, { ...model, bounds }).intervals;
    expect((end - slope) / reach, `${share}`).toBeCloseTo(1, 2);
  }
});
