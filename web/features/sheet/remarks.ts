// The remarks under the table, which make sure that no row is left out or changed silently.

import { html } from "lit/html.js";
import { numberColumn, rowCount } from "../../domain/table/dataset.js";
import { deviationsOf } from "../../domain/table/deviations.js";
import { GroupingCache } from "../../domain/table/groups.js";
import type { Sample } from "../../domain/table/sample.js";
import { count, short } from "../../format/numbers.js";
import type { Strings } from "../../locales/en.js";
import { mostRowsNamed } from "../../report/error-bars.js";
import type { Parts } from "../../state/state.js";
import { sheetWords } from "./words.js";

/** "Row 3", "Rows 3, 5", or only how many. */
function rowList(t: Strings, rows: number[]): string {
  const words = sheetWords(t);
  return rows.length > mostRowsNamed
    ? words.rows(rows.length, count(rows.length))
    : words.rowsNumbered(rows.map((row) => row + 1));
}

/** Empty unless some row's error came to 0. */
function raisedErrors(t: Strings, { raised }: Sample): string {
  return raised?.rows.length
    ? sheetWords(t).raised(rowList(t, raised.rows), short(raised.to, 2))
    : "";
}

type Reason = "noValue" | "undefined" | "noGroup" | "noError" | "noXError" | "noWeight";

/**
 * Lists, by reason, the rows that are ticked but not fitted. The selected row may be unfinished, so
 * its empty cells do not count.
 */
function lackingRows({ doc, view }: Parts<"doc" | "view">): Map<Reason, number[]> {
  const { dataset, sample } = doc;
  const found = new Map<Reason, number[]>();
  const excluded = new Set(dataset.excluded);
  const axes = [...dataset.roles.inputs, dataset.roles.y].map((j) => numberColumn(dataset, j));
  const groupColumn = sample.groups && dataset.columns[dataset.roles.group ?? 0];
  const codes = groupColumn && view.stateOf(GroupingCache).of(groupColumn).codes;
  const total = sample.incomplete > 0 ? rowCount(dataset) : 0;
  const xErrors =
    total && sample.xDeviations && deviationsOf(dataset, dataset.roles.inputs[0])?.values;
  const isFitted = new Uint8Array(total);
  if (total) for (const row of sample.rows) isFitted[row] = 1;
  for (let row = 0; row < total; row++) {
    if (isFitted[row] || sample.setAside?.[row] || excluded.has(row)) continue;
    const empty = axes.find(({ values }) => Number.isNaN(values[row]));
    const hasSources = empty?.formula?.every(
      (part) => typeof part === "string" || !Number.isNaN(numberColumn(dataset, part).values[row]),
    );
    const ofY = sample.deviations ? "noError" : "noWeight";
    const weighing = xErrors && !(xErrors[row] >= 0) ? "noXError" : ofY;
    const other = codes?.[row] === -1 ? "noGroup" : weighing;
    const reason = empty ? (hasSources ? "undefined" : "noValue") : other;
    if (row === view.selected && (reason === "noValue" || reason === "noGroup")) continue;
    if (!found.has(reason)) found.set(reason, []);
    found.get(reason)?.push(row);
  }
  return found;
}

export function tableRemarks(state: Parts<"doc" | "view" | "t">) {
  const { doc, t } = state;
  const words = sheetWords(t);
  const lacking = [...lackingRows(state)].map(
    ([reason, rows]) =>
      html`<p class="danger">${words.leftOut(rowList(t, rows), words.reasons[reason])}</p>`,
  );
  const raised = raisedErrors(t, doc.sample);
  return html`<div class="table-remarks note" role="status">${lacking}${raised && html`<p>${raised}</p>`}</div>`;
}
