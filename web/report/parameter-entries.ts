// A fit's parameters, each with its unit and its meaning.

import { bareName } from "../domain/formula/column-formula.js";
import type { Sample } from "../domain/table/sample.js";
import type { FittedFormula } from "../engine/jobs/formula-fit.js";
import type { Report } from "../engine/jobs/report.js";
import { myDataWords } from "../features/my-data/words.js";
import { shapeWords } from "../features/shapes/words.js";
import { shiftBy } from "../format/equation.js";
import { parameterSymbol } from "../format/formula.js";
import { isoDate, short, superscript } from "../format/numbers.js";
import { upright } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import type { Entry } from "./entry.js";
import { namesOf } from "./equation.js";
import { groupMeaning } from "./group-results.js";
import { describeParameters } from "./meanings.js";
import { termName, termSymbol } from "./term-names.js";
import { unitOf, unitOfTerm } from "./units.js";

export interface Parameter extends Entry {
  /** As a formula has it. */
  name: string;
}

function formulaEntries(
  t: Strings,
  sample: Sample,
  report: Report,
  formula: FittedFormula,
): Parameter[] {
  const { fit, inference } = report;
  const isLine = formula.preset?.shape === "line";
  return describeParameters(t, sample, formula, fit).map(({ symbol, fixed, unit, meaning }, j) => {
    const name = fit.terms[j];
    const remark = fixed
      ? shapeWords(t).held
      : fit.undetermined.includes(name) && myDataWords(t).undetermined;
    return {
      name,
      symbol: isLine
        ? upright(name === "slope" ? t.slope : t.intercept)
        : [{ text: symbol, italic: true }],
      value: fit.coefficients[j],
      error: fixed ? null : (inference.standardErrors?.[j] ?? null),
      unit,
      meaning: remark || (isLine && name === "slope" ? slopeMeaning(t, sample) : meaning),
      held: fixed,
      needsMeaning: Boolean(remark),
    };
  });
}

/** Where x has no unit the slope shows none, so y's is said here. */
function slopeMeaning(t: Strings, { inputs: [x], y }: Sample): string {
  const rise = unitOf(t, x) ? bareName(y) : y.name;
  return myDataWords(t).meanings.slope(rise, x.calendar ? unitOf(t, x) : bareName(x));
}

/** The numbers of an equation in (x − center), from the lowest power up. */
function centredEntries(t: Strings, sample: Sample, report: Report): Parameter[] {
  const { fit, center, centredNames, equation, equationErrors } = report;
  const [x] = namesOf(sample);
  return centredNames.map((name, j) => ({
    name,
    symbol: [{ text: parameterSymbol(name), italic: true }],
    value: equation[j],
    error: equationErrors?.[j] ?? null,
    unit: unitOfTerm(t, sample, fit.structure.terms[j]),
    meaning: j
      ? t.landscape.coefficientOf(`(${x}${shiftBy(center)})${j > 1 ? superscript(j) : ""}`)
      : myDataWords(t).meanings.intercept(`${x} = ${short(center, 15)}`),
    needsMeaning: true,
  }));
}

/** In the order of the equation, so a polynomial's from the highest power down. */
export function parameterEntries(t: Strings, sample: Sample, report: Report): Parameter[] {
  const { fit, formula, inference } = report;
  if (formula) return formulaEntries(t, sample, report, formula);
  const { x, inputs } = sample;
  const isGrouped = x !== null && fit.categories.length > 0;
  const { kind, terms } = fit.structure;
  const centred = centredEntries(t, sample, report);
  if (centred.length > 0 && kind !== "line") return centred.reverse();
  const symbols = [...namesOf(sample), ...fit.inputs.slice(inputs.length)];
  const origin = x && `${bareName(x)} = ${x.calendar ? isoDate(x.calendar.origin) : 0}`;
  const entries = terms.map((term, j): Parameter => {
    const [name] = report.names[j];
    const meaning = () => {
      if (isGrouped) return groupMeaning(t, sample, report, j);
      if (term.role === "intercept")
        return origin ? myDataWords(t).meanings.intercept(origin) : t.intercept;
      if (kind === "line") return slopeMeaning(t, sample);
      return t.landscape.coefficientOf(termSymbol({ ...fit, inputs: symbols }, j));
    };
    return {
      name,
      symbol:
        kind === "line"
          ? upright(termName(t, fit, j))
          : [{ text: parameterSymbol(name), italic: true }],
      value: fit.coefficients[j],
      error: inference.standardErrors?.[j] ?? null,
      unit: unitOfTerm(t, sample, term),
      meaning: meaning(),
      needsMeaning: isGrouped || (report.center !== 0 && term.role === "intercept"),
    };
  });
  // A line's intercept is often what is sought, however far away it is.
  return x && !isGrouped ? entries.reverse().toSpliced(1, 0, ...centred.slice(0, 1)) : entries;
}
