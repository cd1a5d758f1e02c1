// What a report has to say about how the fit was made.

import type { Fit } from "../../wasm/library/fit.js";
import type { FullModel } from "../../wasm/library/model.js";
import { rowCount } from "../domain/table/dataset.js";
import { indexOfRow } from "../domain/table/sample.js";
import { short } from "../format/numbers.js";
import type { Strings } from "../locales/en.js";
import type { Parts } from "../state/state.js";
import { reportWords } from "./words.js";

export function penaltyOf(t: Strings, { penalty, alpha, l1Ratio, standardize }: FullModel): string {
  return [
    t.penalties[penalty],
    `α = ${short(alpha, 6)}`,
    ...(penalty === "elasticNet" ? [`ρ = ${short(l1Ratio)}`] : []),
    ...(standardize ? [t.landscape.inBasis.standardized] : []),
  ].join(", ");
}

export function lossRemarks(t: Strings, { loss = "squared" }: FullModel, { delta }: Fit): string[] {
  const { remark } = t.losses[loss];
  return remark ? [remark(short(delta))] : [];
}

const mostRowsListed = 20;

/** The rows of the table that the fit did not see, by their numbers. */
export function rowsNotFitted({ doc, results, t }: Parts<"doc" | "results" | "t">): string[] {
  const words = reportWords(t).statistics;
  const { sample, overview } = results;
  const total = rowCount(doc.dataset);
  const name = (word: typeof words.leftOut, count: number, isOne: (index: number) => unknown) => {
    const numbers: number[] = [];
    for (let row = 0; count <= mostRowsListed && numbers.length < count && row < total; row++)
      if (isOne(indexOfRow(sample, row))) numbers.push(row + 1);
    return count > 0 ? [word(count, numbers.join(", "))] : [];
  };
  const held = sample.rows.length - (overview?.fit.rows ?? sample.rows.length);
  return [
    ...name(words.leftOut, total - sample.rows.length, (index) => index < 0),
    ...name(words.heldOut, held, (index) => overview?.heldOut[index]),
  ];
}
