// Links and embeds may be shared widely, so by default they leave out the table's unused columns.

import type { Scene } from "../../domain/scene/scene.js";
import { columnsInUse, keepColumns, withSources } from "../../domain/table/columns.js";

/** The columns in use, and those that the settings name: a histogram's values, and the choice of rows. */
export function columnsNeeded({ dataset, settings }: Scene): number[] {
  const named = [settings.histogram, settings.where?.column].flatMap((name) =>
    name ? dataset.columns.findIndex((column) => column.name === name) : [],
  );
  return withSources(dataset, [...columnsInUse(dataset), ...named.filter((index) => index >= 0)]);
}

/** `others` are indexes of further columns to keep. An example is named, and has none to drop. */
export function withColumnsInUse(scene: Scene, others: Iterable<number> = []): Scene {
  const { dataset } = scene;
  if (dataset.example) return scene;
  const kept = withSources(dataset, [...columnsNeeded(scene), ...others]);
  return { ...scene, dataset: keepColumns(dataset, kept) };
}
