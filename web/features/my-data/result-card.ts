// The card "What are the numbers?", which gives the result.

import { html, nothing } from "lit/html.js";
import type { Report } from "../../engine/jobs/report.js";
import { lossClauses } from "../../report/method.js";
import { selectionSentence } from "../../report/selection.js";
import type { Statement } from "../../report/statement.js";
import { reportWords } from "../../report/words.js";
import { changeModel, setMode } from "../../state/actions.js";
import type { Parts, State } from "../../state/state.js";
import { button, choicesOf, segmented } from "../../ui/fields.js";
import { placeholderFor } from "../../ui/placeholder.js";
import { agreementNote } from "./agreement-note.js";
import { entryRow } from "./entry-row.js";
import { parameterRows, releaseButtons } from "./parameters.js";
import { peakNumbers } from "./peaks/table.js";
import { extremeLinesPart } from "./plot/extreme-lines.js";
import { predictionForm } from "./prediction-form.js";
import { quantityForm, quantityRows } from "./quantities.js";
import { differenceNote, seriesNumbers } from "./series/columns.js";
import { plateTable } from "./series/plate.js";
import { advice, adviceOf } from "./shape-card.js";
import { myDataWords } from "./words.js";

/** A penalty, a loss or a hold-out from "Learn" changes the numbers, and has no control here. */
function carriedOver(state: Parts<"doc" | "view" | "t">, report: Report) {
  const { model } = report;
  const heldOut = report.heldOut.reduce((sum, flag) => sum + flag, 0);
  const { t } = state;
  const words = myDataWords(t).special;
  const inForce = [
    ...(model.penalty === "none" ? [] : [t.penalties[model.penalty]]),
    ...lossClauses(t, report),
    ...(heldOut > 0 ? [reportWords(t).method.heldOut(heldOut, "")] : []),
  ];
  const undo = () => changeModel(state, { penalty: "none", loss: "squared", holdOut: 0 });
  if (inForce.length === 0) return nothing;
  return html`<p class="caption">${words.inForce(inForce.join(", "))} ${button(words.undo, undo, "link")}</p>`;
}

function watch(state: Parts<"view" | "playback" | "host">): void {
  const { view, playback } = state;
  setMode(state, "learn");
  // The notice after a paste would only offer to return to "Fit my data".
  view.show({ notice: null });
  view.setDisplay({
    showDescent: true,
    tab: "descent",
    ...(view.display.overlay === "guess" && { overlay: "points" }),
  });
  playback.restart();
}

export function resultPart(state: State, statement?: Statement) {
  const { doc, view, t } = state;
  const words = myDataWords(t);
  const heading = html`<h2 id="numbers">${words.numbers}</h2>`;
  if (doc.sample.rows.length < 2)
    return html`${heading}<p class="note">${selectionSentence(t, doc.sample) || words.needRows}</p>`;
  if (!statement)
    return html`${heading}${placeholderFor(state, "report")}${state.results.outcomes.report ? releaseButtons(state) : nothing}`;
  const { report, derived, series, parameters } = statement;
  const uncertainty = segmented(
    t.settings.uncertainty,
    choicesOf(words.uncertainties),
    doc.settings.uncertainty,
    (chosen) => doc.set({ uncertainty: chosen }),
  );
  const numbers = () => html`<table class="numbers" part="numbers" aria-labelledby="numbers">
    ${parameterRows(state, statement)}
    ${derived.map((entry) => entryRow(entry))}
    ${quantityRows(state, statement)}
  </table>`;
  return html`<div class="numbers-head">${heading}${report.inference.defined ? uncertainty : nothing}</div>
    ${adviceOf(state)?.offer ? html`<p class="caption advice-again">${advice(state)}</p>` : nothing}
    ${carriedOver(state, report)}
    ${series ? seriesNumbers(state, statement, series) : report.formula?.peaks ? peakNumbers(state, statement) : numbers()}
    ${series ? plateTable(state, statement, series) : nothing}
    ${differenceNote(statement)}
    ${quantityForm(state, report, [...new Set(parameters.map(({ name }) => name))])}
    ${agreementNote(state, statement)}
    ${extremeLinesPart(state, statement)}
    ${predictionForm(state, statement)}
    <div class="take-away">
      ${button(words.copy.title, () => view.show({ form: "text" }))}
      ${button(words.figure.title, () => view.show({ form: "figure" }), "primary")}
    </div>
    ${view.offersModes && !state.results.overview?.fit.series ? button(words.watch, () => watch(state), "link watch") : nothing}`;
}
