import { describe, expect, test } from "vitest";
import {
  diabetes,
  expectDigits,
  expectRefusal,
  lsq,
  quadratic,
  readJson,
  sales,
} from "../support/engine.js";
import { exactFit } from "../support/exact.js";
import { designOf, dot, sum, times } from "../support/numbers.js";

const { LinearRegression, Ridge, Lasso, ElasticNet, PolynomialFeatures, StandardScaler, Pipeline } =
  lsq;
const column = quadratic.x.map((x) => [x]);

const regressors = { ridge: Ridge, lasso: Lasso, elasticNet: ElasticNet };

test.each(readJson("models"))(
  "a Pipeline gives scikit-learn's fit: $data $model",
  ({ data, model, coefficients }) => {
    const { x, y } = { diabetes, quadratic }[data];
    const { degree = 1, interactionOnly, standardize, penalty, ...options } = model;
    const regressor = new (regressors[penalty] ?? LinearRegression)(options);
    const scaler = new StandardScaler();
    const pipeline = new Pipeline([
      ["poly", new PolynomialFeatures({ degree, interactionOnly })],
      ...(standardize ? [["scale", scaler]] : []),
      ["model", regressor],
    ]).fit(x, y);
    const scaled = coefficients.map((value, j) =>
      j === 0 ? 0 : value * (scaler.scale_?.[j] ?? 1),
    );
    expectDigits(
      [regressor.coef_, regressor.intercept_],
      [scaled, standardize ? sum(y) / y.length : coefficients[0]],
      6,
    );
    const expected = designOf(x, model).map((row) => dot(row, coefficients));
    expectDigits(pipeline.predict(x), expected, 6);
    expectDigits(regressor.predict(pipeline.transform(x)), expected, 6);
  },
);

describe("a bias column", () => {
  test("gets 0 beside an intercept", () => {
    const features = new PolynomialFeatures({ degree: 2 }).fitTransform(column);
    const linear = new LinearRegression().fit(features, quadratic.y);
    expect(linear.coef_[0]).toBe(0);
    expectDigits([linear.coef_, linear.intercept_], [0, 1.002553, 0.550315, 1.701273], 6);
  });

  const parabola = (regressor) =>
    new Pipeline([
      ["poly", new PolynomialFeatures()],
      ["last", regressor],
    ]).fit([[2], [4], [6], [8]], [900, 840, 620, 240]).namedSteps.last;

  test("stands in for the intercept without one", () => {
    expect(parabola(new LinearRegression({ fitIntercept: false }))).toMatchObject({
      coef_: [800, 90, -20],
      intercept_: 0,
    });
  });

  test("is then penalised like any other column", () => {
    const data = { x: designOf([2, 4, 6, 8], { degree: 2 }), y: [900, 840, 620, 240] };
    const expected = exactFit(data, { fitIntercept: false, penalty: "ridge" }).coefficients;
    expectDigits(parabola(new Ridge({ fitIntercept: false })).coef_, expected, 13);
  });
});

test("a Pipeline is as accurate as fit on years at degree 8", () => {
  const data = { x: times(31, (i) => 1990 + i), y: times(31, Math.sin) };
  const last = new LinearRegression();
  new Pipeline([
    ["poly", new PolynomialFeatures({ degree: 8, includeBias: false })],
    ["last", last],
  ]).fit(data.x, data.y);
  expectDigits([last.intercept_, last.coef_], exactFit(data, { degree: 8 }).coefficients, 13);
});

test("a scaler before the powers, or without an intercept, is applied as it stands", () => {
  const scaled = sales.x.map((x) => (x - 1.8) / Math.sqrt(0.56));
  const ridge = new Ridge();
  new Pipeline([
    ["scale", new StandardScaler()],
    ["poly", new PolynomialFeatures({ includeBias: false })],
    ["ridge", ridge],
  ]).fit(sales.x, sales.y);
  expectDigits(
    [ridge.intercept_, ridge.coef_],
    exactFit({ x: scaled, y: sales.y }, { degree: 2, penalty: "ridge" }).coefficients,
    12,
  );
  const bare = new Pipeline([
    ["scale", new StandardScaler()],
    ["line", new LinearRegression({ fitIntercept: false })],
  ]);
  expectDigits(bare.fit(sales.x, sales.y).predict([3]), (1.2 * 40) / 7, 13);
});

test("StandardScaler uses the weighted population deviation, and 1 for a constant", () => {
  const scaler = new StandardScaler().fit(
    [
      [1, 0.1],
      [5, 0.1],
    ],
    undefined,
    [3, 1],
  );
  expectDigits([scaler.mean_, scaler.scale_], [2, 0.1, Math.sqrt(3), 1], 15);
  expect(scaler.transform([[2, 0.1]])).toEqual([[0, 0]]);
});

test("PolynomialFeatures names and orders its columns", () => {
  const poly = new PolynomialFeatures({ includeBias: false }).fit({ a: [2], b: [3] });
  expect(poly.getFeatureNamesOut()).toEqual(["a", "b", "a^2", "a b", "b^2"]);
  expect(poly.getFeatureNamesOut(["x1", "x0"])).toEqual(["x1", "x0", "x1^2", "x1 x0", "x0^2"]);
  expect(poly.transform({ b: [3], a: [2] })).toEqual([[2, 3, 4, 6, 9]]);
  expectRefusal(() => poly.transform([[1]]), "inputCount");
});

test("score is centred even without an intercept, and 1 or 0 for a constant y", () => {
  const [x, y] = [
    [1, 2, 3, 4],
    [11, 10, 12, 11],
  ];
  expectDigits(
    new LinearRegression({ fitIntercept: false }).fit(x, y).score(x, y),
    1 - 75.3 / 2,
    13,
  );
  const flat = new LinearRegression().fit([1, 2], [0.1, 0.1]);
  expect([flat.score([3, 4], [0.1, 0.1]), flat.score([3, 4], [2, 2])]).toEqual([1, 0]);
  expect(flat.score([3, 4], [1e-200, 2e-200])).toBe(Number.NEGATIVE_INFINITY);
});

test("misuse is refused by name", () => {
  expectRefusal(() => new Ridge().predict([1]), "notFitted");
  expectRefusal(() => new StandardScaler().transform([1]), "notFitted");
  expectRefusal(() => new LinearRegression({ normalize: true }), "unknownOption", /normalize/);
  expectRefusal(
    () =>
      new Pipeline([
        ["a", new Ridge()],
        ["b", new StandardScaler()],
      ]),
    "badPipeline",
  );
});
