// Words about y's error bars, for the table and the report.

import type { Dataset } from "../domain/table/dataset.js";
import { errorSourceOf } from "../domain/table/deviations.js";
import type { Sample } from "../domain/table/sample.js";
import type { FittedFormula } from "../engine/jobs/formula/fit.js";
import { parameterSymbol } from "../format/formula.js";
import { short } from "../format/numbers.js";
import type { Strings } from "../locales/en.js";
import { reportWords } from "./words.js";

export const mostRowsNamed = 8;

/** Says where a column's errors come from: "√N", "5%", "0.2", or another column's name. */
export function errorsInShort(t: Strings, dataset: Dataset, index = dataset.roles.y): string {
  const source = errorSourceOf(dataset, index);
  if (source?.kind === "column") {
    const { name } = dataset.columns[source.column];
    return source.conversion?.squared ? `√(${name})` : name;
  }
  if (source && "size" in source)
    return short(source.size) + (source.kind === "percent" ? "%" : "");
  return source?.kind === "counts" ? "√N" : reportWords(t).carried;
}

/** Words about error bars call them σ, unless a parameter has that name, as a peak's width does. */
export const withBarSymbol = (words: string, formula?: FittedFormula | null) =>
  formula?.parameters.map(parameterSymbol).includes("σ")
    ? words.replaceAll("σ²", "(Δy)²").replaceAll("σ", "Δy")
    : words;

function ruleClauses(t: Strings, dataset: Dataset, { deviations, noise }: Sample): string[] {
  const words = reportWords(t).method;
  const source = errorSourceOf(dataset, dataset.roles.y);
  if (noise) return [noise === "counts" ? words.counts : words.percent(errorsInShort(t, dataset))];
  if (!deviations || (source?.kind === "column" && !source.conversion?.squared)) return [];
  return [source ? words.byRule(errorsInShort(t, dataset)) : words.carriedErrors];
}

/** How the rows were weighted. */
export function weightingClauses(t: Strings, dataset: Dataset, sample: Sample): string[] {
  const { weights, deviations, xDeviations, raised } = sample;
  const words = reportWords(t).method;
  const weighted = deviations ? words.byDeviations : words.byWeights;
  const clauses = [
    ...(weights ? [weighted] : xDeviations ? [] : [words.unweighted]),
    ...ruleClauses(t, dataset, sample),
  ];
  if (xDeviations) clauses.push(words.xErrors(errorsInShort(t, dataset, dataset.roles.inputs[0])));
  if (raised?.rows.length) {
    const { rows, to } = raised;
    const numbers = rows.length > mostRowsNamed ? "" : rows.map((row) => row + 1).join(", ");
    clauses.push(words.raised(rows.length, numbers, short(to, 2)));
  }
  return clauses;
}
