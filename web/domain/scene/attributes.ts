import { defaults, kebab, settingNames } from "./settings.js";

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

const ownFlags = ["readonly", "autoplay", "scorm", "defer-hydration"];

/** These are on unless they say "false". */
export const flagAttributes = [
  ...ownFlags,
  ...settingNames.filter((name) => typeof defaults[name] === "boolean").map(kebab),
];

export const attributes = [
  ...sourceAttributes,
  ...settingAttributes,
  ...ownFlags,
  ...["views", "controls", "lang", "theme", "epoch", "lesson", "step"],
];
