// The exported programs for splines and bumps, against the page's own jobs.
import { execFileSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { root } from "../../scripts/shell.mjs";
import { languagesFor, writeCode } from "../../web/features/export/code/index.ts";
import { expectDigits, readJson } from "../support/engine.js";
import { runPython } from "./python.js";
import { readPrinted, sceneOfSettings } from "./scenes.js";

const { x, y } = readJson("experiments").bases[0].data;
const table = { inputs: [["t", x]], y };
const bars = y.map((_, i) => 0.1 * (1 + (i % 3)));
const counts = { ...table, y: y.map((at) => Math.round(20 + 10 * at)), errors: { kind: "counts" } };
const spline = { degree: 3, knots: 6 };

// biome-ignore format: a case is one line
const cases = {
  "a cubic spline, read at an x": [table, { ...spline, readX: 4.2 }],
  "straight pieces with error bars, read beyond the end": [{ ...table, bars }, { knots: 5, readX: 12 }],
  "a spline under ridge": [table, { degree: 3, knots: 14, penalty: "ridge", alpha: 0.3 }],
  "standardized bumps under ridge": [table, { bumps: 9, penalty: "ridge", alpha: 0.05, standardize: true }],
  "bumps under lasso": [table, { bumps: 6, penalty: "lasso", alpha: 0.01 }],
  "a held coefficient": [table, { bumps: 6, fixed: { w2: 0.5 } }],
  "Huber's loss": [{ ...table, y: y.with(9, 5) }, { ...spline, loss: "huber" }],
  "counts": [counts, spline],
};
const programs = Object.entries(cases).flatMap(([name, given]) => {
  const scene = sceneOfSettings(...given);
  return languagesFor(scene).map((language) => ({ name, language, scene }));
});
const inPython = programs.filter(({ language }) => language !== "javascript");

let results;
beforeAll(() => {
  results = runPython(inPython, "environment.yml");
});

for (const program of programs) {
  const { name, language, scene } = program;
  test(`${language} prints the page's numbers for ${name}`, () => {
    const { code } = writeCode(language, scene);
    const inNode = () =>
      execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input: code });
    const { error = null, printed = String(inNode()) } = results[inPython.indexOf(program)] ?? {};
    expect(error, code).toBeNull();
    expect(scene.fit.structure.kind).toBe("basis");
    expect(code.includes("SplineTransformer(")).toBe(
      language === "sklearn" && "knots" in scene.model,
    );
    const { found, expected } = readPrinted(printed, language, scene);
    expectDigits(found, expected, 6);
  });
}
