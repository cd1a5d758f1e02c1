// The statement's numbers, as the things that a program has to work out from its own coefficients.
import type { Expression } from "../../../../wasm/library/formula.js";
import { shiftedCoefficient } from "../../../domain/fit/polynomial.js";
import { precedence, precedenceOf } from "../../../domain/formula/expression.js";
import type { Dialect } from "../../../domain/formula/write-expression.js";
import { plainText } from "../../../format/phrase.js";
import type { Entry } from "../../../report/entry.js";
import { notesOf } from "../../../report/statement.js";
import { type CodeInput, centerOf } from "./input.js";

const oneLine = (text: string) => text.replace(/\s/g, " ");

/** What a program prints before an entry's number, and after it. */
export const wordsOf = ({ symbol, unit, meaning }: Entry) => ({
  name: oneLine(plainText(symbol)),
  after: oneLine([unit, meaning && `(${meaning})`].filter(Boolean).join(" ")),
});

/** The method and every caveat, which a program prints last. */
export const notesToPrint = ({ t, statement }: CodeInput) => notesOf(t, statement).map(oneLine);

export const rSquaredName = ({ fit, t }: CodeInput) =>
  fit.rSquaredCentered ? "R²" : t.fit.uncentred;

/** With error bars the weights are 1/σ², so the RSS is χ² whether or not the errors are scaled. */
export const rssName = ({ statement }: CodeInput) => (statement.sample.deviations ? "χ²" : "RSS");

export const statesFreedom = ({ statement }: CodeInput) =>
  statement.quality.some(([, term]) => term === "degrees-of-freedom");

/** Whether the statement has the χ² test of the error bars. */
export const testsErrorBars = ({ statement }: CodeInput) =>
  statement.quality.some(([, term]) => term === "p-value");

export const hasErrors = ({ statement }: CodeInput) =>
  statement.entries.some(({ error, intervalText }) => error !== null || intervalText);

/** Whether an unknown is the mean of several measurements. */
export const hasReplicates = ({ statement }: CodeInput) =>
  statement.report.predictions.list.some(({ replicates }) => replicates > 1);

export const showsIntervals = ({ statement }: CodeInput) =>
  statement.entries.some(({ intervalText }) => intervalText);

/** Set if the predictions are dates, which are fitted as a count of steps since an origin. */
export function calendarOfPredictions({ statement: { sample, predictions } }: CodeInput) {
  const first = predictions.find(({ date }) => date);
  return first && (first.source.kind === "prediction" ? sample.y : sample.inputs[0]).calendar;
}

/** The page's name for each of the program's coefficients. */
export function coefficientNames(input: CodeInput): string[] {
  const { names, centredNames } = input.statement.report;
  return centerOf(input) === 0 ? names.map(([usual]) => usual) : centredNames;
}

/**
 * The page names a polynomial's coefficients both about x = 0 and about its centre, and a program
 * has only one of those sets. This gives any name's term, and how far its origin is from the program's.
 */
function termOf(input: CodeInput, name: string): [term: number, shift: number] {
  const { report, termsByName } = input.statement;
  const centred = report.centredNames.indexOf(name);
  return centred < 0
    ? [termsByName.get(name) ?? -1, -centerOf(input)]
    : [centred, report.center - centerOf(input)];
}

/** Writes an expression of the page's names with the program's `variables`. */
export function inVariables(
  input: CodeInput,
  expression: Expression,
  variables: string[],
  write: (expression: Expression, name: Dialect["name"]) => string,
): string {
  return write(expression, ({ name }) => {
    const definition = shiftedCoefficient(variables, ...termOf(input, name));
    const text = write(definition, (variable) => variable.name);
    const needsBrackets = !("name" in expression) && precedenceOf(definition) < precedence.atom;
    return needsBrackets ? `(${text})` : text;
  });
}

/** The index of the program's coefficient that an entry is, or -1 if it has to be worked out. */
export function coefficientOf(input: CodeInput, { source }: Entry): number {
  if (source.kind !== "expression" || !("name" in source.expression)) return -1;
  const [term, shift] = termOf(input, source.expression.name);
  // The highest power has the same coefficient about any origin.
  return shift === 0 || term === coefficientNames(input).length - 1 ? term : -1;
}
