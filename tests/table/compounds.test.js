import { expect, test } from "vitest";
import { readTable } from "../../wasm/table/read-table.ts";

const read = (text) => {
  const { columns, notes } = readTable(text);
  return {
    ...Object.fromEntries(columns.map(({ name, values }) => [name, values])),
    notes: notes.map(({ code }) => code),
  };
};

test("a value and its uncertainty become two columns, in either decimal mark", () => {
  expect(read("x;g\n1;9,81 ± 0,02\n2;9,7+/-0,1\n3;9,9\n4;9,75 ± 0,05")).toEqual({
    x: [1, 2, 3, 4],
    g: [9.81, 9.7, 9.9, 9.75],
    "± g": [0.02, 0.1, Number.NaN, 0.05],
    notes: ["plusMinus", "missingCells"],
  });
});

test("times are counted in their last unit, and a bare number among them is not guessed at", () => {
  expect(read("time,temp\n9:55,80\n10:05,71\n10:10:30,64\n11,60\n10:15,58")).toEqual({
    time: [595, 605, 610.5, Number.NaN, 615],
    temp: [80, 71, 64, 60, 58],
    notes: ["hoursFirst", "clockTimes", "unreadableCells"],
  });
  expect(read("t\ts\n0:00:05\t1\n1:00:05.5\t2").t).toEqual([5, 3605.5]);
});

test.each([
  ["23:30 23:45 00:00 00:15", [1410, 1425, 1440, 1455]],
  ["23:59:50 00:00:00 00:00:10", [86_390, 86_400, 86_410]],
  ["12:00 20:00 04:00 12:00 20:00 04:00", [720, 1200, 1680, 2160, 2640, 3120]],
  ["11:50_AM 12:10_PM 1:05_pm", [710, 730, 785]],
  ["11:30_PM 12:00_AM 12:30_a.m.", [1410, 1440, 1470]],
  // Bedtimes, race times, and minutes with seconds.
  ["23:30 00:15 23:10 00:40", [1410, 15, 1390, 40]],
  ["20:10 22:30 5:10", [1210, 1350, 310]],
  ["59:40 59:50 00:00", [3580, 3590, 0]],
])("the times %s count as %j", (times, counts) => {
  const rows = times.split(" ").map((time, i) => `${time.replace("_", " ")}\t${i * i}`);
  expect(read(`time\tv\n${rows.join("\n")}`).time).toEqual(counts);
});

test("times that pass midnight can be read as written instead", () => {
  const text = "time,v\n23:30,8\n23:45,7\n00:00,6";
  const { alternative } = readTable(text).notes.find(({ code }) => code === "pastMidnight");
  expect(readTable(text, alternative).columns[0].values).toEqual([1410, 1425, 0]);
});

test.each([",", ";", "\t", " "])("a table of nothing but such cells splits at %j", (separator) => {
  const rows = [
    ["time", "stretch"],
    ["10:00", "2.1 ± 0.2"],
    ["10:05", "3.9 ± 0.3"],
    ["10:10", "6.2 ± 0.2"],
  ];
  const expected = {
    time: [600, 605, 610],
    stretch: [2.1, 3.9, 6.2],
    "± stretch": [0.2, 0.3, 0.2],
  };
  expect(read(rows.map((row) => row.join(separator)).join("\n"))).toMatchObject(expected);
  expect(
    Object.values(
      read(
        rows
          .slice(1)
          .map((row) => row.join(separator))
          .join("\n"),
      ),
    ).slice(0, 3),
  ).toEqual(Object.values(expected));
});
