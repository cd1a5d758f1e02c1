// Words about y's error bars, for the table, Statistics and the report.

import type { Inference } from "../../wasm/library/inference.js";
import { errorSourceOf } from "../domain/table/deviations.js";
import type { Sample } from "../domain/table/sample.js";
import { sheetWords } from "../features/sheet/words.js";
import { count, short } from "../format/numbers.js";
import type { Strings } from "../locales/en.js";
import type { Parts } from "../state/state.js";
import { reportWords } from "./words.js";

const mostRowsNamed = 8;

/** "Row 3", "Rows 3, 5", or only how many. */
export function rowList(t: Strings, rows: number[]): string {
  const words = sheetWords(t);
  return rows.length > mostRowsNamed
    ? words.rows(rows.length, count(rows.length))
    : words.rowsNumbered(rows.map((row) => row + 1));
}

/** Where they come from: "√y", "5%", "0.2", or a column's name. */
export function errorsInShort({ doc, t }: Parts<"doc" | "t">): string {
  const { dataset } = doc;
  const source = errorSourceOf(dataset, dataset.roles.y);
  if (source?.kind === "column") {
    const { name } = dataset.columns[source.column];
    return source.conversion?.squared ? `√(${name})` : name;
  }
  if (source && "size" in source)
    return short(source.size) + (source.kind === "percent" ? "%" : "");
  return source?.kind === "counts" ? "√y" : sheetWords(t).carried;
}

/** Empty unless some row's error came to 0. */
export function raisedErrors(t: Strings, { raised }: Sample): string {
  return raised?.rows.length
    ? sheetWords(t).raised(rowList(t, raised.rows), short(raised.to, 2))
    : "";
}

/** For a report: how the rows were weighted, and where the ± comes from. */
export function weighingRemarks(state: Parts<"doc" | "t">, inference: Inference): string[] {
  const { dataset, sample } = state.doc;
  const { weights, deviations, raised } = sample;
  const words = reportWords(state.t).statistics;
  const remarks = deviations ? [words.byDeviations] : weights ? [words.byWeights] : [];
  const source = errorSourceOf(dataset, dataset.roles.y);
  if (deviations && (source?.kind !== "column" || source.conversion?.squared))
    remarks.push(source ? words.byRule(errorsInShort(state)) : words.carriedErrors);
  if (raised?.rows.length) {
    const { rows, to } = raised;
    const numbers = rows.length > mostRowsNamed ? "" : rows.map((row) => row + 1).join(", ");
    remarks.push(words.raised(rows.length, numbers, short(to, 2)));
  }
  const scaled = weights ? words.plusMinusScaled : words.plusMinus;
  if (inference.defined)
    remarks.push(inference.chiSquared === null ? scaled : words.plusMinusKnown);
  return remarks;
}
