// The owners of state and the loader, without a browser.
import { describe, expect, test } from "vitest";
import {
  addPoint,
  addRow,
  removeRow,
  setCell,
  toggleExcluded,
} from "../../web/domain/table/edits.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { changeModel, editOnPlot, setOverlay } from "../../web/state/actions.ts";
import { clear, openExample, openFile, openText } from "../../web/state/opening.ts";
import { readAgain } from "../../web/state/read-again.ts";
import { Results } from "../../web/state/results.ts";
import { setRoles } from "../../web/state/roles.ts";
import { changeSettings } from "../../web/state/scenes.ts";
import { cellsOf, fitOf, newState, soon } from "../support/state.js";

async function stateWith(text = "x,y\n1,14\n2,24\n2,18\n1,17\n3,27") {
  const state = newState();
  await openText(state, text);
  return state;
}

test("a paste is fitted, and an edit and its undo each change the fit", async () => {
  const state = await stateWith();
  const line = (a, b) => [expect.closeTo(b, 12), expect.closeTo(a, 12)];
  expect((await fitOf(state)).coefficients).toEqual(line(40 / 7, 68 / 7));
  state.doc.edit(removeRow(state.doc.dataset, 4));
  expect((await fitOf(state)).coefficients).toEqual(line(5.5, 10));
  state.doc.undo();
  expect((await fitOf(state)).coefficients).toEqual(line(40 / 7, 68 / 7));
});

describe("undo", () => {
  test("takes back the plot, the table and the settings in order, and no way of looking", async () => {
    const state = await stateWith();
    const { doc, view } = state;
    const before = [];
    const edits = [
      () => editOnPlot(state, addPoint(doc.dataset, 2.5, 20)),
      () => doc.edit(setCell(doc.dataset, 0, 1, 15)),
      () => changeModel(state, { degree: 2 }),
      () => doc.edit(toggleExcluded(doc.dataset, 1)),
      () => doc.edit(addRow(doc.dataset)),
    ];
    for (const [k, edit] of edits.entries()) {
      before.push(doc.work);
      edit();
      changeSettings(state, { tab: "code", landscape: "bowl", bands: true, speed: k + 2 });
      setOverlay(state, "residuals");
      view.setDisplay({ window: [-10, 10, -10, 50] });
    }
    const { display } = view;
    for (const work of before.reverse()) {
      doc.undo();
      expect(doc.work).toBe(work);
      expect(view.display).toEqual(display);
    }
  });

  test("has no step for choosing what is already chosen", async () => {
    const state = await stateWith();
    state.doc.set({ learningRate: 0.05 });
    const { work } = state.doc;
    changeModel(state, { penalty: "none" });
    state.doc.set({ batchSize: null });
    setOverlay(state, "guess");
    expect(state.doc.work).toBe(work);
  });

  test("takes a whole drag in one step", async () => {
    const { doc } = await stateWith();
    const { work } = doc;
    doc.begin("point");
    for (const y of [15, 16, 17]) doc.edit(setCell(doc.dataset, 0, 1, y));
    doc.end();
    doc.undo();
    expect(doc.work).toBe(work);
  });

  test("leaves the selection on its point, or on none once the point has gone", async () => {
    const { doc, view } = await stateWith();
    const selectedY = () => doc.dataset.columns[1].values[view.selected];
    doc.edit(removeRow(doc.dataset, 1));
    view.show({ selected: 2 });
    expect(selectedY()).toBe(17);
    doc.undo();
    expect(selectedY()).toBe(17);
    doc.redo();
    expect(selectedY()).toBe(17);
    doc.edit(addPoint(doc.dataset, 9, 9));
    view.show({ selected: 4 });
    doc.undo();
    expect(view.selected).toBeNull();
  });

  test("brings a point that it restores back into view", async () => {
    const state = await stateWith("1,1\n2,2\n3,1000");
    const { doc, view } = state;
    doc.edit(setCell(doc.dataset, 2, 1, 3));
    editOnPlot(state, addPoint(doc.dataset, 2, 2.5));
    doc.undo();
    expect(view.box.y[1]).toBeLessThan(10);
    doc.undo();
    expect(view.box.y[1]).toBeGreaterThan(1000);
  });

  test("turns back from Clear or an example to the piece before, as it was framed", async () => {
    const state = await stateWith();
    const { doc, view } = state;
    const { work } = doc;
    view.setDisplay({ window: [0, 4, 0, 40] });
    await clear(state);
    await openExample(state, "overfit");
    expect(view.display.window).toEqual([0, 10, -2, 12]);
    doc.undo();
    doc.undo();
    expect(doc.work).toBe(work);
    expect(view.display.window).toEqual([0, 4, 0, 40]);
  });
});

describe("the loader", () => {
  const late = (state, apply) => {
    const slow = {};
    slow.done = state.loader.load(
      (load) => new Promise((resolve, reject) => Object.assign(slow, load, { resolve, reject })),
      apply,
    );
    return slow;
  };

  test.each(["resolve", "reject"])(
    "lets the last load win, whenever an earlier one would %s",
    async (end) => {
      const state = newState();
      const applied = [];
      const slow = late(state, (value) => applied.push(value));
      await openText(state, "1,5\n2,7\n4,8");
      await slow.done;
      slow.progress(0.5);
      slow[end](new Error("late"));
      await soon();
      expect([slow.signal.aborted, applied, state.errors]).toEqual([true, [], []]);
      expect([state.loader.busy, state.loader.importing]).toEqual([false, undefined]);
      expect(state.doc.work.piece.origin).toBe("paste");
    },
  );

  test("changes nothing when a load fails or is cancelled", async () => {
    const state = await stateWith();
    const { work } = state.doc;
    await openText(state, "no numbers here");
    const cancelled = openFile(state, new Blob(["1\t2\n3\t4"]));
    state.loader.cancel();
    await cancelled;
    await soon();
    expect(state.doc.work).toBe(work);
    expect(state.errors.map(({ code }) => code)).toEqual(["tableNoNumbers"]);
  });
});

test("reading the dates the other way changes only the dates", async () => {
  const state = await stateWith(
    "day,a,b\n1/2/2024,1,10\n1/3/2024,2,20\n1/4/2024,3,30\n1/5/2024,4,40",
  );
  const { doc } = state;
  const { notes, request } = doc.dataset.imported;
  const { alternative } = notes.find((note) => note.alternative);
  const datesAs = { dmy: (n) => Date.UTC(2024, n - 1, 1), mdy: (n) => Date.UTC(2024, 0, n) };
  const date = datesAs[alternative.dateOrder];
  const christmas = Date.UTC(2024, 11, 25);

  setRoles(state, { y: 1, inputs: [0] });
  changeModel(state, { degree: 2 });
  doc.edit(removeRow(doc.dataset, 0));
  doc.edit(setCell(setCell(doc.dataset, 0, 1, 2.5), 2, 0, christmas));
  doc.edit(setCell(addRow(doc.dataset), 3, 1, 9));
  doc.edit(toggleExcluded(renameColumn(doc.dataset, 2, "mass (g)"), 1));
  const edited = doc.work;
  await readAgain(state, request, alternative);

  expect(cellsOf(doc.dataset)).toEqual([
    [date(3), date(4), christmas, Number.NaN],
    [2.5, 3, 4, 9],
    [20, 30, 40, Number.NaN],
  ]);
  expect(doc.dataset).toMatchObject({ roles: { y: 1, inputs: [0] }, excluded: [1] });
  expect(doc.dataset.columns[2]).toMatchObject({ name: "mass (g)", unit: "g" });
  expect([doc.settings.degree, doc.work.piece]).toEqual([2, edited.piece]);
  doc.undo();
  expect(doc.work).toBe(edited);
});

test("the search for remedies makes way for a tab, and starts again after it", async () => {
  const asked = [];
  let cancel;
  const results = new Results(
    {
      takeTurn: (work) => setImmediate(work),
      ask: async ([{ job }]) => {
        if (asked.push(job) > 1) return [{ result: job }];
        return new Promise((resolve) => {
          cancel = () => resolve([{ failure: { code: "cancelled" } }]);
        });
      },
      interrupt: () => cancel(),
    },
    () => {},
  );
  const sample = {};
  results.want(sample, { remedies: {} });
  await soon();
  results.want(sample, { report: {}, remedies: {} });
  await expect.poll(() => results.of("remedies"), { timeout: 20_000 }).toBe("remedies");
  expect(asked).toEqual(["remedies", "report", "remedies"]);
});

test("a slow descent is worked out once", async () => {
  const asked = [];
  const results = new Results(
    {
      takeTurn: (work) => setImmediate(work),
      ask: async ([{ job }]) => {
        asked.push(job);
        return [{ result: { descentIsSlow: job === "overview" }, milliseconds: 1 }];
      },
    },
    () => {},
  );
  results.want({}, { overview: {}, slowDescent: {} });
  for (let turn = 0; turn < 10; turn++) await soon();
  expect([asked, results.overview]).toEqual([
    ["overview", "slowDescent"],
    { descentIsSlow: false },
  ]);
});
