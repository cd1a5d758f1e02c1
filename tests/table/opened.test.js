import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import writeExcelFile from "write-excel-file/universal";
import { readTable } from "../../wasm/table/read-table.ts";
import { readWorkbook } from "../../wasm/table/read-workbook.ts";
import { guessRoles, toNamedValues } from "../../wasm/table/roles/guess-roles.ts";
import { findUncertainties } from "../../wasm/table/roles/uncertainty.ts";
import { byLanguage, likelyEncodings } from "../../wasm/table/text/encodings.ts";

const bytesOf = (file) => readFileSync(new URL(`../data/opened/${file}`, import.meta.url));

function slopeOf(x, y, weights = x.map(() => 1)) {
  const sum = (term) => weights.reduce((total, weight, row) => total + weight * term(row), 0);
  const [meanX, meanY] = [x, y].map((values) => sum((row) => values[row]) / sum(() => 1));
  return sum((row) => (x[row] - meanX) * (y[row] - meanY)) / sum((row) => (x[row] - meanX) ** 2);
}

test.each(JSON.parse(bytesOf("expected.json")))("$file gives its line", (expected) => {
  const { file, encoding } = expected;
  const read = file.endsWith(".xlsx") ? readWorkbook : readTable;
  const { columns, notes } = read(bytesOf(file), { encoding });
  const guessed = guessRoles(columns);
  const [x, y] = ["x", "y"].map((role) =>
    expected[role] ? columns.findIndex(({ name }) => name === expected[role]) : guessed[role],
  );
  const [xs, ys] = [columns[x], columns[y]].map(({ kind, values }) =>
    values.map((value) => (kind === "date" ? value / 86_400_000 : value)),
  );
  expect(ys).toHaveLength(expected.rows);
  expect(slopeOf(xs, ys)).toBeCloseTo(expected.slope, 9);
  expect(notes.map(({ code }) => code)).not.toContain("notDecoded");

  const error = findUncertainties(columns.map(toNamedValues)).find((e) => e.of === y && e.plain);
  const weights = columns[error?.column]?.values.map(
    (cell, row) => (cell * error.factor * (error.relative ? ys[row] : 1)) ** -2,
  );
  expect(slopeOf(xs, ys, weights)).toBeCloseTo(expected.slopeWithErrorBars ?? expected.slope, 9);
});

const delimited = JSON.parse(bytesOf("expected.json")).filter(
  ({ file, encoding }) => /\.[ct]sv$/.test(file) && !encoding,
);

describe.each(delimited)("$file reads the same", ({ file }) => {
  const text = bytesOf(file).toString();
  const { data } = Papa.parse(text.trimEnd(), { delimiter: file.endsWith("tsv") ? "\t" : "," });
  const { columns } = readTable(text);
  const width = Math.max(...data.map((row) => row.length));
  const padded = data.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? ""));
  const withCommas = padded.map((row) => row.map((cell) => cell.replace(/(?<=\d)\.(?=\d)/, ",")));

  test.each([
    ["copied from a sheet", Papa.unparse(padded, { delimiter: "\t" })],
    ["with every cell quoted", Papa.unparse(data, { quotes: true })],
    ["from a German sheet", Papa.unparse(withCommas, { delimiter: ";" })],
    ["with quoted decimal commas", Papa.unparse(withCommas)],
    ["under a title", `Results of week 3\n\n${text}`],
    ["from cell B3", `\n\n${Papa.unparse(padded.map((row) => ["", ...row]))}`],
    ["as UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("%s", (_name, saved) => {
    expect(readTable(saved).columns).toEqual(columns);
  });

  test("as a workbook", async () => {
    const typed = (cell) => (cell === "" ? null : Number.isNaN(Number(cell)) ? cell : Number(cell));
    const saved = await writeExcelFile(padded.map((row) => row.map(typed))).toBlob();
    expect(readWorkbook(new Uint8Array(await saved.arrayBuffer())).columns).toEqual(columns);
  });
});

test("a stray cell in a sheet's far corner is left out", () => {
  const { columns, notes } = readWorkbook(bytesOf("stray-cell-far-away.xlsx"));
  expect(columns.map(({ values }) => values)).toEqual([
    [1, 2, 3, 4, 5],
    [1.1, 2.1, 3.1, 4.1, 5.1],
  ]);
  expect(notes).toMatchObject([{ code: "sideBlock", line: 1_048_576 }]);
});

const withRows = (hex) => Buffer.concat([Buffer.from(hex, "hex"), Buffer.from("\n1,14\n2,24\n")]);

test.each([
  ["zh-CN", "gbk", "c8d5c6da2ccffac1bf", "日期,销量"],
  ["zh-TW", "big5", "a4e9b4c12cbe50b671", "日期,銷量"],
  ["ja", "shift_jis", "8e9e8ad42c89b79378", "時間,温度"],
  ["de-AT", "windows-1252", "4ce46e67652c4772f6df65", "Länge,Größe"],
  ["ru", "windows-1251", "c3eee42cc2e5f1", "Год,Вес"],
])(
  "for a reader of %s, %s is offered first and reads the names",
  (language, encoding, hex, header) => {
    const bytes = withRows(hex);
    expect(readTable(bytes).notes[0].code).toBe("notDecoded");
    expect(byLanguage(likelyEncodings(bytes), [language, "en"])[0]).toEqual({ encoding, header });

    const { columns, notes, read } = readTable(bytes, { encoding });
    expect([columns.map(({ name }) => name).join(), notes, read.encoding]).toEqual([
      header,
      [],
      encoding,
    ]);
  },
);

test("UTF-16 that does not declare itself is refused with its cause, and an archive as no text", () => {
  const bytes = Buffer.from("mass\tlength\n1\t14\n2\t24", "utf16le");
  expect(() => readTable(bytes)).toThrow(expect.objectContaining({ code: "tableNotDecoded" }));
  expect(likelyEncodings(bytes)).toEqual([{ encoding: "utf-16le", header: "mass\tlength" }]);
  expect(() => readTable(bytesOf("lap-times.xlsx"))).toThrow(
    expect.objectContaining({ code: "tableBinary" }),
  );
});
