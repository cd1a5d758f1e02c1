// Errors that follow the curve, and errors in x. The answers in experiments.json are SciPy's.
import { describe, expect, test } from "vitest";
import { expectDigits, expectRefusal, expectWithin, lsq, readJson } from "../support/engine.js";
import { evenly, poisson } from "../support/experiments.js";
import { designOf, dot, randomFrom, sum, times } from "../support/numbers.js";

const { errors } = readJson("experiments");
const named = (start) => errors.find(({ name }) => name.startsWith(start));
const [decay, power, york] = ["a decay in low", "a power", "Pearson"].map(named);

test.each(errors)("$name", ({ data, model, ...expected }) => {
  const result = lsq.infer(data, model);
  expectDigits(result.coefficients, expected.coefficients, 6.5);
  expectDigits(lsq.fit(data, model).coefficients, expected.coefficients, 6.5);
  expectDigits(result.standardErrors, expected.standardErrors, 6.5);
  if (expected.chiSquared) expectDigits(result.chiSquared, expected.chiSquared, 6.5);
  expected.intervals?.forEach((ends, j) => {
    expectWithin(result.intervals[j], ends, 1e-3 * expected.standardErrors[j]);
  });
});

test.each([
  ["counts", "counts", (f) => f],
  ["per cent", { relative: 0.2 }, (f) => (0.2 * f) ** 2],
])(
  "with %s, several inputs and a category solve the likelihood's equations",
  (_, deviations, variance) => {
    const random = randomFrom(1);
    const [a, b] = [times(60, random.uniform), times(60, random.uniform)];
    const group = times(60, (i) => i % 2);
    const y = a.map((_, i) => 1 + poisson(random, 3 + 20 * a[i] + 5 * b[i] + 8 * group[i]));
    const x = { a, b, group };
    const fit = lsq.fit({ x, y, deviations }, { categories: ["group"] });
    const fitted = lsq.predict(fit, x);
    const pulls = y.map((value, i) => (value - fitted[i]) / variance(fitted[i]));
    const gradient = [a.map(() => 1), a, b, group].map((column) => dot(column, pulls));
    expectWithin(gradient, [0, 0, 0, 0], 1e-8);
    expectDigits(
      fit.rowErrors.y,
      fitted.map((f) => Math.sqrt(variance(f))),
      8,
    );
    expectDigits(
      dot(fit.rowErrors.standardizedResiduals, fit.rowErrors.standardizedResiduals),
      fit.rss,
      8,
    );
  },
);

test.each([
  { deviations: "counts" },
  { deviations: { relative: 0.1 } },
  { deviations: "counts", xDeviations: times(12, () => 0.3) },
  { deviations: { relative: 0.1 }, xDeviations: times(12, () => 0.3) },
  { xDeviations: times(12, (i) => 0.02 * i) },
])("a parabola is the same as a polynomial and as a formula, with %j", (noise) => {
  const data = { x: evenly(12, 0, 11), y: [4, 3, 9, 8, 17, 19, 31, 33, 52, 55, 79, 84], ...noise };
  const polynomial = lsq.infer(data, { degree: 2 }, { quantities: ["w1/w2"] });
  const formula = lsq.infer(data, { formula: "a + b*x + c*x^2" }, { quantities: ["b/c"] });
  expectDigits(polynomial.coefficients, formula.coefficients, 6);
  expectDigits(polynomial.standardErrors, formula.standardErrors, 6);
  expectWithin(polynomial.intervals.flat(), formula.intervals.flat(), 1e-3);
  expectWithin(polynomial.quantities[0].interval, formula.quantities[0].interval, 1e-2);
});

describe("counts of 0", () => {
  const x = evenly(8, 0, 7);

  test.each([{}, { formula: "a + b*x" }])(
    "a line that would go below 0 ends on it: %j",
    (model) => {
      const y = [21, 14, 9, 3, 1, 0, 0, 0];
      const { coefficients, intervals } = lsq.infer({ x, y, deviations: "counts" }, model);
      // For k (7 - x), the likelihood is highest where the curve adds up to the counts.
      const k = sum(y) / sum(x);
      expectDigits(coefficients, [7 * k, -k], 7);
      expect(intervals[0][0]).toBeLessThan(7 * k - 2);
      expect(intervals[0][1]).toBeGreaterThan(7 * k + 2);
    },
  );

  test.each([{ fitIntercept: false }, { formula: "k*x" }])(
    "a curve may start at 0: %j",
    (model) => {
      const y = [0, 0, 3, 2, 6, 4, 9, 7];
      expectDigits(
        lsq.fit({ x, y, deviations: "counts" }, model).coefficients,
        [sum(y) / sum(x)],
        8,
      );
    },
  );

  test("with no counts at all, the rate is 0 and at most 1.92 over the number of rows", () => {
    const result = lsq.infer({ x, y: x.map(() => 0), deviations: "counts" }, { degree: 0 });
    expectWithin([...result.coefficients, ...result.intervals[0]], [0, 0, 3.841459 / 2 / 8], 1e-4);
  });

  test("a peak whose tails underflow has the counts' own mean and spread", () => {
    const places = evenly(201, -100, 100);
    const y = places.map(
      (v) => ({ "-3": 1, "-2": 5, "-1": 11, 0: 20, 1: 14, 2: 7, 3: 2, 5: 1 })[v] ?? 0,
    );
    const fit = lsq.fit(
      { x: places, y, deviations: "counts" },
      { formula: "A*exp(-(x - m)^2/(2*s^2))" },
    );
    const mean = dot(places, y) / sum(y);
    const spread = Math.sqrt(
      dot(
        places.map((v) => (v - mean) ** 2),
        y,
      ) / sum(y),
    );
    expect(fit.outcome).toBe("found");
    expectDigits(fit.coefficients.slice(1), [mean, spread], 6);
  });
});

describe("errors in x", () => {
  test("York's line is the same with the axes swapped, and far from the origin", () => {
    const { x, y, deviations, xDeviations } = york.data;
    const swapped = lsq.fit({ x: y, y: x, deviations: xDeviations, xDeviations: deviations });
    expectDigits(1 / swapped.coefficients[1], york.coefficients[1], 8);
    const far = lsq.fit({ ...york.data, x: x.map((v) => v + 1e7) });
    expectDigits([far.coefficients[1], far.rss], [york.coefficients[1], york.chiSquared], 6);
  });

  test("a row's effective error adds the slope times its error in x", () => {
    const { deviations, xDeviations } = york.data;
    const { rowErrors } = lsq.fit(york.data);
    const expected = deviations.map((s, i) => Math.hypot(s, york.coefficients[1] * xDeviations[i]));
    expectDigits(rowErrors.effective, expected, 8);
    expectDigits(rowErrors.y, deviations, 12);
  });

  test("groups with their own lines get the lines that they have alone", () => {
    const other = named("a line with errors in x");
    const join = (key) => [...york.data[key], ...other.data[key]];
    const group = join("x").map((_, i) => (i < york.data.x.length ? "p" : "q"));
    const data = {
      x: { x: join("x"), group },
      y: join("y"),
      deviations: join("deviations"),
      xDeviations: join("xDeviations"),
    };
    const fit = lsq.fit(data, { categories: ["group"], parallel: false });
    const [a, b, da, db] = fit.coefficients;
    expectDigits([a, b, a + da, b + db], [...york.coefficients, ...other.coefficients], 7);
  });

  test("with none in y, the scatter of y makes up what they leave unexplained", () => {
    const { x, y } = york.data;
    const data = { x, y, xDeviations: x.map(() => 0.3) };
    const { coefficients, residualStd, errorMethod } = lsq.infer(data);
    const known = lsq.infer({ ...data, deviations: x.map(() => residualStd) });
    expectDigits([...known.coefficients, known.chiSquared], [...coefficients, 8], 7);
    expect(errorMethod).toBe("scatter");
    // Errors that explain everything give the regression of x on y, and errors of 0 that of y on x.
    const slopeWith = (sigma) => lsq.fit({ x, y, xDeviations: x.map(() => sigma) }).coefficients[1];
    expectDigits(slopeWith(5), 1 / lsq.fit({ x: y, y: x }).coefficients[1], 6);
    expectDigits(slopeWith(0), lsq.fit({ x, y }).coefficients[1], 10);
  });
});

describe("the other calls", () => {
  const line = { data: decay.data, model: { degree: 4 } };

  test.each([decay, power, york, line])(
    "descend, lossMap and score agree with the fit",
    ({ data, model }) => {
      const fit = lsq.fit(data, model);
      const run = lsq.descend(data, model, { method: "lm", tolerance: 1e-20 });
      expectDigits(run.frames.at(-1).coefficients, fit.coefficients, 5);
      const centre = run.extent.axes.map((axis) => run.extent.centre[axis]);
      expectDigits(lsq.lossMap(data, run, { points: [centre] }).pointLosses, [fit.rss], 6);
      expectDigits(lsq.score(fit, data).mse, fit.mse, 6);
      const settled = lsq.settle(data, model);
      expectDigits(lsq.fit(settled.data, settled.model).coefficients, fit.coefficients, 6);
    },
  );

  test("derive solves the normal equations of the settled weights", () => {
    const { x, y } = power.data;
    const fit = lsq.fit(power.data);
    const weights = lsq.predict(fit, x).map((f) => (0.15 * f) ** -2);
    const { moments } = lsq.derive(power.data);
    const expected = [0, 1].map((j) =>
      sum(designOf(x, {}).map((row, i) => weights[i] * row[j] * y[i])),
    );
    expectDigits(
      moments.map(({ value }) => value),
      expected,
      7,
    );
  });

  test("compare scores counts by their deviance", () => {
    const { x, y } = decay.data;
    const { fits, scores, best } = lsq.compare(decay.data, [{}, { degree: 2 }, decay.model]);
    const terms = lsq
      .predict(fits[2], x)
      .map((f, i) => (y[i] && y[i] * Math.log(y[i] / f)) - y[i] + f);
    expect(best).toBe(2);
    expectDigits(scores[2], 2 * sum(terms) + 2 * 3, 8);
  });

  test("a curve that is negative where there are counts has no score", () => {
    const fit = lsq.fit({ x: [0, 1, 2], y: [9, 6, 2], deviations: "counts" });
    expect(lsq.score(fit, { x: [1, 9], y: [5, 1], deviations: "counts" }).mse).toBeNull();
  });

  const ridge = { penalty: "ridge" };
  test.each([
    [() => lsq.fit(decay.data, { loss: "huber" }), /counts with a robust loss/],
    [
      () => lsq.infer(power.data, { formula: "a*x^n", loss: "huber" }),
      /relative errors with a robust/,
    ],
    [() => lsq.descend(york.data, ridge), /errors in x with a penalty/],
    [() => lsq.crossValidate(decay.data), /counts with crossValidate/],
    [() => lsq.sweep(power.data), /relative errors with sweep/],
    [() => lsq.path(york.data, ridge), /errors in x with path/],
    [() => lsq.derive(york.data), /errors in x with derive/],
    [
      () => lsq.resample(decay.data, {}, { truth: "x", noise: 1, count: 2 }),
      /counts with resample/,
    ],
    [
      () => lsq.compare({ ...york.data, deviations: undefined }, [{}]),
      /without errors in y with compare/,
    ],
  ])("what cannot combine is named: %#", (work, message) => {
    expectRefusal(work, "cannotCombine", message);
  });
});

test.each([
  [{ y: [3, -1, 2], deviations: "counts" }, {}, "negativeCount", /row 2 is -1/],
  [{ y: [3, 1, 0], deviations: { relative: 0.1 } }, {}, "relativeOfZero", /row 3/],
  [{ deviations: { relative: 0 } }, {}, "notPositive", /relative/],
  [{ deviations: {} }, {}, "notFinite", /relative/],
  [{ deviations: "poisson" }, {}, "notDeviations", /"counts"/],
  [{ deviations: [1, 0, 1], xDeviations: [1, 1, 1] }, {}, "notDeviation", /row 2 is 0/],
  [{ xDeviations: [1, 1, -1] }, {}, "notXDeviation", /row 3 is -1/],
  [{ xDeviations: [1, 1] }, {}, "length", /xDeviations has 2/],
  [
    { x: { a: [1, 2, 3], b: [1, 0, 2] }, xDeviations: [1, 1, 1] },
    {},
    "needsOneInput",
    /xDeviations/,
  ],
  [{ deviations: "counts", weights: [1, 1, 1] }, {}, "weightsTwice", /not both/],
  [{ deviations: "counts" }, { formula: "k*x" }, "curveSign", /row 1, where y is 3/],
])("bad errors are refused: %j", (data, model, code, message) => {
  expectRefusal(() => lsq.fit({ x: [0, 1, 2], y: [3, 1, 2], ...data }, model), code, message);
});

test("a column of errors is recognised as the roots of low counts", () => {
  const { y } = decay.data;
  const roots = (counts, digits) => counts.map((n) => Number(Math.sqrt(n).toFixed(digits)));
  expect(lsq.suggestCounts(y, roots(y, 1))).toBe(true);
  expect(
    lsq.suggestCounts(
      y,
      roots(y, 4).map((root) => root || 1),
    ),
  ).toBe(true);
  const high = y.map((n) => n + 500);
  expect(lsq.suggestCounts(high, roots(high, 2))).toBe(false);
  expect(
    lsq.suggestCounts(
      y,
      y.map((n) => 0.2 * n),
    ),
  ).toBe(false);
  const halves = y.map((n) => n + 0.5);
  expect(lsq.suggestCounts(halves, roots(halves, 3))).toBe(false);
  expect(lsq.suggestCounts([9, 9, 9, 9, 9], [3, 3, 3, 3, 3])).toBe(false);
});
