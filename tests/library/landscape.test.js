import { describe, expect, test } from "vitest";
import {
  expectDigits,
  expectRefusal,
  lsq,
  nonFinite,
  quadratic,
  sales,
} from "../support/engine.js";
import { exactFit } from "../support/exact.js";
import { lossAt, times } from "../support/numbers.js";

describe.each([
  [sales, {}, [1, 0]],
  [{ ...sales, weights: [1, 2, 0, 3, 1] }, { penalty: "ridge", alpha: 4 }, [1, 0]],
  [sales, { penalty: "lasso", alpha: 2 }, [0, 1]],
  [sales, { penalty: "lasso", alpha: 20 }, [1, 0]],
  [quadratic, { degree: 3 }, [1, 3]],
  [quadratic, { degree: 2, penalty: "ridge", alpha: 100 }, [1, 2]],
  [quadratic, { degree: 3, penalty: "elasticNet", alpha: 1.5 }, [2, 1]],
])("the landscape (%#)", (data, model, axes) => {
  const fit = lsq.fit(data, model);
  const at = ([across, up]) => fit.coefficients.with(axes[0], across).with(axes[1], up);
  const loss = (point) => lossAt(data, model, at(point));
  const rss = (point) => lossAt(data, { degree: model.degree }, at(point));
  const points = [
    [-3, 4],
    [2, -1],
  ];
  const map = lsq.landscape(lsq.descend(data, model, { epochs: 0 }), { axes, points, contours: 4 });
  const expectLevel = (ring, height, level) =>
    expectDigits(
      ring.map(height),
      ring.map(() => level),
      6,
    );

  test("has each contour at its loss", () => {
    expectDigits(
      map.pointGaps,
      points.map((point) => loss(point) - fit.loss),
      11,
    );
    expect(map.gaps.at(-1)).toBe(Math.max(...map.pointGaps));
    expect(map.contours).toHaveLength(4);
    for (const [k, ring] of map.contours.entries())
      expectLevel(ring, (point) => loss(point) - fit.loss, map.gaps[k]);
  });

  test("has the RSS contour and the penalty's budget through the optimum", () => {
    expect(map.rssContour.length > 0).toBe(Boolean(model.penalty));
    expect(map.budget.length > 0).toBe(Boolean(model.penalty) && !axes.includes(0));
    expectLevel(map.rssContour, rss, fit.rss);
    expectLevel(map.budget, (point) => loss(point) - rss(point), fit.loss - fit.rss);
    if (!model.penalty || model.degree) return;
    const { coefficients } = exactFit(data);
    expectDigits(
      map.unpenalized,
      axes.map((axis) => coefficients[axis]),
      11,
    );
  });
});

test.each([
  [{ x: [2], y: [3] }],
  [{ x: [0, 0], y: [1, 2] }],
  [{ x: [1, 2], y: [0, 0] }],
  [{ x: [1.7e12, 1.7e12 + 1], y: [1, 2] }],
])("a degenerate landscape is finite: %j", (data) => {
  for (const model of [{}, { penalty: "ridge" }, { penalty: "lasso" }]) {
    expect(nonFinite(lsq.landscape(lsq.descend(data, model, { epochs: 0 })))).toEqual([]);
  }
});

describe("gridSearch", () => {
  test("finds the tutorial's cell", () => {
    const best = lsq.gridSearch(sales, { slope: [0, 20, 0.1], intercept: [0, 20, 0.1] });
    expect(best).toMatchObject({ slope: 5.7, intercept: 9.7, evaluations: 40_000 });
    expectDigits([best.loss, best.distance], [22.58, Math.SQRT2 / 70], 11);
  });

  test.each([{}, { penalty: "ridge", alpha: 3 }, { penalty: "lasso", alpha: 1 }])(
    "agrees with trying every line: %j",
    (model) => {
      const lines = times(12 * 14, (k) => [-1 + 1.5 * (k % 14), 0.25 + 0.75 * Math.floor(k / 14)]);
      const [lowest] = lines.toSorted((a, b) => lossAt(sales, model, a) - lossAt(sales, model, b));
      const best = lsq.gridSearch(
        sales,
        { slope: [0.25, 9, 0.75], intercept: [-1, 20, 1.5] },
        model,
      );
      expectDigits(
        [best.intercept, best.slope, best.loss, best.evaluations],
        [lowest, lossAt(sales, model, lowest), 168],
        13,
      );
    },
  );

  test("leaves out the end of a range, whatever the rounding", () => {
    const best = lsq.gridSearch(sales, {
      slope: [1e6 + 0.1, 1e6 + 0.4, 0.1],
      intercept: [0.1, 0.4, 0.1],
    });
    expect(best).toMatchObject({ slopes: 3, intercepts: 3 });
  });

  test("refuses an empty range, and anything but a line", () => {
    const range = [0, 1, 0.5];
    for (const slope of [[1, 0, 1], [0, 1, 0], [0, 1, -1], [0, 1], undefined]) {
      expectRefusal(
        () => lsq.gridSearch(sales, { slope, intercept: range }),
        "emptyRange",
        /^slope/,
      );
    }
    expectRefusal(
      () => lsq.gridSearch(sales, { slope: range, intercept: range }, { degree: 2 }),
      "notLine",
    );
  });
});
