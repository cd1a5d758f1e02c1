// The heading and the buttons of the data card, which Learn and "Fit my data" share.
import { html, nothing } from "lit/html.js";
import type { Strings } from "../locales/en.js";
import { type Opener, openFile, openText } from "../state/opening.js";
import type { Parts } from "../state/state.js";
import { button, inputOf } from "./fields.js";
import { redoButton, undoButton } from "./undo.js";

async function paste(state: Opener): Promise<void> {
  const { view } = state;
  const text = await navigator.clipboard?.readText?.().catch(() => undefined);
  // Where the clipboard cannot be read, a box is offered, since a phone can paste only into a field.
  const byHand = (t: Strings) =>
    html`<label class="stack">${t.data.pasteByHand}<textarea rows="1" data-takes-table></textarea></label>`;
  if (text === undefined) view.show({ notice: { text: byHand } });
  else openText(state, text);
}

function open(state: Opener, event: Event): void {
  const input = inputOf(event);
  const [file] = input.files ?? [];
  if (file) openFile(state, file);
  input.value = "";
}

export function dataHead(state: Parts<"doc" | "t">, title: string, size: string) {
  return html`<div class="row data-head">
    <h2>${title}</h2>
    <span class="note">${size}</span>
    ${undoButton(state)}${redoButton(state)}
  </div>`;
}

/** Paste, Open, a button that starts afresh, any `more`, and Recent. `chosen` is told of each use. */
export function dataActions(
  state: Opener & Parts<"t">,
  afresh: string,
  startAfresh: () => void,
  { chosen = () => {}, more }: { chosen?(): void; more?: unknown } = {},
) {
  const { host, t } = state;
  if (host.readonly) return nothing;
  const pickFile = (event: Event) =>
    (event.currentTarget as Element).parentElement?.querySelector("input")?.click();
  const action = (label: string, act: () => void, kind?: string) =>
    button(
      label,
      () => {
        chosen();
        act();
      },
      kind,
    );
  return html`<div class="actions" @change=${chosen}>
    ${action(t.data.paste, () => state.view.attempt(() => paste(state)))}
    <button type="button" @click=${pickFile}>${t.data.open}</button>
    <input type="file" hidden accept=".csv,.tsv,.txt,.dat,.md,.xlsx,.json,text/*" @change=${(event: Event) => open(state, event)} />
    ${action(afresh, startAfresh, "afresh")} ${more}
    ${host.site ? action(t.site.recent, host.site.showRecent) : nothing}
  </div>`;
}
