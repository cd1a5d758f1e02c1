// Absolute and Huber loss, against reference answers and their conditions for a minimum.
import { expect, test } from "vitest";
import { expectDigits, lsq, readJson, sales } from "../support/engine.js";
import { designOf, dot, randomFrom, sum, times } from "../support/numbers.js";

const { robust, curves } = readJson("curves");
const residualsOf = (fit, { x, y }) => lsq.predict(fit, x).map((value, i) => y[i] - value);
const medianOf = (values) => {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(values.length - 1) >> 1] + sorted[values.length >> 1]) / 2;
};

test.each(robust)("$model", ({ x, y, model, coefficients, loss }) => {
  const { degree, ...rest } = model;
  const formula = times(degree + 1, (k) => `w${k}*x^${k}`).join(" + ");
  for (const form of [model, { ...rest, formula }]) {
    const fit = lsq.fit({ x, y }, form);
    expectDigits([fit.coefficients, fit.loss], [coefficients, loss], 8);
    expectDigits(fit.rss, sum(residualsOf(fit, { x, y }).map((r) => r * r)), 10);
  }
});

test("offsets in x and y cost no digits", () => {
  for (const { x, y, model, loss } of robust) {
    const moved = { x: x.map((v) => v + 2000), y: y.map((v) => v + 1e6) };
    expectDigits(lsq.fit(moved, model).loss, loss, 8);
  }
});

test("on small whole numbers, no line through two points has less absolute loss", () => {
  for (let seed = 0; seed < 300; seed++) {
    const { pick } = randomFrom(seed);
    const count = pick([3, 4, 6, 9, 20]);
    const x = times(count, (i) => (i < 2 ? i : pick([0, 1, 2, 3, 4])));
    const y = times(count, () => pick([0, 1, 2, 3]));
    const weights = times(count, () => (seed % 2 ? pick([1, 2, 5]) : 1));
    const lossOf = (at) =>
      dot(
        weights,
        x.map((v, i) => Math.abs(y[i] - at(v))),
      );
    const corners = x.flatMap((p, i) =>
      x.flatMap((q, j) =>
        p < q ? [lossOf((v) => y[i] + ((y[j] - y[i]) * (v - p)) / (q - p))] : [],
      ),
    );
    const fit = lsq.fit({ x, y, weights }, { loss: "absolute" });
    const [b, a] = fit.coefficients;
    expect(
      lossOf((v) => a * v + b),
      `seed ${seed}`,
    ).toBeCloseTo(Math.min(...corners), 9);
    expect(fit.loss).toBeCloseTo(Math.min(...corners), 9);
  }
});

test("a range of equally good lines is said to be a tie", () => {
  const fit = lsq.fit({ x: [0, 0, 1, 1], y: [0, 1, 0, 1] }, { loss: "absolute" });
  expect([fit.outcome, fit.unique]).toEqual(["tied", false]);
  const { x, y, model } = robust[0];
  expect(lsq.fit({ x, y }, model).outcome).toBe("found");
});

test.each(["absolute", "huber"])(
  "under %s loss, one wild point leaves an exact line alone",
  (loss) => {
    const x = times(9, (i) => i);
    const fit = lsq.fit({ x, y: x.map((v) => (v === 6 ? 500 : 2 * v + 1)) }, { loss });
    expectDigits(fit.coefficients, [1, 2], 7);
    expect(fit.outcome).toBe("found");
  },
);

test("Huber's gradient is 0, and its own delta is 1.345 robust deviations of its residuals", () => {
  for (let seed = 0; seed < 60; seed++) {
    const { uniform, normal, pick } = randomFrom(seed);
    const x = times(pick([12, 30, 200]), uniform);
    const y = x.map(
      (v) => Math.sin(3 * v) + 0.1 * normal() + (uniform() < 0.15 ? 20 * normal() : 0),
    );
    const model = { degree: pick([1, 2, 3]), loss: "huber", delta: pick([undefined, 0.002, 0.3]) };
    const fit = lsq.fit({ x, y }, model);
    const residuals = residualsOf(fit, { x, y });
    const delta = model.delta ?? (1.345 * medianOf(residuals.map(Math.abs))) / 0.6744897501960817;
    expectDigits(fit.delta, delta, 6, `seed ${seed}`);
    const pulls = residuals.map((r) => Math.max(-1, Math.min(1, r / fit.delta)));
    const design = designOf(x, model);
    for (let j = 0; j <= model.degree; j++)
      expect(
        Math.abs(
          dot(
            pulls,
            design.map((row) => row[j]),
          ),
        ),
        `seed ${seed}`,
      ).toBeLessThan(1e-7);
  }
});

test("Huber loss finds a peak that least squares gives up for an outlier", () => {
  const { x, y, formula, coefficients } = curves.find(
    ({ name }) => name === "narrow spectral line",
  );
  const data = { x, y: y.map((value, i) => (i === 70 ? 5000 : value)) };
  expect(lsq.fit(data, { formula }).coefficients[1]).toBeGreaterThan(670);
  const fit = lsq.fit(data, { formula, loss: "huber" });
  expect(fit.outcome).toBe("found");
  expectDigits(fit.coefficients, coefficients, 1.5);
});

test("the statistics of a robust fit are of that fit, and say that they are a sandwich", () => {
  const result = lsq.infer(sales, { loss: "absolute" });
  expect([result.errorMethod, result.fValue]).toEqual(["sandwich", null]);
  expect(result.coefficients).toEqual(lsq.fit(sales, { loss: "absolute" }).coefficients);
});
