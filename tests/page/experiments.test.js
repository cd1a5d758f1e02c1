import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withRole } from "../../web/domain/table/column-roles.ts";
import { setCell } from "../../web/domain/table/edits.ts";
import { changeTable } from "../../web/state/change-table.ts";
import { openFile } from "../../web/state/opening.ts";
import { openPart } from "../../web/state/read-again.ts";
import { digitsOf, expectedTerms } from "../support/expected-terms.js";
import { cellsOf, fitOf, newState } from "../support/state.js";

const bytesOf = (file) => readFileSync(new URL(`../data/experiments/${file}`, import.meta.url));

async function opened(file) {
  const state = newState();
  await openFile(state, new File([bytesOf(file)], file));
  return state;
}

test.each(Object.entries(JSON.parse(bytesOf("expected.json"))))(
  "%s gives its fit",
  async (file, { columns, x, y, group, units, rows, formula, range, want }) => {
    const state = await opened(file);
    const { doc } = state;
    const names = doc.dataset.columns.map(({ name }) => name);
    // Of several series, the reader picks the one that the answer is for. All else is the page's guess.
    if (y && doc.dataset.roles.series)
      changeTable(state, withRole(doc.dataset, names.indexOf(y), "y", true));
    doc.set({ formula, ...(range && { range }) });
    const fit = await fitOf(state);

    const { roles } = doc.dataset;
    const axes = [roles.inputs[0], roles.y].map((index) => doc.dataset.columns[index]);
    expect([axes[0].name, y && axes[1].name, names[roles.group]]).toEqual([x, y, group]);
    if (columns) expect(names).toEqual(columns);
    if (units) expect(axes.map(({ unit }) => unit)).toEqual(units);
    if (rows) expect(fit.rows).toBe(rows);
    for (const [term, value] of expectedTerms(want))
      expect(fit.coefficients[fit.terms.indexOf(term)], term).toBeCloseTo(value, digitsOf(value));
  },
);

test("each table of a file comes back as it was left, and undo goes back to the one before", async () => {
  const state = await opened("plate-two-reads.txt");
  const { doc } = state;
  const show = (block) => openPart(state, doc.dataset.imported, { block });
  const firstWell = () => cellsOf(doc.dataset)[2][0];
  doc.edit(setCell(doc.dataset, 0, 2, 205));
  await show(3);
  expect(firstWell()).toBe(19_947);
  await show(2);
  expect(firstWell()).toBe(205);
  doc.undo();
  expect(firstWell()).toBe(19_947);
});
