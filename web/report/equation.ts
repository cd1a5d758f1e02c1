// The fit as an equation in the reader's own names.

import { bareName } from "../domain/formula/column-formula.js";
import type { Sample, Variable } from "../domain/table/sample.js";
import type { FittedFormula } from "../engine/jobs/formula-fit.js";
import type { Report } from "../engine/jobs/report.js";
import { digitsToRedraw, shiftBy } from "../format/equation.js";
import { formulaPhrase, isBracketed, parameterSymbol } from "../format/formula.js";
import { digitsFor, short } from "../format/numbers.js";
import { numeral, type Phrase, upright } from "../format/phrase.js";

const mostTerms = 24;

/** A date is a count of steps since its origin, which the axis calls by its letter. */
const symbolOf = (variable: Variable, letter: string) =>
  variable.calendar ? letter : bareName(variable);

function factorOf(name: string, power: number, center: number): Phrase {
  const isOneWord =
    (power > 1 ? /^[\p{L}\d_]+$/u : /^[\p{L}\p{N}_ ]+$|^\w+\(\w+\)$/u).test(name) ||
    isBracketed(name);
  const shift = shiftBy(center);
  const symbol = { text: name, italic: true };
  const base = isOneWord && !shift ? [symbol] : [{ text: "(" }, symbol, { text: `${shift})` }];
  return [{ text: "\u00a0" }, ...base, ...(power > 1 ? [{ text: `${power}`, raised: true }] : [])];
}

/** Those that a value has beside an error of two digits. */
export const digitsWith = (value: number, error: number) =>
  digitsFor(value, Number(error.toPrecision(2)) / 10);

/**
 * As many digits as the table shows, and more where terms cancel so that those would move the curve
 * by a good part of the points' scatter. Without an error, as many as redraw the fit.
 */
function digitsOf(
  { y }: Sample,
  { fit, equationErrors }: Report,
  j: number,
  value: number,
  size: number,
) {
  const error = equationErrors?.[j];
  if (!error) return digitsToRedraw(value, Math.log10(size), fit.terms.length, y.range, fit.mse);
  const scatter = Math.min(Math.sqrt(fit.mse ?? 0), (y.range[1] - y.range[0]) / 30);
  return Math.max(digitsWith(value, error), scatter > 0 ? digitsFor(value, scatter / size) : 0);
}

/** Zeros at the end stay, since they are digits that were measured. */
function figures(value: number, digits: number): string {
  const text = value.toPrecision(Math.max(1, Math.min(17, digits)));
  const isModest = Math.abs(value) >= 1e-4 && Math.abs(value) < 1e6;
  if (value === 0 || !isModest) return short(value, digits);
  return (text.includes("e") ? String(Number(text)) : text).replace("-", "−");
}

export const namesOf = ({ x, inputs }: Sample) =>
  inputs.map((input) => (x ? symbolOf(input, "x") : bareName(input)));

const leftSide = (name: string): Phrase => [{ text: name, italic: true }, { text: " = " }];

/** A formula's own digits redraw it far closer than its scatter, so beside an error two can go. */
function numbersOf({ fit, inference }: Report, { digits }: FittedFormula): string[] {
  return fit.coefficients.map((value, j) => {
    const error = inference.standardErrors?.[j];
    if (fit.structure.terms[j].role === "fixed") return short(value, 15);
    return error
      ? figures(value, Math.max(digitsWith(value, error), digits[j] - 2))
      : short(value, digits[j]);
  });
}

/** Words about error bars call them σ, unless a parameter has that name, as a peak's width does. */
export const withBarSymbol = (words: string, formula?: FittedFormula | null) =>
  formula?.parameters.map(parameterSymbol).includes("σ")
    ? words.replaceAll("σ²", "(Δy)²").replaceAll("σ", "Δy")
    : words;

/** Without `numbers`, in the symbols of its parameters. */
export function formulaOf(
  sample: Sample,
  { expression, inputs, parameters }: FittedFormula,
  numbers?: string[],
): Phrase {
  // A column named as a parameter is would give "A = A exp(−t / τ)", so it goes by its axis.
  const taken = numbers ? [] : parameters.map(parameterSymbol);
  const apart = (name: string, letter: string) =>
    taken.includes(name) && !taken.includes(letter) ? letter : name;
  const names = namesOf(sample).map((name) => (sample.x ? apart(name, "x") : name));
  const right = formulaPhrase(expression, {
    input: (name) => names[inputs.indexOf(name)],
    value: (name) => numbers?.[parameters.indexOf(name)],
  });
  return [...leftSide(apart(symbolOf(sample.y, "y"), "y")), ...right];
}

/** Its lines may break at any ordinary space. */
export function equationOf(sample: Sample, report: Report): Phrase {
  const { fit, center, equation, equationErrors } = report;
  const { x, inputs, y } = sample;
  const names = [...namesOf(sample), ...fit.inputs.slice(inputs.length)];
  if (report.formula) return formulaOf(sample, report.formula, numbersOf(report, report.formula));
  const reach = inputs.map(
    ({ range }) => Math.max(...range.map((end) => Math.abs(end - center))) || 1,
  );
  const height = y.range[1] - y.range[0] || Math.abs(y.range[1]);
  const terms = fit.structure.terms.flatMap(({ powers }, j) => {
    const value = equation[j];
    const size = powers.reduce((product, power, k) => product * (reach[k] ?? 1) ** power, 1);
    // What is left of decimals such as 0.1, which a double holds only to 16 digits.
    if (Math.abs(value) * size <= height * 1e-13) return [];
    const digits = digitsOf(sample, report, j, value, size);
    const number = equationErrors?.[j]
      ? figures(Math.abs(value), digits)
      : short(Math.abs(value), digits);
    const factors = powers.flatMap((power, k) => (power ? factorOf(names[k], power, center) : []));
    return [{ negative: value < 0, body: [...numeral(number), ...factors] }];
  });
  const right = (x ? terms.reverse() : terms)
    .slice(0, mostTerms)
    .flatMap(({ negative, body }, k) => [
      { text: k === 0 ? (negative ? "−" : "") : ` ${negative ? "−" : "+"}\u00a0` },
      ...body,
    ]);
  return [
    ...leftSide(symbolOf(y, "y")),
    ...(right.length > 0 ? right : upright("0")),
    ...(terms.length > mostTerms ? upright(" + …") : []),
  ];
}
