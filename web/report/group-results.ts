// Each group's equation and numbers, for a fit in one x.

import type { Sample } from "../domain/table/sample.js";
import type { Report } from "../engine/jobs/report.js";
import { groupWords } from "../features/learn/groups/words.js";
import { myDataWords } from "../features/my-data/words.js";
import { parameterSymbol } from "../format/formula.js";
import { superscript } from "../format/numbers.js";
import type { Phrase } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import { type Look, looksOf } from "../plot/series-styles.js";
import type { Entry } from "./entry.js";
import { equationOf, namesOf } from "./equation.js";
import { coefficientsOfGroup, termsOfGroup } from "./group-coefficients.js";
import { unitOfTerm } from "./units.js";

export type GroupPhrase = Look & { phrase: Phrase };

/** Undefined unless each group has a curve. */
export function groupPhrases(sample: Sample, report: Report): GroupPhrase[] | undefined {
  const { fit, model, inference, sums } = report;
  if (!sample.groups || !sample.x || !model.categories) return undefined;
  const errorOf = ([j, added]: number[]) => {
    const found = sums.find(({ terms }) => terms[1] === added)?.found;
    if (!found) return inference.standardErrors?.[j] ?? null;
    return "failure" in found ? null : found.standardError;
  };
  return looksOf(sample.groups).map((look, k) => {
    const own = termsOfGroup(fit, k);
    const terms = own.map(([j]) => fit.structure.terms[j]);
    const phrase = equationOf(sample, {
      ...report,
      fit: { ...fit, structure: { ...fit.structure, terms } },
      equation: coefficientsOfGroup(fit, k, report.equation),
      equationErrors: report.equationErrors && own.map(errorOf),
    });
    return { ...look, phrase };
  });
}

/** "slope", and the group whose indicator is in the term, if any is. */
function partsOf(t: Strings, sample: Sample, { fit, model, center }: Report, j: number) {
  const [power, ...indicators] = fit.structure.terms[j].powers;
  const symbol = namesOf(sample)[0] + (power > 1 ? superscript(power) : "");
  const slope = model.degree === 1 ? t.slope : t.landscape.coefficientOf(symbol);
  const { values } = fit.categories[0];
  const what = power ? slope : t.intercept;
  // The equations are in (x − center), and only the highest power is the same from either origin.
  const isAsWritten = center === 0 || power === model.degree;
  return {
    what: isAsWritten ? what : myDataWords(t).meanings.fromZero(what, namesOf(sample)[0]),
    power,
    group: values[1 + indicators.indexOf(1)],
    baseline: values[0],
  };
}

export function groupMeaning(t: Strings, sample: Sample, report: Report, j: number): string {
  const words = groupWords(t);
  const { what, power, group, baseline } = partsOf(t, sample, report, j);
  if (group !== baseline) return words.difference(what, group, baseline);
  return power > 0 && report.model.parallel ? words.shared(what) : words.of(what, baseline);
}

/** The other groups' own coefficients: the baseline's, plus their difference from it. */
export function groupEntries(t: Strings, sample: Sample, report: Report): Entry[] {
  return report.sums.flatMap(({ terms: [first, second], found }) => {
    if ("failure" in found || found.value === null) return [];
    const { what, group } = partsOf(t, sample, report, second);
    const symbol = (j: number) => ({ text: parameterSymbol(`w${j}`), italic: true });
    return {
      symbol: [symbol(first), { text: "+" }, symbol(second)],
      value: found.value,
      error: found.standardError,
      unit: unitOfTerm(t, sample, report.fit.structure.terms[first]),
      meaning: groupWords(t).of(what, group),
      needsMeaning: true,
    };
  });
}
