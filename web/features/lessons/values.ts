// The computed numbers in a caption: {fit.slope}, {fit.slope:6} for six decimals, {live fit.slope}.

import type { Quantity } from "../../../wasm/library/derivation.js";
import type { Frame, Run } from "../../../wasm/library/descent/run.js";
import type { Fit } from "../../../wasm/library/fit.js";
import { frameAt, lastFrame } from "../../domain/fit/frames.js";
import type { LessonPlace } from "../../domain/scene/lesson.js";
import type { JobResult } from "../../engine/jobs/index.js";
import { count, roughly, scientific, short } from "../../format/numbers.js";
import type { Parts } from "../../state/state.js";

/** A number, which may come with its own way of being written. */
type Value = number | { value: number; text: string } | null | undefined;
type Live = Parts<"results" | "playback">;

/** The results that the figure draws. */
interface Facts {
  overview?: JobResult<"overview">;
  run?: Run;
  working?: JobResult<"working">;
  validation?: JobResult<"validation">;
  resampledFits?: JobResult<"resampledFits">;
  tradeoff?: JobResult<"tradeoff">;
  report?: JobResult<"report">;
  variation?: JobResult<"variation">;
  influence?: JobResult<"influence">;
  coverage?: JobResult<"coverage">;
  fold?: JobResult<"fold">;
  epoch: number;
}

/** The jobs that run whenever the figure shows their results. */
const shownJobs = [
  "resampledFits",
  "tradeoff",
  "report",
  "variation",
  "influence",
  "coverage",
  "fold",
] as const;

function coefficients(values: number[] = [], result?: Fit | Run): Record<string, Value> {
  const { terms = [], supports } = result?.structure ?? {};
  const withRole = (wanted: string) => values[terms.findIndex(({ role }) => role === wanted)];
  return {
    ...Object.fromEntries(values.map((value, j) => [`w${j}`, value])),
    slope: supports?.curve ? withRole("slope") : undefined,
    intercept: withRole("intercept"),
  };
}

const counted = (value: number): Value => ({ value, text: count(value) });

const ofFrame = (run?: Run, frame?: Frame) => ({
  ...coefficients(frame?.coefficients, run),
  loss: frame?.loss,
  epoch: frame && counted(frame.epoch),
});

function fraction(quantity?: Quantity): Value {
  if (!quantity || quantity.denominator === 0) return quantity?.value;
  const { value, numerator, denominator } = quantity;
  return { value, text: short(numerator, 16) + (denominator === 1 ? "" : `/${denominator}`) };
}

const sources: Record<string, (facts: Facts) => Record<string, Value>> = {
  fit: ({ overview }) => ({
    ...coefficients(overview?.fit.coefficients, overview?.fit),
    loss: overview?.lowestLoss,
    rSquared: overview?.fit.rSquared,
    error: overview?.fit.mse,
    testError: overview?.testScore?.mse,
    degree: overview?.model.degree,
    knots: overview?.model.knots,
    terms: overview?.fit.terms.length,
    alpha: overview?.model.alpha,
    zeros: overview?.fit.coefficients.filter((value) => value === 0).length,
  }),
  now: ({ run, epoch }) => ofFrame(run, run && frameAt(run, epoch)),
  end: ({ run }) => ofFrame(run, run && lastFrame(run)),
  run: ({ run }) => ({
    rate: run?.learningRate,
    limit: run?.stableLearningRate,
    condition: run && { value: run.condition, text: roughly(run.condition) },
    epochs: run?.diagnosis === "converged" ? counted(lastFrame(run).epoch) : undefined,
  }),
  guess: ({ overview }) => ({ loss: overview?.descent?.guess?.loss }),
  grid({ overview }) {
    const best = overview?.descent?.landscape?.grid?.best;
    return {
      slope: best?.slope,
      intercept: best?.intercept,
      loss: best?.loss,
      evaluations: best && counted(best.evaluations),
    };
  },
  working({ working }) {
    const work = working?.derivation;
    const quantities = {
      n: work?.gram[0][0],
      x: work?.gram[0][1],
      xx: work?.gram[1]?.[1],
      y: work?.moments[0],
      xy: work?.moments[1],
      intercept: work?.solution[0],
      slope: work?.solution[1],
      rss: work?.rss,
    };
    return Object.fromEntries(
      Object.entries(quantities).map(([name, quantity]) => [name, fraction(quantity)]),
    );
  },
  samples: ({ resampledFits, tradeoff }) => ({
    biasSquared: tradeoff?.now.biasSquared,
    variance: tradeoff?.now.variance,
    error: tradeoff?.now.error,
    best: tradeoff?.best,
    spread: resampledFits?.spread,
    standardError: resampledFits?.standardError,
  }),
  statistics({ variation, report }) {
    const [low, high] = report?.parameters.find(({ name }) => name === "slope")?.interval ?? [];
    const { explained, residual, total, correlation } = variation ?? {};
    return { explained, residual, total, correlation, low, high };
  },
  errors: ({ overview, report }) =>
    coefficients(
      report?.parameters.map(({ standardError }) => standardError ?? Number.NaN),
      overview?.fit,
    ),
  influence: ({ influence }) => ({
    slope: influence?.change?.isSlope ? influence.change.to : undefined,
    leverage: influence?.leverage,
    cooksDistance: influence?.cooksDistance,
  }),
  coverage: ({ coverage }) => ({
    held:
      coverage &&
      coverage.samples.filter(({ interval }) => interval).length - coverage.misses.length,
    missed: coverage?.misses.length,
  }),
  fold: ({ fold }) => ({ error: fold?.trainError, testError: fold?.testError }),
  validation: ({ validation }) => ({
    degree: validation?.degrees.best,
    knots: validation?.degrees.over === "knots" ? validation.degrees.best : undefined,
    alpha: validation?.penalty?.alphas.best,
  }),
};

/**
 * The names of the live numbers, such as fit.slope. w0 stands for all the numbered coefficients.
 */
export const valueNames = Object.entries(sources).flatMap(([source, values]) => {
  const names = Object.keys(values({ epoch: 0 }));
  const hasCoefficients = ["fit", "now", "end", "errors"].includes(source);
  return [...names, ...(hasCoefficients ? ["w0"] : [])].map((name) => `${source}.${name}`);
});

export const placeholder = /{((?:live )?[a-z]+\.[a-zA-Z]+\d*(?::\d)?)}/;

/** The jobs that the numbers in these captions and questions come from, beyond the overview. */
export function jobsFor(...parts: unknown[]): LessonPlace["jobs"] {
  const text = JSON.stringify(parts);
  return (["working", "validation"] as const).filter((job) =>
    new RegExp(`\\b${job}\\.[a-z]`).test(text),
  );
}

function lookUp({ results, playback }: Live, fullName: string): Value {
  const [source, name] = fullName.split(".");
  if (!Object.hasOwn(sources, source)) return undefined;
  const values = sources[source]({
    overview: results.overview,
    run: results.run,
    working: results.of("working"),
    validation: results.of("validation"),
    ...Object.fromEntries(shownJobs.map((job) => [job, results.of(job)])),
    epoch: playback.epoch,
  });
  return Object.hasOwn(values, name) ? values[name] : undefined;
}

/** The number of this name, such as fit.slope, if the figure has one. */
export function numberNamed(state: Live, name: string): number | undefined {
  const found = lookUp(state, name);
  const value = typeof found === "object" ? found?.value : found;
  return Number.isFinite(value) ? value : undefined;
}

/** `expression` is a name, and may end in a number of decimals, as in fit.slope:2. */
export function writeValue(state: Live, expression: string): string | undefined {
  const [name, decimals] = expression.split(":");
  const value = lookUp(state, name);
  if (typeof value !== "number") return value?.text;
  if (Number.isNaN(value)) return undefined;
  return decimals ? value.toFixed(Number(decimals)).replace("-", "−") : scientific(short(value));
}

/** Whether every number is that of the figure as it is now. */
export const isSettled = ({ results }: Live, { jobs }: Pick<LessonPlace, "jobs">) =>
  results.complete && [...shownJobs, ...jobs].every((job) => results.isCurrent(job));

/** What a text needs of its place in a lesson. */
export type Numbers = Pick<LessonPlace, "numbers" | "jobs">;

/**
 * Splits the text into words, at even indexes, and numbers, at odd ones. A number keeps the value
 * that it had in the step's own scene, since the words around it may be false of any other.
 */
export function fillIn(state: Live, place: Numbers, text: string): string[] {
  const { numbers } = place;
  const settled = isSettled(state, place);
  return text.split(placeholder).map((part, i) => {
    if (i % 2 === 0) return part;
    if (part.startsWith("live ")) return writeValue(state, part.slice("live ".length)) ?? "…";
    if (settled) numbers[part] ??= writeValue(state, part);
    return numbers[part] ?? "…";
  });
}
