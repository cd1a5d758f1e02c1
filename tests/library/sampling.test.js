// Samples of a known curve, against the closed forms for a model that is linear in its coefficients.
import { expect, test } from "vitest";
import { expectRefusal, expectWithin, lsq } from "../support/engine.js";
import { dot, sum, times } from "../support/numbers.js";
import { closedForm } from "../support/sampling.js";

const truth = "sin(2*pi*x)";
const wave = (x) => Math.sin(2 * Math.PI * x);
const data = lsq.sample({ truth, size: 15, noise: 0.3, seed: 1 });
const mean = (values) => sum(values) / values.length;

test("a sample is evenly spaced, and its noise is normal and independent", () => {
  expect(lsq.sample({ truth: "y = 2x + 1", domain: [-1, 3], size: 5, noise: 0 })).toEqual({
    x: [-1, 0, 1, 2, 3],
    y: [-1, 1, 3, 5, 7],
  });
  const size = 40_000;
  const z = lsq.sample({ truth: "5", size, noise: 2 }).y.map((y) => (y - 5) / 2);
  const moment = (power) => mean(z.map((value) => value ** power));
  // Each within four of its own standard errors.
  const [found, expected, variances] = [
    [moment(1), moment(2), moment(4), dot(z.slice(1), z) / size],
    [0, 1, 3, 0],
    [1, 2, 96, 1],
  ];
  expectWithin(
    found.map((value, k) => (value - expected[k]) / Math.sqrt(variances[k] / size)),
    [0, 0, 0, 0],
    4,
  );
});

test("a seed gives the noise that SplitMix64 and Box-Muller do, for ever", () => {
  const wrap = (value) => BigInt.asUintN(64, value);
  const splitMix = (seed) => {
    let state = seed;
    return () => {
      state = wrap(state + 0x9e3779b97f4a7c15n);
      let bits = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
      bits = wrap((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
      return bits ^ (bits >> 31n);
    };
  };
  const next = splitMix(splitMix(1n << 32n)());
  const uniform = () => Number(next() >> 11n) / 2 ** 53;
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
  const expected = times(15, (i) => wave(i / 14) + 0.3 * normal());
  expectWithin(data.y, expected, 1e-14);
});

const count = 4000;
/** Four standard errors of a variance, as a share of it. */
const allowed = 4 * Math.sqrt(2 / count);

test.each([
  [{ degree: 1 }],
  [{ degree: 7 }],
  [{ degree: 2, fitIntercept: false }],
  [{ degree: 5, penalty: "ridge", alpha: 0.001 }],
])("the fan of %o has the mean and the variance of its closed form", (model) => {
  const at = times(11, (i) => 0.03 + i / 10);
  const exact = closedForm(data.x, model, wave, 0.3, at);
  const fan = lsq.resample(data, model, { truth, noise: 0.3, count, at });
  const zeros = at.map(() => 0);
  expectWithin(
    fan.curves.spreads.map((spread, i) => spread ** 2 / exact.variances[i] - 1),
    zeros,
    allowed,
  );
  expectWithin(
    fan.curves.means.map((m, i) => (m - exact.means[i]) / Math.sqrt(exact.variances[i] / count)),
    zeros,
    4,
  );
  expect(Math.abs(fan.variance / exact.variance - 1)).toBeLessThan(allowed);
  expect(Math.abs(Math.sqrt(fan.biasSquared) - Math.sqrt(exact.biasSquared))).toBeLessThan(
    4 * Math.sqrt(exact.variance / count),
  );
  const distances = fan.curves.values.flatMap((curve) => curve.map((y, i) => y - wave(at[i])));
  expect(fan.error).toBeCloseTo(dot(distances, distances) / distances.length, 12);
});

test("at the points themselves the variance averages σ²p/n, and a slope's is σ²/Sxx", () => {
  const options = { truth: "2*x + 1", noise: 0.5, count };
  const { variance, coefficients } = lsq.resample(data, {}, options);
  expect(Math.abs(variance / ((0.25 * 2) / 15) - 1)).toBeLessThan(allowed);
  const sxx = sum(data.x.map((x) => (x - 0.5) ** 2));
  expect(Math.abs(coefficients.spreads[1] ** 2 / (0.25 / sxx) - 1)).toBeLessThan(allowed);
  expectWithin(coefficients.means, [1, 2], 0.03);
});

test("every model meets the same samples, and more of them leave the first alone", () => {
  const slopes = (model, count, j) =>
    lsq.resample(data, model, { truth, noise: 0.3, count }).coefficients.values.map((w) => w[j]);
  expectWithin(slopes({ formula: "a*x + b" }, 3, 0), slopes({}, 9, 1).slice(0, 3), 1e-12);
});

test("with no noise all the error is bias, and a place with no value is passed over", () => {
  const points = { x: [1, 2, 3], y: [0, 0, 0] };
  const options = { truth: "sqrt(x)^4", noise: 0, count: 2, at: [-1, 1, 2, 3] };
  const fan = lsq.resample(points, {}, options);
  expect(fan.truth[0]).toBeNaN();
  // The line 4x − 10/3 misses by −1/3, 2/3 and −1/3.
  expect(fan).toMatchObject({ variance: 0, biasSquared: expect.closeTo(2 / 9, 12) });
});

test("what cannot be drawn is refused before any work", () => {
  const draw = (options) => () => lsq.sample({ truth, size: 5, noise: 1, ...options });
  expectRefusal(draw({ truth: "a*x" }), "formulaName", /^a at position 1/);
  expectRefusal(draw({ truth: "ln(x)" }), "undefinedTruth", /x = 0/);
  expectRefusal(draw({ truth: "exp(2000*x)" }), "undefinedTruth", /x = 0\.25/);
  expectRefusal(draw({ truth: undefined }), "notText");
  expectRefusal(draw({ noise: -1 }), "below", /^noise/);
  expectRefusal(draw({ size: 1 }), "below", /^size/);
  expectRefusal(draw({ size: 3e6 }), "above", /^size/);
  for (const domain of [[1, 1], [2, 1], [1], [-1e308, 1e308]])
    expectRefusal(draw({ domain }), "emptyDomain");

  const onProgress = () => expect.unreachable();
  const again = (points, count) => () =>
    lsq.resample(points, {}, { truth, noise: 1, count, onProgress });
  expectRefusal(again(data, 1), "below", /^count/);
  expectRefusal(again(data, 10_001), "above", /^count/);
  expectRefusal(again(lsq.sample({ truth, size: 5000, noise: 1 }), 1000), "limit", /5,000,000/);
  expectRefusal(again({ x: [[1, 2]], y: [1] }, 2), "needsOneInput");
});
