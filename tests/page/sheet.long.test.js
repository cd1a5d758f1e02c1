// Any run of the table's edits leaves a table that is whole, up to date, and the same from a link.
import { expect, test } from "vitest";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { withErrors, withRole } from "../../web/domain/table/column-roles.ts";
import { addColumn, removeColumn } from "../../web/domain/table/columns.ts";
import { rowCount } from "../../web/domain/table/dataset.ts";
import { removeRow, toggleExcluded } from "../../web/domain/table/edits.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { withColumnsInUse } from "../../web/features/export/columns.ts";
import { typeInto } from "../../web/features/sheet/edit-cells.ts";
import { changeTable } from "../../web/state/change-table.ts";
import { openText } from "../../web/state/opening.ts";
import { sceneOf } from "../../web/state/scenes.ts";
import { enterFormula, tryFormula } from "../../web/state/typed-formula.ts";
import { generator } from "../browser/support/chance.js";
import { fitOf, newState } from "../support/state.js";

const roles = ["x", "y", "errors", "weights", "anotherX", "unused"];
const sources = [undefined, { kind: "counts" }, { kind: "percent", size: 5 }];

function anEdit(state, { random, pick }) {
  const { doc } = state;
  const { dataset } = doc;
  const column = pick([...dataset.columns.keys()]);
  const row = Math.floor(random() * rowCount(dataset));
  const { length } = dataset.columns;
  const plusOne = `"${dataset.columns[column].name}" + 1`;
  return pick([
    () => changeTable(state, withRole(dataset, column, pick(roles), true)),
    () => changeTable(state, withErrors(dataset, column, pick(sources))),
    () => dataset.columns[column].formula || typeInto(state, row + 1, column, pick([0, 2, 7.5])),
    () => rowCount(dataset) > 3 && doc.edit(removeRow(dataset, row)),
    () => doc.edit(toggleExcluded(dataset, row)),
    () => doc.edit(addColumn(dataset)),
    () => {
      const free = withRole(dataset, column, "unused", false);
      if (free) changeTable(state, removeColumn(free, column));
    },
    () =>
      state.results.first(async (ask) =>
        enterFormula(state, length, await tryFormula(ask, dataset, length, plusOne), pick(roles)),
      ),
    () => doc.undo(),
    () => doc.redo(),
  ]);
}

const fitted = ({ inputs, y, weights }) =>
  [...inputs, y].map(({ values }) => values).concat(weights);

test.each(Array.from({ length: 40 }, (_, seed) => seed + 1))("walk %i", async (seed) => {
  const chance = generator(seed);
  const state = newState();
  await openText(state, "t (s),V (V),dV (mV),n\n1,2,100,5\n2,4,100,0\n3,8,200,9\n4,9,150,3");
  state.doc.open(state.doc.work, false);
  state.view.setDisplay({ mode: "fit" });
  for (let step = 0; step < 60; step++) {
    await anEdit(state, chance)();
    await fitOf(state);
    const { columns, roles: now } = state.doc.dataset;
    const used = [now.y, ...now.inputs, now.weights];
    expect(new Set(used).size).toBe(used.length);
    expect(new Set(columns.map(({ name }) => name)).size).toBe(columns.length);
    for (const { formula, values } of columns.filter((column) => column.formula))
      expect([...values]).toEqual(
        [...columns[formula[0]].values].map((v) =>
          Number.isNaN(v) ? v : expect.closeTo(v + 1, 9),
        ),
      );
    const json = JSON.stringify(writeScene(withColumnsInUse(sceneOf(state))));
    const { dataset } = await readScene(JSON.parse(json));
    expect(fitted(sampleOf(dataset))).toEqual(fitted(state.doc.sample));
  }
  expect(state.errors).toEqual([]);
});
