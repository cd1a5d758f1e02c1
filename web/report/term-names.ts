// A model's terms and their coefficients, as a reader sees them.
import type { Fit } from "../../wasm/library/fit.js";
import type { SeriesFit } from "../../wasm/library/series.js";
import { isIntercept } from "../domain/fit/polynomial.js";
import type { Sample } from "../domain/table/sample.js";
import type { FittedFormula } from "../engine/jobs/formula/fit.js";
import { digitsToRedraw } from "../format/equation.js";
import { modelPhrase, parameterSymbol } from "../format/formula.js";
import { short, superscript } from "../format/numbers.js";
import type { Phrase } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";

export type Terms = Pick<Fit, "inputs" | "structure">;

/** "1", "x²", "age bmi". A name that could be read as another term goes in brackets: "(a²)". */
export function termSymbol({ inputs, structure: { kind, terms } }: Terms, index: number): string {
  if (kind === "formula" || (kind === "basis" && index > 0))
    return parameterSymbol(terms[index].name);
  const compound = terms[terms.length - 1].degree > 1;
  const factors = terms[index].powers.flatMap((power, j) => {
    if (power === 0) return [];
    const name = inputs[j];
    const base = compound && /[\s^(\p{No}]/u.test(name) ? `(${name})` : name;
    return [base + (power > 1 ? superscript(power) : "")];
  });
  return factors.join(" ") || "1";
}

/** "intercept", a line's "slope", and for any other term its symbol, worded by `other`. */
export function termName(
  t: Strings,
  result: Terms,
  index: number,
  other = (symbol: string) => symbol,
): string {
  const { kind } = result.structure;
  if (isIntercept(result.structure, index)) return t.intercept;
  const symbol = termSymbol(result, index);
  if (kind === "formula") return symbol;
  return kind === "line" ? t.slope : other(symbol === t.intercept ? `(${symbol})` : symbol);
}

/** A term's coefficient, or another value for it, with the digits that redraw the fit. */
export function coefficientText({ inputs, y }: Sample, fit: Fit, index: number, value: number) {
  const { terms } = fit.structure;
  const powers = fit.basisFunctions ? [] : terms[index].powers;
  const size = powers.reduce(
    (sum, power, j) =>
      sum + power * Math.log10(Math.max(...(inputs[j]?.range.map(Math.abs) ?? [1])) || 1),
    0,
  );
  return short(value, digitsToRedraw(value, size, terms.length, y.range, fit.mse));
}

/** The indexes of all the terms but the intercept. */
export const slopesOf = ({ structure }: Terms): number[] =>
  structure.terms.flatMap((_, j) => (isIntercept(structure, j) ? [] : [j]));

/** The indexes of the terms that are not fixed. */
export const freeTerms = ({ structure }: Pick<Terms, "structure">): number[] =>
  structure.terms.flatMap(({ role }, j) => (role === "fixed" ? [] : [j]));

/** The right-hand side of a fitted formula, at these values of the fit's terms. */
export function fittedPhrase(
  formula: FittedFormula,
  values: number[],
  names: string[],
  series?: SeriesFit,
): Phrase {
  const { parameters, inputs, digits } = formula;
  const termOf = (name: string) =>
    series?.terms[parameters.indexOf(name)] ?? parameters.indexOf(name);
  return modelPhrase(formula, {
    input: (name) => names[inputs.indexOf(name)],
    value: (name) => short(values[termOf(name)], digits[termOf(name)]),
  });
}
