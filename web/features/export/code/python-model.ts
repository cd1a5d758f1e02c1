// A model as a Python function of its parameters, with the start and the bounds that SciPy needs.
import type { Expression } from "../../../../wasm/library/formula.js";
import { contains } from "../../../domain/formula/expression.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import { inNumpy, namesIn, numpySetup, parameterNames, takesComplexStep } from "./expressions.js";
import { boundsOf, type CodeInput, freeTerms, usedTerms } from "./input.js";
import { factorsOf, inputNames } from "./python.js";
import { numpyLimits } from "./python-limits.js";
import { coefficientNames } from "./results.js";
import { testsOf } from "./series/input.js";
import { ownTerms } from "./series/python-terms.js";
import { code, list, number } from "./text.js";

/** The Python name of each term's coefficient. */
export const variablesOf = (input: CodeInput) =>
  input.series
    ? input.fit.terms.map((_, j) => `coef[${j}]`)
    : parameterNames(input, { parameters: coefficientNames(input) });

/** The arguments of a Python function of all the coefficients. */
export const argumentsOf = (input: CodeInput) => (input.series ? ["*coef"] : variablesOf(input));

/** The terms whose coefficients are the arguments of the function. */
export const unknownTerms = (input: CodeInput) =>
  input.formula ? freeTerms(input) : usedTerms(input);

export function unknownIndexes(input: CodeInput): number[] {
  const unknown = new Set(unknownTerms(input));
  return input.fit.structure.terms.flatMap((term, j) => (unknown.has(term) ? j : []));
}

function polynomialBody(input: CodeInput): string {
  const names = variablesOf(input);
  const { terms } = input.fit.structure;
  const parts = terms.map((term, j) => [names[j], ...factorsOf(input, term)].join(" * "));
  return terms.some(({ degree }) => degree > 0) || parts.length > 1
    ? parts.join(" + ")
    : `${parts[0]} * np.ones(len(y))`;
}

/** The formula in Python, with these names for its parameters. */
export function formulaBody({ formula }: CodeInput, inputs: string[], names: string[]) {
  return formula && inNumpy(formula.expression, namesIn(formula, inputs, names));
}

function seriesModel(
  input: CodeInput,
  { expression, parameters }: NonNullable<CodeInput["formula"]>,
): string {
  const inputs = inputNames(input);
  const names = parameterNames(input, { parameters });
  const hasTests = testsOf(input).length > 0;
  const all = withKnown(input, "coef");
  return code`
${numpySetup([expression])}

${numpyLimits(input)}
def formula(${[...inputs, ...names].join(", ")}):
    return ${formulaBody(input, inputs, names)}

${hasTests && `source = np.arange(${unknownIndexes(input).length})  # a test points several unknowns at one, to share it`}

def model(${inputs.join(", ")}, *unknown):
    """A shared parameter is one coefficient, and any other is one for each series in turn."""
    coef = 1.0 * np.array(unknown)${hasTests && "[source]"}
    ${all !== "coef" && `coef = ${all}  # those that are not fitted`}
    return formula(${inputs.join(", ")}, ${ownTerms(input, "series")})`;
}

export function modelFunction(input: CodeInput): string {
  const { formula, fit } = input;
  if (formula && input.series) return seriesModel(input, formula);
  const names = variablesOf(input);
  const inputs = inputNames(input);
  const unknown = unknownIndexes(input);
  const body = formulaBody(input, inputs, names) ?? polynomialBody(input);
  const known = fit.structure.terms.flatMap(({ role }, j) => {
    if (unknown.includes(j)) return [];
    const reason = role === "fixed" ? "held fixed" : "the other terms make this one redundant";
    return code`${names[j]} = ${fit.coefficients[j]}  # ${reason}`;
  });
  return code`
${formula && numpySetup([formula.expression])}

${numpyLimits(input)}
def model(${[...inputs, ...unknown.map((j) => names[j])].join(", ")}):
    ${known.join("\n")}
    return ${body}`;
}

/** A call of the model with these parameters, and with `x` in place of the first input. */
export function modelCall(input: CodeInput, parameters: string, x?: string): string {
  const [first, ...others] = inputNames(input);
  return `model(${[x ?? first, ...others].join(", ")}, *${parameters})`;
}

/**
 * Python for every coefficient, from an array of only the unknown ones. With `filler`, that stands
 * for each of the others. A series that has no result gets 0.
 */
export function withKnown(input: CodeInput, array: string, filler?: string): string {
  const { structure, coefficients } = input.fit;
  const unknown = new Set(unknownIndexes(input));
  const known = [...structure.terms.keys()].filter((j) => !unknown.has(j));
  const places = list(known.map((j, earlier) => j - earlier));
  const values = filler ?? list(known.map((j) => coefficients[j] || 0));
  return known.length > 0 ? `np.insert(${array}, ${places}, ${values})` : array;
}

/** A fit that runs off to infinity can end so near the largest double that it rounds past it. */
export function rounded(value: number, digits: number): number {
  const short = Number(value.toPrecision(digits));
  return Number.isFinite(short) ? short : value;
}

/** Three, and as many more as the term exceeds y by, since such terms cancel each other. */
function digitsOfTerm({ fit, inputs, y, model }: CodeInput, j: number): number {
  const largest = (values: ArrayLike<number>, origin = 0) =>
    Math.max(...rangeOf(values).map((end) => Math.abs(end - origin)));
  const size = fit.structure.terms[j].powers.reduce(
    (product, power, k) =>
      product * (fit.basisFunctions ? 1 : largest(inputs[k].values, model.center) ** power),
    Math.abs(fit.coefficients[j]),
  );
  return Math.min(17, 3 + Math.max(0, Math.ceil(Math.log10(size / largest(y.values))) || 0));
}

export function startValues(input: CodeInput): string {
  const { fit, formula } = input;
  const start = unknownIndexes(input).map((j) =>
    rounded(fit.coefficients[j], formula ? formula.digits[j] - 1 : digitsOfTerm(input, j)),
  );
  return code`
# SciPy needs starting values. These are the page's answer, rounded, so they lead to its minimum.
start = ${list(start)}`;
}

/** A term's lower and upper bound in Python. */
export function boundsInPython(input: CodeInput, term: number): string[] {
  const [low, high] = boundsOf(input, term) ?? [null, null];
  return [low === null ? "-np.inf" : number(low), high === null ? "np.inf" : number(high)];
}

export function boundArrays(input: CodeInput) {
  const pairs = unknownIndexes(input).map((j) => boundsInPython(input, j));
  const side = (k: number) => `np.array(${list(pairs.map((pair) => pair[k]))}, dtype=float)`;
  return input.model.bounds && `lower = ${side(0)}\nupper = ${side(1)}`;
}

/** Python that ends in an array of `result.x`, with any value that has reached a bound put on it. */
export const ontoBounds = (lower: string, upper: string, assign: string) => code`
# SciPy stops a hair short of a bound.
nearest = np.where(result.x - ${lower} < ${upper} - result.x, ${lower}, ${upper})
gap = abs(result.x - nearest) * np.sqrt((result.jac.T @ result.jac).diagonal())
${assign} np.where(gap <= 1e-7 * np.linalg.norm(result.fun), nearest, result.x)`;

/**
 * Whether an input of 0, such as a zero dose, may meet a fitted power. In real numbers that can give
 * an infinity, which the formula then divides by. In complex numbers it gives NaN.
 */
function raisesZero({ formula, inputs }: CodeInput): boolean {
  const has = (kind: "input" | "parameter", part: Expression) =>
    contains(part, ({ op }) => op === kind);
  const isFittedPower = (node: Expression) =>
    node.op === "power" && has("input", node.left) && has("parameter", node.right);
  return Boolean(
    formula &&
      contains(formula.expression, isFittedPower) &&
      inputs.some(({ values }) => values.includes(0)),
  );
}

/** How least_squares is to differentiate the model, and any entry whose interval is shown. */
export function derivativesOf(input: CodeInput): string {
  const { formula, fit, statement } = input;
  const shown = statement.entries.flatMap(({ source, intervalText }) =>
    intervalText && source.kind === "expression" ? source.expression : [],
  );
  const expressions = [...shown, ...(formula ? [formula.expression] : [])];
  if (expressions.every(takesComplexStep) && !raisesZero(input)) return 'jac="cs", diff_step=1e-12';
  // A step in proportion to a parameter would vanish at a bound of 0.
  const isAtZero = fit.atBound.some((name) => fit.coefficients[fit.terms.indexOf(name)] === 0);
  return isAtZero ? 'jac="3-point"' : 'jac="3-point", diff_step=1e-6';
}

/** The model's derivative by each parameter, from a least_squares that takes no step. */
export const jacobianOf = (input: CodeInput, x?: string) =>
  `least_squares(lambda c: ${modelCall(input, "c", x)} - y, coef, ${derivativesOf(input)}, max_nfev=1).jac`;

/** Wraps code that finds `spread` from `J`, so that it leaves out the parameters at a bound. */
export const apartFromBounds = ({ fit }: CodeInput, covariance: (matrix: string) => string) =>
  fit.atBound.length === 0
    ? covariance("J")
    : code`
free = (lower < coef) & (coef < upper)  # a parameter at its bound counts as fixed there
${covariance("J[:, free]")}
spread = np.eye(len(coef))[:, free] @ spread`;
