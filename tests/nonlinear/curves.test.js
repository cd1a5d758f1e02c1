// Formulas are fitted with no starting values, and say so when there is no answer to give.
import { describe, expect, test } from "vitest";
import { builtIn, drawCurve, others } from "../support/curves.js";
import { expectDigits, expectRefusal, lsq, nonFinite, readJson } from "../support/engine.js";
import { exactFit } from "../support/exact.js";
import { sum, times } from "../support/numbers.js";
import { missesIn } from "../support/search-trials.js";

const { curves } = readJson("curves");
const named = (name) => {
  const { x, y, formula, ...answers } = curves.find((curve) => curve.name === name);
  return { data: { x, y }, formula, ...answers };
};
const decay = named("decay with background");
const wave = named("many cycles");

test.each(curves)(
  "$name, to 8 digits and in its natural form",
  ({ x, y, formula, ...expected }) => {
    const fit = lsq.fit({ x, y }, { formula });
    const { standardErrors } = lsq.infer({ x, y }, { formula });
    expect([fit.terms, fit.outcome, fit.message]).toEqual([expected.terms, "found", null]);
    expectDigits(
      [fit.coefficients, fit.rss, standardErrors],
      [expected.coefficients, expected.rss, expected.standardErrors],
      8,
    );
    expect(nonFinite(fit)).toEqual([]);
  },
);

test("in 99% of random draws, the fit is no worse than the true curve", () => {
  const { misses, draws } = missesIn(10);
  expect(misses.length, misses.join()).toBeLessThanOrEqual(draws / 100);
});

test.each([builtIn.peak, builtIn.wave, others.threshold])("$formula on 20,000 rows", (shape) => {
  for (const seed of [1, 2, 3]) {
    const { data, rss } = drawCurve(shape, seed, { rows: 20_000 });
    expect(lsq.fit(data, { formula: shape.formula }).rss).toBeLessThanOrEqual(rss);
  }
});

test("the search gives the same answer every time", () => {
  const fit = () => lsq.fit(wave.data, { formula: wave.formula });
  const first = fit();
  lsq.fit(decay.data, { formula: decay.formula });
  expect(fit()).toEqual(first);
});

describe("a start", () => {
  const from = ({ data, formula }, start) => lsq.fit(data, { formula, start });

  test("is descended from, with no search", () => {
    const fit = from(decay, { tau: 100 });
    expect([fit.searched, fit.startFailed]).toEqual([false, false]);
    expectDigits(fit.coefficients, decay.coefficients, 9);
  });

  test("keeps the fit in its own valley", () => {
    const fit = from(wave, { w: 12.8, phi: 0 });
    expect([fit.searched, fit.outcome]).toEqual([false, "found"]);
    expect(fit.rss).toBeGreaterThan(10 * wave.rss);
  });

  test.each([1e-9, -1e-3])("that leads nowhere, tau = %d, gives way to a search", (tau) => {
    const fit = from(decay, { tau });
    expect([fit.searched, fit.startFailed]).toEqual([true, true]);
    expect(fit.message).toMatch(/start.*search/);
    expectDigits(fit.coefficients, decay.coefficients, 9);
  });
});

test("a formula that is linear in its parameters is solved directly, in 32 digits", () => {
  const x = times(12, (i) => 2010 + i);
  const y = x.map((_, i) => (i * 7) % 5);
  const fit = lsq.fit({ x, y }, { formula: "a + b*x + c*x^2 + d*x^3" });
  expect(fit.searched).toBe(false);
  expectDigits(fit.coefficients, exactFit({ x, y }, { degree: 3 }).coefficients, 12);
});

test("a fixed parameter is kept, and costs no degree of freedom", () => {
  const { x, y } = decay.data;
  const result = lsq.infer({ x, y }, { formula: decay.formula, fixed: { tau: 200 } });
  const exact = exactFit({ x: x.map((t) => Math.exp(-t / 200)), y }, {});
  const [[c, A], [cError, aError]] = [exact.coefficients, exact.standardErrors()];
  expectDigits([result.coefficients, result.standardErrors], [A, 200, c, aError, 0, cError], 10);
  expect(result.degreesOfFreedom).toBe(x.length - 2);
});

test("a weight of 2 is a row given twice, and one of 0 a row left out", () => {
  const { data, formula } = decay;
  const weights = data.x.map((_, i) => i % 3);
  const repeated = (column) => column.flatMap((value, i) => Array(weights[i]).fill(value));
  const plain = lsq.fit({ x: repeated(data.x), y: repeated(data.y) }, { formula });
  const weighted = lsq.fit({ ...data, weights }, { formula });
  expectDigits([weighted.coefficients, weighted.rss], [plain.coefficients, plain.rss], 9);
});

test("several inputs go by their names, and predictions survive storage", () => {
  const x = { T: times(20, (i) => 280 + 7 * i), n: times(20, (i) => 1 + ((i * 3) % 7)) };
  const law = (T, n) => 4e5 * n ** 1.5 * Math.exp(-3000 / T);
  const y = x.T.map((T, i) => law(T, x.n[i]));
  const fit = JSON.parse(JSON.stringify(lsq.fit({ x, y }, { formula: "k*n^p*exp(-E/T)" })));
  expectDigits([fit.coefficients, fit.rss], [4e5, 1.5, 3000, 0], 10);
  expectDigits(lsq.predict(fit, { n: [2], T: [500] }), [law(500, 2)], 10);
  expectDigits(lsq.score(fit, { x, y: y.map((v) => v + 3) }).mse, 9, 9);
});

test("cross-validation fits each fold afresh", () => {
  const { data, formula } = decay;
  const rows = (keep) => ({ x: data.x.filter(keep), y: data.y.filter(keep) });
  const errors = [0, 5, 9].map((first, k) => {
    const held = (_, i) => i >= first && i < first + (k === 0 ? 5 : 4);
    const fit = lsq.fit(
      rows((v, i) => !held(v, i)),
      { formula },
    );
    const [A, tau, c] = fit.coefficients;
    const { x, y } = rows(held);
    return sum(x.map((t, i) => (y[i] - A * Math.exp(-t / tau) - c) ** 2)) / x.length;
  });
  const result = lsq.crossValidate(data, { formula }, { folds: 3 });
  expectDigits([result.foldMse, result.mse], [errors, sum(errors) / 3], 7);
});

describe("no answer is made up", () => {
  const x = times(8, (i) => i + 1);
  const line = x.map((v) => 2 * v + 1);
  const noisy = line.map((v, i) => v + [0.1, -0.2, 0.05, 0.1, -0.1, 0.2, -0.15, 0.02][i]);

  test.each([
    ["a*b*x", noisy, "notUnique", "a b"],
    ["a*b*x + c", noisy, "notUnique", "a b"],
    ["(a + b)*x + c", noisy, "notUnique", "a b"],
    ["a*exp(x + b)", x.map(Math.exp), "notUnique", "a b"],
    ["A*exp(-x/tau) + c", x.map(() => 3), "notUnique", "tau"],
    ["A*exp(-x/tau) + c", line, "atInfinity", "A tau c"],
    ["A*exp(k*x) + c", line, "atInfinity", "A k c"],
    ["V*(1 - exp(-x/tau))", x, "atInfinity", "V tau"],
    ["V*x/(K + x)", x, "atInfinity", "V K"],
    ["L/(1 + exp(-k*(x - x0)))", x.map(Math.exp), "atInfinity", "L x0"],
    ["L/(1 + exp(-k*(x - x0)))", x.map((v) => Number(v > 4)), "atInfinity", "k x0"],
  ])("%s (%#)", (formula, y, outcome, names) => {
    const fit = lsq.fit({ x, y }, { formula });
    expect([fit.outcome, fit.undetermined.join(" ")]).toEqual([outcome, names]);
    expect([fit.unique, fit.converged]).toEqual([outcome !== "notUnique", outcome === "notUnique"]);
    for (const name of fit.undetermined) expect(fit.message).toContain(name);
    const { standardErrors, message } = lsq.infer({ x, y }, { formula });
    expect(fit.terms.filter((_, j) => (standardErrors?.[j] ?? null) === null).join(" ")).toBe(
      names,
    );
    expect(message).toBe(fit.message);
  });

  test("the parameter that is determined keeps its error", () => {
    const { standardErrors } = lsq.infer({ x, y: noisy }, { formula: "a*b*x + c" });
    expectDigits(standardErrors[2], exactFit({ x, y: noisy }, {}).standardErrors()[0], 10);
  });

  test("a fit that runs out of a double's range has not converged", () => {
    const years = x.map((v) => 2010 + v);
    const fit = lsq.fit({ x: years, y: x.map((v) => Math.exp(-v)) }, { formula: "A*exp(-x/tau)" });
    expect(fit.converged).toBe(false);
  });

  test.each(["a + b*ln(x)", "a*ln(b*x)", "a/x + exp(b*x)"])(
    "%s names the row with x = 0",
    (formula) => {
      const data = { x: [3, 2, 0, 1], y: [1, 2, 3, 4] };
      expectRefusal(() => lsq.fit(data, { formula }), "undefinedRow", /row 3, where x = 0/);
      const fit = lsq.fit({ ...data, weights: [1, 1, 0, 1] }, { formula });
      expectRefusal(() => lsq.predict(fit, [1, 0]), "undefinedRow", /row 2/);
      expect(lsq.curves(fit, [1, 0])[0].map(Number.isNaN)).toEqual([false, true]);
    },
  );

  test("a pole that a fixed parameter puts on a row is refused, though the rest is linear", () => {
    const data = { x: [0.5, 1, 2, 5], y: [24, 41, 56, 78] };
    const model = { formula: "V*x/(K + x)", fixed: { K: -1 } };
    expectRefusal(() => lsq.fit(data, model), "undefinedRow", /row 2, where x = 1/);
  });

  test("a power is defined at 0, and not below", () => {
    const fit = lsq.fit({ x: [0, 1, 4, 9], y: [0, 2, 4, 6] }, { formula: "a*x^b" });
    expectDigits(fit.coefficients, [2, 0.5], 12);
    const data = { x: [1, -1, 4, 9], y: [0, 2, 4, 6] };
    expectRefusal(() => lsq.fit(data, { formula: "a*x^b" }), "undefinedRow", /row 2/);
  });
});

test.each([
  [{ formula: "a*x", degree: 2 }, "notWithFormula", /degree/],
  [{ formula: "a*x", penalty: "ridge" }, "notWithFormula", /penalty/],
  [{ loss: "huber", penalty: "lasso" }, "notWithLoss", /penalty/],
  [{ formula: "a*x^b", loss: "absolute" }, "absoluteNonlinear", /Huber/],
  [{ delta: 1 }, "needsHuber", /delta/],
  [{ start: { w0: 0 } }, "needsFormula", /start/],
  [{ formula: "a*x", start: { b: 1 } }, "unknownParameter", /"b".* a\./],
  [{ formula: 3 }, "notText", /formula/],
])("%j is refused by name", (model, code, message) => {
  expectRefusal(() => lsq.fit(decay.data, model), code, message);
});

test("a long search reports progress, and can be cancelled", () => {
  const { data } = drawCurve(others.twoPeaks, 1, { rows: 500 });
  const { formula } = others.twoPeaks;
  const shares = [];
  lsq.fit(data, { formula }, { onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(new Set(shares).size).toBeGreaterThan(3);
  const onProgress = () => {
    throw new Error("enough");
  };
  expect(() => lsq.fit(data, { formula }, { onProgress })).toThrow("enough");
  expectDigits(lsq.fit(decay.data, { formula: decay.formula }).rss, decay.rss, 9);
});

test("shapes are compared by AICc, and a tie goes to the fewer parameters", () => {
  const { data, formula, rss } = decay;
  const richer = `${formula} + m*x`;
  const result = lsq.compare(data, [{ formula: richer }, { formula }, { formula: "a*ln(x)" }, {}]);
  expectDigits(result.scores[1], 13 * Math.log(rss / 13) + 6 + 24 / 9, 9);
  expect([result.best, result.fits[2], result.scores[2]]).toEqual([1, null, null]);
  const line = { x: [1, 2, 3, 4, 5], y: [1.1, 1.9, 3.2, 3.9, 5.1], deviations: Array(5).fill(0.2) };
  expect(lsq.compare(line, [{ degree: 2 }, {}])).toMatchObject({ ties: [0, 1], best: 1 });
});

test("a descent that is told the optimum heads for that minimum, and searches for no other", () => {
  const x = times(41, (i) => i - 20);
  const y = x.map((at) => 3 * Math.exp(-((at - 10) ** 2) / 4) + Math.exp(-((at + 10) ** 2) / 4));
  const model = { formula: "A*exp(-(x - m)^2/4)" };
  const endOf = (options) => lsq.descend({ x, y }, model, options).frames.at(-1).coefficients;
  expect(endOf({})).toEqual([expect.closeTo(3, 4), expect.closeTo(10, 4)]);
  expect(endOf({ optimum: [1, -10] })).toEqual([expect.closeTo(1, 4), expect.closeTo(-10, 4)]);
  expectRefusal(() => endOf({ optimum: [1] }), "startLength", /optimum has 1 /);
  expectRefusal(() => lsq.descend({ x, y }, {}, { optimum: [0, 1] }), "needsFormula", /optimum/);
});

test("with `search: false`, an earlier fit that is undetermined is taken as it is", () => {
  const formula = "a*b*exp(-x/tau) + c";
  const first = lsq.fit(decay.data, { formula });
  const start = Object.fromEntries(first.terms.map((name, j) => [name, first.coefficients[j]]));
  expect(lsq.fit(decay.data, { formula, start }).searched).toBe(true);
  const model = { formula, start, search: false };
  expect(lsq.fit(decay.data, model)).toMatchObject({ searched: false, undetermined: ["a", "b"] });
  // Splitting the amplitude in two leaves the errors of tau and c as they are.
  const whole = lsq.infer(decay.data, { formula: "A*exp(-x/tau) + c" }).standardErrors;
  expectDigits(lsq.infer(decay.data, model).standardErrors.slice(2), whole.slice(1), 6);
  expectRefusal(() => lsq.fit(decay.data, { search: false }), "needsFormula");
});
