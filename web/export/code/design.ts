// The matrix X of the NumPy and scikit-learn scripts, in the data's units or centred.
import { keepsPrefix, type Problem, type Term, varying } from "./problem.js";
import { leftOutNote, meanOf, type Part } from "./python.js";
import { estimateCentred, tolerable } from "./rounding.js";
import { type Lines, lines, list } from "./text.js";

/** Cuts X, which has a column for each varying term, down to the kept ones. */
export function keepColumns(problem: Problem): Lines {
  const { kept, terms, model } = problem;
  const columns = varying(kept).map(({ index }) => index - Number(model.fitIntercept));
  return kept.length < terms.length && [leftOutNote(problem), `X = X[:, ${list(columns)}]`];
}

/** X with a column for each kept term but the constant. */
export function termColumns(problem: Problem): Part {
  const { inputs, model } = problem;
  const degree = Math.max(...problem.terms.map(({ factors }) => factors.length));
  const done = (...code: Lines[]) => lines(code, keepColumns(problem));
  if (degree === 1) return { code: done(inputs.length === 1 ? "X = x[:, None]" : "X = x") };
  if (inputs.length === 1) {
    return {
      code: done(
        "# A polynomial is still linear in its coefficients: one column for each power of x.",
        `X = np.column_stack([x**k for k in range(1, ${degree + 1})])`,
      ),
    };
  }
  const choose = model.interactionOnly ? "combinations" : "combinations_with_replacement";
  return {
    imports: `from itertools import ${choose}`,
    code: done(
      "# One column for each product of inputs.",
      `products = [p for k in range(1, ${degree + 1}) for p in ${choose}(range(${inputs.length}), k)]`,
      "X = np.column_stack([x[:, p].prod(axis=1) for p in products])",
    ),
  };
}

/** The fit where no term varies. */
export function constantFit(problem: Problem): Part {
  return {
    code: problem.model.fitIntercept
      ? lines(
          leftOutNote(problem),
          "# The constant with the least squares is the mean.",
          `fitted = ${meanOf(problem, "y")}`,
          "coef = [fitted]",
        )
      : lines("# Every term is 0 at every point.", "fitted, coef = 0, []"),
  };
}

/** Whether shifting the inputs only mixes the kept terms with each other. */
export function survivesShift(problem: Problem): boolean {
  if (problem.inputs.length === 1) return keepsPrefix(problem);
  const known = new Set(problem.kept.map(({ factors }) => factors.join()));
  return problem.kept.every(({ factors }) =>
    factors.every((_, k) => known.has(factors.filter((_, other) => other !== k).join())),
  );
}

export function centringSuffices(problem: Problem): boolean {
  return survivesShift(problem) && estimateCentred(problem) <= tolerable;
}

function chebyshevFit(problem: Problem, solve: Lines): Part {
  const { fitIntercept } = problem.model;
  const columns = `chebvander(t, ${problem.kept.length - 1})`;
  return {
    imports: [
      "from numpy.polynomial import Chebyshev, Polynomial",
      "from numpy.polynomial.chebyshev import chebvander",
    ],
    code: lines(
      "# The powers of this x are so nearly parallel that rounding would spoil the fit.",
      "# Chebyshev polynomials of x, moved onto [-1, 1], make the same curves and are not.",
      leftOutNote(problem),
      "low, high = x.min(), x.max()",
      "t = ((x - low) - (high - x)) / (high - low)",
      fitIntercept
        ? `X = ${columns}`
        : `X = x[:, None] * ${columns}  # the factor x holds the curve to the origin`,
      solve,
      "\n# Multiply out, to get the coefficients of the powers of x.",
      "coef = Chebyshev(centred, domain=[low, high]).convert(kind=Polynomial).coef",
    ),
  };
}

function shiftedFit(problem: Problem, solve: Lines): Part {
  const powersOf = ({ factors }: Term) =>
    `[${problem.inputs.map((_, input) => factors.filter((k) => k === input).length).join(", ")}]`;
  return {
    imports: "from math import comb, prod",
    code: lines(
      "# These terms are so nearly parallel that rounding would spoil the fit: centre x first.",
      leftOutNote(problem),
      `powers = ${list(problem.kept.map(powersOf))}`,
      "centre = (x.min(axis=0) + x.max(axis=0)) / 2",
      "scale = np.ptp(x, axis=0) / 2",
      problem.kept.length < problem.terms.length && "scale[scale == 0] = 1",
      "X = np.column_stack([(((x - centre) / scale) ** p).prod(axis=1) for p in powers])",
      solve,
      `
# Multiply out by the binomial theorem: how much of the term p is in the centred term q?
def share(p, q):
    parts = zip(p, q, centre, scale)
    return prod(comb(n, k) * (-c) ** (n - k) / s**n if k <= n else 0 for k, n, c, s in parts)

coef = np.array([[share(p, q) for q in powers] for p in powers]) @ centred`,
    ),
  };
}

/** A plain fit on centred inputs. `solve` turns X into `centred` and `fitted`. */
export function centredFit(problem: Problem, solve: Lines): Part {
  return (problem.inputs.length === 1 ? chebyshevFit : shiftedFit)(problem, solve);
}
