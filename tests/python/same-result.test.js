// One result has the same numbers and caveats wherever it is shown: in both views, in each copy, in the
// figure, and in what the exported Python prints. The fits are seeded combinations of the options below.
import "../support/dom.js";
import { beforeAll, describe, expect, test } from "vitest";
import { defaults } from "../../web/domain/scene/settings.ts";
import { languagesFor } from "../../web/features/export/code/index.ts";
import { reportFigure } from "../../web/features/my-data/report-figure.ts";
import { plainText } from "../../web/format/phrase.ts";
import { svgOf } from "../../web/plot/svg.ts";
import { resultLatex } from "../../web/report/latex/index.ts";
import { asText } from "../../web/report/latex/lines.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultTable, resultText } from "../../web/report/text.ts";
import { openScene } from "../../web/state/scenes.ts";
import { randomFrom, times } from "../support/numbers.js";
import { newPage } from "../support/page.js";
import { drawn, truths } from "../support/shapes.js";
import { runPython } from "./python.js";
import { datasetOf, readNumbers } from "./scenes.js";

const caseCount = 55;

const rising = (x) => 3 + 1.2 * x + 0.05 * x ** 2;
const preset = (formula, parameter, value) => ({
  curve: truths[formula][0],
  settings: { formula },
  parameter,
  value,
});

/** `parameter` is in y's unit, and `value` is near its true one. `shift` is added to x. */
const shapes = {
  line: { curve: rising, settings: {}, parameter: "intercept", value: 2 },
  "line over years": { curve: rising, shift: 2000, settings: {}, parameter: "a0", value: 10 },
  cubic: { curve: rising, settings: { degree: 3 }, parameter: "w0", value: 3 },
  "parabola in kelvins": {
    curve: rising,
    shift: 293,
    settings: { degree: 2 },
    parameter: "a0",
    value: 11,
  },
  exponential: preset("exponential", "c", 3),
  power: preset("power-offset", "c", 4),
  saturation: preset("saturation", "Vmax", 15),
  "S-curve": preset("s-curve", "L", 12),
  peak: preset("peak", "c", 2),
  wave: preset("wave", "c", 8),
  formula: { curve: rising, settings: { formula: "a*x^1.5 + b" }, parameter: "b", value: 3.5 },
};

const inGroups = ({ y }) => ({ group: ["batch", y.map((_, i) => ["old", "new"][i % 2])] });
const bars = ({ y }, size) => ({ bars: y.map((_, i) => size * (1 + (i % 3) / 4)) });
const inX = ({ y }) => ({ xBars: y.map((_, i) => 0.03 * (1 + (i % 2))) });
/** Errors that follow the curve need a positive y. */
const byRule = ({ y }, errors) => ({ errors, y: y.map((value) => Math.max(value, 0.2)) });
const counts = (table) => byRule(table, { kind: "counts" });
const perCent = (table) => byRule(table, { kind: "percent", size: 3 });
/** Errors that depend on the fit go with neither a robust loss nor a penalty, so those give way. */
const noisy = (table, settings) => ({
  table,
  settings: { loss: "squared", penalty: "none", ...settings },
});
/** Nor does a bound go with a formula, or with several series, under absolute loss. */
const bounded = ({ parameter, settings, table }, bounds) => ({
  settings: {
    bounds: { [parameter]: bounds },
    ...((settings.formula || table.group) && settings.loss === "absolute" && { loss: "huber" }),
  },
});
/** Under a penalty, a polynomial's series have indicator terms, which are called w0, w1 and so on. */
const hasIndicators = ({ settings }) => !settings.formula && settings.penalty === "ridge";
const sharing = (c) => ({ table: inGroups(c.table), settings: { shared: [c.parameter] } });

/**
 * A case takes one option of each kind, and the first is the plain one. An option is given the case so
 * far, and returns changes to its `table` and `settings`, and any `caveat` that has to follow from it.
 */
// biome-ignore format: an option is one line
const options = {
  loss: {
    squared: () => ({}),
    Huber: () => ({ settings: { loss: "huber" } }),
    absolute: () => ({ settings: { loss: "absolute" } }),
    ridge: () => ({ settings: { penalty: "ridge", alpha: 0.3 } }),
  },
  groups: {
    "no groups": () => ({}),
    "parallel groups": (c) => ({ table: inGroups(c.table) }),
    "separate groups": (c) => ({ table: inGroups(c.table), settings: { parallel: false } }),
    "groups that share a parameter": sharing,
  },
  errors: {
    unweighted: () => ({}),
    "error bars": (c) => ({ table: bars(c.table, 0.17) }),
    "error bars that are too small": (c) => ({ table: bars(c.table, 0.05) }),
    "scaled error bars": (c) => ({ table: bars(c.table, 1), settings: { errorBars: "relative" } }),
    weights: (c) => ({ table: { weights: c.table.y.map((_, i) => 1 + (i % 4)) } }),
    counts: (c) => noisy(counts(c.table)),
    "scaled counts": (c) => noisy(counts(c.table), { errorBars: "relative" }),
    "per cent": (c) => noisy(perCent(c.table)),
    "errors in x": (c) => noisy(inX(c.table)),
    "errors in x and y": (c) => noisy({ ...inX(c.table), ...bars(c.table, 0.17) }),
    "scaled errors in x and per cent": (c) => noisy({ ...inX(c.table), ...perCent(c.table) }, { errorBars: "relative" }),
  },
  fixed: {
    "all free": () => ({}),
    "one fixed": (c) => ({ settings: { fixed: { [c.parameter]: c.value } } }),
    "a lower bound": (c) => bounded(c, [c.value, null]),
    "an upper bound": (c) => bounded(c, [null, c.value]),
    "a start": (c) => ({ settings: { startValues: { [c.parameter]: c.value } } }),
  },
  uncertainty: {
    "standard errors": () => ({}),
    intervals: () => ({ settings: { uncertainty: "interval" } }),
  },
  quantities: {
    "no quantity": () => ({}),
    "a quantity": (c) => ({ settings: { quantities: `q = ${c.parameter}^2/4; q + 1` } }),
    "a converted quantity": (c) => ({ settings: { quantities: `q = 2*${c.parameter} [mV]` } }),
    "a unit that clashes": (c) => ({ settings: { quantities: `q = 2*${c.parameter} [kg]` }, caveat: /converted to kg/ }),
  },
  prediction: {
    "no prediction": () => ({}),
    "y from x": (c) => ({ settings: { readX: c.shift + 4.4 } }),
    "y beyond the data": (c) => ({ settings: { readX: c.shift + 12 }, caveat: /beyond/ }),
    "x from y": (c) => ({ settings: { readY: Number(c.curve(3.3).toFixed(2)) } }),
  },
  rows: {
    "every row": () => ({}),
    "a missing cell": (c) => ({ table: { y: c.table.y.with(7, Number.NaN) }, caveat: /1 row left out, for lack/ }),
    "held-out rows": () => ({ settings: { holdOut: 0.25 } }),
  },
};

const { uniform } = randomFrom(19);

/** What a polynomial's constant is called with groups, and a value near it. */
function constantInGroups(c) {
  if (hasIndicators(c)) return { parameter: "w0", value: 3 - 1.5 * c.shift };
  return c.settings.degree
    ? { parameter: "a0" }
    : { parameter: "intercept", value: 2 - 1.7 * c.shift };
}

function drawCase(k) {
  const [shapeName, shape] = Object.entries(shapes)[k % Object.keys(shapes).length];
  const { x, y } = drawn(shape.curve, 0.2, k + 1, 32);
  const { shift = 0 } = shape;
  const inputs = [["t", x.map((value) => value + shift), { unit: "s" }]];
  const drawnCase = { ...shape, shift, table: { inputs, y, yName: "U", yUnit: "V" } };
  const [names, caveats] = [[shapeName], []];
  for (const choices of Object.values(options).map(Object.entries)) {
    const [name, choose] = choices[uniform() < 0.25 ? 0 : Math.floor(uniform() * choices.length)];
    if (choices[0][0] === "no groups" && name !== "no groups" && !shape.settings.formula)
      Object.assign(drawnCase, constantInGroups(drawnCase));
    const { table, settings, caveat } = choose(drawnCase);
    drawnCase.table = { ...drawnCase.table, ...table };
    drawnCase.settings = { ...drawnCase.settings, ...settings };
    names.push(name);
    if (caveat) caveats.push(caveat);
  }
  return { ...drawnCase, names, caveats };
}

const cases = times(caseCount, drawCase);

/** Line breaks and kinds of space differ from one form to another. */
const squeezed = (text) => text.replace(/\s/g, "");

/** Everything that the page shows of one case. */
async function formsOf({ table, settings, names }) {
  const page = newPage();
  const scene = { dataset: datasetOf(table), settings: { ...defaults, ...settings, mode: "fit" } };
  openScene(page, { origin: "paste" }, scene);
  const fitMyData = (await page.words()).join("");
  expect(page.results.failure, names.join(", ")).toBeUndefined();
  const statement = statementOf(page);
  const svg = svgOf(
    reportFigure(page, statement, (text) => 7 * text.length),
    {},
    "",
  );
  const figure = svg
    .replace(/<[^>]*>/g, "")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const copies = {
    text: resultText(page.t, statement),
    table: resultTable(page.t, statement),
    latex: resultLatex(page.t, statement),
  };
  page.view.show({ form: "code" });
  const input = { ...(await page.settle()).results.of("code"), statement, t: page.t };
  page.view.setDisplay({ mode: "learn", tab: "statistics" });
  const statistics = (await page.words()).join("");
  expect([page.errors, page.results.failure]).toEqual([[], undefined]);
  return { ...copies, fitMyData, statistics, figure, statement, input };
}

const digits = String.raw`(−?[\d,.]+)`;
const power = "(?: ?× ?10([⁻⁰¹²³⁴-⁹]+))?";
const number = (text) => Number(text.normalize("NFKC").replace("−", "-").replaceAll(",", ""));

/** "(1.23 ± 0.04) × 10⁻⁵ V/s", as its parts. `step` is the size of its last digit. */
function readMeasured(measured) {
  const pattern = new RegExp(`^\\(?${digits}${power}(?: ± ${digits}${power})?\\)?${power} ?(.*)$`);
  const [, value, ofValue, error, ofError, ofBoth, unit] = pattern.exec(measured);
  const scale = (own) => 10 ** number(own ?? ofBoth ?? "0");
  return {
    unit,
    value: number(value) * scale(ofValue),
    error: error && number(error) * scale(ofError),
    step: 10 ** -(value.split(".")[1]?.length ?? 0) * scale(ofValue),
  };
}

/** "name = 1.2 ± 0.3 V  (meaning)" or "name = 1.2 (0.9 to open) V  (meaning)", as its parts. */
function readLine(line) {
  const [, name, measured] = /^(.+?) = (.+?)(?: {2}\(.*)?$/.exec(line);
  const [brackets = "", ...ends] = / \((.+?) to (.+?)\)/.exec(measured) ?? [];
  const parts = readMeasured(measured.replace(brackets, ""));
  const written = measured.slice(0, measured.length - parts.unit.length).trim();
  return {
    ...parts,
    name,
    isFixed: line.endsWith("(held fixed)"),
    written: written.replace(/^\((.*)\)$/, "$1"),
    ends: ends.map((end) => (end === "open" ? null : readMeasured(end))),
  };
}

/** The numbers as the text copy has them. Every other form is compared with these. */
function numbersIn({ text, statement }) {
  const lines = text
    .split("\n")
    .slice(1 + statement.equations.length + (statement.symbolic ? 1 : 0));
  if (!lines[0].startsWith("Quantity "))
    return lines.slice(0, statement.entries.length).map(readLine);
  // With a column for each series, the cells start under their headings.
  const starts = [...lines[0].matchAll(/\S+/g)].map(({ index }) => index);
  const cellsOf = (line) => starts.map((start, j) => line.slice(start, starts[j + 1]).trim());
  return statement.entries.map(({ symbol, series }) => {
    const [name, label] = [symbol, series?.symbol ?? symbol].map((each) =>
      plainText(each).replace(/\s/g, " "),
    );
    // A wave has a y at several x, which share a name.
    const own = lines.findIndex((line) => line.startsWith(`${name} = `));
    if (own >= 0) return readLine(lines.splice(own, 1)[0]);
    const cells = cellsOf(lines.find((line) => cellsOf(line)[0] === label));
    const [unit, meaning] = cells.slice(-2);
    const column = series?.index ?? 0;
    const number = readLine(`${name} = ${cells[1 + column]}${unit && ` ${unit}`}  (${meaning})`);
    return { ...number, label, column };
  });
}

/** A number's row of the copied table or, with a column for each series, its part of a row. */
function cellsInTable({ headings, rows }, { name, label, column }, index) {
  if (headings[1] === "Value") return rows[index];
  const row = rows.find((cells) => cells[0] === label);
  const width = (headings.length - 3) / 2;
  return (
    row && [name, ...row.slice(1 + column * width, 1 + (column + 1) * width), ...row.slice(-2)]
  );
}

/** An error has two digits, and its value is rounded to the same place, or to a finer one. */
function expectRoundsTo(found, { name, value, error, step }) {
  const place = error && step >= 1 ? 10 ** (Math.floor(Math.log10(error)) - 1) : step;
  const wanted = error === undefined ? [value] : [value, error];
  expect(found.length, name).toBe(wanted.length);
  // A program prints twelve digits.
  const tolerance = 0.501 * Math.max(place, step, 1e-10 * Math.abs(value));
  for (const [k, number] of wanted.entries())
    expect(Math.abs(found[k] - number), name).toBeLessThan(tolerance);
}

/** The value, and then its error or the ends of its interval. */
function expectShownAs(found, shownNumber) {
  const { name, ends } = shownNumber;
  if (ends.length === 0) return expectRoundsTo(found, shownNumber);
  expect(
    found.map((each) => each === null),
    name,
  ).toEqual([false, ...ends.map((end) => !end)]);
  for (const [k, part] of [shownNumber, ...ends].entries()) {
    if (!part) continue;
    // A whole number may end in zeros that are only the rounding.
    const zeros = part.step === 1 ? /0*$/.exec(String(Math.round(part.value) || 1))[0].length : 0;
    expectRoundsTo([found[k]], { ...part, name, step: part.step * 10 ** zeros });
  }
}

const shown = [];

beforeAll(async () => {
  for (const each of cases) shown.push(await formsOf(each));
  const jobs = shown.flatMap((forms) =>
    languagesFor(forms.input)
      .filter((language) => language !== "javascript")
      .map((language) => ({ language, scene: forms.input, forms })),
  );
  for (const [k, run] of runPython(jobs, "environment.yml").entries())
    jobs[k].forms.runs = [...(jobs[k].forms.runs ?? []), run];
});

test("every option is tried", () => {
  const tried = new Set(cases.flatMap(({ names }) => names));
  const all = [shapes, ...Object.values(options)].flatMap(Object.keys);
  expect(all.filter((name) => !tried.has(name))).toEqual([]);
});

describe.each(cases.map(({ names }, k) => [names.join(", "), k]))("%s", (_, k) => {
  test("has the same numbers everywhere", () => {
    const { fitMyData, statistics, figure, text, table, latex, runs, statement } = shown[k];
    const numbers = numbersIn(shown[k]);
    for (const [row, number] of numbers.entries()) {
      const { name, written, unit, isFixed } = number;
      // With several series, a unit is given once for a whole row or column.
      const isInColumn = statement.sample.groups !== undefined;
      // A fixed value is in a field, with a plain minus.
      if (isFixed) expect(fitMyData).toContain(written.replace("−", "-"));
      // A table of predictions has each value with its ±, and its interval in the next column.
      const [, alone, interval] = (isInColumn && /^(\S+) \((.+ to .+)\)$/.exec(written)) || [];
      const isApart = interval && statement.predictions.includes(statement.entries[row]);
      if (isApart) for (const part of [alone, interval]) expect(fitMyData).toContain(part);
      for (const form of [statistics, figure, ...(isFixed || isApart ? [] : [fitMyData])])
        expect(squeezed(form).replace(/[()]/g, "")).toContain(
          squeezed(written + (isInColumn ? "" : unit)).replace(/[()]/g, ""),
        );
      const inTable = cellsInTable(table, number, row);
      if (inTable) {
        const [tableName, value, error, ...ends] = inTable.slice(0, -2);
        expect([tableName, inTable.at(-2)]).toEqual([name, unit]);
        const cells = [value, ...(number.ends.length > 0 ? ends : [error])].filter(Boolean);
        expectShownAs(
          cells.map((cell) => (cell === "open" ? null : Number(cell))),
          number,
        );
      } else {
        expect(table.notes.filter((note) => note.startsWith(`${name} = `)).join()).toContain(
          written,
        );
      }
      const inLatex = (part) =>
        squeezed(part).replace(/\\allowbreak|\\textrm|\\raggedright|\\,|[${}]/g, "");
      expect(inLatex(latex)).toContain(inLatex(`${asText(written)} & `));
      for (const { printed, error: failure, code } of runs) {
        expect(failure, code).toBeNull();
        const line = printed.split("\n")[row];
        const [, printedName, rest] = /^(.+?): (.*)/.exec(line);
        const { numbers: found, after } = readNumbers(rest);
        expect([printedName, after.slice(0, unit.length)]).toEqual([name, unit]);
        expectShownAs(found, number);
      }
    }
    // Nothing on the screen is missing from the copy, which has a prediction's ± or its interval.
    const hasBoth =
      statement.predictions.length > 1 &&
      statement.predictions.some(({ intervalText }) => intervalText);
    const numbersOnScreen = hasBoth ? fitMyData.slice(0, fitMyData.indexOf("read-off")) : fitMyData;
    for (const onScreen of numbersOnScreen.replace(/\s/g, " ").match(/\d ± [\d.]*\d/g) ?? [])
      expect(text).toContain(onScreen);
  });

  test("has the same quality of fit everywhere", () => {
    const { fitMyData, statistics, figure, text, table, latex, runs } = shown[k];
    const [quality, symbol, digits] = /(R²|χ²) = (−?[\d.]*\d)/.exec(text);
    for (const form of [fitMyData, statistics, figure, table.notes.join("")])
      expect(squeezed(form)).toContain(squeezed(quality));
    expect(latex).toContain(asText(quality));
    for (const { printed } of runs) {
      const [, found] = new RegExp(`${symbol}: (\\S+)`).exec(printed);
      const significant = digits.replace(/^−?[0.]*|\./g, "").replace(/0+$/, "").length;
      const rounded = symbol === "R²" ? significant : Math.max(3, significant);
      expect(Number(Number(found).toPrecision(rounded || 1))).toBe(
        Number(digits.replace("−", "-")),
      );
    }
  });

  test("has the same caveats everywhere", () => {
    const { fitMyData, statistics, figure, text, table, latex, runs, statement } = shown[k];
    for (const caveat of cases[k].caveats) expect(statement.caveats.join(" ")).toMatch(caveat);
    const programs = runs.flatMap(({ code, printed }) => [code, printed]);
    const { claim = "", rest = "" } = statement.difference ?? {};
    for (const form of [fitMyData, figure, text, table.notes.join(""), ...programs.slice(1, 2)])
      expect(squeezed(form)).toContain(squeezed(claim + rest));
    expect(latex).toContain(asText(claim));
    for (const caveat of statement.caveats) {
      for (const form of [fitMyData, statistics, figure, text, table.notes.join(""), ...programs])
        expect(squeezed(form)).toContain(squeezed(caveat));
      expect(latex).toContain(asText(caveat));
    }
  });
});
