import { badAttribute, pageError } from "../failure.js";
import { kebab, type Settings, settingNames, settingTable } from "./settings.js";

/** Reads attributes into settings, and throws at the first that is unknown or out of range. */
export function readSettings(attributes: Record<string, unknown>): Partial<Settings> {
  const settings: Record<string, unknown> = {};
  for (const [attribute, given] of Object.entries(attributes)) {
    const name = settingNames.find((known) => kebab(known) === attribute);
    if (!name) throw pageError("unknownSetting", { name: attribute.slice(0, 40) });
    const { parse, accepts } = settingTable[name];
    settings[name] = parse(String(given));
    if (settings[name] === undefined) {
      throw badAttribute(attribute, String(given), accepts);
    }
  }
  return settings;
}
