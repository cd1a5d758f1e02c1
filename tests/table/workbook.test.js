import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/universal";
import { readTable } from "../../wasm/table/read-table.ts";
import { readWorkbook } from "../../wasm/table/read-workbook.ts";

async function workbook(sheets) {
  const all = Object.entries(sheets).map(([sheet, data]) => ({
    sheet,
    data,
    dateFormat: "dd/mm/yyyy hh:mm",
  }));
  return new Uint8Array(await (await writeExcelFile(all).toBlob()).arrayBuffer());
}

function rewritten(archive, part, change) {
  const parts = unzipSync(archive);
  return zipSync({ ...parts, [part]: strToU8(change(strFromU8(parts[part]))) });
}

const formatted = (format, values) =>
  workbook({
    S: [["n", "v"], ...values.map((value, row) => [row * row, { value, type: Number, format }])],
  });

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
  const { columns, notes, read } = readWorkbook(await workbook(lab));
  expect([read.sheet, read.sheets]).toEqual(["Data", ["Cover", "Data", "Other"]]);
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

test.each([
  ["0.0%", 1250],
  ['0.0"%"', 12.5],
  ['0.0" %"', 12.5],
  ["0.0\\%", 12.5],
])("12.5 in the format %s is %d%, as the sheet shows it", async (format, shown) => {
  const file = await formatted("0.0%", [12.5, 25]);
  const styled = rewritten(file, "xl/styles.xml", (xml) =>
    xml.replace('"0.0%"', `"${format.replaceAll('"', "&quot;")}"`),
  );
  expect(readWorkbook(styled).columns[1]).toMatchObject({ unit: "%", values: [shown, 2 * shown] });
});

test.each(["#N/A", "#DIV/0!", "#NUM!"])("a formula's %s keeps its own text", async (text) => {
  const file = await formatted("0.0", [5, 777, 7, 8]);
  const failed = rewritten(file, "xl/worksheets/sheet1.xml", (xml) =>
    xml.replace(/<c r="B3".*?<\/c>/, `<c r="B3" t="e"><v>${text}</v></c>`),
  );
  expect(readWorkbook(failed).columns[1].unreadable).toEqual({ 1: text });
});

test("a sheet can be chosen by name", async () => {
  const file = await workbook(lab);
  expect(readWorkbook(file, { sheet: "Other" }).columns[0].values).toEqual([1, 2]);
  expect(() => readWorkbook(file, { sheet: "None" })).toThrow(
    expect.objectContaining({
      code: "workbookNoSheet",
    }),
  );
});

test.each([
  ["", [5, 7, 8, 9], "hiddenRowsRead"],
  ['<autoFilter ref="A1:B5"/>', [5, 7, 8, 9], "hiddenRowsRead"],
  [
    '<autoFilter ref="A1:B5"><filterColumn colId="1"><filters><filter val="7"/></filters></filterColumn></autoFilter>',
    [7, 9],
    "hiddenRowsLeftOut",
  ],
])(
  "hidden rows under the filter %j are read as Excel copies them",
  async (filter, values, code) => {
    const plain = await workbook({
      S: [
        ["x", "y"],
        [1, 5],
        [2, 7],
        [3, 8],
        [4, 9],
      ],
    });
    const file = rewritten(plain, "xl/worksheets/sheet1.xml", (xml) =>
      xml.replace(/<row r="[24]"/g, '$& hidden="1"').replace("</sheetData>", `$&${filter}`),
    );
    const { columns, notes } = readWorkbook(file);
    expect(columns[1]).toMatchObject({ name: "y", values });
    expect(notes).toMatchObject([{ code, details: { lines: "2, 4" } }]);
    expect(readWorkbook(file, notes[0].alternative).columns[1].values).toHaveLength(
      6 - values.length,
    );
  },
);

test("the filter of a table in the sheet counts too", async () => {
  const plain = await workbook({
    S: [
      ["x", "y"],
      [1, 5],
      [2, 7],
      [3, 8],
    ],
  });
  const hidden = rewritten(plain, "xl/worksheets/sheet1.xml", (xml) =>
    xml.replace('<row r="3"', '$& hidden="1"'),
  );
  const file = zipSync({
    ...unzipSync(hidden),
    "xl/worksheets/_rels/sheet1.xml.rels": strToU8(
      '<Relationships><Relationship Id="rId1" Type="table" Target="../tables/table1.xml"/></Relationships>',
    ),
    "xl/tables/table1.xml": strToU8(
      "<table><autoFilter><filterColumn><top10/></filterColumn></autoFilter></table>",
    ),
  });
  expect(readWorkbook(file).columns[1].values).toEqual([5, 8]);
});

const [hour, second] = [1 / 24, 1 / 86_400];

// biome-ignore format: one case a line
test.each([
  ["0.0%", [0.021, 0.07, 1.5], "2.1%|7.0%|150.0%"],
  ["0.000%", [0.01125, 0.0225], "1.1250%|2.2500%"],
  ['"$"#,##0.00', [1200.5, 7], "$1,200.50|$7.00"],
  ["#,##0.00\\ [$€-407]", [1200.5, 7], "1.200,50 €|7,00 €"],
  ["[$-409]0.00", [1.5, 7], "1.50|7.00"],
  ['0.0" kg"', [1.5, 7], "1.5 kg|7.0 kg"],
  ["0.00E+00", [1500, 0.07], "1.50E+03|7.00E-02"],
  ["h:mm", [23 * hour, 0, hour], "23:00|0:00|1:00"],
  ["h:mm AM/PM", [9 * hour, 13.5 * hour], "9:00 AM|1:30 PM"],
  ["[$-F400]h:mm:ss\\ AM/PM", [9 * hour, 13.5 * hour], "9:00:00 AM|1:30:00 PM"],
  ['h"时"mm"分"', [9 * hour, 13.5 * hour], "9:00|13:30"],
  ["hh:mm:ss.000", [9 * hour + 1.25 * second, 10 * hour], "09:00:01.250|10:00:00.000"],
  ["[h]:mm:ss", [23 * hour, 49.5 * hour], "23:00:00|49:30:00"],
  ["[hh]:mm", [23 * hour, 49.5 * hour], "23:00|49:30"],
  ["mm:ss", [62 * second, 3599 * second], "01:02|59:59"],
  ["[mm]:ss.00", [62.25 * second, 3700 * second], "01:02.25|61:40.00"],
  ["mmm-yy", [45292, 45323], "Jan-24|Feb-24"],
  ['yyyy"年"m"月"d"日"', [45292, 45323], "2024年1月1日|2024年2月1日"],
  ["0.00", [2023.09, 2023.1, 2023.11], "2023.09|2023.10|2023.11"],
])("cells in the format %s give what pasting them gives", async (format, values, pasted) => {
  const text = `n\tv\n${pasted.split("|").map((cell, row) => `${row * row}\t${cell}`).join("\n")}`;
  const { columns } = readWorkbook(await formatted(format, values), { decimal: "," });
  expect(columns).toEqual(readTable(text).columns);
});

test.each(["1", "true"])("date1904=%j counts days from 1904", async (flag) => {
  const file = rewritten(await formatted("yyyy-mm-dd", [0, 366]), "xl/workbook.xml", (xml) =>
    xml
      .replace(/<workbookPr[^>]*>/, "")
      .replace("<sheets>", `<workbookPr date1904="${flag}"/><sheets>`),
  );
  expect(readWorkbook(file).columns[1].values).toEqual([Date.UTC(1904, 0), Date.UTC(1905, 0)]);
});

test.each([14, 31, 57, 58])("the built-in format %d is a date", async (id) => {
  const file = rewritten(await formatted("0.0000", [45292, 45323]), "xl/styles.xml", (xml) =>
    xml.replace(/<numFmts.*<\/numFmts>/, "").replace(/numFmtId="1\d\d"/g, `numFmtId="${id}"`),
  );
  expect(readWorkbook(file).columns[1].values).toEqual([Date.UTC(2024, 0), Date.UTC(2024, 1)]);
});

test("a formula's error is a gap, with a note", async () => {
  const file = rewritten(
    await workbook({
      S: [
        ["n", "v"],
        [1, 5],
        [2, 999],
        [3, 8],
      ],
    }),
    "xl/worksheets/sheet1.xml",
    (xml) => xml.replace(/<c r="B3".*?<\/c>/, '<c r="B3" t="e"><f>1/0</f><v>#DIV/0!</v></c>'),
  );
  const { columns, notes } = readWorkbook(file);
  expect(columns[1].values).toEqual([5, Number.NaN, 8]);
  expect(notes).toMatchObject([{ code: "unreadableCells", line: 3 }]);
});

function claimingAGigabyte() {
  const archive = Buffer.from(zipSync({ "xl/workbook.xml": strToU8("<a/>") }, { level: 0 }));
  archive.writeUInt32LE(1e9, archive.indexOf("PK\x01\x02") + 24);
  return archive;
}

test.each([
  ["tableEmpty", () => new Uint8Array()],
  ["tableNoNumbers", () => workbook({ Words: [["only"], ["words"]] })],
  ["workbookBroken", () => strToU8("x,y\n1,2")],
  ["workbookBroken", async () => (await workbook(lab)).slice(0, 900)],
  ["workbookBroken", () => zipSync({ "a.xml": strToU8("<a/>") })],
  ["workbookTooLarge", claimingAGigabyte],
])("refuses by name: %s", async (code, make) => {
  const file = await make();
  expect(() => readWorkbook(file)).toThrow(expect.objectContaining({ name: "LsqError", code }));
});

test("typed cells are taken as they are, whatever the text beside them", async () => {
  const rows = [
    ["a", "b", "ok"],
    [1.125, "2,5", true],
    ["1,5", 3.375, false],
  ];
  const { columns, notes } = readWorkbook(await workbook({ S: rows }), { decimal: "," });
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
