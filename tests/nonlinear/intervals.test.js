// Intervals from the profile of the loss, sandwich errors, and the tests of the residuals.
import { describe, expect, test } from "vitest";
import { expectDigits, expectWithin, lsq, readJson, sales } from "../support/engine.js";
import { designs, evenly, simulate } from "../support/experiments.js";
import { dot, randomFrom, sum, times } from "../support/numbers.js";

const { errors } = readJson("experiments");
const enzyme = errors.find(({ name }) => name.startsWith("an enzyme"));

describe("profiles", () => {
  test("a quantity has the interval that it has as a parameter", () => {
    const { quantities } = lsq.infer(enzyme.data, enzyme.model, {
      quantities: ["Vmax/Km", "1/Km", "Km"],
    });
    const asParameter = lsq.infer(enzyme.data, { formula: "s*x/(1 + x*k)" }).intervals;
    expectDigits(
      quantities.map(({ interval }) => interval),
      [...asParameter, enzyme.intervals[1]],
      4,
    );
  });

  test("a time constant is not carried over its pole into another valley", () => {
    const x = times(40, (i) => (i + 1) / 4);
    const y = x.map(
      (t, i) =>
        44.5 - 37.6 * Math.exp(t / 100) + 19.6 * Math.exp(-t / 0.93) + 0.3 * Math.sin(i * i),
    );
    const upperEnd = (formula, start) =>
      lsq.infer({ x, y }, { formula, start: { tau: 0.93, ...start } }).intervals[1][1];
    // A rate has no pole, and the profile of tau does not depend on how the other term is written.
    expectDigits(
      upperEnd("A*exp(-x/tau) + B*exp(x/slow) + c", { slow: 100 }),
      upperEnd("A*exp(-x/tau) + B*exp(k*x) + c", { k: 0.01 }),
      4,
    );
  });

  test("an end that the data do not fix is null", () => {
    const data = { x: [1, 2, 3, 4, 5, 6], y: [1.2, 1.7, 3.3, 3.6, 4.9, 5.3] };
    const { intervals, lopsided, quantities } = lsq.infer(data, enzyme.model, {
      quantities: ["2*Km"],
    });
    expect(intervals).toEqual([
      [expect.any(Number), null],
      [expect.any(Number), null],
    ]);
    expect(lopsided).toEqual([true, true]);
    expect(quantities[0].interval[1]).toBeNull();
    expectDigits(quantities[0].interval[0], 2 * intervals[1][0], 4);
    // F(1, 4) is 7.7086 at 95%.
    const rssAt = (fixed) => lsq.fit(data, { ...enzyme.model, fixed }).rss;
    expectDigits(rssAt({ Km: intervals[1][0] }) / rssAt({}), 1 + 7.7086474 / 4, 4);
  });

  test("a quantity that cannot be negative ends at 0", () => {
    const data = { x: [1, 2, 3, 4, 5], y: [2, 4, 1, 5, 3] };
    const { quantities, intervals } = lsq.infer(data, {}, { quantities: ["slope^2"] });
    expectWithin(quantities[0].interval, [0, intervals[1][1] ** 2], 1e-3);
  });

  test("a line's reading and root have Fieller's intervals", () => {
    const options = { quantities: ["(20 - intercept)/slope"], readings: [20] };
    const {
      coefficients: [a, b],
      covariance: c,
      residualStd,
      quantities,
      readings,
    } = lsq.infer(sales, {}, options);
    const t2 = 3.182446305284263 ** 2;
    const roots = (extra) => {
      const [p, q] = [b * b - t2 * c[1][1], (a - 20) * b - t2 * c[0][1]];
      const r = (a - 20) ** 2 - t2 * (c[0][0] + extra);
      return [-1, 1].map((side) => (-q + side * Math.sqrt(q * q - p * r)) / p);
    };
    expectDigits(quantities[0].interval, roots(0), 4);
    expectDigits(readings[0][0].interval, roots(residualStd ** 2), 3);
  });

  test("they can be skipped, and the result says so", () => {
    const quick = lsq.infer(enzyme.data, enzyme.model, { profile: false });
    const [value, margin] = [enzyme.coefficients[1], 2.570581835636314 * enzyme.standardErrors[1]];
    expectDigits(quick.intervals[1], [value - margin, value + margin], 7);
    expect(quick).toMatchObject({
      intervalMethod: "standardError",
      profileSkipped: true,
      lopsided: [false, false],
    });
    expect(lsq.infer(enzyme.data, enzyme.model)).toMatchObject({
      intervalMethod: "profile",
      profileSkipped: false,
      lopsided: [true, true],
    });
    expect(lsq.infer(sales, {}, { profile: false }).profileSkipped).toBe(false);
  });

  test("they report progress, and can be cancelled", () => {
    const shares = [];
    lsq.infer(enzyme.data, enzyme.model, { onProgress: (share) => shares.push(share) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeGreaterThan(0.7);
    const onProgress = (share) => {
      if (share > 0.7) throw new Error("enough");
    };
    expect(() => lsq.infer(enzyme.data, enzyme.model, { onProgress })).toThrow("enough");
  });
});

test.each([{}, { formula: "a + b*x" }])(
  "Huber's errors follow his formula of 1981: %j",
  (shape) => {
    const data = simulate(
      designs.find(({ name }) => name === "Huber: a line with outliers"),
      randomFrom(3),
    );
    const model = { ...shape, loss: "huber" };
    const fit = lsq.fit(data, model);
    const psi = lsq
      .predict(fit, data.x)
      .map((f, i) => Math.max(-fit.delta, Math.min(fit.delta, data.y[i] - f)));
    const n = psi.length;
    const within = psi.filter((value) => Math.abs(value) < fit.delta).length / n;
    const deviation =
      ((1 + ((2 / n) * (1 - within)) / within) * Math.sqrt(dot(psi, psi) / (n - 2))) / within;
    const unit = lsq.infer({ ...data, deviations: times(n, () => deviation) }, {}, { at: [3] });
    const result = lsq.infer(data, model, { at: [3] });
    expectDigits(result.standardErrors, unit.standardErrors, 8);
    expectDigits(result.bands.standardErrors, unit.bands.standardErrors, 8);
  },
);

describe("diagnostics", () => {
  const shareOf = (trials, flag) => sum(times(trials, () => Number(flag()))) / trials;
  const diagnose = (data, model) =>
    lsq.infer(data, model, { diagnostics: true, profile: false, influence: false }).diagnostics;

  test.each([
    ["a bend", 20, (x, e) => 2 + x + 0.15 * x * x + 0.7 * e, "pattern"],
    ["a wave", 30, (x, e) => x + 2 * Math.sin(x) + e, "pattern"],
    ["a ripple", 100, (x, e) => x + 1.5 * Math.sin(4 * x) + e, "pattern"],
    ["errors of 10%", 60, (x, e) => (1 + 3 * x) * (1 + 0.1 * e), "fanOut"],
  ])("%s on %i points is noticed in most samples", (_, count, measure, flag) => {
    const random = randomFrom(2);
    const x = evenly(count, 0, 10);
    const sample = () => ({ x, y: x.map((v) => measure(v, random.normal())) });
    expect(shareOf(100, () => diagnose(sample())[flag])).toBeGreaterThan(0.8);
  });

  test("the ratio of the spreads says which way the errors are wrong", () => {
    const random = randomFrom(4);
    const x = evenly(200, 0, 10);
    const growing = diagnose({ x, y: x.map((v) => (5 + 3 * v) * (1 + 0.1 * random.normal())) });
    const level = {
      x,
      y: x.map((v) => 5 + 3 * v + random.normal()),
      deviations: { relative: 0.1 },
    };
    expectWithin([growing.spreadRatio, 1 / diagnose(level).spreadRatio], [2.3, 2.3], 0.7);
  });

  test("a perfect fit, and one with few points, raise nothing", () => {
    const x = evenly(30, 0, 1);
    for (const data of [
      { x, y: x.map((v) => 0.9 * v + 0.1) },
      { x: [1, 2, 3], y: [1, 4, 9] },
    ])
      expect(diagnose(data)).toMatchObject({ pattern: false, fanOut: false, patternP: null });
  });
});
