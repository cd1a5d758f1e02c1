// Descent on formulas and robust losses, and Levenberg-Marquardt on everything squared.
import { describe, expect, test } from "vitest";
import { builtIn, drawCurve } from "../support/curves.js";
import {
  diabetes,
  expectDigits,
  expectRefusal,
  lsq,
  nonFinite,
  quadratic,
  readJson,
  sales,
} from "../support/engine.js";
import { sum, times } from "../support/numbers.js";

const { curves, robust } = readJson("curves");
const [decay] = curves;
const wave = curves.find(({ name }) => name === "many cycles");
const dataOf = ({ x, y }) => ({ x, y });

test.each(Object.entries(builtIn))(
  "with default settings, the descent on a %s arrives",
  (_, shape) => {
    for (let seed = 0; seed < 6; seed++) {
      const { data } = drawCurve(shape, seed, { rows: 40 });
      const run = lsq.descend(data, { formula: shape.formula }, { epochs: 1000 });
      expect(run.diagnosis, `seed ${seed}`).toBe("converged");
      expect(run.frames.length).toBeGreaterThan(20);
      expect(nonFinite(run)).toEqual([]);
    }
  },
);

describe.each(curves)("$name", ({ x, y, formula, rss, coefficients }) => {
  test.each(["gd", "lm"])("is reached by %s", (method) => {
    const run = lsq.descend({ x, y }, { formula }, { method });
    const last = run.frames.at(-1);
    expect(run.stop).toBe("converged");
    expectDigits(last.loss, rss, 5);
    expectDigits(last.coefficients, coefficients, 2.5);
    for (const frame of [0, 1]) {
      const squares = lsq.predict(run, x, frame).map((value, i) => (y[i] - value) ** 2);
      expectDigits(run.frames[frame].loss, sum(squares), 9);
    }
  });
});

test("a step on a formula is the rate times the gradient by hand", () => {
  const [A, tau, c] = [800, 150, 10];
  const { x, y, formula } = decay;
  const slopes = x.map((t) => [Math.exp(-t / tau), (A * t * Math.exp(-t / tau)) / tau ** 2, 1]);
  const gradient = times(
    3,
    (j) => sum(x.map((_, i) => -2 * (y[i] - A * slopes[i][0] - c) * slopes[i][j])) / x.length,
  );
  const options = { start: [A, tau, c], learningRate: 0.1, epochs: 1 };
  const expected = options.start.map((value, j) => value - 0.1 * gradient[j]);
  expectDigits(lsq.descend({ x, y }, { formula }, options).frames[1].coefficients, expected, 12);
  const step = lsq.explainStep({ x, y }, { formula }, options, 0);
  expectDigits(
    step.coordinates.map((each) => each.gradient),
    gradient,
    11,
  );
});

test("a fixed parameter never moves", () => {
  const run = lsq.descend(dataOf(decay), { formula: decay.formula, fixed: { c: 7 } });
  expect([run.stop, new Set(run.frames.map((frame) => frame.coefficients[2]))]).toEqual([
    "converged",
    new Set([7]),
  ]);
});

test.each(["gd", "lm"])("%s from the wrong valley of a wave is stuck", (method) => {
  const start = [0.03, 12.8, -1, 1.5];
  for (const [model, options] of [
    [{}, { start }],
    [{ start: { w: 12.8, phi: -1 } }, {}],
  ]) {
    const run = lsq.descend(
      dataOf(wave),
      { formula: wave.formula, ...model },
      { method, epochs: 1000, ...options },
    );
    expect(run.diagnosis).toBe("stuck");
    expectDigits(run.lowestLoss, wave.rss, 8);
    expect(run.frames.at(-1).loss).toBeGreaterThan(10 * wave.rss);
  }
});

test("a short run in the right valley is not called stuck", () => {
  expect(lsq.descend(dataOf(wave), { formula: wave.formula }, { epochs: 3 }).diagnosis).toBe(
    "onItsWay",
  );
});

test("the map is the loss itself, with a wave's many valleys", () => {
  const run = lsq.descend(dataOf(wave), { formula: wave.formula }, { epochs: 0 });
  const [A, , phi, c] = wave.coefficients;
  const across = times(200, (i) => 8 + i / 16);
  const lossAt = (w, p) =>
    sum(wave.x.map((t, i) => (wave.y[i] - A * Math.sin(w * t + p) - c) ** 2));
  const map = lsq.lossMap(dataOf(wave), run, { across, up: [phi, 2], points: [[9, 1]] });
  expectDigits(
    map.losses,
    [phi, 2].map((p) => across.map((w) => lossAt(w, p))),
    7,
  );
  expectDigits(map.pointLosses, [lossAt(9, 1)], 7);
  const [row] = map.losses;
  expect(row.filter((loss, i) => loss < row[i - 1] && loss < row[i + 1]).length).toBeGreaterThan(8);
  expectRefusal(() => lsq.landscape(run), "needsLossMap");
});

describe.each(robust)("$model", ({ x, y, model, loss }) => {
  test.each([{}, { method: "momentum" }, { method: "adam" }, { batchSize: 4, epochs: 1000 }])(
    "is descended with %j",
    (options) => {
      const run = lsq.descend({ x, y }, model, options);
      expectDigits(run.lowestLoss, loss, 8);
      expectDigits(run.frames.at(-1).loss, loss, 2.5);
    },
  );

  test("has a map whose lowest point is the fit", () => {
    const run = lsq.descend({ x, y }, model, { epochs: 0 });
    const [a, b] = run.extent.axes.map((axis) => run.extent.centre[axis]);
    const { losses } = lsq.lossMap({ x, y }, run, { across: [a - 0.1, a, a + 0.1], up: [b] });
    expectDigits([losses[0][1], Math.min(...losses[0])], [loss, loss], 8);
  });
});

test("under absolute loss a step follows the signs, and a fixed rate hovers", () => {
  const run = lsq.descend(sales, { loss: "absolute" }, { learningRate: 0.5, epochs: 1 });
  expectDigits(run.frames[1].coefficients, [0.5, 0.5 * 1.8], 14);
  const { x, y, model } = robust[0];
  expect(lsq.descend({ x, y }, model, { learningRate: 0.1, epochs: 2000 }).diagnosis).toBe(
    "hovering",
  );
  for (const method of ["lm", "coordinate"])
    expectRefusal(() => lsq.descend(sales, { loss: "absolute" }, { method }), "notWithMethod");
});

test.each([
  [sales, {}],
  [quadratic, { degree: 9 }],
  [diabetes, { penalty: "ridge", alpha: 0.3 }],
  [diabetes, { penalty: "lasso", alpha: 0.3 }],
])("Levenberg-Marquardt reaches a polynomial's fit in a few steps (%#)", (data, model) => {
  const run = lsq.descend(data, model, { method: "lm", tolerance: 1e-22 });
  const losses = run.frames.map((frame) => frame.loss);
  expect([run.stop, losses.length < 50]).toEqual(["converged", true]);
  expect(losses).toEqual(losses.toSorted((a, b) => b - a));
  expectDigits(run.frames.at(-1).coefficients, lsq.fit(data, model).coefficients, 5);
});
