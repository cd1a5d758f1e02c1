// Simulated experiments whose truth is known, for measuring how often an interval holds it.
import { randomFrom, times } from "./numbers.js";

export const evenly = (count, from, to) =>
  times(count, (i) => from + ((to - from) * i) / (count - 1));

/** Knuth's method, in parts so that exp(-mean) cannot underflow. */
export function poisson(random, mean) {
  if (mean > 500) return poisson(random, 500) + poisson(random, mean - 500);
  let count = 0;
  for (let product = random.uniform(); product > Math.exp(-mean); count++)
    product *= random.uniform();
  return count;
}

// Each kind of noise turns the true x and y into data.
const scatter = (sigma) => (random, x, y) => ({ x, y: y.map((v) => v + sigma * random.normal()) });
const errorBars = (sigmaOf) => (random, x, y) => {
  const deviations = x.map(sigmaOf);
  return { x, y: y.map((v, i) => v + deviations[i] * random.normal()), deviations };
};
const counts = (random, x, y) => ({ x, y: y.map((v) => poisson(random, v)), deviations: "counts" });
const percent = (relative) => (random, x, y) => ({
  x,
  y: y.map((v) => v * Math.max(1 + relative * random.normal(), 0.01)),
  deviations: { relative },
});
const inX = (sigma, noise) => (random, x, y) => ({
  ...noise(random, x, y),
  x: x.map((v) => v + sigma * random.normal()),
  xDeviations: x.map(() => sigma),
});
/** One row in ten is ten times as noisy. */
const outliers = (sigma) => (random, x, y) => ({
  x,
  y: y.map((v) => v + sigma * random.normal() * (random.uniform() < 0.1 ? 10 : 1)),
});

const line = { model: {}, truth: [2, 1.5], curve: (x) => 2 + 1.5 * x };
const parabola = {
  model: { degree: 2 },
  truth: [5, 2, 0.3],
  curve: (x) => 5 + 2 * x + 0.3 * x * x,
};
const decay = (A, tau, c) => ({
  model: { formula: "A*exp(-x/tau) + c", start: { tau } },
  truth: [A, tau, c],
  curve: (x) => A * Math.exp(-x / tau) + c,
});
const bareDecay = {
  model: { formula: "A*exp(-x/tau)", start: { tau: 2 } },
  truth: [50, 2],
  curve: (x) => 50 * Math.exp(-x / 2),
};
const peak = {
  model: { formula: "A*exp(-(x - mu)^2/(2*s^2)) + c", start: { mu: 20, s: 4 } },
  truth: [25, 20, 4, 2],
  curve: (x) => 25 * Math.exp(-((x - 20) ** 2) / 32) + 2,
};
const power = {
  model: { formula: "a*x^n", start: { n: 1.4 } },
  truth: [3, 1.4],
  curve: (x) => 3 * x ** 1.4,
};
const enzyme = {
  model: { formula: "Vmax*x/(Km + x)", start: { Km: 6 } },
  truth: [10, 6],
  curve: (x) => (10 * x) / (6 + x),
};
const dose = {
  model: { formula: "bottom + (top - bottom)/(1 + (x/K)^n)", start: { K: 40, n: 1 } },
  truth: [5, 100, 40, 1],
  curve: (x) => 5 + 95 / (1 + x / 40),
};
const wave = {
  model: { formula: "A*sin(w*x + phi) + c", start: { w: 1, phi: 1 } },
  truth: [2, 1, 1, 3],
  curve: (x) => 2 * Math.sin(x + 1) + 3,
};
const under = (shape, more) => ({ ...shape, model: { ...shape.model, ...more } });
const doubling = times(7, (i) => 2 ** (i - 1));
const doses = times(24, (i) => 10 ** (Math.floor(i / 3) / 2));
const bars = errorBars((x) => 0.3 + 0.03 * x);
const [huber, absolute] = [{ loss: "huber" }, { loss: "absolute" }];

/** A design may also ask for a quantity with its true value, or a reading at a true x. */
export const designs = [
  ["A line on 4 points", line, evenly(4, 1, 10), scatter(1)],
  ["An enzyme on 7 points", enzyme, doubling, scatter(0.5), { quantity: ["Vmax/Km", 10 / 6] }],
  [
    "A decay on 8 points",
    decay(10, 2, 1),
    evenly(8, 0, 10),
    scatter(0.4),
    { quantity: ["tau*ln(2)", 2 * Math.LN2] },
  ],
  ["A dose and its response", dose, doses, scatter(7), { reading: 40 }],
  [
    "A decay with error bars",
    decay(20, 3, 1),
    evenly(12, 0, 12),
    errorBars(() => 0.4),
    { reading: 2 },
  ],
  [
    "A calibration line on 6 points",
    line,
    evenly(6, 0, 10),
    scatter(0.8),
    { quantity: ["-intercept/slope", -2 / 1.5], reading: 7 },
  ],
  ["A calibration parabola", parabola, evenly(10, 0, 10), scatter(1), { reading: 6 }],
  [
    "Counts: a decay to a background of 2",
    decay(150, 2.2, 2),
    evenly(60, 0, 18),
    counts,
    { reading: 2 },
  ],
  ["Counts: a decay to 0", bareDecay, evenly(40, 0, 20), counts, { quantity: ["A*tau", 100] }],
  ["Counts: a peak", peak, evenly(40, 0, 39), counts, { quantity: ["A*s", 100] }],
  ["Counts: a line", line, evenly(15, 0, 10), counts],
  ["Counts: a parabola", parabola, evenly(20, 0, 10), counts],
  ["20%: a line", line, evenly(15, 1, 30), percent(0.2), { reading: 10 }],
  ["15%: a power", power, evenly(12, 1, 10), percent(0.15), { reading: 4 }],
  ["5%: a decay", decay(100, 2, 1), evenly(20, 0, 16), percent(0.05)],
  ["Errors in x and y: a line", line, evenly(12, 1, 10), inX(0.4, bars), { reading: 5 }],
  ["Errors in x and y: a decay", decay(20, 3, 1), evenly(15, 0, 14), inX(0.15, bars)],
  [
    "Errors in x and y: a wave",
    wave,
    evenly(30, 0, 12),
    inX(
      0.15,
      errorBars(() => 0.15),
    ),
  ],
  ["Errors in x alone: a line", line, evenly(15, 1, 10), inX(0.3, scatter(0.5))],
  ["Errors in x, and counts", bareDecay, evenly(25, 0, 8), inX(0.1, counts)],
  ["Errors in x, and 5%", power, evenly(15, 2, 10), inX(0.1, percent(0.05))],
  ["Huber: a line on 12 points", under(line, huber), evenly(12, 0, 10), scatter(1)],
  [
    "Huber: a line with outliers",
    under(line, huber),
    evenly(40, 0, 10),
    outliers(1),
    { quantity: ["-intercept/slope", -2 / 1.5] },
  ],
  ["Huber: a decay with outliers", under(decay(20, 3, 1), huber), evenly(50, 0, 14), outliers(0.3)],
  ["Huber: a line with error bars", under(line, huber), evenly(25, 0, 40), bars],
  ["Absolute: a line on 15 points", under(line, absolute), evenly(15, 0, 10), scatter(1)],
  ["Absolute: a parabola with outliers", under(parabola, absolute), evenly(60, 0, 10), outliers(1)],
  [
    "Bounded: a background near 0",
    under(decay(10, 2, 0.3), { bounds: { c: [0, null] } }),
    evenly(15, 0, 10),
    scatter(0.3),
  ],
].map(([name, shape, x, noise, extras]) => ({ name, ...shape, x, noise, ...extras }));

export const simulate = ({ x, curve, noise }, random) => noise(random, x, x.map(curve));

const holds = (interval, truth) =>
  Boolean(interval) && (interval[0] ?? -Infinity) <= truth && truth <= (interval[1] ?? Infinity);

/**
 * The share of `trials` in which each 95% interval of a design holds the truth, by name, and the
 * share in which the residuals raise an alarm.
 */
export function experimentWith(lsq, design, trials, seed) {
  const { model, truth, quantity, reading } = design;
  const random = randomFrom(seed);
  const coverage = {};
  let alarms = 0;
  const count = (name, isRight) => {
    coverage[name] = (coverage[name] ?? 0) + Number(isRight) / trials;
  };
  for (let trial = 0; trial < trials; trial++) {
    const result = lsq.infer(simulate(design, random), model, {
      influence: false,
      diagnostics: true,
      quantities: quantity ? [quantity[0]] : [],
      readings: reading ? design.noise(random, [reading], [design.curve(reading)]).y : [],
    });
    if (result.diagnostics?.pattern || result.diagnostics?.fanOut) alarms += 1 / trials;
    // A result with no interval counts as a miss.
    for (const [j, term] of result.terms.entries())
      count(term, holds(result.intervals?.[j], truth[j]));
    if (quantity) count(quantity[0], holds(result.quantities?.[0].interval, quantity[1]));
    if (reading)
      count(
        "reading",
        (result.readings?.[0] ?? []).some(({ interval }) => holds(interval, reading)),
      );
  }
  return { coverage, alarms };
}
