import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readTable } from "../../wasm/table/read-table.ts";

const shared = JSON.parse(
  readFileSync(new URL("../data/table-cases.json", import.meta.url), "utf8"),
);
const _ = Number.NaN;
const valuesOf = (table) => table.columns.map((column) => column.values);
const codesOf = (table) => table.notes.map((note) => note.code);

test.each(shared)("pasted text: $name", ({ text, names, values, note }) => {
  const table = readTable(text);
  const toValue = (cell) => (typeof cell === "string" ? Date.parse(cell) : (cell ?? _));
  if (names) expect(table.columns.map((column) => column.name)).toEqual(names);
  if (values) expect(valuesOf(table)).toEqual(values.map((column) => column.map(toValue)));
  if (note) expect(table.notes).not.toEqual([]);
});

describe("the sales table, however it is laid out", () => {
  test.each([
    ["byte-order mark and old Mac line ends", "\ufeffx,y\r1,14\r2,24\r3,27", []],
    ["Excel's separator line", "sep=;\nx;y\n1;14\n2;24\n3;27", []],
    ["a separator after every cell", "x;y;\n1;14;\n2;24;\n3;27;\n;;\n", []],
    ["an empty first column", "\tx\ty\n\t1\t14\n\t2\t24\n\t3\t27", []],
    ["spaces before quotes", '"x", "y"\n"1", "14"\n"2", "24"\n"3", "27"', []],
    ["tabs used to align", "x\ty\n1\t\t14\n2\t24\n3\t\t27", []],
    ["Markdown without edges", "**x** | **y**\n-|-\n1 | 14\n2 | 24\n3 | 27", []],
    [
      "a database's frame",
      "+---+----+\n| x | y  |\n+---+----+\n| 1 | 14 |\n| 2 | 24 |\n| 3 | 27 |",
      [],
    ],
    ["NumPy's commented header", "# run 5\n# x y\n1 14\n2 24\n3 27", ["commentLines"]],
    ["a row commented out", "x,y\n1,14\n#9,99\n2,24\n3,27", ["commentLines"]],
    ["a title and no header", "Sales\n1\t14\n2\t24\n3\t27", ["titleLines"]],
    ["a numbered title and no header", "Trial 4\n1\t14\n2\t24\n3\t27", ["titleLines"]],
    ["a numbered title", "Experiment 3\nx y\n1 14\n2 24\n3 27", ["titleLines"]],
    ["export details", "By,Bob\nOn,2024-01-05\nRows,3\nx,y\n1,14\n2,24\n3,27", ["titleLines"]],
    ["group names", "Input,Output\nx,y\n1,14\n2,24\n3,27", ["titleLines"]],
    ["a footer", "x,y\n1,14\n2,24\n3,27\nSource: lab 4", ["textLines"]],
    ["a footer with a number", "x,y\n1,14\n2,24\n3,27\n\nPrinted,2024", ["textLines"]],
    ["a repeated header", "x,y\n1,14\n\nx,y\n2,24\n3,27", ["textLines"]],
    ["a second table", "x,y\n1,14\n2,24\n3,27\n\nt,v\n5,6\n7,8", ["secondTable"]],
    ["summaries", "x,y\n1,14\n2,24\n3,27\nMean,21.7\nSD,6.8", ["totalsRows"]],
    ["an unlabelled sum", "x,y\n1,14\n2,24\n3,27\n,65", ["totalsRows"]],
    ["a misplaced separator", "x,y\n1,14\n2,24\n9,1,200\n3,27", ["raggedRows"]],
    ["a gap between spaces", "x y\n1 14\n2 24\n  99\n3 27", ["raggedRows"]],
    ["a remark beside a row", "x,y\n1,14\n2,24,redo\n3,27", ["extraCells"]],
    ["a stray quote", 'x,y\n1,14\n"oops\n2,24\n3,27', ["strayQuotes", "textLines"]],
    ["nested lists", "data = [[1, 14],\n [2, 24],\n [3, 27]]", []],
    ["a printed array", "[[ 1. 14.]\n [ 2. 24.]\n [ 3. 27.]]", []],
    ["pairs with semicolons", "(1,0; 14) (2,0; 24) (3,0; 27)", []],
    ["numbered pairs", "1. (1, 14)\n2. (2, 24)\n3. (3, 27)", []],
    ["named points", "A = (1, 14)\nB = (2, 24)\nC = (3, 27)", []],
    ["R vectors", "x <- c(1, 2, 3)\ny <- c(14, 24,\n  27)", []],
    ["JSON columns", '{"x": [1, 2, 3], "y": [14, 24, 27]}', []],
    ["JSON records", '[{"x": 1, "y": 14}, {"y": 24, "x": 2}, {"x": 3, "y": 27}]', []],
    [
      "a script",
      "import numpy as np\nx = np.array([1, 2, 3]).reshape(-1, 1)\ny = [14, 24, 27]",
      ["textLines"],
    ],
    ["a column matrix", "x = [[1], [2], [3]]\ny = [14, 24, 27]", []],
    ["labelled lines", "x: 1, 2, 3\ny: 14, 24, 27", []],
    ["labelled lines with decimal commas", "x:\t1,0\t2,0\t3,0\ny:\t14,0\t24,0\t27,0", []],
    ["a line of bare pairs", "1,14 2,24 3,27", ["ambiguousSplit"]],
    ["two bare rows", "1 2 3\n14 24 27", ["transposed"]],
    ["two rows under a comment", "# sales\nx,1,2,3\ny,14,24,27", ["commentLines", "transposed"]],
  ])("%s", (_name, text, codes) => {
    const table = readTable(text);
    expect(table.columns).toEqual([
      { name: "x", kind: "number", values: [1, 2, 3] },
      { name: "y", kind: "number", values: [14, 24, 27] },
    ]);
    expect(codesOf(table)).toEqual(codes);
  });
});

describe("rows that are data stay data", () => {
  // biome-ignore format: one case a line
  test.each([
    ["a first row with a gap", "1,n/a\n2,24\n3,27", [[1, 2, 3], [_, 24, 27]]],
    ["a first row with a word", "1,lost\n2,24\n3,27", [[1, 2, 3], [_, 24, 27]]],
    ["a first row with an error", "#DIV/0!,14\n2,24\n3,27", [[_, 2, 3], [14, 24, 27]]],
    ["a labelled first row", "a,1,14\nb,2,24\nc,3,27", [["a", "b", "c"], [1, 2, 3], [14, 24, 27]]],
    ["a labelled first row with no value", "a,NA\nb,2\nc,3", [["a", "b", "c"], [_, 2, 3]]],
    ["a labelled row with no value", "k,v\na,1\nb,\nc,lost\nd,4", [["a", "b", "c", "d"], [1, _, _, 4]]],
    ["a word in the first labelled row", "k,v\na,lost\nb,2\nc,3", [["a", "b", "c"], [_, 2, 3]]],
    ["a word after a blank line", "k,v\na,1\n\nb,lost\nc,3\nd,4", [["a", "b", "c", "d"], [1, _, 3, 4]]],
    ["a word in a row that runs across", "x\t1\t2\t3\ny\t14\tlost\t27", [[1, 2, 3], [14, _, 27]]],
    ["times between spaces", "t v\n1970-01-01 00:01 5\n1970-01-01 00:02 6", [[60_000, 120_000], [5, 6]]],
    ["the oil company", "firm,v\nBP,5\nEni,7\nTotal,9", [["BP", "Eni", "Total"], [5, 7, 9]]],
    ["Max", "who,v\nAda,5\nBo,7\nMax,7", [["Ada", "Bo", "Max"], [5, 7, 7]]],
    ["a last row that equals the sum", "x,y\n1,1\n2,2\n3,3\n6,6", [[1, 2, 3, 6], [1, 2, 3, 6]]],
    ["numbered labels", "k,v\n#1,5\n#2,7\n#3,8", [["#1", "#2", "#3"], [5, 7, 8]]],
    ["labels with spaces", "city v\nRome 5\nNew York 7\nOslo 8", [["Rome", "New York", "Oslo"], [5, 7, 8]]],
    ["a short row", "x,y\n1,14\n2\n3,27", [[1, 2, 3], [14, _, 27]]],
    ["a single column", "5\n7.5\n9", [[5, 7.5, 9]]],
    ["a single column with a title", "Run 3\n5\n7\n9", [[5, 7, 9]]],
    ["a single line", "5, 7, 9, 11", [[5, 7, 9, 11]]],
    ["a single point", "x,y\n1,14", [[1], [14]]],
    ["brackets in a table", 'v,at\n5,"(1, 2)"\n7,"(3, 4)"', [[5, 7], ["(1, 2)", "(3, 4)"]]],
    ["spaces and decimal commas", "1,5 300,25\n2,5 410,5\n3,5 520,75", [[1.5, 2.5, 3.5], [300.25, 410.5, 520.75]]],
  ])("%s", (_name, text, values) => {
    expect(valuesOf(readTable(text))).toEqual(values);
  });

  test("a labelled total goes only if it adds up", () => {
    const table = readTable("shop;v\na;1,5\nb;2,25\nTotal;3,75");
    expect(table.columns[1].values).toEqual([1.5, 2.25]);
    expect(table.notes).toMatchObject([{ code: "totalsRows", line: 4 }]);
    expect(codesOf(readTable("shop,v\na,1\nb,2\nTotal,9"))).toEqual(["possibleTotals"]);
  });
});

describe("names and units", () => {
  test.each([
    ["mass (kg),f(x)\n1,2\n3,4", ["mass (kg)", "f(x)"], ["kg", undefined]],
    ["t / s;v[m/s]\n1;2\n3;4", ["t / s", "v[m/s]"], ["s", "m/s"]],
    ["Time (s) Height (m)\n1 2\n3 4", ["Time (s)", "Height (m)"], ["s", "m"]],
    ["body mass   heart rate\n1   2\n3   4", ["body mass", "heart rate"], [undefined, undefined]],
    ["mass,length\nkg,(cm)\n1,2\n3,4", ["mass", "length"], ["kg", "cm"]],
    ["price\tshare\n€1\t2%\n€3\t4%", ["price", "share"], ["€", "%"]],
    ["a,b\n1 kg,2\n3 kg,4", ["a", "b"], ["kg", undefined]],
    ["v,v\n1,2\n3,4", ["v", "v 2"], [undefined, undefined]],
    ["#,v\n1,2\n3,4", ["#", "v"], [undefined, undefined]],
    [",v\n1,2\n3,4", ["column 1", "v"], [undefined, undefined]],
    ["<b>a</b>,__proto__\n1,2\n3,4", ["<b>a</b>", "__proto__"], [undefined, undefined]],
  ])("%j", (text, names, units) => {
    const { columns } = readTable(text);
    expect(columns.map((column) => column.name)).toEqual(names);
    expect(columns.map((column) => column.unit)).toEqual(units);
    expect(valuesOf({ columns }).flat()).toEqual([1, 3, 2, 4]);
  });

  test("R's row names do not shift the names", () => {
    expect(readTable('"a" "b"\n"1" 5 6\n"2" 7 8\n"3" 9 10').columns).toEqual([
      { name: "row", kind: "text", values: ["1", "2", "3"] },
      { name: "a", kind: "number", values: [5, 7, 9] },
      { name: "b", kind: "number", values: [6, 8, 10] },
    ]);
  });
});

describe("what is ambiguous is said, with the other reading", () => {
  const [jan2, feb1, mar3] = ["2024-01-02", "2024-02-01", "2024-03-03"].map(Date.parse);
  // biome-ignore format: one case a line
  test.each([
    ["ambiguousDecimal", "x\ty\n1\t1,500\n2\t2,250", [1, 2, 1500, 2250], [1, 2, 1.5, 2.25]],
    ["ambiguousDecimal", "x;y\n1;1.500\n2;2.250", [1, 2, 1.5, 2.25], [1, 2, 1500, 2250]],
    ["ambiguousDate", "d,n\n01/02/2024,5\n03/03/2024,6", [jan2, mar3, 5, 6], [feb1, mar3, 5, 6]],
    ["ambiguousSplit", "1,5\n2,25\n3,75", [1, 2, 3, 5, 25, 75], [1.5, 2.25, 3.75]],
    ["ambiguousUnsplit", "mass\n1,5\n2,25\n3,75", [1.5, 2.25, 3.75], [1, 2, 3, 5, 25, 75]],
    ["transposed", "1 2 3\n4 5 6", [1, 2, 3, 4, 5, 6], [1, 4, 2, 5, 3, 6]],
    ["rowNames", "x,y\n1,5,7\n2,6,8", ["1", "2", 5, 6, 7, 8], [1, 2, 5, 6, 7, 8]],
    ["firstRowAsData", "t,10\n1,5\n2,6", [_, 1, 2, 10, 5, 6], [1, 2, 5, 6]],
    ["numbersAsHeader", "k,2019,2020\na,1,2\nb,3,4", ["a", "b", 1, 3, 2, 4], ["k", "a", "b", 2019, 1, 3, 2020, 2, 4]],
  ])("%s: %j", (code, text, values, otherValues) => {
    const table = readTable(text);
    expect(valuesOf(table).flat()).toEqual(values);
    const { alternative } = table.notes.find((note) => note.code === code);
    expect(valuesOf(readTable(text, alternative)).flat()).toEqual(otherValues);
  });

  test("the locale settles it, and the note still offers the way back", () => {
    expect(readTable("x\ty\n1\t1,500", { decimal: "," }).notes).toMatchObject([
      { details: { value: 1.5, other: 1500 }, line: 2, column: 1, alternative: { decimal: "." } },
    ]);
  });

  test("evidence beats the locale, however late it comes", () => {
    const text = `d\tv\n${"01/02/2024\t1,500\n".repeat(3000)}25/02/2024\t2,5`;
    const table = readTable(text, { decimal: ".", dateOrder: "mdy" });
    expect(table.columns.map((column) => column.values[0])).toEqual([feb1, 1.5]);
    expect(table.notes).toEqual([]);
  });

  test("another column is evidence", () => {
    const table = readTable("a;b\n1,5;25.461\n2,5;28.972");
    expect(table.columns[1].values).toEqual([25461, 28972]);
    expect(codesOf(table)).toEqual(["thousandsMarks"]);
  });
});

test("line numbers count blank lines and the lines inside a cell", () => {
  const { notes } = readTable('\nk,v\n"a\nb",1\n\nc,oops\nd,3');
  expect(notes).toMatchObject([
    { code: "multilineCells", line: 3 },
    { code: "unreadableCells", line: 6, column: 1, details: { example: "oops" } },
  ]);
});
