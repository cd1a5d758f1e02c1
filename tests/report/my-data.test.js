// "Fit my data" without a browser: the numbers, the words, and what is copied and drawn.
import temml from "temml";
import { expect, test } from "vitest";
import { packScene, unpackScene } from "../../web/domain/scene/link.ts";
import { toggleExcluded } from "../../web/domain/table/edits.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { omissions } from "../../web/features/my-data/plot/omissions.ts";
import { reportFigure } from "../../web/features/my-data/report-figure.ts";
import { adviceOf } from "../../web/features/my-data/shape-card.ts";
import { plainText } from "../../web/format/phrase.ts";
import { svgOf } from "../../web/plot/svg.ts";
import { measured } from "../../web/report/entry.ts";
import { resultLatex } from "../../web/report/latex/index.ts";
import { qualityText, statementOf } from "../../web/report/statement.ts";
import { resultTable, resultText, tableForms } from "../../web/report/text.ts";
import { openText } from "../../web/state/opening.ts";
import { setRoles } from "../../web/state/roles.ts";
import { sceneOf } from "../../web/state/scenes.ts";
import { lab, tableOf } from "../data/lab.js";
import { drawn } from "../support/drawn.js";
import { fitOf, newState } from "../support/state.js";

async function fitted(table, settings = {}) {
  const state = newState();
  state.view.setDisplay({ mode: "fit" });
  await openText(state, tableOf(table));
  return changed(state, settings);
}

async function changed(state, settings) {
  state.doc.set(settings);
  await fitOf(state);
  return state;
}

const linesOf = (state) =>
  statementOf(state).entries.map((entry) => `${plainText(entry.symbol)} = ${measured(entry)}`);
const textOf = (state) => resultText(state.t, statementOf(state));
const verdict = (state) => statementOf(state).agreement;
const remark = (state) => statementOf(state).predictionRemark;

/** Every character is as wide as a capital, or wider than any real one. */
const ruler = (phrase, { size }) => 0.7 * size * phrase.map(({ text }) => text).join("").length;
const figureOf = (state) => reportFigure(state, statementOf(state), ruler);

test("a calibration is stated whole, with the unknown that it gives", async () => {
  const state = await fitted(lab.calibration, { readY: 0.452 });
  expect(state.results.run).toBeUndefined();
  expect(textOf(state).split("\n")).toEqual([
    "Absorbance against c",
    "Absorbance = 0.08116 c + 0.0061",
    "slope = (0.08116 ± 0.00075) per mg/L  (Absorbance per c)",
    "intercept = 0.0061 ± 0.0046  (value at c = 0)",
    "c = (5.494 ± 0.084) mg/L  (at Absorbance = 0.452)",
    "R² = 0.99966",
    "Straight line, fitted to 6 points by least squares; unweighted; ± is one standard error.",
    "The error includes the scatter of one measurement.",
  ]);
});

test("a reading says when it is beyond the data, when there are several and when there is none", async () => {
  const state = await fitted(
    { x: [-2, -1, 0, 1, 3], y: [4, 1, 0, 1, 9] },
    { degree: 2, readY: 6.25 },
  );
  expect(state.results.of("report").predictions.list[0].found.map(({ value }) => value)).toEqual([
    expect.closeTo(2.5, 9),
  ]);
  expect(remark(await changed(state, { readY: 2.25 }))).toBe("The fit has that value at 2 places.");
  expect(remark(await changed(state, { readY: -1 }))).toBe(
    "At y = −1: The fit never has that value.",
  );
  expect(remark(await changed(state, { readY: null, readX: 4 }))).toMatch(/beyond your data/);
  expect(textOf(state)).toContain("y = 16 ± 0  (at x = 4, beyond the data)");
});

test("two points give a reading and a quantity, without errors", async () => {
  const state = await fitted({ x: [1, 3], y: [2, 8] }, { readY: 5, quantities: "q = 1/slope" });
  expect(linesOf(state)).toEqual(["slope = 3", "intercept = −1", "q = 0.333333", "x = 2"]);
});

test("a quantity's unit follows from the columns', unless a constant or the reader has another", async () => {
  const quantities =
    "a = 1/slope; b = 9.81/slope; c = 1/slope [m/N]; d = -intercept/slope; e = 2*slop";
  const state = await fitted(lab.spring, { quantities });
  expect(statementOf(state).entries.map(({ unit }) => unit)).toEqual([
    "N/m",
    "N",
    "m/N",
    "",
    "m/N",
    "m",
  ]);
  expect(linesOf(state).at(-1)).toBe("d = (0.001 ± 0.022) m");
  expect(state.results.of("report").quantities[4].failure.message).toMatch(/slop .* is not known/);
});

test("known error bars are tested, and scaled errors are offered when the scatter is far beyond them", async () => {
  const state = await fitted(lab.spring);
  expect(linesOf(state)[0]).toBe("slope = (24.17 ± 0.33) N/m");
  expect(qualityText(statementOf(state))).toBe("χ² = 0.323 for 4 degrees of freedom, p = 0.99");
  expect(verdict(state)).toEqual({
    sentence: "The fit agrees with your error bars.",
    isUnremarkable: true,
  });

  // A twentieth of the bars: χ² is 400 × 0.3227, and √(129.1 / 4) = 5.68.
  const tight = await fitted({
    ...lab.spring,
    "error (N)": lab.spring["error (N)"].map((bar) => bar / 20),
  });
  expect(linesOf(tight)[0]).toBe("slope = (24.171 ± 0.017) N/m");
  expect(verdict(tight)).toMatchObject({
    sentence: expect.stringContaining("5.7 times"),
    offer: "relative",
  });
  await changed(tight, { errorBars: "relative" });
  expect(linesOf(tight)[0]).toBe("slope = (24.171 ± 0.094) N/m");
  expect(textOf(tight)).toMatch(/χ² = 129 .*\n.*weighted by 1\/σ².*scaled to the scatter/);
});

test("the result names a row that is left out, and a line through the origin", async () => {
  const state = await fitted(lab.calibration, { fitIntercept: false, quantities: "2*slope" });
  state.doc.edit(toggleExcluded(state.doc.dataset, 2));
  await fitOf(state);
  // Σxy / Σx² = 16.682 / 204.
  expect(textOf(state)).toContain("Absorbance = 0.08177 c\n");
  expect(textOf(state)).toContain("2·slope = (0.16355 ± 0.00070) per mg/L");
  expect(textOf(state)).toContain(
    "through the origin, fitted to 5 points by least squares; row 3 left out",
  );
});

test("an equation has the digits to redraw the fit where its terms cancel", async () => {
  const x = [40, 41, 42, 43, 44, 45, 46, 47];
  const y = [3.1, 5.2, 6.8, 9.4, 10.7, 13.3, 14.6, 17.2];
  const state = await fitted({ x, y });
  const [, slope, intercept] = /^y = (\S+)\sx −\s(\S+)$/.exec(
    plainText(statementOf(state).equations[0].phrase),
  );
  const { fitted: exact } = state.results.of("report");
  for (const [i, at] of x.entries())
    expect(Math.abs(slope * at - intercept - exact[i])).toBeLessThan(0.1);
});

test("a shape brings its usual quantities, and the reader's own get their units", async () => {
  const state = await fitted(lab.enzyme, { formula: "saturation", quantities: "v2 = Vmax/2" });
  expect(linesOf(state).map((line) => line.replace(/\s/g, " "))).toEqual([
    "Vmax = (100.12 ± 0.76) µM/min",
    "Km = (1.502 ± 0.041) mM",
    expect.stringMatching(/^Vmax \/ Km = \(66\.6 ± 1\.\d\) µM·min⁻¹·mM⁻¹$/),
    "v₂ = (50.06 ± 0.38) µM/min",
  ]);
});

test("a held slope is stated as such, and parameters in doubt are named", async () => {
  const state = await fitted(lab.spring, { formula: "slope*x + intercept", fixed: { slope: 24 } });
  // The weighted mean of F − 24x, and 1 / √18.
  expect(textOf(state)).toMatch(/slope = 24 N\/m +\(held fixed\)\nintercept = \(0.21 ± 0.24\) N/);
  await changed(state, { formula: "a*b*x" });
  expect(textOf(state)).toMatch(/a = [\d.]+ +\(not determined\)/);
  expect(textOf(state)).not.toMatch(/\d ± /);
});

test("the advice says of the model on show only what was compared", async () => {
  const state = await fitted(lab.enzyme);
  expect(adviceOf(state).offer).toEqual({ formula: "saturation" });
  expect(adviceOf(await changed(state, { formula: "saturation" })).offer).toBeUndefined();
  expect(adviceOf(await changed(state, { formula: "rise" })).sentence).toMatch(
    /^Michaelis–Menten suits/,
  );
  await changed(state, { formula: "saturation", fixed: { Km: 100 } });
  expect(adviceOf(state).sentence).toMatch(/^Michaelis–Menten suits/);
});

test("a log axis leaves no mark undefined, and says what it cannot show", async () => {
  const state = await fitted(
    { x: [0, 1, 10, 100], y: [-1, 2, 30, 200], error: [1, 3, 3, 9] },
    { logX: true, logY: true },
  );
  expect(omissions(state)).toEqual([expect.stringContaining("1 point at or below zero")]);
  const [[a], [b], [c]] = drawn(figureOf(state)).dots;
  expect(b - a).toBeCloseTo(c - b, 9);
  expect(svgOf(figureOf(state), {}, "")).not.toMatch(/NaN|Infinity/);
});

const long = "a very long name for what was measured in the laboratory ".repeat(3).trim();

test.each([
  [
    "long names",
    { [`${long} x (m)`]: [1, 2, 3, 4], [`${"长".repeat(90)} (kg)`]: [2, 4, 7, 8] },
    {},
  ],
  [
    "tiny and huge numbers",
    { x: [1e-9, 2e-9, 3e-9, 4e-9], y: [-2e12, 4e12, 7e12, 8e12] },
    { degree: 2 },
  ],
  ["a high degree", lab.decay, { degree: 9, figureTitle: "W".repeat(200) }],
  [
    "dates",
    { day: ["2024-01-01", "2024-02-01", "2024-03-01", "2024-05-01"], y: [1, 3, 4, 8] },
    { readY: 5 },
  ],
])("no word of a figure is cut, with %s", async (_, table, settings) => {
  const picture = figureOf(await fitted(table, settings));
  const { width, height } = picture;
  for (const text of drawn(picture).texts) {
    const length = ruler(text.phrase, text);
    const from = text.at[text.angle ? 1 : 0] - length * ({ middle: 0.5, end: 1 }[text.anchor] ?? 0);
    expect(from, plainText(text.phrase)).toBeGreaterThanOrEqual(0);
    expect(from + length, plainText(text.phrase)).toBeLessThanOrEqual(text.angle ? height : width);
    expect(text.at[1]).toBeLessThan(height);
  }
});

test("the reader's names stay text in an SVG, in LaTeX and in a table", async () => {
  const state = await fitted(lab.spring, {
    quantities: "@k_1 = slope [<i>&%]",
    figureTitle: "</text><script>\u0001",
  });
  state.doc.edit(renameColumn(state.doc.dataset, 1, "=\\input{a}_$#^~<b>"));
  await fitOf(state);
  const statement = statementOf(state);
  expect(svgOf(figureOf(state), {}, statement.title)).not.toMatch(
    /<script|<b>|<i>|&%|[^\P{Cc}\n]/u,
  );

  const latex = resultLatex(state.t, statement);
  expect(latex).not.toMatch(/\\input|(?<!\\)[%#]|\$\$/);
  const formulas = [/^\\\[(.*)\\\]/.exec(latex), ...latex.matchAll(/(?<!\\)\$(.*?)(?<!\\)\$/g)];
  for (const [, formula] of formulas) temml.renderToString(formula, { throwOnError: true });

  const forms = tableForms(resultTable(state.t, statement));
  expect(forms["text/html"]).not.toMatch(/<b>|<i>/);
  expect(forms["text/plain"].split(/[\t\n]/).filter((cell) => /^[=+@-]/.test(cell))).toEqual([
    "-0.03",
  ]);
});

test("LaTeX and the table hold the same numbers as the text", async () => {
  const state = await fitted(lab.spring);
  expect(resultLatex(state.t, statementOf(state))).toContain("& $24.17 \\pm 0.33$ & N/m &");
  expect(resultTable(state.t, statementOf(state)).rows.map((row) => row.slice(0, 4))).toEqual([
    ["slope", "24.17", "0.33", "N/m"],
    ["intercept", "-0.03", "0.52", "N"],
  ]);
});

test("a link carries it all as version 2, and titles go with their columns until undone", async () => {
  const settings = {
    figureTitle: "",
    xTitle: "stretch",
    logY: true,
    quantities: "k = slope",
    readX: 2,
  };
  const state = await fitted(lab.spring, settings);
  const link = await packScene(sceneOf(state));
  expect(link).toMatch(/^v3\./);
  expect((await unpackScene(link)).settings).toMatchObject({ ...settings, mode: "fit" });
  setRoles(state, { weights: null, deviations: false });
  expect(state.doc.settings).toMatchObject(settings);
  setRoles(state, { y: 0, inputs: [1] });
  expect(state.doc.settings).toMatchObject({ figureTitle: null, xTitle: "", readX: null });
  state.doc.undo();
  expect(state.doc.settings).toMatchObject(settings);
});

test("no letter stands for both a column and a parameter", async () => {
  const symbolic = async (table, formula) =>
    plainText(statementOf(await fitted(table, { formula })).symbolic);
  const activity = { "t (s)": lab.decay["t (s)"], "A (Bq)": lab.decay.counts };
  expect(await symbolic(activity, "decay")).toMatch(/^y = A\s.*t/);
  const orbits = { "a (AU)": [0.387, 1, 5.203, 9.537], "P (yr)": [0.241, 1, 11.86, 29.46] };
  expect(await symbolic(orbits, "power")).toMatch(/^P = a\sx/);
});

test("beside a peak's width σ, the error bars are Δy", async () => {
  const line = {
    x: [1, 2, 3, 4, 5, 6, 7],
    y: [5, 12, 41, 60, 39, 13, 4],
    error: [2, 2, 3, 3, 3, 2, 2],
  };
  const state = await fitted(line, { formula: "peak" });
  expect(textOf(state)).toContain("weighted by 1/(Δy)²");
  expect(svgOf(figureOf(state), {}, "")).toContain("Δy</text>");
  expect(textOf(await changed(state, { formula: "lorentzian" }))).toContain("weighted by 1/σ²");
});
