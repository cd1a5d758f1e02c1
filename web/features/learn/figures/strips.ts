// The controls that an author chose, in strips under the figures.
import { html, nothing } from "lit/html.js";
import { stripOf } from "../../../domain/scene/panels.js";
import { kebab, settingNames } from "../../../domain/scene/settings.js";
import { clear } from "../../../state/opening.js";
import type { State } from "../../../state/state.js";
import { dataActions, dataHead } from "../../../ui/data-actions.js";
import { columnControls, exampleTiles } from "../controls/data-menu.js";
import { drawnOnChange } from "../controls/redraw.js";
import { settingControl } from "../controls/setting-controls.js";
import { descentSettings, rateControl } from "../descent/settings.js";
import { toolbar } from "../toolbar.js";

export function settingsStrip(state: State) {
  const names = stripOf(state.view.panels).flatMap((attribute) =>
    settingNames.filter((name) => kebab(name) === attribute),
  );
  if (names.length === 0) return nothing;
  const draw = () => names.map((name) => html`<div>${settingControl(state, name)}</div>`);
  // The list of shapes is a menu, which opens and is searched with no change to the work.
  const controls = names.includes("formula") ? draw() : drawnOnChange(state, draw);
  return html`<div class="card strip" part="card controls">${controls}</div>`;
}

/** With every control, the data are in a menu beside the model's. */
export function dataStrip(state: State) {
  const { doc, view, t } = state;
  const { everyControl, controls } = view.panels;
  if (everyControl) {
    const hasDescent = controls.includes("playback") && !view.showsResamples;
    const descent = hasDescent ? [rateControl(state), descentSettings(state)] : nothing;
    return html`<div class="card stack every-control" part="card controls">${toolbar(state)}${descent}</div>`;
  }
  if (!controls.includes("data")) return nothing;
  return html`<div class="card data-strip" part="card data">
    ${dataHead(state, t.data.title, t.data.points(doc.sample.rows.length))}
    ${exampleTiles(state)}${dataActions(state, t.data.clear, () => clear(state))}${columnControls(state)}
  </div>`;
}
