import { describe, expect, test } from "vitest";
import {
  bmi,
  diabetes,
  expectDigits,
  expectWithin,
  lsq,
  methods,
  quadratic,
  readCsv,
  sales,
} from "../support/engine.js";
import { dot, lossAt, sum } from "../support/numbers.js";
import { referenceDescent } from "../support/reference-descent.js";

describe("the classic diabetes descent", () => {
  const classic = { batchSize: 1, shuffle: false, sequential: true, start: [1, 1], tolerance: 0 };

  test("matches all 400 published rows", () => {
    const expected = readCsv("tests/data/diabetes-descent.csv");
    const run = lsq.descend(bmi, {}, { ...classic, learningRate: 0.01, epochs: 400 });
    const frames = run.frames.slice(1);
    expect(frames.map(({ epoch }) => epoch)).toEqual(expected.epoch);
    expectWithin(
      frames.map(({ loss }) => loss),
      expected.rss,
      1e-6,
    );
    expectWithin(
      frames.map(({ coefficients }) => coefficients[1]),
      expected.slope,
      1e-6,
    );
    expectWithin(
      frames.map(({ coefficients }) => coefficients[0]),
      expected.intercept,
      1e-6,
    );
    expect(run).toMatchObject({ stop: "epochs", diagnosis: "hovering" });
  });

  test("ends where the animated version does", () => {
    const { frames } = lsq.descend(
      bmi,
      {},
      { ...classic, learningRate: 0.001, epochs: 3000, frameEvery: 50 },
    );
    expect(frames).toHaveLength(61);
    expectWithin(frames[60].coefficients, [152.5213, 946.0825], 1e-4);
  });
});

describe.each(methods)("%s", (method) => {
  const points = { x: [-1.5, -0.7, 0.1, 0.4, 0.9, 1.3, 1.8], y: [3, 1.2, 0.4, 1, 2.5, 2.9, 5.5] };
  const weighted = { ...points, weights: [1, 2, 0, 0.5, 3, 1, 1] };
  const models = [
    { degree: 2 },
    { degree: 2, fitIntercept: false, penalty: "ridge", alpha: 2 },
    { degree: 3, penalty: "lasso", alpha: 0.6 },
    { degree: 2, penalty: "elasticNet", alpha: 0.5, l1Ratio: 0.3 },
  ];

  test.each([
    {},
    { sequential: true, decay: 0.3, momentum: 0.5 },
    { batchSize: 1, shuffle: false },
    { batchSize: 1, sequential: true, seed: 4_000_000_000 },
    { batchSize: 4, decay: 0.1, seed: 3 },
    { batchSize: 2, sequential: true, shuffle: false },
  ])("matches a plain calculation step for step: %j", (settings) => {
    for (const data of [points, weighted]) {
      for (const model of models) {
        const start = lsq.fit(data, model).terms.map((_, j) => 0.5 - j / 3);
        const options = {
          ...settings,
          method,
          start,
          learningRate: 0.004,
          epochs: 12,
          tolerance: 0,
          everyUpdate: true,
        };
        const expected = referenceDescent(data, model, options);
        const { frames } = lsq.descend(data, model, options);
        expect(frames).toHaveLength(expected.length + 1);
        for (const [k, { coefficients, batch }] of expected.entries()) {
          expectWithin(frames[k + 1].coefficients, coefficients, 1e-11);
          expectDigits(frames[k + 1].loss, lossAt(data, model, coefficients), 10);
          expect(frames[k].row).toBe(
            batch.length === 1 && settings.batchSize === 1 ? batch[0] : null,
          );
        }
        const step = lsq.explainStep(data, model, options, frames[9].epoch);
        const each = (pick) => step.coordinates.map(pick);
        expect(step.update).toBe(10);
        expectWithin(
          each(({ gradient }) => gradient),
          expected[9].gradients,
          1e-10,
        );
        expectWithin(
          each(({ after }) => after),
          expected[9].coefficients,
          1e-11,
        );
      }
    }
  });

  describe.each([
    ["plain", sales, {}],
    ["ridge", quadratic, { degree: 2, penalty: "ridge", alpha: 10 }],
    ["lasso", quadratic, { degree: 3, penalty: "lasso", alpha: 0.3, standardize: true }],
    ["lasso in ten inputs", diabetes, { penalty: "lasso", alpha: 1, standardize: true }],
  ])("%s", (_, data, model) => {
    const fit = lsq.fit(data, model);

    test("converges to the exact fit", () => {
      const run = lsq.descend(data, model, { method, tolerance: 1e-18 });
      expect(run.stop).toBe("converged");
      expectDigits(
        [run.frames.at(-1).coefficients, run.lowestLoss],
        [fit.coefficients, fit.loss],
        6,
      );
      expectDigits(lsq.predict(run, data.x), lsq.predict(fit, data.x), 6);
    });

    test.each([1, 4])("closes in with batches of %i", (batchSize) => {
      const { frames } = lsq.descend(data, model, { method, batchSize, epochs: 1500 });
      expect(frames.at(-1).gap).toBeLessThan(1e-3 * frames[0].gap);
    });
  });
});

test("explainStep's numbers can be checked by hand", () => {
  const options = { learningRate: 0.01, start: [1, 1] };
  const [intercept, slope] = lsq.explainStep(sales, {}, options).coordinates;
  // The gradient of RSS / 5 is 2 (19a + 9b - 196) / 5 and 2 (9a + 5b - 100) / 5.
  expectDigits(
    [slope.slopes, slope.pull, slope.gradient, slope.after],
    [3.6, 7.6, 78.4, -67.2, 1.672],
    14,
  );
  expectDigits(dot(intercept.slopes, [1, 1]) - intercept.pull, -34.4, 14);
  const single = lsq.explainStep(
    sales,
    {},
    { ...options, batchSize: 1, shuffle: false, sequential: true },
  );
  expect(single.row).toBe(0);
  expectDigits(
    single.coordinates.map(({ residual, after }) => [residual, after]),
    [11.76, 1.2352, 12, 1.24],
    14,
  );
});

test("standardize descends as on terms that were scaled beforehand", () => {
  const mean = sum(bmi.x) / 442;
  const scale = Math.sqrt(sum(bmi.x.map((x) => (x - mean) ** 2)) / 442);
  const model = { penalty: "elasticNet", alpha: 0.3 };
  const options = { method: "momentum", learningRate: 0.01, batchSize: 100, epochs: 3 };
  const expected = referenceDescent(
    { x: bmi.x.map((x) => (x - mean) / scale), y: bmi.y },
    model,
    options,
  );
  const run = lsq.descend(bmi, { ...model, standardize: true }, options);
  expectDigits(run.frames[3].position, expected.at(-1).coefficients, 11);
});
