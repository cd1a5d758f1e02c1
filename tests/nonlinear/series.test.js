// One formula for several series, against SciPy and against the same model written as one formula
// with a column of 0s and 1s for each series.
import { describe, expect, test } from "vitest";
import { expectDigits, expectRefusal, lsq, readJson } from "../support/engine.js";
import { randomFrom, sum, times } from "../support/numbers.js";
import { doseResponse, plate, stacked } from "../support/series.js";

const references = readJson("experiments").series;
const [drugs, inhibitors, cooling] = references;
const categories = ["group"];
const outcomes = ({ series }) => series.map(({ outcome }) => outcome);
const noiseOf = (size, seed = 1) => {
  const { normal } = randomFrom(seed);
  return (y) => y + size * normal();
};

function rowsWhere({ x, y }, keep) {
  const pick = (column) => column.filter((_, i) => keep(x.group[i], i));
  return { x: { x: pick(x.x), group: pick(x.group) }, y: pick(y) };
}

const joined = (a, b) => ({
  x: { x: [...a.x.x, ...b.x.x], group: [...a.x.group, ...b.x.group] },
  y: [...a.y, ...b.y],
});

test.each(references)("$name matches SciPy", (reference) => {
  const result = lsq.infer(reference.data, reference.model);
  expect(lsq.fit(reference.data, reference.model).terms).toEqual(reference.terms);
  expectDigits(result.coefficients, reference.coefficients, 6);
  expectDigits(result.standardErrors, reference.standardErrors, 6);
  expect(result.differences.map(({ name }) => name)).toEqual(
    reference.differences.map(({ name }) => name),
  );
  const numbers = ({ differences }) => differences.map(({ fValue, p }) => [fValue, p]);
  expectDigits(numbers(result), numbers(reference), 6);
});

describe("the same model with indicator columns", () => {
  const { normal } = randomFrom(3);
  const xs = times(14, (i) => 0.5 * i);
  const curves = {
    a: [xs, (x) => 300 * Math.exp(-x / 1.5) + 8],
    b: [xs, (x) => 200 * Math.exp(-x / 2.2) + 8],
  };
  const base = stacked(curves, (y) => Math.round(y + Math.sqrt(y) * normal()));
  const model = { formula: "A*exp(-x/tau) + c", categories, shared: ["c"] };
  // Series b is moved along x, so that one input says both where and in which series a row is.
  const shift = (x) => x.x.map((value, i) => value + (x.group[i] === "b" ? 100 : 0));
  const whole = (tauB = "t2") => `if(x < 50, A1, A2)*exp(-if(x < 50, x/t1, (x - 100)/${tauB})) + c`;
  const start = { A1: 300, A2: 200, t1: 1.5, c: 8 };
  const spread = base.y.map((_, i) => 2 + (i % 3));
  const small = base.y.map(() => 0.05);
  const at = { x: [1, 4, 2], group: ["a", "b", "b"] };
  const outlier = base.y.with(4, 900);

  test.each([
    ["plain", {}, {}],
    ["weights", { weights: spread }, {}],
    ["known errors", { deviations: spread }, {}],
    ["counts", { deviations: "counts" }, {}],
    ["per cent", { deviations: { relative: 0.1 } }, {}],
    ["errors in x and y", { deviations: spread, xDeviations: small }, {}],
    ["errors in x alone", { xDeviations: small }, {}],
    ["a shared bound", {}, { bounds: { c: [14, null] } }],
    ["Huber", { y: outlier }, { loss: "huber" }],
    ["an overload code", { y: base.y.with(4, 9.9e37) }, { loss: "huber", delta: 10 }],
  ])("%s", (name, errors, options) => {
    const data = { ...base, ...errors };
    const ours = lsq.infer(data, { ...model, ...options }, { at, quantities: ["tau[b]/tau[a]"] });
    const flat = { ...data, x: shift(base.x) };
    const dense = {
      ...options,
      formula: whole(),
      start: { ...start, t2: 2.2, ...(options.bounds && { c: 14 }) },
    };
    const theirs = lsq.infer(flat, dense, { at: shift(at), quantities: ["t2/t1"] });
    expect(ours.degreesOfFreedom).toBe(theirs.degreesOfFreedom);
    const errorsOf = (result) => result.standardErrors.map((error) => error ?? 0);
    expectDigits(ours.coefficients, theirs.coefficients, 5);
    expectDigits(errorsOf(ours), errorsOf(theirs), 5);
    expectDigits(ours.intervals, theirs.intervals, 4);
    expectDigits(ours.bands.confidence, theirs.bands.confidence, 5);
    expectDigits(ours.quantities[0].interval, theirs.quantities[0].interval, 4);
    expectDigits(ours.differences[1].contrast.interval, theirs.quantities[0].interval, 4);
    if (options.loss) return;
    expectDigits(ours.leverage, theirs.leverage, 5);
    if (name === "errors in x alone") return;
    const { loss } = lsq.fit(flat, dense);
    const rise =
      lsq.fit(flat, { ...dense, formula: whole("t1"), start: { ...start, c: 14 } }).loss - loss;
    const { fValue, chiSquared } = ours.differences[1];
    if (data.deviations) expectDigits(chiSquared, rise, 6);
    else expectDigits(fValue, rise / (loss / theirs.degreesOfFreedom), 6);
  });

  test("absolute loss with a shared slope is the fit of parallel lines", () => {
    const lines = { formula: "c + m*x", categories, shared: ["m"], loss: "absolute" };
    const withOutlier = (y) => ({ ...cooling.data, y: cooling.data.y.with(3, y) });
    const parallel = lsq.fit(withOutlier(1000), { categories, loss: "absolute" });
    expectDigits(lsq.fit(withOutlier(1000), lines).loss, parallel.loss, 10);
    // Many slopes tie here, so the fit beside an overload code is judged by its loss.
    const fitted = lsq.predict(lsq.fit(withOutlier(9.9e37), lines), cooling.data.x);
    const misses = withOutlier(1000).y.map((y, i) => Math.abs(y - fitted[i]));
    expectDigits(sum(misses), parallel.loss, 10);
  });

  test("counts that fall to 0 keep a shared background from going negative", () => {
    const decays = { a: [xs, (x) => 30 * Math.exp(-x / 0.7)], b: [xs, (x) => 20 * Math.exp(-x)] };
    const data = { ...stacked(decays, Math.floor), deviations: "counts" };
    const fit = lsq.fit(data, model);
    const dense = { formula: whole(), start: { A1: 30, A2: 20, t1: 0.7, t2: 1, c: 0.1 } };
    expect(fit.outcome).toBe("found");
    expectDigits(fit.loss, lsq.fit({ ...data, x: shift(data.x) }, dense).loss, 5);
  });
});

describe("a series that fails", () => {
  const doses = [1, 3, 10, 30, 100, 300, 1000, 3000];
  const bad = stacked(
    {
      single: [[10], () => 50],
      inactive: [[...doses, ...doses], () => 99],
      negative: [[-5, ...doses], (x) => 100 / (1 + Math.abs(x) / 50)],
    },
    noiseOf(3),
  );

  test.each([[[]], [["bottom", "top"]]])("spoils no other, sharing %j", (shared) => {
    const model = { formula: doseResponse, categories, shared };
    const data = joined(bad, drugs.data);
    const at = { x: [10, 10], group: ["inactive", "A"] };
    const result = lsq.infer(data, model, { at, readings: [50] });
    const clean = lsq.infer(drugs.data, model);
    expect(outcomes(result)).toEqual(["tooFewRows", "flat", "undefined", "found", "found"]);
    expect(result.message).toMatch(/single has no result: it has too few points/);
    const kept = (values) => clean.terms.map((term) => values[result.terms.indexOf(term)]);
    expectDigits(kept(result.coefficients), clean.coefficients, 7);
    expectDigits(kept(result.intervals), clean.intervals, 4);
    expectDigits(
      result.differences.map(({ p }) => p),
      clean.differences.map(({ p }) => p),
      5,
    );
    expect(result.differences[0].contrast).toMatchObject({ of: "B", to: "A" });
    expect(result.coefficients[result.terms.indexOf("K[inactive]")]).toBeNaN();
    expect(result.series[1]).toMatchObject({ rows: 16, rss: null, rSquared: null, readings: [[]] });
    expect(result.bands.confidence.map(Boolean)).toEqual([false, true]);

    const fit = JSON.parse(JSON.stringify(lsq.fit(data, model)));
    expect(lsq.predict(fit, at).map(Number.isNaN)).toEqual([true, false]);
    expectDigits(lsq.score(fit, data).mse, fit.mse, 10);
    expectDigits(sum(fit.series.map(({ rss }) => rss ?? 0)), fit.rss, 10);
  });

  test("is found if the shared parameters fix it", () => {
    const curves = {
      full: [doses, (x) => (12 * x) / (20 + x)],
      straight: [[1, 2, 3, 4, 5], (x) => 0.01 * x ** 1.05],
      onePoint: [[40], () => 6],
    };
    const data = stacked(curves, (y) => y);
    const model = { formula: "Vmax*x/(Km + x)", categories, bounds: { Km: [0, null] } };
    expect(outcomes(lsq.fit(data, model))).toEqual(["found", "atInfinity", "tooFewRows"]);
    const fit = lsq.fit(data, { ...model, shared: ["Vmax"] });
    expect(outcomes(fit)).toEqual(["found", "found", "found"]);
    expectDigits([fit.coefficients[0], fit.coefficients[3]], [12, 40], 5);
  });

  test("leaves no numbers if it is the only kind, and a formula with no value is refused", () => {
    const few = lsq.infer(
      rowsWhere(bad, (name) => name === "single"),
      { formula: doseResponse, categories },
    );
    expect(few).toMatchObject({ defined: false, message: expect.stringMatching(/too few/) });
    const negative = joined(
      rowsWhere(bad, (name) => name === "single"),
      rowsWhere(bad, (name) => name === "negative"),
    );
    expectRefusal(
      () => lsq.fit(negative, { formula: "a*ln(x) + b", categories }),
      "undefinedRow",
      /row 2, where x = -5/,
    );
  });

  test("a shared parameter that the data cannot determine is named", () => {
    const result = lsq.infer(cooling.data, { formula: "a*b*x + c", categories, shared: ["a"] });
    expect(result).toMatchObject({ defined: false, reason: "notUnique", undetermined: ["a"] });
  });
});

describe("values for one series or for all", () => {
  test("Ki comes from an inhibitor level that is fixed in each series", () => {
    const xs = [0.5, 1, 2, 4, 8, 16, 32];
    const level = (I) => [I, [xs, (x) => (12 * x) / (2 * (1 + I / 3) + x)]];
    const data = stacked(Object.fromEntries([0, 5, 20].map(level)), noiseOf(0.1));
    const formula = "Vmax*x/(Km*(1 + I/KI) + x)";
    const fixed = { I: 0, "I[5]": 5, "I[20]": 20 };
    const result = lsq.infer(data, { formula, categories, shared: ["Vmax", "Km", "KI"], fixed });
    const columns = { x: data.x.x, J: data.x.group.map(Number) };
    const plain = lsq.infer({ x: columns, y: data.y }, { formula: formula.replace("I/", "J/") });
    const free = (values) => [0, 1, 5].map((j) => values[j]);
    expectDigits(free(result.coefficients), plain.coefficients, 7);
    expectDigits(free(result.intervals), plain.intervals, 4);
    expect(result.differences).toEqual([]);
  });

  test("a bound or a start names a parameter or a term", () => {
    const { data, model } = inhibitors;
    const bounded = lsq.fit(data, { ...model, bounds: { Km: [0, 10], "Km[none]": [3, null] } });
    const held = lsq.fit(data, { ...model, fixed: { "Km[none]": 3, "Km[high]": 10 } });
    expect(bounded.atBound).toEqual(["Km[none]", "Km[high]"]);
    expectDigits(bounded.coefficients, held.coefficients, 8);
    const started = lsq.fit(data, { ...model, start: { Vmax: 10, Km: 3, "Km[high]": 12 } });
    expect(started.searched).toBe(false);
    expectDigits(started.coefficients, inhibitors.coefficients, 6);
  });

  test("sharing every parameter pools the series", () => {
    const { formula } = cooling.model;
    const pooled = lsq.fit({ x: cooling.data.x.x, y: cooling.data.y }, { formula });
    const fit = lsq.fit(cooling.data, { formula, categories, shared: ["A", "tau", "c"] });
    expectDigits(fit.coefficients, pooled.coefficients, 7);
  });

  test("each series has its own quantities and inverse predictions", () => {
    const options = { quantities: ["ln(2)*tau", "A[hot] - A[warm]"], readings: [30] };
    const result = lsq.infer(cooling.data, cooling.model, options);
    expect(result.quantities[0].value).toBeNull();
    for (const [k, { quantities, readings }] of result.series.entries()) {
      const [A, tau, c] = [0, 2, 4].map((j) => cooling.coefficients[j + k]);
      expectDigits(quantities[0].standardError, Math.LN2 * cooling.standardErrors[2 + k], 6);
      expectDigits(readings[0][0].value, tau * Math.log(A / (30 - c)), 6);
      expectDigits(
        quantities[1].standardError,
        Math.hypot(...cooling.standardErrors.slice(0, 2)),
        6,
      );
    }
    const wrong = () => lsq.infer(cooling.data, cooling.model, { quantities: ["tau*q"] });
    expectRefusal(wrong, "formulaName", /q at position 5/);
  });

  test("a scale gets a ratio, and a position a difference", () => {
    const kinds = (data, model) =>
      lsq.infer(data, { ...model, categories }).differences.map(({ contrast }) => contrast.kind);
    expect(kinds(cooling.data, cooling.model)).toEqual(["ratio", "ratio", "difference"]);
    const logs = { ...drugs.data, x: { ...drugs.data.x, x: drugs.data.x.x.map(Math.log10) } };
    expect(kinds(logs, { formula: "A/(1 + 10^(x - m))" })).toEqual(["ratio", "difference"]);
    const two = rowsWhere(inhibitors.data, (name) => name !== "high");
    const [{ contrast }] = lsq.infer(two, inhibitors.model, { profile: false }).differences;
    expectDigits(contrast.interval[0] * contrast.interval[1], contrast.value ** 2, 12);
  });
});

describe("a plate", () => {
  const { data, midpoints } = plate(96);

  test.each([[[]], [["top", "bottom"]]])("finds every midpoint, sharing %j", (shared) => {
    const result = lsq.infer(data, { formula: doseResponse, categories, shared });
    expect(new Set(outcomes(result))).toEqual(new Set(["found"]));
    const first = result.terms.indexOf("K[W1]");
    const misses = midpoints.filter(
      (K, k) => K < result.intervals[first + k][0] || K > result.intervals[first + k][1],
    );
    expect(misses.length).toBeLessThan(12);
    expect(result).toMatchObject({
      covariance: [],
      intervalMethod: "standardError",
      profileSkipped: false,
    });
  });

  test("lines with a shared slope have the errors of parallel lines", () => {
    const ours = lsq.infer(
      plate(99).data,
      { formula: "c + m*x + q*x^2", categories, shared: ["m", "q"] },
      { quantities: ["c[W7] - c[W1]"] },
    );
    const theirs = lsq.infer(plate(99).data, { categories, degree: 2 });
    const errorOf = (result, term) => result.standardErrors[result.terms.indexOf(term)];
    expectDigits(errorOf(ours, "m"), errorOf(theirs, "x"), 8);
    expectDigits(ours.quantities[0].standardError, errorOf(theirs, "group[W7]"), 8);
  });

  test("one series over the limit is refused", () => {
    const group = times(2001, (k) => k);
    const over = () =>
      lsq.fit({ x: { x: group, group }, y: group }, { formula: "a*x", categories });
    expectRefusal(over, "manyValues", /more than 2000/);
  });
});

test("a series that is all but straight is not said to differ in its plateau", () => {
  const xs = [1, 2, 4, 8, 16, 32];
  const curves = {
    bent: [xs, (x) => (10 * x) / (4 + x)],
    straight: [xs, (x) => x / (40 - x / 20)],
  };
  const data = stacked(curves, noiseOf(0.05));
  const model = { formula: "V*x/(K + x)", categories };
  const result = lsq.infer(data, model);
  const [apart, together] = [[], ["V"]].map((shared) => lsq.fit(data, { ...model, shared }));
  expect(apart.coefficients[1]).toBeLessThan(0);
  const [{ fValue, p, coefficients }] = result.differences;
  expectDigits(fValue, (together.rss / apart.rss - 1) * result.degreesOfFreedom, 6);
  expectDigits(coefficients.slice(1), together.coefficients, 4);
  expect(p).toBeGreaterThan(0.01);
});

test("cross-validation holds out some rows of every series", () => {
  const { data, model } = cooling;
  const errors = times(3, (fold) => {
    const fit = lsq.fit(
      rowsWhere(data, (_, i) => i % 3 !== fold),
      model,
    );
    return lsq.score(
      fit,
      rowsWhere(data, (_, i) => i % 3 === fold),
    ).mse;
  });
  expectDigits(lsq.crossValidate(data, model, { folds: 3 }).foldMse, errors, 7);
});

test("shapes are compared as fitted to each series", () => {
  const models = [{ parallel: false }, { formula: "a*x^b" }, { formula: cooling.model.formula }];
  const { best, fits } = lsq.compare(
    cooling.data,
    models.map((model) => ({ ...model, categories })),
  );
  expect(best).toBe(2);
  expectDigits(fits[2].coefficients, cooling.coefficients, 6);
});

test("what cannot go with series is refused by name", () => {
  const { data, model } = inhibitors;
  const fitWith = (options) => () => lsq.fit(data, { ...model, ...options });
  expectRefusal(() => lsq.descend(data, model), "cannotCombine", /several series with descend/);
  expectRefusal(fitWith({ shared: ["V"] }), "unknownParameter", /Vmax, Km/);
  expectRefusal(fitWith({ fixed: { "Km[mid]": 1 } }), "unknownParameter", /Km\[low\]/);
  expectRefusal(fitWith({ parallel: true }), "notWithFormula");
  expectRefusal(fitWith({ loss: "absolute" }), "absoluteNonlinear");
  expectRefusal(fitWith({ formula: undefined }), "needsSeries");
  expectRefusal(fitWith({ categories: ["x", "group"] }), "oneCategory");
});
