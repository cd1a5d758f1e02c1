// Error bars as known errors, quantities from the parameters, and reading a curve backwards.
import { expect, test } from "vitest";
import { expectDigits, expectRefusal, lsq, readJson, sales } from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";

const { errorBars, calibration } = readJson("curves");

test.each(errorBars)(
  "$model with error bars",
  ({ x, y, deviations, model, quantity, ...expected }) => {
    const result = lsq.infer({ x, y, deviations }, model, { quantities: [quantity.formula] });
    for (const [name, value] of Object.entries(expected))
      expectDigits(result[name], value, 8, name);
    const [{ value, standardError }] = result.quantities;
    expectDigits([value, standardError], [quantity.value, quantity.standardError], 8);
    const [low, high] = lsq.infer({ x, y, deviations }, model, { profile: false }).intervals[1];
    expectDigits((high - low) / 2, 1.959963984540054 * expected.standardErrors[1], 8);
  },
);

test("a calibration is read backwards, and has its F test", () => {
  const { x, y, reading, value, standardError, fValue, fP } = calibration;
  for (const model of [{}, { formula: "a + b*x" }]) {
    const result = lsq.infer({ x, y }, model, { readings: [reading] });
    const [[found]] = result.readings;
    expectDigits(
      [found.value, found.standardError, result.fValue, result.fP],
      [value, standardError, fValue, fP],
      8,
    );
    expect([found.outside, result.chiSquared]).toEqual([false, null]);
  }
});

test("the covariance of Sales is s² (X'X)⁻¹", () => {
  const variance = 158 / 21;
  const result = lsq.infer(sales, {}, { quantities: ["intercept + 2*slope"] });
  expectDigits(
    result.covariance,
    [19, -9, -9, 5].map((entry) => (variance * entry) / 14),
    13,
  );
  expectDigits(result.quantities[0].standardError, Math.sqrt((variance * 3) / 14), 13);
  expectRefusal(() => lsq.infer(sales, {}, { quantities: ["w2"] }), "formulaName", /w0, w1/);
});

test("two points with error bars fix a line's errors, with nothing left to test", () => {
  const result = lsq.infer({ x: [0, 2], y: [1, 5], deviations: [0.3, 0.4] });
  expectDigits(result.standardErrors, [0.3, 0.25], 13);
  expect([result.chiSquared, result.chiSquaredP]).toEqual([0, null]);
});

test.each([2, 10, 400])(
  "χ² has the tail that its closed form gives for %i degrees of freedom",
  (freedom) => {
    const x = times(freedom + 2, (i) => i);
    const y = times(x.length, randomFrom(freedom).normal);
    for (const sigma of [0.6, 1, 1.2]) {
      const { chiSquared, chiSquaredP } = lsq.infer({ x, y, deviations: x.map(() => sigma) });
      let [term, tail] = [Math.exp(-chiSquared / 2), 0];
      for (let k = 0; k < freedom / 2; term *= chiSquared / 2 / ++k) tail += term;
      expectDigits(chiSquaredP, tail, 10);
    }
  },
);

test.each([
  ["a parabola, twice", { degree: 2 }, (x) => (x - 4) ** 2, 9, [1, 7], [false, false]],
  [
    "a parabola, once beyond the data",
    { degree: 2 },
    (x) => (x - 4) ** 2,
    25,
    [-1, 9],
    [true, false],
  ],
  ["a parabola, never", { degree: 2 }, (x) => (x - 4) ** 2, -1, [], []],
  ["a line, at its last point", {}, (x) => 2 * x, 20, [10], [false]],
  [
    "a logarithm, close to its edge",
    { formula: "a*ln(x)" },
    Math.log,
    -12,
    [Math.exp(-12)],
    [true],
  ],
  ["a saturation, not past its pole", { formula: "V*x/(K + x)" }, (x) => x / (2 + x), 1.5, [], []],
  [
    "a wave",
    { formula: "A*sin(w*x)" },
    Math.sin,
    0,
    [1, 2, 3].map((k) => k * Math.PI),
    [false, false, false],
  ],
])("reading %s", (_, model, curve, reading, places, outside) => {
  const x = times(20, (i) => (i + 1) / 2);
  const [found] = lsq.infer({ x, y: x.map(curve) }, model, { readings: [reading] }).readings;
  expect(found.map((each) => each.outside)).toEqual(outside);
  expectDigits(
    found.map((each) => each.value),
    places,
    9,
  );
});

test("a bad deviation is named by its row", () => {
  for (const bad of [0, -1, Number.NaN, null])
    expectRefusal(
      () => lsq.fit({ ...sales, deviations: [1, 1, bad, 1, 1] }),
      "notDeviation",
      /row 3/,
    );
  const ones = sales.x.map(() => 1);
  expectRefusal(() => lsq.fit({ ...sales, weights: ones, deviations: ones }), "weightsTwice");
});

// 1,000 trials put a share of 0.95 within 0.007, so 0.925 to 0.975 is over three deviations.
test.each([
  ["a decay with error bars", { formula: "A*exp(-x/tau) + c", start: { tau: 3 } }, true, 1.96],
  ["a decay without", { formula: "A*exp(-x/tau) + c", start: { tau: 3 } }, false, 2.262],
  ["a line with error bars", {}, true, 1.96],
  ["a line without", {}, false, 2.228],
])("95%% intervals cover the truth for %s", (_, model, known, critical) => {
  const { normal } = randomFrom(11);
  const x = times(12, (i) => i);
  const curve = model.formula ? (t) => 100 * Math.exp(-t / 3) + 5 : (t) => 5 + 8 * t;
  const [truth, formula, quantity] = model.formula
    ? [[100, 3, 5], "tau*ln(2)", 3 * Math.LN2]
    : [[5, 8], "4*pi^2/slope", Math.PI ** 2 / 2];
  const deviations = x.map((t) => (known ? [0.5, 1, 1.5][t % 3] : 1));
  const covered = times(truth.length + 2, () => 0);
  for (let trial = 0; trial < 1000; trial++) {
    const y = x.map((t, i) => curve(t) + deviations[i] * normal());
    const options = { quantities: [formula], readings: [curve(2.5) + normal()], influence: false };
    const result = lsq.infer({ x, y, ...(known && { deviations }) }, model, options);
    const near = ({ value, standardError }, to) => Math.abs(value - to) < critical * standardError;
    [
      ...result.intervals.map(([low, high], j) => low < truth[j] && truth[j] < high),
      near(result.quantities[0], quantity),
      near(result.readings[0][0], 2.5),
    ].forEach((hit, k) => {
      covered[k] += hit / 1000;
    });
  }
  for (const share of covered) expect(Math.abs(share - 0.95)).toBeLessThan(0.025);
});

// With 2 degrees of freedom, the chance of so large a χ² is exp(-χ²/2).
test.each([
  [0.005, "far"],
  [0.03, "doubtful"],
  [0.5, "agrees"],
  [0.995, "close"],
])("error bars that give p = %s are called %s", (p, agreement) => {
  const deviation = Math.sqrt(4 / (-2 * Math.log(p)));
  const data = { x: [1, 2, 3, 4], y: [1, -1, -1, 1] };
  const deviations = data.x.map(() => deviation);
  expect(lsq.infer({ ...data, deviations }).agreement).toBe(agreement);
  expect(lsq.infer(data).agreement).toBe("untested");
});

test("only a point that drags the line is influential", () => {
  const data = { x: [1, 2, 3, 4, 5, 6, 20], y: [1.1, 1.9, 3.1, 3.9, 5.1, 5.9, 5] };
  expect(lsq.infer(data).influential).toEqual([6]);
});
