// The result in words and numbers. The figure and every copy are made from this one.

import { readQuantities } from "../domain/formula/quantities.js";
import type { Sample } from "../domain/table/sample.js";
import type { Report } from "../engine/jobs/report.js";
import { groupWords } from "../features/learn/groups/words.js";
import { caption } from "../features/learn/plot/readouts.js";
import { qualityOf } from "../features/my-data/agreement.js";
import { myDataWords } from "../features/my-data/words.js";
import { isoDate } from "../format/numbers.js";
import type { Phrase } from "../format/phrase.js";
import type { Parts } from "../state/state.js";
import type { Entry } from "./entry.js";
import { equationOf, formulaOf, withBarSymbol } from "./equation.js";
import { weighingRemarks } from "./error-bars.js";
import { type GroupPhrase, groupPhrases } from "./group-results.js";
import { lossRemarks, penaltyOf, rowsNotFitted } from "./method-remarks.js";
import { type Parameter, parameterEntries } from "./parameter-entries.js";
import { readingEntries } from "./prediction-entries.js";
import { quantityEntries, usualEntries } from "./quantity-entries.js";
import { shownReport } from "./shown.js";
import { titlesOf } from "./titles.js";

export interface Statement {
  title: string;
  equation: Phrase;
  /** A formula in the symbols of its parameters. */
  symbolic?: Phrase;
  /** In place of `equation`, where each group has a curve. */
  groups?: GroupPhrase[];
  parameters: Parameter[];
  /** Those, the quantities and any reading. */
  entries: Entry[];
  /** R², or χ² with error bars. */
  quality: string;
  /** The model, the weighting and the rows left out, as the clauses of a sentence. */
  method: string[];
}

export const equationsOf = ({ symbolic, equation, groups }: Statement) =>
  groups?.map(({ name, phrase }) => [{ text: `${name}:\u00a0` }, ...phrase]) ??
  (symbolic ? [symbolic, equation] : [equation]);

function methodOf(
  state: Parts<"doc" | "results" | "host" | "t">,
  sample: Sample,
  { fit, model, formula, inference }: Report,
) {
  const { t } = state;
  const words = myDataWords(t).written;
  const { x, inputs, y, weights } = sample;
  const polynomial = x && model.degree === 1 ? words.line : words.polynomial(model.degree);
  const known = formula?.preset?.shape;
  const shape = !formula
    ? polynomial
    : known === "line"
      ? words.line
      : known
        ? t.shapes[known]
        : words.formula;
  const losses = lossRemarks(t, model, fit);
  const dated = [...inputs, y].flatMap((variable) => {
    const { name, calendar } = variable;
    const letter = variable === y ? "y" : x ? "x" : name;
    return calendar ? [t.fit.since(letter, calendar.step, isoDate(calendar.origin))] : [];
  });
  return [
    words.fitted(
      model.fitIntercept ? shape : words.throughOrigin(shape),
      fit.rows,
      losses.length === 0,
    ),
    ...(model.categories && sample.groups
      ? [groupWords(t).method(sample.groups.name, model.parallel === true)]
      : []),
    ...(model.penalty === "none" ? [] : [penaltyOf(t, model)]),
    ...losses,
    ...(fit.outcome === "found" ? [] : [caption(state).replace(/[.。]$/, "")]),
    ...rowsNotFitted(state),
    ...dated,
    ...(weights ? [] : [words.unweighted]),
    ...weighingRemarks(state, inference).map((remark) => withBarSymbol(remark, formula)),
  ];
}

/** Undefined until there is something to state. */
export function statementOf(state: Parts<"doc" | "results" | "host" | "t">): Statement | undefined {
  const { doc, t } = state;
  const { sample, report } = shownReport(state);
  if (!report) return undefined;
  const parameters = parameterEntries(t, sample, report);
  const quantities = quantityEntries(t, sample, report, readQuantities(doc.settings.quantities));
  return {
    title: titlesOf(state).heading,
    equation: equationOf(sample, report),
    symbolic: report.formula ? formulaOf(sample, report.formula) : undefined,
    groups: groupPhrases(sample, report),
    parameters,
    entries: [
      ...parameters,
      ...usualEntries(t, sample, report),
      ...quantities.flatMap((entry) => entry ?? []),
      ...readingEntries(t, sample, report),
    ],
    quality: qualityOf(t, sample, report),
    method: methodOf(state, sample, report),
  };
}
