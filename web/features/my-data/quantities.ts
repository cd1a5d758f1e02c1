// The reader's own quantities, such as g = 4*pi^2/slope, and the form that makes one.

import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import { mostQuantities, type OwnQuantity, readQuantity } from "../../domain/formula/quantities.js";
import { typedQuantity, writeQuantity } from "../../domain/formula/typed-quantity.js";
import type { Report } from "../../engine/jobs/report.js";
import { wordFailure } from "../../locales/index.js";
import { isNameTaken, resultOf } from "../../report/quantity-entries.js";
import type { Statement } from "../../report/statement.js";
import type { Parts } from "../../state/state.js";
import { button, inputOf } from "../../ui/fields.js";
import { focusSoon } from "../../ui/focus.js";
import { iconButton } from "../../ui/icons.js";
import { entryRow } from "./entry-row.js";
import { myDataWords } from "./words.js";

type Editor = Parts<"doc" | "view" | "results" | "t">;

function open({ view }: Editor, event: Event, quantity: number): void {
  view.show({ form: { quantity } });
  focusSoon(event, ".quantity-form input");
}

/** `write` gives the row of a quantity that has a value. The message of any other is `span` cells wide. */
export function quantityRows(
  state: Editor,
  { report, quantities: entries }: Statement,
  write = (k: number, edit: unknown): unknown => entries[k]?.[0] && entryRow(entries[k][0], edit),
  span = 2,
) {
  const { doc, t } = state;
  const words = myDataWords(t).quantity;
  return doc.quantities.map((quantity, k) => {
    const { name, formula } = quantity;
    const edit = iconButton("pencil", words.edit(name || formula), (event) =>
      open(state, event, k),
    );
    const row = write(k, edit);
    if (row) return row;
    const found = resultOf(report, formula, k);
    const message = found && ("failure" in found ? wordFailure(t, found.failure) : words.noValue);
    return html`<tr><td colspan=${span} class="objection">${writeQuantity(quantity)}<p class="danger" role="alert">${message}</p></td><td>${edit}</td></tr>`;
  });
}

function form(state: Editor, report: Report, parameters: string[], index: number) {
  const { doc, view, t } = state;
  const words = myDataWords(t).quantity;
  const all = doc.quantities;
  const old: OwnQuantity | undefined = all[index];
  const names = [...parameters, ...all.slice(0, index).flatMap(({ name }) => name || [])];
  const close = () => view.show({ form: { quantity: index, step: "closing" } });
  const replace = (...quantities: OwnQuantity[]) =>
    doc.set({
      quantities: all
        .toSpliced(index, 1, ...quantities)
        .map(writeQuantity)
        .join("; "),
    });
  const submit = (event: Event) => {
    event.preventDefault();
    const [formula, unit] = (event.currentTarget as Element).querySelectorAll("input");
    const aliases = new Map([
      [t.slope, "slope"],
      [t.intercept, "intercept"],
    ]);
    const [text, typedUnit] = [formula.value, unit.value.trim()];
    state.results.first((runJob) =>
      view.attempt(async () => {
        const lexemes = await runJob("lexemes", { text, inputs: [] });
        const typed = typedQuantity(lexemes, aliases, doc.sample.groups !== undefined);
        replace({ ...typed, unit: typedUnit || typed.unit });
        view.show({ form: { quantity: index, step: "sent" } });
      }),
    );
  };
  const checkName = (event: Event) => {
    const { name } = readQuantity(inputOf(event).value);
    const isTaken = isNameTaken(name, report, all.toSpliced(index, 1));
    inputOf(event).setCustomValidity(isTaken ? words.taken(name) : "");
  };
  const remove = () => {
    replace();
    close();
  };
  const keyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    close();
  };
  const example = names.includes("slope")
    ? "g = 4*pi^2/slope"
    : `q = 2*${parameters.at(-1) ?? "pi"}`;
  const ofOneSeries = report.fit.series?.[0].terms
    .map((term) => report.fit.terms[term])
    .find((term) => !parameters.includes(term));
  return html`<form class="quantity-form" @submit=${submit} @keydown=${keyDown}>
    <input type="text" aria-label=${words.formula} aria-describedby="quantity-names" required pattern="[^;]*[^;=\\s][^;=]*" title=${words.oneAtATime} maxlength="200" autocomplete="off" autocapitalize="off" spellcheck="false" placeholder=${words.suchAs(example)} value=${old ? writeQuantity({ ...old, unit: "" }) : ""} @input=${checkName} />
    <input type="text" aria-label=${words.unit} pattern="[^;\\[\\]]*" maxlength="24" autocomplete="off" autocapitalize="off" spellcheck="false" placeholder=${words.unit} value=${old?.unit ?? ""} />
    <p class="note" id="quantity-names">${names.length > 0 ? words.names(names.slice(0, 12).join(", ")) : nothing} ${ofOneSeries && words.ofOneSeries(ofOneSeries)}</p>
    <div class="tools">
      <button type="submit" class="primary">${old ? words.change : words.add}</button>
      ${button(t.busy.cancel, close)} ${old ? button(t.fit.remove, remove) : nothing}
    </div>
  </form>`;
}

/**
 * The form stays open until its formula has a value, so that a mistake can be corrected in place.
 */
export function quantityForm(state: Editor, report: Report, parameters: string[]) {
  const { doc, view, t } = state;
  const all = doc.quantities;
  const editing = view.form instanceof Object && "quantity" in view.form ? view.form : null;
  const hasValue = (index: number) => {
    const found = resultOf(report, all[index]?.formula, index);
    return found && "value" in found && found.value !== null;
  };
  const isDone =
    editing?.step === "closing" || (editing?.step === "sent" && hasValue(editing.quantity));
  if (editing && !isDone)
    return keyed(editing.quantity, form(state, report, parameters, editing.quantity));
  const takeFocus = (element?: Element) =>
    queueMicrotask(() => {
      if (!element || view.form !== editing) return;
      (element as HTMLElement).focus();
      view.show({ form: null });
    });
  if (parameters.length === 0) return nothing;
  const isFull = all.length >= mostQuantities;
  return html`<button type="button" class="link" aria-disabled=${isFull} @click=${(event: Event) => isFull || open(state, event, all.length)} ${ref(isDone ? takeFocus : undefined)}>${myDataWords(t).quantity.another}</button>`;
}
