// Fitting part of a table: a range of x, or the rows with a value.
import { expect, test } from "vitest";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { readSettings } from "../../web/domain/scene/read-settings.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { removeColumn } from "../../web/domain/table/columns.ts";
import { fillCells } from "../../web/domain/table/edits.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { fitFigure } from "../../web/features/learn/plot/figure.ts";
import { myDataFigure } from "../../web/features/my-data/figure.ts";
import { pointsMarksIn } from "../../web/plot/figure.ts";
import { caption } from "../../web/report/caveats.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultText } from "../../web/report/text.ts";
import { setRoles } from "../../web/state/roles.ts";
import { sceneOf } from "../../web/state/scenes.ts";
import { figureText, opened } from "../support/my-data.js";
import { fitOf } from "../support/state.js";

/** y = 2t + 1 up to t = 4, and level beyond. z is 3t throughout. */
const bent = `t (s),z,y,Type\n${[0, 1, 2, 3, 4, 5, 6, 7]
  .map((t) => `${t},${3 * t},${Math.min(9, 2 * t + 1)},${t % 2 ? "Standard" : "A|B"}`)
  .join("\n")}`;

async function bentTable(attributes, mode) {
  const state = await opened(bent, {}, mode);
  setRoles(state, { inputs: [0], y: 2, group: undefined, series: undefined });
  state.doc.set(readSettings(attributes));
  await fitOf(state);
  return state;
}

const line = (intercept, slope) => [expect.closeTo(intercept, 9), expect.closeTo(slope, 9)];

test.each(["fit", "learn"])(
  "in %s, only the range is fitted and the rest is grey",
  async (mode) => {
    const state = await bentTable({ range: "1 4" }, mode);
    expect(state.results.overview.fit.coefficients).toEqual(line(1, 2));
    const { marks, x } = mode === "fit" ? myDataFigure(state, true) : fitFigure(state, {});
    const grey = pointsMarksIn(marks).find(({ faint }) => faint);
    expect([...grey.sets[0].xs]).toEqual([0, 5, 6, 7]);
    expect(x.span[1]).toBeGreaterThan(7);
    const { xs } = marks.findLast(({ kind }) => kind === "curve");
    expect([xs[0], xs.at(-1)]).toEqual([1, 4]);
    expect(caption(state)).toBe("The fit uses only t from 1 to 4 s.");
  },
);

test("every copy and the figure state the range, and call no row left out", async () => {
  const state = await bentTable({ range: "auto 4", "figure-text": "" });
  const text = resultText(state.t, statementOf(state));
  expect(text).toContain("fitted to 5 points by least squares; only t ≤ 4 s;");
  expect(text).not.toContain("left out");
  expect(figureText(state)).toContain("Only t ≤ 4 s; grey points are not fitted.");
});

test("an empty or backwards range names its cause", async () => {
  expect(() => readSettings({ range: "5 2" })).toThrow(/range.*5 2.*… < …/);
  expect(caption(await bentTable({ range: "20 30" }))).toBe(
    "The fit uses only t from 20 to 30 s, and there is no such point.",
  );
  expect(caption(await bentTable({ where: "Kind=a" }))).toMatch(/Kind = a, and there is no such/);
});

test("a range lasts through a rename and another y, but not another x", async () => {
  const state = await bentTable({ range: "1 4" });
  const { doc } = state;
  doc.edit(renameColumn(doc.dataset, 0, "time (s)"));
  setRoles(state, { y: 1 });
  expect([...doc.sample.rows]).toEqual([1, 2, 3, 4]);
  setRoles(state, { inputs: [1], y: 2 });
  expect(doc.sample.rows).toHaveLength(8);
  doc.undo();
  expect(doc.sample.rows).toHaveLength(4);
});

test("a range of dates stays on its dates when an earlier row is added", async () => {
  const days = [2, 3, 4, 5, 6, 7].map((day) => `2024-03-0${day},${day * day}`);
  const state = await opened(`day,y\n${days.join("\n")}`, { range: "2024-03-03 2024-03-05" });
  state.doc.edit(fillCells(state.doc.dataset, 6, 0, [[Date.UTC(2024, 1, 1), 0]]));
  expect((await fitOf(state)).coefficients[1]).toBeCloseTo(8, 9);
  expect(statementOf(state).method).toContain("only day from 2024-03-03 to 2024-03-05");
});

test("rows chosen by a value follow their column, and travel in a scene", async () => {
  const state = await bentTable({ where: "Type=A\\|B", range: "0 4" });
  const { doc } = state;
  expect([...doc.sample.rows]).toEqual([0, 2, 4]);
  expect(statementOf(state).method).toContain("only t from 0 to 4 s, in rows with Type = A|B");
  doc.edit(renameColumn(doc.dataset, 3, "a=b"));
  const { settings } = await readScene(JSON.parse(JSON.stringify(writeScene(sceneOf(state)))));
  expect(settings).toMatchObject({ where: { column: "a=b", values: ["A|B"] }, range: [0, 4] });
  doc.edit(removeColumn(doc.dataset, 3));
  expect([...doc.sample.rows]).toEqual([0, 1, 2, 3, 4]);
});
