// A scene as JSON, which is what links, scene files and the browser's storage all hold.
// See docs/formats.md.

import { limits } from "../../../wasm/library/limits.js";
import { pageError } from "../failure.js";
import { type Column, type Dataset, isNumeric, rowCount } from "../table/dataset.js";
import { loadExample } from "./examples.js";
import { readSettings } from "./read-settings.js";
import * as schema from "./scene-schema.js";
import { type Fields, parsePart, sceneVersion } from "./scene-schema.js";
import { defaults, type Settings, writeSettings } from "./settings.js";
import { isSimulated, simulationKey } from "./simulation.js";
import { upgradeScene } from "./upgrade.js";

export interface Scene {
  dataset: Dataset;
  settings: Settings;
  /** Where playback is paused. Infinity is the end of the run. Left out, it is free to play. */
  epoch?: number;
}

/** Unless `typed`, the numbers become plain arrays, in which JSON writes a missing one as null. */
export function writeScene({ dataset, settings, epoch = 0 }: Scene, typed = false) {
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
  };
}

function readColumns(given: unknown): Column[] {
  const columns = parsePart("columns", schema.columnList, given);
  return columns.map((column, index) => {
    if (!isNumeric(column)) return column;
    const links = schema.columnLinks(columns, index);
    return { ...column, ...parsePart("columns", links, (given as unknown[])[index]) };
  });
}

async function readDataset(scene: Fields): Promise<Dataset> {
  const example = parsePart("example", schema.exampleName, scene.example);
  const columns = example
    ? (await loadExample(example)).dataset.columns
    : readColumns(scene.columns);
  const roles = parsePart("roles", schema.rolesAmong(columns), scene.roles);
  const inputNames = roles.inputs.map((index) => columns[index].name);
  parsePart("name", schema.distinctNames, inputNames);
  const lengths = columns.map(
    (column) => (isNumeric(column) ? column.values : column.texts).length,
  );
  const [rows] = parsePart("columns", schema.equalLengths, lengths);
  if (rows > limits.rows) throw pageError("tooManyRows", { limit: limits.rows });
  const excluded = parsePart("excluded", schema.excludedAmong(rows), scene.excluded);
  const split = parsePart("split", schema.splitAmong(rows), scene.split);
  return { columns, roles, excluded, example, ...(split && { split }) };
}

/** Takes a scene of any released version, and checks every part of it. */
export async function readScene(given: unknown): Promise<Scene> {
  const scene = upgradeScene(given);
  const {
    epoch,
    made,
    settings: attributes,
  } = parsePart("settings", schema.epochAndSettings, scene);
  const dataset = await readDataset(scene);
  const settings = { ...defaults, ...readSettings(attributes) };
  // Simulated rows are not drawn again on opening, since the reader may have moved some.
  if (made) dataset.simulatedWith = rowCount(dataset) > 0 ? simulationKey(settings) : "";
  return { dataset, settings, epoch: epoch === "end" ? Number.POSITIVE_INFINITY : epoch };
}
