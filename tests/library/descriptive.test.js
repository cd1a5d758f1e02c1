// Histograms, the extreme lines through error bars, and readings of replicates.
import { expect, test } from "vitest";
import { lsq } from "../support/engine.js";

/** Repeatable numbers between 0 and 1, by Park and Miller's generator. */
function uniform(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

test("automatic bins are round, and each holds the values between its edges", () => {
  const next = uniform(7);
  for (const [count, scale, shift] of [
    [30, 1, 0],
    [500, 1e-9, 0],
    [2000, 3e4, -5e4],
    [100, 0.2, 1e6],
  ]) {
    const values = Array.from({ length: count }, () => shift + scale * (next() + next() + next()));
    const { width, centres, counts } = lsq.histogram(values);
    expect(width.toExponential()).toMatch(/^[125]e/);
    expect(centres.length).toBeGreaterThan(3);
    expect(centres.length).toBeLessThan(50);
    const within = (centre) => values.filter((value) => Math.abs(value - centre) < width / 2);
    expect(counts).toEqual(centres.map((centre) => within(centre).length));
    expect(counts.reduce((a, b) => a + b)).toBe(count);
  }
});

test("rounded values lie in the middle of their bins, and never on an edge", () => {
  expect(lsq.histogram([1, 2, 2, 3, 3, 3, 4, 4, 5])).toEqual({
    width: 1,
    centres: [1, 2, 3, 4, 5],
    counts: [1, 2, 3, 2, 1],
  });
  expect(lsq.histogram([9.6, 9.7, 9.8, 9.9, 9.9, 10], { width: 0.2 })).toEqual({
    width: 0.2,
    centres: [9.65, 9.85, 10.05],
    counts: [2, 3, 1],
  });
  expect(lsq.histogram([0.3, 0.3001, 0.2999], { width: 0.1 }).counts).toEqual([1, 2]);
  expect(lsq.histogram([4, 4]).centres).toEqual([4]);
});

test("a histogram refuses what it cannot count", () => {
  expect(() => lsq.histogram([])).toThrow("values is empty");
  expect(() => lsq.histogram([1, Number.NaN])).toThrow("values[1] must be a finite number");
  expect(() => lsq.histogram([1, 2], { width: 0 })).toThrow("width must be more than 0");
  expect(() => lsq.histogram([0, 1], { width: 1e-6 })).toThrow(/Too many bins.*1,000/);
  expect(lsq.histogram([1, 1.1, 1.2, 1.3, 1e9]).counts.length).toBeLessThan(400);
});

/** An extreme line touches two corners, so this tries the line through every pair of corners. */
function slopesByTrial({ x, y, deviations, xDeviations }) {
  const boxes = x.map((_, i) =>
    [-1, 1].flatMap((a) =>
      [-1, 1].map((b) => [x[i] + a * xDeviations[i], y[i] + b * deviations[i]]),
    ),
  );
  const corners = boxes.flat();
  return corners.flatMap(([x0, y0]) =>
    corners.flatMap(([x1, y1]) => {
      const slope = (y1 - y0) / (x1 - x0);
      const crosses = (box) => {
        const heights = box.map(([u, v]) => v - y0 - slope * (u - x0));
        return Math.min(...heights) < 1e-10 && Math.max(...heights) > -1e-10;
      };
      return x1 > x0 && boxes.every(crosses) ? [slope] : [];
    }),
  );
}

test("the extreme lines are those that trying every pair of corners finds", () => {
  const next = uniform(11);
  let passing = 0;
  for (let trial = 0; trial < 200; trial++) {
    const x = [1, 2, 3, 4, 5, 6].map((at) => at + next() / 2);
    const slope = [2, -3, 0, 0.05][trial % 4];
    const data = {
      x,
      y: x.map((at) => slope * at + next()),
      deviations: x.map(() => 0.1 + 0.4 * next()),
      xDeviations: x.map(() => (trial % 3 ? 0.2 * next() : 0)),
    };
    const slopes = slopesByTrial(data);
    const { passes, lines } = lsq.extremeLines(data);
    expect(passes).toBe(slopes.length > 0);
    if (!passes) continue;
    passing++;
    const ends = [Math.min(...slopes), Math.max(...slopes)];
    const [gentle, steep] = ends.toSorted((a, b) => Math.abs(a) - Math.abs(b));
    expect(lines.steepest.slope).toBeCloseTo(steep, 8);
    expect(lines.shallowest.slope).toBeCloseTo(gentle, 8);
    expect(lines.halfDifference).toBeCloseTo((ends[1] - ends[0]) / 2, 8);
    for (const line of [lines.steepest, lines.shallowest])
      x.forEach((at, i) => {
        const reach = data.deviations[i] + Math.abs(line.slope) * data.xDeviations[i];
        expect(Math.abs(line.intercept + line.slope * at - data.y[i])).toBeLessThan(reach + 1e-9);
      });
  }
  expect(passing).toBeGreaterThan(40);
  expect(passing).toBeLessThan(190);
});

test("boxes that all overlap in x do not limit the slope, and bad bars are refused", () => {
  const data = { x: [1, 2], y: [1, 5], deviations: [1, 1] };
  expect(lsq.extremeLines({ ...data, xDeviations: [1, 1] })).toEqual({ passes: true, lines: null });
  expect(() => lsq.extremeLines({ ...data, deviations: [1] })).toThrow("deviations has 1 rows");
  expect(() => lsq.extremeLines({ ...data, deviations: [1, -1] })).toThrow("at least 0");
  const many = Array.from({ length: 2001 }, (_, i) => i);
  expect(() => lsq.extremeLines({ x: many, y: many })).toThrow("Too many rows");
});

test("the mean of m replicates has the textbook's error, with 1/m in place of 1", () => {
  const [x, y] = [
    [0, 1, 2, 3, 4],
    [0.1, 1.9, 4.2, 5.8, 8],
  ];
  // Slope 1.97, means 2 and 4, Sxx = 10 and RSS = 0.091.
  const error = (m) =>
    (Math.sqrt(0.091 / 3) / 1.97) * Math.sqrt(1 / m + 1 / 5 + 1 / 1.97 ** 2 / 10);
  const { readings } = lsq.infer({ x, y }, {}, { readings: [5, 5], replicates: [1, 3] });
  expect(readings[0][0].standardError).toBeCloseTo(error(1), 10);
  expect(readings[1][0].standardError).toBeCloseTo(error(3), 10);
  const [once, thrice] = readings.map(([{ interval }]) => interval[1] - interval[0]);
  expect(thrice / once).toBeCloseTo(error(3) / error(1), 2);
  expect(() => lsq.infer({ x, y }, {}, { readings: [5], replicates: [1, 2] })).toThrow(
    "replicates",
  );
});
