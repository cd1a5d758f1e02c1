import { html, nothing } from "lit/html.js";
import { exampleNames, examples } from "../../../domain/scene/examples.js";
import { isSimulated } from "../../../domain/scene/simulation.js";
import { chooseClassic } from "../../../state/actions.js";
import { clear, type Opener, openExample, openSimulation } from "../../../state/opening.js";
import type { Parts } from "../../../state/state.js";
import { dataActions, dataHead } from "../../../ui/data-actions.js";
import { button } from "../../../ui/fields.js";
import { fold } from "../../../ui/fold.js";
import { loadImport } from "../../../ui/load-import.js";
import { thumbnail } from "../../../ui/thumbnail.js";

/**
 * The column controls. Undefined until they have loaded, and for a table of two columns that was
 * not imported.
 */
export function tableControls({ doc, view, host }: Parts<"doc" | "view" | "host">) {
  const { dataset, piece } = doc.work;
  const applies = dataset.columns.length > 2 || ["paste", "file"].includes(piece.origin);
  return applies && view.panels.controls.includes("data") ? host.lazy(loadImport) : undefined;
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
      ${view.panels.sidebar ? html`<button type="button" aria-pressed=${isSimulated(doc.work)} @click=${() => isSimulated(doc.work) || openSimulation(state)}><svg class="thumbnail" viewBox="0 0 60 32" aria-hidden="true"><path d="M6 16Q18-6 30 16T54 16" fill="none" stroke-width="2" class="mark-truth" stroke="currentColor" /></svg>${t.data.simulate}</button>` : nothing}
    </div>
    ${view.panels.sidebar && !host.readonly ? fold(t.data.own, isOwn, actions) : actions}
    ${tableControls(state)?.columnChoices(state)}
    ${dataset.example === "diabetes" ? button(t.data.classic, () => chooseClassic(state), "classic") : nothing}`;
}
