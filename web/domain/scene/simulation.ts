// A made sample: rows that are drawn from the true curve, and drawn again when its settings change.
import { type Dataset, fromPoints } from "../table/dataset.js";
import type { Work } from "./piece.js";
import type { WorkSettings } from "./settings.js";

/** As the library's `sample` takes it. */
export const simulationOptions = ({
  truth,
  domain,
  sampleSize,
  noise,
  sampleSeed,
}: WorkSettings) => ({
  truth,
  domain,
  size: sampleSize,
  noise,
  seed: sampleSeed,
});

export const simulationKey = (settings: WorkSettings) =>
  JSON.stringify(simulationOptions(settings));

/** With no rows until they have been drawn. */
export const emptySimulation = (names?: string[]): Dataset => ({
  ...fromPoints([], [], names),
  simulatedWith: "",
});

export const isSimulated = ({ dataset, settings }: Pick<Work, "dataset" | "settings">) =>
  dataset.simulatedWith !== undefined && settings.truth !== "";

export const needsSimulating = (work: Work) =>
  isSimulated(work) && work.dataset.simulatedWith !== simulationKey(work.settings);
