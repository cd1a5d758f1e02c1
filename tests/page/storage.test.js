// Keeping work, with several tabs on one IndexedDB.
import "fake-indexeddb/auto";
import { readdirSync, readFileSync } from "node:fs";
import { createStore, get, setMany } from "idb-keyval";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { packScene, unpackScene } from "../../web/domain/scene/link.ts";
import { readSceneFile, writeBackup } from "../../web/domain/scene/scene-file.ts";
import { addPoint, fillCells, setCell } from "../../web/domain/table/edits.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import { deletePiece, listPieces, piecesKept, readPiece } from "../../web/page/storage/database.ts";
import { Keeper } from "../../web/page/storage/keeper.ts";
import { upgradeStorage } from "../../web/page/storage/upgrade.ts";
import { clear, openExample, openFile, openText } from "../../web/state/opening.ts";
import { changeSettings, openScene, sceneOf } from "../../web/state/scenes.ts";
import { randomFrom } from "../support/numbers.js";
import { cellsOf, fitOf, newState, soon } from "../support/state.js";

const shown = new Map();

/** `locks: false` is a page on plain http, which cannot tell what other tabs show. */
function newTab({ locks = true } = {}) {
  const tab = newState(() => tab.closed || tab.keeper.follow(tab));
  tab.host.site.restore = (pieces) => tab.keeper.restore(pieces);
  const others = () => [...shown].flatMap(([other, id]) => (other === tab ? [] : [id]));
  const tabs = {
    show: (id) => shown.set(tab, id),
    openElsewhere: async () => (locks ? others() : undefined),
  };
  return Object.assign(tab, {
    keeper: new Keeper(tabs, tab.host.redraw),
    id: () => tab.keeper.listingOf(tab.doc.work.piece)?.id,
    async act(action) {
      await action(tab);
      do await soon();
      while (tab.keeper.saving);
      return tab;
    },
    paste: (y) => tab.act(() => openText(tab, `x,y\n1,${y}\n2,0`)),
    edit: (y) => tab.act(() => tab.doc.edit(setCell(tab.doc.dataset, 0, 1, y))),
    reopen: (id) => tab.act(async () => openScene(tab, ...(await tab.keeper.open(id)))),
    close() {
      tab.closed = true;
      shown.delete(tab);
    },
  });
}

/** The first y of each piece that a new tab is offered, the newest first. */
async function offered() {
  const pieces = await newTab().keeper.list();
  const scenes = await Promise.all(pieces.map(({ id }) => readPiece(id)));
  return scenes.map(([, { dataset }]) => dataset.columns[dataset.roles.y].values[0]);
}

/** Fails the write of a listing, after the other parts of its piece have been put. */
function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    if (key[0] === "listing") throw new DOMException("full", "QuotaExceededError");
    return put.call(this, value, key);
  });
}

beforeEach(async () => {
  shown.clear();
  await deletePiece();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("each table is a piece, and untouched examples, blank plots and looking write nothing", async () => {
  const tab = await newTab().paste(1);
  const written = await listPieces();
  await tab.act(() => changeSettings(tab, { tab: "code", window: [0, 1, 0, 1], bands: true }));
  await tab.act(() => openExample(tab, "sales"));
  await tab.act(() => clear(tab));
  await tab.act(() => tab.doc.set({ degree: 3 }));
  for (let steps = 0; steps < 3; steps++) await tab.act(() => tab.doc.undo());
  expect(await listPieces()).toEqual(written);
  await tab.act(() => clear(tab));
  await tab.act(() => tab.doc.edit(addPoint(tab.doc.dataset, 0, 2)));
  await tab.paste(3);
  expect(await offered()).toEqual([3, 2, 1]);
});

test("an example that is edited and undone leaves the list again", async () => {
  const tab = await newTab().act((tab) => openExample(tab, "sales"));
  await tab.edit(5);
  expect(await offered()).toEqual([5]);
  await tab.act(() => tab.doc.undo());
  expect(await offered()).toEqual([]);
  await tab.act(() => tab.doc.redo());
  expect(await offered()).toEqual([5]);
});

test.each([true, false])(
  "two tabs that edit one piece both keep theirs (locks: %s)",
  async (locks) => {
    const a = await newTab({ locks }).paste(1);
    const b = await newTab({ locks }).reopen(a.id());
    await a.edit(2);
    await b.edit(3);
    await a.edit(4);
    await b.edit(5);
    expect(await offered()).toEqual([5, 4]);
    expect((await listPieces()).map(({ version }) => version).sort()).toEqual([1, 2]);
  },
);

test("a tab that has since closed had still changed the piece", async () => {
  const a = await newTab().paste(1);
  const b = await newTab().reopen(a.id());
  shown.delete(a);
  (await b.edit(2)).close();
  await a.edit(3);
  expect(await offered()).toEqual([3, 2]);
});

async function play(tab, times) {
  for (let i = 0; i < times; i++) {
    await tab.act(() => openExample(tab, "sales"));
    await tab.act(() =>
      i % 2 ? tab.doc.set({ degree: 2 }) : tab.doc.edit(addPoint(tab.doc.dataset, 4, i)),
    );
  }
}

test("no table is ever removed unasked, and play pushes out only older play that is not open", async () => {
  const other = await newTab().act((tab) => openExample(tab, "sales"));
  await other.edit(-1);
  const tab = newTab();
  const ys = Array.from({ length: 35 }, (_, i) => 100 + i);
  for (const y of ys) await tab.paste(y);
  await play(tab, piecesKept.example + 3);
  expect(await offered()).toEqual([...Array(piecesKept.example).fill(14), ...ys.reverse(), -1]);
});

test("an example that has been typed over or renamed is the reader's own table", async () => {
  const tab = await newTab().act((tab) => openExample(tab, "sales"));
  await tab.act(() => tab.doc.edit(fillCells(tab.doc.dataset, 0, 1, [[71], [72], [73]])));
  await tab.act(() => openExample(tab, "parabola"));
  await tab.act(() => tab.doc.edit(renameColumn(tab.doc.dataset, 0, "dose")));
  await play(tab, piecesKept.example + 1);
  expect((await offered()).slice(piecesKept.example)).toEqual([900, 71]);
});

const backupOf = (tab) => writeBackup(tab.keeper.readAll(expect.unreachable));

async function restore(file) {
  const tab = await newTab().act((tab) => openFile(tab, file));
  while (tab.view.attempting > 0) await soon();
  return tab;
}

async function storedWork() {
  const pieces = await Promise.all((await listPieces()).map(({ id }) => readPiece(id)));
  return pieces.map(([{ piece, time }, scene]) => ({ piece, time, scene }));
}

test("a backup brings back every piece whole, and opening it again adds nothing", async () => {
  const tab = newTab();
  const names = readdirSync(new URL("../data/scenes", import.meta.url));
  for (const name of names.filter((each) => each.endsWith(".lsq.json")))
    await tab.act(() => openFile(tab, new File([sample(name)], name)));
  await play(tab, 2);
  const [before, file] = [await storedWork(), await backupOf(tab)];
  await deletePiece();
  for (let times = 0; times < 2; times++) {
    await restore(file);
    expect(await storedWork()).toEqual(before);
  }
});

test("a backup has what could not be stored, and replaces no later edit", async () => {
  const tab = await newTab().paste(1);
  const full = fillStorage();
  await tab.edit(2);
  const file = await backupOf(tab);
  full.mockRestore();
  await tab.edit(3);
  await restore(file);
  expect((await offered()).sort()).toEqual([2, 3]);
});

test("a backup of version 3 opens, and one with a bad piece adds none", async () => {
  const text = sample("v3-backup.json");
  const refused = await restore(new Blob([text.replace('"formula":[1', '"formula":[9')]));
  expect(refused.errors).toMatchObject([{ code: "sceneInvalid", details: { part: "formula" } }]);
  expect(await offered()).toEqual([]);
  await restore(new Blob([text]));
  expect(await offered()).toEqual([3, 1]);
});

test("an embed, which stores nothing, says where to open a backup", async () => {
  const embed = newState();
  embed.host.site = undefined;
  await openFile(embed, new Blob([sample("v3-backup.json")]));
  expect(embed.errors).toMatchObject([{ code: "backupNeedsSite" }]);
});

test("a piece that was deleted under a tab is written whole by its next edit", async () => {
  const tab = await newTab().paste(1);
  await deletePiece(tab.id());
  await tab.act(() => tab.doc.set({ degree: 2 }));
  expect(await offered()).toEqual([1]);
});

test("a write that fails changes nothing stored, and is made good later", async () => {
  const tab = await newTab().paste(1);
  const first = tab.id();
  const full = fillStorage();
  await tab.edit(2);
  await tab.paste(3);
  expect([tab.keeper.failing, await offered()]).toEqual([true, [1]]);
  expect((await tab.reopen(first)).doc.dataset.columns[1].values[0]).toBe(2);
  full.mockRestore();
  await tab.act(() => tab.keeper.save());
  expect([tab.keeper.hasUnsaved, (await offered()).sort()]).toEqual([false, [2, 3]]);
});

const sample = (name) => readFileSync(new URL(`../data/scenes/${name}`, import.meta.url), "utf8");

function webStorage(items) {
  const methods = { getItem: (key) => items[key] ?? null, removeItem: (key) => delete items[key] };
  return Object.setPrototypeOf(items, methods);
}

/** A dump of a browser's storage. It has a typed array as `{ "Float64Array": ["1", "NaN"] }`. */
const dump = (name) =>
  JSON.parse(sample(name), (_, value) => {
    const Typed = [Float64Array, Int32Array].find((each) => value?.[each.name]);
    return Typed ? Typed.from(value[Typed.name], Number) : value;
  });

test("work stored before there were pieces opens whole, and goes only once it is safe", async () => {
  const stored = dump("v1-storage.json");
  const tables = Object.entries(stored["keyval-store"]);
  const link = stored.sessionStorage["lsq.visitOf"];
  await setMany(tables);
  for (const area of ["localStorage", "sessionStorage"])
    vi.stubGlobal(area, webStorage(stored[area]));

  const full = fillStorage();
  await upgradeStorage(newTab().keeper, null, expect.unreachable);
  expect(Object.keys(sessionStorage)).toHaveLength(3);
  full.mockRestore();

  const id = await upgradeStorage(newTab().keeper, null, expect.unreachable);
  const pieces = await listPieces();
  const [shared, own, visit] = await Promise.all(pieces.map((each) => newTab().reopen(each.id)));
  expect([own.id(), visit.doc.work.piece]).toEqual([id, { origin: "link", link }]);

  expect(cellsOf(shared.doc.dataset).slice(1)).toEqual([
    [1.1, 2.9, 4.9, 7.1, Number.NaN, 90],
    Array(6).fill(0.5),
    ["a", "b", "", "c", "d", "e"],
  ]);
  expect(sceneOf(shared).settings).toMatchObject({
    method: "adam",
    tab: "statistics",
    errorBars: "relative",
  });
  expect(own.doc.dataset.columns).toEqual(tables[0][1]);
  expect([own.doc.settings.learningRate, own.playback.epoch]).toEqual([0.05, 17]);
  expect(visit.playback.epoch).toBe(Number.POSITIVE_INFINITY);
  // Worked by hand. The ball's line is not its example's own parabola.
  for (const [tab, line] of [
    [shared, [1, 2]],
    [own, [68 / 7, 40 / 7]],
    [visit, [1200, -110]],
  ])
    expect((await fitOf(tab)).coefficients).toEqual(line.map((each) => expect.closeTo(each, 9)));

  const left = [Object.keys(localStorage), Object.keys(sessionStorage), await get(tables[0][0])];
  expect(left).toEqual([["lsq.lang"], [], undefined]);
});

test("stored pieces of version 2 open as the files that they came from", async () => {
  await setMany(dump("v2-storage.json").pieces, createStore("lsq-playground", "pieces"));
  const { keeper } = newTab();
  const pieces = await keeper.list();
  expect(pieces).toHaveLength(2);
  for (const { id } of pieces) {
    const [{ name }, scene] = await keeper.open(id);
    expect(scene).toEqual(await readSceneFile(new Blob([sample(name)])));
  }
});

test.each(Array.from({ length: 20 }, (_, i) => i + 1))(
  "three tabs at random lose nothing that was saved (seed %i)",
  async (seed) => {
    const { uniform } = randomFrom(seed);
    const pick = (items) => items[Math.floor(uniform() * items.length)];
    const stateOf = ({ dataset, settings }) => JSON.stringify([cellsOf(dataset), settings.seed]);
    const tabs = await Promise.all([1, 2, 3].map((y) => newTab().paste(y)));
    const link = await packScene(
      sceneOf(await newTab().act((tab) => openExample(tab, "parabola"))),
    );
    // Every state that was saved. Only an edit of that very state replaces it, if no tab still shows it.
    const owed = new Set(tabs.map(({ doc }) => stateOf(doc.work)));
    let full;
    let mark = 100;
    const actions = {
      edit: (tab) => tab.act(() => tab.doc.edit(addPoint(tab.doc.dataset, 1, ++mark))),
      setting: (tab) => tab.act(() => tab.doc.set({ seed: ++mark })),
      undo: (tab) => tab.act(() => tab.doc.undo()),
      redo: (tab) => tab.act(() => tab.doc.redo()),
      paste: (tab) => tab.paste(++mark),
      example: (tab) => tab.act(() => openExample(tab, "sales")),
      clear: (tab) => tab.act(() => clear(tab)),
      link: (tab) =>
        tab.act(async () => openScene(tab, { origin: "link", link }, await unpackScene(link))),
      async recent(tab) {
        const piece = pick(await tab.keeper.list());
        if (piece) await tab.reopen(piece.id);
      },
      async replace(tab) {
        tab.close();
        const next = newTab();
        tabs[tabs.indexOf(tab)] = next;
        const [newest] = await listPieces();
        if (newest) await next.reopen(newest.id);
      },
      storage() {
        full ??= fillStorage();
      },
    };
    const savedStates = async () => {
      const scenes = await Promise.all((await listPieces()).map(({ id }) => readPiece(id)));
      return scenes.map(([, scene]) => stateOf(scene));
    };
    for (let step = 0; step < 70; step++) {
      if (uniform() < 0.3) full = void full?.mockRestore();
      const tab = pick(tabs);
      const name = pick([...Object.keys(actions), "edit", "edit", "recent"]);
      const before = tab.doc.work;
      await actions[name](tab);
      const { work } = tab.doc;
      const edited = work !== before && work.piece === before.piece;
      const stillShown = tabs.some(({ doc }) => stateOf(doc.work) === stateOf(before));
      if (edited && (full || !stillShown)) owed.delete(stateOf(before));
      if ((edited || name === "paste") && tab.id() && !tab.keeper.hasUnsaved)
        owed.add(stateOf(work));
      expect(await savedStates(), `step ${step}, ${name}`).toEqual(
        expect.arrayContaining([...owed]),
      );
    }
    expect(owed.size).toBeGreaterThan(2);
  },
);
