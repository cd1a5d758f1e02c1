// A fit's caveats as sentences.

import type { Fit } from "../../wasm/library/fit.js";
import type { SeriesFit } from "../../wasm/library/series.js";
import { type Caveat, hasFixedParameter } from "../domain/fit/caveats.js";
import { needsSimulating } from "../domain/scene/simulation.js";
import { mostGroups } from "../domain/table/groups.js";
import type { Sample } from "../domain/table/sample.js";
import type { FitResult } from "../engine/jobs/fit-result.js";
import { parameterSymbol } from "../format/formula.js";
import { scientific, short } from "../format/numbers.js";
import type { Strings } from "../locales/en.js";
import type { Parts } from "../state/state.js";
import { caveatWords } from "./caveat-words.js";
import { selectionSentence, unknownsSentence } from "./selection.js";
import { caveatsOnShow } from "./shown.js";
import { termSymbol } from "./term-names.js";

const mostTermsNamed = 3;
const mostSeriesNamed = 8;

function redundantTerms(fit: Fit): string {
  const symbols = fit.redundantTerms.map((name) => termSymbol(fit, fit.terms.indexOf(name)));
  return (
    symbols.slice(0, mostTermsNamed).join(", ") + (symbols.length > mostTermsNamed ? ", …" : "")
  );
}

/** Why a series has no result, or nothing if it has one. */
export const seriesProblem = (t: Strings, { outcome, undetermined }: SeriesFit) =>
  outcome === "found"
    ? ""
    : caveatWords(t).seriesOutcomes[outcome](undetermined.map(parameterSymbol).join(", "));

function failedSeries(t: Strings, all: SeriesFit[], failed: number[]): string {
  const words = caveatWords(t);
  if (failed.length > mostSeriesNamed) return words.manyFailed(failed.length, all.length);
  const problems = failed.map((k) => seriesProblem(t, all[k]));
  const namesWith = (problem: string) =>
    failed.filter((_, at) => problems[at] === problem).map((k) => `“${all[k].name}”`);
  return t.sentences(
    [...new Set(problems)].map((each) => words.failedSeries(namesWith(each), each)),
  );
}

export function caveatSentence(
  t: Strings,
  sample: Sample,
  { fit, spec, parameterNames }: FitResult,
  caveat: Caveat,
): string {
  const words = caveatWords(t);
  switch (caveat.kind) {
    case "outcome": {
      const blamesFixed = caveat.outcome === "atInfinity" && hasFixedParameter(spec, fit);
      const word = blamesFixed ? words.whenHeld.atInfinity : words.outcomes[caveat.outcome];
      return word(fit.undetermined.map(parameterSymbol).join(", "));
    }
    case "pattern":
      return hasFixedParameter(spec, fit) ? words.whenHeld.pattern : words.pattern;
    case "failedSeries":
      return failedSeries(t, fit.series ?? [], caveat.series);
    case "fewerPointsThanParameters": {
      const word = spec.kind === "formula" ? words.tooFewForFormula : words.tooFewPoints;
      return word(caveat.points, caveat.parameters);
    }
    case "redundantTerms":
      return words.redundant(redundantTerms(fit));
    case "lassoNotConverged":
      return words.notConverged;
    case "groupsRefused":
      return t.sentences([
        words.groupRefusals[caveat.reason](caveat.column, mostGroups),
        words.asOne,
      ]);
    case "mixedUnits":
    case "lackingErrors":
      return words[caveat.kind](caveat.names.slice(0, mostTermsNamed).join(", "));
    case "incompleteRows":
      return words.incomplete(caveat.count, sample.weights !== undefined);
    case "atBound":
      return words.atBound([
        ...caveat.terms.slice(0, mostSeriesNamed).map((j) => parameterSymbol(parameterNames[j])),
        ...(caveat.terms.length > mostSeriesNamed ? ["…"] : []),
      ]);
    case "lowerMinimum":
    case "otherMinimum": {
      const values = caveat.values
        .slice(0, mostTermsNamed)
        .map(({ name, start }) => `${parameterSymbol(name)} = ${scientific(short(start))}`);
      return words[caveat.kind](values.join(", "));
    }
    default:
      return words[caveat.kind];
  }
}

export const caveatSentences = (t: Strings, sample: Sample, result: FitResult) =>
  result.caveats.map((caveat) => caveatSentence(t, sample, result, caveat));

/** What goes under a plot: the caveats of the fit on show, or why there is no fit. */
export function caption({
  doc,
  results,
  host,
  t,
}: Parts<"doc" | "results" | "host" | "t">): string {
  const { overview, sample } = results;
  const words = caveatWords(t);
  if (needsSimulating(doc.work) && !overview) return "";
  const selection = selectionSentence(t, doc.sample);
  if (doc.sample.rows.length > 0 && overview) {
    const caveats = caveatsOnShow(results, "overview");
    return t.sentences([
      selection,
      unknownsSentence(t, sample),
      ...caveatSentences(t, sample, { ...overview, caveats }),
    ]);
  }
  if (doc.sample.rows.length > 0 || selection) return selection;
  if (doc.sample.incomplete > 0 || doc.sample.setAside) return words.noCompleteRows;
  return host.readonly ? words.noPointsFixed : words.noPoints;
}
