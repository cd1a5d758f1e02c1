import { strToU8, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import writeExcelFile from "write-excel-file/universal";
import { readCells } from "../../wasm/table/read-cells.ts";
import { readWorkbook } from "../../wasm/table/read-workbook.ts";

const workbook = (sheets) =>
  writeExcelFile(
    Object.entries(sheets).map(([sheet, data]) => ({
      sheet,
      data,
      dateFormat: "dd/mm/yyyy hh:mm",
    })),
  ).toBlob();

const times = ["2024-02-01T09:10Z", "2024-03-04T00:20Z", "2024-05-06T17:40Z"].map(
  (t) => new Date(t),
);
const lab = {
  Cover: [["Spring trial"], ["Version", 2]],
  Data: [
    ["Results"],
    [null],
    [null, "day", "mass"],
    [null, null, "kg"],
    [null, times[0], 1.125],
    [null, times[1], null],
    [null, times[2], 2.375],
    [null, "Total", 3.5],
  ],
  Other: [["v"], [1], [2]],
};

test("the first sheet of numbers is read, with its title, units and total", async () => {
  const { columns, notes, sheet, sheets } = await readWorkbook(await workbook(lab));
  expect([sheet, sheets]).toEqual(["Data", ["Cover", "Data", "Other"]]);
  expect(columns).toEqual([
    { name: "day", kind: "date", values: times.map(Number) },
    { name: "mass", kind: "number", unit: "kg", values: [1.125, Number.NaN, 2.375] },
  ]);
  expect(notes.map(({ code, line }) => `${code} ${line}`)).toEqual([
    "titleLines 1",
    "unitsRow 4",
    "totalsRows 8",
    "missingCells 6",
  ]);
});

test("a sheet can be chosen by name", async () => {
  const file = await workbook(lab);
  expect((await readWorkbook(file, { sheet: "Other" })).columns[0].values).toEqual([1, 2]);
  await expect(readWorkbook(file, { sheet: "None" })).rejects.toMatchObject({
    code: "workbookNoSheet",
  });
});

test("a large sheet is read without starting a worker", async () => {
  const file = await workbook({ Big: Array.from({ length: 10_000 }, (_, row) => [row, row / 8]) });
  const started = vi.fn();
  await new Promise(setImmediate);
  process.on("worker", started);
  const { columns } = await readWorkbook(file);
  process.off("worker", started);
  expect(columns[1].values.at(-1)).toBe(1249.875);
  expect(started).not.toHaveBeenCalled();
});

function claimingAGigabyte() {
  const archive = Buffer.from(zipSync({ "xl/workbook.xml": strToU8("<a/>") }, { level: 0 }));
  archive.writeUInt32LE(1e9, archive.indexOf("PK\x01\x02") + 24);
  return new Blob([archive]);
}

test.each([
  ["tableEmpty", async () => new Blob([])],
  ["tableNoNumbers", () => workbook({ Words: [["only"], ["words"]] })],
  ["workbookBroken", async () => new Blob(["x,y\n1,2"])],
  ["workbookBroken", async () => (await workbook(lab)).slice(0, 900)],
  ["workbookBroken", async () => new Blob([zipSync({ "a.xml": strToU8("<a/>") })])],
  ["workbookTooLarge", async () => claimingAGigabyte()],
])("refuses by name: %s", async (code, make) => {
  await expect(readWorkbook(await make())).rejects.toMatchObject({ name: "LsqError", code });
});

test("typed cells are taken as they are, whatever the text beside them", () => {
  const rows = [
    ["a", "b", "ok"],
    [1.125, "2,5", true],
    ["1,5", 3.375, false],
  ];
  const { columns, notes } = readCells(rows, { decimal: "," });
  expect(columns.flatMap((column) => column.values)).toEqual([
    1.125,
    1.5,
    2.5,
    3.375,
    "TRUE",
    "FALSE",
  ]);
  expect(notes).toEqual([]);
});
