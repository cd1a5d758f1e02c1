// For a formula or a robust loss, the plain Python descent has to visit the points at every step.

import type { Run } from "../../../../wasm/library/descent/run.js";
import type { Expression } from "../../../../wasm/library/formula.js";
import { lossRow, takesDelta } from "../../../domain/fit/losses.js";
import type { FittedFormula } from "../../../engine/jobs/formula/fit.js";
import { inPlainPython, namesIn, parameterNames, plainDefinitions } from "./expressions.js";
import type { CodeInput } from "./input.js";
import { inputNames } from "./python.js";
import { plainLimits } from "./python-limits.js";
import { code, list } from "./text.js";

/** Defines `size` and `at(w, i)`, over the parameters that are not held fixed. */
export function formulaAt(input: CodeInput, formula: FittedFormula, run: Run): string {
  const names = parameterNames(input, formula);
  const inputs = inputNames(input);
  const write = (part: Expression) => inPlainPython(part, namesIn(formula, inputs, names));
  const free = [...names.keys()].filter((j) => run.structure.terms[j].role !== "fixed");
  const fixed = names.flatMap((name, j) =>
    free.includes(j) ? [] : code`${name} = ${input.fit.coefficients[j]}  # held fixed`,
  );
  const body = code`
${fixed.join("\n")}
return ${write(formula.expression)}, [
    ${free.map((j) => `${write(formula.derivatives[j])},  # by ${names[j]}`).join("\n")}
]`;
  const scales = code`
# Descend on each parameter times its effect on the curve, which makes the valley rounder.
best = ${list(free.map((j) => run.extent.centre[j]))}
effects = zip(*(curve(*point, *best)[1] for point in points))
scales = [math.sqrt(mean(multiply(effect, effect))) or 1 for effect in effects]

def at(w, i):
    value, slopes = curve(*points[i], *(a / s for a, s in zip(w, scales)))
    return value, [a / s for a, s in zip(slopes, scales)]`;
  return code`
${plainDefinitions([formula.expression, ...free.map((j) => formula.derivatives[j])])}

${plainLimits(input)}
def curve(${[...inputs, ...free.map((j) => names[j])].join(", ")}):
    """The formula's value, and its derivative by each parameter."""
    ${body}

points = list(zip(${inputs.join(", ")}))
size = ${free.length}

${run.basis === "raw" ? "def at(w, i):\n    return curve(*points[i], *w)" : scales}`;
}

export const polynomialAt = "def at(w, i):\n    return dot(rows[i], w), rows[i]";

const curvature = code`
def curvature(w, j):
    """Of the parabola that touches the loss here, along one axis."""
    parts = [(y[i] - value, slopes[j]) for i in range(n) for value, slopes in [at(w, i)]]
    return mean([(pull(r) / r if r else 2) * slope**2 for r, slope in parts])`;

const hessian = code`
def hessian_at(w):
    """As if the curve were linear in its parameters here."""
    effects = list(zip(*(at(w, i)[1] for i in range(n))))
    return [[2 * mean(multiply(a, b)) for b in effects] for a in effects]`;

/** Defines `loss_at` and `gradient`, from `at`. */
export function lossByRows({ model, fit, weights, formula }: CodeInput, run: Run): string {
  const { cost, derivative } = lossRow(model.loss).python;
  const loss = "mean([cost(y[i] - at(w, i)[0]) for i in range(n)])";
  const guarded = code`
try:
    return float(${loss})
except (ArithmeticError, TypeError, ValueError):  # the formula has no value here
    return math.inf`;
  return code`
${takesDelta(model.loss) && code`delta = ${run.curve.model.delta ?? fit.delta}`}

def cost(r):
    return ${cost}

def pull(r):  # the cost's derivative
    return ${derivative}

def loss_at(w):
    ${formula ? guarded : `return ${loss}`}

def gradient(w, batch=range(n)):
    """The slope of the mean loss along each coordinate."""
    sums = [0] * size
    for i in batch:
        value, slopes = at(w, i)
        strength = pull(y[i] - value)${weights && " * weights[i] * n / total"} / len(batch)
        sums = [g - strength * slope for g, slope in zip(sums, slopes)]
    return sums

${run.method === "coordinate" && curvature}
${run.method === "lm" && hessian}`;
}
