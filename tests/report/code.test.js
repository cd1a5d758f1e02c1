// The "Code" tab. The JavaScript is run here, and the Python in tests/python.
import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import Papa from "papaparse";
import { afterAll, describe, expect, test } from "vitest";
import { root } from "../../scripts/shell.mjs";
import { writeCode, writeDataFile } from "../../web/features/export/code/index.ts";
import { awkwardNames, readPrinted, sceneOf, sceneOfSettings } from "../python/scenes.js";
import { expectDigits, sales } from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";

const { normal, uniform } = randomFrom(2);
const line = { inputs: [["x", sales.x]], y: sales.y };
const table = (names, rows = 30) => ({
  inputs: names.map((name) => [name, times(rows, normal)]),
  y: times(rows, normal),
  weights: times(rows, uniform),
  yName: names[0],
});
const inGroups = (rows) => ({
  ...table(["size"], rows),
  group: ["__proto__", times(rows, (i) => awkwardNames[i % 7])],
});
const wave = {
  inputs: [["x", times(30, (i) => i / 5)]],
  y: times(30, (i) => Math.sin(i / 2.5) + 0.1 * Math.cos(i * i)),
};
const years = { inputs: [["year", times(30, (i) => 1990 + i)]], y: times(30, normal) };

describe("the JavaScript, run as its comment says, prints exactly the page's numbers", () => {
  // A copy of the source as `npm run build` leaves it, since building again would take minutes.
  const project = mkdtempSync(join(tmpdir(), "lsq-code-"));
  for (const path of ["package.json", "dist/library"])
    cpSync(join(root, path), join(project, path), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(project, "node_modules"));
  const { scripts } = JSON.parse(readFileSync(join(project, "package.json"), "utf8"));
  afterAll(() => rmSync(project, { recursive: true }));

  test.each([
    ["a line", line, {}],
    ["years at degree 4", years, { degree: 4 }],
    ["a y that never varies", { ...line, y: [3, 3, 3, 3, 3] }, { degree: 0 }],
    ["ridge through the origin", line, { penalty: "ridge", alpha: 1e-7, fitIntercept: false }],
    [
      "a weighted elastic net",
      table(["a", "b", "c"]),
      {
        degree: 2,
        interactionOnly: true,
        standardize: true,
        penalty: "elasticNet",
        alpha: 0.01,
        l1Ratio: 0.2,
      },
    ],
    ["awkward names", table(awkwardNames), {}],
    ["an awkward name alone", table([awkwardNames[4]]), { degree: 2 }],
    ["repeated and number-like names", table(["b", "2020", "b", "1"]), {}],
    ["a data file", table(awkwardNames, 400), {}],
    ["quantities", line, { quantities: "g = 4*pi^2/slope; 1/nothing; -w0/w1" }],
    ["quantities without errors", line, { quantities: "2*slope + w0", loss: "huber" }],
    ["groups", inGroups(30), { degree: 2, readX: 0.5 }],
    ["years, read backwards", years, { quantities: "intercept + a0", readY: 0.1 }],
    ["unknowns", years, { degree: 2, unknowns: "a: 0.1 0.2; 0.15", uncertainty: "interval" }],
    ["weights, read backwards", table(["a"]), { readY: 0.1 }],
    ["two points, read backwards", { inputs: [["x", [1, 3]]], y: [2, 8] }, { readY: 5 }],
    ["error bars and a fixed slope", { ...line, bars: [1, 2, 1, 2, 1] }, { fixed: { slope: 6 } }],
    [
      "counts with a bound",
      { ...line, errors: { kind: "counts" } },
      { bounds: { slope: [6, null] } },
    ],
    [
      "scaled errors in per cent and in x",
      { ...line, errors: { kind: "percent", size: 5 }, xBars: [0.1, 0.2, 0.1, 0, 0.3] },
      { errorBars: "relative", readY: 20 },
    ],
    ["intervals", line, { uncertainty: "interval", quantities: "2*slope", readX: 2.5 }],
    ["a start", wave, { formula: "A*sin(k*x)", startValues: { A: 1, k: 5 } }],
    ["groups in a data file", inGroups(1200), { parallel: false }],
  ])("%s", (_, data, model) => {
    const scene = sceneOf(data, model);
    const { code, dataFile } = writeCode("javascript", scene);
    const [, file] = code.match(/Save this as ([\w.]+)/);
    const [build, run] = code.match(/(?<=^\/\/ {3}).+/gm);
    expect(Object.keys(scripts).map((name) => `npm run ${name}`)).toContain(build);
    writeFileSync(join(project, file), code);
    writeFileSync(join(project, "data.csv"), dataFile ? writeDataFile("javascript", scene) : "");
    const printed = execSync(run, {
      cwd: project,
      encoding: "utf8",
      env: { PATH: dirname(process.execPath) },
    });
    const { found, expected } = readPrinted(printed, "javascript", scene);
    expectDigits(found, expected, 10);
    // About a centre the program fits again, and it adds up a group's coefficients in its own order.
    const exact = scene.model.center ? 0 : data.group ? 2 * scene.fit.terms.length : undefined;
    expect(found.slice(0, exact)).toEqual(expected.slice(0, exact));
  });
});

describe.each(["numpy", "sklearn", "javascript", "descent"])("%s", (language) => {
  test("names cannot end a script element or hide in the code", () => {
    const { code } = writeCode(language, sceneOf(table(awkwardNames), {}, { epochs: 2 }));
    expect(code).not.toMatch(/<\/|<!/);
    expect(code.replaceAll("\n", "")).not.toMatch(/[\p{C}\p{Zl}\p{Zp}]/u);
  });

  test("more than 5,000 cells go into a file", () => {
    const write = (rows) =>
      writeCode(language, sceneOf(table(["a", "b"], rows), {}, { epochs: 2 }));
    expect(write(1250)).toEqual({ dataFile: false, code: expect.not.stringContaining("data.csv") });
    expect(write(1251)).toEqual({ dataFile: true, code: expect.stringContaining("data.csv") });
  });

  test("a line needs no precautions", () => {
    const { code } = writeCode(language, sceneOf(line, {}, {}));
    expect(code).not.toMatch(/Polynomial|Q, R|Scaler|tol=|Warning|undefined|NaN/);
    expect(code.split("\n").length).toBeLessThan(50);
  });
});

test("a decay's code has its half-life and the reader's own quantity", () => {
  const halving = { inputs: [["t", [0, 1, 2, 3, 4]]], y: [80, 41, 20, 9, 5] };
  const scene = sceneOfSettings(halving, { formula: "decay", quantities: "rate = 1/tau" });
  expect(writeCode("scipy", scene).code).toMatch(
    /lambda A, tau: tau \* np.log\(2\)\).*lambda A, tau: 1 \/ tau\)/s,
  );
});

test("the data file has every digit, and a header that stays text", () => {
  const scene = sceneOf(table(["=1+1", "+a", "-b", "@c", "\t=d", 'say "e", f', "g\nh"]));
  const [header, ...rows] = Papa.parse(writeDataFile("numpy", scene).trimEnd(), {
    delimiter: ",",
  }).data;
  expect(header).toEqual([
    "'=1+1",
    "'+a",
    "'-b",
    "'@c",
    "' =d",
    'say "e", f',
    "g h",
    "'=1+1",
    "weight",
  ]);
  const columns = [...scene.inputs, scene.y, { values: scene.weights }];
  expect(rows.map((row) => row.map(Number))).toEqual(
    times(30, (i) => columns.map(({ values }) => values[i])),
  );
});

test("a fit that has run off to the largest double is still written as Python", () => {
  const points = { inputs: [["x", [3, 1, 4, 1, 5, 2, 0]]], y: [9, 5, 15, 9, 22, 16, -3] };
  const { code } = writeCode("scipy", sceneOfSettings(points, { formula: "peak" }));
  expect(code).toMatch(/^start = \[[-+\d.e, ]+\]$/m);
});
