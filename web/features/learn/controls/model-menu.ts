import { html, nothing } from "lit/html.js";
import { isBasis, isPenalized, takesPenalty } from "../../../domain/fit/model-spec.js";
import { changeModel } from "../../../state/actions.js";
import { checkbox } from "../../../ui/fields.js";
import { sentence } from "../../../ui/markup.js";
import { closeModal } from "../../../ui/modal.js";
import type { Controlled } from "../../../ui/typed-setting.js";
import { controlsFor, settingControl } from "./setting-controls.js";
import { DegreeInUse } from "./settings-in-use.js";
import { shapeList } from "./shape-controls.js";
import { controlWords } from "./words.js";

function penalties(state: Controlled) {
  const { doc, t } = state;
  const { penalty, standardize } = doc.settings;
  if (!takesPenalty(doc.model)) return nothing;
  const mix = (on: boolean) => changeModel(state, { penalty: on ? "elasticNet" : "none" });
  return html`<h3>${t.settings.penalty}</h3>
    ${settingControl(state, "penalty")}
    <p class="note">${sentence(t, controlWords(t).aboutPenalties)}</p>
    ${checkbox(controlWords(t).elasticNet, penalty === "elasticNet", mix)}
    ${isPenalized(doc.model) || standardize ? settingControl(state, "standardize") : nothing}`;
}

export function modelMenu(state: Controlled) {
  const { doc, view, t } = state;
  const { settings, model, sample } = doc;
  const control = controlsFor(state);
  const isPolynomial = model.kind === "polynomial";
  // A line that is chosen here has no slider for its degree, even if one was in use before.
  view.stateOf(DegreeInUse).piece = undefined;
  return html`<div class="model-menu">
    <div>${shapeList(state)}</div>
    <div class="stack">
      <h3>${t.settings.loss}</h3>
      ${control("loss")} ${penalties(state)}
      ${isBasis(model) ? nothing : html`<h3>${controlWords(t).terms}</h3>`}
      ${control("fitIntercept", isPolynomial)} ${control("interactionOnly", isPolynomial && !sample.x)}
      ${control("fixed")} ${control("bounds", Object.keys(settings.bounds).length > 0)}
      ${control("startValues", Object.keys(settings.startValues).length > 0)}
      <div @click=${() => closeModal(state)}>${control("kept", settings.kept.length === 0)}</div>
    </div>
  </div>`;
}
