// Which of Learn's cards are on the screen, and in what order.
import { html, nothing } from "lit/html.js";
import { type Card, stripOf, tabsBeside } from "../../domain/scene/panels.js";
import type { State } from "../../state/state.js";
import { notices, remarks } from "../../ui/notices.js";
import { dataPanel } from "./controls/data-panel.js";
import { sidebar, strip } from "./controls/settings-panel.js";
import { lossCard } from "./descent/loss-chart.js";
import { playbackCard } from "./descent/playback.js";
import { landscapeCard } from "./landscape/card.js";
import { pinned } from "./pinned.js";
import { fitCard } from "./plot/card.js";

/** The parts of the screen that belong to other features. */
interface Slots {
  lessonBar: unknown;
  tabs(): unknown;
}

/** On a phone, the site's own page keeps the plot at the top while the controls scroll. */
export const isPinned = ({ view, host }: State) => host.site && host.narrow && !view.lesson;

const settingsStrip = (state: State) =>
  stripOf(state.view.panels).length > 0 ? strip(state) : nothing;

const hasPlayback = ({ view }: State) =>
  view.panels.controls.includes("playback") && !view.showsResamples;

function figures(state: State, slots: Slots) {
  const { panels } = state.view;
  const has = (name: string) => panels.views.includes(name);
  const side = [
    has("landscape") ? landscapeCard(state) : nothing,
    has("loss") ? lossCard(state) : nothing,
  ];
  return html`<div class="figures">
    ${has("fit") ? fitCard(state) : nothing}
    ${has("landscape") || has("loss") ? html`<div class="side">${side}</div>` : nothing}
    ${tabsBeside(panels) ? slots.tabs() : nothing}
    ${notices(state)}
  </div>`;
}

function dataStrip(state: State) {
  const { panels } = state.view;
  if (panels.sidebar || !panels.controls.includes("data")) return nothing;
  return html`<div class="card data-strip" part="card data">${dataPanel(state)}</div>`;
}

export function screen(state: State, slots: Slots) {
  const { panels } = state.view;
  if (isPinned(state)) return pinned(state);
  return html`<div class="screen ${panels.sidebar ? "" : "tight"}">
    ${slots.lessonBar}
    ${panels.sidebar ? sidebar(state) : nothing}
    <div class="main">
      ${figures(state, slots)}
      ${remarks(state)}
      ${hasPlayback(state) ? playbackCard(state) : nothing}
      ${settingsStrip(state)}
      ${dataStrip(state)}
    </div>
  </div>`;
}

/** One card with the controls that act on it. */
export function enlargedScreen(state: State, card: Card, slots: Slots) {
  const cards: Partial<Record<Card, (state: State) => unknown>> = {
    fit: fitCard,
    landscape: landscapeCard,
    loss: lossCard,
    panel: slots.tabs,
  };
  const plays = card !== "panel" && hasPlayback(state) && state.view.display.showDescent;
  return html`${slots.lessonBar}${cards[card]?.(state)}${remarks(state)}
    ${plays ? playbackCard(state) : nothing}
    ${settingsStrip(state)}
    ${notices(state)}`;
}
