// The result in words and numbers. Every table, sentence, copy, figure and program is made from this.

import { readQuantities } from "../domain/formula/quantities.js";
import type { Sample } from "../domain/table/sample.js";
import type { Curve } from "../engine/jobs/fit-result.js";
import type { Report } from "../engine/jobs/report.js";
import type { Phrase } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import type { Parts } from "../state/state.js";
import type { Agreement, Glossed } from "./agreement.js";
import { agreementOf, qualityOf } from "./agreement.js";
import { caveatSentences } from "./caveats.js";
import type { Entry } from "./entry.js";
import { equationOf, formulaEquation } from "./equation.js";
import { methodOf } from "./method.js";
import type { ParameterEntry } from "./parameter-entries.js";
import { groupEntries, parameterEntries } from "./parameter-entries.js";
import { predictionEntries, predictionRemark } from "./prediction-entries.js";
import { presetEntries, quantityEntries } from "./quantity-entries.js";
import { shownReport } from "./shown.js";
import { titlesOf } from "./titles.js";
import { reportWords } from "./words.js";

export interface Statement {
  /** What it is a statement of. */
  sample: Sample;
  report: Report;

  title: string;
  /** A formula in the symbols of its parameters. */
  symbolic?: Phrase;
  /** One for each curve, with its numbers. `series` is null if it is for all the rows. */
  equations: { series: Curve["series"]; phrase: Phrase }[];

  parameters: ParameterEntry[];
  /** What follows from them: a preset's quantities, or each group's own coefficients. */
  derived: Entry[];
  /** The reader's own, in their order. One that has no value is undefined. */
  quantities: (Entry | undefined)[];
  /** What was read off the curve. */
  predictions: Entry[];
  /** All of those numbers, as a copy lists them. */
  entries: Entry[];

  /** R², or χ² with error bars. */
  quality: Glossed;
  /** The model, the rows and their weights, as the clauses of a sentence. */
  method: string[];
  agreement: Agreement;
  /** Sentences about the fit itself, and the one about the predictions. */
  fitCaveats: string[];
  predictionRemark: string;
  /** Every sentence that qualifies the numbers. No copy or figure may leave one out. */
  caveats: string[];
}

/** The lines of equations that a copy or a figure starts with. */
export const equationLines = ({ symbolic, equations }: Statement): Phrase[] => [
  ...(symbolic ? [symbolic] : []),
  ...equations.map(({ series, phrase }) =>
    series ? [{ text: `${series.name}:\u00a0` }, ...phrase] : phrase,
  ),
];

export const qualityText = ({ quality }: Statement) => quality.map(([words]) => words).join("");

/** The paragraphs that follow the numbers in a copy or a figure. */
export const notesOf = (t: Strings, { method, caveats }: Statement): string[] => [
  reportWords(t).sentence(method),
  ...caveats,
];

function equationsOf(sample: Sample, report: Report): Statement["equations"] {
  const { groups } = sample;
  const isByGroup = groups && report.equations.length > 1;
  return report.equations.map((coefficients, k) => ({
    series: isByGroup ? { name: groups.names[k], style: groups.looks[k] } : null,
    phrase: equationOf(sample, report, coefficients),
  }));
}

/** Undefined until there is something to state. */
export function statementOf(state: Parts<"doc" | "results" | "t">): Statement | undefined {
  const { doc, t } = state;
  const { sample, report } = shownReport(state);
  if (!report) return undefined;
  const parameters = parameterEntries(t, sample, report);
  const derived = [...presetEntries(t, sample, report), ...groupEntries(t, sample, report)];
  const quantities = quantityEntries(t, report, readQuantities(doc.settings.quantities));
  const predictions = predictionEntries(t, sample, report);
  const agreement = agreementOf(t, sample, report);
  const fitCaveats = caveatSentences(t, sample, report);
  const remark = predictionRemark(t, sample, report);
  const { sentence, advice = "", isUnremarkable } = agreement;
  return {
    ...{ sample, report, parameters, derived, quantities, predictions, agreement, fitCaveats },
    title: titlesOf(state).heading,
    symbolic: report.formula ? formulaEquation(sample, report.formula) : undefined,
    equations: equationsOf(sample, report),
    entries: [...parameters, ...derived, ...quantities.filter((each) => !!each), ...predictions],
    quality: qualityOf(t, sample, report),
    method: methodOf(t, doc.dataset, sample, report),
    predictionRemark: remark,
    caveats: [
      ...fitCaveats,
      isUnremarkable ? "" : t.sentences([sentence, advice]),
      ...quantities.map((entry) => entry?.caveat ?? ""),
      remark,
    ].filter(Boolean),
  };
}
