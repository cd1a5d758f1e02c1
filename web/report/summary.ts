// The result on one line, for the Statistics tab and Export.

import type { Sample } from "../domain/table/sample.js";
import type { JobResult } from "../engine/jobs/index.js";
import { groupWords } from "../features/learn/groups/words.js";
import { shapeWords } from "../features/shapes/words.js";
import { parameterSymbol } from "../format/formula.js";
import { isoDate, rSquared, short, withError } from "../format/numbers.js";
import type { Strings } from "../locales/en.js";
import type { Parts } from "../state/state.js";
import { weighingRemarks } from "./error-bars.js";
import { describeMeaning, describeParameters } from "./meanings.js";
import { lossRemarks, penaltyOf, rowsNotFitted } from "./method-remarks.js";
import { coefficientText, termName } from "./term-names.js";
import { unitOfTerm, withUnit } from "./units.js";
import { reportWords } from "./words.js";

/** A shape's half-life, period or width. */
function usualQuantities(
  t: Strings,
  sample: Sample,
  { formula, inference }: JobResult<"statistics">,
) {
  return (formula?.preset?.quantities ?? []).flatMap(({ meaning, ifPositive }, k) => {
    const { value = null, standardError = null } = inference.quantities?.[k] ?? {};
    if (!formula || value === null || standardError === null || (ifPositive && value <= 0))
      return [];
    const described = describeMeaning(t, sample, formula, meaning);
    return `${described.meaning} = ${withUnit(withError(value, standardError), described.unit)}`;
  });
}

/** The result as a lab report states it. */
export function writeReport(
  state: Parts<"doc" | "results" | "t">,
  result: JobResult<"statistics">,
): string {
  const { fit, model, formula, inference } = result;
  const { results, t } = state;
  const sample = results.outcomes.statistics?.sample ?? results.sample;
  const { x, inputs, y } = sample;
  const words = shapeWords(t);
  const parameters = formula && describeParameters(t, sample, formula, fit);
  const parts = fit.structure.terms.map((term, j) => {
    const { role } = term;
    const unit = parameters?.[j].unit ?? unitOfTerm(t, sample, term);
    const name = termName(t, fit, j, t.landscape.coefficientOf);
    if (role === "fixed")
      return `${`${name} = ${short(fit.coefficients[j], 15)} ${unit}`.trim()} (${words.held})`;
    const error = inference.standardErrors?.[j] ?? null;
    const value =
      error === null
        ? formula
          ? short(fit.coefficients[j], formula.digits[j])
          : coefficientText(sample, fit, j, fit.coefficients[j])
        : withError(fit.coefficients[j], error);
    const origin = role === "intercept" && x?.calendar;
    return `${name} = ${withUnit(value, unit)}${origin ? ` ${reportWords(t).statistics.at(inputs[0].name, isoDate(origin.origin))}` : ""}`;
  });
  const quality =
    fit.rSquared === null
      ? []
      : [`${fit.rSquaredCentered ? "R²" : t.fit.uncentred} = ${rSquared(fit.rSquared)}`];
  const shape = formula ? [`y = ${formula.text}`] : [];
  const text = [
    ...shape,
    ...(fit.structure.supports.curve && !formula ? parts.reverse() : parts),
    ...usualQuantities(t, sample, result),
    `n = ${fit.rows}`,
    ...quality,
  ].join(", ");
  // The intercept names the origin of a lone x. Any other dates need theirs said.
  const dated = [...(x && !formula && model.fitIntercept ? [] : inputs), y].flatMap(
    ({ name, calendar }) =>
      calendar ? [t.fit.since(name, calendar.step, isoDate(calendar.origin))] : [],
  );
  const remarks = [
    ...dated,
    ...fit.categories.map(({ name, values }) => groupWords(t).baseline(name, values[0])),
    ...rowsNotFitted(state),
    ...lossRemarks(t, model, fit),
    ...(formula && fit.undetermined.length > 0
      ? [words.undetermined(fit.undetermined.map(parameterSymbol).join(", "))]
      : []),
    ...(model.penalty === "none" ? [] : [penaltyOf(t, model)]),
    ...weighingRemarks(state, inference),
  ];
  return remarks.length > 0 ? `${text} (${remarks.join("; ")})` : text;
}
