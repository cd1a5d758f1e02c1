// The fit as an equation in the reader's own names.
import { bareName } from "../domain/formula/column-symbols.js";
import type { Sample, Variable } from "../domain/table/sample.js";
import type { Coefficient } from "../engine/jobs/estimates.js";
import type { FittedFormula } from "../engine/jobs/formula/fit.js";
import type { Report } from "../engine/jobs/report.js";
import { basisSum, digitsToRedraw, shiftBy } from "../format/equation.js";
import { isBracketed, modelPhrase, parameterSymbol } from "../format/formula.js";
import { numeral, type Phrase, upright } from "../format/phrase.js";
import { type Measurement, valueText } from "./entry.js";

const mostTerms = 24;

/** A date is a count of steps since its origin, which the axis calls by its letter. */
const symbolOf = (variable: Variable, letter: string) =>
  variable.calendar ? letter : bareName(variable);

export const inputSymbols = ({ x, inputs }: Sample) =>
  inputs.map((input) => (x ? symbolOf(input, "x") : bareName(input)));

function factorOf(name: string, power: number, center: number): Phrase {
  const isOneWord =
    (power > 1 ? /^[\p{L}\d_]+$/u : /^[\p{L}\p{N}_ ]+$|^\w+\(\w+\)$/u).test(name) ||
    isBracketed(name);
  const shift = shiftBy(center);
  const symbol = { text: name, italic: true };
  const base = isOneWord && !shift ? [symbol] : [{ text: "(" }, symbol, { text: `${shift})` }];
  return [{ text: "\u00a0" }, ...base, ...(power > 1 ? [{ text: `${power}`, raised: true }] : [])];
}

/** The largest that a polynomial's term becomes among the data. */
function sizeOfTerm({ inputs }: Sample, { fit, center }: Report, term: number): number {
  if (fit.basisFunctions) return 1;
  const reach = (k: number) =>
    Math.max(...(inputs[k]?.range.map((end) => Math.abs(end - center)) ?? [1])) || 1;
  return fit.structure.terms[term].powers.reduce((size, power, k) => size * reach(k) ** power, 1);
}

/** The last digit that keeps the curve within the points' scatter or, with no errors, redraws it. */
function neededPlaceOf(
  sample: Sample,
  report: Report,
  { term, value, standardError, centred }: Coefficient,
) {
  const { fit, model, formula, center } = report;
  const { range } = sample.y;
  const placeAfter = (digits: number) => Math.floor(Math.log10(Math.abs(value))) - digits + 1;
  if (value === 0) return undefined;
  const isInEquation =
    center === 0 || centred || fit.structure.terms[term].powers[0] === model.degree;
  if (!isInEquation) return undefined;
  const size = formula?.sizes[term] ?? sizeOfTerm(sample, report, term);
  if (!standardError) {
    const ofTerm = () => digitsToRedraw(value, Math.log10(size), fit.terms.length, range, fit.mse);
    return placeAfter(formula?.digits[term] ?? ofTerm());
  }
  const scatter = Math.min(report.scatter, (range[1] - range[0]) / 30);
  return scatter > 0 && size > 0 ? Math.floor(Math.log10(scatter / size)) : undefined;
}

/** A number of the fit, rounded in the same way for its equation and for its table. */
export const measurementOf = (sample: Sample, report: Report, of: Coefficient): Measurement => ({
  value: of.value,
  error: of.standardError,
  interval: of.interval,
  lopsided: of.lopsided,
  fixed: of.fixed !== undefined,
  neededPlace: neededPlaceOf(sample, report, of),
});

const leftSide = (name: string): Phrase => [{ text: name, italic: true }, { text: " = " }];

/** Without `numbers`, in the symbols of its parameters. */
export function formulaEquation(
  sample: Sample,
  formula: FittedFormula,
  numbers?: string[],
): Phrase {
  const { inputs, parameters } = formula;
  // A column with a parameter's name would give "A = A exp(−t / τ)", so it is written as x or y.
  const taken = numbers ? [] : parameters.map(parameterSymbol);
  const apart = (name: string, letter: string) =>
    taken.includes(name) && !taken.includes(letter) ? letter : name;
  const names = inputSymbols(sample).map((name) => (sample.x ? apart(name, "x") : name));
  const right = modelPhrase(formula, {
    input: (name) => names[inputs.indexOf(name)],
    value: (name) => numbers?.[parameters.indexOf(name)],
  });
  return [...leftSide(apart(symbolOf(sample.y, "y"), "y")), ...right];
}

/** One curve's equation. Its lines may break at any ordinary space. */
export function equationOf(sample: Sample, report: Report, coefficients: Coefficient[]): Phrase {
  const { fit, center, formula } = report;
  const { x, inputs, y } = sample;
  const numbers = coefficients.map((each) => valueText(measurementOf(sample, report, each)));
  if (formula) return formulaEquation(sample, formula, numbers);
  if (fit.basisFunctions)
    return [...leftSide(symbolOf(y, "y")), ...upright(basisSum(fit.basisFunctions.count))];

  const names = [...inputSymbols(sample), ...fit.inputs.slice(inputs.length)];
  const height = y.range[1] - y.range[0] || Math.abs(y.range[1]);
  const terms = coefficients.flatMap(({ term, value }, j) => {
    // A term this small is only the rounding of decimals such as 0.1, which a double holds to 16
    // digits.
    if (Math.abs(value) * sizeOfTerm(sample, report, term) <= height * 1e-13) return [];
    const factors = fit.structure.terms[term].powers.flatMap((power, k) =>
      power ? factorOf(names[k], power, center) : [],
    );
    const size = numbers[j].replace("−", "");
    return [{ negative: size !== numbers[j], body: [...numeral(size), ...factors] }];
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
