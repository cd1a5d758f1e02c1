// Lets the library's calls take a model with knots or bumps, and a result of one.
import type { Core } from "../core.js";
import type { Run } from "../descent/run.js";
import { expandTerms, type Fit, settle } from "../fit.js";
import type { infer } from "../inference.js";
import { type Data, type Inputs, readInputs } from "../input/data.js";
import { type Model, readModel } from "../input/model.js";
import { refuse } from "../messages.js";
import { coverage, type ResampleOptions, type Resampling, resample } from "../sampling.js";
import { basisColumns, hasBasis, inBasis } from "./functions.js";

/** For a call whose answer is the same as for the ordinary problem. */
export const withBasis =
  <Args extends [model?: Model, ...rest: unknown[]], Result>(
    call: (core: Core, data: Data, ...args: Args) => Result,
  ) =>
  (core: Core, data: Data, ...args: Args): Result => {
    const [model, ...rest] = args;
    if (!hasBasis(model)) return call(core, data, ...args);
    const linear = inBasis(core, data, model);
    return call(core, linear.data, ...([linear.model, ...rest] as unknown as Args));
  };

/** For a call whose result can be predicted from, and so has to keep the functions. */
export const keepingBasis =
  <Options, Result extends Fit | Run>(
    call: (core: Core, data: Data, model?: Model, options?: Options) => Result,
  ) =>
  (core: Core, data: Data, model?: Model, options?: Options): Result => {
    if (!hasBasis(model)) return call(core, data, model, options);
    const linear = inBasis(core, data, model);
    const result = call(core, linear.data, linear.model, options);
    const supports = { ...result.structure.supports, curve: true, gridSearch: false };
    const structure = { ...result.structure, kind: "basis", supports };
    return { ...result, structure, basisFunctions: linear.basis };
  };

const inputsFor = (core: Core, result: Fit | Run, x: Inputs) =>
  result?.basisFunctions ? basisColumns(core, result.basisFunctions, x) : x;

/** For a call that evaluates a result at x. */
export const atBasis =
  <From extends Fit | Run, Rest extends unknown[], Result>(
    call: (core: Core, result: From, x: Inputs, ...rest: Rest) => Result,
  ) =>
  (core: Core, result: From, x: Inputs, ...rest: Rest) =>
    call(core, result, inputsFor(core, result, x), ...rest);

/** The data as the inputs of `result` need them. */
export function dataFor(core: Core, result: Fit | Run, data: Data): Data {
  if (!result?.basisFunctions) return data;
  if (data?.xDeviations) refuse("cannotCombine", { first: "basis", second: "xDeviations" });
  return { ...data, x: inputsFor(core, result, data?.x) };
}

export const settleInBasis: typeof settle = (core, data, model) => {
  if (!hasBasis(model)) return settle(core, data, model);
  const linear = inBasis(core, data, model);
  const settled = settle(core, linear.data, linear.model);
  const { knots, bumps, degree } = model;
  return {
    data: { ...settled.data, x: data.x },
    model: { ...settled.model, knots, bumps, degree, span: linear.basis.span },
  };
};

export const expandInBasis: typeof expandTerms = (core, x, model) => {
  if (!hasBasis(model)) return expandTerms(core, x, model);
  const linear = inBasis(core, { x, y: new Float64Array(readInputs(x).rows) }, model);
  return expandTerms(core, linear.data.x, linear.model);
};

/** For an inference, whose bands are asked for at values of x. */
export const inferringInBasis =
  (call: typeof infer): typeof infer =>
  (core, data, model, options) => {
    if (!hasBasis(model)) return call(core, data, model, options);
    if (options?.readings?.length) refuse("cannotCombine", { first: "basis", second: "readings" });
    const linear = inBasis(core, data, model);
    const at = options?.at && basisColumns(core, linear.basis, options.at);
    return call(core, linear.data, linear.model, { ...options, at });
  };

/** The true curve is a function of x itself, so x goes first, with its coefficient fixed at 0. */
function withTrueInput(core: Core, data: Data, model: Model) {
  const linear = inBasis(core, data, model);
  const line = readModel(core, { fitIntercept: false });
  const inputsAt = (x: Inputs) => {
    const rows = readInputs(x, { inputs: [linear.basis.input] });
    const values = core.run((bindings) => bindings.expandTerms(rows, line), rows).flat();
    return { x: values, ...basisColumns(core, linear.basis, x) };
  };
  return {
    inputsAt,
    data: { ...data, x: inputsAt(data.x) },
    model: { ...linear.model, fixed: { x: 0, ...model.fixed } },
    /** The index of the term x. */
    extra: model.fitIntercept === false ? 0 : 1,
  };
}

export const resampleInBasis = (
  core: Core,
  data: Data,
  model: Model | undefined,
  options: ResampleOptions,
): Resampling => {
  if (!hasBasis(model)) return resample(core, data, model, options);
  const wider = withTrueInput(core, data, model);
  const result = resample(core, wider.data, wider.model, options, wider.inputsAt);
  const { values, means, spreads } = result.coefficients;
  const own = (all: number[]) => all.filter((_, j) => j !== wider.extra);
  return {
    ...result,
    coefficients: { values: values.map(own), means: own(means), spreads: own(spreads) },
  };
};

export const coverageInBasis: typeof coverage = (core, data, model, options) => {
  if (!hasBasis(model)) return coverage(core, data, model, options);
  const wider = withTrueInput(core, data, model);
  const term = options?.term >= wider.extra ? options.term + 1 : options?.term;
  return coverage(core, wider.data, wider.model, { ...options, term });
};
