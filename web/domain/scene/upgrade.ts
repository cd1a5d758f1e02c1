// Brings a scene of any released version up to the newest. No other file knows the old versions.
// The steps run before the scene is checked, so each leaves what is malformed for the check to refuse.
// tests/data/scenes keeps samples of every version.

import { pageError } from "../failure.js";
import { sceneVersion } from "./scene.js";
import { type Fields, isFields, parsePart, versioned } from "./scene-schema.js";

function withSettings(scene: Fields, change: (settings: Fields) => Fields): Fields {
  const { settings = {} } = scene;
  return isFields(settings) ? { ...scene, settings: change(settings) } : scene;
}

/** Version 1 always scaled error bars to the scatter. Version 2 takes them as known by default. */
function fromVersion1(scene: Fields): Fields {
  const { roles } = scene;
  const hasErrorBars = isFields(roles) && typeof roles.weights === "number" && roles.deviations;
  return hasErrorBars
    ? withSettings(scene, (settings) => ({ "error-bars": "relative", ...settings }))
    : scene;
}

/**
 * Version 2 ignored `fixed` for a polynomial, whose coefficients it would now fix. It fitted a
 * formula to all the groups as one.
 */
function fromVersion2(scene: Fields): Fields {
  const hasGroups = isFields(scene.roles) && typeof scene.roles.group === "number";
  return withSettings(scene, ({ fixed, ...others }) =>
    others.formula
      ? { ...others, ...(fixed !== undefined && { fixed }), ...(hasGroups && { shared: "*" }) }
      : others,
  );
}

const steps = [fromVersion1, fromVersion2];

export function refuseNewer(version: number): void {
  if (version > sceneVersion) throw pageError("sceneNewer", { version });
}

export function upgradeScene(given: unknown): Fields {
  const scene = parsePart("version", versioned, given);
  refuseNewer(scene.version);
  return steps.slice(scene.version - 1).reduce<Fields>((older, step) => step(older), scene);
}
