// Shapes, formulas and losses, from the settings to what the page says.

import { readFileSync } from "node:fs";
import temml from "temml";
import { describe, expect, test } from "vitest";
import { isPreset, presetNames, presets, twinOf } from "../../web/domain/fit/shapes.ts";
import { writeExpression } from "../../web/domain/formula/write-expression.ts";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { readSettings } from "../../web/domain/scene/read-settings.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { defaults } from "../../web/domain/scene/settings.ts";
import { fromPoints } from "../../web/domain/table/dataset.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { readouts } from "../../web/features/learn/plot/readouts.ts";
import { curveWorking } from "../../web/features/learn/working/curve.ts";
import { searchShapes } from "../../web/features/shapes/list.ts";
import { entries } from "../../web/features/shapes/sketches.ts";
import { formulaPhrase } from "../../web/format/formula.ts";
import { plainText } from "../../web/format/phrase.ts";
import { en } from "../../web/locales/en.ts";
import { zh } from "../../web/locales/zh.ts";
import { caption } from "../../web/report/caveats.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultText } from "../../web/report/text.ts";
import { changeModel } from "../../web/state/actions.ts";
import { openExample } from "../../web/state/opening.ts";
import { openScene, sceneOf } from "../../web/state/scenes.ts";
import { chooseShape, formulaText } from "../../web/state/shape-actions.ts";
import { expectDigits, lsq } from "../support/engine.js";
import { times } from "../support/numbers.js";
import { drawn, truths } from "../support/shapes.js";
import { fitOf, newState } from "../support/state.js";

function stateWith({ x, y }, settings = {}, names = undefined) {
  const state = newState();
  const dataset = fromPoints(x, y, names);
  openScene(
    state,
    { origin: "paste" },
    { dataset, settings: { ...defaults, showDescent: false, ...settings } },
  );
  return state;
}

const equationOf = (state) => readouts(state).at(-1).equation.replaceAll("\u00a0", " ");
const decay = drawn(truths.exponential[0], 0);

async function reportOf(state) {
  state.view.setDisplay({ tab: "statistics" });
  await fitOf(state);
  return resultText(state.t, statementOf(state));
}

describe.each(presetNames.filter((name) => !presets[name].seriesValue))("%s", (formula) => {
  const [curve, parameters] = truths[formula];

  test("finds the curve that the points lie on, and can say what each number is", async () => {
    const state = stateWith(drawn(curve, 0), { formula });
    const fit = await fitOf(state);
    expectDigits(fit.coefficients, parameters, 8);
    expect(Object.keys(presets[formula].parameters).sort()).toEqual(fit.terms.toSorted());
    for (const source of curveWorking(state.t, state.results.overview, false).flatMap(
      (block) => block.formulas,
    ))
      temml.renderToString(source, { throwOnError: true });
  });

  test.each(presets[formula].quantities ?? [])("its $meaning is the curve's own", (quantity) => {
    const names = lsq.parseFormula(presets[formula].formula).parameters;
    const p = Object.fromEntries(names.map((name, j) => [name, parameters[j]]));
    const [value] = lsq.evaluate(
      quantity.formula,
      Object.fromEntries(names.map((name) => [name, [p[name]]])),
    ).values;
    const above = (x) => curve(x) - (p.c ?? 0);
    const slope = (x) => (curve(x + 1e-6) - curve(x - 1e-6)) / 2e-6;
    const centre = p.mu ?? p.x0;
    const angles = times(2e4, (i) => Math.PI * ((i + 0.5) / 2e4 - 0.5));
    const envelope = (x) => (p.omega ? above(x) / Math.sin(p.omega * x + p.phi) : above(x));
    const [found, expected] = {
      halfLife: () => [envelope(1 + value), envelope(1) / 2],
      doublingTime: () => [above(1 + value), above(1) * 2],
      halfway: () => [curve(value), curve(1e3) / 2],
      firstSlope: () => [value, slope(0)],
      steepest: () => [value, slope(centre)],
      fullWidth: () => [above(centre + value / 2), above(centre) / 2],
      area: () => [
        value,
        angles.reduce((sum, a) => sum + above(centre + Math.tan(a)) / Math.cos(a) ** 2, 0) *
          (Math.PI / 2e4),
      ],
      midDose: () => [curve(Math.log10(value)), (p.top + p.bottom) / 2],
      lag: () => [(centre - value) * slope(centre), above(centre)],
      bandwidth: () => [value, 5 / 4],
      period: () => [value, (2 * Math.PI) / 1.7],
      frequency: () => [value, 1.7 / (2 * Math.PI)],
    }[quantity.meaning]();
    expectDigits(found, expected, 5);
  });
});

test("the enzyme example gives Bates and Watts's numbers, with their units", async () => {
  const state = newState();
  await openExample(state, "enzyme");
  expect(await reportOf(state)).toMatch(
    /Vmax = \(212.7 ± 6.9\) counts\/min² .*\nKm = \(0.0641 ± 0.0083\) ppm/,
  );
});

test("years are measured from a round one", async () => {
  const x = times(30, (i) => 1991 + i);
  const state = stateWith(
    { x, y: x.map((year) => 5 * Math.exp(0.5 * (year - 1990))) },
    { formula: "growth" },
    ["year", "cases"],
  );
  expect(await reportOf(state)).toMatch(/= 1\.386.*\(doubling time\)/);
  expect(formulaText(state.doc)).toBe("A*exp(k*(x - 1990))");
  expect(equationOf(state)).toBe("cases = 5 e^(0.5 (year − 1990))");
});

describe("a formula that is typed", () => {
  test("may use the column's name, and survives a new name", async () => {
    const state = stateWith(decay, { formula: "A e^(-t/τ) + c" }, ["t", "N"]);
    await fitOf(state);
    expect(equationOf(state)).toBe("N = 20 e^(−t / 2.5) + 3");
    state.doc.edit(renameColumn(state.doc.dataset, 0, "c"));
    expectDigits((await fitOf(state)).coefficients, [20, 2.5, 3], 8);
    state.doc.undo();
    expect(state.doc.settings.formula).toBe("A e^(-t/τ) + c");
  });

  test("keeps a shape's meanings if it reads as that shape", async () => {
    const state = stateWith(decay, { formula: "A * exp(-t/tau)+c" }, ["t", "N"]);
    expect(await reportOf(state)).toMatch(/= 1\.73286.*\(half-life\)/);
  });

  test.each([
    ["a*b*x", (x) => 2 * x + Math.sin(9 * x), /cannot settle a, b/],
    ["exponential", (x) => 2 * x + 1, /no best fit.*no limit/],
  ])("%s says what is wrong with its fit", async (formula, curve, words) => {
    const state = stateWith(drawn(curve, 0), { formula });
    await fitOf(state);
    expect(caption(state)).toMatch(words);
  });

  test.each([
    "a - (b - x)/(c*x)^2",
    "-a^2*x + (-x)^2 - -b",
    "a^x^b + (a^x)^b/c/x",
    "a/(b/x) - 1e-7*2^-x",
  ])("%s is written back as the same tree", (text) => {
    const { expression } = lsq.parseFormula(text);
    const written = writeExpression(expression, { name: ({ name }) => name });
    expect(lsq.parseFormula(written).expression).toEqual(expression);
  });

  test.each([
    ["a*x + b", { a: "−2", b: "−3" }, "−2 x − 3"],
    ["A*exp(-x/tau)", { A: "3e-9", tau: "−4" }, "3×10⁻⁹ e^(x / 4)"],
    ["exp(-(x - mu)^2/(2*s^2))", { mu: "−1", s: "−2" }, "exp(−(x + 1)² / (2 (−2)²))"],
    ["x - (a + b*x)", { a: "−1", b: "2" }, "x − (−1 + 2 x)"],
    ["x - b*(a + x)", { a: "1", b: "−1.5" }, "x + 1.5 (1 + x)"],
    ["x/a/b*x", { a: "2e7", b: "3" }, "x / (2×10⁷) / 3 · x"],
    ["omega*x0*x", {}, "ω x₀ x"],
  ])("%s is typeset with its numbers", (text, values, expected) => {
    const phrase = formulaPhrase(lsq.parseFormula(text).expression, {
      value: (name) => values[name],
    });
    expect(plainText(phrase).replaceAll("\u00a0", " ")).toBe(expected);
  });
});

test("undefined rows are named as the table numbers them", async () => {
  const points = { x: [9, 3, 0, 1, -2, 4, 5, 7], y: [1, 2, 3, 4, 5, 6, 7, 8] };
  const state = stateWith(points, { formula: "logarithm", holdOut: 0.25 });
  state.doc.edit({ ...state.doc.dataset, excluded: [0] });
  await fitOf(state);
  expect(state.results.failure).toMatchObject({
    message: "The formula has no value at row 3, where x = 0, nor at 1 more.",
    details: { rows: "3 5" },
  });
});

test("a band and a prediction stop where the formula does", async () => {
  const state = stateWith(drawn(truths.logarithm[0], 0.2), {
    formula: "logarithm",
    bands: true,
    window: [-5, 10, 0, 20],
    tab: "statistics",
  });
  state.view.show({ predictAt: [-1, 2].map((value) => [{ text: `${value}`, value }]) });
  await fitOf(state);
  const { xs, curves } = state.results.overview;
  expect(curves[0].confidence.map(Boolean)).toEqual(xs.map((x) => x > 0));
  expect(
    state.results.of("predictions").answers.map(([{ interval }]) => Boolean(interval)),
  ).toEqual([false, true]);
});

describe("going between shapes and losses", () => {
  const chosen = {
    degree: 3,
    penalty: "ridge",
    alpha: 0.5,
    standardize: true,
    holdOut: 0.2,
    delta: 2,
  };

  test.each(["squared", "absolute", "huber"])(
    "under %s loss, no tab fails and nothing is lost",
    async (loss) => {
      const state = stateWith(drawn(truths.saturation[0], 0.3, 1, 20), { ...chosen, bands: true });
      changeModel(state, { loss });
      for (const shape of [
        "line",
        "exponential",
        "power",
        "logarithm",
        "saturation",
        "s-curve",
        "peak",
        "wave",
        "formula",
      ]) {
        chooseShape(state, shape);
        for (const tab of ["working", "statistics", "validation", "table", "code"]) {
          state.view.setDisplay({ tab });
          await fitOf(state);
          const failures = Object.values(state.results.outcomes).flatMap(({ job, failure }) =>
            failure ? `${job}: ${failure.message}` : [],
          );
          expect(failures, shape).toEqual([]);
        }
      }
      chooseShape(state, "polynomial");
      changeModel(state, { loss: "squared" });
      expect(state.doc.settings).toMatchObject({ ...chosen, formula: "" });
    },
  );

  test("a formula of the reader's own comes back when it is chosen again", () => {
    const state = stateWith(decay, { formula: "a/(x + b)" });
    chooseShape(state, "peak");
    chooseShape(state, "formula");
    expect(state.doc.settings.formula).toBe("a/(x + b)");
  });

  test("a held amplitude does not follow to another shape", () => {
    const state = stateWith(decay, { formula: "exponential", fixed: { A: 20, c: 0 } });
    chooseShape(state, "wave");
    expect(state.doc.settings.fixed).toEqual({ c: 0 });
    chooseShape(state, "exponential");
    expect(state.doc.settings.fixed).toEqual({ A: 20, c: 0 });
  });
});

test("an outlier moves the squared fit, and not the absolute one", async () => {
  const x = times(9, (i) => i);
  const state = stateWith(
    { x, y: x.map((at) => (at === 8 ? 100 : 2 * at + 1)) },
    { loss: "absolute" },
  );
  expectDigits((await fitOf(state)).coefficients, [1, 2], 10);
  const { xs } = state.results.overview;
  const [leastSquares] = state.results.overview.leastSquares;
  // The outlier is 83 too high, and adds 83 (x − x̄)/Σ(x − x̄)² to the slope.
  expectDigits((leastSquares[1] - leastSquares[0]) / (xs[1] - xs[0]), 2 + (83 * 4) / 60, 8);
});

test("the settings go through attributes and a scene", async () => {
  const attributes = {
    formula: "A*exp(-x/τ) + c",
    fixed: "c=0 τ=2.5",
    loss: "huber",
    delta: "1.5",
  };
  const state = stateWith(decay, readSettings(attributes));
  const written = JSON.parse(JSON.stringify(writeScene(sceneOf(state))));
  expect(written).toMatchObject({ version: 3, settings: attributes });
  expect((await readScene(written)).settings.fixed).toEqual({ c: 0, τ: 2.5 });
  for (const fixed of ["c", "c=", "c=1e999", "2=3"])
    expect(() => readSettings({ fixed })).toThrow(/fixed cannot be/);
});

test("a stored scene with a shape opens, and is fitted as it was", async () => {
  const file = new URL("../data/scenes/v2-shapes.lsq.json", import.meta.url);
  const state = newState();
  openScene(state, { origin: "paste" }, await readScene(JSON.parse(readFileSync(file, "utf8"))));
  const fit = await fitOf(state);
  // The points halve at each step, above 1.
  expectDigits([...fit.coefficients, fit.delta], [16, 1 / Math.LN2, 1, 0.5], 9);
  expect(fit.structure.terms[2].role).toBe("fixed");
});

describe("the list of shapes", () => {
  test("reaches every preset, by itself or with its constant switched", () => {
    const reached = entries.filter(isPreset).flatMap((name) => [name, twinOf(name) ?? name]);
    expect(new Set(reached)).toEqual(new Set(presetNames));
  });

  test.each([
    ["ic50", "dose-response"],
    ["4PL", "dose-response"],
    ["dose response", "dose-response"],
    ["EC50 log", "dose-response-ec50-log"],
    ["michaelis-menten", "saturation"],
    ["competitive", "competitive"],
    ["noncompetitive", "noncompetitive"],
    ["half life", "exponential"],
    ["biexponential", "two-exponentials"],
    ["activation", "arrhenius"],
    ["segmented", "two-lines"],
  ])("%s finds %s first", (query, entry) => {
    expect(searchShapes(en, query)[0]).toBe(entry);
    expect(searchShapes(zh, query)).toContain(entry);
  });
});

test.each(["dose-response", "dose-response-ec50"])(
  "%s keeps top above bottom for a rising curve with a dose of 0",
  async (formula) => {
    const x = [0, 1, 3, 10, 30, 100, 300, 1000];
    const y = x.map((dose) => 5 + (90 * dose ** 1.3) / (20 ** 1.3 + dose ** 1.3));
    const fit = await fitOf(stateWith({ x, y }, { formula }));
    expectDigits(fit.coefficients, [5, 95, 20, 1.3], 8);
  },
);

test.each([
  ["K", 273.15],
  ["°C", 0],
])("Arrhenius gives the same energy from temperatures in %s", async (unit, offset) => {
  const celsius = [10, 20, 30, 40, 50, 60];
  const y = celsius.map((T) => 3e9 * Math.exp(-52_000 / (8.314462618 * (T + 273.15))));
  const state = stateWith({ x: celsius.map((T) => T + offset), y }, { formula: "arrhenius" });
  state.doc.edit(renameColumn(state.doc.dataset, 0, `T (${unit})`));
  expect(await reportOf(state)).toMatch(/Ea = \(?52000[.\d]*.* J\/mol/);
});
