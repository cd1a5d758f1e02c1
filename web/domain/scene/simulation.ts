// A made sample: rows that are drawn from the true curve, and drawn again when its settings change.
import { type Dataset, fromPoints } from "../table/dataset.js";
import type { Work } from "./piece.js";
import type { WorkSettings } from "./settings.js";

/** As the library's `sample` takes it. */
export const recipeOf = ({ truth, domain, sampleSize, noise, sampleSeed }: WorkSettings) => ({
  truth,
  domain,
  size: sampleSize,
  noise,
  seed: sampleSeed,
});

export const recipeKey = (settings: WorkSettings) => JSON.stringify(recipeOf(settings));

/** With no rows until they have been drawn. */
export const undrawn = (names?: string[]): Dataset => ({ ...fromPoints([], [], names), made: "" });

export const isMade = ({ dataset, settings }: Pick<Work, "dataset" | "settings">) =>
  dataset.made !== undefined && settings.truth !== "";

export const needsDrawing = (work: Work) =>
  isMade(work) && work.dataset.made !== recipeKey(work.settings);
