// A formula and its parameters in Python.
import type { Expression } from "../../../../wasm/library/formula.js";
import { contains } from "../../../domain/formula/expression.js";
import type { CallName, Dialect } from "../../../domain/formula/write-expression.js";
import { writeExpression } from "../../../domain/formula/write-expression.js";
import type { CodeInput } from "./input.js";
import { inputNames } from "./python.js";
import { code, number } from "./text.js";

/** Python's own words, and the names that a formula's code uses. */
const keywords = `False None True and as assert async await break class continue def del elif else
except finally for from global if import in is lambda nonlocal not or pass raise return try while
with yield np math special min max ln sign step coth sech sinc sinc_slope digamma`.split(/\s/);

/** The reader's own name for each parameter, where Python allows it. */
export function parameterNames(
  input: CodeInput,
  { parameters }: { parameters: string[] },
): string[] {
  const taken = [...keywords, "x", ...inputNames(input)];
  return parameters.map((given, j) => {
    let name = /^[A-Za-zα-ρσ-ωΑ-ΡΣ-Ω][\wα-ρσ-ωΑ-ΡΣ-Ω]*$/.test(given) ? given : `p${j + 1}`;
    while (taken.includes(name) || (name !== given && parameters.includes(name))) name += "_";
    taken.push(name);
    return name;
  });
}

/** Gives each input and parameter of a formula its name in Python, from lists in the formula's order. */
export const namesIn =
  (
    formula: { inputs: string[]; parameters: string[] },
    inputs: string[],
    parameters: string[],
  ): Dialect["name"] =>
  ({ op, name }) =>
    op === "input"
      ? inputs[formula.inputs.indexOf(name)]
      : parameters[formula.parameters.indexOf(name)];

interface PythonFunction {
  /** For arrays: a function's name, or the code for a call. */
  numpy: string | ((argument: string) => string);
  /** For single numbers, with only the standard library. */
  plain: string;
  /** The code that defines `plain`, where Python has no such function. */
  definition?: string;
  /** Whether an imaginary step fails to give its derivative. */
  realOnly?: true;
}

const inBoth = (name: string, numpy = name) => ({ numpy: `np.${numpy}`, plain: `math.${name}` });
const ofSciPy = (name: string) => ({ numpy: `special.${name}`, plain: `math.${name}` });
const defined = (plain: string, body: string) => ({
  plain,
  definition: code`
def ${plain}(v):
    ${body}`,
});

const sincSlope = `if abs(v) < 0.01:
    return -v / 3 + v**3 / 30 - v**5 / 840
return (math.cos(v) - math.sin(v) / v) / v`;

const digamma = `if v < 0:
    return digamma(1 - v) - math.pi / math.tan(math.pi * v)
if v < 20:
    return digamma(v + 1) - 1 / v
return math.log(v) - 1 / (2 * v) - 1 / (12 * v**2) + 1 / (120 * v**4) - 1 / (252 * v**6)`;

const functions: Record<CallName, PythonFunction> = {
  exp: inBoth("exp"),
  ln: {
    numpy: "np.log",
    ...defined("ln", "return math.log(v) if v else -745  # so that 0**n * ln(0) is 0"),
  },
  log10: inBoth("log10"),
  log2: inBoth("log2"),
  sqrt: inBoth("sqrt"),
  abs: { numpy: "np.abs", plain: "abs", realOnly: true },
  sin: inBoth("sin"),
  cos: inBoth("cos"),
  tan: inBoth("tan"),
  asin: inBoth("asin", "arcsin"),
  acos: inBoth("acos", "arccos"),
  atan: inBoth("atan", "arctan"),
  sinh: inBoth("sinh"),
  cosh: inBoth("cosh"),
  tanh: inBoth("tanh"),
  coth: { numpy: (u) => `(1 / np.tanh(${u}))`, ...defined("coth", "return 1 / math.tanh(v)") },
  sech: {
    numpy: (u) => `(1 / np.cosh(${u}))`,
    ...defined("sech", "return 2 * math.exp(-abs(v)) / (1 + math.exp(-2 * abs(v)))"),
  },
  erf: ofSciPy("erf"),
  erfc: ofSciPy("erfc"),
  gamma: { ...ofSciPy("gamma"), realOnly: true },
  digamma: { numpy: "special.digamma", ...defined("digamma", digamma), realOnly: true },
  // NumPy's sinc is sin(πu)/(πu).
  sinc: {
    numpy: (u) => `np.sinc((${u}) / np.pi)`,
    ...defined("sinc", "return math.sin(v) / v if v else 1"),
  },
  sincSlope: {
    numpy: (u) => `(-special.spherical_jn(1, ${u}))`,
    ...defined("sinc_slope", sincSlope),
    realOnly: true,
  },
  sign: { numpy: "np.sign", ...defined("sign", "return (v > 0) - (v < 0)"), realOnly: true },
  step: {
    numpy: (u) => `np.heaviside(${u}, 1)`,
    ...defined("step", "return 1 if v >= 0 else 0"),
    realOnly: true,
  },
  min: { numpy: "np.minimum", plain: "min", realOnly: true },
  max: { numpy: "np.maximum", plain: "max", realOnly: true },
};

/** The functions that any of the expressions call. */
const functionsIn = (expressions: Expression[]) =>
  Object.entries(functions)
    .filter(([name]) => expressions.some((each) => contains(each, ({ op }) => op === name)))
    .map(([, found]) => found);

const hasBranches = (expression: Expression) => contains(expression, ({ op }) => op === "if");

/** Whether SciPy can take its derivatives by an imaginary step, which gives them to every digit. */
export const takesComplexStep = (expression: Expression) =>
  !hasBranches(expression) && !functionsIn([expression]).some(({ realOnly }) => realOnly);

const python = { number, signs: { multiply: " * ", divide: " / ", power: "**" } };

/** Arrays cannot be compared in a chain, so a < x < b becomes (a < x) & (x < b). */
function elementwise(chain: string[]): string {
  const pairs = chain.flatMap((_, k) => (k % 2 === 1 ? chain.slice(k - 1, k + 2).join(" ") : []));
  return pairs.length === 1 ? pairs[0] : pairs.map((pair) => `(${pair})`).join(" & ");
}

/** The code needs `numpySetup` before it. */
export const inNumpy = (expression: Expression, name: Dialect["name"]) =>
  writeExpression(expression, {
    ...python,
    name,
    pi: "np.pi",
    call(called, ...operands) {
      const { numpy } = functions[called];
      return typeof numpy === "string" ? `${numpy}(${operands.join(", ")})` : numpy(operands[0]);
    },
    conditional: (chain, ifTrue, ifFalse) =>
      `np.where(${elementwise(chain)}, ${ifTrue}, ${ifFalse})`,
  });

export function numpySetup(expressions: Expression[]): string {
  const needsSciPy = functionsIn(expressions).some(({ numpy }) =>
    (typeof numpy === "string" ? numpy : numpy("")).includes("special."),
  );
  const quiet =
    'np.seterr(all="ignore")  # np.where also works out the branch that it does not take';
  return code`
${needsSciPy && "from scipy import special"}
${expressions.some(hasBranches) && quiet}
`;
}

/** The code needs `import math` and `plainDefinitions` before it. */
export const inPlainPython = (expression: Expression, name: Dialect["name"]) =>
  writeExpression(expression, {
    ...python,
    name,
    pi: "math.pi",
    call: (called, ...operands) => `${functions[called].plain}(${operands.join(", ")})`,
    conditional: (chain, ifTrue, ifFalse) => `(${ifTrue} if ${chain.join(" ")} else ${ifFalse})`,
  });

export const plainDefinitions = (expressions: Expression[]) =>
  functionsIn(expressions)
    .flatMap(({ definition }) => definition ?? [])
    .join("\n\n");
