// The shape as a formula that can be edited. One with a mistake stays in the box, and the fit as it was.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { type Failure, toFailure } from "../../domain/failure.js";
import { shapeOf } from "../../domain/fit/model-spec.js";
import { presetsOf } from "../../domain/fit/shapes.js";
import { quoted, symbolsOf } from "../../domain/formula/column-formula.js";
import { withConcentrations, withDegrees } from "../../domain/formula/implied-notation.js";
import { settingTable, type WorkSettings } from "../../domain/scene/settings.js";
import { parameterSymbol } from "../../format/formula.js";
import { wordFailure } from "../../locales/index.js";
import { changeModel } from "../../state/actions.js";
import { formulaText, useShape } from "../../state/shape-actions.js";
import type { Parts } from "../../state/state.js";
import { inputOf, labelled, select, textField } from "../../ui/fields.js";
import { type Controlled, readTyped } from "../../ui/typed-setting.js";
import { shapeWords } from "./words.js";

interface Draft {
  /** What it was typed over. Any other formula, as after undo, ends it. */
  over: string;
  text: string;
  mistake?: Failure;
}

const drafts = new WeakMap<object, Draft>();

export function draftOf({ doc, view }: Parts<"doc" | "view">): Draft | undefined {
  if (drafts.get(view)?.over !== formulaText(doc)) drafts.delete(view);
  return drafts.get(view);
}

/** The text before a mistake, the mistake and the rest. Its position counts characters from 1. */
function around(text: string, { details }: Failure): string[] {
  const characters = [...text];
  const from = Number(details.position) - 1;
  const to = from + Number(details.length);
  return [[0, from], [from, to], [to]].map(([a, b]) => characters.slice(a, b).join(""));
}

function enter(state: Controlled, field: HTMLInputElement): void {
  const { doc, view, results, host } = state;
  const draft = draftOf(state);
  if (!draft) return;
  if (["", draft.over].includes(draft.text.trim())) {
    drafts.delete(view);
    host.redraw();
    return;
  }
  const text = withDegrees(withConcentrations(draft.text, doc.dataset), doc.dataset);
  results.first(async (ask) => {
    const mistake = await ask("checkFormula", { text, symbols: symbolsOf(doc.sample.inputs) }).then(
      () => undefined,
      toFailure,
    );
    if (draftOf(state) !== draft) return;
    if (!mistake) {
      drafts.delete(view);
      return useShape(state, { formula: text.trim().replace(/^[^=＝]*[=＝]\s*/, "") });
    }
    drafts.set(view, { ...draft, text, mistake });
    const [before, found] = around(text, mistake);
    if (mistake.details.position && field.matches(":focus"))
      field.setSelectionRange(before.length, before.length + found.length);
  });
}

function mistakeNote({ t }: Parts<"t">, text: string, mistake: Failure) {
  const [before, found, after] = around(text, mistake);
  const place = html`<code>${before}<mark>${found || " "}</mark>${after}</code>`;
  return html`${mistake.details.position ? place : nothing}${wordFailure(t, mistake)}`;
}

export function formulaBox(state: Controlled) {
  const { doc, view, host, t } = state;
  const words = shapeWords(t);
  const over = formulaText(doc);
  const draft = draftOf(state);
  const type = (event: Event) => {
    drafts.set(view, { over, text: inputOf(event).value });
    host.redraw();
  };
  const key = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    if (event.key === "Enter") enter(state, inputOf(event));
    if (event.key !== "Escape" || !drafts.delete(view)) return;
    event.preventDefault();
    host.redraw();
  };
  const inputs = new Set([...(doc.sample.x ? ["x"] : []), ...symbolsOf(doc.sample.inputs)]);
  const isOwn = draft || shapeOf(doc.model) === "formula";
  const hint = isOwn ? words.hint([...inputs].slice(0, 4).map(quoted), !doc.sample.x) : nothing;
  return html`<div>
    <label class="formula-box" part="formula"><span aria-hidden="true">y =</span><input
      type="text"
      aria-label=${t.shapes.formula}
      aria-describedby="formula-note"
      aria-invalid=${draft?.mistake !== undefined}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      .value=${live(draft?.text ?? over)}
      @input=${type}
      @keydown=${key}
      @change=${(event: Event) => enter(state, inputOf(event))}
    /></label>
    <p id="formula-note" role="status" class=${draft?.mistake ? "danger" : "note"}>${draft?.mistake ? mistakeNote(state, draft.text, draft.mistake) : hint}</p>
  </div>`;
}

export function variantChoice(state: Controlled) {
  const { doc, t } = state;
  const words = shapeWords(t);
  const { model } = doc;
  if (model.kind !== "formula" || !model.preset) return nothing;
  return select(
    words.variant,
    presetsOf(shapeOf(doc.model)).map((name) => [name, words.variants[name]]),
    model.preset,
    (name) => useShape(state, { formula: name }),
  );
}

export const formulaControls = (state: Controlled) => [variantChoice(state), formulaBox(state)];

/** Shows and changes only the values that are in force. */
export function fixedField(state: Controlled) {
  const { doc, results, t } = state;
  const parameters = results.overview?.parameterNames ?? Object.keys(doc.settings.fixed);
  const part = (inForce: boolean): WorkSettings["fixed"] =>
    Object.fromEntries(
      Object.entries(doc.settings.fixed).filter(([name]) => parameters.includes(name) === inForce),
    );
  const accept = (text: string) => {
    const typed = readTyped("fixed", text);
    if (!typed) return t.expected(`${parameters.at(-1) ?? "c"}=0`);
    const pairs = Object.entries(typed).map(([given, value]) => [
      parameters.find((name) => [name, parameterSymbol(name)].includes(given)),
      value,
    ]);
    if (pairs.some(([name]) => !name)) return shapeWords(t).parametersAre(parameters.join(", "));
    changeModel(state, { fixed: { ...part(false), ...Object.fromEntries(pairs) } });
  };
  const example = parameters.length > 0 ? `${parameters.at(-1)}=…` : "";
  return labelled(
    t.settings.fixed,
    textField(t.settings.fixed, settingTable.fixed.write(part(true)), accept, example),
  );
}
