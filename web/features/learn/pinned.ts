// Learn on a phone: the plot, a small map and playback stay put while the controls scroll under them.

import { html, nothing } from "lit/html.js";
import type { State } from "../../state/state.js";
import { notices, remarks } from "../../ui/notices.js";
import { sidebar } from "./controls/settings-panel.js";
import { diagnosis } from "./descent/diagnosis.js";
import { lossCard } from "./descent/loss-chart.js";
import { transport } from "./descent/playback.js";
import { landscapeCard, landscapeSwitch } from "./landscape/card.js";
import { fitCard, overlaySwitch } from "./plot/card.js";
import { bulkyEquations } from "./plot/equations.js";
import { lead } from "./plot/lead.js";
import { lossBar } from "./plot/loss-bar.js";
import { plotWords } from "./plot/words.js";

export function pinned(state: State) {
  const { view, results, t } = state;
  const landscape = results.overview?.descent?.section ? "curve" : view.display.landscape;
  // Grid search has fields and a verdict, which need a card of their own.
  const hasRoom = !view.showsResamples && landscape !== "grid";
  const swapped = hasRoom && view.swapped;
  const small = html`<div class="small-map">${landscapeCard(state)}${lossBar(state)}</div>
    <button type="button" class="swap-figures" aria-label=${swapped ? plotWords(t).lead.showPlot : plotWords(t).lead.showMap} @click=${() => view.show({ swapped: !swapped })}></button>`;
  return html`<div class="screen phone">
    <div class="card pinned ${swapped ? "swapped" : ""}">
      ${fitCard(state, hasRoom ? small : nothing)}
      ${view.showsResamples ? nothing : html`<div part="playback">${transport(state)}</div>`}
    </div>
    ${remarks(state)}
    ${lead(state, hasRoom && landscape === "map" ? plotWords(t).lead.map : "")}
    <div class="card stack">
      <div class="row view-switches">${overlaySwitch(state)}${hasRoom ? landscapeSwitch(state) : nothing}</div>
      ${view.showsResamples ? nothing : diagnosis(state)}
    </div>
    ${landscape === "grid" && !view.showsResamples ? landscapeCard(state) : nothing}
    ${sidebar(state)}
    ${bulkyEquations(state)}
    ${lossCard(state)}${view.showsResamples ? landscapeCard(state) : nothing}
    ${notices(state)}
  </div>`;
}
