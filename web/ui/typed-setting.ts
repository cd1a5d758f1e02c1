import { type SettingName, type Settings, settingTable } from "../domain/scene/settings.js";
import { changeSettings, settingsOf } from "../state/scenes.js";
import type { Parts } from "../state/state.js";
import { labelled, textField } from "./fields.js";

export type Controlled = Parts<"doc" | "view" | "results" | "host" | "t">;
export type Controls = Partial<Record<SettingName, (state: Controlled) => unknown>>;

/**
 * Parses as an attribute does, but also takes a true minus sign or a decimal comma. Empty is the
 * default.
 */
export function readTyped<Name extends SettingName>(
  name: Name,
  text: string,
): Settings[Name] | undefined {
  const setting = settingTable[name];
  const tidy = text
    .normalize("NFKC")
    .replace(/−/g, "-")
    .trim()
    .replace(/^(-?\d{1,3}),(\d{1,2}|\d{4,})$|^(-?0),(\d+)$/, "$1$3.$2$4");
  return (tidy === "" ? setting.default : setting.parse(tidy)) as Settings[Name] | undefined;
}

export function typedSetting<Name extends SettingName>(
  state: Parts<"doc" | "view" | "t">,
  name: Name,
  placeholder = "",
  apply = (value: Settings[Name]) => changeSettings(state, { [name]: value }),
) {
  const { t } = state;
  const { write, accepts } = settingTable[name];
  const value = settingsOf(state)[name];
  const accept = (text: string) => {
    const parsed = readTyped(name, text);
    if (parsed === undefined) return t.expected(accepts);
    apply(parsed);
  };
  return textField(t.settings[name], value === null ? "" : write(value), accept, placeholder);
}

export const settingField = (
  state: Parts<"doc" | "view" | "t">,
  name: SettingName,
  placeholder = "",
) => labelled(state.t.settings[name], typedSetting(state, name, placeholder));
