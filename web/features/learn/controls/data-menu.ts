import { html, nothing } from "lit/html.js";
import { exampleNames, examples } from "../../../domain/scene/examples.js";
import { isSimulated } from "../../../domain/scene/simulation.js";
import { chooseClassic } from "../../../state/actions.js";
import { clear, type Opener, openExample, openSimulation } from "../../../state/opening.js";
import type { Parts } from "../../../state/state.js";
import { dataActions } from "../../../ui/data-actions.js";
import { button } from "../../../ui/fields.js";
import { loadImport } from "../../../ui/load-import.js";
import { closeModal } from "../../../ui/modal.js";
import { thumbnail } from "../../../ui/thumbnail.js";

type Chooser = Opener & Parts<"t">;

/**
 * The column controls. Undefined until they have loaded, and for a table of two columns that was
 * not imported.
 */
export function tableControls({ doc, view, host }: Parts<"doc" | "view" | "host">) {
  const { dataset, piece } = doc.work;
  const applies = dataset.columns.length > 2 || ["paste", "file"].includes(piece.origin);
  return applies && view.panels.controls.includes("data") ? host.lazy(loadImport) : undefined;
}

const sine = html`<svg class="thumbnail" viewBox="0 0 60 32" aria-hidden="true"><path d="M6 16Q18-6 30 16T54 16" fill="none" stroke-width="2" class="mark-truth" stroke="currentColor" /></svg>`;

/** A picture of each example. A simulated sample is offered only where it would have its controls. */
export function exampleTiles(state: Chooser) {
  const { doc, view, t } = state;
  const example = (name: keyof typeof examples) =>
    html`<button type="button" aria-pressed=${doc.dataset.example === name} @click=${() => openExample(state, name)}>${thumbnail(examples[name].sketch)}${t.examples[name]}</button>`;
  const simulate = () => isSimulated(doc.work) || openSimulation(state);
  return html`<div class="examples" role="group" aria-label=${t.data.examples}>
    ${exampleNames.map(example)}
    ${view.panels.everyControl ? html`<button type="button" aria-pressed=${isSimulated(doc.work)} @click=${simulate}>${sine}${t.data.simulate}</button>` : nothing}
  </div>`;
}

/** The choice of columns, for a table that has one to make. */
export function columnControls(state: Chooser) {
  const { doc, t } = state;
  return html`${tableControls(state)?.columnChoices(state)}
    ${doc.dataset.example === "diabetes" ? button(t.data.classic, () => chooseClassic(state), "classic") : nothing}`;
}

export function dataMenu(state: Chooser) {
  const { doc, host, t } = state;
  const close = () => closeModal(state);
  const closeOnChoice = ({ target }: Event) => (target as Element).closest("button") && close();
  return html`<div class="stack">
    <p class="note">${t.data.points(doc.sample.rows.length)}</p>
    ${host.readonly ? nothing : html`<h3>${t.data.own}</h3>`}
    ${dataActions(state, t.data.clear, () => clear(state), { chosen: close })}
    <h3>${t.data.examples}</h3>
    <div @click=${closeOnChoice}>${exampleTiles(state)}</div>
  </div>`;
}
