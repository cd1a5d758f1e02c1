import fc from "fast-check";
import temml from "temml";
import { expect, test } from "vitest";
import { modelSpecOf } from "../../web/domain/fit/model-spec.ts";
import { defaults, descentPart } from "../../web/domain/scene/settings.ts";
import { fromPoints } from "../../web/domain/table/dataset.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { descentStep, working } from "../../web/engine/jobs/details.ts";
import { FormulaFitCache } from "../../web/engine/jobs/formula/cache.ts";
import { lineWorking } from "../../web/features/learn/working/line.ts";
import { matrixWorking } from "../../web/features/learn/working/matrix.ts";
import { originWorking } from "../../web/features/learn/working/origin.ts";
import { penaltyWorking } from "../../web/features/learn/working/penalty.ts";
import { stepWorking } from "../../web/features/learn/working/step.ts";
import { sumsInLatex } from "../../web/features/learn/working/sums.ts";
import { workingWords } from "../../web/features/learn/working/words.ts";
import { en } from "../../web/locales/en.ts";
import { lsq, methods, sales } from "../support/engine.js";
import { dot, randomFrom, times } from "../support/numbers.js";

const words = workingWords(en);

/** The value of printed arithmetic. */
function evaluate(latex, names = {}) {
  let source = latex
    .replace(/\\left|\\right|\\,/g, "")
    .replace(/\\times 10\^{(-?\d+)}/g, "e$1")
    .replace(/\^{(-?\d+)}/g, "**($1)")
    .replaceAll("^", "**")
    .replaceAll("\\cdot", "*");
  while (/\\frac|\\sqrt/.test(source)) {
    source = source
      .replace(/\\frac{([^{}]*)}{([^{}]*)}/g, "(($1)/($2))")
      .replace(/\\sqrt{([^{}]*)}/g, "Math.sqrt($1)");
  }
  source = source
    .replace("\\operatorname{soft}", "soft")
    .replace(",\\ ", ",")
    .replace(/([\d)]) ?([ab(])/g, "$1*$2");
  const soft = (value, by) => Math.sign(value) * Math.max(0, Math.abs(value) - by);
  return new Function("soft", ...Object.keys(names), `return ${source}`)(
    soft,
    ...Object.values(names),
  );
}

const linesOf = (formula) =>
  formula
    .replace(/\\(begin|end){aligned}/g, "")
    .split("\\\\")
    .map((line) => line.replace("&", "").trim());
const sides = (line) => line.split(/=|\\approx|\\leftarrow/);
const matrices = (formula) =>
  [...formula.matchAll(/\\begin{bmatrix}(.*?)\\end{bmatrix}/g)].map(([, body]) =>
    body.split("\\\\").map((row) => row.split("&")),
  );

const problems = fc.record({
  seed: fc.nat(1e6),
  rows: fc.integer({ min: 5, max: 30 }),
  decimals: fc.constantFrom(0, 1, 2, 12),
  offset: fc.constantFrom(0, -20, 2000),
  weighted: fc.boolean(),
  penalty: fc.constantFrom("none", "ridge", "lasso", "elasticNet"),
  standardize: fc.boolean(),
});

function make({ seed, rows, decimals, offset, weighted, penalty, standardize }) {
  const { uniform } = randomFrom(seed);
  const round = (value) => Number(value.toFixed(decimals));
  const x = times(rows, (i) => round(offset + i + uniform() / 3));
  const data = {
    x,
    y: times(rows, (i) => round(2 * i - 9 + 6 * uniform())),
    ...(weighted && { weights: times(rows, (i) => 1 + (i % 3) / 2) }),
  };
  return { data, model: { penalty, alpha: 0.5, standardize } };
}

/** Exact numbers must balance to rounding error, and rounded ones to the digits that are shown. */
function expectBalance(terms, values, right, exact) {
  const size = dot(terms.map(Math.abs), values.map(Math.abs));
  expect(Math.abs(dot(terms, values) - right)).toBeLessThanOrEqual(size * (exact ? 1e-14 : 2e-5));
}

test("a line's printed solution satisfies its printed equations", () => {
  const holds = (problem) => {
    const { data, model } = make(problem);
    const blocks = lineWorking(words, lsq.derive(data, model), problem.weighted);
    const formulasOf = (heading) => blocks.find((block) => block.heading === heading).formulas;
    const solution = formulasOf(words.solution)[0].split(", \\quad");
    const [a, b] = solution.map((each) => evaluate(sides(each)[1]));
    const solvedExactly = solution.every((each) => each.includes("="));
    for (const line of linesOf(formulasOf(words.zero)[0])) {
      const [left, right] = sides(line);
      const terms = [evaluate(left, { a: 1, b: 0 }), evaluate(left, { a: 0, b: 1 })];
      expectBalance(terms, [a, b], evaluate(right), solvedExactly && line.includes("="));
    }
    const { coefficients } = lsq.fit(data, model);
    expect([b / coefficients[0], a / coefficients[1]]).toEqual([
      expect.closeTo(1, 4),
      expect.closeTo(1, 4),
    ]);
    expect(evaluate(sides(linesOf(formulasOf(words.means)[0])[1])[2]) / a).toBeCloseTo(1, 4);
    expect(solution.join()).not.toMatch(/frac{\d{5,}}{\d+}|frac{\d+}{\d{4,}}/);
    if (problem.decimals > 2) expect(solvedExactly).toBe(false);
    for (const formula of blocks.flatMap(({ formulas }) => formulas))
      temml.renderToString(formula, { displayMode: true, throwOnError: true });
  };
  fc.assert(fc.property(problems, holds), { seed: 2, numRuns: 300 });
});

test("a short fraction is exact, and a long one gives way to its decimal", () => {
  const solutionOf = (data) =>
    lineWorking(words, lsq.derive(data), false).find(({ heading }) => heading === words.solution)
      .formulas[0];
  expect(solutionOf(sales)).toContain("a = \\frac{40}{7}");
  // By hand, the slope is 1000/1003.
  expect(solutionOf({ x: [0, 1003], y: [0, 1000] })).toContain("a \\approx 0.99700");
});

test("a curve's printed solution satisfies its printed matrix", () => {
  const holds = (problem, degree) => {
    const { data, model } = make({ ...problem, offset: 0 });
    const blocks = matrixWorking(
      words,
      lsq.derive(data, { ...model, degree }),
      problem.weighted,
      lsq.fit(data, { ...model, degree }),
    );
    const [left, unknowns, right] = matrices(blocks[2].formulas[1]);
    const solution = Object.fromEntries(
      linesOf(blocks[3].formulas[0])
        .map(sides)
        .map(([name, value]) => [name.trim(), evaluate(value)]),
    );
    const values = unknowns.map(([name]) => solution[name.trim()]);
    left.forEach((row, i) => {
      expectBalance(
        row.map((cell) => evaluate(cell)),
        values,
        evaluate(right[i][0]),
        false,
      );
    });
    for (const formula of blocks.flatMap(({ formulas }) => formulas))
      temml.renderToString(formula, { displayMode: true, throwOnError: true });
  };
  fc.assert(fc.property(problems, fc.integer({ min: 2, max: 4 }), holds), {
    seed: 3,
    numRuns: 200,
  });
});

test("a slope that lasso holds at zero gets an inequality", () => {
  const [, , zero] = lineWorking(words, lsq.derive(sales, { penalty: "lasso", alpha: 4 }), false);
  // Σx(y − 20) = 16, against nα = 20.
  expect(zero.formulas[0]).toContain("\\left|16\\right| \\le 20");
});

test.each(methods)("every line of a printed %s step can be checked by hand", (method) => {
  for (const [model, batchSize] of [
    [{}, undefined],
    [{}, 1],
    [{ penalty: "elasticNet", alpha: 0.4 }, 2],
  ]) {
    const options = { method, batchSize, learningRate: 0.02, epochs: 4, everyUpdate: true };
    const run = lsq.descend(sales, model, options);
    const step = lsq.explainStep(sales, model, options, run.frames[2].epoch);
    const shown = {
      ...run,
      ...step,
      row: step.row < 0 ? null : step.row,
      momentum: 0.9,
      sequential: false,
      exact: !model.penalty,
      y: sales.y[step.row],
      updatesPerEpoch: 5,
    };
    const lines = linesOf(stepWorking(words, shown).formulas[0]).map(sides);
    for (const line of lines) {
      const [work, result] = line.slice(-2).map((side) => evaluate(side));
      expect(Math.abs(work - result), `${line}`).toBeLessThan(2e-3);
    }
    const arrivals = ["b", "a"].map((name) =>
      evaluate(lines.find(([first]) => first.trim() === name).at(-1)),
    );
    expect(arrivals).toEqual(run.frames[3].coefficients.map((value) => expect.closeTo(value, 3)));
  }
});

test.each(methods)("a %s step checks by hand at any epoch, the last included", (method) => {
  const parabola = { x: [2, 4, 6, 8], y: [900, 840, 620, 240] };
  const precise = { x: times(8, (i) => i), y: times(8, (i) => 1e5 + 3 * i + Math.sin(i) / 100) };
  for (const data of [sales, parabola, precise]) {
    for (const patch of [
      {},
      { degree: 2 },
      { penalty: "lasso" },
      { batchSize: 1, epochs: 50 },
      { tolerance: 0 },
    ]) {
      const settings = { ...defaults, method, ...patch };
      const args = { model: modelSpecOf(settings), descent: descentPart(settings) };
      const cache = new FormulaFitCache(lsq, sampleOf(fromPoints(data.x, data.y)));
      for (const epoch of [0, 7, 40, Number.POSITIVE_INFINITY]) {
        const [formula] = stepWorking(words, descentStep(cache, { ...args, epoch })).formulas;
        for (const line of linesOf(formula)) {
          const [work, result] = sides(line).slice(-2);
          // To the digits of the result, or to those of a double where it is all cancellation.
          const largest = Math.max(...work.match(/[\d.]+/g).map(Number));
          const isBrief = /[1-9][\d.]*/.exec(result)?.[0].replace(".", "").length <= 3;
          const share = isBrief ? 7e-3 : 2e-4;
          const allowed = Math.max(share * Math.abs(evaluate(result)), 1e-12 * largest);
          expect(Math.abs(evaluate(work) - evaluate(result)), line).toBeLessThanOrEqual(allowed);
        }
      }
    }
  }
});

test("the sums of a small table list every row, and add up", () => {
  for (const rows of [7, 8, 20]) {
    const data = { x: times(rows, (i) => i + 1), y: times(rows, (i) => 1e5 + Math.sin(i)) };
    const [table] = sumsInLatex(words, lsq.derive(data), false).formulas;
    const [, ...lines] = table.replace(/\\(hline|approx|end{array})/g, "").split("\\\\");
    const [totals, ...cells] = lines.reverse().map((line) =>
      line
        .split("&")
        .slice(1)
        .map((cell) => evaluate(cell)),
    );
    expect(cells).toHaveLength(rows);
    expect(totals).toEqual(
      totals.map((_, k) =>
        expect.closeTo(
          cells.reduce((sum, row) => sum + row[k], 0),
          2,
        ),
      ),
    );
  }
});

test("the printed equations give the slope of a y that is far from 0", () => {
  const data = { x: times(8, (i) => i + 1), y: times(8, (i) => 1e5 + Math.sin(i) / 7) };
  const [equations] = lineWorking(words, lsq.derive(data), false)[2].formulas;
  const [[p, q, r], [s, t, u]] = linesOf(equations)
    .map(sides)
    .map(([left, right]) => [
      evaluate(left, { a: 1, b: 0 }),
      evaluate(left, { a: 0, b: 1 }),
      evaluate(right),
    ]);
  expect((r * t - q * u) / (p * t - q * s) / lsq.fit(data).coefficients[1]).toBeCloseTo(1, 3);
});

test("the working shows the scale that standardizing uses", () => {
  const settings = { ...defaults, penalty: "ridge", standardize: true };
  const args = { model: modelSpecOf(settings), descent: descentPart(settings), epoch: 0 };
  const cache = new FormulaFitCache(lsq, sampleOf(fromPoints(sales.x, sales.y)));
  // x has mean 9/5 and variance 14/25.
  expect(penaltyWorking(words, working(cache, args)).formulas).toContain("s_{1} \\approx 0.748331");
  expect(stepWorking(words, descentStep(cache, args)).formulas[1]).toContain(
    "\\frac{x - 1.8}{0.748331}",
  );
});

test("a line through the origin is one ratio", () => {
  const [, solution] = originWorking(words, lsq.derive(sales, { fitIntercept: false }), false);
  expect(solution.formulas.slice(0, 2)).toEqual([
    "19a = 196",
    "a = \\frac{196}{19} \\approx 10.3158",
  ]);
});

test.each(["ridge", "lasso", "elasticNet"])(
  "the working says how %s's α makes the loss",
  (penalty) => {
    const model = { penalty, alpha: 0.4, l1Ratio: 0.25 };
    const { loss, rss, coefficients } = lsq.fit(sales, model);
    const block = penaltyWorking(words, {
      model,
      fit: { loss },
      derivation: lsq.derive(sales, model),
    });
    const [, rule, total] = sides(block.formulas[0]);
    const arithmetic = rule
      .replace("\\mathrm{RSS}", rss)
      .replace(/\\sum_j (\(w_j\)|\|w_j\|)/g, `(${coefficients[1]})`)
      .replaceAll("{n}", "(5)")
      .replaceAll("\\alpha", "(0.4)")
      .replaceAll("\\rho", "(0.25)");
    expect(evaluate(arithmetic)).toBeCloseTo(evaluate(total), 3);
  },
);
