// What a formula's text means, and what a mistake in it is told.
import { describe, expect, test } from "vitest";
import { expectDigits, expectRefusal, lsq } from "../support/engine.js";
import { times } from "../support/numbers.js";

const { exp, log, log10, sqrt, abs, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, PI } = Math;

const operators = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  power: (a, b) => a ** b,
};

function valueOfTree(tree, values) {
  if (tree.op === "number") return tree.value;
  if (tree.op === "pi") return PI;
  if (tree.name) return values[tree.name];
  if (tree.left)
    return operators[tree.op](valueOfTree(tree.left, values), valueOfTree(tree.right, values));
  return ({ negate: (u) => -u, ln: log }[tree.op] ?? Math[tree.op])(
    valueOfTree(tree.argument, values),
  );
}

const [x, a, b] = [0.7, 1.3, 0.4];
const values = { x, a, b, ω: a, τ: b, b1: b, e: b, Vmax: a, x0: b };

describe.each([
  ["-x^2", -(x ** 2)],
  ["a^b^x", a ** (b ** x)],
  ["a**-x", a ** -x],
  ["a - b - x", a - b - x],
  ["a / b / x", a / b / x],
  ["a*-x", -a * x],
  ["y = 2x + a", 2 * x + a],
  ["f(x) = a x^2 exp(-b x)", a * x * x * exp(-b * x)],
  ["a(x + 1)(x - b)", a * (x + 1) * (x - b)],
  ["a e^x", a * exp(x)],
  ["2e^(-b x)", 2 * exp(-b * x)],
  ["2e-3x + 1.5E2 + .5", 0.002 * x + 150.5],
  ["a*x + e", a * x + b],
  ["a x² + b x⁻¹", a * x * x + b / x],
  ["a×x − b÷x", a * x - b / x],
  ["sin(2πx)·a", sin(2 * PI * x) * a],
  ["cos(ωx) * exp(-x/τ)", cos(a * x) * exp(-x / b)],
  ["ｙ＝ａ＊（ｘ＋２）", a * (x + 2)],
  ["a*[x + b₁]", a * (x + b)],
  ["a√x", a * sqrt(x)],
  ["EXP(a*x) + Ln(x) + arctan(x)", exp(a * x) + log(x) + atan(x)],
  ["Vmax*x/(x0 + x)", (a * x) / (b + x)],
  ["log10(a*x) + sqrt(b*x) + abs(b - x)", log10(a * x) + sqrt(b * x) + abs(b - x)],
  [
    "tan(a*x) + asin(b*x) + acos(b*x^2) + atan(a/x)",
    tan(a * x) + asin(b * x) + acos(b * x * x) + atan(a / x),
  ],
  ["sinh(a*x) * cosh(b*x) / tanh(a + x)", (sinh(a * x) * cosh(b * x)) / tanh(a + x)],
  ["(a*x)^(b*x) - (x/a)^3", (a * x) ** (b * x) - (x / a) ** 3],
])("%s", (formula, expected) => {
  const parsed = lsq.parseFormula(formula);

  test("has the value that it has by hand", () => {
    const fixed = Object.fromEntries(parsed.parameters.map((name) => [name, values[name]]));
    const fit = lsq.fit({ x: [x], y: [1] }, { formula, fixed });
    expectDigits(
      [valueOfTree(parsed.expression, values), ...lsq.predict(fit, [x])],
      [expected, expected],
      13,
    );
  });

  test("has derivatives that agree with differences", () => {
    const at = (name, by) =>
      valueOfTree(parsed.expression, { ...values, [name]: values[name] + by });
    expectDigits(
      parsed.derivatives.map((tree) => valueOfTree(tree, values)),
      parsed.parameters.map((name) => (at(name, 1e-5) - at(name, -1e-5)) / 2e-5),
      7,
    );
  });
});

test("numbers are read to the last bit", () => {
  for (const text of [
    "0.1",
    "8.314",
    "6.62607015e-34",
    "1.602176634E-19",
    "299792458",
    "6.02214076e23",
  ])
    expect(lsq.parseFormula(`${text}*x`).expression.left.value).toBe(Number(text));
});

test("parameters come in order of first appearance, and inputs go by their names", () => {
  const parsed = lsq.parseFormula('k*"dose (mg)" + t^n/k', ["t", "dose (mg)"]);
  expect([parsed.parameters, parsed.linear]).toEqual([["k", "n"], false]);
  expect(lsq.parseFormula("a + b*ln(x) + (a - c)/x").linear).toBe(true);
  expect(lsq.parseFormula("a*b*x").linear).toBe(false);
});

test.each([
  ["", "formulaSyntax", 1, /ends: expected a number/],
  ["a*x +", "formulaSyntax", 6, /ends: expected a number/],
  ["a*(x + b", "formulaSyntax", 9, /expected \)/],
  ["a*x + b)", "formulaSyntax", 8, /"\)": expected an operator/],
  ["τ*x + $", "formulaSyntax", 7, /"\$"/],
  ["a*x + 1,5", "formulaSyntax", 8, /","/],
  ["a*x 2", "formulaSyntax", 5, /operator/],
  ["a*sin x", "formulaSyntax", 7, /expected a bracket/],
  ["ln(y) = a*x", "formulaSyntax", 7, /only a name/],
  ["y^2 = a*x", "formulaSyntax", 5, /only a name/],
  ["1e999*x", "formulaSyntax", 1, /1e999/],
  ["ax + b", "formulaAmbiguous", 1, /a\*x or a_x/],
  ["a*log(x)", "formulaAmbiguous", 3, /ln or log10/],
  ["a*lnx", "formulaAmbiguous", 3, /ln\(x\)/],
  ["Asin(w*x)", "formulaAmbiguous", 1, /A\*sin or asin/],
  ["Aexp(-x)", "formulaAmbiguous", 1, /A\*exp/],
  ["Ae^x", "formulaAmbiguous", 1, /A\*e/],
  ["a/2x", "formulaAmbiguous", 4, /\(a\/2\)\*x or a\/\(2\*x\)/],
  ["a*e^2x", "formulaAmbiguous", 6, /e\^\(2\*x\) or e\^2\*x/],
  ["a*e^-k x", "formulaAmbiguous", 8, /e\^\(-k\*x\)/],
  ["a*besselj(x)", "formulaFunction", 3, /not a function.*tanh.*erf/],
  ["a*max(x)", "formulaSyntax", 8, /expected a comma/],
  ["pow(x, a, b)", "formulaSyntax", 9, /","/],
  ["if(x, a, b)", "formulaSyntax", 5, /expected a comparison/],
  ["if(x < 1, a)", "formulaSyntax", 12, /expected a comma/],
  ["a*(x < 1)", "formulaSyntax", 6, /"<"/],
  ["a*x + b*y", "formulaResponse", 9, /^y at position 9 is what the formula gives/],
  ["Y = a*X + Y", "formulaResponse", 11, /^Y at/],
  ['a*"z"', "formulaName", 3, /names are x/],
])("%j is refused at its place", (formula, code, position, message) => {
  const work = () => lsq.fit({ x: [1, 2], y: [1, 2] }, { formula });
  expectRefusal(work, code, message);
  expect(work).toThrow(expect.objectContaining({ details: expect.objectContaining({ position }) }));
});

test("a formula in another letter than the input's is not fitted as a constant", () => {
  expectRefusal(() => lsq.parseFormula("a*t + b"), "formulaInput", /in terms of x/);
});

test("two quotes in a quoted name stand for one", () => {
  expect(lsq.evaluate('2*"12"" pipe"', { '12" pipe': [3] }).values).toEqual([6]);
});

test("length, nesting and parameters have limits", () => {
  const nested = (depth) => `${"(".repeat(depth)}a*x${")".repeat(depth)}`;
  const terms = (count) => times(count, (k) => `c${k}*x^${k}`).join("+");
  expect(lsq.parseFormula("a*x".padEnd(4000)).parameters).toEqual(["a"]);
  expect(lsq.parseFormula(nested(30)).parameters).toEqual(["a"]);
  expect(lsq.parseFormula(terms(100)).parameters).toHaveLength(100);
  expectRefusal(() => lsq.parseFormula("x+".repeat(500_000)), "limit", /characters.*4,000\./);
  expectRefusal(() => lsq.parseFormula(`a${"+x".repeat(1990)}`), "limit", /in a row.*512/);
  for (const deep of [nested(31), `${"-".repeat(400)}x`, `${"x^".repeat(200)}a`])
    expectRefusal(() => lsq.parseFormula(deep), "limit", /nesting.*30/);
  expectRefusal(() => lsq.parseFormula(terms(101)), "limit", /parameters: 101.*100/);
});

test("a column from a formula carries its sources' errors, and leaves gaps as gaps", () => {
  const columns = { T: [2, 3, Number.NaN, 1], V: [4, 5, 6, -1] };
  const { values, errors } = lsq.evaluate("T^2*ln(V)", columns, {
    errors: { T: [0.1, 0.2, 0, 0], V: [0.3, 0, 0, 0] },
  });
  expectDigits(values.slice(0, 2), [4 * log(4), 9 * log(5)], 14);
  expectDigits(errors.slice(0, 2), [Math.hypot(0.4 * log(4), 0.3), 1.2 * log(5)], 14);
  expect([...values.slice(2), ...errors.slice(2)]).toEqual(Array(4).fill(Number.NaN));
  expectRefusal(() => lsq.evaluate("1/TT", columns), "formulaName", /TT .* T, V/);
  expectRefusal(() => lsq.evaluate("T*g", columns), "formulaName", /g .* T, V/);
});

test("a text means what its inputs say, whatever was read before it", () => {
  const parametersWith = (input) => lsq.parseFormula("u*v", [input]).parameters;
  expect(["u", "v", "v"].map(parametersWith)).toEqual([["v"], ["u"], ["u"]]);
  for (let i = 0; i < 2; i++) expect(() => lsq.parseFormula("u*", ["v"])).toThrow();
  expect(parametersWith("v")).toEqual(["u"]);
});
