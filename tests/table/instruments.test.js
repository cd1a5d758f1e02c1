import { expect, test } from "vitest";
import { readCell } from "../../wasm/table/cells/read-cell.ts";
import { readTable } from "../../wasm/table/read-table.ts";

const labelsOf = ({ columns }) =>
  columns.map(({ name, unit }) => (unit ? `${name}:${unit}` : name)).join("|");
const column = (name, cells) =>
  [`n;${name}`, ...cells.split("|").map((cell, row) => `${row};${cell}`)].join("\n");

// biome-ignore format: one case a line
test.each([
  ["U", "300 mV|610 mV|1.1 V", "mV", [300, 610, 1100], "convertedCells"],
  ["U (V)", "300 mV|0,61|1,1 V", "V", [0.3, 0.61, 1.1], "convertedCells"],
  ["t", "30 min|45 min|2 h", "min", [30, 45, 120], "convertedCells"],
  ["c", "5 mM|50 mM|0.5 M", "mM", [5, 50, 500], "convertedCells"],
  ["T", "280 K|290 K|20 °C", "K", [280, 290, Number.NaN], "unreadableCells"],
  ["v", "650K|800K|1.1M", undefined, [650_000, 800_000, 1_100_000], "magnitudes"],
  ["v", "700|950|1.2K", undefined, [700, 950, 1200], "magnitudes"],
  ["R (Ω)", "100|4.7k|47k", "Ω", [100, 4700, 47_000], "magnitudes"],
  ["T", "280K|290K|800K", "K", [280, 290, 800], "letterAsUnit"],
  ["v", "$900|$800K|$1.1M", "$", [900, 800_000, 1_100_000], undefined],
  ["v", "2020|2021†|2022*", undefined, [2020, 2021, 2022], "footnoteMarks"],
])("%s over %s is in %s: %j, as when typed", (name, cells, unit, values, code) => {
  const { columns, notes, read } = readTable(column(name, cells));
  expect([columns[1].unit, columns[1].values, notes.at(-1)?.code]).toEqual([unit, values, code]);
  if (code === "footnoteMarks") return;
  const typed = cells.split("|").map((cell) => readCell(cell, { ...read.formats[1], unit }));
  expect(typed.map((value) => value ?? Number.NaN)).toEqual(values);
});

test("a letter that was read as a unit can be read as thousands", () => {
  const text = column("v", "650K|800K");
  const { alternative } = readTable(text).notes[0];
  expect(readTable(text, alternative).columns[1].values).toEqual([650_000, 800_000]);
});

test("brackets hold the uncertainty of the last digits", () => {
  const { columns } = readTable(column("k", "1.23(4)|−2,345(12)|6.674(15)e-11|120(5)"));
  expect(columns.slice(1)).toMatchObject([
    { name: "k", values: [1.23, -2.345, 6.674e-11, 120] },
    { name: "± k", values: [0.04, 0.012, 1.5e-13, 5] },
  ]);
});

// biome-ignore format: one case a line
test.each([
  ["angle,sin,cos\ndeg,1,1", "angle:deg|sin|cos"],
  ["angle,sin\ndeg,1", "angle:deg|sin"],
  ["distance,intensity\nmetre,candela", "distance:metre|intensity:candela"],
  ["x-axis,1\nsecond,Volt", "x-axis:second|1:Volt"],
  ["x-axis,1,3\nsecond,Volt,Volt", "x-axis:second|1:Volt|3:Volt"],
  ["Samples,3\na,b", "a|b"],
  ["X,CH1,Start,Increment,\nSequence,Volt,-6e-03,1e-05", "X:Sequence|CH1:Volt"],
  ["X,CH1,CH2,Start,Increment,\nSequence,Volt,Volt,-6e-03,1e-05", "X:Sequence|CH1:Volt|CH2:Volt"],
  ["TOA5,Hill,CR1000,123,Std.32,CPU:a.CR1,56,Hourly\nTIMESTAMP,BattV,AirTC_Avg\nTS,Volts,Deg C\n,Avg,Avg", "TIMESTAMP:TS|BattV Avg:Volts|AirTC_Avg:Deg C"],
])("the header %j gives %s", (header, labels) => {
  const width = labels.split("|").length;
  const rows = [[0, 2.1, 7.5], [30, 3.9, 6.5], [60, 6.2, 1.5]].map((row) => row.slice(0, width));
  const table = readTable([header, ...rows].join("\n"));
  expect([labelsOf(table), table.columns[1].values]).toEqual([labels, [2.1, 3.9, 6.2]]);
});

test("names that may be units are offered as such, and a control's 1 is data", () => {
  const text = "Distance,Intensity\nmetre,candela\n1,100\n2,25";
  const { alternative } = readTable(text).notes.find(({ code }) => code === "unitsAsNames");
  expect(labelsOf(readTable(text, alternative))).toBe("Distance:metre|Intensity:candela");
  expect(readTable("dose,gain\ncontrol,1\n1,2\n2,4").columns[1].values).toEqual([1, 2, 4]);
});
