// Several y columns, as repeats and as series.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packScene, unpackScene } from "../../web/domain/scene/link.ts";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { defaults } from "../../web/domain/scene/settings.ts";
import { withErrors, withRole } from "../../web/domain/table/column-roles.ts";
import { removeColumn } from "../../web/domain/table/columns.ts";
import {
  addPoint,
  excludeRun,
  movePoint,
  removePoint,
  removeRow,
  togglePoint,
} from "../../web/domain/table/edits.ts";
import { withNamedRoles } from "../../web/domain/table/named-columns.ts";
import { pointAt, yColumnsOf } from "../../web/domain/table/points.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { withColumnsInUse } from "../../web/features/export/columns.ts";
import { dataCsv } from "../../web/features/export/csv.ts";
import { noteItems } from "../../web/features/import/notes.ts";
import { arrangements } from "../../web/features/import/series-choice.ts";
import { myDataFigure } from "../../web/features/my-data/figure.ts";
import { enterText } from "../../web/features/sheet/edit-cells.ts";
import { pointSetsIn } from "../../web/plot/figure.ts";
import { changeTable } from "../../web/state/change-table.ts";
import { clear } from "../../web/state/opening.ts";
import { readAgain } from "../../web/state/read-again.ts";
import { sceneOf } from "../../web/state/scenes.ts";
import { tryFormula } from "../../web/state/typed-formula.ts";
import { roles } from "../data/walk.js";
import { figureText, opened } from "../support/my-data.js";
import { cellsOf, fitOf, newState } from "../support/state.js";

const near = (values) => values.map((value) => expect.closeTo(value, 10));
const file = (name) => readFileSync(new URL(`../data/experiments/${name}`, import.meta.url));

// In each row the repeats are y − 1, y and y + 1, with y = 10x + 20 for A and 5x + 50 for B.
const trials =
  "t (s),Trial 1 (cm),Trial 2 (cm),Trial 3 (cm)\n1,29,30,31\n2,41,40,39\n3,49,51,50\n4,60,59,61";
const drugs = `dose,Drug A 1,Drug A 2,Drug A 3,Drug B 1,Drug B 2,Drug B 3,note
1,29,30,31,55,54,56,a
2,41,40,39,61,59,60,b
3,49,51,50,64,65,66,c
4,60,59,61,70,71,69,d`;
const layoutOf = ({ roles }) => roles.series?.map(({ name, x, ys }) => `${name}: ${x} ${ys}`);

describe("repeats side by side", () => {
  test("are all fitted, in their unit", async () => {
    const state = await opened(trials, {}, "learn");
    const fit = await fitOf(state);
    expect([fit.rows, state.doc.sample.y.unit]).toEqual([12, "cm"]);
    expect([...fit.coefficients, fit.rss]).toEqual(near([20, 10, 8]));
  });

  test("lose only the point of a blank cell, or the one that is left out", async () => {
    const state = await opened(trials.replace("41,40", "41,"));
    const { doc } = state;
    expect([doc.sample.rows.length, doc.sample.incomplete]).toEqual([11, 0]);
    doc.edit(togglePoint(doc.dataset, pointAt(doc.dataset, 2, 3)));
    await fitOf(state);
    expect([...doc.sample.y.values]).toEqual([29, 41, 49, 60, 30, 51, 59, 31, 39, 61]);
    expect(figureText(state)).toContain("“Trial 3 (cm)” in row 3 left out");
    doc.edit(removeRow(doc.dataset, 0));
    expect([...doc.sample.y.values]).toEqual([41, 49, 60, 51, 59, 39, 61]);
    doc.edit(togglePoint(doc.dataset, pointAt(doc.dataset, 1, 3)));
    expect([...doc.sample.y.values]).toContain(50);
  });

  test("name a cell that cannot be read in the report", async () => {
    const state = await opened(`${trials}\n5,69,7O,71\n6,80,79,81\n7,89,90,91\n8,99,100,101`);
    expect(figureText(state)).toContain("“Trial 2 (cm)” in row 5 left out");
  });

  test("are drawn as their mean with its SD or SEM, or each as a point", async () => {
    const state = await opened(trials);
    const drawn = async (repeats) => {
      state.doc.set({ repeats });
      await fitOf(state);
      const figure = myDataFigure(state, true);
      expect(pointSetsIn(figure.lower.marks)[0].ys).toHaveLength(12);
      return { ...pointSetsIn(figure.marks)[0], title: figure.y.title };
    };
    const sd = await drawn("auto");
    expect([[...sd.ys], [...sd.yErrors]]).toEqual([near([30, 40, 50, 60]), near([1, 1, 1, 1])]);
    expect(sd.title).toMatch(/mean ± SD$/);
    expect(figureText(state)).toContain("each one is fitted");
    expect((await drawn("sem")).yErrors[0]).toBeCloseTo(1 / Math.sqrt(3), 12);
    const points = await drawn("points");
    expect([points.ys.length, points.yErrors]).toEqual([12, undefined]);
  });

  test("are held out by whole rows, which stay so through an edit", async () => {
    const state = await opened(trials, { "hold-out": "0.25" }, "learn");
    const heldRows = () =>
      [...state.doc.sample.rows].filter((_, i) => state.results.overview.heldOut[i]);
    const before = heldRows();
    expect(before).toEqual(Array(3).fill(before[0]));
    state.doc.edit(movePoint(state.doc.dataset, 5, 2, 44));
    await fitOf(state);
    expect(heldRows()).toEqual(before);
  });

  test("share a rule for their errors, even once the first is not used", async () => {
    const { doc } = await opened(trials);
    const ruled = withErrors(doc.dataset, 1, { kind: "constant", size: 2 });
    expect([...sampleOf(ruled).deviations]).toEqual(Array(12).fill(2));
    expect([...sampleOf(withRole(ruled, 1, "unused", false)).deviations]).toEqual(Array(8).fill(2));
  });
});

test("rows with the same x can be drawn as means too", async () => {
  const state = await opened("x,y\n1,1\n1,3\n2,4\n2,8\n3,9\n3,9");
  const heights = () => [...pointSetsIn(myDataFigure(state, false).marks)[0].ys];
  expect(heights()).toHaveLength(6);
  state.doc.set({ repeats: "sd" });
  expect(heights()).toEqual([2, 6, 9]);
});

describe("series of repeats", () => {
  const asRead = ["Drug A: 0 1,2,3", "Drug B: 0 4,5,6"];

  test("can be regrouped, and put back as they were read", async () => {
    const state = await opened(drugs);
    const { doc } = state;
    const choose = (text) =>
      changeTable(
        state,
        arrangements(state)
          .find(({ label }) => label === text)
          .apply(),
      );
    expect([layoutOf(doc.dataset), doc.sample.groups.names]).toEqual([
      asRead,
      ["Drug A", "Drug B"],
    ]);
    choose("6 separate series");
    expect(doc.sample.groups.names).toHaveLength(6);
    choose("6 repeats");
    expect([doc.sample.groups, doc.sample.rows.length]).toEqual([undefined, 24]);
    changeTable(state, withRole(doc.dataset, 5, "y", true));
    expect([...doc.sample.y.values]).toEqual([54, 59, 65, 71]);
    choose("2 series of 3 repeats");
    expect(layoutOf(doc.dataset)).toEqual(asRead);
    doc.undo();
    expect(doc.dataset.roles.series).toBeUndefined();
  });

  test("are edited on the plot one cell at a time", async () => {
    const { dataset } = (await opened(drugs)).doc;
    const point = pointAt(dataset, 1, 5);
    expect(cellsOf(movePoint(dataset, point, 2, 99))[5]).toEqual([54, 99, 65, 71]);
    expect(sampleOf(removePoint(dataset, point)).rows).toHaveLength(23);
    const added = cellsOf(addPoint(dataset, 5, 75, point)).map((cells) => cells[4]);
    expect(added).toEqual([5, NaN, NaN, NaN, NaN, 75, NaN, ""]);
  });

  test("follow the removal of a column, and a new import of the file", async () => {
    const state = await opened(drugs);
    const { doc } = state;
    const fewer = withRole(doc.dataset, 1, "unused", false);
    expect(layoutOf(removeColumn(fewer, 1))).toEqual(["Drug A: 0 1,2", "Drug B: 0 3,4,5"]);
    doc.edit(togglePoint(fewer, pointAt(fewer, 3, 6)));
    await readAgain(state, doc.dataset.imported.request, { decimal: "." });
    expect(layoutOf(doc.dataset)).toEqual(["Drug A: 0 2,3", "Drug B: 0 4,5,6"]);
    expect(doc.sample.leftOutCells).toEqual([{ row: 3, column: "Drug B 3" }]);
  });

  test("survive a link that drops the unused columns", async () => {
    const state = await opened(drugs, { repeats: "sem" });
    const fewer = withRole(state.doc.dataset, 2, "unused", false);
    state.doc.edit(togglePoint(fewer, pointAt(fewer, 0, 4)));
    const { dataset, settings } = await unpackScene(
      await packScene(withColumnsInUse(sceneOf(state))),
    );
    const { y, groups } = sampleOf(dataset);
    expect([dataset.columns.length, settings.repeats]).toEqual([6, "sem"]);
    expect([y.values, groups]).toEqual([state.doc.sample.y.values, state.doc.sample.groups]);
  });

  test("are refused in a scene that names a column twice, or one of text", async () => {
    const scene = writeScene(sceneOf(await opened(drugs)));
    for (const ys of [[1, 1], [1, 7], [2, 3], []]) {
      const roles = { ...scene.roles, series: [{ name: "A", x: 0, ys }] };
      await expect(readScene({ ...scene, roles })).rejects.toMatchObject({ code: "sceneInvalid" });
    }
  });

  test("each get their fitted values in the CSV", async () => {
    const { doc } = await opened("x,Rep 1,Rep 2\n1,10,\n2,20,21\n3,30,31");
    const values = { fitted: [1, 2, 3, 4, 5], residuals: [6, 7, 8, 9, 10] };
    const lines = (await (await dataCsv(doc.dataset, doc.sample, values, [])).text()).split("\r\n");
    expect(lines[0]).toMatch(/used Rep 1,fitted Rep 2,residual Rep 2,used Rep 2$/);
    expect(lines.slice(1, 3)).toEqual(["1,10,,1,6,1,,,0", "2,20,21,2,7,1,4,9,1"]);
  });

  test.each([
    [{ y: "Drug A 1,Drug A 2,Drug A 3" }, ["Drug A: 0 1,2,3"]],
    [{ y: "Drug A 1, Drug B 1" }, ["Drug A 1: 0 1", "Drug B 1: 0 4"]],
    [{ y: "Drug A 1; Drug A 2" }, ["Drug A 1: 0 1", "Drug A 2: 0 2"]],
    [{ y: "Drug A 2,Drug A 3; Drug B 1" }, ["Drug A: 0 2,3", "Drug B 1: 0 4"]],
    [{ x: "dose; Drug A 1", y: "Drug B 1; Drug B 2" }, ["Drug B 1: 0 4", "Drug B 2: 1 5"]],
    [{ y: "*" }, asRead],
    [{ x: "dose" }, asRead],
    [{ y: "Drug A 1" }, undefined],
  ])("are named by the attributes %j", async (source, layout) => {
    expect(layoutOf(withNamedRoles((await opened(drugs)).doc.dataset, source))).toEqual(layout);
  });

  test.each(["Drug A 1,Drug C", "Drug A 1,Drug A 1", ";"])("refuse y=%j", async (y) => {
    const { dataset } = (await opened(drugs)).doc;
    expect(() => withNamedRoles(dataset, { y })).toThrow(
      expect.objectContaining({ code: "badAttribute" }),
    );
  });
});

test("a run keeps its own x, alone or with the others", async () => {
  const { doc } = await opened(file("runs-with-their-own-time.csv"));
  expect([...doc.sample.x.values].slice(4, 8)).toEqual([0.4, 0.5, 0, 0.05]);
  expect([doc.sample.incomplete, doc.sample.x.name, doc.sample.y.name]).toEqual([
    0,
    "Time (s)",
    "Position (m)",
  ]);
  const second = withRole(doc.dataset, 3, "y", true);
  expect([second.roles.inputs, withRole(second, 1, "y", true).roles.inputs]).toEqual([[2], [0]]);
});

test("series take their errors from their own columns, and say when they cannot or differ in unit", async () => {
  const state = await opened(
    "x,A (V),SD A (V),B (mV),SD B (mV)\n1,2,0.1,5,0.3\n2,4,0.2,7,0.1\n3,7,0.1,8,0.2",
  );
  const { doc } = state;
  changeTable(state, withRole(withRole(doc.dataset, 1, "y", true), 3, "anotherY", true));
  expect([...doc.sample.deviations]).toEqual([0.1, 0.2, 0.1, 0.3, 0.1, 0.2]);
  changeTable(state, withRole(doc.dataset, 4, "unused", false));
  await fitOf(state);
  expect(doc.sample.deviations).toBeUndefined();
  expect(figureText(state)).toMatch(/different units \(V, mV\).*B \(mV\): no error bars/);
  expect(layoutOf(renameColumn(doc.dataset, 3, "control (V)"))).toEqual(["A: 0 1", "control: 0 3"]);
});

test("any well of a plate can be fitted alone, and then all of them again", async () => {
  const state = await opened(file("plate-of-96-wells.csv"), {}, "learn");
  const { doc } = state;
  const last = doc.dataset.columns.length - 1;
  changeTable(state, withRole(doc.dataset, last, "y", true));
  expect([doc.sample.y.name, doc.sample.rows.length]).toEqual(["H12", 8]);
  changeTable(state, arrangements(state).at(-1).apply());
  expect(doc.sample.groups.names).toHaveLength(96);
});

test("any run of choices leaves each column one role, and a scene that opens", async () => {
  const start = (await opened(drugs)).doc.dataset;
  const choices = fc.array(fc.tuple(fc.nat(6), fc.constantFrom(...roles)), {
    maxLength: 12,
    size: "max",
  });
  const holds = async (steps) => {
    const dataset = steps.reduce(
      (table, [index, role]) => withRole(table, index, role, true) ?? table,
      start,
    );
    const { inputs, weights, group } = dataset.roles;
    const all = yColumnsOf(dataset.roles);
    const xs = new Set([...inputs, ...all.map(({ x }) => x)]);
    const used = [...xs, ...all.map(({ y }) => y), weights ?? -1, group ?? -2];
    expect(new Set(used).size).toBe(used.length);
    const read = await readScene(
      JSON.parse(JSON.stringify(writeScene({ dataset, settings: defaults }))),
    );
    expect(sampleOf(read.dataset).y.values).toEqual(sampleOf(dataset).y.values);
  };
  await fc.assert(fc.asyncProperty(choices, holds), { numRuns: 400, seed: 1 });
});

test("mean and sd skip blanks, and keep the unit", async () => {
  const state = await opened("x,a (g),b (g),c (g)\n1,2,4,9\n2,1,,3\n3,5,,\n4,,,");
  const table = withErrors(state.doc.dataset, 2, { kind: "percent", size: 75 });
  const column = async (text) => {
    let found;
    await state.results.first(async (ask) => {
      found = await tryFormula(ask, table, 4, text);
    });
    return found;
  };
  const [mean, sd] = [await column("mean(a, b, c)"), await column("SD(a, b, c)")];
  expect([[...mean.values], mean.unit]).toEqual([[5, 2, 5, NaN], "g"]);
  expect([...mean.carried].slice(0, 2)).toEqual(near([1, 0]));
  expect([[...sd.values], sd.unit]).toEqual([
    [...near([Math.sqrt(13), Math.SQRT2]), NaN, NaN],
    "g",
  ]);
});

test("a run of rows is left out or put back, from either end", async () => {
  const { dataset } = (await opened(trials)).doc;
  const out = excludeRun(dataset, [3, 1], true);
  expect([out.excluded, excludeRun(out, [0, 2], false).excluded]).toEqual([[1, 2, 3], [3]]);
});

describe("cells", () => {
  test.each([
    ["2024-03-05", "2024-03-09"],
    ["1:30", "2:15"],
    ["0:01:30", "0:02:45"],
  ])("typed into a new table as %s are read as a paste reads them", async (first, second) => {
    const state = newState();
    await clear(state);
    for (const [row, cells] of [
      [first, "1"],
      [second, "2"],
    ].entries())
      for (const [j, text] of cells.entries()) expect(enterText(state, row, j, text)).toBe(true);
    const pasted = await opened(`x,y\n${first},1\n${second},2`);
    expect(cellsOf(state.doc.dataset)).toEqual(cellsOf(pasted.doc.dataset));
    expect(state.doc.sample.x.values).toEqual(pasted.doc.sample.x.values);
    expect(enterText(state, 2, 0, "soon")).toBe(false);
  });

  test("that cannot be read keep their text and their note until they are mended", async () => {
    const state = await opened(
      "x,y\n1,8.1\n2,9.2\n3,1O.9\n4,12\n5,13\n6,14\n7,15\n8,16\n9,17\n10,18",
    );
    const { doc } = state;
    const notes = () => noteItems(state, doc.dataset.imported).length;
    doc.edit(removeRow(doc.dataset, 0));
    const { dataset } = await unpackScene(await packScene(sceneOf(state)));
    expect([dataset.columns[1].unreadable, notes()]).toEqual([{ 1: "1O.9" }, 1]);
    enterText(state, 1, 1, "10.9");
    expect([doc.dataset.columns[1].unreadable, notes()]).toEqual([undefined, 0]);
  });
});
