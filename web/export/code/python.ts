// What the three Python scripts have in common: their opening, the data and the printing.
import { dataFileName } from "./data-file.js";
import { keepsPrefix, type Problem } from "./problem.js";
import { digitsNeeded, strainsThePage } from "./rounding.js";
import { indent, type Lines, lines, list, paragraphs, pythonString } from "./text.js";

/** A stretch of a script, with the imports that it needs. */
export interface Part {
  imports?: Lines;
  code: string;
}

export function script(title: Lines, ...parts: (Part | false)[]): string {
  const present = parts.filter((part) => part !== false);
  const imports = [...new Set(lines(present.map((part) => part.imports)).split("\n"))];
  const installed = (line: string) => /numpy|sklearn/.test(line);
  const order = (a: string, b: string) =>
    a[0] === b[0] ? (a < b ? -1 : 1) : a[0] === "i" ? -1 : 1;
  imports.sort(order);
  // Python takes "coding:" in the first two lines as an order, so no column's name may stand there.
  return `${paragraphs(
    title,
    imports.filter((line) => !installed(line)),
    imports.filter(installed),
    ...present.map((part) => part.code),
  )}\n`;
}

export function describeColumns({ inputs, y }: Problem): string {
  const names = inputs.map(({ name }) => pythonString(name));
  const x = names.length > 1 ? `x has the columns ${list(names)}` : `x is ${names[0]}`;
  return `${x}, and y is ${pythonString(y.name)}.`.replace(/^/gm, "# ");
}

/** The data as lists, each passed through `wrap`. Several inputs make a list of columns. */
export function inlineData(problem: Problem, wrap: (list: string) => string, several: string) {
  const { inputs, y, weights } = problem;
  const columns = inputs.map(({ values }) => list(values));
  return lines(
    inputs.length === 1
      ? `x = ${wrap(columns[0])}`
      : `x = ${wrap(lines("[", indent(columns.map((column) => `${column},`)), "]"))}${several}`,
    `y = ${wrap(list(y.values))}`,
    weights && `weights = ${wrap(list(weights))}`,
  );
}

export function arrayData(problem: Problem, dataFile: boolean): Part {
  const count = problem.inputs.length;
  const data = dataFile
    ? [
        `data = np.loadtxt("${dataFileName}", delimiter=",", skiprows=1, ndmin=2, encoding="utf-8")`,
        count === 1 ? "x = data[:, 0]" : `x = data[:, :${count}]`,
        `y = data[:, ${count}]`,
        problem.weights && `weights = data[:, ${count + 1}]`,
      ]
    : inlineData(problem, (values) => `np.array(${values}, dtype=float)`, ".T");
  return { imports: "import numpy as np", code: lines(describeColumns(problem), data) };
}

export function useDecimals(problem: Problem, ...convert: Lines[]): Part {
  const digits = digitsNeeded(problem);
  return {
    imports: "from decimal import Decimal, getcontext",
    code: lines(
      `# Rounding to a float's 16 digits would spoil this answer, so work with ${digits}.`,
      `getcontext().prec = ${digits}`,
      strainsThePage(problem) && [
        "# Warning: the page works with 32, which a penalty on terms of such different sizes can",
        "# exhaust. Where the numbers differ, trust these, or turn on standardizing.",
      ],
      convert,
    ),
  };
}

export function leftOutNote({ kept, terms, tied }: Problem): Lines {
  if (kept.length === terms.length) return false;
  return tied
    ? "# Several answers are equally good. Keeping only the terms that the page uses picks its answer."
    : "# Terms that add nothing to the ones before them are left out and get 0, as on the page.";
}

export function noiseNote({ kept, l1, fit }: Problem, coefficients: number[], loss: number): Lines {
  const zero = kept.some(({ index }) => coefficients[index] === 0) && l1 === 0;
  const extreme =
    fit.rSquared !== null && (fit.rSquared > 1 - 1e-15 || Math.abs(fit.rSquared) < 1e-8);
  return (
    (zero || loss === 0 || extreme) &&
    "# Where the page has 0, or nearly 0, rounding can leave a tiny number such as 1e-15."
  );
}

/** Prints `coef`, which follows the kept terms and may lack zeros at its end if `trimmed`. */
export function printCoefficients(problem: Problem, trimmed = false): Part {
  const { kept, terms, fit } = problem;
  const names = `terms = ${list(fit.terms.map(pythonString))}`;
  const loop = (pairs: string) =>
    lines(`for term, value in ${pairs}:`, '    print(f"{term}: {float(value):.10g}")');
  if (kept.length === terms.length && !trimmed) {
    return { code: lines(names, loop("zip(terms, coef)")) };
  }
  if (keepsPrefix(problem)) {
    return {
      imports: "from itertools import zip_longest",
      code: lines(names, loop("zip_longest(terms, coef, fillvalue=0)")),
    };
  }
  return {
    code: lines(
      names,
      `found = dict(zip(${list(kept.map(({ index }) => index))}, coef))`,
      "for j, term in enumerate(terms):",
      '    print(f"{term}: {float(found.get(j, 0)):.10g}")',
    ),
  };
}

/** The mean down the rows of an array, weighted if the data are. */
export function meanOf({ weights }: Problem, array: string): string {
  const grouped = /^\w+$/.test(array) ? array : `(${array})`;
  return weights ? `weights @ ${grouped} / weights.sum()` : `${grouped}.mean(axis=0)`;
}

/** Prints the results from `coef` and `fitted`. */
export function report(problem: Problem, trimmed = false): Part {
  const { fit, model, weights } = problem;
  const squares = (array: string) => `np.sum(${weights ? "weights * " : ""}${array} ** 2)`;
  const { imports, code } = printCoefficients(problem, trimmed);
  const rSquared = [
    !model.fitIntercept && "# Without an intercept, R^2 compares with 0 and not with the mean.",
    `tss = ${squares(model.fitIntercept ? `(y - ${meanOf(problem, "y")})` : "y")}`,
    'print(f"R^2: {float(1 - rss / tss):.10g}")',
  ];
  return {
    imports,
    code: paragraphs(
      [noiseNote(problem, fit.coefficients, fit.rss ?? 1), code],
      [
        `rss = ${squares("(y - fitted)")}`,
        'print(f"RSS: {float(rss):.10g}")',
        fit.rSquared === null ? "# There is no R^2, because y does not vary." : rSquared,
      ],
    ),
  };
}

export function titleOf({ model, penalized, weights, fit }: Problem, tool: string): Lines {
  const name = { none: "", ridge: "Ridge regression", lasso: "Lasso", elasticNet: "Elastic net" };
  const plain = weights ? "Weighted least squares" : "Least squares";
  return [
    `# ${penalized ? name[model.penalty] : plain} ${tool}.`,
    model.penalizeIntercept &&
      "# Warning: this code leaves the intercept unpenalised, so its numbers may differ.",
    !fit.converged && "# Warning: the page's own solver stopped early, so the numbers may differ.",
  ];
}
