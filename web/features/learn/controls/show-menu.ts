import { html, nothing } from "lit/html.js";
import { isBasis } from "../../../domain/fit/model-spec.js";
import { closeModal } from "../../../ui/modal.js";
import type { Controlled } from "../../../ui/typed-setting.js";
import { plotChoices } from "../plot/overlays.js";
import { settingControl } from "./setting-controls.js";

export function showMenu(state: Controlled) {
  const { doc, view, t } = state;
  const choices = plotChoices(state).map(({ name, isChosen, choose }) => {
    const click = () => {
      choose();
      closeModal(state);
    };
    return html`<button type="button" aria-pressed=${isChosen} @click=${click}>${name}</button>`;
  });
  return html`<div class="stack">
    ${choices.length > 0 ? html`<div class="overlays" role="group" aria-label=${t.settings.overlay}>${choices}</div>` : nothing}
    ${settingControl(state, "showFit")}
    ${isBasis(doc.model) ? settingControl(state, "showBasis") : nothing}
    ${view.followsDescent ? settingControl(state, "showDescent") : nothing}
    ${doc.sample.x ? settingControl(state, "bands") : nothing}
  </div>`;
}
