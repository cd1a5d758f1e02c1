// The exported programs for a formula on several series, against the page's own jobs.
import { execFileSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/shell.mjs";
import { languagesFor, writeCode } from "../../web/features/export/code/index.ts";
import { expectDigits, readJson } from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";
import { plate, stacked } from "../support/series.js";
import { runPython } from "./python.js";
import { readPrinted, sceneOfSettings } from "./scenes.js";

const { normal } = randomFrom(4);
const tableOf = ({ x, y }, more) => ({ inputs: [["t", x.x]], y, group: ["run", x.group], ...more });
const [drugs, inhibitors, cooling] = readJson("experiments").series.map(({ data }) =>
  tableOf(data),
);

const renamed = (table, names) => ({
  ...table,
  group: ["run", table.group[1].map((name) => names[name])],
});
const withFailure = (table) => ({
  inputs: [["t", [5, ...table.inputs[0][1]]]],
  y: [40, ...table.y],
  group: ["run", ["lone", ...table.group[1]]],
});
const bars = (table, size) => table.y.map((_, i) => size * (1 + (i % 3) / 2));
const decays = (rows) => {
  const ts = times(rows, (i) => (8 * i) / rows);
  const curves = {
    a: [ts, (t) => 200 * Math.exp(-t / 2) + 9],
    b: [ts, (t) => 180 * Math.exp(-t / 2.3) + 9],
  };
  return tableOf(stacked(curves, (y) => Math.round(y + Math.sqrt(y) * normal())));
};
const counts = { ...decays(15), errors: { kind: "counts" } };
const outlier = { ...cooling, y: cooling.y.with(5, 45) };
// With IC50 shared, the least loss has a negative power, and so an infinity at the dose of 0.
const zeroDose = {
  inputs: [["t", times(18, (i) => [0, 1, 3, 10, 30, 100, 300, 1000, 3000][i % 9])]],
  y: [
    99.9, 96.13, 88.83, 82.4, 49.83, 24.77, 13.03, 9.03, 8.67, 100.63, 99.07, 100.1, 90.9, 84.57,
    62.6, 42.8, 22.17, 13,
  ],
  bars: [
    9.33, 0.71, 3.65, 7.89, 1.55, 1.87, 2.44, 4.1, 4.27, 2.92, 3.61, 1.23, 7.7, 5.07, 2.21, 2.91,
    2.66, 3.46,
  ],
  group: ["run", times(18, (i) => (i < 9 ? "WT" : "KO"))],
};
const exponential = { formula: "exponential" };
const background = { ...exponential, shared: ["c"] };
const always = { uncertainty: "interval" };

// biome-ignore format: a case is one line
const cases = {
  "two drugs": [drugs, { formula: "dose-response", shared: ["top", "bottom"], quantities: "-log10(IC50)", readY: 50 }],
  "a dose of 0": [zeroDose, { formula: "dose-response" }],
  // With n free, the least loss for one EC50 is a step, at an infinite n, which no two solvers reach alike.
  "a dose of 0 under EC50": [{ ...zeroDose, y: zeroDose.y.map((y) => 100 - y) }, { formula: "dose-response-ec50", shared: ["top", "bottom", "n"] }],
  "intervals and a ratio of terms": [inhibitors, { formula: "Vmax*x/(Km + x)", shared: ["Vmax"], quantities: "Km[low]/Km[none]", readY: 5, ...always }],
  "an inhibitor's level in each series": [renamed(inhibitors, { none: "0", low: "5", high: "20" }), { formula: "competitive" }],
  "awkward names": [renamed(cooling, { hot: '"]); print("[', warm: "温度 {x}\\" }), { ...exponential, readX: 4 }],
  "a series that fails, and a held value": [withFailure(cooling), { ...exponential, fixed: { c: 21 }, readY: 30 }],
  "a bound": [cooling, { ...exponential, bounds: { c: [21, null] } }],
  "error bars": [{ ...cooling, bars: bars(cooling, 0.2) }, { ...background, readY: 30 }],
  "counts": [counts, background],
  "counts that are scaled": [counts, { ...background, errorBars: "relative" }],
  "errors in both": [{ ...cooling, bars: bars(cooling, 0.2), xBars: bars(cooling, 0.02) }, background],
  "errors in x alone": [{ ...cooling, xBars: bars(cooling, 0.01) }, background],
  "Huber's loss with weights": [{ ...outlier, weights: bars(cooling, 1) }, { ...background, loss: "huber" }],
  "absolute loss": [cooling, { formula: "A*exp(-x/3) + c", loss: "absolute" }],
  "a data file": [decays(900), background],
  "a plate": [withFailure(tableOf(plate(27).data)), { formula: "dose-response", shared: ["top"], quantities: "ln(IC50)" }],
};
const scenes = Object.entries(cases).map(([name, given]) => ({
  name,
  scene: sceneOfSettings(...given),
}));

let results;
beforeAll(() => {
  results = runPython(
    scenes.map(({ scene }) => ({ language: "scipy", scene })),
    "environment.yml",
  );
});

for (const [k, { name, scene }] of scenes.entries()) {
  test(`SciPy prints the page's numbers for ${name}`, () => {
    const { error, code, printed, warnings } = results[k];
    expect(scene.fit.series).not.toBeNull();
    expect(languagesFor(scene)).toEqual(["scipy", "javascript"]);
    expect(error, code).toBeNull();
    expect(warnings).toEqual([]);
    const { found, expected } = readPrinted(printed, "scipy", scene);
    expectDigits(found, expected, 6);
  });

  const { code, dataFile } = writeCode("javascript", scene);
  if (dataFile) continue;
  test(`JavaScript prints the page's numbers for ${name}`, () => {
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      cwd: root,
      input: code,
    });
    const { found, expected } = readPrinted(String(printed), "javascript", scene);
    expectDigits(found, expected, 6);
  });
}

test("the cases print the tests of their differences", () => {
  expect(results[0].printed).toMatch(/^IC50\[B\] \/ IC50\[A\]: 5\.8622\d+ \(4\.82\d+ to 7\.12/m);
  expect(results[0].printed).toMatch(/^F for IC50: 308\.93\d+\np for IC50: 5\.655\d+e-21$/m);
});
