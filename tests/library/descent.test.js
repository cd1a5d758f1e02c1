import { describe, expect, test } from "vitest";
import {
  bmi,
  expectDigits,
  expectWithin,
  lsq,
  methods,
  nonFinite,
  quadratic,
  sales,
} from "../support/engine.js";
import { exactFit } from "../support/exact.js";
import { dot, randomFrom, times } from "../support/numbers.js";

const symmetric = { x: [-3, -1, 1, 3], y: [1, 2, 4, 9] };
const years = { x: times(31, (i) => 1990 + i), y: times(31, (i) => 300 + i + 4 * Math.sin(i)) };

/** The run's last curve is within `share` of the picture's height from the exact one, at every point. */
function expectArrival(data, model, options, share) {
  const label = JSON.stringify({ model, options, data });
  const run = lsq.descend(data, model, options);
  expect(nonFinite([run.frames.at(-1), { ...run, frames: null }]), label).toEqual([]);
  expect(run.stop, label).not.toBe("diverged");
  const exact = lsq.predict(lsq.fit(data, model), data.x);
  const range =
    Math.max(...data.y, ...exact) - Math.min(...data.y, ...exact) || Math.abs(data.y[0]);
  expectWithin(lsq.predict(run, data.x), exact, share * range, label);
  return run;
}

function randomData(seed) {
  const { uniform, normal, pick } = randomFrom(seed);
  const [from, width] = pick([
    [0, 10],
    [-1, 2],
    [1990, 30],
    [1e5, 9e5],
    [1.7e12, 1e7],
    [0, 1e-6],
  ]);
  const [level, height] = pick([
    [0, 1],
    [0, 1e-9],
    [3e5, 1e5],
    [1e9, 1],
    [20, 5],
  ]);
  const shape = times(pick([1, 2, 3, 8, 30, 120]), uniform);
  return {
    x: shape.map((t) => from + width * t),
    y: shape.map((t) => level + height * (Math.sin(4 * t) + normal() / 4)),
  };
}

describe.each(methods)('%s with basis "auto" and 1,000 epochs', (method) => {
  const options = { method, basis: "auto", epochs: 1000 };

  test.each([
    ["one point", { x: [2], y: [3] }],
    ["the origin", { x: [0], y: [0] }],
    ["all x equal", { x: [0.1, 0.1, 0.1], y: [1, 2, 4] }],
    ["all x zero", { x: [0, 0, 0], y: [1, 2, 4] }],
    ["constant y", { x: [1, 2, 4], y: [7, 7, 7] }],
    ["y = 1e9 ± 1", { x: [1, 2, 3, 4], y: [1e9 - 1, 1e9 + 1, 1e9, 1e9 + 1] }],
    ["years", years],
    ["tiny numbers", { x: [1e-9, 2e-9, 5e-9], y: [3e-120, 1e-120, 8e-120] }],
    ["huge numbers", { x: [1e9, 2e9, 5e9], y: [3e120, 1e120, 8e120] }],
  ])("arrives on %s", (_, data) => {
    for (const degree of [0, 1, 2, 9, 20]) {
      expect(expectArrival(data, { degree }, options, 2e-3).diagnosis).toBe("converged");
      if (degree > 0) expectArrival(data, { degree, fitIntercept: false }, options, 2e-3);
      if (degree < 9)
        expectArrival(data, { degree, penalty: "ridge", standardize: true }, options, 2e-3);
    }
  });

  test("arrives on random data", () => {
    for (let seed = 0; seed < 120; seed++) {
      const data = randomData(seed);
      const { pick } = randomFrom(-seed + 999);
      const penalty = pick([{}, {}, { penalty: "ridge", alpha: 0.01, standardize: true }]);
      expectArrival(data, { degree: pick([1, 1, 2, 3, 6, 12, 20]), ...penalty }, options, 5e-3);
      const alpha = lsq.alphas(data, { penalty: "lasso" }, 4)[1];
      expectArrival(data, { penalty: "lasso", alpha }, options, 5e-3);
    }
  });
});

test.each([
  [{ x: [2], y: [3] }, 1],
  [{ x: [5, 5], y: [3, 4] }, 2],
  [{ x: [-1, 0.5, 1], y: [3, 1, 2] }, 4],
])(
  'where the fit is not unique, basis "auto" ends on the curve that fit gives: %j',
  (data, degree) => {
    const { frames } = lsq.descend(data, { degree }, { basis: "auto" });
    expectWithin(frames.at(-1).coefficients, exactFit(data, { degree }).coefficients, 1e-4);
  },
);

test.each(methods)("an automatic rate for %s never diverges, and always gains", (method) => {
  for (let seed = 0; seed < 150; seed++) {
    const { pick } = randomFrom(seed + 5000);
    const data = randomData(seed);
    if (seed % 3 === 0) data.weights = data.y.map(() => pick([0.1, 1, 10]));
    const model = {
      degree: pick([1, 2, 5]),
      ...pick([{}, { penalty: "elasticNet", alpha: 1e-3, standardize: true }]),
    };
    const options = {
      method,
      epochs: 300,
      basis: pick(["raw", "standardized", "auto"]),
      batchSize: pick([undefined, 1, 2, 7]),
      shuffle: pick([true, false]),
      sequential: pick([true, false]),
    };
    const { stop, frames } = lsq.descend(data, model, options);
    const label = JSON.stringify({ seed, model, options });
    expect(stop, label).not.toBe("diverged");
    // Only a round bowl promises much gain in 300 epochs.
    const share = options.basis === "auto" && !model.penalty ? 0.02 : 1;
    expect(frames.at(-1).gap, label).toBeLessThanOrEqual(share * frames[0].gap);
  }
});

describe("the stable rate", () => {
  test("is 0.2 for x = -3, -1, 1, 3", () => {
    expect(lsq.descend(symmetric, {}, { learningRate: 0.19 }).stop).toBe("converged");
    const run = lsq.descend(symmetric, {}, { learningRate: 0.21 });
    expect(run).toMatchObject({ stop: "diverged", diagnosis: "diverging" });
    expectDigits(run.stableLearningRate, 0.2, 14);
  });

  test("is 2 over the largest eigenvalue, ridge included", () => {
    // The Hessian is 2/5 of [[5, 9], [9, 19 + 10]], whose eigenvalues are 32 and 2.
    const run = lsq.descend(sales, { penalty: "ridge", alpha: 10 }, { epochs: 0 });
    expectDigits([run.stableLearningRate, run.condition], [5 / 32, 16], 13);
  });

  test.each(["gd", "momentum", "nesterov"])(
    "is where %s turns from converging to diverging",
    (method) => {
      const { rateLimit } = lsq.descend(quadratic, { degree: 2 }, { method, epochs: 0 });
      const stopAt = (share) =>
        lsq.descend(quadratic, { degree: 2 }, { method, learningRate: share * rateLimit }).stop;
      expect([stopAt(0.99), stopAt(1.01)]).toEqual(["converged", "diverged"]);
    },
  );

  test.each([{ method: "adam" }, { method: "coordinate" }, { batchSize: 2 }, { sequential: true }])(
    "is not claimed for %j",
    (options) => {
      expect(lsq.descend(sales, {}, { ...options, epochs: 1 }).rateLimit).toBeNull();
    },
  );

  test.each([1, 1e10, 1e300])("a rate of %d keeps only finite frames", (learningRate) => {
    for (const batchSize of [1, 5]) {
      const run = lsq.descend(sales, {}, { learningRate, batchSize });
      expect(run.stop).toBe("diverged");
      expect(nonFinite([run, lsq.predict(run, [2])])).toEqual([]);
    }
  });
});

test.each([
  ["onItsWay", sales, { learningRate: 0.01, epochs: 20 }, { epochs: 10_000 }],
  ["zigzagging", symmetric, { learningRate: 0.195, epochs: 100 }, { learningRate: undefined }],
  ["crawling", years, { epochs: 1000 }, { basis: "standardized" }],
  ["diverging", symmetric, { learningRate: 0.201, epochs: 100 }, { learningRate: undefined }],
  ["hovering", sales, { learningRate: 0.02, batchSize: 1, epochs: 3000 }, { batchSize: undefined }],
])("the diagnosis %s, and its remedy", (diagnosis, data, options, remedy) => {
  expect(lsq.descend(data, {}, options).diagnosis).toBe(diagnosis);
  expect(lsq.descend(data, {}, { ...options, ...remedy }).diagnosis).toBe("converged");
});

describe("frames", () => {
  test("stop at the first whose gap is under the tolerance", () => {
    const { frames } = lsq.descend(sales, {}, { tolerance: 1e-6 });
    const shares = frames
      .slice(-2)
      .map(({ loss }) => (loss - 158 / 7) / (frames[0].loss - 158 / 7));
    expect(shares.map((share) => share < 1e-6)).toEqual([false, true]);
  });

  test.each([10_000, 10_001, 20_001, 1_000_000])(
    "of %i epochs are evenly thinned, and keep both ends",
    (epochs) => {
      const options = { learningRate: 1e-6, tolerance: 0 };
      const { frames } = lsq.descend(sales, {}, { ...options, epochs });
      const stride = frames[1].epoch;
      expect(frames.length).toBeLessThanOrEqual(10_001);
      expect(frames.length).toBeGreaterThan(epochs > 10_000 ? 5000 : 10_000);
      expect(frames.every(({ epoch }, k) => epoch === Math.min(k * stride, epochs))).toBe(true);
      expect(frames.at(-1).epoch).toBe(epochs);
      expect(frames[7]).toEqual(
        lsq.descend(sales, {}, { ...options, epochs: 7 * stride }).frames.at(-1),
      );
    },
  );

  test("replay from the same seed, and differ with another", () => {
    const run = (seed) => lsq.descend(bmi, {}, { batchSize: 8, epochs: 5, seed }).frames;
    expect(run(1)).toEqual(run(1));
    expect(run(1)).not.toEqual(run(2));
  });

  test.each(["raw", "standardized", "orthogonal"])(
    "are the same curve in every form: %s",
    (basis) => {
      const run = lsq.descend(quadratic, { degree: 2 }, { basis, start: [1, -2, 3], epochs: 4 });
      expectDigits(run.frames[0].coefficients, [1, -2, 3], 13);
      const { coefficients, position } = run.frames[3];
      const atTwo = dot(coefficients, [1, 2, 4]);
      const parts = lsq.coordinateCurves(run, [2]).flat();
      const constants = lsq.coordinatesAround(run, 2).map(([constant]) => constant);
      expectDigits(
        [lsq.predict(run, [2], 3), dot(parts, position), dot(constants, position)],
        [atTwo, atTwo, atTwo],
        13,
      );
    },
  );
});

test("progress is reported for large batches too, and throwing from it stops the run", () => {
  const x = times(20_000, (i) => i / 1e4);
  const shares = [];
  const onProgress = (share) => {
    if (shares.push(share) === 3) throw new RangeError("enough");
  };
  const options = { batchSize: 10_000, epochs: 500, tolerance: 0, onProgress };
  expect(() => lsq.descend({ x, y: x }, {}, options)).toThrow(RangeError);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares[2]).toBeLessThan(0.5);
});
