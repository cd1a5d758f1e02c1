import { describe, expect, test } from "vitest";
import { bmi, diabetes, expectDigits, expectRefusal, lsq, sales } from "../support/engine.js";

const two = { x: { a: [1, 2, 3, 5, 8, 9, 4], b: [2, 1, 7, 3, 3, 6, 9] }, y: [1, 4, 2, 8, 5, 7, 3] };
const succeeds = (work) => {
  try {
    return work() !== false;
  } catch (error) {
    if (error.name !== "LsqError") throw error;
    return false;
  }
};

describe("a result says what it is", () => {
  test.each([
    ["line", sales, {}],
    ["line", sales, { fitIntercept: false }],
    ["polynomial", sales, { degree: 0 }],
    ["polynomial", sales, { degree: 2 }],
    ["multiple", two, {}],
  ])("%s %#", (kind, data, model) => {
    const { structure } = lsq.fit(data, model);
    expect(structure.kind).toBe(kind);
    expect(structure.supports.curve).toBe(kind !== "multiple");
    expect(lsq.descend(data, model, { epochs: 0 }).structure).toEqual(structure);
  });

  test("terms have their powers and roles, whatever the inputs are called", () => {
    const fit = lsq.fit({ x: { 1: two.x.a, x: two.x.b }, y: two.y }, { degree: 2 });
    expect(fit.structure.terms).toEqual([
      { name: "1", powers: [0, 0], degree: 0, role: "intercept" },
      { name: '"1"', powers: [1, 0], degree: 1, role: "slope" },
      { name: "x", powers: [0, 1], degree: 1, role: "slope" },
      { name: '"1"^2', powers: [2, 0], degree: 2, role: "power" },
      { name: '"1" x', powers: [1, 1], degree: 2, role: "product" },
      { name: "x^2", powers: [0, 2], degree: 2, role: "power" },
    ]);
  });

  test.each([
    {},
    { degree: 0 },
    { degree: 4 },
    { fitIntercept: false },
    { standardize: true },
    { penalty: "ridge" },
    { penalty: "lasso" },
    { penalty: "lasso", alpha: 0 },
    { penalty: "elasticNet", l1Ratio: 0 },
  ])("what it supports is what works: %j", (model) => {
    const grid = { slope: [0, 2, 1], intercept: [0, 2, 1] };
    for (const data of [sales, two]) {
      expect(lsq.fit(data, model).structure.supports).toMatchObject({
        landscape: succeeds(() => lsq.landscape(lsq.descend(data, model, { epochs: 0 }))),
        gridSearch: !model.standardize && succeeds(() => lsq.gridSearch(data, grid, model)),
        derivation: succeeds(() => lsq.derive(data, model)),
        standardErrors: lsq.infer(data, model).defined,
        orthogonalBasis: succeeds(() => lsq.descend(data, model, { basis: "orthogonal" })),
      });
    }
  });
});

describe("suggestions", () => {
  test("a lasso line opens at a fifth of the alpha that flattens it", () => {
    // Sxy / n = 16 / 5 for the sales.
    const { alpha, strongest } = lsq.suggestAlpha(sales, { penalty: "lasso" });
    expectDigits(strongest, 3.2, 8);
    expect(alpha).toBe(0.64);
    expectRefusal(() => lsq.suggestAlpha(sales, {}), "needsPenalty");
  });

  test("degrees stop at 120 terms, or where no term is left to add", () => {
    expect(lsq.suggestDegrees(1)).toHaveLength(10);
    // C(10, 3) = 120, and C(16, 2) = 120.
    expect(lsq.suggestDegrees(3).at(-1)).toBe(7);
    expect([14, 15, 500].map((inputs) => lsq.suggestDegrees(inputs))).toEqual([[1, 2], [1], [1]]);
    expect(lsq.suggestDegrees(3, { interactionOnly: true })).toEqual([1, 2, 3]);
  });

  test("a descent starts in sight, in coordinates that suit its settings", () => {
    const line = lsq.fit(bmi);
    expect(lsq.suggestDescent(line, [25, 346]).startHeight).toBe(0);
    expect(lsq.suggestDescent(line, [1000, 1010]).startHeight).toBe(1000);
    expect(lsq.suggestDescent(line, [0, 1], { basis: "auto", learningRate: 1 }).basis).toBe("raw");
    const lasso = lsq.fit(bmi, { penalty: "lasso" });
    expect(lsq.suggestDescent(lasso, [0, 1], { basis: "orthogonal" }).basis).toBe("standardized");
    expectRefusal(() => lsq.suggestDescent(line), "notFinite", /yRange/);
  });

  test("a run of single points is kept short enough to compute and to show", () => {
    const suggest = (options) =>
      lsq.suggestDescent(lsq.fit(diabetes), [0, 1], { batchSize: 1, ...options });
    expect(suggest().epochs).toBe(Math.ceil(3e6 / (442 * 11)));
    expect(suggest({ everyUpdate: true })).toMatchObject({ epochs: 5, everyUpdate: true });
    expect(suggest({ everyUpdate: true, epochs: 23 }).everyUpdate).toBe(false);
  });

  test("the extent of a line has slope across, and radii from the Hessian", () => {
    // The fit is 4 + 1.3x, with 4 points and a sum of x² of 20.
    const data = { x: [-3, -1, 1, 3], y: [1, 2, 4, 9] };
    const gap = 4 * 4 ** 2 + 20 * 1.3 ** 2;
    const { axes, radii } = lsq.descend(data, {}, { epochs: 0 }).extent;
    expect(axes).toEqual([1, 0]);
    expectDigits(radii, [Math.sqrt(gap / 4), Math.sqrt(gap / 20)], 13);
  });

  test("with several inputs it picks the two that have furthest to go", () => {
    const x = { a: [1, -1, 1, -1], b: [1, 1, -1, -1], c: [1, -1, -1, 1] };
    const y = x.a.map((a, i) => 100 + 2 * a + x.b[i] - 5 * x.c[i]);
    expect(lsq.descend({ x, y }, {}, { epochs: 0 }).extent.axes).toEqual([3, 1]);
  });
});
