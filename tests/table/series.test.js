import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readTable } from "../../wasm/table/read-table.ts";
import { guessRoles } from "../../wasm/table/roles/guess-roles.ts";

const saved = (file) => readFileSync(new URL(`../data/experiments/${file}`, import.meta.url));
const guess = (text) => guessRoles(readTable(text).columns);
/** Each series as "name: x → ys". */
const seriesOf = (text) => guess(text).series?.map(({ name, x, ys }) => `${name}: ${x} → ${ys}`);

const doses = [
  "1,101.8,102.5,103.4,96.5,97.4,94.4",
  "3,100.6,91.2,94.6,99.5,93.7,93.5",
  "10,84.9,86.5,80.4,95.0,97.9,92.3",
  "30,63.5,63.0,50.5,85.6,90.1,88.8",
  "100,32.3,30.8,27.3,70.2,74.2,73.2",
  "300,11.7,15.4,20.3,42.9,42.6,54.2",
  "1000,8.9,0.5,5.0,21.5,16.9,23.0",
  "3000,5.0,-5.0,4.9,13.1,16.1,20.3",
];
const under = (header, width = 7) =>
  [header, ...doses.map((row) => row.split(",").slice(0, width))].join("\n");

describe.each([",", "\t"])("split at %j", (separator) => {
  test.each([
    "Dose (nM),Drug A,,,Drug B,,",
    "Dose (nM),Drug A,,,Drug B",
    ",Drug A,,,Drug B,,",
    "Dose (nM),Drug A,Drug A,Drug A,Drug B,Drug B,Drug B",
    "Dose (nM),Drug A,Drug A.1,Drug A.2,Drug B,Drug B.1,Drug B.2",
    "Dose (nM),Drug A 1,Drug A 2,Drug A 3,Drug B 1,Drug B 2,Drug B 3",
    "Dose (nM),Drug A_1,Drug A_2,Drug A_3,Drug B_1,Drug B_2,Drug B_3",
    "Dose,Drug A rep1 (%),Drug A rep2 (%),Drug A rep3 (%),Drug B rep1 (%),Drug B rep2 (%),Drug B rep3 (%)",
    "Dose (nM),Drug A (%),,,Drug B (%),,",
    "Dose (nM),Drug A,,,Drug B,,\n,1,2,3,1,2,3",
    ",Drug A,,,Drug B,,\nDose (nM),1,2,3,1,2,3",
    ",Drug A,,,Drug B,,\nDose (nM),Rep 1,Rep 2,Rep 3,Rep 1,Rep 2,Rep 3",
    "Dose (nM),Drug A,,,Drug B,,\n,Trial 1,Trial 2,Trial 3,Trial 1,Trial 2,Trial 3",
    "Dose (nM),Drug A,,,Drug B,,\nX,Y1,Y2,Y3,Y1,Y2,Y3",
    "Dose (nM),Drug A,,,Drug B,,\nX,A:Y1,A:Y2,A:Y3,B:Y1,B:Y2,B:Y3",
  ])("triplicates of two drugs are found under %j", (header) => {
    const text = under(header).replaceAll(",", separator);
    expect(readTable(text).columns[0].values).toEqual([1, 3, 10, 30, 100, 300, 1000, 3000]);
    expect(seriesOf(text)).toEqual(["Drug A: 0 → 1,2,3", "Drug B: 0 → 4,5,6"]);
  });
});

test.each(["", "Dose,A1,A2,A3,B1,B2,B3"])(
  "the numbers alone show the repeats under %j",
  (header) => {
    expect(seriesOf(under(header))).toEqual(["A: 0 → 1,2,3", "B: 0 → 4,5,6"]);
  },
);

test.each([
  ["Dose,Response,,", "Response"],
  ["Dose,Rep 1,Rep 2,Rep 3", "Rep"],
  ["Dose,OD1,OD2,OD3", "OD"],
  ["Dose,t1/s,t2/s,t3/s", "t"],
  ["Dose,Signal a,Signal b,Signal c", "Signal"],
  ["Dose,Time (s),,\n,Trial 1,Trial 2,Trial 3", "Time"],
  ["Dose,Response,,\n,1,2,3", "Response"],
  ["x,y,y,y", "y"],
  ["x,y1,y2,y3", "y"],
])("%j heads one series of three repeats", (header, name) => {
  expect(seriesOf(under(header, 4))).toEqual([`${name}: 0 → 1,2,3`]);
});

test.each([
  ["Trial 1,Trial 2,Trial 3,Mean,SD", "Trial"],
  ["first,second,third,Period,Streuung", "Period"],
])("the mean and SD in %s are not repeats", (names, name) => {
  const rows = "10,6.3,6.4,6.5,6.4,0.1\n20,9,8.8,9.2,9,0.2\n40,12.6,12.9,12.6,12.7,0.17";
  expect(seriesOf(`Length,${names}\n${rows}`)).toEqual([`${name}: 0 → 1,2,3`]);
});

test.each([
  ["Time (s) Run #1,Position (m) Run #1,Time (s) Run #2,Position (m) Run #2", "Run #1", "Run #2"],
  ["Run 1: Time (s),Run 1: Force (N),Latest: Time (s),Latest: Force (N)", "Run 1", "Latest"],
  ["Blank,,Dye,\nWavelength (nm),Abs,Wavelength (nm),Abs", "Blank", "Dye"],
  ["Time,Wild type,Time,Mutant", "Wild type", "Mutant"],
  ["x1,y1,x2,y2", "y1", "y2"],
])("each run under %j has its own x", (header, first, second) => {
  const text = `${header}\n0,1.1,0,2.5\n2,3.2,1,3.1\n4,4.9,2,4.4\n,,3,5.2`;
  expect(seriesOf(text)).toEqual([`${first}: 0 → 1`, `${second}: 2 → 3`]);
});

test("a unit in the middle of a name is found", () => {
  const { columns } = readTable(saved("runs-with-their-own-time.csv"));
  expect(columns.map(({ unit }) => unit)).toEqual(["s", "m", "s", "m"]);
});

test("runs of different quantities are not fitted together, but y keeps its own x", () => {
  const text = "t (s),U (V),t (s),I (A)\n0,1.1,0,2.5\n2,3.2,1,3.1\n4,4.9,2,4.4";
  expect(guess(text)).toEqual({ x: 2, y: 3 });
});

test.each([
  [8, 12],
  [16, 24],
])("each well of a plate of %d by %d is a series, even one that stays at 0", (rows, columns) => {
  const wells = [..."ABCDEFGHIJKLMNOP".slice(0, rows)].flatMap((row) =>
    Array.from({ length: columns }, (_, at) => `${row}${at + 1}`),
  );
  const line = (t) => [t, 37 + (t % 3) / 10, ...wells.map((_, at) => (at * t) / 1000)];
  const text = [["Time (s)", "Temp", ...wells], ...[10, 20, 30, 40].map(line)].join("\n");
  expect(guess(text).series).toEqual(wells.map((name, at) => ({ name, x: 0, ys: [at + 2] })));
});

test("columns that are named by the values of a second x are series", () => {
  const text = "S (mM),0 µM,5 µM,20 µM\n1,3.3,2.1,1\n2,5,3.4,1.8\n5,7.1,5.6,3.4\n10,8.3,7.2,5.1";
  expect(seriesOf(text)).toEqual(["0 µM: 0 → 1", "5 µM: 0 → 2", "20 µM: 0 → 3"]);
});

test.each([
  ["Control", [3.3, 5, 7.1, 8.3], ["Control", "1 µM", "5 µM", "20 µM"]],
  ["Temp", [37, 37.1, 36.9, 37], ["1 µM", "5 µM", "20 µM"]],
])(
  "%s beside such columns is a series only if its values are like theirs",
  (name, cells, names) => {
    const rows = ["1,?,3,2.1,1", "2,?,4.6,3.4,1.8", "5,?,6.7,5.6,3.4", "10,?,8,7.2,5.1"];
    const text = [
      `S,${name},1 µM,5 µM,20 µM`,
      ...rows.map((row, at) => row.replace("?", cells[at])),
    ];
    expect(guess(text.join("\n")).series.map((series) => series.name)).toEqual(names);
  },
);

test.each(["Control,Drug", "Drug A,Drug B", "WT,KO", "对照组,给药组"])(
  "%s are two series",
  (names) => {
    const [first, second] = names.split(",");
    expect(seriesOf(`Time (h),${names}\n0,1.1,0.9\n1,3,2.2\n2,5.1,3.3\n3,6.9,4.7`)).toEqual([
      `${first}: 0 → 1`,
      `${second}: 0 → 2`,
    ]);
  },
);

test.each([
  "Dose,WT Mean,WT SD,WT N,KO Mean,KO SD,KO N",
  ",WT,,,KO,,\nDose,Mean,SD,N,Mean,SD,N",
  "Dose,Mean WT,SEM WT,n WT,Mean KO,SEM KO,n KO",
  "Dose,WT,SD,N,KO,SD,N",
])("the means under %j are two series", (header) => {
  const rows = ["1,3.1,0.4,3,2,0.3,4", "2,4.9,0.5,3,3.1,0.2,4", "3,7.2,0.3,3,3.8,0.3,4"];
  expect(seriesOf([header, ...rows].join("\n"))).toEqual(["WT: 0 → 1", "KO: 0 → 4"]);
});

const crossed = (header, row) =>
  [
    header,
    ...[0, 5, 20].flatMap((i) => [1, 2, 5, 10, 20].map((s) => row(s, i, (10 * s) / (2 + i + s)))),
  ].join("\n");

test.each([
  [saved("two-compounds.csv").toString(), { x: 1, y: 2, group: 0 }],
  [crossed("S,I,v", (s, i, v) => [s, i, v]), { x: 0, y: 2, group: 1 }],
  [crossed("I,S,v", (s, i, v) => [i, s, v]), { x: 1, y: 2, group: 0 }],
  [crossed("Run,t,v", (s, i, v) => [`run ${i}`, s + i / 100, v]), { x: 1, y: 2, group: 0 }],
  [crossed("Replicate,S,v", (s, i, v) => [i, s, v]), { x: 1, y: 2 }],
])("a column that names series is the group: %#", (text, roles) => {
  expect(guess(text)).toEqual(roles);
});

test("of a measurement and its mean down the rows, the measurement is y", () => {
  expect(guess(saved("qpcr-zero-for-no-signal.csv"))).toEqual({ x: 1, y: 2 });
});

test.each([
  "x1,x2,x3,y\n1,1.1,0.9,5\n2,2.1,2.2,7\n3,2.9,3.1,8\n4,4.2,3.9,12",
  "age,bp1,bp2,bp3,risk\n30,120,122,119,2\n40,131,129,130,5\n50,140,141,143,9\n60,152,150,151,11",
  "batch size,F1,F2,F3,strength\n10,1,7,3,2\n20,4,2,9,5\n40,2,8,1,9\n80,9,1,5,11",
  "Time,CH1,CH2\n0,1,0.2\n1,2,0.5\n2,3,0.6\n3,4,0.9",
  "t,V,V err,I,I err\n0,1,0.1,2,0.1\n2,2,0.1,3.1,0.1\n4,3,0.1,3.9,0.1",
  "t,Control (V),Speed (rpm)\n0,1,2\n2,2,3.1\n4,3,3.9",
  "day,measured,predicted\n1,1.1,1\n2,1.9,2\n3,3.1,3\n4,3.9,4",
  "sepal length,sepal width,petal length,petal width\n5.1,3.5,1.4,0.2\n4.9,3,1.5,0.3\n5.4,3.2,1.3,0.2\n4.6,3.1,1.5,0.4\n5,3.6,1.4,0.2",
  "height,sex,mass\n160,f,55\n182,m,80\n171,f,66\n175,m,71\n158,f,54\n169,m,70\n165,f,59\n190,m,88",
])("%j has one y and no groups", (text) => {
  expect(Object.keys(guess(text))).toEqual(["x", "y"]);
});

test.each(["No inhibitor,5 µM I,15 µM I", "Buffer,+ ATP,+ GTP", "DMSO,10 nM,1 µM"])(
  "treatments are series under %j",
  (names) => {
    const rows = ["0.5,1.9,1,0.6", "2,6.1,3.2,2.2", "10,10.4,8.2,5.9", "50,11.3,10.7,10.2"];
    expect(seriesOf([`[S] (mM),${names}`, ...rows].join("\n"))).toEqual(
      names.split(",").map((name, at) => `${name}: 0 → ${at + 1}`),
    );
  },
);

describe("a plate's own grid", () => {
  const grid = (top, value) =>
    [
      top,
      ...[..."ABCD"].map((letter, row) => [
        letter,
        ...[0, 1, 2, 3, 4, 5].map((at) => value(row, at)),
      ]),
    ].join("\n");
  const alike = (row, at) => 20 - 3 * at + ((row + at) % 3) / 10;

  test.each([
    [",1,2,3,4,5,6", "plate column"],
    ["<>,1,2,3,4,5,6", "plate column"],
    [",100,30,10,3,1,0.3", "x"],
    ["Dose,100,30,10,3,1,0.3", "Dose"],
  ])("takes x from its top row %j", (top, name) => {
    const [x] = readTable(grid(top, alike)).columns;
    expect([x.name, x.values]).toEqual([name, top.split(",").slice(1).map(Number)]);
    expect(seriesOf(grid(top, alike))).toEqual(["y: 0 → 1,2,3,4"]);
  });

  test("leaves out a wavelength that follows each row", () => {
    const text = grid(",1,2,3,4,5,6", alike).replace(/^[A-D].*/gm, "$&,450");
    expect(readTable(text).columns[1].values).toEqual([20, 17.1, 14.2, 11, 8.1, 5.2]);
  });

  test("has a series for each row, if they differ", () => {
    expect(seriesOf(grid(",1,2,3,4,5,6", (row, at) => 20 - (row + 1) * at))).toEqual(
      [..."ABCD"].map((letter, at) => `${letter}: 0 → ${at + 1}`),
    );
  });
});

test.each(["Mean,SD,N,Mean,SD,N", "Mean,SEM,n,Mean,SEM,n"])(
  "means under %j are never pooled as repeats",
  (names) => {
    const rows = ["1,96,3,3,99,4,3", "10,82,5,3,91,3,3", "100,25,2,3,63,2,3", "1000,9,4,3,22,3,3"];
    expect(seriesOf([`Dose,${names}`, ...rows].join("\n"))).toEqual([
      "Mean: 0 → 1",
      "Mean 2: 0 → 4",
    ]);
  },
);
