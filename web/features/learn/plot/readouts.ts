// What the main plot says in words.

import { coefficientsOfGroup } from "../../../domain/fit/polynomial.js";
import { symbolsOf } from "../../../domain/formula/column-symbols.js";
import { numberColumn, toCell } from "../../../domain/table/dataset.js";
import { isPlate } from "../../../domain/table/groups.js";
import { cellsOfPoint } from "../../../domain/table/points.js";
import { indexOfPoint, type Variable } from "../../../domain/table/sample.js";
import { basisSum, writeTerms } from "../../../format/equation.js";
import { formulaPhrase } from "../../../format/formula.js";
import { count, noValue, rSquared, short } from "../../../format/numbers.js";
import { type Phrase, plainText } from "../../../format/phrase.js";
import { fittedPhrase } from "../../../report/term-names.js";
import type { Parts } from "../../../state/state.js";
import type { GroupEquation } from "../groups/remarks.js";
import { groupEquations } from "../groups/remarks.js";
import { descentNow } from "./arrival.js";
import { cellText } from "./tooltip.js";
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
function symbolOrLetter(variable: Variable, letter: string): string {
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
  if (fit?.basisFunctions && ofFit)
    return { equation: `y = ${basisSum(fit.basisFunctions.count)}` };
  if (!formula) {
    const write = (own: number[]) =>
      `y = ${writeTerms({ coefficients: own, center, lowestPower }, x.range, y.range, fit?.mse).join(" ")}`;
    if (!(groups && fit && ofFit)) return { equation: write(coefficients) };
    return groupEquations(groups, (k) =>
      write(coefficientsOfGroup(fit.structure, k, coefficients)),
    );
  }
  const [left, input] = [symbolOrLetter(y, "y"), symbolOrLetter(x, "x")];
  const equal = (right: Phrase) => [{ text: left, italic: true }, { text: " = " }, ...right];
  const series = ofFit ? fit?.series : undefined;
  if (series && groups && !isPlate(groups))
    return groupEquations(groups, (k) =>
      series[k].outcome === "found"
        ? plainText(equal(fittedPhrase(formula, coefficients, [input], series[k])))
        : noValue,
    );
  // A plate has too many equations to list, so its formula is given in symbols.
  const phrase = equal(
    series
      ? formulaPhrase(formula.expression, { input: () => input })
      : fittedPhrase(formula, coefficients, [input]),
  );
  return { equation: plainText(phrase), phrase };
}

/** How many letters a fitted formula takes, whatever its numbers are at the moment. */
export function formulaLength(state: Parts<"results">): number {
  const numbers = state.results.overview?.formula?.parameters.map(() => 1.234);
  return numbers ? equationOf(state, numbers, 0, 0, false).equation.length : 0;
}

/** The equations above the plot, each with its loss. `brief` is for two in a row on a phone. */
export function readouts(
  state: Parts<"view" | "results" | "playback" | "t">,
  brief = false,
  withDescent = state.view.showsDescent,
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
  } else if (run && withDescent && view.display.showFit) {
    const { epoch, loss, equation } = descentNow(state, overview, run);
    lines.push({
      kind: "descent",
      // Beside the Descent topic, its playback gives the epoch.
      label:
        brief || (view.hasTopics && !view.exporting)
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

/** The selected point or, without one, the keyboard's cursor. */
export function describePoint({ doc, view, t }: Parts<"doc" | "view" | "t">): string {
  const { dataset } = doc;
  const { selected, cursor } = view;
  const cells = cellsOfPoint(dataset, selected ?? 0);
  const [x, y] = [cells.x, cells.y].map((index, k) => {
    const column = numberColumn(dataset, index);
    const cell = selected === null ? toCell(column, cursor?.[k] ?? 0) : column.values[cells.row];
    return cellText(column, cell);
  });
  const place = doc.sample.x ? `(${x}, ${y})` : `y = ${y}`;
  if (selected === null) return place;
  const { groups } = doc.sample;
  const group = dataset.roles.series
    ? dataset.columns[cells.y].name
    : groups?.names[groups.codes[indexOfPoint(doc.sample, selected)]];
  return `${plotWords(t).row(cells.row + 1)} ${place}${group ? ` · ${group}` : ""}`;
}
