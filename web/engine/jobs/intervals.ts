// The slower parts of a result, which follow the fit so that it never waits for them.

import type { Inference } from "../../../wasm/library/inference.js";
import { type Caveat, otherMinimumOf } from "../../domain/fit/caveats.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import type { Coefficient, GroupCoefficient } from "./estimates.js";
import type { FitCache } from "./fit-cache.js";
import { searchBeyondStart } from "./formula/beyond-start.js";
import { type Report, type ReportArgs, report } from "./report.js";
import type { Quantity, QuantityValue } from "./report-quantities.js";

/** The parts of a report whose intervals come from the profile of the loss. */
export type Profiled = Pick<
  Report,
  | "parameters"
  | "equations"
  | "groupCoefficients"
  | "quantities"
  | "presetQuantities"
  | "differences"
  | "isProfiled"
>;

/** Profiles every parameter and quantity, in one call for each origin of x that they refer to. */
function profiled(cache: FitCache, args: ReportArgs): Profiled {
  const quick = report(cache, args);
  const { center, model } = quick;
  const sumOf = ({ term, difference }: GroupCoefficient) => `w${term} + w${difference}`;
  const measured = [
    ...quick.quantities,
    ...quick.presetQuantities.map(({ found }) => found),
  ].flatMap((each) => ("failure" in each ? [] : each.measuredAs));
  const all = [
    ...measured,
    ...quick.groupCoefficients.map((each) => ({ formula: sumOf(each), origin: 0 })),
  ];

  const hasContrast = quick.differences.some(({ contrast }) => contrast);
  const inferences = new Map<number, Inference>();
  const formulasAbout = (origin: number) =>
    all.flatMap((each) => (each.origin === origin ? each.formula : []));
  const about = (origin: number) => {
    const options = {
      profile: true,
      // Only a ratio or a difference of two series has an interval to profile.
      differences: hasContrast,
      quantities: formulasAbout(origin),
      onProgress: cache.onProgress,
    };
    const inference = inferences.get(origin) ?? cache.infer(args.model, options, origin);
    inferences.set(origin, inference);
    return inference;
  };
  const ofFormula = ({ formula, origin }: (typeof all)[number], series?: number) => {
    const inferred = series === undefined ? about(origin) : about(origin).series?.[series];
    const { interval = null, lopsided = false } =
      inferred?.quantities?.[formulasAbout(origin).indexOf(formula)] ?? {};
    return { interval, lopsided };
  };
  const coefficient = <Each extends Coefficient>(each: Each): Each => {
    if (each.fixed !== undefined || "difference" in each) return each;
    const inference = about(each.centred ? center : (model.center ?? 0));
    return {
      ...each,
      interval: inference.intervals?.[each.term] ?? null,
      lopsided: inference.lopsided?.[each.term] ?? false,
    };
  };
  const quantity = (each: Quantity): Quantity => {
    if ("failure" in each) return each;
    const withProfile = <Value extends QuantityValue>(value: Value, series?: number) =>
      (value.standardError ?? value.interval) === null
        ? value
        : { ...value, ...ofFormula(each.measuredAs, series) };
    return each.bySeries
      ? { ...each, bySeries: each.bySeries.map(withProfile) }
      : withProfile(each);
  };
  return {
    isProfiled: true,
    differences: (hasContrast && about(0).differences) || quick.differences,
    parameters: quick.parameters.map(coefficient),
    equations: quick.equations.map((equation) => equation.map(coefficient)),
    groupCoefficients: quick.groupCoefficients.map((each) => ({
      ...each,
      ...ofFormula({ formula: sumOf(each), origin: 0 }),
    })),
    quantities: quick.quantities.map(quantity),
    presetQuantities: quick.presetQuantities.map((each) => ({
      ...each,
      found: quantity(each.found),
    })),
  };
}

/** The profiles do not depend on the axes or on what is read off the curve, so those cost no more. */
export const intervals = (cache: FitCache, args: ReportArgs): Profiled =>
  cache.remember("intervals", [args.model, args.quantities], () => profiled(cache, args));

/**
 * A fit from the reader's starting values does no global search, so this job looks for another
 * minimum.
 */
export function otherMinimum(cache: FitCache, args: { model: ModelSpec }): Caveat | null {
  const fit = searchBeyondStart(cache, args.model);
  return (fit && otherMinimumOf(fit)) ?? null;
}
