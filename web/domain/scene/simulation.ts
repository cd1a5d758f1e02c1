// A simulated sample: rows that are drawn from the true curve, and redrawn when its settings
// change.
import { type Dataset, fromPoints, isNumeric } from "../table/dataset.js";
import type { Work } from "./piece.js";
import type { WorkSettings } from "./settings.js";

/** The options for the library's `sample`. */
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

/** A simulated dataset whose rows have not been generated yet. */
export const emptySimulation = (names?: string[]): Dataset => ({
  ...fromPoints([], [], names),
  simulatedWith: "",
});

export const isSimulated = ({ dataset, settings }: Pick<Work, "dataset" | "settings">) =>
  dataset.simulatedWith !== undefined && settings.truth !== "";

export const needsSimulating = (work: Work) =>
  isSimulated(work) && work.dataset.simulatedWith !== simulationKey(work.settings);

/** Whether the settings alone would give these rows again. */
export const isAsSimulated = ({ columns, excluded, simulatedValues = [] }: Dataset) =>
  excluded.length === 0 &&
  columns.every(
    (each) => isNumeric(each) && simulatedValues.includes(each.values) && !each.errorSource,
  );
