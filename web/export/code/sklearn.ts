import { centredFit, centringSuffices, constantFit, keepColumns, survivesShift } from "./design.js";
import { activeTerms, type Problem, varying } from "./problem.js";
import { arrayData, type Part, report, script, titleOf } from "./python.js";
import { estimateRounding, tolerable } from "./rounding.js";
import { type Lines, lines, number, paragraphs } from "./text.js";

interface Estimator {
  name: string;
  options: string[];
  note?: Lines;
  scaled: boolean;
  /** Whether it reaches the page's digits. */
  accurate: boolean;
}

const warning = [
  "# Warning: this model is hard on floats and on scikit-learn's solver, which may fail or miss",
  "# the page's numbers. The NumPy version is written to reach them.",
];
const keepAll = "# By default LinearRegression discards small singular values. tol=0 keeps them.";

const weighting = ({ weights }: Problem) => (weights ? ", sample_weight=weights" : "");

function plainEstimator(problem: Problem): Estimator {
  const { stable, centredCondition, centredImbalance } = estimateRounding(problem, problem.kept);
  const simple = centredCondition * centredImbalance < 1e4 && stable * centredImbalance < tolerable;
  return {
    name: "LinearRegression",
    options: simple ? [] : ["tol=0"],
    note: !simple && keepAll,
    scaled: !simple,
    accurate: stable <= tolerable,
  };
}

function ridgeEstimator(problem: Problem): Estimator {
  const { model, weights, kept, fit } = problem;
  const { stable, normal, centredCondition, centredImbalance } = estimateRounding(problem, kept);
  const imbalance = model.standardize ? 1 : centredImbalance;
  // The default solves the normal equations or, with more terms than rows, their dual.
  const usual = normal * (varying(kept).length > fit.rows ? imbalance ** 2 : 1) <= tolerable;
  const svd = stable * imbalance <= tolerable;
  const useSvd = usual ? svd && centredCondition * imbalance > 1e6 : svd || imbalance < 1e6;
  const net = model.penalty === "elasticNet";
  const times = net ? ` * ${weights ? "weights.sum()" : "len(y)"}` : "";
  return {
    name: "Ridge",
    options: [`alpha=${number(model.alpha)}${times}`, ...(useSvd ? ['solver="svd"'] : [])],
    note: net
      ? "# An elastic net with no L1 part is ridge, with alpha multiplied by n."
      : "# Ridge minimises RSS + alpha |w|^2.",
    scaled: model.standardize,
    accurate: usual || svd,
  };
}

function l1Estimator(problem: Problem): Estimator {
  const { model, fit, kept } = problem;
  const { normal, centredCondition } = estimateRounding(problem, activeTerms(problem));
  const overall = estimateRounding(problem, kept).centredCondition;
  const lasso = model.penalty === "lasso";
  const ratio = lasso ? [] : [`l1_ratio=${number(model.l1Ratio)}`];
  // Coordinate descent crawls among parallel terms, unless the penalty soon tells them apart.
  const arrives =
    centredCondition <= 100 && (overall <= 300 || (model.standardize && !farFromZero(problem)));
  return {
    name: lasso ? "Lasso" : "ElasticNet",
    options: [`alpha=${number(model.alpha)}`, ...ratio, "tol=1e-13", "max_iter=2_000_000"],
    note: "# The default tolerance would stop the coordinate descent after a few correct digits.",
    scaled: model.standardize,
    accurate: normal <= tolerable && arrives && (problem.ridge > 0 || fit.rank >= kept.length),
  };
}

/** Whether neighbouring powers are nearly the same column, as for years. */
function farFromZero(problem: Problem): boolean {
  const low = problem.kept.filter(({ factors }) => factors.length <= 2);
  return !(estimateRounding(problem, low).centredCondition <= 100);
}

function termColumns(problem: Problem): Part {
  const { inputs, model } = problem;
  const table = inputs.length === 1 ? "x[:, None]" : "x";
  if (model.degree === 1) return { code: lines(`X = ${table}`, keepColumns(problem)) };
  const only = model.interactionOnly ? ", interaction_only=True" : "";
  return {
    imports: "from sklearn.preprocessing import PolynomialFeatures",
    code: lines(
      `X = PolynomialFeatures(${model.degree}${only}, include_bias=False).fit_transform(${table})`,
      keepColumns(problem),
    ),
  };
}

function estimatorFit(problem: Problem, { name, options, note, scaled }: Estimator): Part {
  const { fitIntercept } = problem.model;
  const columns = termColumns(problem);
  const settings = fitIntercept ? options : [...options, "fit_intercept=False"];
  const intercept = scaled ? "model.intercept_ - scaler.mean_ @ slopes" : "model.intercept_";
  const slopes = scaled ? "slopes" : "model.coef_";
  return {
    imports: [
      columns.imports,
      `from sklearn.linear_model import ${name}`,
      scaled && "from sklearn.preprocessing import StandardScaler",
    ],
    code: paragraphs(
      [
        columns.code,
        scaled && [
          `scaler = StandardScaler(${fitIntercept ? "" : "with_mean=False"})`,
          `X = scaler.fit_transform(X${weighting(problem)})`,
        ],
      ],
      [
        note,
        `model = ${name}(${settings.join(", ")})`,
        `model.fit(X, y${weighting(problem)})`,
        "fitted = model.predict(X)",
        scaled && "slopes = model.coef_ / scaler.scale_  # back to the data's units",
        `coef = ${fitIntercept ? `[${intercept}, *${slopes}]` : slopes}`,
      ],
    ),
  };
}

function centredRegression(problem: Problem): Part {
  const { imports, code } = centredFit(problem, [
    `\n${keepAll}`,
    `model = LinearRegression(fit_intercept=False, tol=0).fit(X, y${weighting(problem)})`,
    "centred, fitted = model.coef_, model.predict(X)",
  ]);
  return { imports: [imports, "from sklearn.linear_model import LinearRegression"], code };
}

export function writeSklearn(problem: Problem, dataFile: boolean): string {
  const write = (accurate: boolean, fit: Part, trimmed = false) =>
    script(
      [titleOf(problem, "with scikit-learn"), !accurate && warning],
      arrayData(problem, dataFile),
      fit,
      report(problem, trimmed),
    );
  if (varying(problem.kept).length === 0) return write(true, constantFit(problem));
  const penalizedEstimator = problem.l1 > 0 ? l1Estimator : ridgeEstimator;
  const estimator = (problem.penalized ? penalizedEstimator : plainEstimator)(problem);
  if (!problem.penalized && !estimator.accurate && survivesShift(problem)) {
    return write(
      centringSuffices(problem),
      centredRegression(problem),
      problem.inputs.length === 1,
    );
  }
  return write(estimator.accurate, estimatorFit(problem, estimator));
}
