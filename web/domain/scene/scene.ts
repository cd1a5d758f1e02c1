// A scene as JSON: what links, scene files and the browser's storage all hold. See docs/formats.md.
// Every version that was ever released must go on opening: tests/data/scenes keeps samples.

import { limits } from "../../../wasm/library/limits.js";
import { pageError } from "../failure.js";
import {
  type Calendar,
  type Column,
  type Dataset,
  type ErrorSource,
  isNumeric,
  type NumberColumn,
  type Roles,
  rowCount,
  type Split,
  stepLength,
} from "../table/dataset.js";
import { isExample, loadExample } from "./examples.js";
import { readSettings } from "./read-settings.js";
import { defaults, type Settings, writeSettings } from "./settings.js";
import { isSimulated, simulationKey } from "./simulation.js";

/** The newest. A scene that needs nothing of version 2 is still written as version 1. */
export const sceneVersion = 2;

/** A reader of version 1 would refuse any other setting. */
const settingsOfVersion1 = `degree fit-intercept interaction-only standardize penalty alpha l1-ratio
hold-out seed method learning-rate batch-size epochs decay momentum tolerance shuffle sequential basis
start start-in-basis frame-every every-update race guess overlay revealed bands show-descent window
landscape axes grid tab speed`.split(/\s/);

/** In version 1, error bars were always scaled to the scatter. */
const impliedByVersion1 = ({ weights, deviations }: Roles): Record<string, string> =>
  weights !== null && deviations ? { "error-bars": "relative" } : {};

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
  const hasNewColumn = dataset.columns.some(
    (column) => isNumeric(column) && (column.formula || column.errorSource),
  );
  const written = writeSettings(settings);
  const implied = impliedByVersion1(roles);
  const hasNewSetting = Object.keys({ ...written, ...implied }).some(
    (name) => !settingsOfVersion1.includes(name) && written[name] !== implied[name],
  );
  const version =
    split || roles.conversion || roles.group !== undefined || hasNewColumn || hasNewSetting ? 2 : 1;
  if (version === 1) for (const name of Object.keys(implied)) delete written[name];
  return {
    version,
    ...(example ? { example } : { columns: dataset.columns.map(plain) }),
    roles: { ...roles, former: undefined },
    excluded,
    ...(isSimulated({ dataset, settings }) && { made: true }),
    ...(split && { split: { ...split, places: typed ? split.places : [...split.places] } }),
    settings: written,
    epoch: Number.isFinite(epoch) ? epoch : "end",
  };
}

type Fields = Record<string, unknown>;

function check(holds: boolean, part: string): asserts holds {
  if (!holds) throw pageError("sceneInvalid", { part });
}

function fieldsOf(value: unknown, part: string): Fields {
  check(typeof value === "object" && value !== null && !Array.isArray(value), part);
  return value as Fields;
}

function readNumbers(given: unknown, part: string): Float64Array {
  if (given instanceof Float64Array) return given;
  check(
    Array.isArray(given) && given.every((value) => value === null || Number.isFinite(value)),
    part,
  );
  return Float64Array.from(given, (value) => value ?? Number.NaN);
}

function readConversion(given: unknown, part: string): Pick<Roles, "conversion"> {
  if (given === undefined) return {};
  const { factor, relative, squared } = fieldsOf(given, part);
  check(typeof factor === "number" && factor > 0 && typeof relative === "boolean", part);
  return { conversion: { factor, relative, ...(squared === true && { squared }) } };
}

const isNumbersAt = (columns: Column[], index: unknown): index is number =>
  typeof index === "number" && index in columns && isNumeric(columns[index]);

function readErrorSource(given: unknown, columns: Column[]): ErrorSource {
  const { kind, size, column, conversion } = fieldsOf(given, "errorSource");
  if (kind === "counts" || kind === "none") return { kind };
  if (kind === "column" && isNumbersAt(columns, column))
    return { kind, column, ...readConversion(conversion, "errorSource") };
  check(
    (kind === "constant" || kind === "percent") && typeof size === "number" && size > 0,
    "errorSource",
  );
  return { kind, size };
}

/** What a column takes from others. A formula can name only earlier ones, so it never names itself. */
function readLinks(given: unknown, index: number, columns: Column[]): Partial<NumberColumn> {
  const { errorSource, formula, carried, autoNamed } = fieldsOf(given, "columns");
  const links = errorSource ? { errorSource: readErrorSource(errorSource, columns) } : {};
  if (formula === undefined) return links;
  const isPart = (part: unknown) =>
    typeof part === "string" || (isNumbersAt(columns, part) && part < index);
  check(Array.isArray(formula) && formula.every(isPart), "formula");
  return {
    ...links,
    formula,
    ...(carried !== undefined && { carried: readNumbers(carried, "carried") }),
    ...(autoNamed === true && { autoNamed }),
  };
}

function readColumns(given: unknown[]): Column[] {
  const columns = given.map(readColumn);
  return columns.map((column, index) =>
    isNumeric(column) ? { ...column, ...readLinks(given[index], index, columns) } : column,
  );
}

function readColumn(given: unknown): Column {
  const { name, unit, values, texts, calendar, format } = fieldsOf(given, "columns");
  check(typeof name === "string" && (unit === undefined || typeof unit === "string"), "name");
  if (texts !== undefined) {
    check(Array.isArray(texts) && texts.every((text) => typeof text === "string"), "texts");
    return { name, texts };
  }
  const column = {
    name,
    unit,
    ...(format !== undefined && { format: fieldsOf(format, "format") }),
    values: readNumbers(values, "values"),
  };
  if (calendar === undefined) return column;
  const { origin, step } = fieldsOf(calendar, "calendar");
  check(
    typeof origin === "number" &&
      Math.abs(origin) < 8e15 &&
      typeof step === "string" &&
      Object.hasOwn(stepLength, step),
    "calendar",
  );
  return { ...column, calendar: { origin, step } as Calendar };
}

function readRoles(given: unknown, columns: Column[]): Roles {
  const {
    y,
    inputs,
    group,
    weights = null,
    deviations = false,
    conversion,
    declined,
  } = fieldsOf(given, "roles");
  check(Array.isArray(inputs) && inputs.length > 0 && typeof deviations === "boolean", "roles");
  const used = [y, ...inputs, ...(weights === null ? [] : [weights])];
  check(
    used.every((index) => isNumbersAt(columns, index)),
    "roles",
  );
  check(new Set(inputs.map((index) => columns[index].name)).size === inputs.length, "name");
  const isSpare = typeof group === "number" && group in columns && !used.includes(group);
  check(isSpare || group === undefined, "roles");
  const roles = {
    y: y as number,
    inputs,
    ...(isSpare && { group }),
    weights: weights as number | null,
    deviations,
    ...(declined === true && { declined }),
  };
  return { ...roles, ...readConversion(conversion, "roles") };
}

function readSplit(given: unknown, rows: number): Split {
  const { size, places } = fieldsOf(given, "split");
  const isUpTo = (most: number) => (value: unknown) =>
    Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
  check(Array.isArray(places) || places instanceof Int32Array, "split");
  check(isUpTo(limits.rows)(size) && places.length === rows && places.every(isUpTo(1e9)), "split");
  return { size: size as number, places: Int32Array.from(places) };
}

async function readDataset({
  example,
  columns: given,
  roles,
  excluded = [],
  split,
}: Fields): Promise<Dataset> {
  check(
    example === undefined ? Array.isArray(given) && given.length > 1 : isExample(example),
    example === undefined ? "columns" : "example",
  );
  const columns = isExample(example)
    ? (await loadExample(example)).dataset.columns
    : readColumns(given as unknown[]);
  const dataset: Dataset = {
    columns,
    roles: readRoles(roles, columns),
    excluded: [],
    example: example as string | undefined,
  };
  const rows = rowCount(dataset);
  check(
    columns.every((column) => rowCount({ ...dataset, columns: [column] }) === rows),
    "columns",
  );
  if (rows > limits.rows) throw pageError("tooManyRows", { limit: limits.rows });
  check(
    Array.isArray(excluded) &&
      excluded.every((row) => Number.isInteger(row) && row >= 0 && row < rows),
    "excluded",
  );
  if (split !== undefined) dataset.split = readSplit(split, rows);
  return { ...dataset, excluded: [...new Set(excluded)] };
}

/** Checks every part, since a link can come from anyone. */
export async function readScene(given: unknown): Promise<Scene> {
  const scene = fieldsOf(given, "version");
  const { version, settings = {}, epoch = 0 } = scene;
  check(Number.isInteger(version) && (version as number) > 0, "version");
  if ((version as number) > sceneVersion)
    throw pageError("sceneNewer", { version: version as number });
  check(epoch === "end" || (typeof epoch === "number" && epoch >= 0), "epoch");
  const dataset = await readDataset(scene);
  const implied = version === 1 && impliedByVersion1(dataset.roles);
  const all = { ...defaults, ...readSettings({ ...implied, ...fieldsOf(settings, "settings") }) };
  // The rows are kept as they are, since the reader may have moved some.
  if (scene.made === true) dataset.simulatedWith = rowCount(dataset) > 0 ? simulationKey(all) : "";
  return {
    dataset,
    settings: all,
    epoch: epoch === "end" ? Number.POSITIVE_INFINITY : epoch,
  };
}
