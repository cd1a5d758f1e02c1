// The remarks under the table, which make sure that no row is left out or changed silently.

import { html, nothing } from "lit/html.js";
import { columnsInUse } from "../../domain/table/columns.js";
import { numberColumn, rowCount } from "../../domain/table/dataset.js";
import { deviationsOf } from "../../domain/table/deviations.js";
import { GroupingCache } from "../../domain/table/groups.js";
import { leftOutPoints, yColumnsOf } from "../../domain/table/points.js";
import type { Sample } from "../../domain/table/sample.js";
import { count, short } from "../../format/numbers.js";
import type { Strings } from "../../locales/en.js";
import { mostRowsNamed } from "../../report/error-bars.js";
import type { Parts } from "../../state/state.js";
import { selectedRow } from "./keys.js";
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
function lackingRows(state: Parts<"doc" | "view">): Map<Reason, Set<number>> {
  const { dataset, sample } = state.doc;
  const found = new Map<Reason, Set<number>>();
  if (sample.incomplete === 0) return found;
  const total = rowCount(dataset);
  const settled = new Uint8Array(total * yColumnsOf(dataset.roles).length);
  for (const points of [sample.points, leftOutPoints(dataset)])
    for (const point of points) settled[point] = 1;
  const hasPoint = new Uint8Array(total);
  settled.forEach((flag, point) => {
    hasPoint[point % total] ||= flag;
  });
  const groupColumn = sample.groups && dataset.columns[dataset.roles.group ?? -1];
  const codes = groupColumn && state.view.stateOf(GroupingCache).of(groupColumn).codes;
  yColumnsOf(dataset.roles).forEach(({ x, y }, k) => {
    const axes = [...dataset.roles.inputs.with(0, x), y].map((j) => numberColumn(dataset, j));
    const xErrors = sample.xDeviations && deviationsOf(dataset, x)?.values;
    for (let row = 0; row < total; row++) {
      // Series may differ in length, and a cell that cannot be read has a remark of its own.
      const isGap = hasPoint[row] && Number.isNaN(numberColumn(dataset, y).values[row]);
      const isSettled = settled[k * total + row] || sample.setAside?.[row];
      if (isSettled || isGap || axes.some(({ unreadable }) => unreadable?.[row])) continue;
      const empty = axes.find(({ values }) => Number.isNaN(values[row]));
      const hasSources = empty?.formula?.every(
        (part) =>
          typeof part === "string" || !Number.isNaN(numberColumn(dataset, part).values[row]),
      );
      const ofY = sample.deviations ? "noError" : "noWeight";
      const weighing = xErrors && !(xErrors[row] >= 0) ? "noXError" : ofY;
      const other = codes?.[row] === -1 ? "noGroup" : weighing;
      const reason = empty ? (hasSources ? "undefined" : "noValue") : other;
      if (row === selectedRow(state) && (reason === "noValue" || reason === "noGroup")) continue;
      found.set(reason, (found.get(reason) ?? new Set<number>()).add(row));
    }
  });
  return found;
}

/** Names the first cell in use that could not be read, and counts the others. */
function unreadableCells({ doc: { dataset }, t }: Parts<"doc" | "t">) {
  const measured = columnsInUse(dataset).filter((index) => index !== dataset.roles.group);
  const cells = measured.flatMap((index) => {
    const { name, unreadable = {} } = numberColumn(dataset, index);
    return Object.entries(unreadable).map(([row, text]) => ({ name, row: Number(row) + 1, text }));
  });
  if (cells.length === 0) return nothing;
  const [{ name, row, text }] = cells;
  return html`<p class="danger">${sheetWords(t).unreadable(text, name, row, cells.length - 1)}</p>`;
}

export function tableRemarks(state: Parts<"doc" | "view" | "t">) {
  const { doc, t } = state;
  const words = sheetWords(t);
  const lacking = [...lackingRows(state)].map(
    ([reason, rows]) =>
      html`<p class="danger">${(doc.dataset.roles.series ? words.pointsLeftOut : words.leftOut)(rowList(t, [...rows]), words.reasons[reason])}</p>`,
  );
  const raised = raisedErrors(t, doc.sample);
  return html`<div class="table-remarks note" role="status">${unreadableCells(state)}${lacking}${raised && html`<p>${raised}</p>`}</div>`;
}
