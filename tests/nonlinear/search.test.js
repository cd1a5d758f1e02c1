// The fit finds the lowest minimum in any units, stays where a start leads, and names its rivals.
import { describe, expect, test } from "vitest";
import { expectDigits, lsq, readJson } from "../support/engine.js";
import { randomFrom, sum, times } from "../support/numbers.js";

const { curves, outliers } = readJson("hard-curves");
const { exp, sin, PI } = Math;
const startAt = (terms, values) => Object.fromEntries(terms.map((name, j) => [name, values[j]]));

function noisy(x, curve, noise, seed = 1) {
  const { normal } = randomFrom(seed);
  return { x, y: x.map((value) => curve(value) + noise * normal()) };
}

describe("SciPy's minimum from the true values", () => {
  test.each(curves)("is reached with no start: $name", ({ data, model, rss, loss = rss }) => {
    const fit = lsq.fit(data, model);
    expect(fit.outcome).toBe("found");
    expect(fit.loss / loss).toBeCloseTo(1, 4);
  });

  test.each(curves)(
    "is kept as a start: $name",
    ({ data, model, terms, coefficients, ...best }) => {
      const fit = lsq.fit(data, { ...model, start: startAt(terms, coefficients) });
      expect([fit.outcome, fit.searched]).toEqual(["found", false]);
      expect(fit.loss).toBeLessThanOrEqual((best.rss ?? best.loss) * (1 + 1e-7));
    },
  );
});

describe("an overload code", () => {
  test.each(outliers)("$name under $model.loss loss", ({ data, model, coefficients }) => {
    for (const form of [model, { ...model, formula: "a + b*x" }]) {
      const fit = lsq.fit(data, form);
      // Under absolute loss these rows have a tie, which a formula breaks the other way.
      const mild = lsq.fit({ x: data.x, y: data.y.with(4, 1000) }, form);
      const [a, b] = form.formula && mild.outcome === "tied" ? mild.coefficients : coefficients;
      expect(fit.outcome).toBe(mild.outcome);
      expectDigits(fit.coefficients, [a, b], 8);
      const rss = sum(data.y.map((y, i) => (y - a - b * data.x[i]) ** 2));
      const mean = sum(data.y) / data.y.length;
      const rSquared = 1 - rss / sum(data.y.map((y) => (y - mean) ** 2));
      expectDigits([fit.rss, fit.rSquared, lsq.predict(fit, [2])], [rss, rSquared, a + 2 * b], 8);
    }
  });

  test.each([{}, { formula: "a + b*x" }])("leaves errors and bands as they are: %j", (model) => {
    const { x, y } = outliers[0].data;
    const [wild, mild] = [9.9e37, 1000].map((outlier) => {
      const data = { x, y: y.with(4, outlier) };
      const { standardErrors, bands } = lsq.infer(data, { ...model, loss: "huber" }, { at: [3] });
      return [standardErrors, bands.fitted, bands.confidence].flat(2);
    });
    expectDigits(wild, mild, 7);
  });

  test.each([
    ["A*exp(-x/tau) + c", (x) => 5 * exp(-x / 4) + 1, [5, 4, 1]],
    ["A*exp(-((x - m)/w)^2) + c", (x) => 5 * exp(-(((x - 12) / 3) ** 2)) + 1, [5, 12, 3, 1]],
  ])("does not bend %s into a spike", (formula, curve, truth) => {
    const data = noisy(
      times(30, (i) => i),
      curve,
      0.02,
    );
    for (const row of [0, 7, 29]) {
      const fit = lsq.fit({ x: data.x, y: data.y.with(row, -9.9e37) }, { formula, loss: "huber" });
      expect(fit.outcome).toBe("found");
      expectDigits(fit.coefficients, truth, 1.3);
    }
  });
});

test.each([1e-30, 1e-12, 1e15, 1e30])("x in units of %d gives the same fit", (unit) => {
  const formula = "A*exp(-k*x^2)*cos(w*x + p) + B*x/(K + x)";
  const curve = (x) => exp(-0.02 * x * x) * sin(3 * x) + (2 * x) / (1.5 + x);
  const { x, y } = noisy(
    times(70, (i) => i / 7),
    curve,
    0.02,
  );
  const [A, k, w, p, B, K] = lsq.fit({ x, y }, { formula }).coefficients;
  const scaled = lsq.fit({ x: x.map((v) => v * unit), y: y.map((v) => v / unit) }, { formula });
  expectDigits([k, w, K], [0.02, 3, 1.5], 1);
  expectDigits(scaled.coefficients, [A / unit, k / unit ** 2, w / unit, p, B / unit, K * unit], 7);
});

test.each([
  ["A*exp(-x/tau) + c", 1990, (t) => 5 * exp(-t / 6) + 1, "tau"],
  ["K/(1 + b*exp(-r*x))", 1990, (t) => 5 / (1 + 40 * exp(-t / 4)), "r"],
  ["A*sin(2*pi*x/P + p) + c", 1.7e9, (t) => sin((2 * PI * t) / 7), "P"],
  ["A*cos(2*pi*(x - t0)/P) + c", 2_460_000, (t) => sin((2 * PI * t) / 7), "P"],
])("%s is the same from x = %d", (formula, offset, curve, name) => {
  const { x, y } = noisy(
    times(30, (i) => i),
    curve,
    0.03,
  );
  const [near, far] = [0, offset].map((first) => {
    const data = { x: x.map((t) => first + t), y };
    const { outcome, terms, coefficients, rss } = lsq.fit(data, { formula });
    const j = terms.indexOf(name);
    expect(outcome).toBe("found");
    return [
      rss,
      coefficients[j],
      lsq.infer(data, { formula }, { profile: false }).standardErrors[j],
    ];
  });
  expectDigits(far, near, 4);
});

test("two rates that meet cannot be told apart, and nothing is at infinity", () => {
  // This rises more slowly than any two real rates allow.
  const data = noisy(
    times(14, (i) => i + 1),
    (x) => 12 * x ** 1.2 * exp(-0.3 * x),
    0.1,
  );
  const fit = lsq.fit(data, { formula: "A*ka/(ka - ke)*(exp(-ke*x) - exp(-ka*x))" });
  expect([fit.outcome, fit.undetermined]).toEqual(["notUnique", ["A", "ka", "ke"]]);
  expect(fit.message).toMatch(/cannot determine A, ka and ke/);
  const limit = lsq.fit(data, { formula: "A*k*x*exp(-k*x)" });
  expectDigits(
    [fit.rss, fit.coefficients],
    [limit.rss, limit.coefficients, limit.coefficients[1]],
    3,
  );
});

test.each([300, 20_000])("a jump is placed between the right two of %d rows", (rows) => {
  const data = noisy(
    times(rows, (i) => i / rows),
    (x) => x + (x < 0.6171 ? 0 : 1),
    0.05,
  );
  for (const formula of ["m*x + if(x < x0, a, b)", "m*x + a + b*step(x - x0)"]) {
    const { terms, coefficients } = lsq.fit(data, { formula });
    expect(Math.ceil(coefficients[terms.indexOf("x0")] * rows)).toBe(Math.ceil(0.6171 * rows));
  }
});

describe.each(["squared", "huber"])("a start, under %s loss", (loss) => {
  const formula = "A*exp(-((x - m)/w)^2) + c";
  const twoPeaks = (x) => 3 * exp(-((x - 5) ** 2)) + 2 * exp(-((x - 14) ** 2));
  const data = noisy(
    times(100, (i) => i / 5),
    twoPeaks,
    0.05,
  );
  const fitFrom = (start, options) => lsq.fit(data, { formula, loss, start }, options);

  test.each([{ m: 14.2 }, { m: 13.8, w: 1.2 }, { A: 2, m: 14, w: 1, c: 0 }])(
    "%j keeps the smaller peak, and the larger is offered on request",
    (start) => {
      const fit = fitFrom(start);
      expect([fit.outcome, fit.startFailed, fit.alternative]).toEqual(["found", false, null]);
      expect(fit.coefficients[1]).toBeCloseTo(14, 1);

      const { alternative, coefficients } = fitFrom(start, { searchForLower: true });
      expect([coefficients, alternative.kind]).toEqual([fit.coefficients, "lower"]);
      expect(alternative.coefficients[1]).toBeCloseTo(5, 1);
      expect(alternative.loss).toBeLessThan(fit.loss);
    },
  );

  test("at the lowest minimum has no alternative", () => {
    expect(fitFrom({ m: 5, w: -1 }, { searchForLower: true }).alternative).toBeNull();
  });

  test("can be cancelled while the lower minimum is searched for", () => {
    const onProgress = (share) => {
      if (share > 0.9) throw new Error("enough");
    };
    expect(() => fitFrom({ m: 14, w: 1 }, { searchForLower: true, onProgress })).toThrow("enough");
  });
});

test("a peak that starts beside the true one is moved there, and not turned into a dip", () => {
  const x = times(100, (i) => i / 5);
  const data = { x, y: x.map((at) => 3 * exp(-((at - 10) ** 2)) + 1) };
  const start = { A: 3, m: 12.3, w: 1, c: 1 };
  const fit = lsq.fit(data, { formula: "A*exp(-((x - m)/w)^2) + c", start });
  expect(fit.searched).toBe(false);
  expectDigits(fit.coefficients, [3, 10, 1, 1], 12);
});

test.each([0.07, 0.15, 0.22])("an outlier %f off an even grid does not choose an alias", (off) => {
  const data = noisy(
    times(20, (i) => 0.3 * (i + 1)),
    (x) => 2 * sin(2 * x),
    0.15,
  );
  data.x.push(0.6 + off);
  data.y.push(-1);
  expect(lsq.fit(data, { formula: "A*sin(w*x)" }).coefficients[1]).toBeCloseTo(2, 1);
});

describe("another minimum that fits as well", () => {
  test("is offered for a wave seen at about the same hour each night", () => {
    const { uniform } = randomFrom(3);
    const x = times(25, (night) => night + 0.04 * uniform());
    const data = noisy(x, (t) => sin(2 * PI * 0.2 * t), 0.2);
    const formula = "A*sin(2*pi*f*x + p) + c";
    const { coefficients, alternative, terms, loss } = lsq.fit(data, { formula });
    expect(coefficients[1]).toBeCloseTo(0.2, 2);
    expect(alternative.kind).toBe("similar");
    const alias = alternative.coefficients[1];
    expect(Math.abs(alias - Math.round(alias))).toBeCloseTo(0.2, 1);
    expect(alias).toBeGreaterThan(0.5);
    expect(alternative.loss / loss).toBeLessThan(1.4);

    const switched = lsq.fit(data, { formula, start: startAt(terms, alternative.coefficients) });
    expectDigits(
      [switched.coefficients, switched.loss],
      [alternative.coefficients, alternative.loss],
      7,
    );
  });

  test.each([
    ["A*sin(w*x + p) + c", (x) => sin(2 * x)],
    ["A*exp(-x/s) + B*exp(-x/t)", (x) => exp(-x / 0.5) + exp(-x / 6)],
    [
      "A/(1 + ((x - a)/u)^2) + B/(1 + ((x - b)/v)^2)",
      (x) => 1 / (1 + (x - 3) ** 2) + 1 / (1 + (x - 8) ** 2),
    ],
  ])("is never the same curve written another way: %s", (formula, curve) => {
    const data = noisy(
      times(60, (i) => i / 5),
      curve,
      0.02,
    );
    const fit = lsq.fit(data, { formula });
    expect([fit.outcome, fit.alternative]).toEqual(["found", null]);
  });
});

test.each([
  [{ w: [6, 8] }, 7],
  [{ w: [1, null], p: [0, 2 * PI], A: [0, null] }, 3],
])("the search keeps within %j", (bounds, expected) => {
  const data = noisy(
    times(120, (i) => i / 8),
    (x) => sin(3 * x - 1) + 0.4 * sin(7 * x),
    0.05,
  );
  const fit = lsq.fit(data, { formula: "A*sin(w*x + p)", bounds });
  expect([fit.outcome, fit.atBound]).toEqual(["found", []]);
  expect(fit.coefficients[1]).toBeCloseTo(expected, 1);
});
