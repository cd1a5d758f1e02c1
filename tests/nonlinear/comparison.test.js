// Which model `compare` recommends, in seeded experiments whose truth is known.
import { expect, test } from "vitest";
import { expectRefusal, lsq } from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";

const models = [
  { degree: 1 },
  { formula: "A*exp(-x/tau)" },
  { formula: "a*x^n" },
  { formula: "a*ln(x) + b" },
  { formula: "V*x/(K + x)" },
  { degree: 2 },
  { degree: 3 },
];

/** 5 to 8 points from x = 1 to 11. */
function experiment(truth, noise, seed) {
  const { normal } = randomFrom(seed);
  const count = 5 + (seed % 4);
  const x = times(count, (i) => 1 + (10 * i) / (count - 1));
  return { x, y: x.map((at) => truth(at) + noise * normal()) };
}

test.each([
  ["a line", (x) => 3 + 2 * x, 0.6, 0],
  ["a decay", (x) => 9 * Math.exp(-x / 4), 0.1, 1],
  ["a saturation", (x) => (9 * x) / (2 + x), 0.05, 4],
  ["a parabola", (x) => (x - 5) ** 2, 0.5, 5],
])("on 5 to 8 points of %s, it is right over nine times in ten", (_, truth, noise, index) => {
  const results = times(120, (seed) => lsq.compare(experiment(truth, noise, seed), models));
  expect(results.filter(({ best }) => best === index).length).toBeGreaterThan(108);
  expect(results.filter(({ reason }) => reason === "noneFits").length).toBeLessThan(2);
});

test("a curve that leads a line by luck is passed over, unless it comes from theory", () => {
  const lines = times(40, (seed) => experiment((x) => 3 + 2 * x, 0.6, seed));
  const data = lines.find((each) => lsq.compare(each, models).reason === "leadTooSmall");
  const { best, passedOver, scores } = lsq.compare(data, models);
  expect(best).toBe(0);
  expect(scores[0] - scores[passedOver]).toBeGreaterThan(0);
  const shapes = models.map((_, k) => (k === passedOver ? "formula" : `${k}`));
  expect(lsq.compare(data, models, { shapes }).best).toBe(passedOver);
});

test("a peak beyond the data is not scored as one", () => {
  const x = times(20, (i) => i / 4);
  const data = { x, y: x.map((at, i) => Math.exp(-((at - 7) ** 2) / 8) + 1e-3 * (-1) ** i) };
  const peak = { formula: "A*exp(-(x - m)^2/(2*s^2))" };
  expect(lsq.compare(data, [peak, {}]).best).toBe(0);
  const named = lsq.compare(data, [peak, {}], { shapes: ["peak", "line"] });
  expect([named.unlike, named.scores[0], named.reason]).toEqual([[0], null, "noneFits"]);
  expectRefusal(() => lsq.compare(data, [peak, {}], { shapes: ["peak"] }), "length", /shapes/);
});

test("the degrees to sweep have the fixed terms, and stop at the one through every point", () => {
  const data = { x: [1, 2, 2, 3, 4, 5], y: [1, 3, 2, 5, 4, 7] };
  expect(lsq.suggestDegrees(data)).toEqual([1, 2, 3, 4]);
  expect(lsq.suggestDegrees(data, { degree: 2, fixed: { "x^2": 0 } })).toEqual([2, 3, 4]);
  expect(lsq.suggestDegrees(data, { penalty: "ridge" })).toHaveLength(10);
});

test("errors that differ only by rounding go to the simplest model", () => {
  expect(lsq.suggestSimplest([4, 1, 3e-31, 1e-32, null])).toBe(2);
  expect(lsq.suggestSimplest([null])).toBeNull();
});
