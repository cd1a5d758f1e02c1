// Angles in degrees, concentrations, and names that only look as if they had a unit.
import { expect, test } from "vitest";
import { checkTypedFormula } from "../../web/state/model-formula.ts";
import { openText } from "../../web/state/opening.ts";
import { tryFormula } from "../../web/state/typed-formula.ts";
import { lsq } from "../support/engine.js";
import { newState } from "../support/state.js";

async function pasted(text) {
  const state = newState();
  await openText(state, text);
  return state;
}

async function asEntered(table, typed) {
  const state = await pasted(table);
  let checked;
  await state.results.first(async (ask) => {
    checked = await checkTypedFormula(state, ask, typed);
  });
  return checked;
}

async function columnFrom(text, formula) {
  const { doc, results } = await pasted(text);
  let column;
  await results.first(async (ask) => {
    column = await tryFormula(ask, doc.dataset, doc.dataset.columns.length, formula);
  });
  return [...column.values].map((value) => Number(value.toFixed(12)));
}

test.each([
  ["i (°)", "sin(i)", [0, 0.5, 1]],
  ["i (deg)", "cos(90 - i)", [0, 0.5, 1]],
  ["i (°)", "sin(i*pi/180)", [0, 0.5, 1]],
  ["i", "sin(i°)", [0, 0.5, 1]],
  ["i (rad)", "sin(i)", [0, -0.988031624093, 0.893996663601]],
  ["[S] (mM)", "[S]/3", [0, 10, 30]],
  ["swing time (s)", "if(swing time >= 30, max(y, 3), 0)", [0, 3, 4]],
  ["t", "late = if(t = 90, 1, 0)", [0, 0, 1]],
])("a column from %s by %s", async (name, formula, values) => {
  expect(await columnFrom(`${name},y\n0,1\n30,2\n90,4`, formula)).toEqual(values);
});

test.each([
  ["I0*cos(x)^2 + c", "I0*cos(x°)^2 + c"],
  ["I0*cos(2*(Angle - phi))", "I0*cos((2*(Angle - phi))°)"],
  ["I0*cos(x°)^2"],
  ["A*sin(omega*x + phi)"],
  ["A*sin(x/w)"],
  ["A*sin(0.01745*x)"],
  ["a*asin(x)"],
  ["A*sin(ωx)"],
  ["I = a*sinc(X) + Cos[X]", "a*sinc(X) + Cos[X°]"],
  ["a*sin(b*cos(x))", "a*sin(b*cos(x°))"],
  ["if(x <= 45, a*cos(x), b)", "if(x <= 45, a*cos(x°), b)"],
])("over degrees, %s is fitted as meant", async (typed, meant = typed) => {
  const table = "Angle (deg),I (lux)\n0,200\n45,100\n90,0";
  expect(await asEntered(table, typed)).toEqual({ text: meant });
});

test("Malus's law is fitted in degrees", () => {
  const data = { x: [0, 30, 45, 60, 90], y: [200, 150, 100, 50, 0] };
  expect(lsq.fit(data, { formula: "a*cos(x°)^2" }).coefficients[0]).toBeCloseTo(200, 10);
});

test("a concentration needs no quotes", async () => {
  const entered = await asEntered("[S] (mM),v\n1,2\n2,3\n4,4", 'V*[S]/[K + "[S]"]');
  expect(entered).toEqual({ text: 'V*"[S]"/[K + "[S]"]' });
});

test.each([
  ["1/[S]"],
  ["ln[A]"],
  ["ln (k)"],
  ["sin (r)"],
  ["CFU/mL"],
  ["cells/mL"],
  ["Counts/min"],
  ["OD (600 nm)"],
  ["Absorbance (540nm)"],
  ["Mean (n=5)"],
  ["Volume/mL", "mL"],
  ["mass/g", "g"],
  ["radius/cm", "cm"],
  ["c/(mg/L)", "mg/L"],
  ["1/T (1/K)", "1/K"],
  ["Output (1000 t)", "1000 t"],
  ["[S] (mM)", "mM"],
])("the unit of %s", (name, unit) => {
  expect(lsq.readTable(`t (s),${name}\n1,2\n2,3\n3,5`).columns[1].unit).toBe(unit);
});

test("v/[S] beside [S] is a ratio", () => {
  expect(lsq.readTable("[S] (mM),v/[S]\n1,2\n2,3\n3,5").columns[1].unit).toBeUndefined();
});

test("a header says that times are minutes and seconds", () => {
  const { columns } = lsq.readTable("Time (mm:ss),T\n0:00,85\n0:30,79\n15:00,26");
  expect(columns[0]).toMatchObject({ unit: "s", values: [0, 30, 900] });
});
