// The calls that list a model's peaks beside its parameters.
import type { Core } from "../core.js";
import { type Fit, type FitOptions, fit, type SearchOptions } from "../fit.js";
import { evaluate } from "../formula.js";
import { type Inference, type InferOptions, infer } from "../inference.js";
import { callback, listOf, optionsOf, text } from "../input/checks.js";
import { type Data, readNoisyData } from "../input/data.js";
import { type Model, readPeaks } from "../input/model.js";
import { mapPeak, type PeakFormulas } from "./formulas.js";
import type { FoundPeaks } from "./search.js";

const checkOptions = optionsOf({ onProgress: callback });

function search(core: Core, data: Data, model: Model, options?: FitOptions) {
  const { onProgress } = checkOptions(options, "options");
  return readPeaks(core, model, readNoisyData(data, model), onProgress);
}

export const findPeaks = (
  core: Core,
  data: Data,
  model?: Model,
  options?: FitOptions,
): FoundPeaks => search(core, data, { ...model, peaks: model?.peaks ?? {} }, options).found;

/** The search sorts the peaks, but a fixed centre or a given start can change their order. */
function inOrder({ peaks }: FoundPeaks, { terms, coefficients }: Fit | Inference) {
  const centreOf = ({ numbers }: PeakFormulas) => coefficients[terms.indexOf(numbers.centre)];
  return [...peaks].sort((a, b) => centreOf(a) - centreOf(b));
}

/** The search is the first half of the progress, and the formula's fit the second. */
function halvesOf(options?: FitOptions): FitOptions[] {
  const { onProgress } = checkOptions({ onProgress: options?.onProgress }, "options");
  return [0, 1].map((half) => ({ onProgress: (share) => onProgress?.((half + share) / 2) }));
}

export function fitWithPeaks(core: Core, data: Data, model?: Model, options?: SearchOptions): Fit {
  if (model?.peaks === undefined) return fit(core, data, model, options);
  const [first, second] = halvesOf(options);
  const { found, formulaModel } = search(core, data, model, first);
  const result = fit(core, data, formulaModel, { ...options, ...second });
  const values = Object.fromEntries(
    result.terms.map((name, j) => [name, [result.coefficients[j]]]),
  );
  const measure = (formula: string) => evaluate(core, formula, values).values[0];
  return {
    ...result,
    searched: true,
    message:
      result.message ?? (found.atLimit ? "There may be more peaks than can be fitted." : null),
    peaks: inOrder(found, result).map(({ numbers }) => mapPeak(numbers, measure)),
  };
}

export function inferWithPeaks(
  core: Core,
  data: Data,
  model?: Model,
  options?: InferOptions,
): Inference {
  if (model?.peaks === undefined) return infer(core, data, model, options);
  const [first, second] = halvesOf(options);
  const own = listOf(text)(options?.quantities ?? [], "quantities");
  const { found, formulaModel } = search(core, data, model, first);
  const quantities = [...own, ...found.peaks.map(({ numbers }) => numbers.area)];
  const result = infer(core, data, formulaModel, { ...options, ...second, quantities });
  if (!result.defined) return result;
  const measure = (formula: string) => {
    const j = result.terms.indexOf(formula);
    if (j < 0) return result.quantities[quantities.indexOf(formula)];
    return {
      value: result.coefficients[j],
      standardError: result.standardErrors[j],
      interval: result.intervals[j],
      lopsided: result.lopsided[j],
    };
  };
  return {
    ...result,
    quantities: result.quantities.slice(0, own.length),
    peaks: inOrder(found, result).map(({ numbers }) => mapPeak(numbers, measure)),
  };
}
