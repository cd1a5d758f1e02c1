// The data that an author gives, in attributes or in a lesson.

import type { Data } from "../../wasm/library/input/data.js";
import { badAttribute, onDemand, pageError } from "../domain/failure.js";
import type { Source } from "../domain/scene/attributes.js";
import { allExampleNames, isExample, loadExample } from "../domain/scene/examples.js";
import type { Scene } from "../domain/scene/scene.js";
import { defaults } from "../domain/scene/settings.js";
import { emptySimulation } from "../domain/scene/simulation.js";
import { type Dataset, rolesOf } from "../domain/table/dataset.js";
import { fromPairs } from "../domain/table/given-points.js";
import { readFile } from "../engine/read-file.js";
import type { Load } from "./loader.js";

export async function fetchFile(url: string, signal?: AbortSignal): Promise<File> {
  const response = await fetch(url, { signal }).catch(() => undefined);
  if (!response?.ok)
    throw pageError("notFetched", { url: url.slice(0, 200), status: response?.status ?? 0 });
  return new File([await response.blob()], url.split(/[?#]/)[0]);
}

const roleAttributes = ["x", "y", "group", "weights", "deviations", "x-deviations"] as const;

async function withRoles(dataset: Dataset, source: Source): Promise<Dataset> {
  if (!roleAttributes.some((name) => source[name])) return dataset;
  return (await onDemand(import("../domain/table/named-columns.js"))).withNamedRoles(
    dataset,
    source,
  );
}

/** A name such as "L (m)" gives its unit, as it does in a table's header. */
async function withUnits(dataset: Dataset): Promise<Dataset> {
  if (!dataset.columns.some(({ name }) => /[([（/]/.test(name))) return dataset;
  return (await onDemand(import("../domain/table/rename.js"))).withUnitsOfNames(dataset);
}

/** The first of `data`, `points`, `src`, `example`, `scene` and `truth` that is given, with its settings. */
export async function loadSource(
  { signal, progress }: Load,
  source: Source,
  data?: Data | null,
): Promise<Scene> {
  // Only a column of groups has parallel lines by default.
  const plain = (dataset: Dataset) => ({
    dataset,
    settings: dataset.roles.series ? { ...defaults, parallel: false } : defaults,
  });
  if (data) {
    const { fromData } = await onDemand(import("../domain/table/given-data.js"));
    return plain(await withUnits(await withRoles(fromData(data, source), source)));
  }
  if (source.points !== undefined) {
    const { x = "x", y = "y", ...weighing } = source;
    return plain(await withUnits(await withRoles(fromPairs(source.points, [x, y]), weighing)));
  }
  if (source.src !== undefined) {
    // No locale is passed, because a figure has to read the same for every visitor. An author who
    // names columns gets a date and its time apart, unless they name them as "Date + Time".
    const joinDates = source.x && !source.x.includes(" + ") ? false : undefined;
    const request = {
      file: await fetchFile(source.src, signal),
      options: { encoding: source.encoding, joinDates },
    };
    const imported = await readFile(request, signal, progress);
    if (!("table" in imported)) throw imported.failure;
    const { table, undecoded } = imported;
    const { inputs, y, series } = table.roles;
    // A figure uses no error bars that its author did not name. Visitors are told about the import
    // only if the file did not decode.
    const dataset = {
      ...table,
      columns: table.columns.map((column) => ({ ...column, errorSource: undefined })),
      roles: { ...rolesOf(inputs, y), ...(series && { series }) },
      imported: undecoded && imported,
    };
    return plain(
      await withRoles(dataset, source).catch((error) =>
        Promise.reject(undecoded?.failure ?? error),
      ),
    );
  }
  if (source.example === undefined && source.scene !== undefined) {
    const scene = await (await onDemand(import("../domain/scene/link.js"))).unpackScene(
      source.scene,
    );
    return { ...scene, dataset: await withRoles(scene.dataset, source) };
  }
  if (source.example === undefined && source.truth)
    return plain(await withUnits(emptySimulation([source.x ?? "x", source.y ?? "y"])));
  const name = source.example ?? "line";
  if (!isExample(name)) throw badAttribute("example", name, allExampleNames.join(", "));
  const { dataset, settings } = await loadExample(name);
  return { dataset: await withRoles(dataset, source), settings };
}
