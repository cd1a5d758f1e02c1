import { centredFit, centringSuffices, constantFit, termColumns } from "./design.js";
import { activeTerms, isConstant, type Problem, varying } from "./problem.js";
import { arrayData, meanOf, type Part, report, script, titleOf, useDecimals } from "./python.js";
import { digitsNeeded, estimateRounding, type Rounding, tolerable } from "./rounding.js";
import { activeSet, coordinateDescent, elimination } from "./solvers.js";
import { type Lines, lines, number, paragraphs } from "./text.js";

/** Up to this condition number, coordinate descent needs a few thousand sweeps at most. */
const quickCondition = 10;

function lstsq({ weights }: Problem, result: string, matrix = "X", after = ""): Lines {
  const system = weights ? `${matrix} * root[:, None], y * root` : `${matrix}, y`;
  return [
    weights && "root = np.sqrt(weights)  # multiplying a row by this weights its square",
    `${result} = np.linalg.lstsq(${system}, rcond=None)[0]${after}`,
    `fitted = X @ ${result}`,
  ];
}

function directFit(problem: Problem, { stable, imbalance }: Rounding): Part {
  const { imports, code } = termColumns(problem);
  const intercept = "X = np.column_stack([np.ones(len(y)), X])  # the ones carry the intercept";
  const balanced = stable * imbalance <= tolerable && imbalance < 1e6;
  return {
    imports,
    code: paragraphs(
      [code, problem.model.fitIntercept && intercept],
      balanced
        ? ["# The coefficients that bring X @ coef closest to y.", lstsq(problem, "coef")]
        : [
            "# Solve with columns of one size, or the small ones would be lost in rounding.",
            "size = abs(X).max(axis=0)",
            lstsq(problem, "coef", "X / size", " / size"),
          ],
    ),
  };
}

/** The objective, and the normal equations with the ridge part in them. */
function equations(problem: Problem, literal: (value: number) => string): Lines {
  const { model, weights, penalized, ridge, l1 } = problem;
  const n = weights ? "weights.sum()" : "len(y)";
  const left = weights ? "(A.T * weights)" : "A.T";
  const target = model.fitIntercept ? "(y - y_mean)" : "y";
  const normal = `gram, pull = ${left} @ A, ${left} @ ${target}`;
  if (!penalized) return ["# The normal equations: gram @ w = pull.", normal];
  const alpha = `alpha = ${literal(model.alpha)}`;
  const diagonal = "gram[np.diag_indices_from(gram)] +=";
  if (model.penalty === "ridge") {
    return [
      "# Ridge minimises RSS + alpha |w|^2, which adds alpha to the normal equations' diagonal.",
      [alpha, normal, `${diagonal} alpha`],
    ];
  }
  if (model.penalty === "lasso") {
    return ["# The lasso minimises RSS / 2n + alpha |w|_1.", alpha, normal, `l1 = ${n} * alpha`];
  }
  return [
    "# Elastic net minimises RSS / 2n + alpha (ratio |w|_1 + (1 - ratio) |w|^2 / 2).",
    [alpha, `ratio = ${literal(model.l1Ratio)}`, normal],
    ridge > 0 && `${diagonal} ${n} * alpha * (1 - ratio)`,
    l1 > 0 && `l1 = ${n} * alpha * ratio`,
  ];
}

function normalFit(problem: Problem, solver: Lines, literal: (value: number) => string): Part {
  const { fitIntercept } = problem.model;
  const standardize = problem.model.standardize && problem.penalized;
  const { imports, code } = termColumns(problem);
  const deviations = fitIntercept ? "(X - mean)" : `(X - ${meanOf(problem, "X")})`;
  return {
    imports,
    code: paragraphs(
      code,
      [
        fitIntercept && [
          `# Centring takes the intercept out of the problem${problem.penalized ? ", so it is not penalised" : ""}.`,
          `mean, y_mean = ${meanOf(problem, "X")}, ${meanOf(problem, "y")}`,
        ],
        standardize && [
          `scale = np.sqrt(${meanOf(problem, `${deviations} ** 2`)})  # standard deviations`,
          varying(problem.kept).some((term) => isConstant(problem, term)) &&
            "scale[(X == X[0]).all(axis=0)] = 1",
        ],
        standardize
          ? `A = ${fitIntercept ? deviations : "X"} / scale`
          : `A = ${fitIntercept ? "X - mean" : "X"}`,
      ],
      equations(problem, literal),
      solver,
      [
        standardize && "w = w / scale  # back to the data's units",
        fitIntercept
          ? ["coef = [y_mean - mean @ w, *w]", "fitted = y_mean + (X - mean) @ w"]
          : "coef, fitted = w, X @ w",
      ],
    ),
  };
}

function decimalFit(problem: Problem): Part[] {
  const arrays = problem.weights ? ["x", "y", "weights"] : ["x", "y"];
  const dependent = problem.fit.rank < problem.kept.length && [
    "# Some terms are combinations of others. A nudge far below the digits shown keeps it solvable.",
    `gram[np.diag_indices_from(gram)] *= 1 + Decimal("1e-${digitsNeeded(problem) - 15}")\n`,
  ];
  const solver =
    problem.l1 > 0 ? [dependent, activeSet("solve", "10**30")] : "w = solve(gram, pull)";
  return [
    useDecimals(
      problem,
      "precise = np.vectorize(Decimal, otypes=[object])",
      `${arrays.join(", ")} = ${arrays.map((name) => `precise(${name})`).join(", ")}`,
    ),
    { code: elimination },
    normalFit(problem, solver, (value) => `Decimal("${number(value)}")`),
  ];
}

/** The simplest way that keeps the page's digits, and the report on it. */
function solution(problem: Problem): Part[] {
  if (varying(problem.kept).length === 0) return [constantFit(problem), report(problem)];
  const rounding = estimateRounding(problem, problem.kept);
  if (!problem.penalized) {
    if (rounding.stable <= tolerable) return [directFit(problem, rounding), report(problem)];
    if (centringSuffices(problem)) {
      const solve = lines(lstsq(problem, "centred"));
      return [centredFit(problem, solve), report(problem, problem.inputs.length === 1)];
    }
  } else if (problem.l1 === 0) {
    if (rounding.normal <= tolerable) {
      return [normalFit(problem, "w = np.linalg.solve(gram, pull)", number), report(problem)];
    }
  } else if (rounding.centredCondition <= 1e5) {
    const { normal } = estimateRounding(problem, activeTerms(problem));
    const quick = rounding.centredCondition <= quickCondition;
    const solver = quick ? coordinateDescent : activeSet("np.linalg.solve", "10**10");
    if (normal <= tolerable) return [normalFit(problem, solver, number), report(problem)];
  }
  return [...decimalFit(problem), report(problem)];
}

export function writeNumpy(problem: Problem, dataFile: boolean): string {
  return script(titleOf(problem, "with NumPy"), arrayData(problem, dataFile), ...solution(problem));
}
