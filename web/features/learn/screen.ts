// Learn's screen: the plot with the data and the model above it, and one topic beside it.
import { html, nothing } from "lit/html.js";
import type { State } from "../../state/state.js";
import { notices, remarks } from "../../ui/notices.js";
import { fitCard } from "./plot/card.js";
import { equations, isBulky, lockEquationHeight, termList } from "./plot/equations.js";
import { lead } from "./plot/lead.js";
import { toolbar } from "./toolbar.js";

/** Equations that are too tall to be pinned with the plot on a phone have a block of their own. */
function bulkyEquations(state: State) {
  if (!isBulky(state)) return nothing;
  const listsTerms = !state.doc.sample.x && state.host.narrow;
  return html`<div class="bulky">${equations(state)}${listsTerms ? termList(state) : nothing}</div>`;
}

export const screen = (state: State, topics: unknown) => html`<div class="topics">
  <div class="card plot-side" part="card controls" @pointerdown=${lockEquationHeight}>
    ${toolbar(state)}${lead(state)}${bulkyEquations(state)}${fitCard(state)}${remarks(state, { hasImportLink: true })}
  </div>
  ${topics}${notices(state)}
</div>`;
