import { expect, test } from "vitest";
import { readTable } from "../../wasm/table/read-table.ts";
import { guessRoles } from "../../wasm/table/roles/guess-roles.ts";

const refusal = (code) => expect.objectContaining({ name: "LsqError", code });

test.each([
  ["tableNotText", () => readTable(null)],
  ["tableUnknownOption", () => readTable("1", { delimiter: "," })],
  ["tableBadOption", () => readTable("1", { decimal: ";" })],
  ["tableBadOption", () => readTable("1", null)],
  ["tableBadOption", () => readTable("1", { encoding: "klingon" })],
  ["tableBadOption", () => readTable("1", { headerRow: 0 })],
  ["tableEmpty", () => readTable(" \n\n")],
  ["tableBinary", () => readTable("\ufffdPNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01")],
  ["tableBinary", () => readTable(Buffer.from("x\ty\n1\t2", "utf16le").toString())],
  ["tableNoNumbers", () => readTable("x,y\n")],
  ["tableTooLarge", () => readTable("1".repeat(100_000_001))],
  ["tableTooManyRows", () => readTable("1\n".repeat(2_100_000))],
  ["tableTooManyColumns", () => readTable(`${"1,".repeat(17_000)}1\n`.repeat(3))],
  ["tableTooManyCells", () => readTable(`${"1,".repeat(40)}1\n`.repeat(1_000_000))],
])("refuses by name: %s", (code, read) => {
  expect(read).toThrow(refusal(code));
});

test("a long table reports rising progress, and its gaps in one note", () => {
  const lines = Array.from({ length: 200_000 }, (_, row) => `${row},${row % 2 ? "" : row / 4}`);
  const progress = [];
  const table = readTable(`x,y\n${lines.join("\n")}`, { onProgress: (p) => progress.push(p) });
  expect(table.columns[1].values.at(-2)).toBe(49_999.5);
  expect(table.notes).toMatchObject([{ details: { count: 100_000, lines: "3, 5, 7, 9, 11" } }]);
  expect(progress.length).toBeGreaterThan(10);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
});

test("a wide table has a bounded number of notes", () => {
  const line = (cell) => new Array(300).fill(cell).join(",");
  const { notes } = readTable([line(1), line("NA"), line(3)].join("\n"));
  expect(notes).toHaveLength(11);
  expect(notes.at(-1)).toMatchObject({ code: "moreNotes", details: { count: 290 } });
});

test.each([
  [11_000, ","],
  [16_384, "\t"],
  [16_384, " "],
])("%d columns split at %j are read", (width, separator) => {
  const line = (cell) => Array.from({ length: width }, (_, column) => cell(column)).join(separator);
  const rows = [1, 2, 4, 7].map((row) => line((column) => (row * column + 0.25).toFixed(6)));
  const { columns } = readTable([line((column) => `gene${column}`), ...rows].join("\n"));
  expect(columns).toHaveLength(width);
  expect(columns[10_000]).toMatchObject({
    name: "gene10000",
    values: [10_000.25, 20_000.25, 40_000.25, 70_000.25],
  });
  expect(guessRoles(columns)).toEqual({ x: 1, y: width - 1 });
});
