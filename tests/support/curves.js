// Curves with known parameters, drawn at random scales, offsets, spacings and noise.
import { randomFrom, sum, times } from "./numbers.js";

const { exp, log, sin, cos, sqrt, tanh, atan, PI } = Math;

/**
 * Each gives the true curve for x from `low` over `width`. `between` draws evenly, `around` evenly
 * in the logarithm, and `sign` is 1 or -1. A `positive` shape has x above 0, and one `fromZero` has
 * no offset, as its formula would overflow.
 */
export const builtIn = {
  exponential: {
    formula: "A*exp(-x/tau) + c",
    fromZero: true,
    draw: ({ width, around, sign, between }) => {
      const [A, tau, c] = [
        sign(),
        width * around(0.08, 1.5) * (between(-1, 3) < 0 ? -3 : 1),
        between(-2, 2),
      ];
      return (x) => A * exp(-x / tau) + c;
    },
  },
  growth: {
    formula: "A*exp(k*x)",
    fromZero: true,
    draw: ({ width, around, sign }) => {
      const k = (sign() * around(0.5, 8)) / width;
      return (x) => exp(k * x);
    },
  },
  power: {
    formula: "a*x^b",
    positive: true,
    draw: ({ between, width }) => {
      const b = between(-2, 3);
      return (x) => (x / width) ** b;
    },
  },
  powerWithConstant: {
    formula: "a*x^b + c",
    positive: true,
    draw: ({ between, sign, width }) => {
      const [b, c] = [sign() * between(0.4, 2.5), between(-2, 2)];
      return (x) => (x / width) ** b + c;
    },
  },
  logarithm: {
    formula: "a + b*ln(x)",
    positive: true,
    draw: ({ between }) => {
      const a = between(-5, 5);
      return (x) => a + log(x);
    },
  },
  saturation: {
    formula: "Vmax*x/(Km + x)",
    positive: true,
    draw: ({ width, around }) => {
      const Km = width * around(0.02, 1);
      return (x) => x / (Km + x);
    },
  },
  sCurve: {
    formula: "L/(1 + exp(-k*(x - x0))) + c",
    draw: ({ low, width, around, sign, between }) => {
      const [k, x0, c] = [
        (sign() * around(5, 25)) / width,
        low + width * between(0.25, 0.75),
        between(-1, 1),
      ];
      return (x) => 1 / (1 + exp(-k * (x - x0))) + c;
    },
  },
  peak: {
    formula: "A*exp(-(x - mu)^2/(2*s^2)) + c",
    draw: ({ low, width, around, sign, between, rows }) => {
      const [A, mu, c] = [sign(), low + width * between(0.2, 0.8), between(-2, 2)];
      const s = width * around(Math.min(0.15, 2 / rows), 0.25);
      return (x) => A * exp(-((x - mu) ** 2) / (2 * s * s)) + c;
    },
  },
  wave: {
    formula: "A*sin(w*x + phi) + c",
    draw: ({ width, around, between, rows }) => {
      const [w, phi, c] = [
        (2 * PI * around(0.7, rows / 4)) / width,
        between(-PI, PI),
        between(-5, 5),
      ];
      return (x) => sin(w * x + phi) + c;
    },
  },
};

export const others = {
  dampedWave: {
    formula: "A*exp(-x/tau)*cos(2*pi*x/T + phi) + c",
    fromZero: true,
    draw: ({ width, around, between, rows }) => {
      const [tau, T, phi] = [
        width * around(0.3, 2),
        width / around(1.5, rows / 6),
        between(-PI, PI),
      ];
      return (x) => exp(-x / tau) * cos((2 * PI * x) / T + phi) + 0.3;
    },
  },
  twoDecays: {
    formula: "A*exp(-x/s) + B*exp(-x/t)",
    fromZero: true,
    draw: ({ width, around }) => {
      const [s, t, B] = [width * around(0.04, 0.1), width * around(0.4, 2), around(0.3, 3)];
      return (x) => exp(-x / s) + B * exp(-x / t);
    },
  },
  twoPeaks: {
    formula: "A*exp(-((x - p)/v)^2) + B*exp(-((x - q)/w)^2)",
    draw: ({ low, width, around, between }) => {
      const [p, q] = [between(0.2, 0.45), between(0.55, 0.8)].map((at) => low + width * at);
      const [v, w, B] = [width * around(0.06, 0.2), width * around(0.06, 0.2), around(0.3, 3)];
      return (x) => exp(-(((x - p) / v) ** 2)) + B * exp(-(((x - q) / w) ** 2));
    },
  },
  lorentzian: {
    formula: "A/(1 + ((x - x0)/g)^2) + m*x + c",
    draw: ({ low, width, around, between }) => {
      const [x0, g, m] = [
        low + width * between(0.2, 0.8),
        width * around(0.04, 0.2),
        between(-1, 1),
      ];
      return (x) => 1 / (1 + ((x - x0) / g) ** 2) + (m * (x - low)) / width;
    },
  },
  hill: {
    formula: "b + (t - b)/(1 + (x/ec)^h)",
    positive: true,
    draw: ({ low, width, around, between }) => {
      const [ec, h] = [low + width * around(0.1, 0.6), between(1, 5)];
      return (x) => 0.1 + 1 / (1 + (x / ec) ** h);
    },
  },
  gompertz: {
    formula: "K*exp(-exp(a - b*x))",
    draw: ({ low, width, around, between }) => {
      const [b, x0] = [around(4, 15) / width, low + width * between(0.2, 0.6)];
      return (x) => exp(-exp(-b * (x - x0)));
    },
  },
  step: {
    formula: "a*tanh((x - b)/w) + c",
    draw: ({ low, width, around, between }) => {
      const [b, w] = [low + width * between(0.3, 0.7), width * around(0.08, 0.4)];
      return (x) => tanh((x - b) / w) + 2;
    },
  },
  threshold: {
    formula: "a*sqrt(x - x0)",
    draw: ({ low, width, around }) => {
      const x0 = low - width * around(0.01, 0.5);
      return (x) => sqrt((x - x0) / width);
    },
  },
  resonance: {
    formula: "F/sqrt((w0^2 - x^2)^2 + (g*x)^2)",
    positive: true,
    draw: ({ low, width, around, between }) => {
      const [w0, g] = [low + width * between(0.3, 0.7), width * around(0.08, 0.3)];
      return (x) => width ** 2 / sqrt((w0 ** 2 - x ** 2) ** 2 + (g * x) ** 2);
    },
  },
  waveOnTrend: {
    formula: "A*cos(2*pi*f*(x - x0)) + m*x + c",
    draw: ({ low, width, around, between, rows }) => {
      const [f, x0, m] = [around(2, rows / 5) / width, low + between(0, width), between(-10, 10)];
      return (x) => cos(2 * PI * f * (x - x0)) + (m * (x - low)) / width;
    },
  },
  phaseShift: {
    formula: "a + b*atan((x - x0)/w)",
    draw: ({ low, width, around, between }) => {
      const [x0, w] = [low + width * between(0.3, 0.7), width * around(0.03, 0.3)];
      return (x) => 1 + atan((x - x0) / w);
    },
  },
};

/** The data, the true curve at each x, and its RSS. */
export function drawCurve({ draw, positive, fromZero }, seed, given = {}) {
  const { uniform, normal, pick } = randomFrom(seed);
  const between = (low, high) => low + (high - low) * uniform();
  const around = (low, high) => exp(between(log(low), log(high)));
  const sign = () => pick([-1, 1]);
  const rows = given.rows ?? Math.round(around(14, 300));
  const width = around(1e-7, 1e7);
  const offsets = positive ? [0.01, 0.1, 0.5] : [0, 0, -0.5, -3, 2, 100];
  const low = fromZero ? 0 : width * pick(offsets);
  const spacing = pick([
    (i) => i / (rows - 1),
    (i) => (i + uniform()) / rows,
    () => uniform(),
    (i) => (i / (rows - 1)) ** 1.5,
  ]);
  const x = times(rows, (i) => low + width * spacing(i));
  const scale = around(1e-9, 1e9);
  const truth = x.map(draw({ low, width, rows, between, around, sign })).map((v) => v * scale);
  const range = truth.reduce((a, b) => Math.max(a, b)) - truth.reduce((a, b) => Math.min(a, b));
  const noise = range * (given.noise ?? around(1e-4, 0.1));
  const y = truth.map((value) => value + noise * normal());
  return { data: { x, y }, truth, rss: sum(y.map((value, i) => (value - truth[i]) ** 2)) };
}
