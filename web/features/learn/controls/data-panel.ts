import { html, nothing } from "lit/html.js";
import { exampleNames, examples } from "../../../domain/scene/examples.js";
import { isSimulated } from "../../../domain/scene/simulation.js";
import type { Strings } from "../../../locales/en.js";
import { chooseClassic } from "../../../state/actions.js";
import {
  clear,
  type Opener,
  openExample,
  openFile,
  openSimulation,
  openText,
} from "../../../state/opening.js";
import type { Parts } from "../../../state/state.js";
import { button, inputOf } from "../../../ui/fields.js";
import { fold } from "../../../ui/fold.js";
import { thumbnail } from "../../../ui/thumbnail.js";
import { redoButton, undoButton } from "../../../ui/undo.js";
import { loadImport } from "../../import/load.js";

async function paste(state: Parts<"doc" | "view" | "playback" | "loader" | "host">): Promise<void> {
  const { view } = state;
  const text = await navigator.clipboard?.readText?.().catch(() => undefined);
  // A phone has no keys to paste with, only a long press in a box.
  const byHand = (t: Strings) =>
    html`<label class="stack">${t.data.pasteByHand}<textarea rows="1" data-takes-table></textarea></label>`;
  if (text === undefined) view.show({ notice: { text: byHand } });
  else openText(state, text);
}

function open(state: Parts<"doc" | "view" | "playback" | "loader" | "host">, event: Event): void {
  const input = inputOf(event);
  const [file] = input.files ?? [];
  if (file) openFile(state, file);
  input.value = "";
}

/** Undefined until they have loaded, and for two columns that the reader did not bring. */
export function tableControls({ doc, view, host }: Parts<"doc" | "view" | "host">) {
  const { dataset, piece } = doc.work;
  const applies = dataset.columns.length > 2 || ["paste", "file"].includes(piece.origin);
  return applies && view.panels.controls.includes("data") ? host.lazy(loadImport) : undefined;
}

export function dataHead(state: Parts<"doc" | "t">, title: string, size: string) {
  return html`<div class="row data-head">
    <h2>${title}</h2>
    <span class="note">${size}</span>
    ${undoButton(state)}${redoButton(state)}
  </div>`;
}

/** Paste, Open, a button that starts afresh, and Recent. */
export function dataActions(state: Opener & Parts<"t">, afresh: string, startAfresh: () => void) {
  const { host, t } = state;
  if (host.readonly) return nothing;
  const pickFile = (event: Event) =>
    (event.currentTarget as Element).parentElement?.querySelector("input")?.click();
  return html`<div class="actions">
    ${button(t.data.paste, () => state.view.attempt(() => paste(state)))}
    <button type="button" @click=${pickFile}>${t.data.open}</button>
    <input type="file" hidden accept=".csv,.tsv,.txt,.dat,.md,.xlsx,.json,text/*" @change=${(event: Event) => open(state, event)} />
    ${button(afresh, startAfresh)}
    ${host.site ? button(t.site.recent, host.site.showRecent) : nothing}
  </div>`;
}

export function dataPanel(state: Opener & Parts<"t">) {
  const { doc, view, host, t } = state;
  const actions = dataActions(state, t.data.clear, () => clear(state));
  const isOwn = ["paste", "file", "blank"].includes(doc.work.piece.origin);
  const { dataset } = doc;
  return html`
    ${dataHead(state, t.data.title, t.data.points(doc.sample.rows.length))}
    <div class="examples" role="group" aria-label=${t.data.examples}>
      ${exampleNames.map((name) => html`<button type="button" aria-pressed=${dataset.example === name} @click=${() => openExample(state, name)}>${thumbnail(examples[name].sketch)}${t.examples[name]}</button>`)}
      ${view.panels.sidebar ? html`<button type="button" aria-pressed=${isSimulated(doc.work)} @click=${() => isSimulated(doc.work) || openSimulation(state)}><svg class="thumbnail" viewBox="0 0 60 32" aria-hidden="true"><path d="M6 16Q18-6 30 16T54 16" fill="none" stroke-width="2" class="mark-truth" stroke="currentColor" /></svg>${t.data.make}</button>` : nothing}
    </div>
    ${view.panels.sidebar && !host.readonly ? fold(t.data.own, isOwn, actions) : actions}
    ${tableControls(state)?.columnChoices(state)}
    ${dataset.example === "diabetes" ? button(t.data.classic, () => chooseClassic(state), "classic") : nothing}`;
}
