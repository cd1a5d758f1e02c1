// A true curve for each of the page's shapes, written apart from its formula.
import { randomFrom, times } from "./numbers.js";

const { exp, log, log10, sin } = Math;
const logistic = (x) => 12 / (1 + exp(-1.3 * (x - 4.5)));
const hill = (x) => (12 * x ** 3) / (4 ** 3 + x ** 3);
const bell = (x) => 9 * exp(-((x - 4.2) ** 2) / (2 * 1.1 ** 2));

/** By variant: the curve, and its parameters in the formula's order. */
export const truths = {
  exponential: [(x) => 20 * exp(-x / 2.5) + 3, [20, 2.5, 3]],
  decay: [(x) => 20 * exp(-x / 2.5), [20, 2.5]],
  growth: [(x) => 2 * exp(0.25 * x), [2, 0.25]],
  "growth-offset": [(x) => 2 * exp(0.25 * x) + 5, [2, 0.25, 5]],
  power: [(x) => 0.7 * x ** 1.5, [0.7, 1.5]],
  "power-offset": [(x) => 0.7 * x ** 1.5 + 4, [0.7, 1.5, 4]],
  logarithm: [(x) => 4 * log(x) + 6, [4, 6]],
  "logarithm-10": [(x) => 9 * log10(x) + 6, [9, 6]],
  saturation: [(x) => (15 * x) / (1.5 + x), [15, 1.5]],
  "saturation-offset": [(x) => (15 * x) / (1.5 + x) + 4, [15, 1.5, 4]],
  rise: [(x) => 15 * (1 - exp(-x / 2)), [15, 2]],
  "s-curve": [logistic, [12, 1.3, 4.5]],
  "s-curve-offset": [(x) => logistic(x) + 3, [12, 1.3, 4.5, 3]],
  hill: [hill, [12, 3, 4]],
  "hill-offset": [(x) => hill(x) + 3, [12, 3, 4, 3]],
  peak: [(x) => bell(x) + 2, [9, 4.2, 1.1, 2]],
  gaussian: [bell, [9, 4.2, 1.1]],
  lorentzian: [(x) => 9 / (1 + ((x - 4.2) / 0.8) ** 2) + 2, [9, 4.2, 0.8, 2]],
  wave: [(x) => 5 * sin(1.7 * x + 0.6) + 8, [5, 1.7, 0.6, 8]],
  sine: [(x) => 5 * sin(1.7 * x + 0.6), [5, 1.7, 0.6]],
  "damped-wave": [(x) => 9 * exp(-x / 6) * sin(1.7 * x + 0.6) + 8, [9, 6, 1.7, 0.6, 8]],
};

/** Points from x = 0.25 to 10. */
export function drawn(curve, noise, seed = 1, count = 40) {
  const { normal } = randomFrom(seed);
  const x = times(count, (i) => (10 * (i + 1)) / count);
  return { x, y: x.map((at) => curve(at) + noise * normal()) };
}
