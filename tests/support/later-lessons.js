// The facts and claims of the lessons whose fits the normal equations do not give.
import { expect } from "vitest";
import { lsq } from "./engine.js";
import { exactFit } from "./exact.js";
import { missesOf, squares } from "./lesson-facts.js";
import { designOf, dot, sum, times } from "./numbers.js";

/** Of a function with one minimum between the ends, by thirds. */
function lowest(cost, low, high) {
  let [a, b] = [low, high];
  for (let i = 0; i < 70; i++) {
    const third = (b - a) / 3;
    if (cost(a + third) < cost(b - third)) b -= third;
    else a += third;
  }
  return (a + b) / 2;
}

const costs = {
  squared: (r) => r * r,
  absolute: Math.abs,
  huber: (r) => (Math.abs(r) <= 1 ? r * r : 2 * Math.abs(r) - 1),
};

/** Each loss is convex, and so is its lowest over the intercept. */
function bestLine({ x, y }, loss) {
  const cost = (a, b) => sum(x.map((at, i) => costs[loss](y[i] - a * at - b)));
  const intercept = (a) => lowest((b) => cost(a, b), -300, 300);
  const slope = lowest((a) => cost(a, intercept(a)), -3, 3);
  return { slope, intercept: intercept(slope), cost };
}

function lineFacts(data, { doc, results }) {
  const line = bestLine(data, doc.settings.loss);
  // Under absolute loss several lines may be equally good.
  const [intercept, slope] = results.overview.fit.coefficients;
  expect(line.cost(slope, intercept)).toBeCloseTo(line.cost(line.slope, line.intercept), 6);
  return { data, fit: () => ({ slope, intercept }) };
}

/** Both shapes are A times a curve with one more parameter, so A has a closed form. */
function formulaFacts(data, { doc, results }) {
  const isWave = doc.settings.formula !== "decay";
  const shape = (p) => data.x.map((x) => (isWave ? Math.sin(p * x) : Math.exp(-x / p)));
  const loss = ([A, p]) => squares(shape(p).map((height, i) => data.y[i] - A * height));
  const profile = (p) => loss([dot(shape(p), data.y) / squares(shape(p)), p]);
  const step = isWave ? 0.01 : 2;
  const [rough] = times(1000, (i) => (i + 2) * step).sort((a, b) => profile(a) - profile(b));
  const best = lowest(profile, rough - step, rough + step);
  const { frames } = results.run;
  const { coefficients: last, epoch } = frames.at(-1);
  return {
    data,
    loss,
    profile,
    last,
    first: frames[0].coefficients,
    fit: () => ({ w1: best, loss: profile(best) }),
    end: () => ({ w1: last[1], loss: loss(last), epoch }),
  };
}

const wave = (x) => Math.sin(2 * Math.PI * x);
const mean = (values) => sum(values) / values.length;

/** Only the noise comes from the engine: it is what a curve through every point gives back. */
function sampleFacts({ x }, { doc }) {
  const { truth, noise, sampleSeed: seed, degree } = doc.settings;
  const draws = times(x.length, (i) => {
    const weights = x.map((_, j) => (i === j ? 1 : 1e-30));
    const options = { truth, noise, seed, count: 40, at: [0] };
    return lsq.resample({ x, y: x, weights }, { degree: 0 }, options).curves.values.flat();
  });
  const at = times(101, (i) => Math.min(...x) + ((Math.max(...x) - Math.min(...x)) * i) / 100);
  const errorsAt = (power) => {
    const model = { degree: power };
    const fits = times(40, (k) => {
      const fit = lsq.fit({ x, y: draws.map((each) => each[k]) }, model);
      return lsq.predict(fit, at);
    });
    const centre = at.map((_, i) => mean(fits.map((fit) => fit[i])));
    const off = (curve, from) => mean(curve.map((y, i) => (y - from[i]) ** 2));
    return {
      biasSquared: off(centre, at.map(wave)),
      variance: mean(fits.map((fit) => off(fit, centre))),
      error: mean(fits.map((fit) => off(fit, at.map(wave)))),
    };
  };
  let byDegree;
  const sweep = () => {
    byDegree ??= times(10, errorsAt);
    return byDegree;
  };
  const now = errorsAt(degree);
  const samples = {
    ...now,
    get best() {
      const errors = sweep().map(({ error }) => error);
      return errors.indexOf(Math.min(...errors));
    },
  };
  return { sweep, errorsAt, samples: () => samples };
}

const known = new Map();

function rememberedSampleFacts(data, state) {
  const key = JSON.stringify([data.x, state.doc.settings]);
  if (!known.has(key)) known.set(key, sampleFacts(data, state));
  return known.get(key);
}

export function laterFactsOf(state) {
  const { x, y } = state.doc.sample;
  const factsOf = { outliers: lineFacts, bias: rememberedSampleFacts, valleys: formulaFacts };
  return factsOf[state.view.lesson.name]?.({ x: [...x.values], y: [...y.values] }, state);
}

function isInWrongValley({ loss, profile, last, fit }) {
  const around = times(8, (k) => [Math.cos, Math.sin].map((f, j) => last[j] + 0.01 * f(0.785 * k)));
  expect(Math.min(...around.map(loss))).toBeGreaterThan(loss(last));
  expect(loss(last)).toBeGreaterThan(10 * fit().loss);
  expect(last[1]).toBeCloseTo(lowest(profile, 3, 3.4), 2);
}

const arrives = ({ end, fit }) => expect(end().w1 / fit().w1).toBeCloseTo(1, 4);

export const laterClaims = {
  "outliers 1r": ({ data, fit }) => {
    const good = { x: data.x.slice(0, 8), y: data.y.slice(0, 8) };
    expect(fit().slope).toBeLessThan(exactFit(good).coefficients[1] / 2);
    expect(data.x).toHaveLength(9);
  },
  "outliers 2r"({ data, fit }, { results }) {
    const misses = missesOf(data, {}, results.overview.fit.coefficients);
    expect(Math.max(...misses.slice(0, 8).map(Math.abs))).toBeLessThan(0.5);
    const lower = lsq.fit({ x: data.x, y: data.y.with(8, 0) }, { loss: "absolute" });
    expect(lower.coefficients[1]).toBeCloseTo(fit().slope, 12);
  },
  "outliers 3r"({ data, fit }) {
    const off = (loss) => Math.abs(bestLine(data, loss).slope - fit().slope);
    expect(off("absolute")).toBeLessThan(off("squared") / 3);
  },
  "outliers 4r"({ data, fit }) {
    const [, row] = designOf([0, data.x[8]], {});
    expect(dot(row, [fit().intercept, fit().slope])).toBeCloseTo(data.y[8], 9);
  },
  "bias 1r": ({ samples }) =>
    expect(samples().biasSquared).toBeGreaterThan(10 * samples().variance),
  "bias 2r": ({ samples }) =>
    expect(samples().variance).toBeGreaterThan(10 * samples().biasSquared),
  "bias 3r"({ samples, sweep }) {
    const { best } = samples();
    expect(best).toBe(3);
    for (const { biasSquared, variance } of sweep().slice(0, best))
      expect(biasSquared).toBeGreaterThan(variance);
    const variances = sweep().map(({ variance }) => variance);
    expect(variances).toEqual(variances.toSorted((a, b) => a - b));
    expect(sweep()[best].biasSquared).toBeLessThan(sweep()[best].variance);
  },
  "bias 4r"({ samples, errorsAt }) {
    expect(samples().variance).toBeLessThan(0.03);
    expect(errorsAt(1).biasSquared).toBeGreaterThan(0.19);
  },
  "bias 4": ({ samples }) => expect(samples().variance).toBeGreaterThan(0.05),
  "valleys 1r": arrives,
  "valleys 2": ({ first }) => expect(first[1]).toBeCloseTo(3.3, 9),
  "valleys 2r": isInWrongValley,
  "valleys 3r": isInWrongValley,
  "valleys 4r"(facts) {
    arrives(facts);
    expect(facts.first[1]).toBeCloseTo(2.3, 9);
    expect((2 * Math.PI) / facts.fit().w1).toBeCloseTo(3, 0);
  },
};
