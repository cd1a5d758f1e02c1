// The page's own choices on top of the library: its defaults, and the remedies that it offers.

import fc from "fast-check";
import { expect, test } from "vitest";
import { modelSpecOf } from "../../web/domain/fit/model-spec.ts";
import { defaults, descentPart } from "../../web/domain/scene/settings.ts";
import { fromPoints } from "../../web/domain/table/dataset.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { descend } from "../../web/engine/jobs/descent-run.ts";
import { FormulaFitCache } from "../../web/engine/jobs/formula/cache.ts";
import { remedies } from "../../web/engine/jobs/remedies.ts";
import { Playback } from "../../web/state/playback.ts";
import { bmi, lsq, methods, quadratic, sales } from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";

function pageOn({ x, y }, patch) {
  const cache = new FormulaFitCache(lsq, sampleOf(fromPoints(x, y)));
  const settings = { ...defaults, ...patch };
  const args = { model: modelSpecOf(settings), descent: descentPart(settings) };
  const runWith = (change) => descend(cache, args.model, { ...args.descent, ...change }).run;
  return { cache, args, runWith, fit: cache.fitted(args.model).fit };
}

/** How far the run ends from the fit, as a share of the data's height. */
function missOf(run, fit, { x, y }) {
  const [ends, exact] = [lsq.predict(run, x), lsq.predict(fit, x)];
  return (
    Math.max(...ends.map((value, i) => Math.abs(value - exact[i]))) /
    (Math.max(...y) - Math.min(...y) || 1)
  );
}

test("a pause between two frames goes back to the one whose equation is on show", () => {
  const playback = Object.assign(new Playback(() => {}), {
    run: lsq.descend(sales),
    epoch: 3.6,
    playing: true,
  });
  playback.pause();
  expect(playback).toMatchObject({ epoch: 3, playing: false });
});

test("with default settings the descent arrives on any points, at any degree", () => {
  const problems = fc.record({
    seed: fc.nat(1e6),
    rows: fc.constantFrom(1, 2, 3, 8, 25, 200),
    degree: fc.integer({ min: 0, max: 20 }),
    x: fc.constantFrom([0, 10], [1990, 35], [-1e-3, 2e-3], [1.7e12, 1e9], [2e5, 6e5]),
    y: fc.constantFrom([0, 10], [3e5, 2e5], [1e9, 2], [-5e-9, 1e-8]),
  });
  const arrives = ({ seed, rows, degree, ...spans }) => {
    const { uniform } = randomFrom(seed);
    const [x, y] = [spans.x, spans.y].map(([from, width]) =>
      times(rows, () => from + width * uniform()),
    );
    const { runWith, fit } = pageOn({ x, y }, { degree });
    const run = runWith({});
    expect(run.diagnosis).toBe("converged");
    if (rows > 1) expect(missOf(run, fit, { x, y })).toBeLessThan(1e-3);
  };
  fc.assert(fc.property(problems, arrives), { seed: 4, numRuns: 400 });
});

const years = { x: times(20, (i) => 2000 + i), y: times(20, (i) => 30 + 2 * i + 4 * Math.sin(i)) };

test("every run that does not converge is offered a remedy, and every remedy gets closer", () => {
  const scenes = fc.record({
    data: fc.constantFrom(sales, quadratic, bmi, years),
    degree: fc.constantFrom(1, 1, 2, 4),
    penalty: fc.constantFrom("none", "none", "ridge", "lasso"),
    method: fc.constantFrom(...methods),
    batchSize: fc.constantFrom(null, null, 1, 3),
    learningRate: fc.constantFrom(null, 1e-4, 0.01, 0.2, 3),
    epochs: fc.constantFrom(null, 10, 100),
    basis: fc.constantFrom("auto", "raw", "standardized"),
  });
  const met = new Set();
  const helps = ({ data, ...patch }) => {
    const { cache, args, runWith, fit } = pageOn(data, {
      ...patch,
      alpha: null,
      standardize: patch.penalty !== "none",
    });
    const before = runWith({});
    met.add(before.diagnosis);
    const offered = remedies(cache, args);
    expect(offered.length > 0).toBe(before.diagnosis !== "converged");
    for (const remedy of offered) {
      const after = runWith(remedy.patch);
      if (["safeRate", "raiseRate"].includes(remedy.kind))
        expect(after.learningRate > before.learningRate).toBe(remedy.kind === "raiseRate");
      if (after.diagnosis === "converged")
        expect(missOf(after, fit, data), remedy.kind).toBeLessThan(1e-3);
      else
        expect(after.frames.at(-1).loss - fit.loss, remedy.kind).toBeLessThan(
          (before.frames.at(-1).loss - fit.loss) / 10,
        );
    }
  };
  fc.assert(fc.property(scenes, helps), { seed: 5, numRuns: 200 });
  expect([...met].sort()).toEqual([
    "converged",
    "crawling",
    "diverging",
    "hovering",
    "onItsWay",
    "zigzagging",
  ]);
});

test("the interval for a new point does not depend on the units of the weights", () => {
  const intervalWith = (sigma) => {
    const dataset = fromPoints(sales.x, sales.y);
    dataset.columns.push({ name: "sd", values: new Float64Array(5).fill(sigma) });
    Object.assign(dataset.roles, { weights: 2, deviations: true });
    const model = modelSpecOf({ ...defaults, errorBars: "relative" });
    return new FormulaFitCache(lsq, sampleOf(dataset)).infer(model, { at: [1.8] }).bands
      .prediction[0];
  };
  // At the mean of x: 20 ± t s sqrt(1 + 1/5), with t = 3.182446 and s² = 158/21.
  const margin = 3.182446 * Math.sqrt((158 / 21) * 1.2);
  for (const sigma of [0.001, 1, 50])
    expect(intervalWith(sigma)).toEqual([
      expect.closeTo(20 - margin, 4),
      expect.closeTo(20 + margin, 4),
    ]);
});

test("lasso's automatic alpha ignores l1Ratio, which is the elastic net's", () => {
  // A fifth of |Sxy| / n = 16 / 5, the alpha that takes the slope to zero.
  for (const l1Ratio of [0, 0.5]) {
    expect(pageOn(sales, { penalty: "lasso", alpha: null, l1Ratio }).fit.curve.model.alpha).toBe(
      0.64,
    );
  }
});
