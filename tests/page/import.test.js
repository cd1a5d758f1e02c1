import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { readScene } from "../../web/domain/scene/read-scene.ts";
import { writeScene } from "../../web/domain/scene/scene.ts";
import { addRow, removeRow, setCell, toggleExcluded } from "../../web/domain/table/edits.ts";
import { renameColumn } from "../../web/domain/table/rename.ts";
import {
  declining,
  errorBars,
  measurements,
  reconverted,
  unweighted,
  withY,
} from "../../web/domain/table/roles.ts";
import { sampleOf } from "../../web/domain/table/sample.ts";
import { withColumnsInUse } from "../../web/features/export/columns.ts";
import { parseCell, writeCell } from "../../web/format/cell.ts";
import { openFile } from "../../web/state/opening.ts";
import { readAgain } from "../../web/state/read-again.ts";
import { setRoles } from "../../web/state/roles.ts";
import { sceneOf } from "../../web/state/scenes.ts";
import { loadSource } from "../../web/state/sources.ts";
import { cellsOf, newState } from "../support/state.js";

const bytesOf = (file) => readFileSync(new URL(`../data/opened/${file}`, import.meta.url));
const namesOf = ({ columns, roles: { y, inputs, weights } }) =>
  [...inputs, y, weights].map((index) => columns[index]?.name);
const near = (values) => values.map((value) => expect.closeTo(value, 12));

async function opened(contents, name = "table.csv") {
  const state = newState();
  await openFile(state, new File([contents], name));
  const again = (patch) => readAgain(state, state.doc.dataset.imported.request, patch);
  return { ...state, again };
}

describe("error bars", () => {
  const two = "t,a (m),Error (mm),b (N),Error (%)\n1,5,100,50,2\n2,7,200,70,2\n3,9,300,80,5";
  const choose = (state, y) => setRoles(state, withY(state.doc.dataset, y, true));

  test("come at once in y's unit, and follow a change of y", async () => {
    const state = await opened(two);
    const bars = () => state.doc.sample.deviations && [...state.doc.sample.deviations];
    expect(bars()).toEqual(near([1, 1.4, 4]));
    choose(state, 1);
    expect(bars()).toEqual(near([0.1, 0.2, 0.3]));
    choose(state, 0);
    expect([bars(), ...namesOf(state.doc.dataset)]).toEqual([undefined, "a (m)", "t", undefined]);
    choose(state, 1);
    expect(bars()).toEqual(near([0.1, 0.2, 0.3]));
  });

  test("stay off once the reader has gone without them", async () => {
    const state = await opened(two);
    setRoles(state, unweighted);
    choose(state, 1);
    expect(state.doc.sample.weights).toBeUndefined();
  });

  const swap = (state) => choose(state, state.doc.dataset.roles.inputs[0]);
  const spring = "F (N),x (cm),error (mm)\n1,10,1\n2,20,2\n3,30,2";

  test("stay off through swaps, another reading and a reload", async () => {
    const state = await opened(spring);
    setRoles(state, declining);
    for (let turn = 0; turn < 5; turn++) {
      swap(state);
      expect(state.doc.sample.weights).toBeUndefined();
    }
    await state.again({ forceDecimal: "." });
    const { dataset } = await readScene(JSON.parse(JSON.stringify(writeScene(sceneOf(state)))));
    expect(withY(dataset, 1, true)).toMatchObject({ y: 1, weights: null });
  });

  test("that were chosen or renamed come back after two swaps, and reach no link by name", async () => {
    const state = await opened("t,s (cm),secret (mm)\n1,10,90\n2,20,30\n3,30,170");
    choose(state, 1);
    setRoles(state, errorBars(state.doc.dataset.columns, 2, 1));
    state.doc.edit(renameColumn(state.doc.dataset, 1, "s (m)"));
    swap(state);
    expect(JSON.stringify(writeScene(withColumnsInUse(sceneOf(state))))).not.toContain("secret");
    state.doc.edit(renameColumn(state.doc.dataset, 1, "sag"));
    swap(state);
    expect([...state.doc.sample.deviations]).toEqual(near([9, 3, 17]));
  });

  test("follow an edit of y, and a new unit only when asked to", async () => {
    const state = await opened(two);
    expect(sampleOf(setCell(state.doc.dataset, 0, 3, 100)).deviations[0]).toBeCloseTo(2, 12);
    choose(state, 1);
    const { dataset } = state.doc;
    state.doc.edit(renameColumn(dataset, 2, "Error (cm)"));
    await state.again({ forceDecimal: "." });
    expect([...state.doc.sample.deviations]).toEqual(near([0.1, 0.2, 0.3]));
    setRoles(state, reconverted(state.doc.dataset));
    expect([...state.doc.sample.deviations]).toEqual(near([1, 2, 3]));
    expect(reconverted(state.doc.dataset)).toBeUndefined();
  });

  test.each([
    ["x (cm),error (mm)", 1, "extension", "cm", [0.1, 0.2, 0.2]],
    ["x (cm),error (mm)", 1, "extension ()", undefined, [0.1, 0.2, 0.2]],
    ["x (cm),error (mm)", 1, "x (m)", "m", [0.1, 0.2, 0.2]],
    ["x (cm),error (%)", 2, "uncertainty", "%", [0.1, 0.4, 0.6]],
    ["x (cm),% error", 2, "uncertainty", "%", [0.1, 0.4, 0.6]],
  ])("under %j are the same after column %i is renamed %j", async (names, at, name, unit, bars) => {
    const { doc } = await opened(`F (N),${names}\n1,10,1\n2,20,2\n3,30,2`);
    const renamed = renameColumn(doc.dataset, at, name);
    expect(renamed.columns[at]).toMatchObject({ name: name.replace(" ()", ""), unit });
    expect([...sampleOf(renamed).deviations]).toEqual(near(bars));
  });

  test("are the same from a link, and a scene that has no conversion gets none", async () => {
    const json = JSON.stringify(writeScene(withColumnsInUse(sceneOf(await opened(two)))));
    const barsOf = async (scene) => [...sampleOf((await readScene(scene)).dataset).deviations];
    const scene = JSON.parse(json);
    expect(await barsOf(scene)).toEqual(near([1, 1.4, 4]));
    expect(await barsOf({ ...scene, roles: { ...scene.roles, conversion: undefined } })).toEqual([
      2, 2, 5,
    ]);
  });
});

test("ids, row numbers and errors are no measurements", async () => {
  const { doc } = await opened(
    "case,PatientID,age,mass,bp,sd\n1,77,30,61,120,2\n2,12,41,75,131,2\n3,40,35,80,140,3",
  );
  expect(measurements(doc.dataset.columns)).toEqual([2, 3, 4]);
});

describe("reading a table in another way", () => {
  test("keeps edits, removed, added and left-out rows and y when the rows shift", async () => {
    const state = await opened("7,8,9\n1,10,100\n2,20,200\n3,30,300\n4,40,400\n5,50,500");
    const { doc, again } = state;
    const { piece } = doc.work;
    setRoles(state, { y: 1 });
    doc.edit(removeRow(setCell(doc.dataset, 2, 1, 21), 3));
    doc.edit(toggleExcluded(setCell(addRow(doc.dataset), 5, 0, 6), 3));
    const edited = doc.dataset;
    await again({ headerRow: 1 });
    expect(cellsOf(doc.dataset).slice(0, 2)).toEqual([
      [1, 2, 4, 5, 6],
      [10, 21, 40, 50, Number.NaN],
    ]);
    expect([namesOf(doc.dataset), doc.dataset.excluded]).toEqual([["7", "8", undefined], [2]]);
    expect(doc.work.piece).toBe(piece);
    await again({ headerRow: undefined, header: false });
    expect(cellsOf(doc.dataset)).toEqual(cellsOf(edited));
  });

  test("keeps a mended cell when the table is turned", async () => {
    const { doc, again } = await opened("k,2001,2002\na,1,2\nb,3,4\nc,5,6");
    doc.edit(setCell(doc.dataset, 1, 2, 44));
    await again({ transpose: true });
    expect(cellsOf(doc.dataset)).toEqual([
      [2001, 2002],
      [1, 2],
      [3, 44],
      [5, 6],
    ]);
  });

  test("guesses x again in the right encoding, and keeps the edit", async () => {
    const { doc, again } = await opened(bytesOf("gbk.csv"));
    doc.edit(setCell(doc.dataset, 0, 1, 21));
    await again({ encoding: "gbk" });
    expect(namesOf(doc.dataset)).toEqual(["日期", "销量", undefined]);
    expect([...doc.sample.y.values]).toEqual([21, 26, 31, 45]);
  });

  test("leaves an edit that has no place any more in a piece of its own", async () => {
    const { doc, again } = await opened("1,5\n2,25\n3,75");
    doc.edit(setCell(doc.dataset, 0, 1, 6));
    const { piece } = doc.work;
    await again({ separator: "\n" });
    expect([...doc.sample.y.values]).toEqual([1.5, 2.25, 3.75]);
    expect(doc.work.piece).not.toBe(piece);
  });

  test("starts from the reading that an undo went back to, and changes nothing if it fails", async () => {
    const { doc, again, errors } = await opened("x\ty\n1\t1,500\n2\t2,250\n3\t3,125");
    await again({ forceDecimal: "," });
    doc.undo();
    await again({ separator: ";" });
    expect([errors[0].code, doc.dataset.imported.how.decimal]).toEqual(["tableNoNumbers", "."]);
    await again({ headerRow: 2 });
    expect([...doc.sample.y.values]).toEqual([2250, 3125]);
  });
});

test("text that cannot be read at all offers its encoding, and leaves the data alone", async () => {
  const state = await opened("x,y\n1,2\n3,4");
  const before = state.doc.work;
  await openFile(state, new File([Buffer.from("a\tb\n1\t5\n2\t7", "utf16le")], "wide.txt"));
  expect(state.doc.work).toBe(before);
  const { request, encodings } = state.view.notice.undecoded;
  await readAgain(state, request, { encoding: encodings[0].encoding });
  expect(cellsOf(state.doc.dataset)).toEqual([
    [1, 2],
    [5, 7],
  ]);
});

test("a cell is typed as its column was pasted, also after a reload, and shown so", async () => {
  const state = await opened("Tag;Preis\n13.5.2024;1.250,5\n14.5.2024;1,125");
  const { dataset } = await readScene(JSON.parse(JSON.stringify(writeScene(sceneOf(state)))));
  const [day, price] = dataset.columns;
  expect([parseCell(day, "6.1.2024"), parseCell(price, "1.700")]).toEqual([
    Date.UTC(2024, 0, 6),
    1700,
  ]);
  expect(parseCell(price, writeCell(price, 1.125))).toBe(1.125);
});

describe("an embed", () => {
  async function embedded(contents, attributes) {
    vi.stubGlobal("fetch", async () => new Response(contents));
    const load = { signal: new AbortController().signal, progress() {} };
    return (await loadSource(load, { src: "t.csv", ...attributes }).finally(vi.unstubAllGlobals))
      .dataset;
  }
  const rows = "\n3,10,2.1\n1,20,3.9\n2,30,6.2\n5,40,7.8";

  // biome-ignore format: one case a line
  test.each([
    ["m,dose,response", { weights: "m" }, ["dose", "response", "m"]],
    ["m,dose,response", { deviations: "m" }, ["dose", "response", "m"]],
    ["dose,gain,m", { weights: "m" }, ["dose", "gain", "m"]],
    ["a,b,c", { x: "c" }, ["c", "b", undefined]],
    ["a,b,c", { y: "a" }, ["b", "a", undefined]],
    ["a,b,c", { x: "*", weights: "b" }, ["a", "c", "b"]],
    ["dose,gain,SD", {}, ["dose", "gain", undefined]],
    [",Heat,\nday,min,max", { y: "min" }, ["day", "Heat min", undefined]],
  ])("of %j with %j uses %j", async (header, attributes, names) => {
    expect(namesOf(await embedded(header + rows, attributes))).toEqual(names);
  });

  test.each([
    [{}, "Year + Month"],
    [{ x: "Year" }, "Year"],
    [{ x: "Year + Month" }, "Year + Month"],
  ])("with %j has the x %s", async (attributes, name) => {
    const dataset = await embedded("Year,Month,v\n2023,11,5\n2023,12,7\n2024,1,8", attributes);
    expect(namesOf(dataset)).toEqual([name, "v", undefined]);
  });

  test("converts the error bars that it names", async () => {
    const dataset = await embedded(bytesOf("errors-in-mm.tsv"), { deviations: "Error (mm)" });
    expect([...sampleOf(dataset).deviations]).toEqual(near([0.1, 0.1, 0.2, 0.2, 0.3]));
  });

  test("reads the encoding that it names, and else blames the encoding for a name it cannot find", async () => {
    const named = await embedded(bytesOf("gbk.csv"), { y: "销量", encoding: "gbk" });
    expect(namesOf(named)).toEqual(["日期", "销量", undefined]);
    await expect(embedded(bytesOf("gbk.csv"), { y: "销量" })).rejects.toMatchObject({
      code: "notDecoded",
    });
  });
});
