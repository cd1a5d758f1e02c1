// Units: reading, the algebra, conversion and printing. The factors are from the SI brochure.
import { describe, expect, test } from "vitest";
import { differenceRatio, valueRatio } from "../../wasm/table/units/conversion.ts";
import { parseUnit } from "../../wasm/table/units/unit.ts";
import { presets } from "../../web/domain/fit/shapes.ts";
import { columnUnits, termUnit } from "../../web/domain/units/column-unit.ts";
import { expressionUnit } from "../../web/domain/units/expression-unit.ts";
import { formulaParameterUnits } from "../../web/domain/units/formula-parameter-units.ts";
import { quantityUnit } from "../../web/domain/units/quantity-unit.ts";
import { writeUnit } from "../../web/format/unit.ts";
import { lsq } from "../support/engine.js";

const words = { steps: { day: "天", second: "秒" }, per: (unit) => `per ${unit}` };
const write = (unit) => writeUnit(unit, words);

/** "t [s]" is a column t in seconds. */
function column(heading) {
  const [, name, unit] = /^(.*?)(?: \[(.*)\])?$/.exec(heading);
  return { name, unit };
}
const columnsOf = (x, y) => columnUnits({ y: column(y), inputs: [column(x)] });

function parametersOf(formula, columns, fixed) {
  const preset = presets[formula];
  const { expression, parameters } = lsq.parseFormula(preset?.formula ?? formula);
  const units = formulaParameterUnits({ expression, inputs: ["x"], preset }, columns, fixed);
  return new Map(parameters.map((name) => [name, units.get(name) ?? null]));
}

describe("a slope", () => {
  test.each([
    ["t [s]", "v [m/s]", "m/s²"],
    ["m [g]", "v [m/s]", "m·s⁻¹·g⁻¹"],
    ["f [s⁻¹]", "U [V]", "V·s"],
    ["r [1/K]", "ln k", "K"],
    ["t [s]", "ln(V)", "s⁻¹"],
    ["t [s]", "log length", "per s"],
    ["c [mg/L]", "Absorbance", "per mg/L"],
    ["t [s]", "I [a.u.]", "(a.u.)/s"],
    ["t [min]", "T [deg C]", "(deg C)/min"],
    ["V [m3]", "m [kg]", "kg/m³"],
    ["U [V]", "U [V]", ""],
    ["Mass", "v [m/s]", ""],
    ["x", "y", ""],
  ])("of %s and %s is in '%s', as a line and as a formula", (x, y, unit) => {
    const columns = columnsOf(x, y);
    expect(write(termUnit(columns, [1]))).toBe(unit);
    expect(write(parametersOf("a*x + b", columns).get("a"))).toBe(unit);
  });

  test("against dates is in the reader's language, and cancels as seconds do", () => {
    const dated = (step, y) =>
      columnUnits({ y: column(y), inputs: [{ name: "when", calendar: { step } }] });
    expect(write(termUnit(dated("day", "h [cm]"), [1]))).toBe("cm/天");
    expect(write(termUnit(dated("second", "v [m/s]"), [1]))).toBe("m/s²");
  });

  test("of a product of inputs has both their units", () => {
    const columns = columnUnits({ y: column("P [W]"), inputs: ["U [V]", "I [A]"].map(column) });
    expect(write(termUnit(columns, [1, 1, 1]))).toBe("W·V⁻¹·A⁻¹");
  });
});

describe("a formula's parameters", () => {
  const columns = columnsOf("t [s]", "c [J/(kg·K)]");
  const volts = columnsOf("t [s]", "U [V]");
  const unitsOf = (...args) => [...parametersOf(...args).values()].map(write);

  test.each([
    ["exponential", ["V", "s", "V"]],
    ["growth", ["V", "s⁻¹"]],
    ["power-offset", ["", "", "V"]],
    ["logarithm", ["V", "V"]],
    ["saturation", ["V", "s"]],
    ["rise", ["V", "s"]],
    ["s-curve", ["V", "s⁻¹", "s"]],
    ["hill", ["V", "", "s"]],
    ["gaussian", ["V", "s", "s"]],
    ["lorentzian", ["V", "s", "s", "V"]],
    ["damped-wave", ["V", "s", "rad/s", "rad", "V"]],
    ["L/(1 + (K/x)^n)", ["V", "s", ""]],
    ["A*exp(-(x/tau)^b)", ["V", "s", ""]],
    ["a/(x + x^2) + b", ["", ""]],
    ["a*erf((x - m)/w) + c", ["V", "s", "s", "V"]],
    ["h*step(x - x0) + c", ["V", "s", "V"]],
    ["min(a*x, top)", ["V/s", "V"]],
    ["a*max(x - x0, 0)", ["V/s", "s"]],
    ["if(lo < x <= hi, a*x, b)", ["s", "s", "V/s", "V"]],
    ["a*pow(x, 2)", ["V/s²"]],
  ])("of %s are in %j", (formula, units) => {
    expect(unitsOf(formula, volts)).toEqual(units);
  });

  test.each([
    [2, "V/s²"],
    [-1, "V·s"],
    [0.75, "V/s^0.75"],
    [0, "V"],
  ])("of a power with n fixed at %d include %s", (n, unit) => {
    expect(unitsOf("power", volts, { n })).toEqual([unit, ""]);
  });

  test("keep a column's own spelling", () => {
    expect(unitsOf("decay", columns)).toEqual(["J/(kg·K)", "s"]);
  });
});

test.each([
  ["4pi^2 L/T^2", "m/s²"],
  ["1/T", "s⁻¹"],
  ["sqrt(L)", "m^0.5"],
  ["(L^(1/3))^3", "m"],
  ["g*T^2/2", "m"],
  ["rho*L^3", "kg"],
  ["4/3*pi*L^3", "m³"],
  ["T/20", "s"],
  ["L - 0.012", "m"],
  ["C + 273.15", "K"],
  ["1/(C + 273)", "K⁻¹"],
  ...["ln(L)", "L/100", "L*10^3", "9.81*T", "L + T", "N*L", "L^N", "C - 273.15"].map((f) => [
    f,
    "",
  ]),
  ...["C*9/5 + 32", "32 + 9*C/5", "C*9/5", "(F - 32)*5/9", "2*C + 30", "H/24"].map((f) => [f, ""]),
])("the column %s is in '%s'", (text, unit) => {
  const given = { L: "m", T: "s", g: "m/s^2", rho: "kg m⁻³", C: "°C", F: "°F", H: "h" };
  const units = new Map(Object.entries(given).map(([name, own]) => [name, parseUnit(own)]));
  const { expression } = lsq.parseFormula(text, [...units.keys(), "N"]);
  expect(write(expressionUnit(expression, { units }))).toBe(unit);
});

describe("conversion", () => {
  const ratio = (from, to, of = valueRatio) => of(parseUnit(from), parseUnit(to));

  test.each([
    ["g/s²", "N/m", 1e-3],
    ["km/h", "m/s", 1 / 3.6],
    ["g/cm3", "kg m-3", 1000],
    ["J/mol K", "kJ/(mol·K)", 1e-3],
    ["mM⁻¹·min⁻¹", "L/(mol s)", 1000 / 60],
    ["V/mA", "kΩ", 1],
    ["ms/kΩ", "µF", 1],
    ["V·s", "mWb", 1000],
    ["eV", "J", 1.602176634e-19],
    ["kWh", "MJ", 3.6],
    ["°C/min", "K/s", 1 / 60],
    ["per day", "1/h", 1 / 24],
    ["rad/s", "deg/s", 180 / Math.PI],
    ["cm/m", "%", 1],
    ["counts/min", "counts/s", 1 / 60],
    ["kcps", "cps", 1000],
    ["毫米", "厘米", 0.1],
    ["万元", "元", 1e4],
  ])("from %s to %s is %d", (from, to, factor) => {
    expect(ratio(from, to) / factor).toBeCloseTo(1, 14);
    expect(ratio(to, from) * factor).toBeCloseTo(1, 14);
  });

  test.each([
    ["g/s", "N/m"],
    ["min", "in"],
    ["min", "m"],
    ["ppm", "pm"],
    ["pH", "H"],
    ["dpm", "cpm"],
    ["mph", "kph"],
    ["mt", "t"],
    ["ha", "a"],
    ["dB", "B"],
    ["cd", "d"],
    ["g", "m/s²"],
    ["C", "K"],
    ["F", "C"],
    ["°C", "K"],
    ["°C", "°F"],
    ["rad/s", "Hz"],
    ["rpm", "Hz"],
    ["m/m", "°"],
    ["Cal", "J"],
    ["mg/100 mL", "g/L"],
  ])("between %s and %s is refused", (a, b) => {
    expect([ratio(a, b), ratio(b, a)]).toEqual([null, null]);
  });

  test("a difference of temperatures converts", () => {
    expect(ratio("°C", "mK", differenceRatio)).toBe(1000);
  });
});

describe("a quantity", () => {
  function quantity(x, y, formula, typed, model = "slope*x + intercept") {
    const columns = columnsOf(x, y);
    const units = parametersOf(model, columns);
    const { expression } = lsq.parseFormula(formula, [...units.keys()], { closed: true });
    const { unit, factor, clash } = quantityUnit(expression, { units, columns }, typed);
    return [write(unit), Number(factor.toPrecision(12)), clash];
  }

  test.each([
    ["t [s]", "ln V", "-1/slope", "", "s", 1],
    ["t [s]", "ln V", "-1/slope", "ms", "ms", 1000],
    ["t [s]", "ln V", "exp(intercept)", "V", "V", 1],
    ["t [s]", "ln V", "exp(intercept)/slope", "", "", 1],
    ["t [s]", "y", "-intercept/slope", "", "s", 1],
    ["m [g]", "T2 [s²]", "4*pi^2/slope", "N/m", "N/m", 1e-3],
    ["m [g]", "L [m]", "9.81/1000/slope", "N/m", "N/m", 1],
    ["t [s]", "L [cm]", "10*intercept", "mm", "mm", 1],
    ["t [s]", "L [cm]", "2*intercept", "mm", "mm", 10],
    ["I [A]", "U", "slope", "Ω", "Ω", 1],
    ["t [s]", "N", "slope", "per min", "per min", 60],
    ["U [V]", "W [V]", "slope", "%", "%", 100],
    ["U [V]", "W [V]", "20*log10(slope)", "dB", "dB", 1],
    ["x", "y", "slope", "%", "%", 1],
  ])("of %s and %s, %s typed as '%s', is in '%s' after × %d", (x, y, formula, typed, ...shown) => {
    expect(quantity(x, y, formula, typed)).toEqual([...shown, undefined]);
  });

  test.each([
    ["t [s]", "m [g]", "slope", "N/m", "g/s"],
    ["t [s]", "T [°C]", "intercept", "K", "°C"],
    ["t [s]", "distance", "slope", "km/h", "per s"],
  ])("of %s and %s, %s typed as %s, clashes and stays in %s", (x, y, formula, typed, unit) => {
    expect(quantity(x, y, formula, typed)).toEqual([unit, 1, typed]);
  });

  test.each([
    ["2*pi/omega", "", ["s", 1, undefined]],
    ["omega/(2*pi)", "kHz", ["kHz", 1e-3, undefined]],
    ["2*omega", "", ["rad/s", 1, undefined]],
    ["omega*tau/2", "", ["", 1, undefined]],
    ["sqrt(omega^2 + 1/tau^2)", "", ["s⁻¹", 1, undefined]],
    ["omega", "Hz", ["rad/s", 1, "Hz"]],
    ["phi", "°", ["°", 57.2957795131, undefined]],
  ])("of a wave, %s typed as '%s', is %j", (formula, typed, expected) => {
    expect(quantity("t [s]", "U [V]", formula, typed, "damped-wave")).toEqual(expected);
  });
});
