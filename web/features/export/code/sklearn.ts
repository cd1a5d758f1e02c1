// scikit-learn, for a polynomial under squared loss.
import {
  type CodeInput,
  fitsIntercept,
  fixedTerms,
  isPenalized,
  penaltyOf,
  usedTerms,
} from "./input.js";
import { numpy, ridgeAlpha } from "./numpy.js";
import {
  conditionOf,
  imbalanceOf,
  lassoWarning,
  needsCentring,
  needsScaling,
  roundingWarning,
  wellConditioned,
} from "./precision.js";
import { heading, inputNames, leftOutNote, multiplyOut, numpyData, termList } from "./python.js";
import { polynomialCovariance } from "./python-covariance.js";
import { printResults } from "./python-results.js";
import { code, list, type Part } from "./text.js";

/** Only parameters that scikit-learn has long had, since a class seldom runs the newest. */
function estimatorOf(input: CodeInput): { name: string; options: Part[]; warning: Part } {
  const { model, difficulty } = input;
  const { l1, l2 } = penaltyOf(input);
  const condition = conditionOf(input);
  if (l1) {
    const ratio = l2 && code`l1_ratio=${model.l1Ratio}`;
    const options = [code`alpha=${model.alpha}`, ratio, "tol=1e-12", "max_iter=1_000_000"];
    const mayStall = !model.standardize && usedTerms(input).length > input.fit.rank;
    const warning =
      lassoWarning(input) || (mayStall && "coordinate descent can stall among redundant terms");
    return { name: l2 ? "ElasticNet" : "Lasso", options, warning };
  }
  if (l2) {
    // The default solver squares the condition number. The SVD suffers from unlike columns.
    const svd = difficulty.condition.raw > wellConditioned / 1000;
    const warning = roundingWarning(input, Math.max(condition, svd ? imbalanceOf(input) : 1));
    const options = [`alpha=${ridgeAlpha(input)}`, svd && 'solver="svd"'];
    return { name: "Ridge", options, warning };
  }
  const truncates =
    condition > 50 * wellConditioned && "LinearRegression cannot tell these terms apart";
  const warning = truncates || roundingWarning(input, condition);
  return { name: "LinearRegression", options: [], warning };
}

export function sklearn(input: CodeInput): string {
  const { model, fit, weights } = input;
  const { l1, l2 } = penaltyOf(input);
  const used = usedTerms(input);
  const fitIntercept = fitsIntercept(input);
  // An estimator needs at least one column, and a constant is only a mean.
  if (!used.some(isPenalized)) return numpy(input);

  const { name, options, warning } = estimatorOf(input);
  const tiny = input.difficulty.scaling?.scales.some((scale) => scale < 1e-14);
  const settings = [...options, !fitIntercept && "fit_intercept=False"].filter(Boolean);
  const estimator = `${name}(${settings.join(", ")})`;
  const centred = needsCentring(input);
  const scaled = l1 || l2 ? model.standardize : needsScaling(input) && !centred;
  // Through the origin nothing is centred, and only a penalty cares for the standard deviation.
  const uncentred = l1 || l2 ? "StandardScaler(with_mean=False)" : "MaxAbsScaler()";
  const scaler = fitIntercept ? "StandardScaler()" : uncentred;
  // PolynomialFeatures would square the groups' indicators and bring back the fixed terms.
  const written =
    (model.categories || fit.basisFunctions || fixedTerms(input).length > 0) &&
    used.filter(isPenalized);
  const degree = written ? 1 : used[used.length - 1].degree;
  const made =
    written || fit.structure.terms.filter((term) => isPenalized(term) && term.degree <= degree);
  const columns = made.flatMap((term, j) => (used.includes(term) ? j : []));
  const steps = [
    centred && "MinMaxScaler((-1, 1))",
    degree > 1 &&
      code`PolynomialFeatures(${degree}${model.interactionOnly && ", interaction_only=True"}, include_bias=False)`,
    columns.length < made.length && `FunctionTransformer(lambda X: X[:, ${list(columns)}])`,
    scaled && scaler,
  ].filter((step) => step !== false);
  const transformers = [
    ...steps.map((step) => step.split("(")[0]),
    ...(model.knots ? ["SplineTransformer"] : []),
  ].sort();
  const piped = steps.length > 0;
  const pipeline = code`
make_pipeline(
    ${[...steps, estimator].join(",\n")},
)`;
  const weighted = [
    scaled && scaler !== "MaxAbsScaler()" && "standardscaler__",
    piped ? `${name.toLowerCase()}__` : "",
  ]
    .filter((step) => step !== false)
    .map((step) => `, ${step}sample_weight=weights`);
  const last = piped ? "model[-1]" : "model";
  const [slopes, shift] = scaled ? ["slopes", " - scaler.mean_ @ slopes"] : [`${last}.coef_`, ""];
  const coef = fitIntercept ? `[${last}.intercept_${shift}, *${slopes}]` : slopes;
  const unscale = code`
scaler = model[-2]
slopes = model[-1].coef_ / scaler.scale_  # back to the data's units`;
  const uncentre = code`
in_scaled_x = ${coef}
polynomial = np.polynomial.Polynomial(in_scaled_x, domain=[x.min(), x.max()])
${multiplyOut(used)}`;

  const imports = code`
from sklearn.linear_model import ${name}
${piped && "from sklearn.pipeline import make_pipeline"}
${transformers.length > 0 && `from sklearn.preprocessing import ${transformers.join(", ")}`}`;

  return code`
${heading(input, "in scikit-learn", warning || (tiny && "terms this small can be taken for 0"))}

${numpyData(input, imports, true)}

X = ${!written && fit.structure.supports.curve ? "x.reshape(-1, 1)" : `np.column_stack(${written ? termList(input, written, "") : list(inputNames(input))})`}

${leftOutNote(input, used)}
${centred && "# The powers of this x are nearly parallel, so move x to [-1, 1] first."}
${l1 && "# The default tolerance would stop after only a few correct digits."}
model = ${piped ? pipeline : estimator}
model.fit(X, y${weights && weighted.join("")})
fitted = model.predict(X)

${scaled && unscale}
${centred ? uncentre : `coef = ${coef}`}

${printResults(input, used, () => polynomialCovariance(input, used))}`;
}
