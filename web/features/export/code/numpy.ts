// NumPy, for a polynomial under squared loss.
import type { Term } from "../../../../wasm/library/structure.js";
import { type CodeInput, fitsIntercept, isPenalized, penaltyOf, usedTerms } from "./input.js";
import {
  conditionOf,
  lassoWarning,
  mayHaveConstantTerm,
  needsCentring,
  needsScaling,
  roundingWarning,
} from "./precision.js";
import {
  heading,
  leftOutNote,
  meanOf,
  multiplyOut,
  nothingToFit,
  numpyData,
  termList,
} from "./python.js";
import { polynomialCovariance } from "./python-covariance.js";
import { printResults } from "./python-results.js";
import { code } from "./text.js";

export function numpy(input: CodeInput, how = "in NumPy"): string {
  const { l1, l2 } = penaltyOf(input);
  const used = usedTerms(input);
  const warning = l1 ? lassoWarning(input) : roundingWarning(input, conditionOf(input));
  const fit = l1 || l2 ? penalized : needsCentring(input) ? polynomial : leastSquares;
  return code`
${heading(input, how, warning)}

${numpyData(input)}

${leftOutNote(input, used)}
${used.length > 0 ? fit(input, used) : nothingToFit}

${printResults(input, used, () => polynomialCovariance(input, used, fit === leastSquares ? "X" : undefined))}`;
}

const weighRows = "root = np.sqrt(weights)  # multiplying a row by this weights its square";

function solve(input: CodeInput, result: string, matrix: string, target: string): string {
  if (!needsScaling(input))
    return `${result} = np.linalg.lstsq(${matrix}, ${target}, rcond=None)[0]`;
  return code`
Q, R = np.linalg.qr(${matrix})  # unlike lstsq, QR does not mind columns of unlike size
${result} = np.linalg.solve(R, Q.T @ ${target.includes(" ") ? `(${target})` : target})`;
}

function leastSquares(input: CodeInput, used: Term[]): string {
  const { weights } = input;
  return code`
# The design matrix has a column for each term.
X = np.column_stack(${termList(input, used, "np.ones(len(y))")})

# Find the coefficients that bring X @ coef closest to y.
${weights && weighRows}
${weights ? solve(input, "coef", "X * root[:, None]", "y * root") : solve(input, "coef", "X", "y")}
fitted = X @ coef`;
}

function polynomial({ weights }: CodeInput, used: Term[]): string {
  return code`
# The powers of this x are nearly parallel, so let Polynomial move x to [-1, 1] first.
polynomial = np.polynomial.Polynomial.fit(x, y, deg=${used.length - 1}${weights && ", w=np.sqrt(weights)"})
fitted = polynomial(x)
${multiplyOut(used)}`;
}

function penalized(input: CodeInput, used: Term[]): string {
  const { weights, model } = input;
  const { standardize } = model;
  const fitIntercept = fitsIntercept(input);
  const mean = (array: string) => meanOf(input, array, "axis=0");
  const centre = code`
# Centring takes the intercept out of the problem, so that it is not penalised.
X_mean = ${mean("X")}
y_mean = ${meanOf(input, "y")}
A, b = X - X_mean, y - y_mean`;
  const scale = code`
# Standardize, so that the penalty treats all terms alike.
scale = np.sqrt(${mean(fitIntercept ? "A**2" : `(X - ${mean("X")}) ** 2`)})
${mayHaveConstantTerm(input) && "scale[np.ptp(X, axis=0) == 0] = 1  # a term that never varies"}
A = A / scale`;
  return code`
# The design matrix has a column for each term${fitIntercept && " but the constant"}.
X = np.column_stack(${termList(input, used.filter(isPenalized), "")})

${fitIntercept ? centre : "A, b = X, y"}

${standardize && scale}

${weights && `${weighRows}\nA, b = A * root[:, None], b * root`}

${penaltyOf(input).l1 ? lasso(input) : ridge(input)}

${standardize && "w = w / scale  # back to the data's units"}
coef = ${fitIntercept ? "[y_mean - X_mean @ w, *w]" : "w"}
fitted = ${fitIntercept ? "y_mean + (X - X_mean) @ w" : "X @ w"}`;
}

/** An elastic net with no L1 part is ridge, with alpha on the scale of the mean. */
export const ridgeAlpha = ({ model, weights }: CodeInput) =>
  code`${model.alpha}${model.penalty === "elasticNet" && ` * ${weights ? "weights.sum()" : "len(y)"}`}`;

function ridge(input: CodeInput): string {
  return code`
# Ridge minimises RSS + alpha |w|^2: least squares, with extra rows that pull w to 0.
alpha = ${ridgeAlpha(input)}
size = A.shape[1]
A = np.vstack([A, np.sqrt(alpha) * np.eye(size)])
b = np.concatenate([b, np.zeros(size)])
${solve(input, "w", "A", "b")}`;
}

function lasso(input: CodeInput): string {
  const { model, weights } = input;
  const { l2 } = penaltyOf(input);
  return code`
# Minimise RSS / 2n + ${l2 ? "l1 |w|_1 + l2 |w|^2 / 2" : "alpha |w|_1"} by coordinate descent.
alpha = ${model.alpha}
${l2 && code`l1_ratio = ${model.l1Ratio}\nl1, l2 = alpha * l1_ratio, alpha * (1 - l1_ratio)`}
n = ${weights ? "weights.sum()" : "len(y)"}
gram, pull = A.T @ A / n, A.T @ b / n
w = np.zeros(len(pull))
for sweep in range(100_000):
    before = w.copy()
    for j in reversed(range(len(w))):
        w[j] = 0
        force = pull[j] - gram[j] @ w
        excess = abs(force) - ${l2 ? "l1" : "alpha"}
        if excess > 0:  # a weaker force leaves the coefficient at exactly 0
            w[j] = np.sign(force) * excess / ${l2 ? "(gram[j, j] + l2)" : "gram[j, j]"}
    if np.all(abs(w - before) <= 1e-13 * abs(w)):
        break`;
}
