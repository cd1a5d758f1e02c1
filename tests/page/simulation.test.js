// Made samples and kept curves, through edits, undo and links.
import { expect, test } from "vitest";
import { readKept } from "../../web/domain/formula/kept-curves.ts";
import { packScene, unpackScene } from "../../web/domain/scene/link.ts";
import { readSettings } from "../../web/domain/scene/read-settings.ts";
import { withErrors } from "../../web/domain/table/column-roles.ts";
import { movePoint, toggleExcluded } from "../../web/domain/table/edits.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { withColumnsInUse } from "../../web/features/export/columns.ts";
import { sceneAttributes } from "../../web/features/export/snippets.ts";
import { keep } from "../../web/features/learn/simulation/kept.ts";
import { changeModel } from "../../web/state/actions.ts";
import { openExample, openSimulation } from "../../web/state/opening.ts";
import { setRoles } from "../../web/state/roles.ts";
import { openScene, sceneOf } from "../../web/state/scenes.ts";
import { expectRefusal, expectWithin } from "../support/engine.js";
import { times } from "../support/numbers.js";
import { closedForm } from "../support/sampling.js";
import { cellsOf, fitOf, newState } from "../support/state.js";

const labelOf = ({ entry }) => readKept(entry).label;

async function after(state, patch) {
  state.doc.set(patch);
  await fitOf(state);
  return state;
}

async function made(patch = {}) {
  const state = newState();
  await openSimulation(state);
  await fitOf(state);
  return after(state, patch);
}

async function example(name, patch = {}) {
  const state = newState();
  await openExample(state, name);
  return after(state, patch);
}

async function throughLink(state) {
  const other = newState();
  openScene(other, { origin: "link" }, await unpackScene(await packScene(sceneOf(state))));
  return after(other, {});
}

test("a new sample is one step of undo, on axes that hold still", async () => {
  const state = await made();
  const [first, { box }] = [cellsOf(state.doc.dataset), state.view];
  const second = cellsOf((await after(state, { sampleSeed: 2 })).doc.dataset);
  expect(second[0]).toEqual(first[0]);
  expect(second[1]).not.toEqual(first[1]);
  expect(state.view.box).toEqual(box);
  state.doc.undo();
  expect(cellsOf((await after(state, {})).doc.dataset)).toEqual(first);
  state.doc.redo();
  expect(cellsOf((await after(state, {})).doc.dataset)).toEqual(second);
});

test("a new sample keeps the reader's unit and error bars", async () => {
  const state = await made();
  const named = renameColumn(state.doc.dataset, 1, "U (V)");
  state.doc.edit(withErrors(named, 1, { kind: "constant", size: 0.25 }));
  const { y, deviations } = (await after(state, { sampleSize: 3 })).doc.sample;
  expect([y.name, y.unit, ...deviations]).toEqual(["U (V)", "V", 0.25, 0.25, 0.25]);
});

test("the points follow the curve, its range, the size and the noise, and the axes follow them", async () => {
  const state = await made({ truth: "100*x^2", domain: [1, 4], sampleSize: 4, noise: 0 });
  expect(cellsOf(state.doc.dataset)).toEqual([
    [1, 2, 3, 4],
    [100, 400, 900, 1600],
  ]);
  expect(state.view.box.y[1]).toBeGreaterThan(1600);
  state.doc.undo();
  expect((await after(state, {})).view.box.y[1]).toBeLessThan(3);
});

test("a link keeps a moved point, and its next sample is the sender's next", async () => {
  const state = await made({ resamples: 5 });
  state.doc.edit(movePoint(state.doc.dataset, 3, 0.2, -1));
  const other = await throughLink(await after(state, {}));
  expect(cellsOf(other.doc.dataset)[1][3]).toBe(-1);
  expect(other.results.of("tradeoff")).toEqual(state.results.of("tradeoff"));
  for (const each of [state, other]) await after(each, { sampleSeed: 2 });
  expect(cellsOf(other.doc.dataset)).toEqual(cellsOf(state.doc.dataset));
});

test("a snippet names the curve, until a point is moved", async () => {
  const state = await made();
  const snippet = () => sceneAttributes(withColumnsInUse(sceneOf(state)));
  expect(Object.keys(await snippet())).toEqual(["degree", "truth", "window"]);
  state.doc.edit(movePoint(state.doc.dataset, 3, 0.2, -1));
  expect((await unpackScene((await snippet()).scene)).dataset.simulatedWith).toBeDefined();
});

test("a curve with no value at a point is refused, and undo brings the points back", async () => {
  const state = await made({ truth: "1/x" });
  expect(state.errors.map(({ code }) => code)).toEqual(["undefinedTruth"]);
  expect(state.doc.sample.rows).toHaveLength(0);
  state.doc.undo();
  expect((await fitOf(state)).rows).toBe(15);
});

test("points that were given are never drawn again, and other axes drop the curves", async () => {
  const state = await example("sales", { truth: "6*x + 9", noise: 2, kept: ["A: 2*x"] });
  expect(cellsOf(state.doc.dataset)[1]).toEqual([14, 24, 18, 17, 27]);
  setRoles(state, { inputs: [1], y: 0 });
  expect(state.doc.settings).toMatchObject({ truth: "", kept: [] });
});

test("the chart by degree, and the spread of slopes, agree with their closed forms", async () => {
  const state = await made({ degree: 1, resamples: 1000 });
  const x = times(15, (i) => i / 14);
  const wave = (at) => Math.sin(2 * Math.PI * at);
  const { sweep, best, now } = state.results.of("tradeoff");
  const exact = times(10, (degree) =>
    closedForm(
      x,
      { degree },
      wave,
      0.3,
      times(101, (i) => i / 100),
    ),
  );
  const errors = exact.map(({ biasSquared, variance }) => biasSquared + variance);
  expectWithin(
    sweep.map(({ error }, k) => error / errors[k]),
    times(10, () => 1),
    0.08,
  );
  expect(best).toBe(errors.indexOf(Math.min(...errors)));
  expect(sweep[1]).toMatchObject(now);

  const sxx = x.reduce((all, at) => all + (at - 0.5) ** 2, 0);
  const { spread, standardError } = state.results.of("resampledFits");
  expect(spread / (0.3 / Math.sqrt(sxx))).toBeCloseTo(1, 1);
  expect(standardError).toBeCloseTo(Math.sqrt(state.results.overview.fit.rss / 13 / sxx), 12);
  expect(state.results.run).toBeUndefined();
});

test("a stronger penalty trades variance for bias", async () => {
  const state = await made({ degree: 9, resamples: 40 });
  changeModel(state, { penalty: "ridge" });
  const { over, sweep } = (await after(state, {})).results.of("tradeoff");
  expect(over).toBe("alpha");
  expect(sweep.at(-1).variance).toBeLessThan(sweep[0].variance);
  expect(sweep.at(-1).biasSquared).toBeGreaterThan(10 * sweep[0].biasSquared);
});

test.each([
  ["overfit", { degree: 0 }, "Degree 0"],
  ["overfit", { degree: 2, fitIntercept: false }, "Degree 2"],
  ["overfit", { penalty: "ridge", alpha: 0.5 }, "Degree 9, Ridge α = 0.5"],
  ["quadratic", { degree: 20 }, "Degree 20"],
  ["line", { loss: "absolute" }, "Line, Absolute loss"],
  ["decay", {}, "Exponential"],
  ["enzyme", { formula: "a*sqrt(x) + b", fixed: { b: 50 } }, "a*sqrt(x) + b"],
])("a kept fit of %s with %o outlasts its points and a link", async (name, patch, label) => {
  const state = await example(name, patch);
  const [{ ys: curve }] = state.results.overview.curves;
  await keep(state);
  const { box } = state.view;
  state.view.setDisplay({ window: [...box.x, ...box.y] });
  state.doc.edit(toggleExcluded(state.doc.dataset, 1), { degree: 1, formula: "" });
  const [kept] = (await throughLink(state)).results.of("guides").kept;
  expect(labelOf(kept)).toBe(label);
  const near = (y) => (Number.isNaN(y) ? y : expect.closeTo(y, 6 - Math.log10(1 + Math.abs(y))));
  expect(kept.values).toEqual(curve.map(near));
});

test("up to four different curves are kept, each as a step of undo", async () => {
  const state = await example("line");
  const labels = async () => (await after(state, {})).results.of("guides").kept.map(labelOf);
  await keep(state);
  await keep(state);
  for (const edit of [(data) => movePoint(data, 0, 1, 6), (data) => toggleExcluded(data, 0)]) {
    state.doc.edit(edit(state.doc.dataset));
    await keep(await after(state, {}));
  }
  for (const degree of [2, 3]) await keep(await after(state, { degree }));
  const all = ["Line", "Line (2)", "Line, without 1 point", "Degree 2, without 1 point"];
  expect(await labels()).toEqual(all);
  state.doc.undo();
  state.doc.undo();
  expect(await labels()).toEqual(all.slice(0, 3));
});

test("an author writes a kept curve as a formula, as points, or as a shape to fit", async () => {
  const written = "2*x + 1 | At 3:1: 0,0 1,1 2,4 | Fitted: a*x + b";
  const state = await example("sales", readSettings({ kept: written }));
  const { xs, kept } = state.results.of("guides");
  expect(kept.map(labelOf)).toEqual(["2*x + 1", "At 3:1", "Fitted"]);
  [(x) => 2 * x + 1, (x) => x * x, (x) => (40 * x + 68) / 7].forEach((curve, k) => {
    expectWithin(kept[k].values, xs.map(curve), 1e-10);
  });
  for (const bad of [{ kept: "x|x|x|x|x" }, { resamples: "1" }, { domain: "2 1" }, { noise: "-1" }])
    expectRefusal(() => readSettings(bad), "badAttribute");
});
