// One statement of a result: its fixed values, its rounding, its names and its caveats.
import { describe, expect, test } from "vitest";
import { setCell } from "../../web/domain/table/edits.ts";
import { reportFigure } from "../../web/features/my-data/report-figure.ts";
import { editCells } from "../../web/features/sheet/edit-cells.ts";
import { plainText } from "../../web/format/phrase.ts";
import { withError } from "../../web/format/uncertainty.ts";
import { numberOf, valueText } from "../../web/report/entry.ts";
import { resultLatex } from "../../web/report/latex/index.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultTable, resultText } from "../../web/report/text.ts";
import { changeModel } from "../../web/state/actions.ts";
import { openText } from "../../web/state/opening.ts";
import { setRoles } from "../../web/state/roles.ts";
import { chooseShape } from "../../web/state/shape-actions.ts";
import { expectDigits, lsq } from "../support/engine.js";
import { randomFrom, times } from "../support/numbers.js";
import { fitOf, newState } from "../support/state.js";

const csv = (header, rows) => [header, ...rows.map((row) => row.join(","))].join("\n");

function noisy(header, xs, curve, noise) {
  const { normal } = randomFrom(7);
  return csv(
    header,
    xs.map((x) => [x, (curve(x) + noise * normal()).toPrecision(8)]),
  );
}

async function opened(text, settings = {}) {
  const state = newState();
  await openText(state, text);
  state.view.setDisplay({ mode: "fit" });
  state.doc.set(settings);
  return state;
}

async function stated(state) {
  await fitOf(state);
  return statementOf(state);
}

const estimateOf = ({ parameters }, name) =>
  parameters.find(({ estimate }) => estimate.name === name).estimate;
const columnsOf = (state) =>
  [state.doc.sample.x.values, state.doc.sample.y.values].map((v) => [...v]);

const kelvins = times(8, (i) => 293 + 10 * i);
const parabola = noisy("T (K),R (Ω)", kelvins, (x) => 100 + 0.4 * x + 0.002 * (x - 330) ** 2, 0.1);
const decay = noisy(
  "t (s),N,other",
  times(12, (i) => i),
  (x) => 50 * Math.exp(-x / 3) + 4,
  0.3,
).replace(/(?<=\d)$/gm, (_, at) => `,${at % 7}`);

describe("any coefficient can be held", () => {
  test("a slope, which leaves the mean of the rest as the intercept", async () => {
    const state = await opened("x,y\n1,14\n2,24\n2,18\n1,17\n3,27", { fixed: { slope: 5 } });
    expectDigits(estimateOf(await stated(state), "intercept").value, 20 - 5 * 1.8, 12);
    expect(state.doc.model.kind).toBe("polynomial");
  });

  test("a coefficient of a polynomial about its centre", async () => {
    const state = await opened(parabola, { degree: 2, fixed: { a1: 0.4 } });
    const statement = await stated(state);
    const { center } = statement.report;
    const [x, y] = columnsOf(state);
    const rest = lsq.infer({
      x: x.map((at) => (at - center) ** 2),
      y: y.map((value, i) => value - 0.4 * (x[i] - center)),
    });
    const found = ["a0", "a2"].map((name) => estimateOf(statement, name));
    expectDigits(
      found.map(({ value }) => value),
      rest.coefficients,
      9,
    );
    expectDigits(
      found.map(({ standardError }) => standardError),
      rest.standardErrors,
      9,
    );
  });

  test("one input's coefficient among several", async () => {
    const rows = times(9, (i) => [i, (i * i) % 5, 3 + 2 * i - ((i * i) % 5) + (i % 2)]);
    const state = await opened(csv("a,b,y", rows));
    setRoles(state, { inputs: [0, 1], y: 2 });
    changeModel(state, { fixed: { w2: -1 } });
    const statement = await stated(state);
    const rest = lsq.fit({ x: rows.map(([a]) => a), y: rows.map(([, b, y]) => y + b) });
    expectDigits(estimateOf(statement, "w1").value, rest.coefficients[1], 10);
    expect(statement.method[0]).toMatch(/^Multiple linear regression/);
  });
});

describe("a held value is released, with a word, once it would mean something else", () => {
  test.each([
    ["another y", (state) => setRoles(state, { y: 2 })],
    ["swapped axes", (state) => setRoles(state, { y: 0, inputs: [1] })],
    ["another shape", (state) => chooseShape(state, "wave")],
    ["no intercept", (state) => changeModel(state, { fitIntercept: false })],
  ])("%s", async (_, change) => {
    const state = await opened(decay);
    setRoles(state, { y: 1, inputs: [0] });
    changeModel(state, { fixed: { intercept: 40 } });
    change(state);
    expect([state.doc.settings.fixed, state.view.notice]).toEqual([
      {},
      { released: ["intercept"] },
    ]);
    state.doc.undo();
    expect([state.doc.settings.fixed, state.view.notice]).toEqual([{ intercept: 40 }, null]);
  });

  test("also by way of a shape that has no such parameter", async () => {
    const state = await opened(decay, { formula: "exponential", fixed: { A: 50 } });
    for (const shape of ["line", "wave"]) chooseShape(state, shape);
    expect(state.doc.settings.fixed).toEqual({});
  });

  test("but not by an edit of a cell, or by retyping the model", async () => {
    const state = await opened(decay, { fixed: { slope: -3 } });
    editCells(state, setCell(state.doc.dataset, 0, 1, 55));
    chooseShape(state, "formula");
    expect(state.doc.settings.fixed).toEqual({ slope: -3 });
  });
});

test("the curve is read at the same date after an earlier row is added", async () => {
  const table = "date,y\n2024-03-10,3\n2024-03-12,4\n2024-03-14,9\n2024-03-17,11";
  const state = await opened(table, { readX: 5 });
  const place = async () => (await stated(state)).predictions[0].meaning;
  expect(await place()).toBe("at date = 2024-03-15");
  editCells(state, setCell(state.doc.dataset, 0, 0, Date.UTC(2019, 0, 1)));
  expect(await place()).toBe("at date = 2024-03-15");
});

test("every caveat is in every copy and in the figure", async () => {
  const rows = times(16, (i) => [
    i >> 1,
    i % 2 ? "b" : "a",
    (9 / (1 + Math.exp(4 - i / 2)) + (i % 3) / 9).toFixed(2),
  ]);
  const state = await opened(csv("dose,drug,y", [...rows, [3, "a", ""]]));
  setRoles(state, { y: 2, inputs: [0], group: 1 });
  state.doc.set({ formula: "s-curve", readX: 30 });
  const statement = await stated(state);
  const ruler = (phrase) => 6 * plainText(phrase).length;
  const { texts } = reportFigure(state, statement, ruler);
  const forms = [
    resultText(state.t, statement),
    resultLatex(state.t, statement),
    resultTable(state.t, statement).notes.join(" "),
    texts.map(({ phrase }) => plainText(phrase)).join(""),
  ];
  for (const form of forms)
    for (const caveat of ["is higher by", "1 row left out", "beyond your data"])
      expect(form).toContain(caveat);
});

describe("one rounding", () => {
  test.each([
    ["a line", parabola, {}],
    [
      "terms that cancel",
      noisy(
        "x,y",
        times(14, (i) => 2 + i),
        Math.sqrt,
        0.05,
      ),
      { degree: 5 },
    ],
    ["a formula", decay.replace(/,[^,\n]*$/gm, ""), { formula: "exponential" }],
    ["no errors", parabola, { degree: 2, penalty: "ridge" }],
  ])("serves the equation and the table, for %s", async (_, table, settings) => {
    const { equations, parameters } = await stated(await opened(table, settings));
    const numbers = (text) => text.match(/\d+(\.\d+)?/g);
    const written = numbers(equations[0].phrase.map(({ text }) => text).join(" "));
    for (const entry of parameters) {
      expect(written).toContain(numbers(numberOf(entry))[0]);
      expect(numbers(valueText(entry))[0]).toBe(numbers(numberOf(entry))[0]);
    }
  });

  test.each([
    [2, 1.04e-12, "2 ± 1.0 × 10⁻¹²"],
    [-2.0000000000031, 1.04e-12, "−2.0000000000031 ± 1.0 × 10⁻¹²"],
    [6.02214076e23, 1.2e15, "6.02214076 × 10²³ ± 1.2 × 10¹⁵"],
    [9.81234, 0.00052, "9.81234 ± 0.00052"],
  ])("writes %s ± %s with no long run of zeros", (value, error, text) => {
    expect(withError(value, error)).toBe(text);
  });
});

test.each([
  ["t (s)", "time constant"],
  ["[S] (mM)", "1/e scale"],
  ["concentration", "1/e scale"],
])("a saturation over %s has a %s", async (name, meaning) => {
  const table = noisy(
    `${name},v`,
    times(10, (i) => i + 1),
    (x) => 9 * (1 - Math.exp(-x / 3)),
    0.05,
  );
  const { parameters } = await stated(await opened(table, { formula: "rise" }));
  expect(parameters[1].meaning).toBe(meaning);
});

test("one press of Cancel ends the jobs that wait behind the one under way", async () => {
  const state = await opened(decay);
  const { results, doc } = state;
  await fitOf(state);
  results.want(doc.sample, { overview: { changed: true }, report: { changed: true } });
  results.cancel();
  expect([results.busy, results.outcomes.report.failure.code]).toEqual([false, "cancelled"]);
});
