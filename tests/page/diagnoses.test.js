import { expect, test } from "vitest";
import { modelSpecOf } from "../../web/domain/fit/model-spec.ts";
import { classicDescent } from "../../web/domain/scene/examples.ts";
import { defaults, descentPart } from "../../web/domain/scene/settings.ts";
import { fromPoints } from "../../web/domain/table/dataset.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { FormulaFitCache } from "../../web/engine/jobs/formula/cache.ts";
import { remedies } from "../../web/engine/jobs/remedies.ts";
import { bmi, lsq, sales } from "../support/engine.js";
import { times } from "../support/numbers.js";
import { checkVerdicts, expectTrueVerdict, explained } from "../support/verdicts.js";

test("every verdict is true of its run in both languages, whichever frames are kept", () => {
  expect(checkVerdicts(1, 600)).toEqual([]);
});

test("a run in batches that climbs has diverged, however few of its frames are kept", () => {
  const options = { learningRate: 0.25, batchSize: 2, epochs: 60 };
  for (const frames of [{}, { frameEvery: 60 }, { everyUpdate: true }]) {
    const run = lsq.descend(sales, {}, { ...options, ...frames });
    expect(run.frames.at(-1).loss).toBeGreaterThan(100 * run.frames[0].loss);
    expect(run).toMatchObject({ stop: "diverged", diagnosis: "diverging" });
  }
});

test("the classic run never settles, and once shuffled and decayed it is not said to crawl", () => {
  expect(expectTrueVerdict(bmi, classicDescent).english).toMatch(
    /^Hovering.*never settles: it ends at a = 935.3, b = 148.5, not at 949.4 and 152.1/,
  );
  const settings = { ...defaults, ...classicDescent };
  const [{ kind, patch }] = remedies(new FormulaFitCache(lsq, sampleOf(fromPoints(bmi.x, bmi.y))), {
    model: modelSpecOf(settings),
    descent: descentPart(settings),
  });
  expect(kind).toBe("decayRate");
  for (let seed = 0; seed < 10; seed++) {
    const { run } = expectTrueVerdict(bmi, { ...classicDescent, ...patch, seed });
    expect(run.frames.at(-1).coefficients[1] / 949.435).toBeCloseTo(1, 2);
    expect(run.diagnosis).not.toBe("crawling");
  }
});

test("batches in order that lead to another fit are not on their way", () => {
  const settings = { penalty: "lasso", alpha: 0.64, batchSize: 2, shuffle: false };
  const { run, english } = expectTrueVerdict(sales, settings);
  expect(run.frames[1000].gap / run.frames[500].gap).toBeGreaterThan(0.8);
  expect(english).toMatch(/^Hovering/);
});

test("at lasso's exact fit the gradient is not called zero", () => {
  expect(explained(sales, { penalty: "lasso", alpha: 0.64 }).english).toMatch(
    /Converged.*balanced by the penalty/,
  );
});

test("a rate close to its limit is written with the digits that show it", () => {
  // The Hessian is 2/5 of [[5, 9], [9, 19]], so the limit is 5 / (12 + √130) = 0.21366.
  expect(explained(sales, { learningRate: 0.214, basis: "raw" }).english).toContain(
    "The rate 0.214 is above the limit of 0.2137,",
  );
  const { english } = expectTrueVerdict(sales, { learningRate: 0.2136, basis: "raw" });
  expect(english).toMatch(/^Zigzagging.*close to the limit of 0.2137/);
});

test("on precise data a descent has converged only when its loss is the exact fit's", () => {
  const data = { x: times(12, (i) => i), y: times(12, (i) => 1e5 + 30 * i + Math.sin(i) / 100) };
  const { run, fit } = explained(data, {});
  expect(run.diagnosis).toBe("converged");
  expect(run.frames.at(-1).loss / fit.loss).toBeCloseTo(1, 5);
});
