import { expect, test } from "vitest";
import { readCell } from "../../wasm/table/cells/read-cell.ts";
import { readTable } from "../../wasm/table/read-table.ts";

const times = (...days) => days.map((day) => Date.parse(day.length > 10 ? `${day}Z` : day));
const withValues = (header, rows) =>
  [`${header};v`, ...rows.split("|").map((row, at) => `${row};${5 + at * at}`)].join("\n");
const codesOf = ({ notes }) => notes.map(({ code }) => code);

// biome-ignore format: one case a line
test.each([
  ["2001-02|2002-03|2003-04", [2001, 2002, 2003]],
  ["2010-11|2011-12|2012-13", [2010, 2011, 2012]],
  ["2019/20|2018/19", [2019, 2018]],
  ["1999–00|2000–01", [1999, 2000]],
  ["FY2018/2019|FY2019/2020", [2018, 2019]],
  ["2001-05|2006-10", [2001, 2006]],
])("the periods %s begin in %j", (rows, years) => {
  const table = readTable(withValues("Year", rows));
  expect([table.columns[0].values, codesOf(table)]).toEqual([years, ["yearSpans"]]);
  expect(readCell("2030-31", table.read.formats[0])).toBe(2030);
});

test("months stay months, and periods that could be months can be read so", () => {
  const months = readTable(withValues("m", "2001-02|2001-03|2001-04"));
  expect([months.columns[0].values, months.notes]).toEqual([
    times("2001-02", "2001-03", "2001-04"),
    [],
  ]);
  const text = withValues("m", "2001-02|2002-03");
  const other = readTable(text, readTable(text).notes[0].alternative);
  expect(other.columns[0].values).toEqual(times("2001-02", "2002-03"));
});

test("periods may run across, or name a column", () => {
  const across = readTable("Region,2018-19,2019-20,2020-21\nNorth,4,5,7").columns;
  expect(across[0]).toMatchObject({ name: "year", values: [2018, 2019, 2020] });
  const named = readTable("School,2018-19\nA,4\nB,5\nC,9").columns;
  expect(named[1]).toMatchObject({ name: "2018-19", values: [4, 5, 9] });
});

// biome-ignore format: one case a line
test.each([
  ["Datum;Uhrzeit", "30.03.2024;22:00|30.03.2024;23:00|31.03.2024;00:00", times("2024-03-30T22:00", "2024-03-30T23:00", "2024-03-31T00:00")],
  ["Time;Date", "9:00:30 AM;3/30/2024|1:00:00 PM;3/30/2024", times("2024-03-30T09:00:30", "2024-03-30T13:00")],
  ["d;t", "20240330;22:00|20240330;23:00", times("2024-03-30T22:00", "2024-03-30T23:00")],
  ["Year;Month", "2023;6|2023;7|2024;6", times("2023-06", "2023-07", "2024-06")],
  ["Year;Month", "2023.0;12.0|2024,0;1,0|2024;2", times("2023-12", "2024-01", "2024-02")],
  ["年;月", "2023年;12月|2024年;1月|2024年;2月", times("2023-12", "2024-01", "2024-02")],
  ["Rok;Kuu", "2023;11|2023;12|2024;1", times("2023-11", "2023-12", "2024-01")],
  ["a;b", "Nov;2023|Dec;2023|Jan;2024", times("2023-11", "2023-12", "2024-01")],
  ["Year;Quarter", "2023;3|2023;4|2024;1", times("2023-07", "2023-10", "2024-01")],
  ["Day;Month;Year", "30;1;2024|31;1;2024|1;2;2024", times("2024-01-30", "2024-01-31", "2024-02-01")],
  ["Y;M;D;H", "2024;1;31;22|2024;1;31;23|2024;2;1;0", times("2024-01-31T22:00", "2024-01-31T23:00", "2024-02-01")],
])("%s over %s is one column of dates", (header, rows, values) => {
  const text = withValues(header, rows);
  const { columns, notes } = readTable(text);
  expect(columns).toMatchObject([{ name: header.replaceAll(";", " + "), values }, { name: "v" }]);
  const { alternative } = notes.find(({ code }) => code === "datesJoined");
  expect(readTable(text, alternative).columns).toHaveLength(header.split(";").length + 1);
});

test.each([
  ["Date;Sunrise", "2024-03-01;06:45|2024-03-02;06:43|2024-03-03;06:41"],
  ["Year;Plot", "2023;1|2023;2|2024;1|2024;2"],
])("%s stay apart, with an offer to join them", (header, rows) => {
  const table = readTable(withValues(header, rows));
  expect([table.columns.length, codesOf(table)[0]]).toEqual([3, "datesApart"]);
});

test.each([
  "Date;Time\n2024-03-01;06:45\n2024-03-01;07:43",
  withValues("Year;Storms", "2021;3|2022;7|2023;12"),
  withValues("Year;Month", "2023;1|2023;2|2023;3"),
])("%j has nothing to join", (text) => {
  expect(codesOf(readTable(text)).join()).not.toMatch(/dates(Joined|Apart)/);
});

test("a date that lacks its time is missing, and not midnight", () => {
  const rows = Array.from(
    { length: 12 },
    (_, hour) => `2024-03-01;${hour === 5 ? "" : `${hour}:00`}`,
  );
  const table = readTable(withValues("d;t", rows.join("|")));
  expect([table.columns[0].values[5], codesOf(table)]).toEqual([
    Number.NaN,
    ["datesJoined", "missingCells"],
  ]);
});

test("a sheet's day numbers take their times once they are read as dates", () => {
  const text = withValues("Date;Time", "45381;22:00|45381;23:00");
  const { alternative } = readTable(text).notes.find(({ code }) => code === "serialDates");
  expect(readTable(text, alternative).columns[0].values).toEqual(
    times("2024-03-30T22:00", "2024-03-30T23:00"),
  );
});
