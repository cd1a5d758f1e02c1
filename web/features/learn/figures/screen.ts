// An author's figures, all on the screen together, and in what order.
import { html, nothing } from "lit/html.js";
import { type Card, tabsBeside } from "../../../domain/scene/panels.js";
import type { State } from "../../../state/state.js";
import { notices, remarks } from "../../../ui/notices.js";
import { lossCard } from "../descent/loss-chart.js";
import { playbackCard } from "../descent/playback.js";
import { landscapeCard } from "../landscape/card.js";
import { fitCard } from "../plot/card.js";
import { dataStrip, settingsStrip } from "./strips.js";

/** The parts of the screen that belong to other features. */
interface Slots {
  lessonBar: unknown;
  tabs(): unknown;
}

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

export const screen = (state: State, slots: Slots) =>
  html`<div class="screen ${state.view.panels.everyControl ? "" : "tight"}">
    ${slots.lessonBar}
    <div class="main">
      ${figures(state, slots)}
      ${remarks(state)}
      ${hasPlayback(state) ? playbackCard(state) : nothing}
      ${settingsStrip(state)}
      ${dataStrip(state)}
    </div>
  </div>`;

/** One card with the controls that act on it. */
export function enlargedScreen(state: State, card: Card, slots: Slots) {
  const cards: Partial<Record<Card, (state: State) => unknown>> = {
    fit: fitCard,
    landscape: landscapeCard,
    loss: lossCard,
    panel: slots.tabs,
  };
  const plays = card !== "panel" && hasPlayback(state) && state.view.showsDescent;
  return html`${slots.lessonBar}${cards[card]?.(state)}${remarks(state)}
    ${plays ? playbackCard(state) : nothing}
    ${settingsStrip(state)}
    ${notices(state)}`;
}
