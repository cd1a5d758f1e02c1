// How the fit was made, as the clauses of a report's sentence.

import type { FullModel } from "../../wasm/library/input/model.js";
import { parameterOfTerm } from "../domain/fit/series-model.js";
import type { Dataset } from "../domain/table/dataset.js";
import type { Sample } from "../domain/table/sample.js";
import { rowStatus } from "../domain/table/series.js";
import type { FitResult } from "../engine/jobs/fit-result.js";
import type { Report } from "../engine/jobs/report.js";
import { parameterSymbol } from "../format/formula.js";
import { isoDate, scientific, short } from "../format/numbers.js";
import type { Strings } from "../locales/en.js";
import { shapeName } from "../locales/shape-names.js";
import type { Entry } from "./entry.js";
import { weightingClauses, withBarSymbol } from "./error-bars.js";
import { peakMethod } from "./peaks/table.js";
import { histogramClause, selectionClause } from "./selection.js";
import { seriesWords } from "./series/words.js";
import { reportWords } from "./words.js";

function penaltyOf(t: Strings, { penalty, alpha, l1Ratio, standardize }: FullModel): string {
  return [
    t.penalties[penalty],
    `α = ${short(alpha, 6)}`,
    ...(penalty === "elasticNet" ? [`ρ = ${short(l1Ratio)}`] : []),
    ...(standardize ? [t.landscape.inBasis.standardized] : []),
  ].join(", ");
}

export function lossClauses(t: Strings, { model, fit }: FitResult): string[] {
  const { remark } = t.losses[model.loss ?? "squared"];
  return remark ? [remark(short(fit.delta))] : [];
}

function modelName(t: Strings, { x }: Sample, result: FitResult): string {
  const { formula } = result;
  const spec = (result.spec.kind === "formula" && result.spec.polynomial) || result.spec;
  const words = reportWords(t).method;
  if (spec.kind === "formula") {
    if (formula?.preset?.shape === "line") return words.line;
    return spec.preset ? shapeName(t, spec.preset) : words.formula;
  }
  const basis = result.fit.basisFunctions;
  if (basis) {
    const [from, to] = basis.span.map((end) => short(end, 10));
    return spec.kind === "spline"
      ? words.spline(spec.degree, spec.count, from, to)
      : words.bumps(basis.count, from, to);
  }
  const linear = x ? words.line : words.multipleRegression;
  const name = [words.constant, linear][spec.degree] ?? words.polynomial(spec.degree);
  return spec.fitIntercept ? name : words.throughOrigin(name);
}

const mostRowsListed = 20;

/** The clauses about the part of the table that is fitted, and the rows that are left or held out. */
export function omittedRows(t: Strings, sample: Sample, { heldOut }: FitResult): string[] {
  const words = reportWords(t).method;
  const { rows, tableRows, leftOutCells, setAside } = sample;
  const statuses = new Uint8Array(tableRows).fill(rowStatus.leftOut);
  setAside?.forEach((isAside, row) => {
    if (isAside) statuses[row] = rowStatus.fitted;
  });
  rows.forEach((row, i) => {
    if (statuses[row] !== rowStatus.heldOut)
      statuses[row] = heldOut[i] ? rowStatus.heldOut : rowStatus.fitted;
  });
  const clause = (word: typeof words.leftOut, status: number) => {
    const numbers: number[] = [];
    for (let row = 0; row < tableRows; row++) if (statuses[row] === status) numbers.push(row + 1);
    const listed = numbers.length > mostRowsListed ? "" : numbers.join(", ");
    return numbers.length > 0 ? [word(numbers.length, listed)] : [];
  };
  const cells = leftOutCells.filter(({ row }) => statuses[row] !== rowStatus.leftOut);
  const named = cells.map(({ row, column }) => words.cell(column, row + 1));
  return [
    ...[histogramClause(t, sample), selectionClause(t, sample)].filter(Boolean),
    ...clause(words.leftOut, rowStatus.leftOut),
    ...(cells.length > 0
      ? [words.cellsLeftOut(cells.length, cells.length > mostRowsListed ? "" : named.join(", "))]
      : []),
    ...clause(words.heldOut, rowStatus.heldOut),
  ];
}

function dateOrigins(t: Strings, { x, inputs, y }: Sample): string[] {
  return [...inputs, y].flatMap((variable) => {
    const { name, calendar } = variable;
    const letter = variable === y ? "y" : x ? "x" : name;
    return calendar ? [t.fit.since(letter, calendar.step, isoDate(calendar.origin))] : [];
  });
}

/** "c ≥ 0", for each parameter that is bounded. */
function boundClauses({ spec, parameters }: Report): string[] {
  return spec.parameters.flatMap(({ name, bounds: [low, high] = [null, null] }) => {
    if ((low ?? high) === null || !parameters.some((each) => parameterOfTerm(each.name) === name))
      return [];
    const [symbol, from, to] = [parameterSymbol(name), short(low, 15), short(high, 15)];
    if (high === null) return scientific(`${symbol} ≥ ${from}`);
    return `${low === null ? "" : `${scientific(from)} ≤ `}${symbol} ≤ ${scientific(to)}`;
  });
}

/** What the ± and the brackets among these entries mean, and where they come from. */
export function uncertaintyClauses(
  t: Strings,
  sample: Sample,
  report: Report,
  entries: Entry[],
): string[] {
  const { inference } = report;
  if (!inference.defined) return [];
  const words = reportWords(t).method;
  const { errorMethod } = inference;
  const source = errorMethod === "scatter" ? sample.weights && "scaled" : errorMethod;
  const hasBrackets = entries.some(({ intervalText }) => intervalText);
  const hasPlusMinus = entries.some(({ intervalText, error }) => !intervalText && error !== null);
  const [first, ...rest] = [
    ...(hasPlusMinus || !hasBrackets ? [words.plusMinus] : []),
    ...(hasBrackets ? [report.isProfiled ? words.profiled : words.brackets] : []),
  ];
  return [source ? words.withSource(first, words.sources[source]) : first, ...rest];
}

/** What the series have in common, and how they are compared. */
function seriesClauses(t: Strings, { groups }: Sample, report: Report): string[] {
  const { fit, model, formula, inference, differences } = report;
  const words = seriesWords(t).method;
  if (!groups) return [];
  if (!formula) return [reportWords(t).groups.method(groups.name, model.parallel === true)];
  if (!fit.series) return groups.names.length > 1 ? [words.pooled(groups.names.length)] : [];
  const found = fit.series.filter(({ outcome }) => outcome === "found");
  const shared = model.shared?.filter((name) => model.fixed?.[name] === undefined) ?? [];
  const test = differences.find(({ p }) => p !== null);
  return [
    words.each(found.length, shared.map(parameterSymbol)),
    ...(inference.errorMethod === "scatter" ? [words.oneScatter] : []),
    ...(test ? [words.test(test.fValue === null ? "χ²" : "F")] : []),
  ];
}

/** The clauses that describe the model, the fitted rows and their weights. */
export function methodOf(t: Strings, dataset: Dataset, sample: Sample, report: Report): string[] {
  const { fit, model, formula } = report;
  const words = reportWords(t);
  const losses = lossClauses(t, report);
  const peaks = peakMethod(t, report);
  return [
    words.method.fitted(
      peaks?.name ?? modelName(t, sample, report),
      fit.rows,
      losses.length === 0 && sample.noise !== "counts",
    ),
    ...seriesClauses(t, sample, report),
    ...(peaks?.clauses ?? []),
    ...(model.penalty === "none" ? [] : [penaltyOf(t, model)]),
    ...losses,
    ...boundClauses(report),
    ...omittedRows(t, sample, report),
    ...dateOrigins(t, sample),
    ...weightingClauses(t, dataset, sample).map((clause) => withBarSymbol(clause, formula)),
  ];
}
