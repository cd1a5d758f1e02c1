// The quantities derived from a fit's parameters: the preset's, and the reader's own.

import type { Expression } from "../../wasm/library/formula.js";
import { parameterOfTerm } from "../domain/fit/series-model.js";
import type { OwnQuantity } from "../domain/formula/quantities.js";
import type { Sample } from "../domain/table/sample.js";
import type { Report } from "../engine/jobs/report.js";
import type { Quantity } from "../engine/jobs/report-quantities.js";
import { parameterSymbol } from "../format/formula.js";
import { upright } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import type { Entry } from "./entry.js";
import { meaningText } from "./meanings.js";
import { inSeries } from "./series/entry.js";
import { unitText } from "./units.js";
import { reportWords } from "./words.js";

type Computed = Extract<Quantity, { expression: unknown }>;

/** The same formula with each unshared parameter's name replaced by that of series k's own. */
function ofSeries({ fit }: Report, k: number, expression: Expression): Expression {
  const own = fit.series?.[k].terms.map((term) => fit.terms[term]) ?? [];
  const rename = (key: string, value: unknown) =>
    (key === "name" && own.find((term) => parameterOfTerm(term) === value)) || value;
  return JSON.parse(JSON.stringify(expression), rename);
}

/** The entry of a quantity or, if each series has its own, of each one that has a value. */
function entriesOf(
  t: Strings,
  report: Report,
  found: Computed,
  description: Pick<Entry, "symbol" | "meaning" | "needsMeaning" | "caveat">,
): Entry[] {
  const { bySeries, expression } = found;
  const unit = unitText(t, found.unit);
  return (bySeries ?? [found]).flatMap(({ value, standardError: error, interval, lopsided }, k) => {
    if (value === null || (bySeries && report.fit.series?.[k].outcome !== "found")) return [];
    const source = {
      kind: "expression",
      // Only an exported program reads it, and a plate has thousands.
      get expression() {
        return bySeries ? ofSeries(report, k, expression) : expression;
      },
    } as const;
    const entry = { ...description, value, error, interval, lopsided, unit, source };
    return bySeries ? inSeries(report, k, entry) : entry;
  });
}

/**
 * The preset's quantities, such as the half-life. There are none if the parameters are in doubt.
 */
export function presetEntries(t: Strings, sample: Sample, report: Report): Entry[] {
  const { formula, presetQuantities } = report;
  if (!formula) return [];
  return presetQuantities.flatMap(({ symbol, meaning, ifPositive, found }) => {
    if ("failure" in found) return [];
    const parts = symbol.split(/(ln|[^\p{L}]+)/u).filter(Boolean);
    return entriesOf(t, report, found, {
      symbol: parts.map((text) => ({
        text: text.replaceAll(" ", "\u00a0"),
        italic: text !== "ln" && /\p{L}/u.test(text),
      })),
      meaning: meaningText(t, sample, formula, meaning),
      needsMeaning: true,
    }).filter(({ value }) => !ifPositive || value > 0);
  });
}

/** Whether a parameter or one of the `others` already goes by that name, or looks the same. */
export const isNameTaken = (name: string, { names, centredNames }: Report, others: OwnQuantity[]) =>
  name !== "" &&
  [...names.flat().map(parameterOfTerm), ...centredNames, ...others.map((other) => other.name)]
    .map(parameterSymbol)
    .includes(parameterSymbol(name));

/**
 * Finds a quantity's result by its formula, since the report briefly lags behind changes to the
 * list.
 */
export const resultOf = ({ quantities }: Report, formula: string, index: number) =>
  [quantities[index], ...quantities].find((each) => each?.typed === formula);

/** Each quantity's entries. It has none if it has no value or has not been computed yet. */
export function quantityEntries(t: Strings, report: Report, quantities: OwnQuantity[]): Entry[][] {
  const words = reportWords(t).units;
  return quantities.map(({ name: given, formula }, k) => {
    const found = resultOf(report, formula, k);
    if (!found || "failure" in found) return [];
    // After a change of shape a parameter may have the same name, and the formula is then shown
    // instead.
    const name = isNameTaken(given, report, quantities.slice(0, k)) ? "" : given;
    const { clash, convertedFrom } = found;
    const unit = unitText(t, found.unit);
    const definition = name ? found.pretty : "";
    const label = name ? parameterSymbol(name) : found.pretty;
    return entriesOf(t, report, found, {
      symbol: name
        ? [{ text: parameterSymbol(name), italic: parameterSymbol(name).length < 3 }]
        : upright(found.pretty),
      meaning: convertedFrom ? words.converted(definition, unitText(t, convertedFrom)) : definition,
      ...(clash && { caveat: words.clash(label, unit, clash) }),
    });
  });
}
