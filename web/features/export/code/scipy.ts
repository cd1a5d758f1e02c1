// SciPy, for a formula or a robust loss.

import { lossRow } from "../../../domain/fit/losses.js";
import type { FittedFormula } from "../../../engine/jobs/formula-fit.js";
import { inNumpy, numpySetup, parameterNames, takesComplexStep } from "./expressions.js";
import { type CodeInput, freeTerms, usedTerms } from "./input.js";
import { conditionOf, roundingWarning } from "./precision.js";
import { design, heading, inputNames, leftOutNote, nothingToFit, numpyData } from "./python.js";

import {
  deficientCovariance,
  leastSquaresCovariance,
  sandwichCovariance,
} from "./python-covariance.js";
import { numpyLimits } from "./python-limits.js";

import { printResults } from "./python-results.js";
import { code, list } from "./text.js";

function modelFunction(input: CodeInput, formula: FittedFormula): string {
  const { structure, coefficients } = input.fit;
  const names = parameterNames(input, formula);
  const inputs = inputNames(input);
  const body = inNumpy(formula.expression, ({ op, name }) =>
    op === "input" ? inputs[formula.inputs.indexOf(name)] : names[formula.parameters.indexOf(name)],
  );
  const isFixed = (j: number) => structure.terms[j].role === "fixed";
  const held = names.flatMap((name, j) =>
    isFixed(j) ? code`${name} = ${coefficients[j]}  # held fixed` : [],
  );
  return code`
${numpySetup([formula.expression])}

${numpyLimits(input)}
def model(${[...inputs, ...names.filter((_, j) => !isFixed(j))].join(", ")}):
    ${held.join("\n")}
    return ${body}`;
}

/** Minimises the loss of `residuals` from `start`, into `result`. */
function minimise(
  { model, fit, weights }: CodeInput,
  residuals: string,
  derivatives: string,
): string {
  const robust = lossRow(model.loss).python.scipy;
  const weighted =
    robust &&
    weights &&
    code`
def weighted_${robust.name}(z):
    """The loss and its two derivatives, at z = (residual / delta)**2."""
    ${robust.ofSquare}`;
  const chosen = model.delta === undefined && "  # the page chose it from the residuals";
  return code`
${robust && `# ${robust.about}`}
${robust && code`delta = ${fit.delta}${chosen}`}

${weighted}

result = least_squares(
    lambda coef: ${weights && !robust ? `np.sqrt(weights) * (${residuals})` : residuals},
    start,
    ${robust && `loss=${weights ? `weighted_${robust.name}` : `"${robust.name}"`}, f_scale=delta,`}
    ${derivatives}
    xtol=1e-15, ftol=None, gtol=None, max_nfev=10_000,  # the defaults stop after a few digits
)`;
}

/** Finds `coef`, so that X @ coef comes closest to `target`. */
const leastAbsolute = ({ weights }: CodeInput, target: string) => code`
# The least sum of |residual| is a linear programme, in which each residual is above - below.
Q, R = np.linalg.qr(X)  # the same curves, from columns of like size
n, size = Q.shape
unit = np.std(${target}) or 1
costs = ${weights ? "weights / weights.mean()" : "np.ones(n)"}
result = linprog(
    np.concatenate([np.zeros(size), costs, costs]),
    A_eq=sparse.hstack([sparse.csr_array(Q), sparse.eye(n), -sparse.eye(n)]),
    b_eq=${target.includes(" ") ? `(${target})` : target} / unit,
    bounds=[(None, None)] * size + [(0, None)] * (2 * n),
)
coef = np.linalg.solve(R, result.x[:size]) * unit`;

/** A fit that runs off to infinity can end so near the largest double that it rounds past it. */
function rounded(value: number, digits: number): number {
  const short = Number(value.toPrecision(digits));
  return Number.isFinite(short) ? short : value;
}

function ofFormula(input: CodeInput, formula: FittedFormula): string {
  const { fit, model } = input;
  const free = freeTerms(input);
  const call = (values: string) => `model(${inputNames(input).join(", ")}, *${values})`;
  const start = fit.structure.terms.flatMap((term, j) =>
    free.includes(term) ? rounded(fit.coefficients[j], formula.digits[j] - 1) : [],
  );
  const smooth = takesComplexStep(formula.expression);
  const derivatives = smooth ? 'jac="cs", diff_step=1e-12' : 'jac="3-point", diff_step=1e-6';
  const descend = code`
# SciPy needs starting values. These are the page's answer, rounded.
start = ${list(start)}

${minimise(input, `${call("coef")} - y`, `${derivatives}, x_scale="jac",`)}
coef = result.x`;
  const linear = code`
# The model is linear in its parameters, so each has a column.
offset = ${call(`np.zeros(${free.length})`)}
X = np.column_stack([${call("one")} - offset for one in np.eye(${free.length})])

${leastAbsolute(input, "y - offset")}`;
  // Under a robust loss, result.jac is scaled by the loss, so SciPy is asked for the plain derivatives.
  const plain = `least_squares(lambda c: ${call("c")} - y, coef, ${derivatives}, max_nfev=1).jac`;
  const covariance = () =>
    model.loss === "squared"
      ? (fit.rank < free.length ? deficientCovariance : leastSquaresCovariance)(input, "result.jac")
      : sandwichCovariance(input, model.loss === "absolute" ? "X" : plain);
  return code`
${modelFunction(input, formula)}

${free.length === 0 ? "coef = []" : model.loss === "absolute" ? linear : descend}
fitted = ${call("coef")}

${printResults(input, free, covariance)}`;
}

function ofPolynomial(input: CodeInput): string {
  const used = usedTerms(input);
  const { matrix, toPowers } = design(input, used, "X");
  const descend = code`
Q, R = np.linalg.qr(X)  # the same curves, from columns of like size
start = Q.T @ y  # least squares

${minimise(input, "Q @ coef - y", "jac=lambda coef: Q.copy(),")}
coef = np.linalg.solve(R, result.x)`;
  const solve = code`
${leftOutNote(input, used)}
${matrix}

${input.model.loss === "absolute" ? leastAbsolute(input, "y") : descend}
fitted = X @ coef
${toPowers && "coef = to_powers @ coef"}`;
  return code`
${used.length > 0 ? solve : nothingToFit}

${printResults(input, used, () => sandwichCovariance(input, "X", toPowers))}`;
}

const outcomeWarnings = {
  found: false,
  notUnique: "other answers fit just as well",
  tied: "other answers fit just as well",
  atInfinity: "the best fit lies at infinity",
  notConverged: "the page's fit did not converge",
} as const;

export function scipy(input: CodeInput): string {
  const { formula, fit, model } = input;
  const warning =
    outcomeWarnings[fit.outcome] || (!formula && roundingWarning(input, conditionOf(input)));
  const imports =
    model.loss === "absolute"
      ? "from scipy import sparse\nfrom scipy.optimize import linprog"
      : "from scipy.optimize import least_squares";
  return code`
${heading(input, "in SciPy", warning)}

${numpyData(input, imports)}

${formula ? ofFormula(input, formula) : ofPolynomial(input)}`;
}
