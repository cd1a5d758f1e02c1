// The peaks in the result card, with a row each.

import { html, nothing } from "lit/html.js";
import { noValue } from "../../../format/numbers.js";
import { colorOf } from "../../../plot/series-styles.js";
import type { Entry } from "../../../report/entry.js";
import type { PeakTable } from "../../../report/peaks/table.js";
import { peakWords } from "../../../report/peaks/words.js";
import type { Statement } from "../../../report/statement.js";
import { removePeak } from "../../../state/peak-actions.js";
import type { State } from "../../../state/state.js";
import { focusSoon } from "../../../ui/focus.js";
import { fold } from "../../../ui/fold.js";
import { iconButton } from "../../../ui/icons.js";
import { valueAndError } from "../entry-row.js";
import { parameterRows } from "../parameters.js";
import { quantityRows } from "../quantities.js";
import { addField, takesPeaks } from "./adding.js";
import { peakCardWords } from "./words.js";

/** The error or the interval goes under the value, so that a row fits a narrow card. */
function cell(entry: Entry | undefined) {
  if (!entry) return html`<td>${noValue}</td>`;
  const [value, error] = valueAndError(entry);
  return html`<td><b>${value}</b> <small>${error ?? (entry.fixed ? entry.meaning : "")}</small></td>`;
}

function peakRows(state: State, { columns, rows }: PeakTable) {
  const { t } = state;
  const remover = (k: number) =>
    iconButton("close", peakCardWords(t).remove(k + 1), (event) => {
      focusSoon(event, ".peak-table");
      removePeak(state, k);
    });
  return html`<table class="numbers">
    <tr>
      <th scope="col"><span class="hidden">${peakWords(t).peak}</span></th>
      ${columns.map(({ name, symbol, unit }) => html`<th scope="col">${name} <small><i>${symbol}</i>${unit && ` (${unit})`}</small></th>`)}
      <td></td>
    </tr>
    ${rows.map(
      (row, k) => html`<tr>
        <th scope="row" .style=${`color:var(--${colorOf(k)})`}>${k + 1}</th>
        ${row.map(cell)}
        <td>${takesPeaks(state) ? remover(k) : nothing}</td>
      </tr>`,
    )}
  </table>`;
}

export function peakNumbers(state: State, statement: Statement) {
  const { doc, t } = state;
  const { peaks } = statement;
  const parameters = html`<table class="numbers">${parameterRows(state, statement)}</table>`;
  return html`<div class="peak-table" part="numbers" role="region" tabindex="0" aria-labelledby="numbers">${peaks ? peakRows(state, peaks) : nothing}</div>
    ${addField(state)}
    ${fold(peakCardWords(t).parameters, !peaks || doc.model.parameters.length > 0, parameters)}
    <table class="numbers">${quantityRows(state, statement)}</table>`;
}
