import { afterEach, describe, expect, test, vi } from "vitest";
import { tableMessages } from "../../wasm/table/messages.ts";
import { tableMessagesZh } from "../../wasm/table/messages-zh.ts";
import { readTable } from "../../wasm/table/read-table.ts";

const readSecond = (cells) => readTable(`n\tv\n${cells.map((c, i) => `${i}\t${c}`).join("\n")}`);

// biome-ignore format: a table
test.each([
  ["+.5", 0.5], ["5.", 5], ["-1,5E-3", -0.0015], ["1.5D+02", 150], ["2.5×10⁻³", 0.0025],
  ["3 x 10^8", 3e8], ["1,234,567.5", 1234567.5], ["1.234.567,5", 1234567.5], ["0,500", 0.5],
  ["1\u202f234,5", 1234.5], ["1\ufffd234,5", 1234.5], ["1'234.5", 1234.5], ["12,34,567", 1234567],
  ["-$5", -5], ["$-5", -5], ["R$ 5,5", 5.5], ["5,5 €", 5.5], ["(1,200.5)", -1200.5], ["7.5-", -7.5],
  ["12.5%", 12.5], ["－１２．５", -12.5], ["٤٢", 42], ["\u200e-3", -3],
])("%j is the number %d", (cell, value) => {
  expect(readSecond([cell, cell]).columns[1].values).toEqual([value, value]);
});

// biome-ignore format: a table
test.each([
  "", "-", "NA", "1e999", "Infinity", "0x1F", "10²", "½", "1/2", "1-2", "1,2,3", "1.2.3", "--5",
  "<0.5", "12:30", "5k", "300 g", "1 2", "2024-01-05", "\ufffd5",
])("%j among numbers is missing, and noted", (cell) => {
  const { columns, notes } = readSecond(["1", cell, "3"]);
  expect(columns[1].values).toEqual([1, Number.NaN, 3]);
  expect(notes).toMatchObject([{ line: 3, column: 1 }]);
});

test("a number in another unit is not mixed in, and codes are text", () => {
  expect(readSecond(["1 kg", "300 lb", "3 kg"]).columns[1].values).toEqual([1, Number.NaN, 3]);
  expect(readSecond(["1A", "2B", "3A", "4B"]).columns[1].kind).toBe("text");
});

describe.each(["UTC", "America/New_York", "Asia/Kolkata", "Pacific/Apia"])(
  "dates in %s",
  (zone) => {
    afterEach(() => vi.unstubAllEnvs());
    // 02:30 on 10 March 2024 does not exist in New York.
    // biome-ignore format: a table
    test.each([
    ["2024-03-10", "2024-03-10"], ["2024/3/10", "2024-03-10"], ["2024年3月10日", "2024-03-10"],
    ["10 Mar 2024", "2024-03-10"], ["Sunday, March 10th, 2024", "2024-03-10"],
    ["10. März 2024", "2024-03-10"], ["10-Mar-24", "2024-03-10"], ["31.12.99", "1999-12-31"],
    ["2024-03", "2024-03-01"], ["Mar 2024", "2024-03-01"], ["2/29/2024", "2024-02-29"],
    ["2024-03-10 02:30", "2024-03-10T02:30Z"], ["3/13/2024 12:05 AM", "2024-03-13T00:05Z"],
    ["2024-03-10T02:30:15.25+05:30", "2024-03-09T21:00:15.250Z"],
  ])("%s", (cell, iso) => {
    vi.stubEnv("TZ", zone);
    expect(new Date(2024, 0).getTimezoneOffset() === 0).toBe(zone === "UTC");
    expect(readSecond([cell]).columns[1]).toMatchObject({ kind: "date", values: [Date.parse(iso)] });
  });
  },
);

test("a sheet's day numbers stay numbers, with the other reading", () => {
  const text = "date,v\n45306,1\n45325,2";
  const { notes } = readTable(text);
  expect(notes).toMatchObject([{ code: "serialDates" }]);
  expect(readTable(text, notes[0].alternative).columns[0].values[0]).toBe(Date.UTC(2024, 0, 15));
});

test("a dash under every name is a row of units, and further down a row of gaps", () => {
  const { columns, notes } = readTable("a,b\n-,-\n1,5\n-,-\n2,7");
  expect(columns[0]).toEqual({ name: "a", kind: "number", values: [1, Number.NaN, 2] });
  expect(notes[0]).toMatchObject({ code: "unitsRow", line: 2 });
});

test.each([",", ";", " "])(
  "a first row of gaps, split at %j, leaves the header in place",
  (gap) => {
    const { columns } = readTable("a b\nNA NA\n1 5\n2 7".replaceAll(" ", gap));
    expect(columns.map(({ name, values }) => [name, ...values])).toEqual([
      ["a", Number.NaN, 1, 2],
      ["b", Number.NaN, 5, 7],
    ]);
  },
);

test("a day that does not exist is missing, not the next one", () => {
  const { values } = readSecond(["2023-02-28", "2023-02-29", "2023-03-01"]).columns[1];
  expect(values[1]).toBeNaN();
});

test("every message is a whole sentence in both languages", () => {
  const details = new Proxy({}, { get: () => "7" });
  for (const code of Object.keys(tableMessages)) {
    expect(tableMessages[code](details)).toMatch(/\.$/);
    expect(tableMessagesZh[code](details)).toMatch(/。$/);
  }
});
