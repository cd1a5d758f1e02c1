// The names, units and meanings beside the numbers of "Fit my data".
import { expect, test } from "vitest";
import { plainText } from "../../web/format/phrase.ts";
import { measured } from "../../web/report/entry.ts";
import { statementOf } from "../../web/report/statement.ts";
import { openText } from "../../web/state/opening.ts";
import { lab, tableOf } from "../data/lab.js";
import { fitOf, newState } from "../support/state.js";

async function fitted(table, settings = {}) {
  const state = newState();
  state.view.setDisplay({ mode: "fit" });
  await openText(state, tableOf(table));
  state.doc.set(settings);
  await fitOf(state);
  return state;
}

const entriesOf = async (table, settings) => statementOf(await fitted(table, settings)).entries;
const spaced = (text) => text.replace(/\s/g, " ");
const lineOf = (entry) =>
  spaced(`${plainText(entry.symbol)} = ${measured(entry)} | ${entry.meaning}`);

/** Ten points of a curve, each off it by a thousandth. */
function near(curve, x = "t (s)", y = "U (V)") {
  const places = Array.from({ length: 10 }, (_, i) => i + 1);
  return { [x]: places, [y]: places.map((at) => curve(at) + (-1) ** at / 1000) };
}

// The numbers are from the normal equations in exact fractions.
const air = {
  Year: [1980, 1990, 2000, 2010, 2020],
  "CO2 (ppm)": [338.8, 354.4, 369.7, 390.1, 414.2],
};

test("a polynomial over years lists the numbers of its equation", async () => {
  const entries = await entriesOf(air, { degree: 2, quantities: "2*a2; w1" });
  expect(entries.map(lineOf)).toEqual([
    "a₂ = 0.0158 ± 0.0028 | (Year − 2000)² coefficient",
    "a₁ = 1.865 ± 0.034 | (Year − 2000) coefficient",
    "a₀ = (370.28 ± 0.74) ppm | value at Year = 2000",
    "2·a₂ = 0.0316 ± 0.0057 | ",
    "w₁ = −61 ± 11 | ",
  ]);
});

test("a line over years gives its value among the data as well as its intercept", async () => {
  expect((await entriesOf(air)).map(lineOf)).toEqual([
    expect.stringMatching(/^slope = 1.8[67] ± 0.11 \| CO2 \(ppm\) per Year$/),
    "a₀ = (373.4 ± 1.6) ppm | value at Year = 2000",
    "intercept = (−3360 ± 220) ppm | value at Year = 0",
  ]);
});

test("a quantity may mix the equation's numbers with those from 0", async () => {
  const state = await fitted(air, { degree: 2, quantities: "a1 - w1" });
  const [{ value, standardError }] = state.results.of("report").quantities;
  // That is 2 × 2000 w₂.
  expect(value).toBeCloseTo(4000 * 0.0157857142857, 8);
  expect(standardError).toBeCloseTo(4000 * 0.0028413851178, 8);
});

test("a quantity of the equation's numbers keeps its digits on timestamps", async () => {
  const x = air.Year.map((year) => year + 1.7e9);
  const [own] = (
    await entriesOf({ x, y: air["CO2 (ppm)"] }, { degree: 2, quantities: "2*a0" })
  ).slice(-1);
  expect(own.value).toBeCloseTo(2 * 370.282857143, 6);
  expect(own.error).toBeCloseTo(2 * 0.740942588, 6);
});

test("a quantity may name those before it, and takes their units", async () => {
  const quantities = "kcat = Vmax/0.02 [1/min]; kcat/Km; e = 2*Km; 2*later; later = Km";
  const [, , ratio, kcat, efficiency, ...rest] = await entriesOf(lab.enzyme, {
    formula: "saturation",
    quantities,
  });
  expect(kcat.unit).toBe("1/min");
  expect(efficiency.value).toBeCloseTo(50 * ratio.value, 6);
  expect(efficiency.error).toBeCloseTo(50 * ratio.error, 6);
  expect(efficiency.unit).toBe("min⁻¹·mM⁻¹");
  expect(rest.map(({ symbol }) => plainText(symbol))).toEqual(["e", "later"]);
});

test("a quantity called e is not Euler's number to the next", async () => {
  const [slope, , , twice] = await entriesOf(lab.spring, { quantities: "e = slope; 2*e" });
  expect(twice.value).toBeCloseTo(2 * slope.value, 10);
});

test("no two numbers have one name", async () => {
  const quantities = "τ = tau*1000 [ms]; q = 2*tau; q = 3*tau; r = q/tau";
  const entries = await entriesOf(lab.decay, { formula: "decay", quantities });
  expect(entries.slice(3).map(({ symbol }) => plainText(symbol))).toEqual([
    "τ·1000",
    "q",
    "3·τ",
    "r",
  ]);
  expect(entries.at(-1).value).toBeCloseTo(2, 12);
});

test.each([
  ["saturation", (x) => (3 * x) / (x - 14), ["", "", "slope at t = 0"]],
  [
    "saturation-offset",
    (x) => 5 + (3 * x) / (2 + x),
    ["total change", "halfway point", "value at t = 0"],
  ],
  ["rise", (x) => Math.exp(x / 4) - 1, ["", "time constant"]],
  ["s-curve", (x) => 4 / (1 + Math.exp(x - 5)), ["level it starts from"]],
  ["s-curve", (x) => 4 / (1 + Math.exp(5 - x)), ["level it tends to"]],
  ["hill", (x) => 4 / (1 + (x / 3) ** 2), ["level it starts from", "Hill coefficient"]],
  ["damped-wave", (x) => Math.exp(-x / 6) * Math.sin(x), ["amplitude at t = 0"]],
])("%s says of its numbers only what is true of this curve", async (formula, curve, meanings) => {
  const entries = await entriesOf(near(curve), { formula });
  expect(entries.slice(0, meanings.length).map(({ meaning }) => meaning)).toEqual(meanings);
});

test.each([
  ["E (keV)", "counts", "counts·keV"],
  ["channel", "U (V)", "V·channel"],
  ["t (s)", "v (m/s)", "m"],
  ["x", "y", ""],
])("the area of a peak of %s and %s is in '%s'", async (x, y, unit) => {
  const table = near((at) => 9 * Math.exp(-((at - 5) ** 2) / 4), x, y);
  expect((await entriesOf(table, { formula: "gaussian" })).at(-1).unit).toBe(unit);
});

test.each([
  ["2*pi*sqrt(x/g)", ["s/V²"]],
  ["0.5*g*t^2 + v*t + s0", ["V/s²", "V/s", "V"]],
  ["a*(1 - exp(-k*(x - 0.3)))", ["V", "s⁻¹"]],
  ["a/(1 + b*x)", ["V", "s⁻¹"]],
  ["a*ln(x) + b*x", ["V", "V/s"]],
  ["a*(x/b)^n", ["", "", ""]],
  ["b*x^n + d", ["", "", "V"]],
  ["a*x/9.81 + b", ["", "V"]],
  ["a*exp(-B/(x + 273.15))", ["V", ""]],
  ["a/(x + x^2) + b", ["", ""]],
])("the parameters of %s are in %j", async (formula, units) => {
  const entries = await entriesOf(
    near((x) => 2 + Math.sqrt(x)),
    { formula },
  );
  expect(entries.map(({ unit }) => unit)).toEqual(units);
});

test("a line and the same line as a formula have one unit", async () => {
  const table = near((x) => 9.8 * x, "t (s)", "v (m/s)");
  expect((await entriesOf(table))[0].unit).toBe("m/s²");
  expect((await entriesOf(table, { formula: "a*x + b" }))[0].unit).toBe("m/s²");
});

test("a power's factor has a unit once its exponent is fixed", async () => {
  const table = near((x) => x ** 2);
  expect((await entriesOf(table, { formula: "power", fixed: { n: 2 } }))[0].unit).toBe("V/s²");
});

// T² = 4π² m / k with k = 20 N/m, which is 20,000 g/s².
const oscillator = near((m) => (4 * Math.PI ** 2 * m) / 20, "m (g)", "T2 (s²)");
oscillator["m (g)"] = oscillator["m (g)"].map((kilograms) => 1000 * kilograms);

test("a typed unit converts the value and its error, and later quantities use them", async () => {
  const quantities = "own = 4*pi^2/slope; k = 4*pi^2/slope [N/m]; half = k/2";
  const [own, k, half] = (await entriesOf(oscillator, { quantities })).slice(2);
  expect([own.unit, k.unit, half.unit]).toEqual(["g/s²", "N/m", "N/m"]);
  expect([k.value, half.value]).toEqual([expect.closeTo(20, 2), expect.closeTo(10, 2)]);
  expect(own.error / k.error).toBeCloseTo(1000, 6);
  expect(k.meaning).toMatch(/converted from g\/s²$/);
});

test("a typed unit of another kind is named as a clash", async () => {
  const state = await fitted(oscillator, { quantities: "k = 4*pi^2/slope [N]" });
  const { quantities, caveats } = statementOf(state);
  expect(quantities).toMatchObject([[{ unit: "g/s²", value: expect.closeTo(20_000, -1) }]]);
  expect(caveats).toEqual(["k comes out in g/s², which could not be converted to N."]);
});

test("a slope against a reciprocal has no stroke in its unit", async () => {
  expect((await entriesOf(near((x) => x, "f (s⁻¹)")))[0].unit).toBe("V·s");
  expect((await entriesOf(near((x) => x, "r (1/K)", "ln k")))[0].unit).toBe("K");
});

test("a reading off a wave does not claim to be all that there are", async () => {
  const table = near((x) => Math.exp(-x / 6) * Math.sin(x));
  const remark = async (readY) => {
    return statementOf(await fitted(table, { formula: "damped-wave", readY })).predictionRemark;
  };
  // It crosses 0 at π, 2π and 3π.
  expect(await remark(0)).toMatch(/at 3 places among your data\. A wave may have it again/);
  expect(await remark(1.5)).toMatch(/only beyond your data.*again further out/);
});

test.each([
  ["c/(mg·L⁻¹)", "c"],
  ["[S] (mM)", "[S]"],
  ["Zeit t in s", "Zeit t"],
])("%s is %s in the equation", async (name, symbol) => {
  const state = await fitted({ [name]: [1, 2, 3], y: [2, 4, 6] });
  expect(spaced(plainText(statementOf(state).equations[0].phrase))).toBe(`y = 2 ${symbol}`);
});
