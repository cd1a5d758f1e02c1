// The quantities made from a fit's parameters: a shape's usual ones, and the reader's own.

import type { OwnQuantity } from "../domain/formula/quantities.js";
import type { Sample } from "../domain/table/sample.js";
import type { Report } from "../engine/jobs/report.js";
import { parameterSymbol } from "../format/formula.js";
import { upright } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import type { Entry } from "./entry.js";
import { meaningText } from "./meanings.js";
import { unitText } from "./units.js";
import { reportWords } from "./words.js";

/** A shape's own quantities, such as the half-life. There are none where its parameters are in doubt. */
export function presetEntries(t: Strings, sample: Sample, report: Report): Entry[] {
  const { fit, formula, presetQuantities } = report;
  if (!formula || fit.outcome !== "found") return [];
  return presetQuantities.flatMap(({ symbol, meaning, ifPositive, found }) => {
    if ("failure" in found || found.value === null || (ifPositive && found.value <= 0)) return [];
    const parts = symbol.split(/(ln|[^\p{L}]+)/u).filter(Boolean);
    return {
      symbol: parts.map((text) => ({
        text: text.replaceAll(" ", "\u00a0"),
        italic: text !== "ln" && /\p{L}/u.test(text),
      })),
      value: found.value,
      error: found.standardError,
      source: { kind: "expression", expression: found.expression },
      interval: found.interval,
      lopsided: found.lopsided,
      unit: unitText(t, found.unit),
      meaning: meaningText(t, sample, formula, meaning),
      needsMeaning: true,
    };
  });
}

/** Whether a parameter or one of the `others` already goes by that name, or looks the same. */
export const isNameTaken = (name: string, { names, centredNames }: Report, others: OwnQuantity[]) =>
  name !== "" &&
  [...names.flat(), ...centredNames, ...others.map((other) => other.name)]
    .map(parameterSymbol)
    .includes(parameterSymbol(name));

/** The report trails the list by a moment, in which a quantity may have moved up. */
export const resultOf = ({ quantities }: Report, formula: string, index: number) =>
  [quantities[index], ...quantities].find((each) => each?.typed === formula);

/** One for each quantity. It is undefined if that has no value, or is not yet worked out. */
export function quantityEntries(
  t: Strings,
  report: Report,
  quantities: OwnQuantity[],
): (Entry | undefined)[] {
  const words = reportWords(t).units;
  return quantities.map(({ name: given, formula }, k) => {
    const found = resultOf(report, formula, k);
    if (!found || "failure" in found || found.value === null) return undefined;
    // Another shape may have brought a parameter of that name. The formula then speaks for itself.
    const name = isNameTaken(given, report, quantities.slice(0, k)) ? "" : given;
    const { clash, convertedFrom } = found;
    const unit = unitText(t, found.unit);
    const definition = name ? found.pretty : "";
    const label = name ? parameterSymbol(name) : found.pretty;
    return {
      symbol: name
        ? [{ text: parameterSymbol(name), italic: parameterSymbol(name).length < 3 }]
        : upright(found.pretty),
      value: found.value,
      error: found.standardError,
      source: { kind: "expression", expression: found.expression },
      interval: found.interval,
      lopsided: found.lopsided,
      unit,
      meaning: convertedFrom ? words.converted(definition, unitText(t, convertedFrom)) : definition,
      ...(clash && { caveat: words.clash(label, unit, clash) }),
    };
  });
}
