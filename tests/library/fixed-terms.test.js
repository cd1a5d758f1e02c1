// A polynomial with fixed coefficients, against exact arithmetic and against the same fit made by hand.
import { describe, expect, test } from "vitest";
import { expectDigits, expectRefusal, lsq, methods, readJson } from "../support/engine.js";
import { exactFit } from "../support/exact.js";
import { randomFrom, times } from "../support/numbers.js";

function curveOver(from, width, count = 40) {
  const random = randomFrom(count);
  const t = times(count, () => random.uniform());
  return {
    x: t.map((share) => from + width * share),
    y: t.map((share) => 3 + 2 * share - 4 * share ** 2 + 0.1 * random.normal()),
  };
}

/** The same model as the exact reference takes it. */
function exactly(data, model, signs) {
  const { terms } = lsq.expandTerms(data.x, model);
  const byIndex = Object.entries(model.fixed).map(([name, value]) => [terms.indexOf(name), value]);
  return exactFit(data, { ...model, fixedAt: Object.fromEntries(byIndex) }, signs);
}

const near = curveOver(-1, 3);
const years = curveOver(1990, 30);
const unixTime = curveOver(1.7e9, 3600);
const two = { x: { a: years.x, b: curveOver(0, 1, 41).x.slice(1) }, y: years.y };
const weighted = { ...near, weights: near.x.map((x) => 2 + x) };

describe("the fit and its errors are those of exact arithmetic", () => {
  test.each([
    ["an intercept", near, { fixed: { 1: 2 } }],
    ["a slope", weighted, { fixed: { x: -0.5 } }],
    ["the odd powers", near, { degree: 6, fixed: { x: 0, "x^3": 0, "x^5": 0 } }],
    ["a high degree", near, { degree: 15, fixed: { 1: 3, "x^7": 0.1 } }],
    ["no intercept", near, { degree: 3, fitIntercept: false, fixed: { "x^2": 1 } }],
    ["the origin, from years", years, { degree: 5, fixed: { 1: 0 } }],
    ["the origin, from Unix time", unixTime, { degree: 4, fixed: { 1: 0, x: 0 } }],
    ["a curvature in Unix time", unixTime, { degree: 2, fixed: { "x^2": -3e-7 } }],
    ["a value in a year", years, { degree: 8, center: 2000, fixed: { 1: 3.2 } }],
    ["a slope at a time", unixTime, { degree: 6, center: 1.7e9 + 900, fixed: { x: 0 } }],
    ["a product", two, { degree: 3, fixed: { "a b": 0.01, b: 0, 1: 5 } }],
    ["many rows", curveOver(1990, 30, 5000), { degree: 2, fixed: { x: 17 } }],
  ])("with %s", (_, data, model) => {
    const expected = exactly(data, model);
    const fit = lsq.fit(data, model);
    const digits = fit.refined ? 13 : 9;
    expectDigits(fit.coefficients, expected.coefficients, digits);
    expectDigits(fit.rss, expected.rss, digits);
    expectDigits(lsq.infer(data, model).standardErrors, expected.standardErrors(), digits);
    expect([fit.rank, fit.unique]).toEqual([expected.rank, true]);
    const squares = lsq
      .predict(fit, data.x)
      .map((y, i) => (data.weights?.[i] ?? 1) * (y - data.y[i]) ** 2);
    expectDigits(
      squares.reduce((a, b) => a + b),
      expected.rss,
      9,
    );
    for (const [j, { name, role }] of fit.structure.terms.entries()) {
      expect(role === "fixed").toBe(name in model.fixed);
      if (role === "fixed") expect(fit.coefficients[j]).toBe(model.fixed[name]);
    }
  });

  const penalties = ["ridge", "lasso", "elasticNet"].flatMap((penalty) =>
    [{ 1: 2 }, { "x^2": -1 }].flatMap((fixed) =>
      [false, true].map((standardize) => ({ degree: 4, penalty, alpha: 0.02, standardize, fixed })),
    ),
  );
  test.each(penalties)("under %j", (model) => {
    const fit = lsq.fit(weighted, model);
    const expected = exactly(weighted, model, fit.coefficients.map(Math.sign));
    expectDigits(fit.coefficients, expected.coefficients, 11);
    expect(Math.max(...expected.pulls)).toBeLessThanOrEqual(1);
    expectDigits(
      lsq.path(weighted, model, { alphas: [0.02] }).coefficients[0],
      expected.coefficients,
      11,
    );
  });
});

// Holding the intercept at 2 and x² at -1 leaves a fit of y - 2 + x² to x and x³ alone.
const model = { degree: 3, fixed: { 1: 2, "x^2": -1 } };
const heldPart = (x) => 2 - x * x;
const freeTerms = (x) => x.map((value) => [value, value ** 3]);
const byHand = { x: freeTerms(near.x), y: near.y.map((y, i) => y - heldPart(near.x[i])) };
const plain = { fitIntercept: false };
const whole = ([slope, cubic]) => [2, slope, -1, cubic];

test.each(["absolute", "huber"])("%s loss moves only the free terms", (loss) => {
  const expected = lsq.fit(byHand, { ...plain, loss });
  const fit = lsq.fit(near, { ...model, loss });
  expectDigits([fit.coefficients, fit.loss], [whole(expected.coefficients), expected.loss], 8);
});

test("bands, influence, quantities and inverse predictions count only the free terms", () => {
  const at = [-2, 0, 0.5];
  const expected = lsq.infer(byHand, plain, { at: freeTerms(at), quantities: ["2*w0 - w1"] });
  const found = lsq.infer(near, model, { at, quantities: ["w0*w1 + w2*w3"] });
  expect(found.degreesOfFreedom).toBe(38);
  expect(found.fValue).toBeNull();
  const halfWidths = ({ bands }) => bands.confidence.map(([low, high]) => high - low);
  expectDigits(halfWidths(found), halfWidths(expected), 11);
  expectDigits(found.leverage, expected.leverage, 11);
  expectDigits(found.cooksDistance, expected.cooksDistance, 10);
  expectDigits(found.quantities[0].value, expected.quantities[0].value, 11);
  expectDigits(found.quantities[0].standardError, expected.quantities[0].standardError, 11);

  const line = lsq.infer(near, { fixed: { x: 2 } }, { readings: [5] });
  const [{ value: x, standardError }] = line.readings[0];
  expectDigits(x, (5 - line.coefficients[0]) / 2, 11);
  expectDigits(standardError, (line.residualStd * Math.sqrt(1 + 1 / 40)) / 2, 9);
});

test("fixing a power at 0 keeps the F test of the model without it", () => {
  const { fValue } = lsq.infer(near, { degree: 2, fixed: { "x^2": 0 } });
  expectDigits(fValue, lsq.infer(near).fValue, 12);
});

test("cross-validation and resampling hold the same terms in every fit", () => {
  for (const loss of ["squared", "huber"]) {
    const expected = lsq.crossValidate(byHand, { ...plain, loss });
    expectDigits(lsq.crossValidate(near, { ...model, loss }).foldMse, expected.foldMse, 7);
  }
  const { mse } = lsq.sweep(near, model, { values: [3, 5, 2] });
  expectDigits(mse[0], lsq.crossValidate(byHand, plain).mse, 11);
  const { coefficients } = lsq.resample(near, model, { truth: "2 + x", noise: 1, count: 20 });
  expect(coefficients.spreads.map((spread) => spread > 0)).toEqual([false, true, false, true]);
});

test("a group's offset can be fixed", () => {
  const { x, y, model: groups } = readJson("curves").groups;
  const is = (name) => x.district.map((each) => Number(each === name));
  const rest = {
    x: { size: x.size, river: is("river") },
    y: y.map((value, i) => value - 7 * is("centre")[i]),
  };
  const fit = lsq.fit({ x, y }, { ...groups, fixed: { "district[centre]": 7 } });
  expectDigits(fit.coefficients, exactFit(rest).coefficients.toSpliced(2, 0, 7), 12);
});

describe("a descent ends at the fit, and never moves a fixed term", () => {
  const runs = [
    ...[...methods, "lm"].map((method) => [{}, { method, basis: "auto" }]),
    ...["raw", "standardized", "orthogonal"].flatMap((basis) => [
      [{}, { basis, start: [9, 9, 9, 9] }],
      [{ fixed: { x: 1 }, penalty: "ridge", standardize: true }, { basis }],
    ]),
    [{ penalty: "lasso", alpha: 0.05 }, {}],
    [{ loss: "huber" }, {}],
    [{ loss: "absolute" }, {}],
    [{}, { batchSize: 4, basis: "orthogonal" }],
  ];
  test.each(runs)("%j by %j", (changes, options) => {
    const changed = { ...model, ...changes };
    const fit = lsq.fit(near, changed);
    const run = lsq.descend(near, changed, options);
    expectDigits(run.frames.at(-1).coefficients, fit.coefficients, 2.5);
    expectDigits(lsq.score(fit, near).mse, fit.mse, 10);
    expectDigits(lsq.predict(run, [-1, 0.5]), lsq.predict(fit, [-1, 0.5]), 2.5);
    for (const [name, value] of Object.entries(changed.fixed)) {
      const j = fit.terms.indexOf(name);
      expect(new Set(run.frames.map(({ coefficients }) => coefficients[j]))).toEqual(
        new Set([value]),
      );
      expect(run.extent.axes).not.toContain(j);
    }
  });
});

test("a landscape is the loss over the free terms", () => {
  const run = lsq.descend(near, model, { epochs: 1 });
  expect(run.extent.axes).toEqual([1, 3]);
  const grid = { across: [0.5], up: [-0.25] };
  const rss = byHand.y.reduce(
    (sum, y, i) => sum + (y - 0.5 * near.x[i] + 0.25 * near.x[i] ** 3) ** 2,
    0,
  );
  expectDigits(lsq.lossMap(near, run, { axes: [1, 3], ...grid }).losses, rss, 11);
  const { pointGaps } = lsq.landscape(run, { points: [[0.5, -0.25]] });
  expectDigits(pointGaps[0] + run.lowestLoss, rss, 11);
});

test("free terms that the points cannot tell apart are named", () => {
  const data = { x: [-1, 1, -1, 1], y: [1, 2, 3, 6] };
  const fit = lsq.fit(data, { degree: 3, fixed: { x: 0.25 } });
  expect(fit.redundantTerms).toEqual(["x^2"]);
  expectDigits(fit.coefficients, [3, 0.25, 0, 0.75], 14);
});

test("with every term fixed there is a loss, and nothing to descend", () => {
  const all = { fixed: { 1: 1, x: 2 } };
  const data = { x: [0, 1, 2], y: [1, 4, 3] };
  expect(lsq.fit(data, all)).toMatchObject({ coefficients: [1, 2], rss: 5, rank: 0 });
  expect(lsq.fit(data, { ...all, loss: "absolute" }).loss).toBeCloseTo(3, 12);
  expect(lsq.infer(data, all)).toMatchObject({ standardErrors: [0, 0], degreesOfFreedom: 3 });
  expectRefusal(() => lsq.descend(data, all), "nothingFree");
});

test("center changes the coefficients and not the curve, even through JSON", () => {
  const raw = lsq.fit(years, { degree: 3 });
  const centred = lsq.fit(years, { degree: 3, center: 2000 });
  expectDigits(centred.coefficients, exactFit(years, { degree: 3, center: 2000 }).coefficients, 13);
  expectDigits(lsq.expandAround(centred, 0), raw.coefficients, 13);
  const held = JSON.parse(
    JSON.stringify(lsq.fit(years, { degree: 3, center: 2000, fixed: { 1: 4 } })),
  );
  expectDigits(lsq.predict(held, [2000]), [4], 14);
  const { solution } = lsq.derive({ x: [2001, 2002, 2003], y: [1, 3, 5] }, { center: 2000 });
  expect(solution.map(({ value }) => value)).toEqual([-1, 2]);
});

test.each([
  [() => lsq.fit(near, { fixed: { "x^2": 0 } }), "unknownParameter", /"x\^2".* 1, x\./],
  [() => lsq.fit(near, { fixed: { x: 1e30 } }), "fixedRange", /1e\+30/],
  [() => lsq.fit(two, { center: 1 }), "centerNeedsOneInput", /one numeric input/],
  [() => lsq.fit(near, { center: 1, fitIntercept: false }), "centerNeedsOneInput", /intercept/],
  [() => lsq.fit(near, { center: 1, formula: "a*x" }), "notWithFormula", /center/],
  [() => lsq.derive(near, model), "notWithFixed", /fixed/],
])("what cannot be done is refused: %#", expectRefusal);
