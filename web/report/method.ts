// How the fit was made, as the clauses of a report's sentence.

import type { FullModel } from "../../wasm/library/model.js";
import type { Dataset } from "../domain/table/dataset.js";
import type { Sample } from "../domain/table/sample.js";
import { indexOfRow } from "../domain/table/sample.js";
import type { FitResult } from "../engine/jobs/fit-result.js";
import type { Report } from "../engine/jobs/report.js";
import { isoDate, short } from "../format/numbers.js";
import type { Strings } from "../locales/en.js";
import { weightingClauses, withBarSymbol } from "./error-bars.js";
import { reportWords } from "./words.js";

export function penaltyOf(t: Strings, { penalty, alpha, l1Ratio, standardize }: FullModel): string {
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

function modelName(t: Strings, { x }: Sample, { spec, formula }: FitResult): string {
  const words = reportWords(t).method;
  if (spec.kind === "formula") {
    const shape = formula?.preset?.shape;
    return shape === "line" ? words.line : shape ? t.shapes[shape] : words.formula;
  }
  const linear = x ? words.line : words.multipleRegression;
  const name = [words.constant, linear][spec.degree] ?? words.polynomial(spec.degree);
  return spec.fitIntercept ? name : words.throughOrigin(name);
}

const mostRowsListed = 20;

/** The rows of the table that the fit did not see, by their numbers. */
function rowsNotFitted(t: Strings, sample: Sample, { fit, heldOut }: FitResult): string[] {
  const words = reportWords(t).method;
  const { rows, tableRows } = sample;
  const clause = (word: typeof words.leftOut, count: number, isOne: (index: number) => unknown) => {
    const numbers: number[] = [];
    for (let row = 0; count <= mostRowsListed && numbers.length < count && row < tableRows; row++)
      if (isOne(indexOfRow(sample, row))) numbers.push(row + 1);
    return count > 0 ? [word(count, numbers.join(", "))] : [];
  };
  return [
    ...clause(words.leftOut, tableRows - rows.length, (index) => index < 0),
    ...clause(words.heldOut, rows.length - fit.rows, (index) => heldOut[index]),
  ];
}

function dateOrigins(t: Strings, { x, inputs, y }: Sample): string[] {
  return [...inputs, y].flatMap((variable) => {
    const { name, calendar } = variable;
    const letter = variable === y ? "y" : x ? "x" : name;
    return calendar ? [t.fit.since(letter, calendar.step, isoDate(calendar.origin))] : [];
  });
}

/** The model, the rows that it saw, their weights, and where the ± comes from. */
export function methodOf(t: Strings, dataset: Dataset, sample: Sample, report: Report): string[] {
  const { fit, model, formula, inference } = report;
  const words = reportWords(t);
  const { groups } = sample;
  const losses = lossClauses(t, report);
  return [
    words.method.fitted(modelName(t, sample, report), fit.rows, losses.length === 0),
    ...(model.categories && groups
      ? [words.groups.method(groups.name, model.parallel === true)]
      : []),
    ...(model.penalty === "none" ? [] : [penaltyOf(t, model)]),
    ...losses,
    ...rowsNotFitted(t, sample, report),
    ...dateOrigins(t, sample),
    ...weightingClauses(t, dataset, sample, inference).map((clause) =>
      withBarSymbol(clause, formula),
    ),
  ];
}
