// "Read it either way": y at an x, or the x that gives a measured y.

import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { bareName } from "../../domain/formula/column-symbols.js";
import { toAxis, toCell } from "../../domain/table/dataset.js";
import type { Variable } from "../../domain/table/sample.js";
import { parseCell, writeCell } from "../../format/cell.js";
import { measured } from "../../report/entry.js";
import type { Statement } from "../../report/statement.js";
import type { Parts } from "../../state/state.js";
import { inputOf } from "../../ui/fields.js";
import { phraseHtml } from "../../ui/phrase-html.js";
import { groupWords } from "../learn/groups/words.js";
import { sheetWords } from "../sheet/words.js";
import { myDataWords } from "./words.js";

type Editor = Parts<"doc" | "view" | "t">;

/** All the typing in one field is one step of undo. */
class Typing {
  /** The field whose typing has already started such a step. */
  field?: Element;
}

function field({ doc, view, t }: Editor, name: "readX" | "readY", variable: Variable) {
  const typing = view.stateOf(Typing);
  const { readX, readY, [name]: value } = doc.settings;
  const read = (text: string) => {
    const cell = parseCell(variable, text);
    return cell === undefined || Number.isNaN(cell) ? null : toAxis(variable, cell);
  };
  const type = (event: Event) => {
    const input = inputOf(event);
    const before = doc.work;
    input.setCustomValidity("");
    doc.edit(
      doc.dataset,
      { readX: null, readY: null, [name]: read(input.value) },
      typing.field !== input,
    );
    if (doc.work !== before) typing.field = input;
  };
  const finish = (event: Event) => {
    const input = inputOf(event);
    const words = sheetWords(t).table;
    typing.field = undefined;
    input.defaultValue = input.value;
    if (parseCell(variable, input.value) !== undefined) return;
    input.setCustomValidity(variable.calendar ? words.notDate : words.notNumber);
    input.reportValidity();
  };
  // The typed text, such as "0.40" or "1e", is left alone for as long as it has the same value.
  const follow = (element?: Element) => {
    const input = element as HTMLInputElement | undefined;
    if (!input || read(input.value) === doc.settings[name]) return;
    input.defaultValue = value === null ? "" : writeCell(variable, toCell(variable, value));
    input.value = input.defaultValue;
  };
  return html`<label><span>${bareName(variable)}</span><input type="text" aria-label=${myDataWords(t).prediction.field(bareName(variable))} autocomplete="off" spellcheck="false" enterkeyhint="done" placeholder=${(readX ?? readY) === null ? myDataWords(t).prediction.hint : ""} @input=${type} @change=${finish} ${ref(follow)} /></label>`;
}

export function predictionForm(state: Editor, statement: Statement) {
  const { sample, report, predictions, predictionRemark } = statement;
  const { t } = state;
  const { x, y } = sample;
  if (!x) return nothing;
  // The answer appears below the field, where the card's buttons could cover it.
  const showAnswer = (answer?: Element) =>
    queueMicrotask(() => {
      if (answer?.parentElement?.matches(":focus-within"))
        answer.scrollIntoView({ block: "nearest" });
    });
  const isBeyond = report.prediction?.found?.some(({ outside }) => outside);
  return html`<section class="stack read-off" part="reading">
    <h2>${report.model.categories ? groupWords(t).read : myDataWords(t).prediction.title}</h2>
    <div class="either">${field(state, "readX", x)}${report.model.categories ? nothing : html`<span aria-hidden="true">⇄</span>${field(state, "readY", y)}`}</div>
    <div role="status" ${ref(showAnswer)}>
      ${predictions.map((entry) => html`<p class="value">${phraseHtml(entry.symbol)} = <b>${measured(entry)}</b></p>`)}
      <p class="note ${isBeyond ? "danger" : ""}">${predictionRemark}</p>
    </div>
  </section>`;
}
