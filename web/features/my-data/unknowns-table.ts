// Several unknowns or predictions, as a table to read and to copy.

import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import type { Prediction } from "../../engine/jobs/predictions.js";
import { noValue, scientific } from "../../format/numbers.js";
import type { Strings } from "../../locales/en.js";
import { type Entry, numberOf, valueText } from "../../report/entry.js";
import { entriesOf, givenText, labelOf } from "../../report/prediction-entries.js";
import { notesOf, type Statement } from "../../report/statement.js";
import { asWords, numbersOf, tableForms } from "../../report/text.js";
import { withInterval } from "../../report/uncertainty.js";
import { reportWords } from "../../report/words.js";
import type { Parts } from "../../state/state.js";
import { copyButton } from "../../ui/copy-button.js";
import { rowsInView } from "../../ui/rows-in-view.js";
import { myDataWords } from "./words.js";

/** A row for each answer, and one for each question that has none. */
function rowsOf(t: Strings, { sample, report }: Statement, predictions: Prediction[]) {
  return predictions.flatMap((prediction) => {
    const entries = entriesOf(t, sample, report, prediction);
    return (entries.length > 0 ? entries : [undefined]).map((entry, k) => ({
      label: labelOf(t, report, prediction),
      given: givenText(sample, prediction),
      replicates: prediction.replicates,
      entry,
      withEnds: entry && withInterval(t, entry, true),
      isBeyond: prediction.found?.[k]?.outside,
    }));
  });
}

/** Where ± would mislead, the interval beside the value stands alone. */
const answerOf = (entry: Entry) =>
  entry.lopsided ? (entry.date ?? scientific(valueText(entry))) : numberOf(entry);

function table(state: Parts<"view" | "t">, statement: Statement, given: "x" | "y") {
  const { t } = state;
  const words = myDataWords(t).prediction;
  const { inputs, y } = statement.sample;
  const names = (given === "x" ? [inputs[0], y] : [y, inputs[0]]).map(({ name }) => name);
  const asked = statement.report.predictions.list.filter((each) => each.given === given);
  if (asked.length === 0) return nothing;
  const rows = rowsOf(t, statement, asked);
  const copied = () => {
    const { headings, intervals } = reportWords(t);
    return tableForms({
      headings: [
        words.name,
        names[0],
        "n",
        names[1],
        headings[2],
        ...intervals.headings,
        words.note,
      ].map(asWords),
      rows: rows.map(({ label, given, replicates, withEnds, isBeyond }) => [
        asWords(label),
        given.replace("−", "-"),
        String(replicates),
        ...(withEnds ? numbersOf(t, withEnds, true) : ["", "", "", ""]),
        withEnds ? (isBeyond ? words.beyond : "") : words.none,
      ]),
      notes: notesOf(t, statement).map(asWords),
    });
  };
  const row = ({ label, given, replicates, entry, withEnds, isBeyond }: (typeof rows)[number]) =>
    html`<tr class=${isBeyond || !entry ? "danger" : ""}>
      <th scope="row">${label}</th>
      <td>${given}${replicates > 1 ? html` <small>×${replicates}</small>` : nothing}</td>
      <td><b>${entry ? answerOf(entry) : noValue}</b>${isBeyond ? html` <span role="img" title=${words.beyond} aria-label=${words.beyond}>⚠</span>` : nothing}</td>
      <td>${withEnds?.intervalText}</td>
    </tr>`;
  return html`<div class="unknowns" tabindex="0" role="region" aria-label=${words.title}>
      <table>
        <thead><tr><th scope="col"><span class="hidden">${words.name}</span></th>${[...names, "95%"].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${rowsInView(rows.length, (k) => row(rows[k]))}</tbody>
      </table>
    </div>
    ${copyButton(state, words.copy, copied, "link")}`;
}

export const unknownsTable = (state: Parts<"view" | "t">, statement: Statement) =>
  guard(
    [statement.report.predictions, statement.caveats.join(), statement.method.join(), state.t],
    () => (["x", "y"] as const).map((given) => table(state, statement, given)),
  );
