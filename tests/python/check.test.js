// Runs the exported Python on real NumPy and scikit-learn, and compares what it prints with the core.
import { beforeAll, describe, expect, test } from "vitest";
import {
  bmi,
  diabetes,
  digitsOf,
  expectDigits,
  lsq,
  methods,
  quadratic,
  sales,
} from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";
import { runPython } from "./python.js";
import { awkwardNames, readPrinted, sceneOf } from "./scenes.js";

const { uniform, normal } = randomFrom(1);
const wave = (count) => times(count, (i) => 10 + 5 * Math.sin((5 * i) / count) + normal());
const along = (name, x) => ({ inputs: [[name, x]], y: wave(x.length) });
const weigh = (data) => ({ ...data, weights: data.y.map(() => 0.2 + 3 * uniform()) });
const noise = (count) => times(count, normal);

const line = { inputs: [["x", sales.x]], y: sales.y };
const curve = along(
  "x",
  times(40, (i) => i / 10 + uniform() / 10),
);
const years = along(
  "year",
  times(35, (i) => 1990 + i),
);
const stamps = along(
  "time",
  times(50, (i) => 1.7e9 + 60 * i),
);
const patients = { inputs: Object.entries(diabetes.x), y: diabetes.y };
const three = { ...curve, inputs: [...curve.inputs, ["b", noise(40)], ["c", noise(40)]] };
const yearAndMore = { ...years, inputs: [...years.inputs, ["b", noise(35)]] };
const [, x] = curve.inputs[0];
const twins = {
  ...curve,
  inputs: [
    ["a", x],
    ["copy", x],
    ["flat", x.map(() => 0.3)],
    ["b", noise(40)],
  ],
};
const named = (names) => ({
  inputs: names.map((name) => [name, noise(40)]),
  y: curve.y,
  yName: names[0],
});
const large = weigh({
  inputs: awkwardNames.slice(0, 4).map((name) => [name, noise(900)]),
  y: wave(900),
});
const long = along(
  "x",
  times(2600, (i) => i / 1000),
);
const unlike = { ...stamps, inputs: [...stamps.inputs, ["b", times(50, (i) => i % 3)]] };
const someUnweighted = { ...curve, weights: x.map((_, i) => i % 4) };

const ridge = { penalty: "ridge", alpha: 0.7 };
const lasso = { penalty: "lasso", alpha: 0.05 };
const net = { penalty: "elasticNet", alpha: 0.05, l1Ratio: 0.3 };
const scaled = { standardize: true };
const origin = { fitIntercept: false };

const fits = {
  "a line": [line],
  "a line through the origin": [line, origin],
  "degree 0": [weigh(curve), { degree: 0 }],
  "a curve through every point": [
    along(
      "x",
      times(11, (i) => i + 0.5),
    ),
    { degree: 10 },
  ],
  "a cubic": [curve, { degree: 3 }],
  "years at degree 4": [years, { degree: 4 }],
  "weighted years at degree 9": [weigh(years), { degree: 9 }],
  "years without an intercept": [years, { degree: 2, ...origin }],
  "timestamps at degree 3": [stamps, { degree: 3 }],
  "years and another input at degree 2": [yearAndMore, { degree: 2 }],
  "inputs of unlike size through the origin": [unlike, origin],
  weights: [weigh(curve), { degree: 2 }],
  "weights of 0": [someUnweighted],
  "ten inputs": [patients],
  interactions: [three, { degree: 3, interactionOnly: true }],
  "more terms than points": [line, { degree: 5 }],
  "repeated and constant inputs": [twins, { degree: 2 }],
  ridge: [patients, ridge],
  "standardized, weighted ridge": [weigh(curve), { degree: 9, ...ridge, ...scaled }],
  "standardized ridge on years": [years, { degree: 4, ...ridge, ...scaled }],
  "standardized ridge without an intercept": [twins, { ...ridge, ...scaled, ...origin }],
  lasso: [patients, { ...lasso, alpha: 1 }],
  "lasso on a line": [line, lasso],
  "standardized lasso": [curve, { degree: 5, ...lasso, ...scaled }],
  "lasso on repeated inputs": [twins, lasso],
  "weighted elastic net": [weigh(three), { degree: 2, ...net, ...scaled }],
  "elastic net without L1": [weigh(three), { ...net, l1Ratio: 0 }],
  "a data file": [large],
  "a data file with one input": [long, { degree: 2 }],
  "awkward names": [named(awkwardNames)],
  "repeated and number-like names": [named(["b", "2020", "b", "1"])],
  ...Object.fromEntries(
    awkwardNames.map((name) => [
      `the name ${JSON.stringify(name)}`,
      [named([name]), { degree: 2 }],
    ]),
  ),
};

/** Beyond a plain program in double precision, in at least one family. */
const hardFits = {
  "degree 20": [curve, { degree: 20 }],
  "years without an intercept at degree 4": [years, { degree: 4, ...origin }],
  "years and another input at degree 4": [yearAndMore, { degree: 4 }],
  "terms that are more alike once a redundant one is left out": [
    {
      ...curve,
      inputs: [
        ["a", x.map(() => 1e4)],
        ["b", x.map((value) => 1e7 + value)],
        ["c", x.map((value) => 3e5 + 30 * value)],
      ],
    },
    origin,
  ],
  "a y far from 0": [{ ...curve, y: curve.y.map((y) => 1e13 + y) }, { degree: 2 }],
  "an x near 0": [
    along(
      "x",
      x.map((value) => 1e-9 * value),
    ),
    { degree: 3, ...origin },
  ],
  "ridge on years at degree 5": [years, { degree: 5, ...ridge }],
  "lasso on years at degree 4": [weigh(years), { degree: 4, ...lasso }],
  "years and another input without an intercept": [yearAndMore, { degree: 5, ...origin }],
};

const descents = {
  "one point at a time, in order": [
    line,
    {},
    {
      learningRate: 0.01,
      batchSize: 1,
      shuffle: false,
      sequential: true,
      start: [1, 1],
      epochs: 400,
    },
  ],
  "the defaults": [line, {}, {}],
  "no epochs": [line, {}, { epochs: 0, start: [2, 3] }],
  "a rate that diverges": [line, {}, { learningRate: 1 }],
  "diverging within an epoch": [curve, {}, { learningRate: 3, batchSize: 3, everyUpdate: true }],
  "years, orthogonal": [
    years,
    { degree: 4 },
    { basis: "auto", epochs: 20, start: [1, 2, 3, 4, 5], startInBasis: true },
  ],
  "weighted ridge on years": [
    weigh(yearAndMore),
    { degree: 3, ...ridge, ...scaled },
    { basis: "orthogonal", batchSize: 8, epochs: 9 },
  ],
  "standardized without an intercept": [
    three,
    { ...net, ...origin },
    { basis: "standardized", epochs: 20 },
  ],
  "repeated inputs": [twins, {}, { basis: "orthogonal", epochs: 20 }],
  "a constant input": [twins, scaled, { method: "coordinate", epochs: 3, start: [1, 2, 3, 4, 5] }],
  "weights of 0": [someUnweighted, {}, { batchSize: 4, epochs: 5 }],
  "a data file": [large, {}, { batchSize: 100, epochs: 3 }],
  "a long run on many points": [long, { degree: 3, ...ridge }, { epochs: 1000 }],
  "awkward names": [named(awkwardNames), {}, { epochs: 5 }],
};
for (const method of [...methods, "lm"]) {
  for (const basis of ["raw", "standardized", "orthogonal"]) {
    const penalty = basis === "orthogonal" ? ridge : net;
    const options = { method, basis, epochs: 12, momentum: 0.8 };
    const batches = { ...options, batchSize: 7, seed: 4_000_000_000, decay: 0.1 };
    descents[`${method}, ${basis}`] = [curve, { degree: 2 }, options];
    descents[`${method}, ${basis}, in batches`] = [weigh(three), penalty, batches];
    descents[`${method}, ${basis}, sequential`] = [
      three,
      penalty,
      { ...batches, sequential: true },
    ];
  }
}

const hardDescents = {
  "Adam, long after it has arrived": [
    line,
    {},
    { method: "adam", learningRate: 1, epochs: 5000, tolerance: 0 },
  ],
  "orthogonal curves of years and another input": [
    yearAndMore,
    { degree: 5 },
    { basis: "orthogonal", epochs: 20 },
  ],
  "squares that overflow": [
    along(
      "x",
      x.map((value) => 1e60 * value),
    ),
    { degree: 3 },
    { basis: "standardized", epochs: 5 },
  ],
};

// The page's examples and the usual calendars, with the settings that the page would suggest.
const everyday = {
  line: [
    {
      x: [0.3, 0.6, 0.9, 1.2, 1.5, 1.8, 2.1, 2.5, 2.8, 3.1, 3.4, 3.8],
      y: [2.1, 1.6, 3.3, 2.7, 4.2, 3.4, 5.1, 4.6, 6.3, 5.4, 7, 6.7],
    },
    [1, 3],
  ],
  sales: [sales, [1, 2]],
  diabetes: [bmi, [1, 3]],
  parabola: [{ x: [2, 4, 6, 8], y: [900, 840, 620, 240] }, [1, 2]],
  quadratic: [quadratic, [2, 6]],
  overfit: [
    {
      x: [0.3, 0.9, 2.5, 3.6, 4.2, 5, 6.3, 6.7, 8.2, 8.8, 9.7],
      y: [5.9, 5.8, 7.9, 7.7, 5.7, 4.6, 4, 2.6, 2.2, 3.4, 5],
    },
    [3, 9],
  ],
  years: [{ x: years.inputs[0][1], y: years.y }, [1, 2, 3]],
  days: [{ x: times(50, (i) => 7 * i), y: stamps.y }, [1, 3]],
};
for (const [name, [points, degrees]] of Object.entries(everyday)) {
  const data = { inputs: [["x", points.x]], y: points.y };
  for (const degree of degrees) {
    fits[`${name} at degree ${degree}`] = [data, { degree }];
    for (const method of methods) {
      descents[`${name} at degree ${degree}, ${method}`] = [
        data,
        { degree },
        { method, basis: "auto" },
      ];
    }
    for (const penalty of ["ridge", "lasso", "elasticNet"]) {
      for (const standardize of [true, false]) {
        const model = { degree, penalty, standardize };
        const given = [data, { ...model, alpha: lsq.suggestAlpha(points, model).alpha }];
        const title = `${name} at degree ${degree}, ${penalty}${standardize ? ", standardized" : ""}`;
        (standardize || degree < 9 ? fits : hardFits)[title] = given;
        descents[title] = [...given, { basis: "auto", epochs: 100 }];
      }
    }
  }
}

function checkAll(language, environment, cases, check) {
  const jobs = Object.values(cases).map((given) => ({ language, scene: sceneOf(...given) }));
  let results;
  beforeAll(() => {
    results = runPython(jobs, environment);
  });
  for (const [k, name] of Object.keys(cases).entries()) {
    test(name, () => {
      const { error, code, printed } = results[k];
      expect(error, code).toBeNull();
      const { found, expected } = readPrinted(printed, language, jobs[k].scene);
      check(results[k], found, expected);
      if (language === "descent") expect(code).not.toContain("numpy");
    });
  }
}

function exact({ code, warnings }, found, expected) {
  expectDigits(found, expected, 6);
  expect(warnings).toEqual([]);
  expect(code).not.toContain("# Warning");
}

function exactOrWarned({ code, warnings }, found, expected) {
  if (digitsOf(found, expected) < 6 || warnings.length > 0) expect(code).toContain("# Warning");
}

describe.each([
  ["numpy", "environment.yml", fits, hardFits],
  ["numpy", "environment-oldest.yml", fits, hardFits],
  ["sklearn", "environment.yml", fits, hardFits],
  ["sklearn", "environment-oldest.yml", fits, hardFits],
  ["descent", "environment.yml", descents, hardDescents],
])("%s, in %s", (language, environment, ordinary, hard) => {
  describe("prints the page's numbers", () => checkAll(language, environment, ordinary, exact));
  describe("prints them or warns", () => checkAll(language, environment, hard, exactOrWarned));
});
