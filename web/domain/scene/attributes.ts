import { kebab, settingNames } from "./settings.js";

export const sourceAttributes = [
  "points",
  "src",
  "encoding",
  "example",
  "scene",
  "x",
  "y",
  "group",
  "weights",
  "deviations",
  "x-deviations",
] as const;

/** Where a scene's data come from. */
export type Source = Partial<Record<(typeof sourceAttributes)[number] | "truth", string>>;

export const settingAttributes = settingNames.map(kebab);

export const attributes = [
  ...sourceAttributes,
  ...settingAttributes,
  ...["views", "controls", "readonly", "autoplay", "lang", "theme", "epoch", "lesson", "step"],
];
