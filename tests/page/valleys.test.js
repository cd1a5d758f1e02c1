// The page's descent on formulas and under robust losses: its curves, landscape, verdicts and remedies.

import { describe, expect, test } from "vitest";
import { traceAt } from "../../web/domain/fit/frames.ts";
import { modelSpecOf } from "../../web/domain/fit/model-spec.ts";
import { defaults, descentPart } from "../../web/domain/scene/settings.ts";
import { fromPoints, rolesOf } from "../../web/domain/table/dataset.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { descentStep } from "../../web/engine/jobs/details.ts";
import { FormulaFitCache } from "../../web/engine/jobs/formula/cache.ts";
import { overview } from "../../web/engine/jobs/overview.ts";
import { remedies } from "../../web/engine/jobs/remedies.ts";
import { stepWorking } from "../../web/features/learn/working/step.ts";
import { workingWords } from "../../web/features/learn/working/words.ts";
import { en } from "../../web/locales/en.ts";
import { expectDigits, expectWithin, lsq, sales } from "../support/engine.js";
import { drawn, truths } from "../support/shapes.js";
import { explained } from "../support/verdicts.js";

function ask(job, { x, y, sample }, patch, more = {}) {
  const settings = { ...defaults, ...patch };
  return job(new FormulaFitCache(lsq, sample ?? sampleOf(fromPoints(x, y))), {
    model: modelSpecOf(settings),
    descent: descentPart(settings),
    span: [0.25, 10],
    residuals: true,
    guess: null,
    landscape: { view: "map", axes: null, grid: null, frozen: null },
    ...more,
  });
}

const sum = (values) => values.reduce((a, b) => a + b);
const decay = drawn(truths.exponential[0], 0.2);
const wave = drawn(truths.wave[0], 0.3);
const outlier = { ...decay, y: decay.y.with(30, 40) };
const written = (data, patch, epoch = 0) =>
  stepWorking(workingWords(en), ask(descentStep, data, patch, { epoch }));

describe.each(["gd", "lm"])("%s", (method) => {
  test.each(Object.keys(truths))("starts in sight of %s, and arrives on the map", (formula) => {
    const shown = ask(overview, drawn(truths[formula][0], 0.2), { formula, method });
    const { runs, curves, landscape } = shown.descent;
    const apart = (epoch) =>
      Math.max(...traceAt(curves[0][0], epoch).map((y, i) => Math.abs(y - shown.curves[0].ys[i])));
    expect(runs[0].diagnosis).toBe("converged");
    expect(apart(0)).toBeGreaterThan(0.5);
    expect(apart(Number.POSITIVE_INFINITY)).toBeLessThan(1e-3);
    for (const [k, [low, high]] of [landscape.box.x, landscape.box.y].entries()) {
      for (const { coefficients } of [runs[0].frames[0], shown.fit]) {
        expect(coefficients[landscape.axes[k]]).toBeGreaterThan(low);
        expect(coefficients[landscape.axes[k]]).toBeLessThan(high);
      }
    }
  });
});

test("each rival's curve is the formula at its own parameters", () => {
  const race = [{ method: "lm", learningRate: null }];
  const { xs, descent } = ask(overview, decay, { formula: "exponential", race });
  expect(descent.runs.map(({ method }) => method)).toEqual(["gd", "lm"]);
  descent.runs.forEach((run, k) => {
    const [A, tau, c] = run.frames[3].coefficients;
    const curve = xs.map((x) => A * Math.exp(-x / tau) + c);
    expectDigits(traceAt(descent.curves[k][0], 3), curve, 12);
  });
});

test.each([
  ["a wave", wave, { formula: "wave" }, (x, w, p, [A, , , c]) => A * Math.sin(w * x + p) + c, 2],
  ["absolute loss", outlier, { loss: "absolute", basis: "raw" }, (x, a, b) => a * x + b, 1],
])("the map of %s is the loss itself", (_, data, patch, curve, power) => {
  const { fit, descent } = ask(overview, data, patch);
  const { xs, ys, gaps } = descent.landscape.field;
  const miss = (a, b) => (x, i) => Math.abs(data.y[i] - curve(x, a, b, fit.coefficients)) ** power;
  const expected = ys.flatMap((b) => xs.map((a) => sum(data.x.map(miss(a, b))) - fit.loss));
  expectWithin([...gaps], expected, 1e-8);
});

test("a wave's map has many valleys, and the wrong one traps a descent until it is moved", () => {
  const { xs, ys, gaps } = ask(overview, wave, { formula: "wave" }).descent.landscape.field;
  const floor = xs.map((_, i) => Math.min(...ys.map((_, k) => gaps[k * xs.length + i])));
  const valleys = xs.filter((_, i) => floor[i] < floor[i - 1] && floor[i] < floor[i + 1]);
  expect(valleys.length).toBeGreaterThan(2);
  for (const method of ["gd", "adam", "lm"]) {
    const patch = { formula: "wave", method, start: [2, valleys.at(-1), 0, 6] };
    expect(explained(wave, patch).english).toMatch(/^Stuck\. It is caught in the wrong valley/);
    const [first] = ask(remedies, wave, patch);
    expect(first.kind).toBe("lowestValley");
    const { run } = explained(wave, { ...patch, ...first.patch });
    expectWithin(run.frames.at(-1).coefficients, truths.wave[1], 0.2);
  }
});

test("a phase that is a whole turn away is said to be another valley", () => {
  const start = [5, 1.7, 0.5 + 2 * Math.PI, 8];
  expect(explained(wave, { formula: "wave", start }).english).toMatch(/just as low/);
});

test.each([
  [{ loss: "absolute" }, /^Converged.*no direction leads down/],
  [{ loss: "huber" }, /^Converged.*gradient is zero/],
  [{ loss: "absolute", method: "lm" }, /^Converged/],
  [{ loss: "absolute", degree: 3 }, /^Converged/],
  [{ loss: "huber", formula: "exponential" }, /^Converged/],
  [{ loss: "absolute", learningRate: 0.05 }, /^Hovering.*keep crossing/],
  [{ loss: "absolute", batchSize: 1, learningRate: 0.05 }, /^Hovering/],
  [{ loss: "absolute", epochs: 10 }, /not yet settled/],
  [{ formula: "exponential", epochs: 5 }, /still going downhill/],
  [{ formula: "exponential", learningRate: 50 }, /^(Diverging|Stuck)/],
  [{ formula: "power-offset", basis: "raw" }, /^Crawling/],
  [{ formula: "exponential", method: "lm", epochs: 2 }, /still going downhill/],
])("with %j the verdict is %s, and each remedy helps", (patch, words) => {
  const data = patch.loss ? outlier : decay;
  const { run, english } = explained(data, patch);
  expect(english).toMatch(words);
  const offered = ask(remedies, data, patch);
  expect(offered.length > 0).toBe(run.diagnosis !== "converged");
  for (const remedy of offered) {
    const after = explained(data, { ...patch, ...remedy.patch }).run;
    expect(after.frames.at(-1).gap).toBeLessThan(run.frames.at(-1).gap / 20);
  }
});

test("The working's step of Levenberg–Marquardt solves the equation that it shows", () => {
  // For y = ax from 0: H = 2 Σx²/n = 7.6, g = −2 Σxy/n = −78.4, and λ starts at 2.
  const { formulas } = written(sales, { method: "lm", fitIntercept: false });
  expect(formulas[0]).toContain("\\lambda &\\approx 2 ");
  expect(formulas[1]).toContain(`0 + ${(78.4 / (7.6 * 3)).toFixed(4)}`);
});

test("The working's step on a formula has its gradient, and leaves a held parameter out", () => {
  const patch = { formula: "exponential", fixed: { c: 3 }, basis: "raw", start: [10, 2, 3] };
  const pulls = decay.x.map((x, i) => (decay.y[i] - 10 * Math.exp(-x / 2) - 3) * Math.exp(-x / 2));
  const [lines] = written(decay, patch).formulas;
  expect(lines).toContain(`\\partial A}\\right) \\approx ${(-sum(pulls) / 20).toPrecision(6)}`);
  expect(lines).not.toContain("g_{c}");
});

test.each([
  [{ fitIntercept: false }, (w, x, y) => (y - w * x) ** 2],
  [{ fitIntercept: false, lossScale: "half-mean" }, (w, x, y) => (y - w * x) ** 2 / 10],
  [{ fitIntercept: false, penalty: "ridge", alpha: 5 }, (w, x, y) => (y - w * x) ** 2 + w * w],
  [
    { fitIntercept: false, penalty: "lasso", alpha: 5 },
    (w, x, y) => (y - w * x) ** 2 + 10 * Math.abs(w),
  ],
  [{ fitIntercept: false, loss: "absolute" }, (w, x, y) => Math.abs(y - w * x)],
  [{ degree: 0 }, (w, _, y) => (y - w) ** 2],
  [{ degree: 0, loss: "absolute" }, (w, _, y) => Math.abs(y - w)],
  [{ formula: "15*x^n" }, (w, x, y) => (y - 15 * x ** w) ** 2],
  [{ formula: "power", fixed: { a: 15 } }, (w, x, y) => (y - 15 * x ** w) ** 2],
])("one coefficient gives J(w) and its gradient, with %j", (patch, cost) => {
  const { section, runs } = ask(overview, sales, patch).descent;
  const loss = (w) => sum(sales.x.map((x, i) => cost(w, x, sales.y[i])));
  expectDigits(section.losses, section.places.map(loss), 9);
  const w = runs[0].frames[1].coefficients[section.axis];
  expectDigits(section.gradients[1], (loss(w + 1e-5) - loss(w - 1e-5)) / 2e-5, 5);
});

test("two inputs give a surface that moves with the descent", () => {
  const x = { a: [0, 1, 2, 3, 4, 5], b: [3, 1, 4, 1, 5, 9] };
  const y = x.a.map((a, i) => 1 + 2 * a - 3 * x.b[i]);
  const columns = Object.entries({ ...x, y }).map(([name, values]) => ({
    name,
    values: Float64Array.from(values),
  }));
  const sample = sampleOf({ columns, roles: rolesOf([0, 1], 2), excluded: [] });
  for (const formula of ["", "p + q*a + r*b"]) {
    const { mesh, descent } = ask(overview, { sample }, { formula }, { surface: true });
    const plane = ([p, q, r]) => mesh.places.map(([a, b]) => p + q * a + r * b);
    expectWithin(mesh.heights, plane([1, 2, -3]), 1e-9);
    expectWithin(traceAt(descent.surface, 2), plane(descent.runs[0].frames[2].coefficients), 1e-9);
  }
});

describe("loss-scale", () => {
  const course = { learningRate: 0.01, start: [0, 0], epochs: 3 };
  const squares = sum(sales.y.map((y) => y * y));

  test("half the mean gives a course's own cost and step", () => {
    const patch = { ...course, lossScale: "half-mean" };
    const { fit, lowestLoss, descent } = ask(overview, sales, patch);
    const [{ frames, learningRate, rateLimit }] = descent.runs;
    // θ ← θ − α mean((h − y) x), from 0: mean y is 20 and mean xy is 39.2.
    expectDigits([frames[0].loss, ...frames[1].coefficients], [squares / 10, 0.2, 0.392], 12);
    expectDigits([learningRate, lowestLoss], [0.01, fit.rss / 10], 12);
    expectDigits(rateLimit, 2 * ask(overview, sales, course).descent.runs[0].rateLimit, 12);
    expect(written(sales, patch).formulas[0]).toContain("0 - 0.01 \\cdot \\left(-39.2\\right)");
  });

  test("the mean moves as the sum does, and scales the bowl with it", () => {
    const landscape = { view: "bowl", axes: null, grid: null, frozen: null };
    const { descent } = ask(overview, sales, { ...course, lossScale: "mean" }, { landscape });
    const [{ frames, lowestLoss }] = descent.runs;
    expectDigits([frames[0].loss, ...frames[1].coefficients], [squares / 5, 0.4, 0.784], 12);
    expectDigits(lowestLoss + descent.landscape.heights[0][0], squares / 5, 10);
  });
});
