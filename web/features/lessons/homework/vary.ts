import type { Scene } from "../../../domain/scene/scene.js";
import { isSimulated } from "../../../domain/scene/simulation.js";
import { changeColumn } from "../../../domain/table/columns.js";
import { type Dataset, numberColumn, rowCount } from "../../../domain/table/dataset.js";
import { deviationsOf, errorSourceOf } from "../../../domain/table/deviations.js";
import { groupsOfPoints } from "../../../domain/table/groups.js";
import { yColumnsOf } from "../../../domain/table/points.js";
import type { RunJob } from "../../../state/results.js";
import { seedOf } from "./questions.js";

/** A column's formula would put the old values back. */
const withValues = (dataset: Dataset, index: number, values: Float64Array) =>
  changeColumn(dataset, index, { values, formula: undefined, autoNamed: undefined });

/**
 * Gives a column of y the error bars that it has in `original`, stretched as its values were. Those
 * that are a share of the value, or its root, follow it by themselves.
 */
function withErrorsStretched(dataset: Dataset, original: Dataset, y: number, stretch: number) {
  const source = errorSourceOf(original, y);
  const times = (factor: number) => (error: number) => Number((factor * error).toPrecision(3));
  if (source?.kind === "constant")
    return changeColumn(dataset, y, {
      errorSource: { ...source, size: times(stretch)(source.size) },
    });
  if (source?.kind === "column" && !source.conversion?.relative) {
    const factor = source.conversion?.squared ? stretch ** 2 : stretch;
    const { values } = numberColumn(original, source.column);
    return withValues(dataset, source.column, values.map(times(factor)));
  }
  const { carried } = numberColumn(original, y);
  return carried ? changeColumn(dataset, y, { carried: carried.map(times(stretch)) }) : dataset;
}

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
  const [codes, rows] = [groupsOfPoints(dataset).grouping?.codes, rowCount(dataset)];
  const columns = pairs.map(({ x, y }, k) => ({
    x: valuesOf(x),
    y: valuesOf(y),
    groups: codes?.slice(k * rows, (k + 1) * rows),
    deviations: deviationsOf(dataset, y)?.values,
  }));
  const { stretch, columns: varied } = await runJob("vary", { columns, seed });
  const changed = pairs.reduce(
    (table, { y }, k) => withErrorsStretched(withValues(table, y, varied[k]), dataset, y, stretch),
    dataset,
  );
  return {
    dataset: { ...changed, example: undefined },
    // The author's axes may not hold these points.
    settings: { ...settings, window: null, yLimits: [null, null] },
  };
}
