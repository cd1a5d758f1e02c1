// The numbers of several series: a column for each, and a tick that shares a parameter among them.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { isListed } from "../../../domain/fit/model-spec.js";
import { noValue } from "../../../format/numbers.js";
import { plainText } from "../../../format/phrase.js";
import { nameTag } from "../../../plot/series-styles.js";
import type { Entry } from "../../../report/entry.js";
import type { ParameterEntry } from "../../../report/parameter-entries.js";
import type { SeriesRow, SeriesTable } from "../../../report/series/table.js";
import { seriesWords } from "../../../report/series/words.js";
import type { Statement } from "../../../report/statement.js";
import { changeModel } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { inputOf } from "../../../ui/fields.js";
import { phraseHtml } from "../../../ui/phrase-html.js";
import { valueAndError } from "../entry-row.js";
import { parameterControls } from "../parameters.js";
import { quantityRows } from "../quantities.js";
import { seriesCardWords } from "./words.js";

type Editor = Parts<"doc" | "view" | "results" | "t">;

/** A narrow cell breaks before the error or the interval, and nowhere else. */
export function numberCell(entry: Entry | undefined) {
  if (!entry) return noValue;
  const [value, error] = valueAndError(entry);
  if (!error) return value;
  return html`<span>${value}</span> ${entry.intervalText ? html`<small>${error}</small>` : html`<span>${error}</span>`}`;
}

/** Follows the settings if they list what is shared, since the result briefly lags behind them. */
const isTicked = ({ doc }: Editor, { first, cells }: SeriesRow<ParameterEntry>) =>
  doc.model.shared ? isListed(doc.model.shared, first.name) : !cells;

function shareTick(state: Editor, table: SeriesTable, row: SeriesRow<ParameterEntry>) {
  const label = seriesCardWords(state.t).share(plainText(row.symbol));
  const share = (event: Event) => {
    // A parameter that is fixed looks shared, but stays as it was for when it is released.
    const wasShared = (each: SeriesRow<ParameterEntry>) =>
      isTicked(state, each) && (!each.first.fixed || state.doc.model.shared);
    const shared = table.parameters
      .filter((each) => (each === row ? inputOf(event).checked : wasShared(each)))
      .map(({ first }) => first.name);
    changeModel(state, { shared });
  };
  return html`<label class="check" title=${label}><input type="checkbox" aria-label=${label} .checked=${live(isTicked(state, row))} @change=${share} /></label>`;
}

export function seriesNumbers(state: Editor, statement: Statement, table: SeriesTable) {
  const { t } = state;
  const words = seriesCardWords(t);
  const { report } = statement;
  const columns = table.isPlate ? [] : table.columns;
  const span = Math.max(1, columns.length);
  const layout = table.isPlate
    ? "of-plate"
    : span < 3
      ? "even"
      : span > 3
        ? "stacked listed"
        : "stacked";
  // More than three series have a line each, which repeats the heading that is hidden from sight.
  const nameOver = (k: number) =>
    span > 3 ? html`<div aria-hidden="true">${nameTag(columns[k])}</div>` : nothing;
  const cellsOf = ({ first, cells }: SeriesRow, field?: unknown) => {
    if (cells && !field && !table.isPlate)
      return cells.map((entry, k) => html`<td>${nameOver(k)}${numberCell(entry)} </td>`);
    return html`<td colspan=${span}>${field ?? (cells ? nothing : numberCell(first))}</td>`;
  };
  const write = (row: SeriesRow, action: unknown = nothing, field?: unknown, kind = "") =>
    html`<tr class=${kind}>
      <th scope="row">${phraseHtml(row.symbol)} <span class="unit">${row.unit}</span> <span class="note" title=${row.meaning}>${row.meaning}</span>${row.first.caveat ? html`<p class="danger" role="status">${row.first.caveat}</p>` : nothing}</th>
      ${cellsOf(row, field)}
      <td><div class="actions">${action}</div></td>
    </tr>`;

  const given = report.formula?.preset?.seriesValue;
  const free = table.parameters.filter(({ first }) => !first.fixed);
  const parameterRow = (row: SeriesRow<ParameterEntry>) => {
    if (row.first.name === given) return write(row);
    const { action, field, menu } = parameterControls(state, report, row.first, free.length > 1);
    const tick = field ? nothing : shareTick(state, table, row);
    const isLeading = row.first.name === statement.difference?.parameter;
    return html`${write(row, html`${tick}${action}`, field, isLeading ? "leading" : "")}${menu && html`<tr><td colspan=${span + 2}>${menu}</td></tr>`}`;
  };
  const heads = columns.map(
    (column) =>
      html`<th scope="col">${nameTag(column)}${column.problem && html`<span class="note danger">${words.noResult}</span>`}</th>`,
  );
  const quantityRow = (k: number, edit: unknown) => {
    const row = table.quantities[k];
    return row && write(row, edit);
  };
  return html`<div class="series-numbers ${layout}">
    <table class="numbers" part="numbers" aria-labelledby="numbers">
      <tr><td></td>${table.isPlate ? html`<td></td>` : heads}<th scope="col" class="note">${seriesWords(t).shared}</th></tr>
      ${table.parameters.map(parameterRow)}
      ${table.derived.map((row) => (table.isPlate && row.cells ? nothing : write(row)))}
      ${quantityRows(state, statement, quantityRow, span + 1)}
    </table>
  </div>`;
}

export const differenceNote = ({ difference }: Statement) =>
  difference
    ? html`<p class="difference" part="difference" role="status"><b>${difference.claim}</b>${difference.rest}</p>`
    : nothing;
