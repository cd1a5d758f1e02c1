import { nothing } from "lit/html.js";
import type { SettingName } from "../../../domain/scene/settings.js";
import { changeModel } from "../../../state/actions.js";
import { changeSettings, settingsOf } from "../../../state/scenes.js";
import { checkbox } from "../../../ui/fields.js";
import { type Controlled, settingField } from "../../../ui/typed-setting.js";
import { descentControls } from "../descent/controls.js";
import { modelControls } from "./model-controls.js";
import { shapeControls } from "./shape-controls.js";
import { simulationControls } from "./simulation-controls.js";

const controls = { ...modelControls, ...shapeControls, ...descentControls, ...simulationControls };

/** A setting without a control of its own gets a checkbox or a text field. */
export function settingControl(state: Controlled, name: SettingName) {
  const { t } = state;
  const value = settingsOf(state)[name];
  if (controls[name]) return controls[name](state);
  if (typeof value !== "boolean") return settingField(state, name);
  const changesModel = ["fitIntercept", "interactionOnly", "standardize"].includes(name);
  return checkbox(t.settings[name], value, (on) =>
    changesModel ? changeModel(state, { [name]: on }) : changeSettings(state, { [name]: on }),
  );
}

/** `settingControl` for a list of settings, some of which are shown only under a condition. */
export const controlsFor =
  (state: Controlled) =>
  (name: SettingName, shown = true) =>
    shown ? settingControl(state, name) : nothing;
