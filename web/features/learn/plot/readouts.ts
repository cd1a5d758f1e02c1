// What the main plot says in words.

import { symbolsOf } from "../../../domain/formula/column-formula.js";
import { needsSimulating } from "../../../domain/scene/simulation.js";
import { numberColumn, toCell } from "../../../domain/table/dataset.js";
import { indexOfRow, type Variable } from "../../../domain/table/sample.js";
import { writeTerms } from "../../../format/equation.js";
import { parameterSymbol } from "../../../format/formula.js";
import { count, isoDate, rSquared, short } from "../../../format/numbers.js";
import { type Phrase, plainText } from "../../../format/phrase.js";
import { fittedPhrase, termSymbol } from "../../../report/term-names.js";
import { reportWords } from "../../../report/words.js";
import type { Parts } from "../../../state/state.js";
import { groupViews } from "../groups/load.js";
import type { GroupEquation } from "../groups/remarks.js";
import { descentNow } from "./arrival.js";
import { plotWords } from "./words.js";

export interface Readout {
  kind: "descent" | "exact" | "guess";
  label: string;
  /** Empty with several inputs, whose terms are listed instead. */
  equation: string;
  /** A formula, typeset. `equation` is then the same in plain text. */
  phrase?: Phrase;
  /** One for each group. `equation` is then all of them in plain text. */
  list?: GroupEquation[];
}

/** The column's own name if it is one word, and is no date, which the axis calls by its letter. */
function shortName(variable: Variable, letter: string): string {
  const [symbol] = symbolsOf([variable]);
  return !variable.calendar && /^[\p{L}_][\p{L}\d_]{0,11}$/u.test(symbol) ? symbol : letter;
}

function equationOf(
  { results }: Parts<"results">,
  coefficients: number[],
  center: number,
  lowestPower: number,
  ofFit = true,
): Pick<Readout, "equation" | "phrase" | "list"> {
  const { x, y, groups } = results.sample;
  const { formula, fit } = results.overview ?? {};
  if (!x) return { equation: "" };
  if (!formula) {
    const write = (own: number[]) =>
      `y = ${writeTerms({ coefficients: own, center, lowestPower }, x.range, y.range, fit?.mse).join(" ")}`;
    if (!(groups && fit && ofFit)) return { equation: write(coefficients) };
    return groupViews?.groupEquations(groups, fit, coefficients, write) ?? { equation: "" };
  }
  const [left, input] = [shortName(y, "y"), shortName(x, "x")];
  const right = fittedPhrase(formula, coefficients, [input]);
  const phrase = [{ text: left, italic: true }, { text: " = " }, ...right];
  return { equation: plainText(phrase), phrase };
}

/** How many letters a fitted formula takes, whatever its numbers are at the moment. */
export function formulaLength(state: Parts<"results">): number {
  const numbers = state.results.overview?.formula?.parameters.map(() => 1.234);
  return numbers ? equationOf(state, numbers, 0, 0).equation.length : 0;
}

/** The equations above the plot, each with its loss. `brief` is for two in a row on a phone. */
export function readouts(
  state: Parts<"view" | "results" | "playback" | "t">,
  brief = false,
): Readout[] {
  const { view, results, t } = state;
  const { overview, run } = results;
  if (!overview) return [];
  const { fit, center, descent, testScore } = overview;
  const lowest = overview.model.fitIntercept ? 0 : 1;
  const lines: Readout[] = [];
  if (view.guessing) {
    const [intercept, slope] = view.guess;
    const equation = equationOf(state, [intercept + slope * center, slope], center, 0, false);
    lines.push({
      kind: "guess",
      label: plotWords(t).yourLine(short(descent?.guess?.loss)),
      ...equation,
    });
  } else if (run && view.display.showDescent && view.display.showFit) {
    const { epoch, loss, equation } = descentNow(state, overview, run);
    lines.push({
      kind: "descent",
      label: brief
        ? plotWords(t).descentBrief(short(loss))
        : plotWords(t).descent(count(epoch), short(loss)),
      ...equationOf(state, equation, center, lowest),
    });
  }
  if (view.answerHidden || (!view.display.showFit && results.sample.x)) return lines;
  const facts = [plotWords(t).exact(short(overview.lowestLoss))];
  if (fit.rSquared !== null && !brief)
    facts.push(`${fit.rSquaredCentered ? "R²" : t.fit.uncentred} ${rSquared(fit.rSquared)}`);
  if (testScore) facts.push(plotWords(t).errors(short(fit.mse, 3), short(testScore.mse, 3)));
  return [
    ...lines,
    {
      kind: "exact",
      label: facts.join(" · "),
      ...equationOf(state, overview.equation, center, lowest),
    },
  ];
}

export function exactSummary(state: Parts<"view" | "results" | "playback" | "t">): string {
  return readouts(state)
    .filter(({ kind }) => kind !== "descent")
    .map(({ label, equation }) => `${label}. ${equation}`)
    .join(". ");
}

/** One plain sentence for data that cannot be fitted in the usual way. */
export function caption({
  doc,
  results,
  host,
  t,
}: Parts<"doc" | "results" | "host" | "t">): string {
  const { overview, sample } = results;
  const words = reportWords(t).caption;
  const { incomplete } = doc.sample;
  if (needsSimulating(doc.work) && !overview) return "";
  if (doc.sample.rows.length === 0)
    return incomplete > 0
      ? words.noCompleteRows
      : host.readonly
        ? words.noPointsFixed
        : words.noPoints;
  if (!overview) return "";
  const { fit, model } = overview;
  const flat = ([low, high]: number[]) => low === high;
  const leftOut = [
    groupViews?.groupRemark({ doc, t }),
    incomplete > 0 && words.incomplete(incomplete, sample.weights !== undefined),
  ]
    .filter(Boolean)
    .join(plotWords(t).lead.space);
  if (fit.outcome !== "found" && (overview.formula || fit.outcome !== "notUnique")) {
    const free = fit.structure.terms.filter(({ role }) => role !== "fixed").length;
    if (fit.rows < free) return words.tooFewForFormula(fit.rows, free);
    return words.outcomes[fit.outcome](fit.undetermined.map(parameterSymbol).join(", "));
  }
  if (overview.formula) return leftOut;
  if (sample.rows.length === 1) return words.onePoint;
  if (model.degree > 0 && sample.x && flat(sample.x.range)) return words.sameX;
  if (!fit.unique) {
    const terms =
      fit.redundantTerms
        .slice(0, 3)
        .map((name) => termSymbol(fit, fit.terms.indexOf(name)))
        .join(", ") + (fit.redundantTerms.length > 3 ? ", …" : "");
    return fit.rank === fit.rows
      ? words.tooFewPoints(fit.rows, fit.terms.length)
      : words.redundant(terms);
  }
  if (flat(sample.y.range) && model.fitIntercept) return words.sameY;
  if (!fit.converged) return words.notConverged;
  return leftOut;
}

export function axisTitle({ doc, t }: Parts<"doc" | "t">, letter: "x" | "y"): string {
  const { sample } = doc;
  const translated = t.exampleAxes[`${sample.inputs[0].name},${sample.y.name}`];
  return (
    translated?.[letter] ??
    variableTitle({ t }, letter === "x" ? sample.inputs[0] : sample.y, letter)
  );
}

/** The m of "displacement" is no unit. */
function saysUnit(name: string, unit: string): boolean {
  const words = (text: string) => ` ${text.match(/[a-z]+|\S/gi)?.join(" ")} `;
  return words(name).includes(words(unit));
}

export function variableTitle(
  { t }: Parts<"t">,
  { name, unit, calendar }: Variable,
  letter: string,
) {
  if (calendar) return `${name} (${t.fit.since(letter, calendar.step, isoDate(calendar.origin))})`;
  return unit && !saysUnit(name, unit) ? `${name} (${unit})` : name;
}

/** The selected point or, without one, the keyboard's cursor. */
export function describePoint({ doc, view, t }: Parts<"doc" | "view" | "t">): string {
  const { dataset } = doc;
  const { selected, cursor } = view;
  const [x, y] = [dataset.roles.inputs[0], dataset.roles.y].map((index, k) => {
    const column = numberColumn(dataset, index);
    const cell = selected === null ? toCell(column, cursor?.[k] ?? 0) : column.values[selected];
    return column.calendar ? isoDate(cell) : short(cell, Math.abs(cell) > 1e4 ? 15 : 6);
  });
  const place = doc.sample.x ? `(${x}, ${y})` : `y = ${y}`;
  if (selected === null) return place;
  const { groups } = doc.sample;
  const group = groups?.names[groups.codes[indexOfRow(doc.sample, selected)]];
  return `${plotWords(t).row(selected + 1)} ${place}${group ? ` · ${group}` : ""}`;
}
