// The lazy entry of the editable table: a card in "Fit my data", and a tab in Learn.

import { html, nothing } from "lit/html.js";
import { rowCount } from "../../domain/table/dataset.js";
import { count } from "../../format/numbers.js";
import { clear } from "../../state/opening.js";
import type { State } from "../../state/state.js";
import { dataActions, dataHead } from "../../ui/data-actions.js";
import { loadImport } from "../../ui/load-import.js";
import { seriesSummary } from "../import/series-choice.js";
import { examplesMenu } from "./examples.js";
import { goTo } from "./keys.js";
import { dataTable } from "./table.js";
import { sheetWords } from "./words.js";

export { default as styles } from "./sheet.css?inline";
export { panel } from "./table-tab.js";

export function sheetCard(state: State) {
  const { doc, host, t } = state;
  const words = sheetWords(t);
  const { dataset } = doc;
  const { imported } = dataset;
  const rows = rowCount(dataset);
  const startAfresh = () => clear(state).then(() => goTo(state, 0, 0));
  const aboutFile = imported || dataset.roles.weights !== null ? host.lazy(loadImport) : undefined;
  return html`<div class="card sheet-card" part="card data">
    ${dataHead(state, words.title, dataset.roles.series ? seriesSummary(t, dataset.roles.series) : words.rows(rows, count(rows)))}
    ${dataActions(state, words.new, startAfresh, { more: examplesMenu(state) })}
    ${imported ? aboutFile?.partChoice(state, imported) : nothing}
    ${dataTable(state, { tools: host.readonly ? nothing : [aboutFile?.conversionOffer(state), imported && aboutFile?.panelLink(state)] })}
  </div>`;
}
