import { html } from "lit/html.js";
import { setMode } from "../state/actions.js";
import type { Parts } from "../state/state.js";
import { choicesOf, segmented } from "./fields.js";

export function modeSwitch(state: Parts<"view" | "playback" | "host" | "t">) {
  const { view, t } = state;
  return html`<div class="modes" part="modes">${segmented(t.settings.mode, choicesOf(t.modes), view.display.mode, (mode) => setMode(state, mode))}</div>`;
}
