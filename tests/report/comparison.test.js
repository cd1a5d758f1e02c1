// Which shape "Choose the model" recommends.
import { describe, expect, test } from "vitest";
import { loadExample } from "../../web/domain/scene/examples.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { recommendationText } from "../../web/features/shapes/recommendation.ts";
import { en } from "../../web/locales/en.ts";
import { randomFrom, times } from "../support/numbers.js";
import { compared, decayExperiment, enzymeExperiment } from "../support/recommended.js";
import { drawn, truths } from "../support/shapes.js";

async function ofExample(name) {
  const { x, y } = sampleOf((await loadExample(name)).dataset);
  return compared({ x: x.values, y: y.values });
}

test.each([
  ["line", "line"],
  ["quadratic", "polynomial"],
  ["decay", "exponential"],
  ["enzyme", "saturation"],
])("the example %s is a %s", async (name, shape) => {
  expect((await ofExample(name)).best.shape).toBe(shape);
});

test.each([
  ["exponential", "exponential"],
  ["growth", "growth"],
  ["power", "power"],
  ["logarithm", "logarithm"],
  ["s-curve", "s-curve"],
  ["peak", "peak"],
  ["damped-wave", "damped-wave"],
])("points on %s are recognised", (name, formula) => {
  expect(compared(drawn(truths[name][0], 0.03)).best.choice).toEqual({ formula });
});

test("error bars that are too small do not turn noise into damping", () => {
  const x = times(40, (i) => i / 2);
  const y = x.map((at, i) => 3 + 20 * Math.sin(1.7 * at + 2) + 1.4 * Math.sin(12.9898 * i * i + 1));
  const withBars = (size) => compared({ x, y, bars: x.map(() => size) });
  expect(withBars(1)).toMatchObject({
    criterion: "chiSquared",
    best: { choice: { formula: "wave" } },
  });
  expect(withBars(0.3)).toMatchObject({ criterion: "aicc", best: { choice: { formula: "wave" } } });
});

test("a falling hyperbola has to be clearly better than a decay", () => {
  const discharge = { x: [0, 1, 2, 3, 4, 5], y: [10.1, 6.4, 4.3, 3.1, 2.2, 1.7] };
  expect(compared(discharge).best.shape).toBe("exponential");
  const { choice } = compared(drawn((x) => 1 + 9 / (1 + x), 0.02)).best;
  expect(choice.formula).toBe("saturation-offset");
});

test("a few noisy points on a line are seldom called a curve", () => {
  const shapes = times(20, (seed) => {
    const { normal } = randomFrom(seed + 1);
    const x = times(6, (i) => 20 + i);
    return compared({ x, y: x.map((at) => 3 + 2 * at + 0.25 * normal()) }).best.shape;
  });
  expect(shapes.filter((shape) => shape !== "line").length).toBeLessThanOrEqual(1);
});

test("a dose-response curve between two levels is recognised", () => {
  const x = [0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000];
  const y = x.map(
    (dose, i) => 95 - (80 * dose ** 1.4) / (8 ** 1.4 + dose ** 1.4) + 0.5 * (-1) ** i,
  );
  expect(compared({ x, y }).best.choice).toEqual({ formula: "dose-response" });
});

test("a true cubic is still a polynomial", () => {
  const { best } = compared(drawn((x) => (x - 2) * (x - 5) * (x - 9), 2));
  expect(best.choice.degree).toBe(3);
});

describe.each([
  ["decay", decayExperiment, "exponential"],
  ["enzyme", enzymeExperiment, "saturation"],
])("on %s data", (_, experiment, shape) => {
  test("no polynomial is recommended", () => {
    const shapes = times(12, (seed) => compared(experiment(seed + 1)).best.shape);
    expect(shapes).not.toContain("polynomial");
    expect(shapes.filter((each) => each === shape).length).toBeGreaterThanOrEqual(9);
  });
});

test("a polynomial that leads by luck is named, and not recommended", () => {
  const { best, passedOver: lucky } = compared(enzymeExperiment(149));
  expect([best.shape, lucky.shape]).toEqual(["saturation", "polynomial"]);
  expect(best.score - lucky.score).toBeGreaterThan(2);
});

test("a tie is said to be one, and goes to the simplest", async () => {
  const comparison = await ofExample("sales");
  expect(comparison.best.shape).toBe("line");
  for (const { score } of comparison.rivals)
    expect(Math.abs(score - comparison.best.score)).toBeLessThanOrEqual(2);
  expect(recommendationText(en, comparison)).toMatch(
    /^It is a tie: the data cannot tell Line from /,
  );
});

test("four points get no recommendation", async () => {
  expect(recommendationText(en, await ofExample("parabola"))).toMatch(/too few points/);
});

test("the reader's own formula takes part", () => {
  const points = drawn((x) => 3 / x + 0.4 * x, 0.05);
  expect(compared(points, { formula: "a/x + b*x" }).best.shape).toBe("formula");
});

describe("shapes that a plain score gets wrong", () => {
  const advice = (curve, noise) => times(4, (seed) => compared(drawn(curve, noise, seed + 1, 20)));
  const shapesOf = (results) => results.map(({ best }) => best.shape);

  test.each([
    ["dropped", (t) => 4.9 * t ** 2],
    ["seen from the ground", (t) => 600 - 4.9 * t ** 2],
    ["thrown down", (t) => 20 * t + 4.9 * t ** 2],
  ])("a body that is %s falls in a parabola", (_, height) => {
    expect(advice(height, 2).map(({ best }) => best.choice.degree)).toEqual([2, 2, 2, 2]);
  });

  test("a power that only imitates the parabola is named", () => {
    const comparison = compared(drawn((t) => 4.9 * t ** 2, 2));
    expect(recommendationText(en, comparison)).toMatch(/Power.* imitating a parabola/);
  });

  test("a broken line is one", () => {
    const results = advice((x) => Math.min(x, 6.1), 0.08);
    expect(shapesOf(results)).toEqual(times(4, () => "brokenLine"));
  });

  test("a step response that starts late is one", () => {
    const results = advice((t) => 1 + 5 * (1 - Math.exp(-Math.max(0, t - 2.2) / 1.5)), 0.08);
    expect(shapesOf(results)).toEqual(times(4, () => "stepResponse"));
  });

  test.each([
    ["a staircase", (x) => Math.floor(x / 3.4)],
    ["two peaks", (x) => Math.exp(-((x - 2) ** 2) * 2) + 0.6 * Math.exp(-((x - 7) ** 2) / 2)],
  ])("none fits %s", (_, curve) => {
    const comparison = compared(drawn(curve, 0.02, 1, 60));
    expect(recommendationText(en, comparison)).toMatch(/^None of the shapes tried fits/);
  });
});

test("a shape is marked as a tie exactly when it is within 2 of the recommended one", () => {
  for (const seed of [3, 4, 149]) {
    const { best, rivals, bestOfShapes } = compared(enzymeExperiment(seed));
    const isClose = (each) => each !== best && Math.abs(each.score - best.score) <= 2;
    expect(rivals).toEqual(bestOfShapes.filter(isClose));
  }
});
