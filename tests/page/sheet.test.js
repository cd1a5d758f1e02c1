// The reader's table: roles, pasted blocks, and columns from a formula.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeFormula } from "../../web/domain/formula/column-formula.ts";
import { symbolsOf } from "../../web/domain/formula/column-symbols.ts";
import { packScene, unpackScene } from "../../web/domain/scene/link.ts";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { withErrors, withRole } from "../../web/domain/table/column-roles.ts";
import { removeColumn } from "../../web/domain/table/columns.ts";
import { rolesOf } from "../../web/domain/table/dataset.ts";
import { removeRow } from "../../web/domain/table/edits.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { withColumnsInUse } from "../../web/features/export/columns.ts";
import { sceneAttributes } from "../../web/features/export/snippets.ts";
import { typeInto } from "../../web/features/sheet/edit-cells.ts";
import { pasteBlock } from "../../web/features/sheet/paste.ts";
import { changeTable } from "../../web/state/change-table.ts";
import { clear, openText } from "../../web/state/opening.ts";
import { openScene, sceneOf } from "../../web/state/scenes.ts";
import { enterFormula, tryFormula } from "../../web/state/typed-formula.ts";
import { cellsOf, fitOf, newState, soon } from "../support/state.js";

const pendulum = "L (m),T (s)\n0.25,1\n1,2\n2.25,3";
const near = (values) => values.map((value) => expect.closeTo(value, 12));
const namesOf = ({ doc }) => doc.dataset.columns.map(({ name }) => name);

async function pasted(text) {
  const state = newState();
  await openText(state, text);
  return state;
}

async function addFormula(state, text, role, index = state.doc.dataset.columns.length) {
  await state.results.first(async (ask) =>
    enterFormula(state, index, await tryFormula(ask, state.doc.dataset, index, text), role),
  );
  await fitOf(state);
}

async function squared() {
  const state = await pasted(pendulum);
  state.doc.edit(withErrors(state.doc.dataset, 1, { kind: "constant", size: 0.1 }));
  await addFormula(state, "T^2", "y");
  return state;
}

describe("a column from a formula", () => {
  test("has a name, a unit and the errors 2Tσ, and is one step of undo", async () => {
    const state = await squared();
    const { y, deviations } = state.doc.sample;
    expect([y.name, y.unit, [...y.values]]).toEqual(["T² (s²)", "s²", [1, 4, 9]]);
    expect([...deviations]).toEqual(near([0.2, 0.4, 0.6]));
    expect((await fitOf(state)).coefficients).toEqual(near([0, 4]));
    state.doc.undo();
    expect([namesOf(state), state.doc.sample.y.name]).toEqual([["L (m)", "T (s)"], "T (s)"]);
  });

  test("follows edits, even two before it has caught up, and undo", async () => {
    const state = await squared();
    typeInto(state, 3, 0, 4);
    typeInto(state, 3, 1, 4);
    state.doc.edit(removeRow(state.doc.dataset, 0));
    const shown = () => fitOf(state).then(() => cellsOf(state.doc.dataset)[2]);
    expect(await shown()).toEqual([4, 9, 16]);
    expect([...state.results.sample.deviations]).toEqual(near([0.4, 0.6, 0.8]));
    state.doc.undo();
    expect(await shown()).toEqual([1, 4, 9, 16]);
    state.doc.undo();
    expect(await shown()).toEqual([1, 4, 9, Number.NaN]);
    state.doc.redo();
    expect(await shown()).toEqual([1, 4, 9, 16]);
  });

  test("follows a rename in its formula, name and unit, unless it has a name of its own", async () => {
    const state = await squared();
    await addFormula(state, "v = 2pi L/T");
    state.doc.edit(renameColumn(state.doc.dataset, 1, "swing time (ms)"));
    await fitOf(state);
    const { columns } = state.doc.dataset;
    expect(columns.slice(2).map(({ name, unit }) => [name, unit])).toEqual([
      ["swing time² (ms²)", "ms²"],
      ["v", "m/ms"],
    ]);
    expect(writeFormula(columns[3].formula, symbolsOf(columns))).toBe('2pi L/"swing time"');
  });

  test("takes the errors of a source's own column, and counts no source twice", async () => {
    const state = await pasted("t,V (V),dV (mV)\n1,2,100\n2,4,100\n3,8,200");
    await addFormula(state, "ln(V)", "y");
    expect([...state.doc.sample.deviations]).toEqual(near([0.05, 0.025, 0.025]));
    await addFormula(state, "V^2");
    await addFormula(state, '"V²"/V', "y");
    expect([...state.doc.sample.deviations]).toEqual(near([0.1, 0.1, 0.2]));
    typeInto(state, 0, 2, 300);
    await fitOf(state);
    expect(state.doc.sample.deviations[0]).toBeCloseTo(0.3, 12);
  });

  test("can itself be the error bars of its source", async () => {
    const state = await pasted(pendulum);
    await addFormula(state, "0.1 + 0.01T", "errors");
    typeInto(state, 0, 1, 10);
    await fitOf(state);
    expect([...state.doc.sample.deviations]).toEqual(near([0.2, 0.12, 0.13]));
  });

  test("keeps its numbers and errors when its source is removed", async () => {
    const state = await squared();
    changeTable(state, removeColumn(state.doc.dataset, 1));
    state.doc.edit(removeRow(state.doc.dataset, 0));
    await fitOf(state);
    expect(namesOf(state)).toEqual(["L (m)", "T² (s²)", "± T² (s²)"]);
    expect([...state.doc.sample.y.values]).toEqual([4, 9]);
    expect([...state.doc.sample.deviations]).toEqual(near([0.4, 0.6]));
  });

  test.each([
    ["y^2", [4, 16]],
    ["I*x", [2, 12]],
    ["I/mA + 1e1", [12, 14]],
    ["2 load cell", [2, 6]],
    ["load cell (N)/I", [0.5, 0.75]],
    ["I²", [4, 16]],
  ])("reads the names in %s", async (text, values) => {
    const state = await pasted("load cell (N),I/mA\n1,2\n3,4");
    await addFormula(state, text);
    expect(cellsOf(state.doc.dataset)[2]).toEqual(values);
  });

  test("counts a mistake's position from the start of the text", async () => {
    const refused = addFormula(await pasted(pendulum), "v = L/*T");
    await expect(refused).rejects.toMatchObject({ details: { position: 7 } });
  });

  test.each([
    ["T^", "formulaSyntax"],
    ["t^2", "formulaName"],
    ["log(T)", "formulaAmbiguous"],
    ["9.81", "noColumnNamed"],
  ])("refuses %s", async (text, code) => {
    const state = await pasted(pendulum);
    await expect(addFormula(state, text)).rejects.toMatchObject({ code });
    expect(namesOf(state)).toHaveLength(2);
  });

  test("goes into a link with its sources and nothing else, and opens unchanged", async () => {
    const state = await pasted("salary,L (m),T (s)\n7123,0.25,1\n9456,1,2\n8789,2.25,3");
    changeTable(state, withRole(state.doc.dataset, 1, "x", true));
    changeTable(state, withRole(state.doc.dataset, 2, "y", true));
    state.doc.edit(withErrors(state.doc.dataset, 2, { kind: "percent", size: 5 }));
    await addFormula(state, "salary/12");
    await addFormula(state, "T^2", "y");
    const shared = withColumnsInUse(sceneOf(state));
    expect(JSON.stringify(writeScene(shared))).not.toMatch(/salary|7123/);
    const link = await packScene(shared);
    expect([link.slice(0, 3), await sceneAttributes(shared)]).toEqual(["v3.", { scene: link }]);

    const other = newState();
    openScene(other, { origin: "link" }, await unpackScene(link));
    const { work } = other.doc;
    await fitOf(other);
    expect(other.doc.work).toBe(work);
    typeInto(other, 0, 1, 5);
    await fitOf(other);
    expect([other.doc.sample.y.values[0], other.doc.sample.deviations[0]]).toEqual(near([25, 2.5]));
  });

  test("opens from a stored scene, and follows its source there", async () => {
    const file = new URL("../data/scenes/v2-formula-column.lsq.json", import.meta.url);
    const state = await pasted(readFileSync(file, "utf8"));
    typeInto(state, 0, 1, 4);
    await fitOf(state);
    expect([...state.doc.sample.y.values, ...state.doc.sample.deviations]).toEqual([
      16, 4, 9, 1, 0.5, 0.75,
    ]);
  });

  test.each([
    { formula: [2, "^2"] },
    { formula: "T^2" },
    { errorSource: { kind: "column", column: 7 } },
    { errorSource: { kind: "constant", size: 0 } },
  ])("a scene with %j is refused", async (change) => {
    const scene = writeScene(sceneOf(await squared()));
    Object.assign(scene.columns[2], change);
    await expect(readScene(scene)).rejects.toMatchObject({ code: "sceneInvalid" });
  });
});

describe("a column's role", () => {
  test("error bars stay with their column through a swap and back", async () => {
    const state = await pasted("a,b,c\n1,5,3\n2,7,9\n3,8,4");
    const choose = (index, role) =>
      changeTable(state, withRole(state.doc.dataset, index, role, true));
    choose(1, "y");
    choose(2, "errors");
    choose(0, "y");
    expect([state.doc.sample.x.name, state.doc.sample.deviations]).toEqual(["b", undefined]);
    choose(1, "y");
    expect([...state.doc.sample.deviations]).toEqual([3, 9, 4]);
  });

  test("x or y is given up only where another column can take its place", async () => {
    expect(withRole((await pasted(pendulum)).doc.dataset, 1, "unused", true)).toBeUndefined();
    const { columns } = (await pasted("a,b,c\n1,5,3\n2,7,9\n3,8,4")).doc.dataset;
    const dataset = { columns, roles: rolesOf([0], 1), excluded: [] };
    const { roles } = withRole(dataset, 1, "errors", true);
    expect(roles).toMatchObject({ inputs: [0], y: 2, weights: 1, deviations: true });
  });
});

describe("a pasted block", () => {
  async function paste(state, text, place) {
    pasteBlock(state, text, place);
    while (state.loader.busy) await soon();
    return [namesOf(state), ...cellsOf(state.doc.dataset)];
  }

  test("fills an empty table column by column, with their names", async () => {
    const state = newState();
    await clear(state);
    await paste(state, "F (N)\n1\n2\n", [0, 0]);
    expect(await paste(state, "s\terr\n3\t0.1\n4\t0.2\n5\t0.3", [0, 1])).toEqual([
      ["F (N)", "s", "err"],
      [1, 2, Number.NaN],
      [3, 4, 5],
      [0.1, 0.2, 0.3],
    ]);
  });

  test("that is a whole table is read as one, in an empty table", async () => {
    const state = newState();
    expect(await paste(state, "a;b\n1,5;2\n2,5;4", [0, 0])).toEqual([
      ["a", "b"],
      [1.5, 2.5],
      [2, 4],
    ]);
  });

  test("never covers a formula", async () => {
    const state = await squared();
    const before = state.doc.dataset;
    await paste(state, "7\t8\n9\t10", [0, 1]);
    expect(state.doc.dataset).toBe(before);
    expect(state.view.notice.text(state.t)).toContain("“T² (s²)”, which comes from a formula");
  });
});
