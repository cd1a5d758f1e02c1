// The exported Python for shapes, robust losses and error bars, against the page's own jobs.
import { beforeAll, describe, expect, test } from "vitest";
import { languagesFor } from "../../web/features/export/code/index.ts";
import { expectDigits } from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";
import { drawn, truths } from "../support/shapes.js";
import { runPython } from "./python.js";
import { awkwardNames, readPrinted, sceneOfSettings } from "./scenes.js";

const { uniform, normal } = randomFrom(5);

function table(curve, place = (x) => x, unit = 1) {
  const { x, y } = drawn(curve, 0.2);
  return { inputs: [["t", x.map(place)]], y: y.map((value) => unit * value) };
}
const withOutlier = (data) => ({ ...data, y: data.y.with(11, data.y[11] * 3) });
const withBars = (data) => ({ ...data, bars: data.y.map(() => 0.1 + uniform() / 2) });
const weighed = (data) => ({ ...data, weights: data.y.map(() => 0.2 + 3 * uniform()) });

const decay = table(truths.exponential[0]);
const years = table(truths.growth[0], (x) => 1980 + 4 * x);
const two = { ...decay, inputs: [...decay.inputs, ["ball height", times(40, normal)]] };
const fromZero = table(truths.power[0], (x) => x - 0.25);
const long = drawn(truths.peak[0], 0.2, 1, 2000);

const ofLine = { quantities: 'g = 4*pi^2/slope [m/s²]; -w0/w1; 1/nothing; "{a}\\ = abs(slope)' };

const slit = table(
  (x) => (20 * Math.sin(x)) / x,
  (x) => x - 0.25,
);
const hinged = table((x) => 4 * Math.max(0, x - 6.6) ** 1.5 + 3 * Math.min(x, 3));
const special =
  "a*erfc(x/w) + b*sinc(x/w) + c + sech(x/w) + coth(x + w) + erf(x) + log2(x + w) + gamma(1/w - 2.5)/9";
const branches =
  "if(2 < x <= 6, a*sqrt(x - 2), b) + c*max(0, x - k)^1.5 + d*min(x, 3) + step(x - 5) + sign(x - 1)";

const cases = {
  "quantities of a line": [decay, ofLine],
  "quantities with error bars": [withBars(decay), ofLine],
  "quantities without errors": [decay, { ...ofLine, penalty: "ridge" }],
  "the top of a parabola in years": [years, { degree: 2, quantities: "top = -w1/(2*w2)" }],
  "a quantity of a held parameter": [
    decay,
    { formula: "exponential", fixed: { c: 3 }, quantities: "A + c" },
  ],
  "a line with error bars": [withBars(decay), {}],
  "a line with relative error bars": [withBars(decay), { errorBars: "relative" }],
  "a quartic in years with error bars": [withBars(years), { degree: 4 }],
  "growth over years": [years, { formula: "growth" }],
  "nanoseconds and millions": [
    table(truths.exponential[0], (x) => x * 1e-9, 1e6),
    { formula: "exponential" },
  ],
  "a narrow peak far from 0": [table(truths.peak[0], (x) => 6560 + x / 10), { formula: "peak" }],
  "a power from x = 0": [fromZero, { formula: "power-offset" }],
  "a parameter held fixed": [decay, { formula: "exponential", fixed: { c: 3 } }],
  "every parameter held fixed": [decay, { formula: "decay", fixed: { A: 20, tau: 3 } }],
  "the column's own name, and Python's words": [decay, { formula: "lambda e^(-t/np) + 本底" }],
  "every function": [decay, { formula: "a*atan(x) + b*sqrt(abs(x - pi)) + c*tanh(x/2)^2 - 2^-x" }],
  "special functions": [decay, { formula: special }],
  branches: [hinged, { formula: branches }],
  "a quantity with erf and if": [
    decay,
    { quantities: "erf(slope) + if(w0 > 0, gamma(-slope), 1)" },
  ],
  "a limit at x = 0": [slit, { formula: "A*sin(b*x)/(b*x) + c" }],
  "abs of a parameter": [table((x) => 2 * Math.abs(x - 4.1)), { formula: "a*abs(x - b)" }],
  "two inputs": [two, { formula: 'A*exp(-t/τ) + b*"ball height" + c' }],
  "a data file": [withBars({ inputs: [["x", long.x]], y: long.y }), { formula: "peak" }],
  "a delta that is given": [
    withOutlier(decay),
    { formula: "exponential", loss: "huber", delta: 1 },
  ],
  "absolute loss with a parameter held": [
    withOutlier(decay),
    { formula: "a/x + b*x + c", loss: "absolute", fixed: { c: 4 } },
  ],
};
for (const [formula, [curve]] of Object.entries(truths)) {
  const data = table(curve);
  cases[formula] = [data, { formula }];
  cases[`${formula}, with error bars`] = [withBars(data), { formula }];
  cases[`${formula}, weighted`] = [weighed(data), { formula }];
  // Where absolute loss does not apply, the page takes Huber's.
  cases[`${formula}, robust`] = [withOutlier(data), { formula, loss: "absolute" }];
  cases[`${formula}, Huber, weighted`] = [weighed(withOutlier(data)), { formula, loss: "huber" }];
}
for (const loss of ["absolute", "huber"]) {
  cases[`a line, ${loss}`] = [withOutlier(decay), { loss }];
  cases[`a weighted cubic, ${loss}`] = [weighed(withOutlier(decay)), { loss, degree: 3 }];
  cases[`years at degree 4, ${loss}`] = [withBars(withOutlier(years)), { loss, degree: 4 }];
  cases[`two inputs through the origin, ${loss}`] = [two, { loss, fitIntercept: false }];
  cases[`a tiny y, ${loss}`] = [withOutlier(table(Math.sqrt, (x) => x, 1e-9)), { loss }];
}

function grouped(data, names = ["north", "centre", "river"], name = "district") {
  const texts = data.y.map((_, i) => names[i % names.length]);
  return { ...data, y: data.y.map((y, i) => y + 2 * (i % names.length)), group: [name, texts] };
}
const separate = { parallel: false };
Object.assign(cases, {
  "groups, parallel": [grouped(decay), {}],
  "groups, separate parabolas": [withBars(grouped(decay)), { degree: 2, ...separate }],
  "groups, means": [grouped(decay), { degree: 0 }],
  "groups, through the origin": [grouped(decay), { fitIntercept: false }],
  "groups, two inputs": [grouped(two), { degree: 2 }],
  "groups, ridge": [grouped(decay), { degree: 2, penalty: "ridge", standardize: true }],
  "groups, lasso": [grouped(decay), { penalty: "lasso", alpha: 0.05, ...separate }],
  "groups, Huber": [withOutlier(grouped(decay)), { loss: "huber", ...separate }],
  "groups, a formula": [grouped(decay), { formula: "exponential" }],
  "groups, a data file": [grouped({ inputs: [["x", long.x]], y: long.y }), separate],
  "groups, awkward names": [grouped(decay, awkwardNames.slice(0, 8), awkwardNames[0]), {}],
});

const kelvins = table(truths.growth[0], (x) => 293 + 7 * x);
const dated = {
  ...decay,
  inputs: [
    [
      "day",
      decay.inputs[0][1].map((x) => 1.7e12 + x * 864e6),
      { calendar: { origin: 1.7e12, step: "day" } },
    ],
  ],
};
const spring = { ...decay, inputs: [["m", decay.inputs[0][1], { unit: "g" }]], yUnit: "s²" };
const middleOf = ({ y }) => y[15];
Object.assign(cases, {
  "kelvins, read forwards": [kelvins, { degree: 3, readX: 310, quantities: "2*a2; w1; a1 - w1" }],
  "kelvins, read backwards": [kelvins, { degree: 2, readY: middleOf(kelvins) }],
  "kelvins with error bars, read backwards": [
    withBars(kelvins),
    { degree: 4, readY: middleOf(kelvins) },
  ],
  "kelvins under ridge": [kelvins, { degree: 2, penalty: "ridge", readX: 310 }],
  "a weighted line over years, read backwards": [weighed(years), { readY: middleOf(years) }],
  "a line over timestamps, read backwards": [
    table(
      (x) => 3 * x,
      (x) => 1.7e9 + x,
    ),
    { readY: 11 },
  ],
  "dates, read backwards": [dated, { readY: middleOf(decay) }],
  "a peak, read on both sides": [table(truths.peak[0]), { formula: "peak", readY: 8 }],
  "a decay, read forwards": [withBars(decay), { formula: "exponential", readX: 2.5 }],
  "a converted quantity": [spring, { quantities: "k = 4*pi^2/slope [N/m]; k/2; slope [V]" }],
  "groups, read forwards": [grouped(kelvins), { degree: 2, readX: 300, ...separate }],
  "groups, a fixed difference": [grouped(decay), { fixed: { w2: 2 } }],
  "a fixed slope": [years, { fixed: { slope: 1.5 }, readY: middleOf(years) }],
  "a fixed intercept": [
    withBars(decay),
    { fixed: { intercept: 20 }, quantities: "-intercept/slope" },
  ],
  "a fixed middle term": [weighed(decay), { degree: 3, fixed: { w1: -5 }, readX: 3 }],
  "a fixed centred term": [kelvins, { degree: 3, fixed: { a0: 9 }, quantities: "w1" }],
  "every term fixed": [decay, { fixed: { slope: -1, intercept: 15 } }],
  "a fixed term of two inputs": [two, { degree: 2, fixed: { w2: 0.1 } }],
  "a fixed term under Huber's loss": [
    withOutlier(decay),
    { degree: 2, loss: "huber", fixed: { w0: 20 } },
  ],
  "a fixed term under absolute loss": [decay, { degree: 2, loss: "absolute", fixed: { w1: -4 } }],
});
for (const penalty of ["ridge", "lasso"])
  for (const fixed of [{ w0: 20 }, { w1: -4 }])
    cases[`${penalty} with ${Object.keys(fixed)} fixed`] = [
      decay,
      { degree: 3, penalty, alpha: 0.05, fixed },
    ];

const jobs = Object.entries(cases).flatMap(([name, given]) => {
  const scene = sceneOfSettings(...given);
  return languagesFor(scene)
    .filter((language) => language !== "javascript")
    .map((language) => ({ name, language, scene }));
});

const descents = {
  "groups, separate": [grouped(decay), { epochs: 20, ...separate }],
  "groups, Huber": [grouped(decay), { epochs: 20, loss: "huber" }],
  "half the mean": [decay, { lossScale: "half-mean", learningRate: 0.01, epochs: 50 }],
  "a held parameter": [decay, { formula: "exponential", fixed: { c: 3 }, method: "lm" }],
  "a power from x = 0": [fromZero, { formula: "power", method: "lm" }],
  "a start that is given": [
    table(truths.wave[0]),
    { formula: "wave", method: "lm", start: [4, 1.8, 0, 7] },
  ],
  "Python's words": [decay, { formula: "lambda e^(-t/math) + abs(sign)", method: "lm" }],
  "special functions": [decay, { formula: special, method: "lm", epochs: 4 }],
  branches: [hinged, { formula: branches, method: "lm", epochs: 4 }],
  "a limit at x = 0": [slit, { formula: "A*sin(b*x)/(b*x) + c", method: "lm", epochs: 4 }],
  "Huber's loss to the end": [withOutlier(decay), { loss: "huber" }],
  "a line by damped steps": [decay, { method: "lm", epochs: 3 }],
};
for (const [formula, [curve]] of Object.entries(truths))
  descents[`${formula}, lm`] = [withBars(table(curve)), { formula, method: "lm", epochs: 4 }];
for (const method of ["gd", "momentum", "nesterov", "adam", "coordinate"]) {
  for (const batchSize of [null, 7]) {
    const data = weighed(withOutlier(decay));
    for (const model of [
      { formula: "exponential", basis: "standardized" },
      { formula: "decay", basis: "raw", loss: "huber" },
      { degree: 2, loss: "absolute" },
      { degree: 2, loss: "huber", basis: "standardized" },
    ]) {
      const settings = { ...model, method, batchSize, epochs: 15 };
      descents[JSON.stringify(settings)] = [data, settings];
    }
  }
}
for (const basis of ["raw", "standardized", "orthogonal"]) {
  for (const fixed of [{ w0: 20 }, { w1: -4 }]) {
    for (const model of [{}, { penalty: "ridge", alpha: 0.5 }, { loss: "huber" }]) {
      const settings = { ...model, degree: 2, fixed, basis, epochs: 9 };
      descents[JSON.stringify(settings)] = [decay, settings];
    }
  }
  descents[`a fixed centred term, ${basis}`] = [
    kelvins,
    { degree: 2, fixed: { a1: 0.2 }, basis, epochs: 9 },
  ];
}
for (const [name, given] of Object.entries(descents))
  jobs.push({ name, language: "descent", scene: sceneOfSettings(...given, true) });

describe.each(["environment.yml", "environment-oldest.yml"])("in %s", (environment) => {
  let results;
  beforeAll(() => {
    results = runPython(jobs, environment);
  });
  for (const [k, { name, language, scene }] of jobs.entries()) {
    test(`${language} prints the page's numbers for ${name}`, () => {
      const { error, code, printed, warnings } = results[k];
      expect(error, code).toBeNull();
      const { found, expected } = readPrinted(printed, language, scene);
      expectDigits(found, expected, 6);
      expect(warnings).toEqual([]);
      expect(code).not.toContain("# Warning");
    });
  }
});

test("where two parameters cannot be told apart, the others keep the page's errors", () => {
  const scene = sceneOfSettings(decay, { formula: "a*b*exp(-x/tau) + c", quantities: "a*b; 2*a" });
  const [{ code, printed }] = runPython([{ language: "scipy", scene }], "environment.yml");
  expect(code).toContain("# Warning");
  const { found, expected } = readPrinted(printed, "scipy", scene);
  // Only the product of a and b is settled. They come first, and 2a is just before the RSS and R².
  const settled = (numbers) => numbers.slice(2).toSpliced(-3, 1);
  expect(settled(expected)).toHaveLength(7);
  expectDigits(settled(found), settled(expected), 6);
});

test("a program runs and gives the caveats, however little there is to fit", () => {
  const few = (x, y) => ({ inputs: [["x", x]], y });
  const tables = [
    few([2], [3]),
    few([1, 3], [2, 8]),
    few([2, 2, 2], [1, 2, 4]),
    few([1, 2, 3], [5, 5, 5]),
    few([1, 2, 3, 4], [2, 4, 6, 8]),
  ];
  const models = [
    {},
    { degree: 3 },
    { loss: "huber" },
    { loss: "absolute" },
    { formula: "growth" },
  ];
  const asked = [{ readX: 2.5, quantities: "2*w0; 2*A" }, { readY: 5 }];
  const runs = tables
    .flatMap((data) => [data, withBars(data)])
    .flatMap((data) =>
      models.flatMap((model) => asked.map((more) => sceneOfSettings(data, { ...model, ...more }))),
    )
    .map((scene) => ({ language: languagesFor(scene)[0], scene }));
  for (const [k, { error, code, printed }] of runPython(runs, "environment.yml").entries()) {
    expect(error, code).toBeNull();
    const { language, scene } = runs[k];
    // Of the page's zeros, rounding leaves a little.
    // A doubling time that is one over such a remainder has no digits at all.
    const { expected: all } = readPrinted(printed, language, scene, false);
    if (code.includes("# Warning") || !all.every((value) => value < 1e12)) continue;
    const { found, expected } = readPrinted(printed, language, scene);
    expect(found, code).toEqual(expected.map((value) => expect.closeTo(value, 5)));
  }
});
