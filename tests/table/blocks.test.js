import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readTable } from "../../wasm/table/read-table.ts";
import { guessRoles } from "../../wasm/table/roles/guess-roles.ts";

const saved = (path) => readFileSync(new URL(`../data/${path}`, import.meta.url));
const valuesOf = (text, options) => readTable(text, options).columns.map(({ values }) => values);
const codesOf = (text) => readTable(text).notes.map(({ code }) => code);
const gap = Number.NaN;

test("a file's blocks are listed, and each can be read", () => {
  const file = saved("experiments/plate-two-reads.txt");
  expect(readTable(file).read).toMatchObject({
    block: 2,
    blocks: [
      { title: "First look", from: 5, to: 9 },
      { title: "Dye", from: 13, to: 21 },
      { title: "Protein", from: 25, to: 33 },
    ],
  });
  const { alternative } = readTable(file).notes.find(({ code }) => code === "secondTable");
  for (const options of [{ block: 3 }, { headerRow: 25 }, alternative]) {
    const { columns, read } = readTable(file, options);
    expect([read.block, columns[1].name, columns[2].values[7]]).toEqual([3, "Temp Protein", 17866]);
  }
  expect(() => readTable(file, { block: 4 })).toThrow("There is no table 4: the file has only 3.");
});

test.each([
  ["under the same names", "t,v\n0,1\n1,2\n2,3\nt,v\n0,5\n1,7\n2,9"],
  ["under titles alone", "First\n0;1\n1;2\n2;3\n\nSecond\n0;5\n1;7\n2;9"],
  ["each under its settings", "Gain:,1\nt,v\n0,1\n1,2\n2,3\n\nGain:,2\nt,v\n0,5\n1,7\n2,9"],
])("runs that start again %s are blocks, which can be read as one", (_name, text) => {
  const [first, second, both] = [undefined, 2, 0].map((block) => valuesOf(text, { block })[1]);
  expect([first, second]).toEqual([
    [1, 2, 3],
    [5, 7, 9],
  ]);
  expect([both.slice(0, 3), both.slice(-3)]).toEqual([first, second]);
});

test.each([
  ["pages", "t,v\n0,1\n1,2\n2,3\n\nPage two\nt,v\n3,5\n4,7\n5,9"],
  ["headings", "t;v\nMorning\n0;1\n1;2\n2;3\n\nEvening\n3;5\n4;7\n5;9"],
  ["a remark", "t,v\n0,1\n1,2\n2,3\nprobe,moved\n3,5\n4,7\n5,9"],
  ["double spacing", "t,v\n\n0,1\n\n1,2\n\n2,3\n\n3,5\n\n4,7\n\n5,9"],
])("a table with %s stays one", (_name, text) => {
  expect([readTable(text).read.blocks, valuesOf(text)[1]]).toEqual([undefined, [1, 2, 3, 5, 7, 9]]);
});

test.each([
  ["zeros", "t,v\n1,4\n2,5\n3,7\n0,0\n0,0\n0,0", 3],
  ["one time, over and over", "t,v\n1,4\n2,5\n3,7\n0,\n0,\n0,", 3],
  ["the times of a plate", "t,A1,A2,A3\n1,4,3,2\n2,5,4,3\n3,7,6,5\n4\n5\n6", 3],
  ["the blanks that end a dilution", "c,A\n4,8\n2,4\n1,2\n0,0\n0,0\n0,0", 6],
  ["points still to be measured", "t,v\n1,4\n2,5\n3,7\n4,\n5,\n6,", 6],
])("a table that ends in %s", (_name, text, rows) => {
  expect([valuesOf(text)[0].length, codesOf(text).includes("paddingRows")]).toEqual([
    rows,
    rows < 6,
  ]);
});

test("an x that is written once is copied to its repeats, but not to the unknowns after them", () => {
  const text = "c,A\n1,0.11\n,0.12\n2,0.2\n,0.22\n4,0.41\n,0.4\n,0.33\n,0.27";
  expect(valuesOf(text)[0]).toEqual([1, 1, 2, 2, 4, 4, gap, gap]);
  const { alternative } = readTable(text).notes.find(({ code }) => code === "filledDown");
  expect(valuesOf(text, alternative)[0]).toEqual([1, gap, 2, gap, 4, gap, gap, gap]);
});

test.each([
  ["an x that is missing once", "x,y\n1,2\n,3\n3,4\n4,5\n5,6\n6,8"],
  ["a measurement that was read less often", "t,T,y\n1,20,2\n2,,3\n3,21,4\n4,,5\n5,23,6\n6,,8"],
])("%s is not filled in", (_name, text) => {
  expect(codesOf(text)).toEqual(["missingCells"]);
});

test("the text of a cell that cannot be read is kept, and that of a missing one is not", () => {
  const [, { unreadable }] = readTable("x,y\n1,2\n2,1O.9\n3,#N/A\n4,NA\n5,6\n6,7").columns;
  expect(unreadable).toEqual({ 1: "1O.9", 2: "#N/A" });
});

const wells = "A1|A2|A3|A4|B1|B2|B3|B4";

// The files are made up, in the shapes that instruments save. The last entry is the names of the
// series, or the column that names them.
// biome-ignore format: one case a line
test.each([
  ["log-doses-with-an-excluded-value.txt", 7, "log[Agonist], M", "Control", "Control×3|Inhibitor×3"],
  ["logger-runs-side-by-side.csv", 10, "Run 1: Time (s)", "Run 1: Velocity (m/s)", "Run 1|Run 2|Latest"],
  ["logger-runs-stacked.txt", 8, "Time t", "Velocity v", undefined],
  ["means-with-sd-and-n.txt", 6, "Hours", "Control Mean", "Control|Treated"],
  ["names-written-once.csv", 30, "S (mM)", "Rate (µM/min)", "Enzyme"],
  ["pendulum-with-a-worked-column.csv", 5, "l in cm", "t1 in s", "t×3"],
  ["plate-in-long-form.csv", 48, "Time (min)", "RFU", "Well"],
  ["plate-kinetics-then-results.txt", 8, "Time", "A1", wells],
  ["plate-wells-along-rows.csv", 8, "Time [s]", "A1", wells],
  ["plate-with-cycle-numbers.csv", 8, "Time [s]", "A1", wells],
  ["qpcr-amplification.csv", 30, "Cycle", "A1", "A1|A2|A3|A4"],
  ["qpcr-standard-curve.txt", 16, "Quantity", "CT", undefined],
  ["scope-two-channels.csv", 12, "Time", "Channel B", undefined],
  ["scope-under-settings.csv", 12, "Second", "Volt", undefined],
  ["sensor-runs-with-dates.csv", 8, "Time (s) Run #1", "Force (N) Run #1", "Run #1|Run #2"],
  ["spectra-with-a-trailer.csv", 16, "Blank Wavelength (nm)", "Blank Abs", "Blank|Dye 5uM|Dye 10uM"],
  ["spectrum-between-markers.txt", 12, "x", "y", undefined],
  ["spectrum-between-settings.txt", 12, "x", "y", undefined],
  ["tensile-under-results.csv", 12, "Time", "Force", undefined],
  ["tensile-with-settings.csv", 10, "Time", "Load", undefined],
  ["video-two-masses.txt", 10, "t", "mass B y", undefined],
  ["voltammetry-cycles.txt", 11, "Potential/V", "Current/A", undefined],
])("%s has %d rows, with %s for x and %s for y", (file, ...expected) => {
  const { columns } = readTable(saved(`instruments/${file}`));
  const { x, y, series, group } = guessRoles(columns);
  const names = series?.map(({ name, ys }) => (ys.length > 1 ? `${name}×${ys.length}` : name));
  const found = [columns[x].name, columns[y].name, names?.join("|") ?? columns[group]?.name];
  expect([columns[y].values.length, ...found]).toEqual(expected);
});
