// The quantities derived from a fit's parameters: the preset's, and the reader's own.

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

/**
 * The preset's quantities, such as the half-life. There are none if the parameters are in doubt.
 */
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

/**
 * Finds a quantity's result by its formula, since the report briefly lags behind changes to the
 * list.
 */
export const resultOf = ({ quantities }: Report, formula: string, index: number) =>
  [quantities[index], ...quantities].find((each) => each?.typed === formula);

/** An entry for each quantity, or undefined if it has no value or has not been computed yet. */
export function quantityEntries(
  t: Strings,
  report: Report,
  quantities: OwnQuantity[],
): (Entry | undefined)[] {
  const words = reportWords(t).units;
  return quantities.map(({ name: given, formula }, k) => {
    const found = resultOf(report, formula, k);
    if (!found || "failure" in found || found.value === null) return undefined;
    // After a change of shape a parameter may have the same name, and the formula is then shown
    // instead.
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
