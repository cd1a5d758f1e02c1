import { expect, test } from "vitest";
import { readTable } from "../../wasm/table/read-table.ts";
import { guessRoles, toNamedValues } from "../../wasm/table/roles/guess-roles.ts";
import { isIdentifier } from "../../wasm/table/roles/identifiers.ts";
import { findUncertainties } from "../../wasm/table/roles/uncertainty.ts";

test.each([
  ["a,b\n1,5\n2,7\n3,8", "a", "b"],
  ["id,name,height,mass\n7,a,150,50\n9,b,160,62\n12,c,170,71", "height", "mass"],
  [",a,b\n0,5,3\n1,7,9\n2,8,4", "a", "b"],
  ["year,mean,unc\n1959,316,0.12\n1960,317,0.13\n1961,318,0.12", "year", "mean"],
  ["sold,when\n5,2024-01-01\n7,2024-01-02", "when", "sold"],
  ["gdp,Year\n5,2001\n7,2002", "Year", "gdp"],
  ["y,x,z\n5,1,3\n7,2,9", "x", "y"],
  ["t,v,v_err\n1,5,0.1\n2,7,0.2\n3,8,0.4", "t", "v"],
  ["m (g),Weg (cm),Δs (cm)\n50,2.1,0.1\n100,4,0.1\n150,6.2,0.2", "m (g)", "Weg (cm)"],
  ["trial no,m (g),Δx (cm)\n1,50,2\n2,100,4\n3,150,6", "m (g)", "Δx (cm)"],
  ["t,s,Δt\n1,4,5\n3,5,7\n6,7,9", "t", "Δt"],
  ["dose,gain,rain\n5,2,0\n7,4,1\n9,5,1", "dose", "gain"],
  ["name,v\na,5\nb,7\nc,9", undefined, "v"],
  ["F (N),x (m)\n1,5\n2,7\n3,8", "F (N)", "x (m)"],
  ["Time,x,v\n1,5,4\n2,7,3\n3,8,1", "Time", "v"],
  ["t/s,x/m,dx/m\n1,5,0.1\n2,7,0.1\n3,8,0.2", "t/s", "x/m"],
  ["x (m),t (s)\n1,5\n2,7\n3,8", "x (m)", "t (s)"],
  ["Load (N),Width (mm),Sag (mm)\n1,30,5\n2,20,7\n3,25,8", "Load (N)", "Sag (mm)"],
  ["Length,9,0.1,5\nRate,2,0.2,7\n,,0.3,8\n,,0.4,9\n,,0.5,12", "column 3", "column 4"],
  ["dose,mean,sd,n\n1,5,0.5,10\n2,7,0.6,12\n4,11,0.8,9", "dose", "mean"],
  ["t (s),T (K),ΔT (K)\n0,293,0\n60,295,2\n120,298,5", "t (s)", "ΔT (K)"],
  ["c,A,RSD (%)\n1,0.11,2.1\n2,0.2,1.4\n4,0.41,0.9\n8,0.83,1.1", "c", "A"],
  ["c,T,Yield (%)\n1,20,31\n2,30,58\n4,50,64\n8,90,66", "c", "Yield (%)"],
  ["dose,mean,variance\n1,5.1,1.253\n2,7.3,2.361\n4,11.2,1.914\n8,19.6,4.642", "dose", "mean"],
  ["t,m (g),variance (g²)\n1,5.1,12.5\n2,7.3,23.6\n4,11.2,19.1\n8,19.6,46.4", "t", "m (g)"],
  ["Year,People,Cases\n2001,510,12\n2002,520,31\n2003,530,19", "Year", "Cases"],
  ["L,a,b,c,Mittel,n\n1,6.3,6.4,6.8,6.5,3\n2,9,8.8,9.5,9.1,4\n4,11,11.1,10.6,10.9,7", "L", "a"],
  [
    "Date,Open,High,Low,Close,Volume\n2024-01-02,187,189,183,185,8248\n2024-01-03,184,186,182,185,5841\n2024-01-04,182,184,180,181,7198",
    "Date",
    "Close",
  ],
  ["n,error\n10,0.5\n20,0.2\n40,0.1", "n", "error"],
])("the first guess for %j is %s and %s", (text, xName, yName) => {
  const { columns } = readTable(text);
  const { x, y } = guessRoles(columns);
  expect([columns[x]?.name, columns[y].name]).toEqual([xName, yName]);
});

/** The guessed y, and its standard deviations if they are plain. */
function errorBars(text, yName) {
  const { columns } = readTable(text);
  const y = yName ? columns.findIndex(({ name }) => name === yName) : guessRoles(columns).y;
  const error = findUncertainties(columns.map(toNamedValues)).find(({ of }) => of === y);
  const sizes = columns[error?.column]?.values.map((cell, row) =>
    Number((cell * error.factor * (error.relative ? columns[y].values[row] : 1)).toPrecision(9)),
  );
  return [y, error?.plain ? sizes : error && "offered"];
}

const table = (header, ...errors) =>
  [
    header,
    ...["10,2", "20,4", "30,6", "40,10"].map((row, at) => [
      row,
      ...errors.map((e) => e.split(" ")[at]),
    ]),
  ].join("\n");
const small = "0.1 0.1 0.2 0.3";
const bars = [0.1, 0.1, 0.2, 0.3];

// biome-ignore format: one case a line
test.each([
  ...["σ", "Error", "u(s)", "u_s", "Δs", "ds", "s_err", "+/-", "±", "Messfehler", "incertitude", "误差", "Standard deviation", "Std. Dev.", "SEM", "dy"].map(
    (name) => [`t,s,${name}`, [small], bars],
  ),
  ["t,s,Δt,Δs", ["1 1 1 2", small], bars],
  ["t,s,dx,dy", ["1 1 1 2", small], bars],
  ["t,s,t err,s err", ["1 1 1 2", small], bars],
  ["t,s,t_err", [small], undefined],
  ["t (s),s (m),u(s)", [small], bars],
  ["t (s),s (m),Error (s)", [small], undefined],
  ["t (s),s (m),Onzekerheid (m)", [small], bars],
  ["t (s),A (Bq),Spread (Bq)", [small], bars],
  ["t,s,Tolerance", ["±0.1 ±0.1 +/-0.2 ±0.3"], bars],
  ["t,s,", ["±0.1 ±0.1 ±0.2 ±0.3"], bars],
  ["t,s,,", ["± ± ± ±", small], bars],
  ["Year,Rain (mm),Snow (mm)", ["0.21 0.35 0.1 0.28"], "offered"],
  ["U (V),Current (A),dI (mA)", ["100 100 200 300"], bars],
  ["L,T,sT", [small], bars],
  ["t (s),s (m),Error (cm)", ["10 10 20 30"], bars],
  ["t (s),U (V),dU (mV)", ["100 100 200 300"], bars],
  ["t (s),m (kg),Error", ["100g 100g 200g 300g"], bars],
  ["n,t (min),Error (s)", ["6 6 12 18"], bars],
  ["t (s),A (cm²),Error (mm²)", ["10 10 20 30"], bars],
  ["t (s),v (m/s),Error (mm/s)", ["100 100 200 300"], bars],
  ["t (s),T (°C),Error (K)", [small], bars],
  ["t,s (m),Error (%)", ["5 5 10 10"], [0.1, 0.2, 0.6, 1]],
  ["t,s (m),% error", ["5 5 10 10"], [0.1, 0.2, 0.6, 1]],
  ["t,s (m),Error", ["5% 5% 10% 10%"], [0.1, 0.2, 0.6, 1]],
  ["t,s (m),Relative error", ["0.05 0.05 0.1 0.1"], [0.1, 0.2, 0.6, 1]],
  ["t,Yield (%),Error (%)", [small], bars],
  ["t (s),s (m),Error (inch)", [small], "offered"],
  ["t,s,Error", ["0.1 0 0.2 0.3"], "offered"],
  ["t,s,Error", ["0.1 NA 0.2 0.3"], "offered"],
  ["t,s,SD,SEM", [small, small], "offered"],
  ["t,s,other", [small], "offered"],
  ["t,s,Error", ["0.1 -0.1 0.2 -0.3"], undefined],
])("under %s with %j, the second column is y and has the error bars %j", (header, errors, expected) => {
  expect(errorBars(table(header, ...errors))).toEqual([1, expected]);
});

test("a measurement in its neighbour's unit is not taken for an error", () => {
  const spring =
    "Load (N),Length (cm),Extension (cm)\n1,20.5,0.5\n2,21.0,1.0\n3,21.6,1.6\n4,22.1,2.1";
  expect(errorBars(spring)).toEqual([2, undefined]);
  expect(errorBars(spring, "Length (cm)")).toEqual([1, undefined]);
});

test.each(["Mean,SD", "Mittel,Streuung"])("repeats under a merged name end in %s", (names) => {
  const rows = "10,6.3,6.4,6.5,6.4,0.1\n20,9,8.8,9.2,9,0.2\n40,12.6,12.9,12.6,12.7,0.17";
  const text = `Length (cm),Time (s),,,,\n,Trial 1,Trial 2,Trial 3,${names}\n${rows}`;
  expect(errorBars(text, readTable(text).columns[4].name)).toEqual([4, [0.1, 0.2, 0.17]]);
  expect(readTable(text).columns[4].unit).toBe("s");
});

test("each y has its own errors", () => {
  const text = "t,a,sd,b,sd\n1,5,0.1,50,1\n2,7,0.2,70,2\n3,9,0.3,80,3";
  expect(errorBars(text, "a")).toEqual([1, [0.1, 0.2, 0.3]]);
  expect(errorBars(text, "b")).toEqual([3, [1, 2, 3]]);
});

// biome-ignore format: one case a line
test.each([
  ["PassengerId", [7, 3, 12], true],
  ["Student No.", [7, 3, 12], true],
  ["case", [1, 2, 3, 4], true],
  ["Proband", [101, 102, 103, 104], true],
  ["kept", [1, 2, 4, 5, 6, 7, 9, 10], true],
  ["shuffled", [3, 1, 8, 5, 2, 7, 4, 6], true],
  ["Matrikel", [20231187, 20230412, 20230977], true],
  ["Year", [2001, 2002, 2003], false],
  ["day", [1, 2, 3], false],
  ["Load (N)", [1, 2, 3], false],
  ["age", [21, 22, 23], false],
  ["rooms", [3, 1, 2, 4], false],
  ["population", [1200450, 5300200, 2100900], false],
])("%s %j is an identifier: %s", (name, values, expected) => {
  const [column] = readTable([name, ...values].join("\n"), { separator: "\n" }).columns;
  expect(isIdentifier(toNamedValues(column))).toBe(expected);
});

test.each([
  ["Länge in cm,Kraft in N", ["cm", "N"]],
  ["Zeit t in s,Anzahl", ["s", undefined]],
  ["Time in seconds,Speed in m/s", ["seconds", "m/s"]],
  ["Time in bed,Mass in kg", [undefined, undefined]],
  ["Cases in UK,Deaths in UK", [undefined, undefined]],
  ["Change in T,Error in L", [undefined, undefined]],
])("the units of %s are %j", (header, units) => {
  expect(readTable(`${header}\n1,2\n3,5`).columns.map(({ unit }) => unit)).toEqual(units);
});
