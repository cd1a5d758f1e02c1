// A true curve for each of the page's shapes, written apart from its formula.
import { randomFrom, times } from "./numbers.js";

const { exp, hypot, log, log10, sin } = Math;
const logistic = (x) => 12 / (1 + exp(-1.3 * (x - 4.5)));
const hill = (x) => (12 * x ** 3) / (4 ** 3 + x ** 3);
const bell = (x) => 9 * exp(-((x - 4.2) ** 2) / (2 * 1.1 ** 2));
const twoPhases = (x) => 8 * exp(-x / 5) + 18 * exp(-x / 0.7);
const gompertz = (x) => 12 * exp(-exp(3.6 - 0.9 * x));

/** By preset: the curve, and its parameters in the formula's order. */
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
  "two-exponentials": [twoPhases, [18, 0.7, 8, 5]],
  "two-exponentials-offset": [(x) => twoPhases(x) + 2, [18, 0.7, 8, 5, 2]],
  arrhenius: [(x) => 20 * exp(-4 / x), [20, 4 * 8.314463]],
  gompertz: [gompertz, [12, 0.9, 4]],
  "gompertz-offset": [(x) => gompertz(x) + 3, [12, 0.9, 4, 3]],
  "dose-response": [(x) => 15 - hill(x), [3, 15, 4, 3]],
  "dose-response-ec50": [(x) => hill(x) + 3, [3, 15, 4, 3]],
  "dose-response-log": [(x) => 15 - logistic(x), [3, 15, 1.3 / log(10), 4.5]],
  "dose-response-ec50-log": [(x) => logistic(x) + 3, [3, 15, 1.3 / log(10), 4.5]],
  "substrate-inhibition": [(x) => 15 / (1.5 / x + 1 + x / 6), [15, 1.5, 6]],
  "delayed-step": [(x) => (x < 2.1 ? 2 : 14 - 12 * exp((2.1 - x) / 1.5)), [2, 12, 2.1, 1.5]],
  "two-lines": [(x) => 14 + (x < 6.1 ? 2 : -0.5) * (x - 6.1), [14, 2, 6.1, -0.5]],
  resonance: [(x) => 75 / hypot(25 - x * x, 1.25 * x), [3, 5, 4]],
  "band-pass": [(x) => (12 * 1.25 * x) / hypot(25 - x * x, 1.25 * x), [12, 4, 5]],
};

/** Points from x = 0.25 to 10. */
export function drawn(curve, noise, seed = 1, count = 40) {
  const { normal } = randomFrom(seed);
  const x = times(count, (i) => (10 * (i + 1)) / count);
  return { x, y: x.map((at) => curve(at) + noise * normal()) };
}
