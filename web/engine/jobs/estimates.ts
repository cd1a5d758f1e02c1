// A fit's parameters and a polynomial's equations, each number with its error.
import type { Inference, WithInterval } from "../../../wasm/library/inference.js";
import type { LinearSpec, Parameter } from "../../domain/fit/model-spec.js";
import {
  centredName,
  coefficientNames,
  isSingleCurve,
  termsOfGroup,
} from "../../domain/fit/polynomial.js";
import type { FitCache } from "./fit-cache.js";
import type { InferredResult } from "./fit-result.js";

/** A number of the fit that multiplies one term, or is one parameter of a formula. */
export interface Coefficient extends WithInterval {
  /** Its index in `fit.terms`. */
  term: number;
  value: number;
  /** Null if it is fixed, or the fit gives no errors. */
  standardError: number | null;
  fixed?: number;
  /** Whether it belongs to the polynomial in (x − center), and not to the one in x. */
  centred: boolean;
}

/** A parameter, as it was fitted. */
export interface Estimate extends Parameter, Coefficient {
  /** The test of whether it differs from 0. */
  tValue: number | null;
  pValue: number | null;
  /** Whether the data fail to determine it. */
  undetermined: boolean;
}

/** A group's own coefficient: the baseline's `term` plus the group's `difference` from it. */
export interface GroupCoefficient extends Coefficient {
  difference: number;
}

function estimatesOf(
  { fit }: InferredResult,
  inference: Inference,
  values: number[],
  names: string[],
) {
  return names.map((name, term): Estimate => {
    const isFixed = fit.structure.terms[term].role === "fixed";
    const of = <T>(all: (T | null)[] | null) => (isFixed ? null : (all?.[term] ?? null));
    return {
      name,
      term,
      value: values[term],
      centred: false,
      ...(isFixed && { fixed: values[term] }),
      standardError: of(inference.standardErrors),
      interval: of(inference.intervals),
      lopsided: of(inference.lopsided) ?? false,
      tValue: of(inference.tValues),
      pValue: of(inference.pValues),
      undetermined: fit.undetermined.includes(fit.terms[term]),
    };
  });
}

/** Each group's equation in one x, from coefficients that are all measured from `center`. */
function groupEquations(cache: FitCache, result: InferredResult, all: Estimate[], center: number) {
  const { spec, fit } = result;
  const groups = fit.categories[0].values.map((_, k) => termsOfGroup(fit.structure, k));
  const sums = groups.flat().filter((terms) => terms.length > 1);
  const quantities = sums.map((terms) => `w${terms.join(" + w")}`);
  const errors = result.inference.defined ? cache.infer(spec, { quantities }, center) : undefined;
  return groups.map((group) =>
    group.map((terms): Coefficient | GroupCoefficient => {
      const [term, difference] = terms;
      if (terms.length === 1) return all[term];
      const {
        standardError = null,
        interval = null,
        lopsided = false,
      } = errors?.quantities?.[sums.indexOf(terms)] ?? {};
      const value = all[term].value + all[difference].value;
      return { term, difference, value, standardError, interval, lopsided, centred: center !== 0 };
    }),
  );
}

function polynomialEstimates(cache: FitCache, result: InferredResult, spec: LinearSpec) {
  const { sample } = cache;
  const { fit, model, inference, center, equation } = result;
  const names = fit.terms.map((_, j) => coefficientNames(spec, sample, j)[0]);
  const own = estimatesOf(result, inference, fit.coefficients, names);
  // Errors propagated from x = 0 would lose digits to cancellation, so the model is refitted about
  // the centre.
  const needsRefit = center !== (model.center ?? 0) && inference.defined;
  const refitted = needsRefit ? cache.infer(spec, {}, center) : inference;
  const centred =
    center === 0
      ? own
      : estimatesOf(result, refitted, equation, names).map((each) => ({ ...each, centred: true }));

  if (sample.x && !isSingleCurve(sample)) {
    const fromZero = groupEquations(cache, result, own, 0);
    return {
      parameters: own,
      groupCoefficients: fromZero.flat().filter((each) => "difference" in each),
      equations: center === 0 ? fromZero : groupEquations(cache, result, centred, center),
    };
  }
  const renamed = centred.map((each) => ({ ...each, name: centredName(each.term) }));
  // A line's intercept is often what is sought, however far away it is.
  const ofLine = () => [
    ...(model.center ? [] : [own[0]]),
    renamed[0],
    { ...centred[1], centred: false },
  ];
  const parameters = center === 0 ? own : spec.degree === 1 ? ofLine() : renamed;
  return { parameters, groupCoefficients: [], equations: [centred] };
}

export interface Estimates {
  /** In the order of the fit's terms. */
  parameters: Estimate[];
  groupCoefficients: GroupCoefficient[];
  /** The numbers in each curve's equation. */
  equations: Coefficient[][];
}

export function estimates(cache: FitCache, result: InferredResult): Estimates {
  const { spec, fit, inference } = result;
  if (spec.kind !== "formula") return polynomialEstimates(cache, result, spec);
  const parameters = estimatesOf(result, inference, fit.coefficients, fit.terms);
  const bySeries = fit.series?.map(({ terms }) => terms.map((term) => parameters[term]));
  return { parameters, groupCoefficients: [], equations: bySeries ?? [parameters] };
}
