// The first half of the plain-Python descent: the data, and the coordinates that it moves in.
import type { Basis } from "../../../wasm/library/descent.js";
import { dataFileName } from "./data-file.js";
import { isConstant, type Problem, varying } from "./problem.js";
import { describeColumns, inlineData, leftOutNote, type Part, useDecimals } from "./python.js";
import { estimateRounding } from "./rounding.js";
import { type Lines, lines, list, number, paragraphs } from "./text.js";

export function listData(problem: Problem, dataFile: boolean): Part {
  const { inputs, weights } = problem;
  const several = inputs.length > 1;
  const read = [
    `with open("${dataFileName}", encoding="utf-8") as file:`,
    "    next(file)  # the names",
    `    ${several ? "*x" : "x"}, y${weights ? ", weights" : ""} = zip(*(map(float, line.split(",")) for line in file))`,
  ];
  const positive = (name: string) => `[v for v, u in zip(${name}, weights) if u > 0]`;
  return {
    code: lines(
      describeColumns(problem),
      dataFile ? read : inlineData(problem, (values) => values, ""),
      weights?.includes(0) && [
        "# Rows of no weight take no part.",
        `x = ${several ? `[${positive("column")} for column in x]` : positive("x")}`,
        `y, weights = ${positive("y")}, ${positive("weights")}`,
      ],
      "n = len(y)",
    ),
  };
}

function termColumns(problem: Problem, one: string): Part {
  const { inputs, kept } = problem;
  const single = inputs.length === 1;
  const factors = kept.map((term) =>
    single ? term.factors.length : `[${term.factors.join(", ")}]`,
  );
  // Decimal refuses 0 ** 0.
  const power = one === "1" ? "v**k" : `v**k if k else ${one}`;
  const start = one === "1" ? "" : `, start=${one}`;
  const factor = start ? "(x[k][i] for k in p)" : "x[k][i] for k in p";
  return {
    imports: !single && "from math import prod",
    code: lines(
      single ? "# One column for each power of x." : "# One column for each product of inputs.",
      leftOutNote(problem),
      single
        ? `columns = [[${power} for v in x] for k in ${list(factors)}]`
        : [
            `products = ${list(factors)}`,
            `columns = [[prod(${factor}${start}) for i in range(n)] for p in products]`,
          ],
      "size = len(columns)",
    ),
  };
}

function scales(problem: Problem, root: string, one: string): Lines {
  if (!problem.model.fitIntercept && !problem.model.standardize) {
    return `scales = [${root}(mean([v * v for v in column])) or ${one} for column in columns]`;
  }
  const constant = varying(problem.kept).some((term) => isConstant(problem, term));
  return [
    "means = [mean(column) for column in columns]",
    `scales = [${root}(mean([(v - m) ** 2 for v in column])) for column, m in zip(columns, means)]`,
    constant && [
      "for j, column in enumerate(columns):",
      "    if len(set(column)) == 1:  # a term that never varies has no scale",
      `        means[j], scales[j] = column[0], ${one}`,
    ],
    problem.model.fitIntercept && `means[0], scales[0] = 0, ${one}  # the constant stays as it is`,
  ];
}

/** `ridge` and `l1`: the penalty on each coordinate or, for the orthogonal basis, on each term. */
function penalties(problem: Problem, basis: Basis, literal: (value: number) => string): Lines {
  const { model, weights } = problem;
  if (!problem.penalized) return false;
  const strengths = (name: string, value: string, power: string) => {
    let each = `[${value}] * size`;
    if (basis === "standardized" && !model.standardize)
      each = `[${value} / s${power} for s in scales]`;
    if (basis === "orthogonal" && model.standardize)
      each = `[${value} * s${power} for s in scales]`;
    return [`${name} = ${each}`, model.fitIntercept && `${name}[0] = 0  # the intercept is free`];
  };
  const net = model.penalty === "elasticNet";
  const ridge = net ? "alpha * (1 - ratio)" : `alpha / ${weights ? "total" : "n"}`;
  return [
    "# The penalty, on the scale of the mean squared error.",
    `alpha = ${literal(model.alpha)}`,
    net && `ratio = ${literal(model.l1Ratio)}`,
    problem.ridge > 0 && strengths("ridge", ridge, "**2"),
    problem.l1 > 0 && strengths("l1", net ? "2 * alpha * ratio" : "2 * alpha", ""),
  ];
}

function standardize({ model }: Problem): Lines {
  return [
    "# Descend on standardized terms, which makes the bowl rounder.",
    model.fitIntercept
      ? "columns = [[(v - m) / s for v in column] for column, m, s in zip(columns, means, scales)]"
      : "columns = [[v / s for v in column] for column, s in zip(columns, scales)]",
  ];
}

function orthogonalize({ ridge }: Problem, root: string): string {
  const penalty = ridge > 0 ? " + dot(ridge, both[n:])" : "";
  return `def inner(a, b):
    both = [p * q for p, q in zip(a, b)]
    return mean(both[:n])${penalty}

# Descend on orthogonal curves (Gram-Schmidt), which makes the bowl perfectly round.
# Each holds its values at the n points, and then its recipe: how much of each term it has.
curves = []
for j, column in enumerate(columns):
    curve = column + [int(k == j) for k in range(size)]
    for earlier in curves:
        overlap = inner(curve, earlier)
        curve = [a - overlap * b for a, b in zip(curve, earlier)]
    length = ${root}(inner(curve, curve))
    curves.append([a / length for a in curve])
columns = [curve[:n] for curve in curves]
recipes = [curve[n:] for curve in curves]${
    ridge > 0
      ? `
# Each curve mixes the terms, so the penalty on them becomes a matrix.
ridge = [[sum(r * p * q for r, p, q in zip(ridge, a, b)) for b in recipes] for a in recipes]`
      : ""
  }`;
}

function needsDecimals(problem: Problem, basis: Basis): boolean {
  if (basis === "raw") return false;
  if (basis === "orthogonal") return !(estimateRounding(problem, problem.kept).condition <= 1e4);
  // Standardizing only subtracts a mean, so each term stands or falls by itself.
  return varying(problem.kept).some((term) => {
    const pair = [{ index: 0, factors: [] }, term];
    return !(estimateRounding({ ...problem, ridge: 0 }, pair).condition <= 1e6);
  });
}

function backToFloats({ model, weights, ridge, l1 }: Problem, basis: Basis): Lines {
  const orthogonal = basis === "orthogonal";
  const tables = ["columns", orthogonal && "recipes", orthogonal && ridge > 0 && "ridge"];
  const lists = [
    weights && "weights",
    ...(orthogonal
      ? []
      : [model.fitIntercept && "means", "scales", ridge > 0 && "ridge", l1 > 0 && "l1"]),
  ];
  return [
    "# From here on, floats will do.",
    tables.map((name) => name && `${name} = [[float(v) for v in row] for row in ${name}]`),
    lists.map((name) => name && `${name} = [float(v) for v in ${name}]`),
    weights && "total = float(total)",
  ];
}

/** Defines `dot`, `mean`, `size`, the penalties and `rows`, the features of each point. */
export function coordinates(problem: Problem, basis: Basis): Part {
  const { model, weights, inputs } = problem;
  const precise = needsDecimals(problem, basis);
  const [one, root] = precise ? ["Decimal(1)", "Decimal.sqrt"] : ["1", "sqrt"];
  const literal = (value: number) => (precise ? `Decimal("${number(value)}")` : number(value));
  const decimals = (name: string) => `[Decimal(v) for v in ${name}]`;
  const setUp = precise
    ? useDecimals(
        problem,
        `x = ${inputs.length > 1 ? `[${decimals("column")} for column in x]` : decimals("x")}`,
        weights && `weights = ${decimals("weights")}`,
      )
    : null;
  const columns = termColumns(problem, one);
  const scaled = basis === "standardized" || (model.standardize && problem.penalized);
  return {
    imports: [
      setUp?.imports,
      columns.imports,
      basis !== "raw" && !precise && "from math import sqrt",
    ],
    code: paragraphs(
      setUp?.code,
      weights && "total = sum(weights)",
      "def dot(a, b):\n    return sum(p * q for p, q in zip(a, b))",
      [
        "def mean(values):",
        `    return ${weights ? "dot(weights, values) / total" : "sum(values) / n"}`,
      ],
      [columns.code, scaled && scales(problem, root, one)],
      penalties(problem, basis, literal),
      basis === "standardized" && standardize(problem),
      basis === "orthogonal" && orthogonalize(problem, root),
      precise && backToFloats(problem, basis),
      "rows = list(zip(*columns))",
    ),
  };
}

/** Turns the position `w` into `coef`. */
export function coefficients({ model }: Problem, basis: Basis): Lines {
  if (basis === "raw") return "coef = w";
  return [
    "# Back to the coefficients of the terms, in the data's units.",
    basis === "orthogonal"
      ? "coef = [dot(w, amounts) for amounts in zip(*recipes)]"
      : [
          "coef = [v / s for v, s in zip(w, scales)]",
          model.fitIntercept && "coef[0] -= dot(coef, means)",
        ],
  ];
}
