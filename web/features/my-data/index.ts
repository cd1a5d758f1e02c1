// "Fit my data": the table, the plot and the result, side by side or one card at a time.

import { html, nothing } from "lit/html.js";
import { afterCore } from "../../engine/locations.js";
import { plainText } from "../../format/phrase.js";
import { latestStatement } from "../../report/latest-statement.js";
import type { State } from "../../state/state.js";
import { isReportForm } from "../../state/view.js";
import { enlargeButton } from "../../ui/card-head.js";
import { choicesOf, segmented } from "../../ui/fields.js";
import { notices, remarks } from "../../ui/notices.js";
import { styles as shapeStyles } from "../shapes/index.js";
import ownStyles from "./my-data.css?inline";
import { plotCard } from "./plot-card.js";
import { resultPart } from "./result-card.js";
import { comparisonDialog, shapePart } from "./shape-card.js";
import { myDataWords } from "./words.js";

/** The table follows the core, so that a result does not wait for the means to edit its data. */
const loadSheet = () => afterCore().then(() => import("../sheet/index.js"));
const loadDialogs = () => import("./dialogs.js");

export const styles = [shapeStyles, ownStyles];

export function screen(state: State) {
  const { doc, view, results, host, t } = state;
  const words = myDataWords(t);
  const statement = doc.sample.rows.length > 1 ? latestStatement(state) : undefined;
  return html`<div class="my-data" data-card=${view.card}>
    <div class="card-switch">${segmented(words.whichCard, choicesOf(words.cards), view.card, (card) => view.show({ card }))}</div>
    <div class="data-column">${host.lazy(loadSheet)?.sheetCard(state) ?? html`<div class="card" aria-busy="true"></div>`}</div>
    <div class="plot-column">${plotCard(state, statement)}${enlargeButton(state, "figure")}${remarks(state)}${notices(state)}</div>
    <div class="card result-column" part="card result">
      <section class="stack shape-part">${shapePart(state)}</section>
      <section class="stack result-part" aria-busy=${!results.isCurrent("report")}>${resultPart(state, statement)}${enlargeButton(state, "result")}</section>
    </div>
  </div>
  <div class="hidden" role="status">${statement?.equations.map(({ phrase }) => plainText(phrase)).join("; ")}</div>
  ${comparisonDialog(state)}
  ${statement && isReportForm(view.form) ? host.lazy(loadDialogs)?.reportDialog(state, statement, view.form) : nothing}`;
}
