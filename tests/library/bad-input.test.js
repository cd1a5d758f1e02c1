import { describe, expect, test } from "vitest";
import { expectRefusal, lsq, nonFinite, sales } from "../support/engine.js";

const range = [0, 2, 1];
const ridge = { penalty: "ridge" };
const entryPoints = {
  fit: (data) => lsq.fit(data),
  score: (data) => lsq.score(lsq.fit(sales), data),
  infer: (data) => lsq.infer(data, {}, { at: [1] }),
  descend: (data) => lsq.descend(data, {}, { batchSize: 2, epochs: 3 }),
  explainStep: (data) => lsq.explainStep(data),
  gridSearch: (data) => lsq.gridSearch(data, { slope: range, intercept: range }),
  derive: (data) => lsq.derive(data),
  crossValidate: (data) => lsq.crossValidate(data, {}, { folds: 2, shuffle: true }),
  sweep: (data) => lsq.sweep(data, {}, { folds: 2 }),
  alphas: (data) => lsq.alphas(data, ridge),
  path: (data) => lsq.path(data, ridge),
  Pipeline: ({ x, y, weights }) =>
    new lsq.Pipeline([
      ["scale", new lsq.StandardScaler()],
      ["ridge", new lsq.Ridge()],
    ]).fit(x, y, weights).namedSteps.ridge.fit_,
};

describe.each(Object.entries(entryPoints))("%s", (_, call) => {
  const good = { ...sales, weights: [1, 2, 0, 1, 1] };

  test("names the field and row of a cell that is not a number", () => {
    for (const bad of [
      null,
      undefined,
      Number.NaN,
      Number.POSITIVE_INFINITY,
      "3",
      "",
      true,
      3n,
      [3],
      new Date(0),
    ]) {
      for (const field of ["x", "y", "weights"]) {
        for (const row of [3, 4]) {
          const data = { ...good, [field]: good[field].with(row - 1, bad) };
          expectRefusal(() => call(data), "notNumber", new RegExp(`^${field} .* row ${row} is `));
        }
      }
    }
  });

  test("refuses data of the wrong shape", () => {
    expectRefusal(
      () => call({ ...good, weights: [1, -1, 1, 1, 1] }),
      "negativeWeight",
      /row 2 is -1/,
    );
    expectRefusal(() => call({ ...good, y: [1, 2] }), "length", /^y has 2 rows, but x has 5/);
    expectRefusal(() => call({ ...good, weights: [1] }), "length", /^weights/);
    expectRefusal(
      () => call({ ...good, x: [[1], [2], [3, 4], [5], [6]] }),
      "raggedRow",
      /Row 3 of x/,
    );
    expectRefusal(() => call({ ...good, weights: [0, 0, 0, 0, 0] }), "empty", /weights/);
    expectRefusal(() => call({ x: [], y: [] }), "empty", /^x/);
    expectRefusal(() => call({ ...good, x: "12213" }), "notArray", /^x/);
    expectRefusal(() => call({ x: good.x }), "notArray", /^y/);
  });

  test("leaves the caller's arrays alone, and returns plain finite data", () => {
    const typed = () => ({
      x: Float64Array.from(good.x),
      y: Int32Array.from(good.y),
      weights: Object.freeze([...good.weights]),
    });
    const data = typed();
    const result = call(data);
    expect(data).toEqual(typed());
    expect(result).toStrictEqual(call(good));
    expect(structuredClone(result)).toStrictEqual(result);
    expect(nonFinite(result)).toEqual([]);
  });
});

test("named columns are checked by name", () => {
  expectRefusal(
    () => lsq.fit({ x: { a: [1, 2], b: [1, null] }, y: [1, 2] }),
    "notNumber",
    /column b.* row 2 is null/,
  );
  expectRefusal(() => lsq.fit({ x: { a: [1, 2], b: [1] }, y: [1, 2] }), "length", /^x\.b/);
  const fit = lsq.fit({ x: { a: [1, 0, 0], b: [0, 1, 0] }, y: [2, 3, 0] });
  expect(lsq.predict(structuredClone(fit), { b: [1], other: [5], a: [10] })).toEqual([23]);
  expectRefusal(() => lsq.predict(fit, { a: [1] }), "missingInput", /"b"/);
  expectRefusal(() => lsq.predict(fit, [1]), "inputCount");
});

test.each([
  [{ degre: 2 }, "unknownOption"],
  [{ degree: 1.5 }, "notWhole"],
  [{ degree: "2" }, "notWhole"],
  [{ degree: -1 }, "below"],
  [{ degree: 0, fitIntercept: false }, "below"],
  [{ fitIntercept: 0 }, "notBoolean"],
  [{ penalty: "l1" }, "notChoice"],
  [{ alpha: 2 }, "needsPenalty"],
  [{ l1Ratio: 0.2 }, "needsPenalty"],
  [{ alpha: -1, penalty: "ridge" }, "below"],
  [{ alpha: null, penalty: "ridge" }, "notFinite"],
  [{ l1Ratio: 2, penalty: "elasticNet" }, "above"],
])("the model %j is refused by name", (model, code) => {
  expectRefusal(() => lsq.fit(sales, model), code, new RegExp(Object.keys(model)[0]));
});

test.each([
  ["descend", { rate: 1 }, "unknownOption"],
  ["descend", { method: "sgd" }, "notChoice"],
  ["descend", { learningRate: 0 }, "notPositive"],
  ["descend", { batchSize: 0 }, "below"],
  ["descend", { momentum: 1 }, "above"],
  ["descend", { decay: -1 }, "below"],
  ["descend", { tolerance: -1 }, "below"],
  ["descend", { seed: 2 ** 32 }, "above"],
  ["descend", { start: [1] }, "startLength"],
  ["descend", { start: [1, null] }, "notFinite"],
  ["descend", { start: [1e200, 1e200] }, "descentRange"],
  ["descend", { onProgress: 1 }, "notFunction"],
  ["infer", { level: 95 }, "above"],
  ["crossValidate", { folds: 6 }, "above"],
  ["crossValidate", { folds: 1 }, "below"],
  ["sweep", { values: [] }, "below"],
  ["sweep", { over: "seed" }, "notChoice"],
])("%s refuses %j by name", (name, options, code) => {
  expectRefusal(() => lsq[name](sales, {}, options), code, new RegExp(Object.keys(options)[0]));
});

test("other arguments are checked too", () => {
  const run = lsq.descend(sales, {}, { epochs: 2 });
  const fit = lsq.fit(sales, { degree: 2 });
  expect(lsq.predict(fit, [])).toEqual([]);
  expectRefusal(() => lsq.fit(null), "notObject", /^data/);
  expectRefusal(() => lsq.fit({ ...sales, weight: [] }), "unknownOption", /"weight"/);
  expectRefusal(() => lsq.predict({}, [1]), "notResult");
  expectRefusal(
    () => lsq.predict({ ...fit, curve: { ...fit.curve, high: [[1]] } }, [1]),
    "notResult",
  );
  expectRefusal(() => lsq.predict(fit, [1, null]), "notNumber", /row 2/);
  expectRefusal(() => lsq.predict(fit, [1e200]), "resultRange");
  expectRefusal(() => lsq.predict(run, [1], 3), "above", /^frame/);
  expectRefusal(() => lsq.infer(sales, {}, { at: [1, "2"] }), "notNumber", /row 2 is "2"/);
  expectRefusal(() => lsq.landscape(run, { axes: [1, 1] }), "sameAxes");
  expectRefusal(() => lsq.landscape(run, { axes: [2, 0] }), "above", /^axes/);
  expectRefusal(
    () => lsq.landscape(run, { points: [[1, 2], [3]] }),
    "raggedRow",
    /Row 2 of points/,
  );
  expectRefusal(() => lsq.path(sales, {}), "needsPenalty");
  expectRefusal(
    () => lsq.descend(sales, { penalty: "lasso" }, { basis: "orthogonal" }),
    "orthogonalL1",
  );
});
