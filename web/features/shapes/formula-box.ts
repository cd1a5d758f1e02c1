// The shape as a formula that can be edited. While it has a mistake, the earlier fit stays on show.

import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { Failure } from "../../domain/failure.js";
import { shapeOf } from "../../domain/fit/model-spec.js";
import { presets, twinOf } from "../../domain/fit/shapes.js";
import { symbolsOf } from "../../domain/formula/column-symbols.js";
import { quoted } from "../../domain/formula/lexemes.js";
import { settingTable, type WorkSettings } from "../../domain/scene/settings.js";
import { parameterSymbol } from "../../format/formula.js";
import { wordFailure } from "../../locales/index.js";
import { changeModel } from "../../state/actions.js";
import { checkTypedFormula } from "../../state/model-formula.js";
import { formulaText, useShape } from "../../state/shape-actions.js";
import type { Parts } from "../../state/state.js";
import type { FormulaDraft } from "../../state/view.js";
import { checkbox, inputOf, labelled, textField } from "../../ui/fields.js";
import { type Controlled, readTyped } from "../../ui/typed-setting.js";
import { peakOptions } from "./peak-options.js";
import { shapeWords } from "./words.js";

function draftOf({ doc, view }: Parts<"doc" | "view">): FormulaDraft | null {
  if (view.formulaDraft?.over !== formulaText(doc)) view.formulaDraft = null;
  return view.formulaDraft;
}

/** The text before a mistake, the mistake and the rest. Its position counts characters from 1. */
function around(text: string, { details }: Failure): string[] {
  const characters = [...text];
  const from = Number(details.position) - 1;
  const to = from + Number(details.length);
  return [[0, from], [from, to], [to]].map(([a, b]) => characters.slice(a, b).join(""));
}

function enter(state: Controlled, field: HTMLInputElement): void {
  const { view, results } = state;
  const draft = draftOf(state);
  if (!draft) return;
  if (["", draft.over].includes(draft.text.trim())) {
    view.show({ formulaDraft: null });
    return;
  }
  results.first(async (runJob) => {
    const { text, mistake } = await checkTypedFormula(state, runJob, draft.text);
    if (draftOf(state) !== draft) return;
    view.show({ formulaDraft: mistake ? { ...draft, text, mistake } : null });
    if (!mistake) return useShape(state, { formula: text });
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

/** Says how a formula of the reader's own is written, or how a doubtful part of it was read. */
function hint({ doc, results, t }: Parts<"doc" | "results" | "t">, isTyping: boolean) {
  const words = shapeWords(t);
  const { sample, model } = doc;
  if (!isTyping && shapeOf(model) !== "formula") return nothing;
  const products = isTyping ? [] : (results.overview?.formula?.products ?? []);
  if (products.length > 0) return words.readAsProducts(products.slice(0, 4));
  const inputs = new Set([...(sample.x ? ["x"] : []), ...symbolsOf(sample.inputs)]);
  return words.hint([...inputs].slice(0, 4).map(quoted), !sample.x);
}

export function formulaBox(state: Controlled) {
  const { doc, view, t } = state;
  const over = formulaText(doc);
  const draft = draftOf(state);
  const type = (event: Event) => view.show({ formulaDraft: { over, text: inputOf(event).value } });
  const key = (event: KeyboardEvent) => {
    if (event.isComposing) return;
    if (event.key === "Enter") enter(state, inputOf(event));
    if (event.key !== "Escape" || !view.formulaDraft) return;
    event.preventDefault();
    view.show({ formulaDraft: null });
  };
  const note = draft?.mistake
    ? mistakeNote(state, draft.text, draft.mistake)
    : hint(state, draft !== null);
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
    <p id="formula-note" role="status" class=${draft?.mistake ? "danger" : "note"}>${note}</p>
  </div>`;
}

/** Adds a constant to a preset, or takes it away. */
export function constantChoice(state: Controlled) {
  const { doc, t } = state;
  const preset = doc.model.kind === "formula" && doc.model.preset;
  const twin = preset && twinOf(preset);
  if (!twin) return nothing;
  const hasConstant = "c" in presets[preset].parameters;
  return checkbox(shapeWords(t).constant, hasConstant, () => useShape(state, { formula: twin }));
}

export const formulaControls = (state: Controlled) =>
  state.doc.settings.peaks ? peakOptions(state) : [formulaBox(state), constantChoice(state)];

/** The fixed values of the model's parameters. Any for names that it lacks are kept out of sight. */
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
