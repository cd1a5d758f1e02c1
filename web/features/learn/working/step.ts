// One update of the descent with its numbers filled in, so that it can be checked by hand.

import type { Method } from "../../../../wasm/library/descent/methods.js";
import { lossRow } from "../../../domain/fit/losses.js";
import { takesRate } from "../../../domain/fit/methods.js";
import { isIntercept } from "../../../domain/fit/polynomial.js";
import type { JobResult } from "../../../engine/jobs/index.js";
import { count, short } from "../../../format/numbers.js";
import { parameterLatex } from "./formula-latex.js";
import { aligned, type Block, bracketed, decimal, sum, tex } from "./latex.js";
import type { WorkingWords } from "./words.js";

type Step = JobResult<"descentStep">;
type Coordinate = Step["coordinates"][number];

const mostShown = 3;
const usualDigits = 6;
const mostDigits = 15;

/** Two number formatters: `n`, and `factor`, which brackets a negative number. */
function writers(digits: number) {
  const n = (value: number) => decimal(value, digits);
  return { n, factor: (value: number) => bracketed(n(value)) };
}

const { n, factor } = writers(usualDigits);

/**
 * Formatters for a sum of `parts`, with an extra digit for each one lost to cancellation, and its
 * `result` with only the digits that remain valid. After heavy cancellation it gets three, for
 * brevity.
 */
function cancelling(parts: number[], result: number, digits = usualDigits) {
  const lost = Math.max(0, Math.floor(Math.log10(largestOf(parts) / Math.abs(result))) || 0);
  const kept = Math.min(lost > 2 ? 3 : digits, mostDigits - lost - 1);
  return {
    ...writers(Math.min(mostDigits, lost + (lost > 2 ? 4 : digits))),
    result: kept > 0 ? decimal(result, kept) : "0",
  };
}

const largestOf = (values: number[]) => Math.max(...values.map(Math.abs));

/** What a rule does between the gradient and the move. `j` is the coordinate's subscript. */
const ruleLines: Partial<Record<Method, (step: Step, each: Coordinate, j: string) => string[]>> = {
  momentum({ momentum }, { move, gradient }, j) {
    const { n, factor, result } = cancelling([momentum * move.mean, gradient], move.direction);
    return [
      tex`m_{${j}} &\approx ${n(momentum)} \cdot ${factor(move.mean)} + ${factor(gradient)} \approx ${result}`,
    ];
  },
  nesterov({ momentum }, { move, gradient }, j) {
    const { n, factor, result } = cancelling([momentum * move.mean, gradient], move.direction);
    return [
      tex`m_{${j}} &\approx ${n(gradient)} + ${n(momentum)} \left(${n(momentum)} \cdot ${factor(move.mean)} + ${factor(gradient)}\right) \approx ${result}`,
    ];
  },
  adam({ update, learningRate, lossScale }, { move, gradient }, j) {
    const floor = lossScale === "half-mean" ? tex`5 \times 10^{-9}` : "10^{-8}";
    const parts = [0.9 * move.mean, 0.1 * gradient].map((part) => part / (1 - 0.9 ** update));
    const { factor, result } = cancelling(parts, move.direction);
    return [
      tex`\hat m_{${j}} &\approx \frac{0.9 \cdot ${factor(move.mean)} + 0.1 \cdot ${factor(gradient)}}{1 - 0.9^{${update}}} \approx ${result}`,
      tex`\eta_{${j}} &\approx \frac{${n(learningRate)}}{\sqrt{\frac{0.999 \cdot ${n(move.square)} + 0.001 \cdot \left(${n(gradient)}\right)^2}{1 - 0.999^{${update}}}} + ${floor}} \approx ${n(move.rate)}`,
    ];
  },
  coordinate(step, each, j) {
    const curvature = each.slopes[step.coordinates.indexOf(each)] ?? 1 / each.move.rate;
    return curvature > 0 && each.move.rate > 0
      ? [tex`\eta_{${j}} &\approx 1 / ${n(curvature)} \approx ${n(each.move.rate)}`]
      : [];
  },
};

const isSequential = (step: Step) => step.sequential || step.method === "coordinate";

/**
 * The position when coordinate `j` is updated. In a sequential step, the higher ones have already
 * moved.
 */
const seenBy = (step: Step, j: number) =>
  step.coordinates.map((other, k) => (isSequential(step) && k > j ? other.after : other.before));

/**
 * Writes the dot product of `factors` and `position`, highest term first, with `other` and their
 * `total`. A long sum is elided.
 */
function products(factors: number[], position: number[], other: number, total: number) {
  const parts = factors.map((each, k) => each * position[k]);
  const { n, factor, result } = cancelling([...parts, other], total);
  // Centring leaves rounding noise where a factor should be 0.
  const counts = (k: number) =>
    Math.abs(factors[k]) > 1e-14 * largestOf(factors) ||
    Math.abs(parts[k]) > 1e-15 * largestOf(parts);
  const all = factors
    .flatMap((each, k) => (counts(k) ? [tex`${n(each)} \cdot ${factor(position[k])}`] : []))
    .reverse();
  const terms = all.length > 4 ? [...all.slice(0, 2), tex`\cdots`, all[all.length - 1]] : all;
  return { terms, other: n(other), result };
}

/** The derivative of a point's loss by its fitted value, around the residual `r`. */
function pullOf({ loss, lossScale }: Step, r: string): string {
  const halved = lossScale === "half-mean";
  const { factor, pull } = lossRow(loss).latex;
  const times = { 1: halved ? tex`\tfrac{1}{2}` : "", 2: halved ? "" : tex`2 \cdot ` }[factor];
  return tex`-${times}${bracketed(pull(r))}`;
}

/**
 * The gradient as a mean over rows, since a formula or a robust loss has no summary sums. `by` is
 * the coordinate.
 */
function gradientByRows(step: Step, each: Coordinate, name: string, by: string): string[] {
  const slope = tex`\frac{\partial f}{\partial ${by}}`;
  if (step.row === null || !step.exact)
    return [
      tex`${name} &= \mathrm{mean}\left(${pullOf(step, "r")} \cdot ${slope}\right) \approx ${n(each.gradient)}`,
    ];
  return [
    tex`${name} &= ${pullOf(step, "r")} \cdot ${slope} \approx ${pullOf(step, n(each.residual))} \cdot ${factor(each.feature)} \approx ${n(each.gradient)}`,
  ];
}

/**
 * The gradient from the residual, for a step on one point with no weight or penalty, and otherwise
 * from the sums.
 */
function gradientLines(step: Step, j: number, name: string): string[] {
  const each = step.coordinates[j];
  const position = seenBy(step, j);
  if (step.row === null || !step.exact) {
    const { terms, other, result } = products(each.slopes, position, -each.pull, each.gradient);
    return [tex`${name} &\approx ${sum([...terms, other])} \approx ${result}`];
  }
  const features = step.coordinates.map(({ feature }) => feature);
  const { terms, other, result } = products(features, position, step.y, each.residual);
  const residual = tex`r &\approx ${other} - \left(${sum(terms) || "0"}\right) \approx ${result}`;
  const isNew = isSequential(step) || j === step.coordinates.length - 1;
  return [
    ...(isNew ? [residual] : []),
    tex`${name} &\approx ${pullOf(step, n(each.residual))} \cdot ${factor(each.feature)} \approx ${n(each.gradient)}`,
  ];
}

/**
 * Writes the update with enough digits to show the coordinate moving, plus any lost to
 * cancellation.
 */
function moveLine({ before, move, threshold, after }: Coordinate, isDamped: boolean): string {
  const seen = Math.ceil(Math.log10(Math.abs(after / (after - before)))) + 2;
  const digits = Number.isFinite(seen)
    ? Math.min(mostDigits, Math.max(usualDigits, seen))
    : usualDigits;
  const parts = [before, move.rate * move.direction];
  // An exact 0 from lasso's threshold is not a result of cancellation.
  const { n, result } = cancelling(parts, after || largestOf(parts), digits);
  // The extra digits are needed for the position only, and not for a small step itself.
  const stride = digits > usualDigits && threshold === 0 ? writers(usualDigits) : { n };
  const moved = isDamped
    ? sum([n(before), stride.n(-move.direction)])
    : tex`${n(before)} - ${stride.n(move.rate)} \cdot ${bracketed(stride.n(move.direction))}`;
  return tex`${threshold > 0 ? tex`\operatorname{soft}\left(${moved},\ ${n(threshold)}\right)` : moved} \approx ${after === 0 ? "0" : result}`;
}

/**
 * With lasso, the penalty adds ±λ to the gradient, and the step is then the rate times that. This
 * is undefined where the coefficient is at 0 or reaches it, since the penalty has no slope there,
 * and for a method that does not step along the gradient.
 */
function penaltySlope({ method }: Step, { before, after, threshold, move }: Coordinate) {
  const isSmooth = threshold > 0 && before * after > 0 && ["gd", "coordinate"].includes(method);
  return isSmooth ? (Math.sign(before) * threshold) / move.rate : undefined;
}

/** The lines from a coordinate's derivative to its new value. `j` is its subscript. */
function updateLines(step: Step, each: Coordinate, j: string, symbol: string): string[] {
  const rule = ruleLines[step.method]?.(step, each, j) ?? [];
  const slope = penaltySlope(step, each);
  if (slope === undefined)
    return [...rule, tex`${symbol} &\leftarrow ${moveLine(each, step.method === "lm")}`];
  const direction = each.gradient + slope;
  const { n, result } = cancelling([each.gradient, slope], direction);
  const whole = { ...each, threshold: 0, move: { ...each.move, direction } };
  return [
    tex`g_{${j}} &\approx ${sum([n(each.gradient), n(slope)])} \approx ${result}`,
    ...rule,
    tex`${symbol} &\leftarrow ${moveLine(whole, false)}`,
  ];
}

/** What each standardized term is, in terms of X's columns. */
function scalingLines({ scaling, structure }: Step, shown: number[]): string[] {
  return shown.flatMap((j) => {
    if (!scaling || isIntercept(structure, j)) return [];
    const [mean, scale] = [scaling.means[j], scaling.scales[j]];
    const term = structure.kind === "line" ? "x" : `X_{${j}}`;
    const centred = mean === 0 ? term : sum([term, cancelling([mean], scale).n(-mean)]);
    return [tex`z_{${j}} &\approx \frac{${centred}}{${n(scale)}}`];
  });
}

/** Levenberg–Marquardt solves for the whole step at once. */
function dampingLines({ damping }: Step): string[] {
  if (damping === undefined) return [];
  return [
    tex`\lambda &\approx ${n(damping)}`,
    tex`-g &= \left(H + \lambda \operatorname{diag} H\right) s`,
  ];
}

/** What a step in other coordinates does to a formula's own parameters. */
function parameterLines({ ends, structure, basis }: Step): string[] {
  if (!ends || structure.kind !== "formula" || basis === "raw") return [];
  return structure.terms.flatMap(({ name, role }, j) =>
    role === "fixed"
      ? []
      : tex`${parameterLatex(name, j)} &: ${n(ends[0][j])} \to ${n(ends[1][j])}`,
  );
}

export function stepWorking(words: WorkingWords, step: Step): Block {
  const { kind, terms } = step.structure;
  const isLine = kind === "line" && step.basis === "raw";
  const isNamed = kind === "formula" && step.basis === "raw";
  const subscript = (j: number) => {
    if (isNamed) return parameterLatex(terms[j].name, j);
    return isLine ? (terms[j].role === "slope" ? "a" : "b") : `${j}`;
  };
  const symbol = (j: number) =>
    isLine || isNamed ? subscript(j) : `${step.basis === "raw" ? "w" : "v"}_{${j}}`;
  const order = [...terms.keys()].filter((j) => terms[j].role !== "fixed").reverse();
  const shown = order.slice(0, kind === "formula" ? mostShown + 2 : mostShown);
  const isDamped = step.method === "lm";
  const lines = shown.flatMap((j) => {
    const each = step.coordinates[j];
    const name = `${each.threshold > 0 ? "d" : "g"}_{${subscript(j)}}`;
    return [
      ...(step.structure.supports.contours
        ? gradientLines(step, j, name)
        : gradientByRows(step, each, name, symbol(j))),
      ...updateLines(step, each, subscript(j), symbol(j)),
    ];
  });
  const source = step.fullBatch
    ? words.stepAll[step.lossScale]
    : step.row === null
      ? words.stepBatch(step.batchSize)
      : words.stepPoint(step.row + 1);
  const penalised = shown.map((j) => step.coordinates[j]).filter(({ threshold }) => threshold > 0);
  const text = [
    source,
    !step.fullBatch && step.lossScale === "half-mean" ? words.stepHalved : "",
    isDamped ? words.stepDamped : "",
    step.row !== null && step.exact ? words.stepResidual : "",
    step.fullBatch
      ? ""
      : words.stepOf(((step.update - 1) % step.updatesPerEpoch) + 1, step.updatesPerEpoch),
    step.decays && takesRate(step.method) ? words.stepRate(short(step.learningRate, 6)) : "",
    isSequential(step) ? words.stepSequential : "",
    kind === "formula" && !isNamed ? words.stepRescaled : words.stepBasis[step.basis],
    penalised.length > 0 ? words.stepLasso : "",
    penalised.some((each) => penaltySlope(step, each) === undefined) ? words.stepSoft : "",
    order.length > shown.length ? words.stepMore : "",
  ];
  return {
    parts: ["step"],
    heading: words.step(count(step.epoch)),
    text: text.join(""),
    formulas: [dampingLines(step), lines, scalingLines(step, shown), parameterLines(step)].flatMap(
      (each) => (each.length > 0 ? aligned(each) : []),
    ),
  };
}
