// SciPy, for every fit that NumPy alone cannot make.

import { lossRow } from "../../../domain/fit/losses.js";
import { type CodeInput, fitsIntercept, isOrdinary, penaltyOf, usedTerms } from "./input.js";
import { numpy, ridgeAlpha } from "./numpy.js";
import { conditionOf, roundingWarning } from "./precision.js";
import { design, heading, leftOutNote, meanOf, nothingToFit, numpyData } from "./python.js";
import {
  deficientCovariance,
  leastSquaresCovariance,
  sandwichCovariance,
} from "./python-covariance.js";
import { usesMethod } from "./python-intervals.js";
import {
  apartFromBounds,
  boundArrays,
  derivativesOf,
  jacobianOf,
  modelCall,
  modelFunction,
  ontoBounds,
  startValues,
  unknownTerms,
  withKnown,
} from "./python-model.js";
import { printResults } from "./python-results.js";
import {
  byLikelihood,
  estimatesScatter,
  needsSparse,
  refitsWithSpring,
} from "./scipy-likelihood.js";
import { code } from "./text.js";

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
    ${model.bounds ? "np.clip(start, lower, upper), bounds=(lower, upper)" : "start"},
    ${robust && `loss=${weights ? `weighted_${robust.name}` : `"${robust.name}"`}, f_scale=delta,`}
    ${derivatives}
    xtol=1e-15, ftol=None, gtol=None, max_nfev=10_000,  # the defaults stop after a few digits
)`;
}

/** Finds `coef`, so that X @ coef comes closest to `target`. */
const leastAbsolute = ({ weights, model: { bounds } }: CodeInput, target: string) => code`
# The least sum of |residual| is a linear programme, in which each residual is above - below.
${bounds ? "lengths = np.linalg.norm(X, axis=0)\nQ = X / lengths" : "Q, R = np.linalg.qr(X)"}  # the same curves, from columns of like size
n, size = Q.shape
unit = np.std(${target}) or 1
costs = ${weights ? "weights / weights.mean()" : "np.ones(n)"}
result = linprog(
    np.concatenate([np.zeros(size), costs, costs]),
    A_eq=sparse.hstack([sparse.csr_array(Q), sparse.eye(n), -sparse.eye(n)]),
    b_eq=${target.includes(" ") ? `(${target})` : target} / unit,
    bounds=${bounds ? "[*zip(lower * lengths / unit, upper * lengths / unit)]" : "[(None, None)] * size"} + [(0, None)] * (2 * n),
)
coef = ${bounds ? "result.x[:size] / lengths" : "np.linalg.solve(R, result.x[:size])"} * unit
${bounds && "for bound in lower, upper:  # undo the rounding at a bound\n    coef = np.where(np.isclose(coef, bound, rtol=1e-12, atol=0), bound, coef)"}`;

/** Finds `coef` from `X` and `offset`. */
function boundedRidge(input: CodeInput): string {
  const { model, weights } = input;
  const deviations = `np.sqrt(${meanOf(input, `(X - ${meanOf(input, "X", "axis=0")}) ** 2`, "axis=0")})`;
  const root = weights && " * np.sqrt(weights)";
  return code`
# Ridge is least squares with an extra row for each term, which pulls its coefficient to 0.
alpha = ${ridgeAlpha(input)}
scale = ${model.standardize ? `np.where(np.ptp(X, axis=0) > 0, ${deviations}, 1)` : "np.ones(X.shape[1])"}
${fitsIntercept(input) && "scale[0] = 0  # the intercept is not penalised"}
A = np.vstack([X${root && `${root}[:, None]`}, np.sqrt(alpha) * np.diag(scale)])
b = np.append(${root ? `(y - offset)${root}` : "y - offset"}, np.zeros(len(scale)))
lengths = np.linalg.norm(A, axis=0)  # the solver wants columns of like size
coef = lsq_linear(A / lengths, b, (lower * lengths, upper * lengths), method="bvls", tol=1e-15).x / lengths`;
}

const solverOf = (input: CodeInput) =>
  input.model.loss === "absolute"
    ? "linprog"
    : penaltyOf(input).l2
      ? "lsq_linear"
      : "least_squares";

const needsStart = (input: CodeInput) => solverOf(input) === "least_squares";

/** Finds `coef` and `fitted` for the model function. */
function fitModel(input: CodeInput): string {
  const { model } = input;
  const size = unknownTerms(input).length;
  const call = (values: string) => modelCall(input, values);
  const descend = code`
${minimise(input, `${call("coef")} - y`, `${derivativesOf(input)}, x_scale="jac",`)}
${model.bounds ? ontoBounds("lower", "upper", "coef =") : "coef = result.x"}`;
  const linear = code`
# The model is linear in its parameters, so each has a column.
offset = ${call(`np.zeros(${size})`)}
X = np.column_stack([${call("one")} - offset for one in np.eye(${size})])

${model.loss === "absolute" ? leastAbsolute(input, "y - offset") : boundedRidge(input)}`;
  return code`
${boundArrays(input)}

${size === 0 ? "coef = []" : needsStart(input) ? descend : linear}
fitted = ${call("coef")}`;
}

function covarianceOfModel(input: CodeInput): string {
  const { fit, model } = input;
  const isDeficient = fit.rank < unknownTerms(input).length;
  if (model.loss === "squared")
    return (isDeficient ? deficientCovariance : leastSquaresCovariance)(input, "result.jac");
  // Under a robust loss, result.jac is scaled by the loss, so SciPy is asked for the plain derivatives.
  return code`
J = ${model.loss === "absolute" ? "X" : jacobianOf(input)}
${apartFromBounds(input, (matrix) => sandwichCovariance(input, matrix))}`;
}

/** A robust fit has no profile, so its interval at a bound comes from the fit without bounds. */
function withoutBounds(input: CodeInput): string {
  const { model, fit, deltaWithoutBounds: delta } = input;
  const free = {
    ...input,
    model: { ...model, bounds: undefined },
    fit: { ...fit, atBound: [], delta },
  };
  return code`
# First the fit without bounds, which the interval of a parameter at its bound needs.
${fitModel(free)}

${covarianceOfModel(free)}
unbounded = [*zip(${withKnown(input, "coef")}, ${withKnown(input, "np.linalg.norm(spread, axis=1)")})]

# Now the fit itself.`;
}

function ofModel(input: CodeInput): string {
  const unknown = unknownTerms(input);
  return code`
${modelFunction(input)}

${unknown.length > 0 && needsStart(input) && startValues(input)}

${usesMethod(input, "fromBound") && withoutBounds(input)}
${fitModel(input)}

${printResults(input, unknown, () => covarianceOfModel(input))}`;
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
  const isSquared = model.loss === "squared";
  const isMatrix = !formula && isOrdinary(input);
  if (isMatrix && isSquared) return numpy(input, "in NumPy and SciPy");
  const needsLikelihood =
    isSquared && needsStart(input) && (!isOrdinary(input) || refitsWithSpring(input));
  const write = needsLikelihood ? byLikelihood : isMatrix ? ofPolynomial : ofModel;
  // A solver that goes by the loss alone loses twice as many digits as a factorisation.
  const condition = isMatrix
    ? conditionOf(input)
    : fit.rank && input.difficulty.condition.standardized ** 2;
  const warning = outcomeWarnings[fit.outcome] || (!formula && roundingWarning(input, condition));
  const imports = code`
${model.loss === "absolute" && "from scipy import sparse, special"}
${needsSparse(input) && "from scipy import sparse"}
from scipy.optimize import ${estimatesScatter(input) && "brentq, "}${solverOf(input)}`;
  return code`
${heading(input, "in SciPy", warning)}

${numpyData(input, imports)}

${write(input)}`;
}
