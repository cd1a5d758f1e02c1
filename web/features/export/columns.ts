// Links and embeds may be shared widely, so by default they leave out the table's unused columns.

import type { Scene } from "../../domain/scene/scene.js";
import { columnsInUse, keepColumns, withSources } from "../../domain/table/columns.js";

/** `others` are indexes of further columns to keep. An example is named, and has none to drop. */
export function withColumnsInUse(scene: Scene, others: Iterable<number> = []): Scene {
  const { dataset } = scene;
  if (dataset.example) return scene;
  const kept = withSources(dataset, [...columnsInUse(dataset), ...others]);
  return { ...scene, dataset: keepColumns(dataset, kept) };
}
