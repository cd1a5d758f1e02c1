// The exported Python for counts, per cent, errors in x, bounds and intervals, against the page's own jobs.
import { beforeAll, describe, expect, test } from "vitest";
import { languagesFor, writeCode } from "../../web/features/export/code/index.ts";
import { expectDigits } from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";
import { drawn, truths } from "../support/shapes.js";
import { runPython } from "./python.js";
import { readPrinted, sceneOfSettings } from "./scenes.js";

const { uniform } = randomFrom(20);

function table(curve, rows = 20, noise = 0.2, place = (x) => x) {
  const { x, y } = drawn(curve, noise, 1, rows);
  return { inputs: [["t", x.map(place)]], y };
}

function poisson(mean) {
  let count = 0;
  for (let product = uniform(); product > Math.exp(-mean); product *= uniform()) count++;
  return count;
}

const counted = (curve, rows = 30) => {
  const { inputs, y } = table(curve, rows, 0);
  return { inputs, y: y.map(poisson), errors: { kind: "counts" } };
};
const inPerCent = (data) => ({ ...data, errors: { kind: "percent", size: 4 } });
const withBars = (data) => ({ ...data, bars: data.y.map(() => 0.15 + uniform() / 5) });
const withXBars = (data, size = 0.05) => ({
  ...data,
  xBars: data.y.map((_, i) => (i === 3 ? 0 : size * (1 + uniform()))),
});
const grouped = (data) => ({ ...data, group: ["batch", data.y.map((_, i) => "AB"[i % 2])] });

const line = table((x) => 3 + 1.2 * x);
const years = table(
  (x) => 3 + 1.2 * x + 0.05 * x * x,
  20,
  0.2,
  (x) => 1990 + 3 * x,
);
const decay = table(truths.exponential[0]);
const clicks = counted((x) => 40 * Math.exp(-x / 2) + 2);
const noBackground = counted((x) => 30 * Math.exp(-x / 1.5));
const slow = table((x) => 10 * Math.exp(-x / 25), 12, 0.15);
const tiny = {
  inputs: [["t", decay.inputs[0][1].map((x) => x * 1e-9)]],
  y: decay.y.map((y) => y * 1e6),
};
const odd = table((x) => 3 + 1.2 * x, 21);
const outlier = { ...odd, y: odd.y.with(7, 30) };
const twoPeaks = table(
  (x) => 9 * Math.exp(-4 * (x - 2) ** 2) + 7 * Math.exp(-4 * (x - 7) ** 2),
  80,
);
const exponential = { formula: "exponential" };
const scaled = { errorBars: "relative" };
const always = { uncertainty: "interval" };

// biome-ignore format: a case is one line
const cases = {
  "counts on a line": [counted((x) => 2 + 3 * x), { readY: 12 }],
  "counts in groups": [grouped(counted((x) => 5 + 3 * x)), { parallel: false, readX: 4 }],
  "counts and their mean": [counted(() => 1.5, 6), { degree: 0, ...always }],
  "counts of a decay": [clicks, { ...exponential, readY: 10 }],
  "counts that are scaled": [clicks, { ...exponential, ...scaled, readY: 10 }],
  "counts with every parameter fixed": [clicks, { ...exponential, fixed: { A: 40, tau: 2, c: 2 } }],
  "counts with the background at its bound": [noBackground, { ...exponential, bounds: { c: [0.3, null] } }],
  "per cent on a parabola in years": [inPerCent(years), { degree: 2, readY: 9 }],
  "per cent with a fixed term": [inPerCent(line), { fixed: { intercept: 3 }, ...always }],
  "per cent in nanoseconds and millions": [inPerCent(tiny), exponential],
  "errors in both": [withXBars(withBars(line)), { ...always, readY: 8 }],
  "errors in both, scaled": [withXBars(withBars(slow)), { ...exponential, ...scaled }],
  "errors in both, in groups": [withXBars(withBars(grouped(decay))), { degree: 2 }],
  "errors in both, in a data file": [withXBars(withBars(table((x) => 3 + x, 1300))), {}],
  "errors in x alone": [withXBars(decay, 0.02), { ...exponential, readY: 8 }],
  "errors in x that explain all the scatter": [withXBars(line, 0.5), {}],
  "errors in x, with weights and a bound": [withXBars({ ...line, weights: times(20, (i) => 1 + (i % 3)) }), { bounds: { slope: [null, 1.15] }, readY: 8 }],
  "errors in x, with counts": [withXBars(counted((x) => 8 + 3 * x, 12), 0.2), always],
  "errors in x, with a corner": [withXBars(inPerCent(table((x) => 4 + 2 * Math.abs(x - 4.1)))), { formula: "a*abs(x - b) + c" }],
  "a bound that is not reached": [line, { bounds: { slope: [1.18, 5] }, ...always }],
  "an intercept at its bound": [line, { bounds: { intercept: [null, 0] }, quantities: "intercept + slope", readX: 2 }],
  "an intercept at its bound, far from the data": [table((x) => 3 + 1.2 * x, 20, 0.2, (x) => 5000 + x), { bounds: { intercept: [-5990, null] } }],
  "a centred term at its bound": [years, { degree: 2, bounds: { a2: [0.01, null] } }],
  "every parameter at its bound": [line, { degree: 0, bounds: { w0: [10, 11] } }],
  "a bound in nanoseconds": [tiny, { ...exponential, bounds: { tau: [1e-10, 2e-9] } }],
  "a bound under Huber's loss": [outlier, { loss: "huber", bounds: { slope: [1.25, null] }, quantities: "1/intercept", ...always }],
  "a bound under absolute loss": [outlier, { loss: "absolute", bounds: { slope: [1.25, null] } }],
  "a formula's bound under Huber's loss": [decay, { ...exponential, loss: "huber", bounds: { c: [3.5, null] } }],
  "a bound under ridge": [line, { penalty: "ridge", alpha: 2, standardize: false, bounds: { intercept: [null, 2] } }],
  "a bound under weighted ridge": [withBars(decay), { degree: 3, penalty: "ridge", alpha: 2, standardize: true, fixed: { w1: -5 }, bounds: { w3: [0, null] } }],
  "a start in another minimum": [withBars(twoPeaks), { formula: "A*exp(-4*(x - m)^2)", startValues: { m: 7.2 } }],
  "lopsided intervals": [slow, { ...exponential, fixed: { A: 10 }, quantities: "exp(tau)" }],
  "an open interval": [table((x) => (60 * x) / (200 + x), 8, 0.1), { formula: "saturation" }],
  "intervals of a line": [line, { ...always, quantities: "-intercept/slope", readY: 8 }],
  "intervals of a robust fit": [withBars(outlier), { ...always, loss: "huber", readX: 3 }],
  "intervals of a peak": [withBars(table(truths.peak[0], 30)), { formula: "peak", ...always, readY: 8 }],
  "intervals of unknowns": [withBars(decay), { ...exponential, ...always, unknowns: "a: 8 8.4; 9" }],
  "an inverse prediction that is open": [table((x) => 5 + 0.02 * x, 8), { readY: 5.1 }],
};

const scenes = Object.entries(cases).map(([name, given]) => ({
  name,
  scene: sceneOfSettings(...given),
}));
const sceneNamed = (wanted) => scenes.find(({ name }) => name === wanted).scene;

const descents = ["counts of a decay", "errors in both", "an intercept at its bound"].map(
  (name) => {
    const [data, settings] = cases[name];
    return { name, scene: sceneOfSettings(data, { ...settings, method: "lm", epochs: 3 }, true) };
  },
);

const unknowns = {
  name: "unknowns with replicates, in a range",
  scene: sceneOfSettings(line, { unknowns: "a: 8 8.4 8.1; 9", range: [1, null] }),
};

const jobs = [
  ...["numpy", "sklearn"].map((language) => ({ ...unknowns, language })),
  ...scenes.map((each) => ({ ...each, language: "scipy" })),
  ...descents.map((each) => ({ ...each, language: "descent" })),
];

describe.each(["environment.yml", "environment-oldest.yml"])("in %s", (environment) => {
  let results;
  beforeAll(() => {
    results = runPython(jobs, environment);
  });
  for (const [k, { name, language, scene }] of jobs.entries()) {
    test(`${language} prints the page's numbers for ${name}`, () => {
      const { error, code, printed, warnings } = results[k];
      expect(error, code).toBeNull();
      expect(warnings).toEqual([]);
      expect(code).not.toContain("# Warning");
      const { found, expected } = readPrinted(printed, language, scene);
      expectDigits(found, expected, 6);
    });
  }
});

test("the cases have what their names say", () => {
  for (const { name, scene } of scenes) {
    const { report, entries } = scene.statement;
    if (/at its bound|a bound (in|under)|'s bound|and a bound/.test(name))
      expect(report.fit.atBound, name).not.toEqual([]);
    if (/open/.test(name))
      expect(
        entries.flatMap(({ interval }) => interval),
        name,
      ).toContain(null);
  }
  expect(sceneNamed("a start in another minimum").fit.coefficients[1]).toBeCloseTo(7, 1);
});

test("only SciPy and the library are offered for them", () => {
  for (const { name, scene } of scenes)
    expect(languagesFor(scene), name).toEqual(["scipy", "javascript"]);
  const lasso = { penalty: "lasso", alpha: 0.1, bounds: { slope: [null, 1] } };
  expect(languagesFor(sceneOfSettings(line, lasso))).toEqual(["javascript"]);
});

test("a program has the measured points, and a descent says that it has not", () => {
  const [{ inputs, y }] = cases["errors in both"];
  const { scene } = descents[1];
  const arrayIn = (code, name) =>
    JSON.parse(
      new RegExp(`^${name} = np.array\\((\\[[^]*?\\])`, "m").exec(code)[1].replace(/,\s*\]/, "]"),
    );
  const { code } = writeCode("scipy", scene);
  expect([arrayIn(code, "x"), arrayIn(code, "y")]).toEqual([inputs[0][1], y]);
  expect(writeCode("scipy", sceneNamed("counts of a decay")).code).not.toMatch(
    /^(sigma|weights) = np/m,
  );
  expect(writeCode("descent", scene).code).toContain("not the measured points");
});
