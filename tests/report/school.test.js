// A column as a histogram, and the steepest and shallowest lines through error bars.
import "../support/dom.js";
import { render } from "lit/html.js";
import { expect, test } from "vitest";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { setCell } from "../../web/domain/table/edits.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { histogramButton } from "../../web/features/sheet/histogram.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultText } from "../../web/report/text.ts";
import { setRoles } from "../../web/state/roles.ts";
import { sceneOf } from "../../web/state/scenes.ts";
import { figureText, opened } from "../support/my-data.js";
import { cellsOf, fitOf } from "../support/state.js";

/** The binomial counts 1, 6, 15, 20, 15, 6, 1, about 50. */
const masses = [1, 6, 15, 20, 15, 6, 1].flatMap((count, k) => Array(count).fill(47 + k));
const column = `mass (g)\n${masses.join("\n")}`;
const bins = ({ doc: { sample } }) => [[...sample.x.values], [...sample.y.values]];

test("a column is counted, fitted as counts, kept, and comes back on undo", async () => {
  const state = await opened(column, { histogram: "mass (g)", formula: "gaussian" });
  const { doc } = state;
  expect(bins(state)).toEqual([
    [46, 47, 48, 49, 50, 51, 52, 53, 54],
    [0, 1, 6, 15, 20, 15, 6, 1, 0],
  ]);
  const { fit } = statementOf(state).report;
  expect(fit.coefficients[fit.terms.indexOf("mu")]).toBeCloseTo(50, 6);
  const text = resultText(state.t, statementOf(state));
  expect(text).toMatch(/a histogram of 64 values, in bins of 1 g.*Poisson/);
  expect(text).not.toMatch(/left out|lack/);
  expect([...doc.dataset.columns[0].values]).toEqual(masses);
  const { dataset } = await readScene(JSON.parse(JSON.stringify(writeScene(sceneOf(state)))));
  expect(dataset.columns[1].binWidth).toBe(1);
  doc.undo();
  await fitOf(state);
  expect(doc.dataset.columns).toHaveLength(2);
  doc.redo();
  await fitOf(state);
  expect(doc.sample.rows).toHaveLength(9);
});

test("the bins follow their width and the values, until other columns are fitted", async () => {
  const state = await opened(column, { histogram: "mass (g)", "bin-width": "2" });
  const { doc } = state;
  expect(bins(state)).toEqual([
    [44.5, 46.5, 48.5, 50.5, 52.5, 54.5],
    [0, 1, 21, 35, 7, 0],
  ]);
  doc.edit(renameColumn(doc.dataset, 0, "m (g)"));
  doc.edit(setCell(doc.dataset, 0, 0, 55));
  await fitOf(state);
  expect(bins(state)[1]).toEqual([0, 21, 35, 7, 1, 0]);
  setRoles(state, { inputs: [0], y: 2 });
  await fitOf(state);
  expect(doc.settings.histogram).toBe("");
  expect(state.errors).toEqual([]);
});

test("a new histogram writes over no column that has become y since the last", async () => {
  const table = `a,b\n${masses.map((mass, k) => `${mass},${k}`).join("\n")}`;
  const state = await opened(table, { histogram: "a" });
  setRoles(state, { y: 1 });
  const menu = document.createElement("div");
  render(histogramButton(state, 0), menu);
  menu.querySelector("button").click();
  await fitOf(state);
  expect(cellsOf(state.doc.dataset)[1]).toEqual([...masses.keys()]);
  expect(bins(state)[1].reduce((sum, count) => sum + count)).toBe(64);
});

test("a histogram of a column that is not there, or with too many bins, is refused by name", async () => {
  expect((await opened(column, { histogram: "weight" })).errors[0].message).toMatch(/mass \(g\)/);
  const fine = await opened(column, { histogram: "mass (g)", "bin-width": "0.001" });
  expect(fine.errors[0].message).toMatch(/Too many bins/);
});

const barred = (last) => `t (s),d (m),d error (m)\n1,3,1\n3,7,1\n5,${last},1`;
const extremes = async (table, more) =>
  statementOf(await opened(table, { "extreme-lines": "", ...more })).extremeLines;

test("the extreme lines' slopes reach every copy, or else that no line passes", async () => {
  // Between the ends of the outer bars: (12 − 2)/4 and (10 − 4)/4.
  const sentence =
    "Of the lines through every error bar, the steepest has a slope of 2.50 m/s and the shallowest 1.50 m/s. Half their difference is 0.50 m/s.";
  const state = await opened(barred(11), { "extreme-lines": "" });
  expect(resultText(state.t, statementOf(state))).toContain(sentence);
  expect(figureText(state)).toContain(sentence);
  // From the origin: 12/5 and 2/1.
  expect(await extremes(barred(11), { "fit-intercept": "false" })).toMatch(/origin.*2\.40.*2\.00/);
  expect(await extremes(barred(16))).toBe("No straight line passes through every error bar.");
  expect(await extremes(barred(11), { degree: "2" })).toMatch(/need a single straight line/);
});
