// Tells play from the reader's own data, since only play is ever removed from storage unasked.

import { isExample, loadExample } from "../../domain/scene/examples.js";
import type { Piece } from "../../domain/scene/piece.js";
import type { Scene } from "../../domain/scene/scene.js";
import { isSimulated } from "../../domain/scene/simulation.js";
import { type Dataset, isNumeric, rowCount } from "../../domain/table/dataset.js";

/** An example with more rows added or changed than this may have been typed over with real data. */
const mostChangedRows = 3;

const headerOf = ({ columns }: Dataset) => JSON.stringify(columns.map(({ name }) => name));

/** Only the axes are compared, because a point that is added on the plot has no other values. */
function pointsOf({ columns, roles }: Dataset, { inputs, y, series = [] } = roles): string[] {
  const axes = [...inputs, y, ...series.flatMap(({ ys }) => ys)]
    .map((index) => columns[index])
    .filter(isNumeric);
  return Array.from(axes[0].values, (_, row) => axes.map(({ values }) => values[row]).join());
}

function differsLittle(edited: Dataset, example: Dataset): boolean {
  const rows = rowCount(edited);
  if (headerOf(edited) !== headerOf(example) || rows > rowCount(example) + mostChangedRows)
    return false;
  const original = new Set(pointsOf(example, edited.roles));
  const changed = pointsOf(edited).filter((point) => !original.has(point)).length;
  return changed <= mostChangedRows && changed < rows / 2;
}

/** Whether this is a simulated sample, or an example with other settings or a few other points. */
export async function isPlay({ origin, name }: Piece, scene: Scene): Promise<boolean> {
  if (origin === "made") return isSimulated(scene);
  if (origin !== "example" || !isExample(name)) return false;
  if (scene.dataset.example) return true;
  // An example that cannot be fetched cannot be compared, so the piece is kept to be safe.
  const example = await loadExample(name).catch(() => undefined);
  return example !== undefined && differsLittle(scene.dataset, example.dataset);
}
