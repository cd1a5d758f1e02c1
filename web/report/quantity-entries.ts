// The quantities made from a fit's parameters: a shape's usual ones, and the reader's own.

import type { OwnQuantity } from "../domain/formula/quantities.js";
import type { Sample } from "../domain/table/sample.js";
import type { Powers } from "../domain/units/parameter-units.js";
import type { Report } from "../engine/jobs/report.js";
import { parameterSymbol } from "../format/formula.js";
import { upright } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import type { Entry } from "./entry.js";
import { powersOfParameters, unitOfExpression } from "./formula-units.js";
import { describeMeaning } from "./meanings.js";

/** A shape's own quantities, such as the half-life. There are none where its parameters are in doubt. */
export function presetEntries(t: Strings, sample: Sample, report: Report): Entry[] {
  const { fit, formula, presetQuantities } = report;
  if (!formula || fit.outcome !== "found") return [];
  return presetQuantities.flatMap(({ symbol, meaning, ifPositive, found }) => {
    if ("failure" in found || found.value === null || (ifPositive && found.value <= 0)) return [];
    const words = describeMeaning(t, sample, formula, meaning);
    const parts = symbol.split(/(ln|[^\p{L}]+)/u).filter(Boolean);
    return {
      symbol: parts.map((text) => ({
        text: text.replaceAll(" ", "\u00a0"),
        italic: text !== "ln" && /\p{L}/u.test(text),
      })),
      value: found.value,
      error: found.standardError,
      ...words,
      needsMeaning: true,
    };
  });
}

const prettily = (formula: string) =>
  formula
    .replace(/[A-Za-z]\w*(?![\w(])/g, (name) =>
      name === "pi" ? "π" : /^e\d/.test(name) ? name : parameterSymbol(name),
    )
    .replace(/(?:\^|\*\*)2(?![\d.])/g, "²")
    .replaceAll("*", "·")
    .replaceAll("-", "−");

/** Whether a parameter or one of the `others` already goes by that name, or looks the same. */
export const isNameTaken = (name: string, { names, centredNames }: Report, others: OwnQuantity[]) =>
  name !== "" &&
  [...names.flat(), ...centredNames, ...others.map((other) => other.name)]
    .map(parameterSymbol)
    .includes(parameterSymbol(name));

function powersByName({ fit, formula, names, centredNames }: Report) {
  if (formula) return powersOfParameters(formula);
  return fit.structure.terms.flatMap(({ powers }, j) =>
    [...names[j], ...centredNames.slice(j, j + 1)].map((name): [string, Powers] => [
      name,
      [1, ...powers.map((power) => -power)],
    ]),
  );
}

/** The report trails the list by a moment, in which a quantity may have moved up. */
export const resultOf = ({ quantities }: Report, formula: string, index: number) =>
  [quantities[index], ...quantities].find((each) => each?.typed === formula);

/** One for each quantity. It is undefined if that has no value, or is not yet worked out. */
export function quantityEntries(
  t: Strings,
  sample: Sample,
  report: Report,
  quantities: OwnQuantity[],
): (Entry | undefined)[] {
  const units = new Map<string, Powers | string | undefined>(powersByName(report));
  return quantities.map(({ name: given, formula, unit: typedUnit }, k) => {
    const found = resultOf(report, formula, k);
    if (!found || "failure" in found || found.value === null) return undefined;
    // Another shape may have brought a parameter of that name. The formula then speaks for itself.
    const name = isNameTaken(given, report, quantities.slice(0, k)) ? "" : given;
    const unit = typedUnit || unitOfExpression(t, sample, found.typedExpression, units);
    units.set(name, unit);
    return {
      symbol: name
        ? [{ text: parameterSymbol(name), italic: parameterSymbol(name).length < 3 }]
        : upright(prettily(formula)),
      value: found.value,
      error: found.standardError,
      unit,
      meaning: name ? prettily(formula) : "",
    };
  });
}
