import type { Scene } from "../../../domain/scene/scene.js";
import { isSimulated } from "../../../domain/scene/simulation.js";
import { numberColumn } from "../../../domain/table/dataset.js";
import { yColumnsOf } from "../../../domain/table/points.js";
import type { RunJob } from "../../../state/results.js";
import { seedOf } from "./questions.js";

/** The scene with the points of the student of this name. */
export async function variedScene(runJob: RunJob, scene: Scene, name: string): Promise<Scene> {
  const { dataset, settings } = scene;
  const seed = seedOf(name);
  if (isSimulated(scene)) {
    const sampleSeed = (seed + settings.sampleSeed) % 2 ** 32;
    return { ...scene, settings: { ...settings, sampleSeed } };
  }
  // A histogram's counts are worked out from its values, so it is those that vary.
  const binned = dataset.columns.findIndex((column) => column.name === settings.histogram);
  const pairs = binned >= 0 ? [{ x: binned, y: binned }] : yColumnsOf(dataset.roles);
  const valuesOf = (index: number) => numberColumn(dataset, index).values;
  const columns = pairs.map(({ x, y }) => ({ x: valuesOf(x), y: valuesOf(y) }));
  const varied = await runJob("vary", { columns, seed });
  const changed = dataset.columns.map((column, index) => {
    const values = varied[pairs.findIndex(({ y }) => y === index)];
    // A column's formula would put the old values back.
    return values ? { ...column, values, formula: undefined, autoNamed: undefined } : column;
  });
  return {
    dataset: { ...dataset, columns: changed, example: undefined },
    // The author's axes may not hold these points.
    settings: { ...settings, window: null, yLimits: [null, null] },
  };
}
