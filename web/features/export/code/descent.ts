// The page's descent, replayed in plain Python.

import type { Basis, Run } from "../../../../wasm/library/descent/run.js";
import type { Term } from "../../../../wasm/library/structure.js";
import { lastFrame } from "../../../domain/fit/frames.js";
import { normalizes, takesRate } from "../../../domain/fit/methods.js";
import type { FittedFormula } from "../../../engine/jobs/formula/fit.js";
import { rateFactor } from "../../../engine/jobs/loss-scale.js";
import { dataFileName } from "./data-file.js";
import { coordinates, moments } from "./descent-coordinates.js";
import { dampedLoop } from "./descent-lm.js";
import { formulaAt, lossByRows, polynomialAt } from "./descent-rows.js";
import { coordinateByRows, updateRules } from "./descent-rules.js";
import {
  asDescended,
  type CodeInput,
  centerOf,
  fitsIntercept,
  freeTerms,
  penaltyOf,
} from "./input.js";
import {
  conditionOf,
  driftWarning,
  needsCentring,
  roundingWarning,
  zeroNote,
} from "./precision.js";
import {
  centerNote,
  data,
  fixedNote,
  fixedSum,
  heading,
  inputNames,
  leftOutNote,
  printNotes,
  restoreTerms,
  termList,
  useUtf8,
} from "./python.js";
import { code, list, type Part, pythonString } from "./text.js";

type Descended = NonNullable<CodeInput["descent"]>;

const readFile = (names: string) => code`
with open("${dataFileName}", encoding="utf-8") as file:
    next(file)  # the names
    ${names} = zip(*(map(float, line.split(",")) for line in file))`;

const shuffler = (seed: number) => code`
# The page's own random numbers (SplitMix64), so that the batches are the same.
state = ${seed}

def shuffle(items):
    global state
    for left in range(len(items), 1, -1):
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        bits = (state ^ (state >> 30)) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB % 2**64
        other = (bits ^ (bits >> 31)) % left
        items[left - 1], items[other] = items[other], items[left - 1]`;

/** Defines `l1` and `l2`, for each coordinate or, in the orthogonal basis, for each term. */
function penalty(input: CodeInput, basis: Basis): string {
  const { model, weights } = input;
  const { l1, l2 } = penaltyOf(input);
  const net = model.penalty === "elasticNet";
  const rescaled = basis !== "raw" && (basis === "standardized") !== model.standardize;
  const strengths = (name: string, value: string, scale: string) => code`
${name} = ${rescaled ? `[${value} ${model.standardize ? "*" : "/"} ${scale} for s in scales]` : `[${value}] * size`}
${fitsIntercept(input) && `${name}[0] = 0  # the intercept is free`}`;
  return code`
# The penalty, on the scale of the mean squared error.
alpha = ${model.alpha}
${net && code`l1_ratio = ${model.l1Ratio}`}
${l1 && strengths("l1", net ? "2 * alpha * l1_ratio" : "2 * alpha", "s")}
${l2 && strengths("l2", net ? "alpha * (1 - l1_ratio)" : `alpha / ${weights ? "total" : "n"}`, "s**2")}`;
}

function gradient(input: CodeInput, run: Run): string {
  const { l2 } = penaltyOf(input);
  const isOrthogonal = run.basis === "orthogonal";
  // Beyond this many products, which take Python a few seconds, the points are summed only once.
  const long = input.fit.rows * run.updates * run.terms.length > 5e6;
  if (!takesRate(run.method) || (run.fullBatch && long)) {
    const ridge = isOrthogonal
      ? "for k in range(size):\n        hessian[j][k] += 2 * ridge[j][k]"
      : "hessian[j][j] += 2 * l2[j]";
    return code`
# The loss is a quadratic, so these sums over the points give its gradient anywhere.
hessian = [[2 * mean(multiply(a, b)) for b in columns] for a in columns]
pull = [2 * mean(multiply(column, y)) for column in columns]
${l2 && `for j in range(size):\n    ${ridge}`}

def gradient(w):
    return [dot(hessian[j], w) - pull[j] for j in range(size)]`;
  }
  const ofAll = code`
errors = [dot(rows[i], w) - y[i] for i in range(n)]
${l2 ? "slopes =" : "return"} [2 * mean(multiply(errors, column)) for column in columns]`;
  const ofBatch = code`
slopes = [0] * size
for i in batch:
    error = dot(rows[i], w) - y[i]
    ${input.weights && "error *= weights[i] * len(order) / total  # the weights average 1"}
    for j in range(size):
        slopes[j] += 2 * error * rows[i][j] / len(batch)
${!l2 && "return slopes"}`;
  return code`
def gradient(w${!run.fullBatch && ", batch"}):
    """The slope of the ${l2 && "penalised "}mean squared error along each coordinate."""
    ${run.fullBatch ? ofAll : ofBatch}
    ${l2 && `return [slopes[j] + 2 * ${isOrthogonal ? "dot(ridge[j], w)" : "l2[j] * w[j]"} for j in range(size)]`}`;
}

const endings = {
  converged: "  # by then it has converged",
  diverged: "  # it diverges",
  stuck: "  # by then it is stuck",
  epochs: "",
};

function decayedRate({ model }: CodeInput, { run, lowestRate }: Descended): string {
  if ((model.loss ?? "squared") === "squared") return code`first_rate / (1 + ${run.decay} * epoch)`;
  const shrunk = code`first_rate * (1 + ${run.decay}) ** -epoch`;
  return lowestRate ? code`max(${lowestRate}, ${shrunk})` : shrunk;
}

function loop(input: CodeInput, descended: Descended, start: number[]): string {
  const { run, options, scale = "sum" } = descended;
  // A fraction, if the run blew up part of the way through an epoch.
  const end = lastFrame(run).epoch;
  const outset = code`
w = ${list(start)}  # the start
epochs = ${Math.ceil(end)}${endings[run.stop]}`;
  const rule = updateRules[run.method];
  if (!rule) return dampedLoop(input, outset);
  const halved = rateFactor(scale, run.method) === 2;
  const shuffled = !run.fullBatch && options.shuffle !== false;
  const rated = takesRate(run.method);
  const slopes = run.fullBatch ? "gradient(w)" : "gradient(w, batch)";
  const inTurn = `for j in reversed(range(size)):  # each coordinate sees the moves before it
    g = ${slopes}[j]`;
  const shrink = code`
# L1 pulls towards 0 and stops there, which is how it makes exact zeros.
shrink = l1[j] * ${rule.reach}
w[j] -= max(-shrink, min(shrink, w[j]))`;
  const update = code`
${rule.beforeUpdate}
${options.sequential || !rated ? inTurn : `for j, g in enumerate(${slopes}):`}
    ${rated || run.structure.supports.contours ? rule.move : coordinateByRows}
    ${penaltyOf(input).l1 && shrink}`;
  const stop = code`
if epoch == ${Math.floor(end)} and first == ${Math.round((end % 1) * input.fit.rows)}:
    break  # the page stopped here`;
  const batches = code`
${shuffled && "shuffle(order)"}
for first in range(0, len(order), batch_size):
    ${!Number.isInteger(end) && stop}
    batch = order[first : first + batch_size]
    ${update}`;
  return code`
${shuffled && shuffler(options.seed ?? 0)}

${outset}
${rated && code`${run.decay > 0 && "first_"}rate = ${run.learningRate}${halved && code`  # for the mean, as ${2 * run.learningRate} is for half of it`}`}
${!run.fullBatch && code`batch_size = ${run.batchSize}`}
${!run.fullBatch && `order = ${input.fit.rows < input.y.values.length ? "[i for i in range(n) if weights[i] > 0]" : "list(range(n))"}`}
${rule.state?.(options.momentum ?? 0.9)}

for epoch in range(epochs):
    ${rated && run.decay > 0 && `rate = ${decayedRate(input, descended)}`}
    ${run.fullBatch ? update : batches}`;
}

/** What a descent's problem has taken from the page's fit. */
const settledNotes = ({ statement: { sample, report } }: CodeInput) => code`
${(sample.noise || sample.xDeviations) && "# The errors depend on the fit. As on the page, the descent keeps those that the fit settled on."}
${sample.xDeviations && "# So these are not the measured points: each has been slid along the curve to its true x."}
${report.fit.atBound.length > 0 && "# A parameter that the page's fit left at its bound is held fixed there."}`;

/** From the heading to the helpers that every descent uses. */
function preamble(input: CodeInput, { method }: Run, warning: Part, imports: string): string {
  const { weights } = input;
  const fixed = fixedSum(input);
  const columns = [...inputNames(input), "y"].join(", ");
  const needsExactSums = normalizes(method) && input.model.loss !== "squared";
  const name = updateRules[method]?.name ?? "Levenberg-Marquardt";
  return code`
${heading(input, `by ${name}, in plain Python`, warning)}

import sys
${imports}
${needsExactSums && "from math import fsum as sum  # this method magnifies the rounding of a plain sum"}

${useUtf8}

${settledNotes(input)}
${data(input, (values) => values, readFile)}
${centerOf(input) !== 0 && `${centerNote(input)}\nx = [value - center for value in x]`}
${fixed && `${fixedNote}\ny = [y - (${fixed}) for ${columns} in zip(${columns})]`}
n = len(y)
${weights && "total = sum(weights)"}

def multiply(a, b):
    return [p * q for p, q in zip(a, b)]

def dot(a, b):
    return sum(multiply(a, b))

def mean(values):
    return ${weights ? "dot(weights, values)" : "sum(values)"} / ${totalOf(input)}`;
}

const totalOf = ({ weights }: CodeInput) => (weights ? "total" : "n");

/** Prints the summed `loss` on the page's scale. */
function printLoss(input: CodeInput, { run, scale = "sum" }: Descended): string {
  const { epoch } = lastFrame(run);
  return code`
${scale !== "sum" && code`loss /= ${scale === "half-mean" && "2 * "}${totalOf(input)}`}
print("epoch:", ${Number.isInteger(epoch) ? "epochs" : epoch})
print(f"loss: {loss:.10g}")`;
}

/** Prints `coef`, which has a number for each of the terms `used`, and what is amiss with the fit. */
function printCoefficients(input: CodeInput, used: Term[]): string {
  const restore = restoreTerms(input, used, (term, value) => code`coef.insert(${term}, ${value})`);
  return code`
${restore && `coef = list(coef)\n${restore}`}
terms = ${list(input.fit.terms.map(pythonString))}
for term, value in zip(terms, coef):
    print(f"{term}: {value:.10g}")
${printNotes(input.statement.fitCaveats.map(({ sentence }) => sentence))}`;
}

function onFormula(input: CodeInput, descended: Descended, formula: FittedFormula): string {
  const { run } = descended;
  const { terms } = run.structure;
  const start = run.frames[0].position.filter((_, j) => terms[j].role !== "fixed");
  const warning =
    driftWarning(input, lastFrame(run).coefficients) ||
    (run.method === "lm" &&
      run.diagnosis === "stuck" &&
      "on level ground, rounding decides each step");
  const imports = code`import math\n${normalizes(run.method) && "from math import sqrt"}`;
  return code`
${preamble(input, run, warning, imports)}

${formulaAt(input, formula, run)}

${lossByRows(input, run)}

${loop(input, descended, start)}

loss = ${totalOf(input)} * loss_at(w)
${printLoss(input, descended)}

coef = ${run.basis === "raw" ? "w" : "[a / s for a, s in zip(w, scales)]"}
${printCoefficients(input, freeTerms(input))}`;
}

export function descent(given: CodeInput): string {
  if (!given.descent) throw new Error("There is no descent to write.");
  const input = { ...asDescended(given), descent: given.descent };
  if (input.formula) return onFormula(input, input.descent, input.formula);
  const { run } = input.descent;
  const { model, fit } = input;
  const { l1, l2 } = penaltyOf(input);
  const last = lastFrame(run);
  const isOrthogonal = run.basis === "orthogonal";
  const quadratic = run.structure.supports.contours;
  // A term that adds nothing still moves, unless orthogonalising has left nothing of it.
  const isFixed = (j: number) => fit.structure.terms[j].role === "fixed";
  const moves = (_: unknown, j: number) =>
    !isFixed(j) && (!isOrthogonal || run.surface.hessian[j][j] > 0);
  const used = fit.structure.terms.filter(moves);
  const warning =
    roundingWarning(input, isOrthogonal ? conditionOf(input) : 1) ||
    driftWarning(input, last.coefficients) ||
    (last.coefficients.some((value, j) => value && !isFixed(j) && !moves(value, j)) &&
      "several sets of coefficients give this curve");

  const { enter, leave } = coordinates[run.basis](input);
  const names = inputNames(input).join(", ");
  const imports = [
    isOrthogonal && needsCentring(input) && "comb",
    (run.basis !== "raw" || normalizes(run.method)) && "sqrt",
  ].filter(Boolean);
  const total = totalOf(input);

  return code`
${preamble(input, run, warning, imports.length > 0 ? `from math import ${imports.join(", ")}` : "")}

${leftOutNote(input, used)}
def terms_at(${names}):
    return ${termList(input, used, "1")}

rows = list(map(terms_at, ${names}))  # one for each point
${((run.fullBatch && quadratic) || enter) && "columns = list(zip(*rows))  # one for each term"}
size = len(rows[0])

${(run.basis === "standardized" || (model.standardize && l2)) && moments(input)}

${(l1 || l2) && penalty(input, run.basis)}

${enter}
${enter && "rows = list(zip(*columns))"}

${quadratic ? gradient(input, run) : `${polynomialAt}\n\n${lossByRows(input, run)}`}

${loop(input, input.descent, run.frames[0].position.filter(moves))}

${zeroNote(input)}
loss = ${total} * ${quadratic ? "mean([(y[i] - dot(rows[i], w)) ** 2 for i in range(n)])  # the RSS" : "loss_at(w)"}
${l1 && `loss += ${total} * dot(l1, map(abs, w))`}
${l2 && `loss += ${total} * ${isOrthogonal ? "dot(w, [dot(row, w) for row in ridge])" : "dot(l2, multiply(w, w))"}`}
${printLoss(input, input.descent)}

${leave}
${printCoefficients(input, used)}`;
}
