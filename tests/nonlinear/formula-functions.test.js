// The special functions, branches and removable singularities of a formula, and its longest sizes.
import { describe, expect, test } from "vitest";
import { expectDigits, expectRefusal, lsq } from "../support/engine.js";
import { times } from "../support/numbers.js";

const { sin, cos, exp, sqrt, tanh, cosh, sinh, PI, LN2 } = Math;

const valuesAt = (formula, fixed, x) =>
  lsq.curves(lsq.fit({ x: [x.at(-1)], y: [1] }, { formula, fixed }), x)[0];

function expectRecovered(formula, truth, curve, x) {
  const fit = lsq.fit({ x, y: x.map(curve) }, { formula });
  expect([fit.outcome, fit.terms]).toEqual(["found", Object.keys(truth)]);
  expectDigits(fit.coefficients, Object.values(truth), 7);
}

const eulerGamma = 0.5772156649015329;
/** The digamma function at 1/2. The other values of erf and gamma are from published tables. */
const psiOfHalf = -eulerGamma - 2 * LN2;

test.each([
  ["erf(u)", 0.5, 0.5204998778130465, (2 * exp(-0.25)) / sqrt(PI)],
  ["erfc(u)", 5, 1.537459794428035e-12, (2 * exp(-25)) / sqrt(PI)],
  ["gamma(u)", 0.5, sqrt(PI), -sqrt(PI) * psiOfHalf],
  ["gamma(u)", -0.5, -2 * sqrt(PI), 2 * sqrt(PI) * (psiOfHalf + 2)],
  ["Gamma(u)", 5, 24, 24 * (25 / 12 - eulerGamma)],
  ["sinc(u)", 2, sin(2) / 2, sin(2) / 4 - cos(2) / 2],
  ["sinc(u)", 0.45, sin(0.45) / 0.45, sin(0.45) / 0.45 ** 2 - cos(0.45) / 0.45],
  ["sinc(u)", 1e-9, 1, 1e-9 / 3],
  ["sinc(u)", 0, 1, 0],
  ["log2(u)", 8, 3, 1 / (8 * LN2)],
  ["coth(u)", 0.7, 1 / tanh(0.7), 1 / sinh(0.7) ** 2],
  ["sech(u)", 0.7, 1 / cosh(0.7), sinh(0.7) / cosh(0.7) ** 2],
  ["pow(u, 2.5)", 4, 32, 20],
  ["sign(u) + sign(0*u)", -3, -1, 0],
  ["step(u) + 2*step(u - 1)", 0, 1, 0],
  ["min(u^2, 3*u, 7)", 2, 4, 4],
  ["max (u^2, 3*u)", 2, 6, 3],
  ["if(u < 2, u, 5*u)", 2, 10, 5],
  ["IF(u ≤ 2, u, 5*u)", 2, 2, 1],
  ["if(u = 2, u, 5*u) + if(u != 2, u, 0) + if(u <> 2, u, 0)", 2, 2, 1],
  ["if(1 < u <= 3, u^2, 0) + if(5 >= u > 2, 100, 0)", 2, 4, 4],
  ["if(u > 0, ln(u), 3*u)", -2, -6, 3],
  ["u + sqrt(max(0, u))", -2, -2, 1],
  ["u + if(u > 0, u, 0)^0.3", -2, -2, 1],
])("%s at %d has its value and the size of its slope", (formula, u, value, slope) => {
  const { values, errors } = lsq.evaluate(formula, { u: [u] }, { errors: { u: [1] } });
  expectDigits([values[0], errors[0]], [value, slope], 12);
});

test("each function's slope has the right sign", () => {
  for (const name of ["erf", "erfc", "gamma", "sinc", "log2", "coth", "sech"]) {
    const at = (u) => lsq.evaluate(`${name}(u) + 9*u`, { u: [u] }, { errors: { u: [1] } });
    const difference = (at(0.80001).values[0] - at(0.79999).values[0]) / 2e-5;
    expectDigits(at(0.8).errors, [difference], 8);
  }
});

test("an undefined argument or condition leaves the value undefined", () => {
  for (const formula of ["max(ln(u), 1)", "min(1, ln(u))", "step(ln(u))", "if(ln(u) < 0, 1, 2)"])
    expect(lsq.evaluate(formula, { u: [-1] }).values).toEqual([Number.NaN]);
});

describe("a function's name", () => {
  test.each([
    ["min + (max - min)/(1 + x)", ["min", "max"], []],
    ["gamma/pi/((x - x0)^2 + gamma^2)", ["gamma", "x0"], []],
    ["step = sign*x + if + pow", ["sign", "if", "pow"], []],
    ["gamma (x + 1)", ["gamma"], ["gamma"]],
    ["max*x + max(x + 1)", ["max"], ["max"]],
    ["max*max(x, b)", ["max", "b"], []],
    ["a*W(b*x) + J0(x)", ["a", "W", "b", "J0"], ["W", "J0"]],
    ["X*x + Y", ["X", "Y"], []],
  ])("in %s, the parameters are %j and the products %j", (formula, parameters, products) => {
    expect(lsq.parseFormula(formula)).toMatchObject({ parameters, products });
  });

  test("can be an input's", () => {
    expect(lsq.evaluate("step(1 + step)", { step: [3] }).values).toEqual([12]);
  });

  test("y can be an input", () => {
    expect(lsq.parseFormula("a*x + b*y", ["x", "y"]).parameters).toEqual(["a", "b"]);
  });
});

describe("a removable singularity", () => {
  test.each([
    ["sin(b*x)/(b*x)", 0, 1],
    ["sin(b*x)^2/x^2", 0, 9],
    ["(1 - cos(b*x))*x^-2", 0, 4.5],
    ["(sin(b*x) - b*x*cos(b*x))/x^3", 0, 9],
    ["x/(exp(x/b) - 1)", 0, 3],
    ["x^3/(exp(b*x) - 1)", 0, 0],
    ["coth(x/b) - b/x + 2", 0, 2],
    ["(x^b - 1)/(x - 1)", 1, 3],
    ["ln(1 + b*x)/atan(x) + erf(x)/asin(x) + sqrt(x)", 0, 3 + 2 / sqrt(PI)],
    ["(sqrt(1 + b*x) - 1)/tanh(x)", 0, 1.5],
  ])("%s at %d is its limit", (formula, x, limit) => {
    expectDigits([valuesAt(formula, { b: 3 }, [x, 0.5])[0]], [limit], 12);
  });

  test.each(["b/x", "sin(b*x)/x^2", "b*abs(x)/x", "b*sqrt(x)/x", "b*x*ln(x)/x"])(
    "%s has none at 0",
    (formula) => expect(valuesAt(formula, { b: 3 }, [0, 1])[0]).toBeNaN(),
  );

  test("is not a pole that only vanishes for special values of the parameters", () => {
    const data = { x: [0, 1, 2, 3], y: [1, 2, 3, 5] };
    for (const formula of ["a/x + b", "(a - b*cos(x))/x"])
      expectRefusal(() => lsq.fit(data, { formula }), "undefinedRow", /row 1/);
  });

  test("has the derivatives of the smooth curve, so the errors are those of sinc", () => {
    const x = times(41, (i) => (i - 20) / 4);
    const y = x.map((at, i) => (at ? (5 * sin(1.7 * at)) / at : 8.5) + 0.1 * sin(i * i));
    const [quotient, sinc] = ["A*sin(b*x)/x", "A*b*sinc(b*x)"].map((formula) =>
      lsq.infer({ x, y }, { formula, start: { A: 5, b: 1.7 } }),
    );
    expectDigits(quotient.coefficients, sinc.coefficients, 9);
    expectDigits(quotient.standardErrors, sinc.standardErrors, 9);
  });

  test("is not made up for 0/0 between two inputs, or in a column", () => {
    const data = { x: { u: [0, 1, 2], v: [0, 2, 3] }, y: [1, 2, 3] };
    expectRefusal(() => lsq.fit(data, { formula: "a*u/(u + v)" }), "undefinedRow", /row 1/);
    expect(lsq.fit(data, { formula: "a*sin(u)/u + b*v" }).outcome).toBe("found");
    expect(lsq.evaluate("u/u", { u: [0] }).values).toEqual([Number.NaN]);
  });
});

describe("fits with no starting values", () => {
  const x = times(41, (i) => (i - 20) / 4);
  test.each([
    ["A*sin(b*x)/(b*x)", { A: 5, b: 1.7 }, (x) => (x ? (5 * sin(1.7 * x)) / (1.7 * x) : 5)],
    ["Y = a*X + b", { a: 2, b: 3 }, (x) => 2 * x + 3],
    ["c + a*max(0, x - k)", { c: 1, a: 2, k: 0.6 }, (x) => 1 + 2 * Math.max(0, x - 0.6)],
    ["if(x < 0, a, b*sqrt(x))", { a: 4, b: 2 }, (x) => (x < 0 ? 4 : 2 * sqrt(x))],
    ["A*sech(x/w)^2", { A: 3, w: 1.5 }, (x) => 3 / cosh(x / 1.5) ** 2],
  ])("%s", (formula, truth, curve) => expectRecovered(formula, truth, curve, x));

  test("a parameter that only places a jump is not linear", () => {
    expect(lsq.parseFormula("step(x - k) + c").linear).toBe(false);
    expect(lsq.parseFormula("a*step(x - 1) + c").linear).toBe(true);
  });

  test("a Fourier series of 100 parameters", () => {
    const truth = Object.fromEntries(times(100, (k) => [`amplitude${k + 1}`, 1 / (k + 1)]));
    const formula = times(100, (k) => `amplitude${k + 1}*sin(${k + 1}*x)`).join(" + ");
    const curve = (x) => times(100, (k) => sin((k + 1) * x) / (k + 1)).reduce((a, b) => a + b);
    expectRecovered(
      formula,
      truth,
      curve,
      times(300, (i) => (PI * i) / 300),
    );
  });
});

test("tokens give the plain form of the text at each place", () => {
  const formula = '😀 ωx ×"a ""b"""**2³ ≤［';
  const tokens = lsq.tokenize(formula);
  expect(tokens.map(({ kind, text, from, to }) => [kind, text, formula.slice(from, to)])).toEqual([
    ["name", "😀", "😀"],
    ["name", "ω", "ω"],
    ["name", "x", "x"],
    ["symbol", "*", "×"],
    ["quoted", 'a "b"', '"a ""b"""'],
    ["symbol", "^", "**"],
    ["number", "", "2"],
    ["superscript", "", "³"],
    ["symbol", "<=", "≤"],
    ["symbol", "(", "［"],
  ]);
});
