// Learn on a phone: the plot, a small map and playback stay put while the controls scroll under them.
import { html, nothing } from "lit/html.js";
import type { State } from "../../state/state.js";
import { transport } from "./descent/playback.js";
import { sidebar } from "./controls/settings-panel.js";
import { diagnosis } from "./descent/diagnosis.js";
import { fitCard, overlaySwitch } from "./plot/card.js";
import { bulkyEquations } from "./plot/equations.js";
import { lead } from "./plot/lead.js";
import { lossBar } from "./plot/loss-bar.js";
import { landscapeCard, landscapeSwitch } from "./landscape/card.js";
import { lossCard } from "./descent/loss-chart.js";
import { notices, remarks } from "../../ui/notices.js";

export function pinned(state: State) {
  const { view, results, t } = state;
  const landscape = results.overview?.descent?.section ? "curve" : view.display.landscape;
  // Grid search has fields and a verdict, which need a card of their own.
  const hasRoom = !view.fanning && landscape !== "grid";
  const swapped = hasRoom && view.swapped;
  const small = html`<div class="small-map">${landscapeCard(state)}${lossBar(state)}</div>
    <button type="button" class="swap-figures" aria-label=${swapped ? t.lead.showPlot : t.lead.showMap} @click=${() => view.show({ swapped: !swapped })}></button>`;
  return html`<div class="screen phone">
    <div class="card pinned ${swapped ? "swapped" : ""}">
      ${fitCard(state, hasRoom ? small : nothing)}
      ${view.fanning ? nothing : html`<div part="playback">${transport(state)}</div>`}
    </div>
    ${remarks(state)}
    ${lead(state, hasRoom && landscape === "map" ? t.lead.map : "")}
    <div class="card stack">
      <div class="row view-switches">${overlaySwitch(state)}${hasRoom ? landscapeSwitch(state) : nothing}</div>
      ${view.fanning ? nothing : diagnosis(state)}
    </div>
    ${landscape === "grid" && !view.fanning ? landscapeCard(state) : nothing}
    ${sidebar(state)}
    ${bulkyEquations(state)}
    ${lossCard(state)}${view.fanning ? landscapeCard(state) : nothing}
    ${notices(state)}
  </div>`;
}
