// Checks what the page says of a descent against the run itself, epoch by epoch.

import fc from "fast-check";
import { expect } from "vitest";
import { modelSpecOf } from "../../web/domain/fit/model-spec.ts";
import { defaults, descentPart } from "../../web/domain/scene/settings.ts";
import { fromPoints } from "../../web/domain/table/dataset.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { descend } from "../../web/engine/jobs/descent-run.ts";
import { FormulaFitCache } from "../../web/engine/jobs/formula/cache.ts";
import { diagnosisText } from "../../web/features/learn/descent/diagnosis.ts";
import * as trouble from "../../web/features/learn/descent/trouble.ts";
import { en } from "../../web/locales/en.ts";
import { zh } from "../../web/locales/zh.ts";
import { bmi, lsq, methods, quadratic, sales } from "./engine.js";
import { times } from "./numbers.js";

/** The run on show at its end, and its verdict in English and Chinese. */
export function explained({ x, y }, patch) {
  const settings = { ...defaults, ...patch };
  const cache = new FormulaFitCache(lsq, sampleOf(fromPoints(x, y)));
  const { fit, model } = cache.fitted(modelSpecOf(settings));
  const { run } = descend(cache, modelSpecOf(settings), descentPart(settings));
  const state = {
    doc: { settings, model: modelSpecOf(settings) },
    view: {},
    host: { lazy: () => trouble },
    results: { run, sample: cache.sample, overview: { fit, model } },
    playback: { epoch: Number.POSITIVE_INFINITY },
  };
  const [english, chinese] = [en, zh].map((t) => diagnosisText({ ...state, t }).join(" "));
  return { run, fit, settings, english, chinese };
}

const numbersIn = (text) => text.replace(/(\d),(\d)/g, "$1$2").match(/−?\d[\d.]*(e-?\d+)?(?<!\.)/g);
const read = (text) => Number(text.replace("−", "-").replaceAll(",", ""));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** Each thing that a verdict can claim, and what must then hold. `gaps` are those of every epoch. */
const claims = [
  [
    /Converged\. By/,
    ({ run, fit, gaps }) =>
      gaps.at(-1) <= Math.max(1e-3 * fit.loss, 1e-11 * gaps[0] * (fit.loss === 0)) &&
      run.stop !== "diverged",
  ],
  [/gradient is zero/, ({ settings }) => !["lasso", "elasticNet"].includes(settings.penalty)],
  [/balanced by the penalty/, ({ settings }) => ["lasso", "elasticNet"].includes(settings.penalty)],
  [/within the tolerance/, ({ gaps, settings }) => gaps.at(-1) <= settings.tolerance * gaps[0]],
  [
    /([\d.e-]+) above the lowest/,
    ({ gaps }, gap) => Math.abs(read(gap) - gaps.at(-1)) <= 0.051 * gaps.at(-1),
  ],
  [/epoch ([\d,]+\d|\d)/, ({ gaps }, epoch) => read(epoch) === gaps.length - 1],
  [/still going downhill|steps tiny/, ({ rises }) => rises === 0],
  [
    /steps tiny/,
    ({ run, gaps, settings }) => run.decay * gaps.length > 5 && settings.method !== "coordinate",
  ],
  [/noisy/, ({ run, late, earlier }) => !run.fullBatch && late <= earlier],
  [/decaying rate/, ({ run }) => run.decay > 0],
  [/never settles/, ({ run, fit }) => !run.fullBatch && run.decay === 0 && fit.loss > 0],
  [/falls little/, ({ run, late, earlier }) => !run.fullBatch && late > 0.95 * earlier],
  [/rises at times/, ({ rises }) => rises > 0],
  [/the loss climbs/, ({ gaps }) => gaps.at(-1) > gaps[0] || gaps.length === 1],
  [/rate (\S+) is above the limit of (\S+),/, (_, rate, limit) => read(rate) > read(limit)],
  [/above the limit/, ({ run }) => run.learningRate > run.rateLimit],
  [/close to the limit/, ({ run }) => Math.abs(run.learningRate / run.rateLimit - 0.9) < 0.1001],
  [
    /a = (\S+), b = (\S+), not at (\S+) and (\S+?)\.( |$)/,
    ({ run, fit }, a, b, bestA, bestB) => {
      const [ends, exact] = [run.frames.at(-1).coefficients, fit.coefficients];
      const near = (text, value) => Math.abs(read(text) - value) <= 5.1e-4 * Math.abs(value);
      const agree =
        near(a, ends[1]) && near(b, ends[0]) && near(bestA, exact[1]) && near(bestB, exact[0]);
      return agree && (a !== bestA || b !== bestB);
    },
  ],
  [
    // Going the rest of the way costs under a fiftieth of what it would across the valley.
    /Crawling/,
    ({ run: { frames, surface, stableLearningRate }, gaps }) => {
      const way = frames.at(-1).position.map((value, j) => value - surface.optimum[j]);
      return gaps.at(-1) / surface.weight < Math.hypot(...way) ** 2 / stableLearningRate / 50;
    },
  ],
];

const scenes = fc.record({
  data: fc.constantFrom(
    sales,
    sales,
    quadratic,
    bmi,
    { x: times(20, (i) => 2000 + i), y: times(20, (i) => 30 + 2 * i + 4 * Math.sin(i)) },
    { x: [1, 2, 3, 4, 5], y: [0.9, 1.8, 2.7, 3.6, 4.5] },
    { x: times(9, (i) => i), y: times(9, (i) => 1e5 + 30 * i + Math.sin(i) / 100) },
  ),
  degree: fc.constantFrom(1, 1, 1, 2, 3),
  penalty: fc.constantFrom("none", "none", "ridge", "lasso", "elasticNet"),
  method: fc.constantFrom("gd", ...methods),
  batchSize: fc.constantFrom(null, null, 1, 2, 7),
  learningRate: fc.constantFrom(null, null, 1e-4, 0.01, 0.1, 0.2, 0.214, 0.25, 0.9, 3),
  decay: fc.constantFrom(null, null, 0, 0.05, 5),
  epochs: fc.constantFrom(1, 3, 12, 60, 400),
  tolerance: fc.constantFrom(1e-14, 1e-14, 1e-14, 0, 0.01),
  basis: fc.constantFrom("auto", "raw", "standardized"),
  shuffle: fc.boolean(),
  sequential: fc.constantFrom(false, false, true),
  seed: fc.nat(100),
  thinned: fc.record({ frameEvery: fc.constantFrom(2, 7, 60, 1000), everyUpdate: fc.boolean() }),
});

/** Few random rates fall between 0.8 of their limit and the limit. */
const nearLimit = { data: sales, learningRate: 0.2, penalty: "none", thinned: { frameEvery: 7 } };

export function expectTrueVerdict(data, patch) {
  const shown = explained(data, patch);
  const gaps = shown.run.frames.map(({ gap }) => gap);
  const distances = gaps.map(Math.sqrt);
  const quarter = Math.max(1, Math.floor(gaps.length / 4));
  const facts = {
    ...shown,
    gaps,
    rises: gaps.filter((gap, k) => k >= gaps.length / 2 && gap > gaps[k - 1] * (1 + 1e-8)).length,
    late: mean(distances.slice(-quarter)),
    earlier: gaps.length > 1 && mean(distances.slice(-2 * quarter, -quarter)),
  };
  const made = claims.filter(([words]) => words.test(shown.english));
  expect(made.length, shown.english).toBeGreaterThan(0);
  for (const [words, holds] of made)
    expect(holds(facts, ...words.exec(shown.english).slice(1)), `${words}: ${shown.english}`).toBe(
      true,
    );
  expect(numbersIn(shown.chinese)).toEqual(numbersIn(shown.english));
  return { ...shown, made };
}

/** Gives the claims that no run made. */
export function checkVerdicts(seed, numRuns) {
  const unmet = new Set(claims);
  const holds = ({ data, thinned, ...patch }) => {
    const settings = { ...patch, alpha: null, standardize: patch.penalty === "lasso" };
    const { run, english, made } = expectTrueVerdict(data, settings);
    for (const claim of made) unmet.delete(claim);
    const other = explained(data, { ...settings, ...thinned });
    expect([other.run.stop, other.english]).toEqual([run.stop, english]);
  };
  fc.assert(fc.property(scenes, holds), { seed, numRuns, examples: [[nearLimit]] });
  return [...unmet].map(([words]) => words);
}
