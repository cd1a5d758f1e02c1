// A scene as JSON, which is what links, scene files and the browser's storage all hold.
// See docs/formats.md.

import { type Column, type Dataset, isNumeric } from "../table/dataset.js";
import { type Settings, writeSettings } from "./settings.js";
import { isSimulated } from "./simulation.js";

export const sceneVersion = 3;

export interface Scene {
  dataset: Dataset;
  settings: Settings;
  /**
   * The epoch where playback is paused, or Infinity for the end. If this is absent, it may play.
   */
  epoch?: number;
  /** In the storage of a lesson's draft, the lesson. The editor checks it. */
  lesson?: object;
}

/** Unless `typed`, the numbers become plain arrays, in which JSON writes a missing one as null. */
export function writeScene({ dataset, settings, epoch = 0, lesson }: Scene, typed = false) {
  const { example, roles, excluded, split } = dataset;
  const plain = (column: Column) =>
    isNumeric(column) && !typed
      ? { ...column, values: [...column.values], carried: column.carried && [...column.carried] }
      : column;
  return {
    version: sceneVersion,
    ...(example ? { example } : { columns: dataset.columns.map(plain) }),
    roles: { ...roles, former: undefined },
    excluded,
    ...(isSimulated({ dataset, settings }) && { made: true }),
    ...(split && { split: { ...split, places: typed ? split.places : [...split.places] } }),
    settings: writeSettings(settings),
    epoch: Number.isFinite(epoch) ? epoch : "end",
    ...(lesson && { lesson }),
  };
}
