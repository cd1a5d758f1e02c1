// Checks a scene that comes from a link, a file or storage.

import { limits } from "../../../wasm/library/limits.js";
import { pageError } from "../failure.js";
import { type Column, columnCells, type Dataset, isNumeric, rowCount } from "../table/dataset.js";
import { loadExample } from "./examples.js";
import { readSettings } from "./read-settings.js";
import type { Scene } from "./scene.js";
import * as schema from "./scene-schema.js";
import { type Fields, parsePart } from "./scene-schema.js";
import { defaults } from "./settings.js";
import { simulationKey } from "./simulation.js";
import { upgradeScene } from "./upgrade.js";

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
  const lengths = columns.map((column) => columnCells(column).length);
  const [rows] = parsePart("columns", schema.equalLengths, lengths);
  if (rows > limits.rows) throw pageError("tooManyRows", { limit: limits.rows });
  const excluded = parsePart("excluded", schema.excludedAmong(rows), scene.excluded);
  const split = parsePart("split", schema.splitOfRows(rows), scene.split);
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
  return {
    dataset,
    settings,
    epoch: epoch === "end" ? Number.POSITIVE_INFINITY : epoch,
    ...(schema.isFields(scene.lesson) && { lesson: scene.lesson }),
  };
}
