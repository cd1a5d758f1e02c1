// The result in words and numbers. Every table, sentence, copy, figure and program is made from this.

import type { Caveat } from "../domain/fit/caveats.js";
import { isPlate } from "../domain/table/groups.js";
import type { Sample } from "../domain/table/sample.js";
import type { Curve } from "../engine/jobs/fit-result.js";
import type { Report } from "../engine/jobs/report.js";
import type { Phrase } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import type { Parts } from "../state/state.js";
import type { Agreement, Glossed } from "./agreement.js";
import { agreementOf, qualityOf } from "./agreement.js";
import { caveatSentence } from "./caveats.js";
import type { Entry } from "./entry.js";
import { equationOf, formulaEquation } from "./equation.js";
import { extremeLinesSentence } from "./extreme-lines.js";
import { fewRepeatsSentence } from "./few-repeats.js";
import { methodOf, uncertaintyClauses } from "./method.js";
import type { ParameterEntry } from "./parameter-entries.js";
import { groupEntries, parameterEntries } from "./parameter-entries.js";
import { type PeakTable, peakTableOf } from "./peaks/table.js";
import { predictionEntries, predictionRemark } from "./prediction-entries.js";
import { presetEntries, quantityEntries } from "./quantity-entries.js";
import { type DifferenceSentence, differenceOf } from "./series/difference.js";
import { type SeriesTable, seriesTableOf } from "./series/table.js";
import { shownReport, withFollowUps } from "./shown.js";
import { titlesOf } from "./titles.js";
import { intervalCaveats, withIntervals } from "./uncertainty.js";
import { reportWords } from "./words.js";

export interface Statement {
  /** The sample and the report that it describes. */
  sample: Sample;
  report: Report;

  title: string;
  /** A formula in the symbols of its parameters. */
  symbolic?: Phrase;
  /** One for each curve, except on a plate. `series` is null if it is for all the rows. */
  equations: { series: Curve["series"]; phrase: Phrase }[];

  parameters: ParameterEntry[];
  /** The derived numbers: a preset's quantities, or each group's own coefficients. */
  derived: Entry[];
  /** The reader's own quantities, in order. Each has one entry, one for each series, or none. */
  quantities: Entry[][];
  /** The predictions, or the inverse predictions. */
  predictions: Entry[];
  /** All the entries above, in the order that a copy lists them. */
  entries: Entry[];
  /** The index of the term that each of `report.names` names. */
  termsByName: Map<string, number>;
  /** The same numbers with a column for each series, and whether the series differ. */
  series: SeriesTable | null;
  difference: DifferenceSentence | null;
  /** The same numbers with a row for each peak. */
  peaks: PeakTable | null;

  /** R², or χ² with error bars. */
  quality: Glossed;
  /** The model, the rows and their weights, as the clauses of a sentence. */
  method: string[];
  agreement: Agreement;
  /** Sentences about the fit itself, its weights, its intervals, and about the predictions. */
  fitCaveats: { caveat: Caveat; sentence: string }[];
  fewRepeats: string;
  intervalCaveats: string[];
  predictionRemark: string;
  /** The slopes of the steepest and the shallowest line, if they were asked for. */
  extremeLines: string;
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
export const notesOf = (t: Strings, { method, caveats, difference }: Statement): string[] => [
  ...(difference ? [difference.claim + difference.rest] : []),
  reportWords(t).sentence(method),
  ...caveats,
];

/** The equations of the curves at these indexes. A series that has no result has none. */
export function equationsOf(
  sample: Sample,
  report: Report,
  curves?: number[],
): Statement["equations"] {
  const { groups } = sample;
  const { fit, equations } = report;
  const isByGroup = groups && equations.length > 1;
  return (curves ?? (isByGroup && isPlate(groups) ? [] : [...equations.keys()]))
    .filter((k) => (fit.series?.[k].outcome ?? "found") === "found")
    .map((k) => ({
      series: isByGroup ? { name: groups.names[k], style: groups.styles[k] } : null,
      phrase: equationOf(sample, report, equations[k]),
    }));
}

/** Returns undefined until there is a report. */
export function statementOf(state: Parts<"doc" | "results" | "t">): Statement | undefined {
  const { doc, results, t } = state;
  const { sample, report: quick } = shownReport(state);
  if (!quick) return undefined;
  const report = withFollowUps(results, quick);
  const always = doc.settings.uncertainty === "interval";
  const shown = <Each extends Entry>(entries: Each[]) => withIntervals(t, sample, entries, always);

  const parameters = shown(parameterEntries(t, sample, report));
  const derived = shown([...presetEntries(t, sample, report), ...groupEntries(t, sample, report)]);
  const quantities = quantityEntries(t, report, doc.quantities).map(shown);
  const series = seriesTableOf(t, sample, report, { parameters, derived, quantities });
  const predictions = shown(predictionEntries(t, sample, report));
  const entries = [...parameters, ...derived, ...quantities.flat(), ...predictions];

  const agreement = agreementOf(t, sample, report);
  const fitCaveats = report.caveats.map((caveat) => ({
    caveat,
    sentence: caveatSentence(t, sample, report, caveat),
  }));
  const fewRepeats = fewRepeatsSentence(t, doc.dataset, sample);
  const ofIntervals = intervalCaveats(t, entries, always);
  const extremeLines = extremeLinesSentence(t, sample, report);
  const remark = predictionRemark(t, sample, report);
  return {
    sample,
    report,
    parameters,
    derived,
    quantities,
    predictions,
    entries,
    // Where two terms have one name, it is the first's.
    termsByName: new Map(
      report.names.flatMap((own, j) => own.map((name) => [name, j] as const)).reverse(),
    ),
    agreement,
    fitCaveats,
    series,
    difference: differenceOf(t, report, series),
    peaks: peakTableOf(t, report, [...parameters, ...derived]),
    title: titlesOf(state).heading,
    // A sum of many terms is in symbols already.
    symbolic:
      report.formula && !report.formula.summed
        ? formulaEquation(sample, report.formula)
        : undefined,
    equations: equationsOf(sample, report),
    quality: qualityOf(t, sample, report),
    method: [
      ...methodOf(t, doc.dataset, sample, report),
      ...uncertaintyClauses(t, sample, report, entries),
    ],
    fewRepeats,
    intervalCaveats: ofIntervals,
    predictionRemark: remark,
    extremeLines,
    caveats: [
      ...fitCaveats.map(({ sentence }) => sentence),
      agreement.isUnremarkable ? "" : t.sentences([agreement.sentence, agreement.advice ?? ""]),
      fewRepeats,
      ...ofIntervals,
      ...new Set(entries.map(({ caveat = "" }) => caveat)),
      remark,
      extremeLines,
    ].filter(Boolean),
  };
}
