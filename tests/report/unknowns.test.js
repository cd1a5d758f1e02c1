// Unknowns: rows with a y and no x, and typed lists. Errors are by the textbook's formula for a line.
import { expect, test } from "vitest";
import { toggleExcluded } from "../../web/domain/table/edits.ts";
import { myDataFigure } from "../../web/features/my-data/figure.ts";
import { plainText } from "../../web/format/phrase.ts";
import { readUnknowns } from "../../web/format/unknowns.ts";
import { pointSetsIn } from "../../web/plot/figure.ts";
import { statementOf } from "../../web/report/statement.ts";
import { resultText } from "../../web/report/text.ts";
import { setRoles } from "../../web/state/roles.ts";
import { figureText, opened } from "../support/my-data.js";
import { fitOf } from "../support/state.js";

/** Slope 1.97, means 2 and 4, Sxx = 10 and RSS = 0.091. */
const standards = "Sample,c,A\nStd,0,0.1\nStd,1,1.9\nStd,2,4.2\nStd,3,5.8\nStd,4,8";
const xAt = (y) => 2 + (y - 4) / 1.97;
const errorAt = (y, m) =>
  (Math.sqrt(0.091 / 3) / 1.97) * Math.sqrt(1 / m + 1 / 5 + (xAt(y) - 2) ** 2 / 10);
const read = (name, y, m = 1) => [
  name,
  expect.closeTo(xAt(y), 9),
  expect.closeTo(errorAt(y, m), 7),
];
const answers = (state) =>
  statementOf(state).predictions.map(({ symbol, value, error }) => [
    plainText(symbol),
    value,
    error,
  ]);

test("rows with no x are read back, by name and with their replicates", async () => {
  const state = await opened(`${standards}\nLake,,3\nRiver,,9\nLake,,3.2\n,,5`, { unknowns: "6" });
  expect(answers(state)).toEqual([
    read("c (Lake)", 3.1, 2),
    read("c (River)", 9),
    read("c (row 9)", 5),
    read("c", 6),
  ]);
  const text = resultText(state.t, statementOf(state));
  for (const words of [text, figureText(state)]) {
    expect(words).toContain("(at A = 3.1, the mean of 2)");
    expect(words).toContain("River: beyond the standards");
    expect(words).not.toMatch(/left out|lack/);
  }
  state.doc.edit(toggleExcluded(state.doc.dataset, 7));
  await fitOf(state);
  expect(answers(state)[0]).toEqual(read("c (Lake)", 3));
});

test("rows that are all called Unknown are not averaged", async () => {
  const state = await opened(`${standards}\nUnknown,,3\nUnknown,,5`, { where: "Sample=Std" });
  expect(answers(state)).toEqual([read("c (row 6)", 3), read("c (row 7)", 5)]);
});

test("the unknowns of a batch that is not fitted are not read from another's curve", async () => {
  const table = `${standards}\nStd,,3\nOld,1,7\nOld,,5`;
  const state = await opened(table, { where: "Sample=Std" });
  setRoles(state, { group: undefined });
  await fitOf(state);
  expect(answers(state)).toEqual([read("c (row 6)", 3)]);
});

test.each([
  ["0.4 0.5\n6e-1", ["0.4", "0.5", "0.6"]],
  ["100 200, 300;4,5,6", ["100", "200", "300", "4", "5", "6"]],
  ["3 mV 4 mV\n5 mV", ["5"], ["3 mV 4 mV"]],
  ["Sample\tSignal\nLake 1\t3\t4\nS2 5\nLake 1: 6", ["Lake 1:3,4,6", "S2:5"]],
  ["1\t0.4\n2\t0.5", ["1:0.4", "2:0.5"]],
  ["S1,0.4,0.5; 7; 1O.9; what", ["S1:0.4,0.5", "7"], ["1O.9", "what"]],
])("the list %j is read", (text, expected, unread = []) => {
  const found = readUnknowns(text, { unit: "mV", format: { decimal: "." } });
  const written = found.unknowns.map(({ name, values }) => `${name && `${name}:`}${values}`);
  expect([written, found.unread]).toEqual([expected, unread]);
});

test("a list with decimal commas is read as its table is", () => {
  const { unknowns } = readUnknowns("0,4 0,5", { format: { decimal: "," } });
  expect(unknowns.map(({ values }) => values)).toEqual([[0.4], [0.5]]);
});

test("a thousand unknowns are read, and more are refused", async () => {
  const list = (count) => Array.from({ length: count }, (_, i) => 1 + i / 200).join("\n");
  const state = await opened(standards, { unknowns: list(1000) });
  expect(answers(state).at(-1)).toEqual(read("c (#1000)", 5.995));
  state.doc.set({ unknowns: list(1001) });
  await fitOf(state);
  expect(answers(state)).toEqual([]);
  expect(statementOf(state).predictionRemark).toMatch(/too many unknowns.*1,000/);
});

test("of a parabola's roots, the one among the standards is given, or else the nearer", async () => {
  // y = 10x − x², whose other roots are beyond 5.
  const state = await opened("x,y\n0,0\n1,9\n2,16\n3,21", { degree: "2", unknowns: "16 24 30" });
  expect(answers(state).map(([, x]) => x)).toEqual([expect.closeTo(2, 9), expect.closeTo(4, 9)]);
  expect(statementOf(state).predictionRemark).toMatch(/#2: beyond.*#3: The fit never has/);
});

test("with several inputs, a point that is left out is a cross at its fitted value", async () => {
  const state = await opened("a,b,y\n0,0,1\n1,0,3\n0,1,4\n2,2,11\n3,1,10\n1,1,8");
  setRoles(state, { inputs: [0, 1], y: 2, series: undefined, group: undefined });
  state.doc.edit(toggleExcluded(state.doc.dataset, 5));
  await fitOf(state);
  const [cross] = pointSetsIn(myDataFigure(state, false).marks);
  expect([cross.points[0], cross.xs[0], cross.ys[0]]).toEqual([5, expect.closeTo(6, 9), 8]);
  expect(figureText(state)).toContain("× marks a point");
});

test("each unknown is read from its own series' curve, and a typed one from every curve", async () => {
  // A = 2c and B = 5c, each with repeats 0.1 either side.
  const rows = [1, 2, 3, 4].map((c) => [c, 2 * c - 0.1, 2 * c + 0.1, 5 * c - 0.1, 5 * c + 0.1]);
  const table = `c,A 1,A 2,B 1,B 2\n${rows.join("\n")}\n,4.9,5.1,15,\n9,0,0,0,0`;
  const state = await opened(table, { unknowns: "7", range: "auto 4" });
  const series = [
    { name: "A", x: 0, ys: [1, 2] },
    { name: "B", x: 0, ys: [3, 4] },
  ];
  setRoles(state, { inputs: [0], y: 1, series });
  state.doc.set({ unknowns: "7" });
  await fitOf(state);
  expect(answers(state).map(([name, x]) => [name, x])).toEqual([
    ["c (row 5, A)", expect.closeTo(2.5, 7)],
    ["c (row 5, B)", expect.closeTo(3, 7)],
    ["c (A)", expect.closeTo(3.5, 7)],
    ["c (B)", expect.closeTo(1.4, 7)],
  ]);
  const text = resultText(state.t, statementOf(state));
  for (const words of [text, figureText(state)]) expect(words).toContain("c (row 5, A) = 2.5");
});
