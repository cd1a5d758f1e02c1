// Rows with a y and no x are unknowns, whose x is read back from the fitted curve.
import {
  type Dataset,
  isNumeric,
  type NumberColumn,
  numberColumn,
  rowCount,
  toAxis,
} from "./dataset.js";
import type { Grouping } from "./groups.js";
import { cellsOfPoint } from "./points.js";
import { cellName, type Selection } from "./selection.js";

export const mostUnknowns = 1000;

export interface Unknown {
  /** Its label, or an empty text. */
  name: string;
  /** Its first row in the table. One that was typed has none. */
  row?: number;
  /** The series whose curve it is read from. */
  series?: string;
  /** Its replicates, in the units of the fit. */
  values: number[];
}

/** More rows than this with one label are a kind of row, and not replicates of one sample. */
const mostReplicates = 6;
const genericLabel = /^(unk(nown)?|sample|test|未知|样品|待测)?(s|样品?)?$/i;

/** An x that a formula could not work out, or that was mistyped, is a fault and not an unknown. */
function isLeftBlank(dataset: Dataset, point: number): boolean {
  const { x, row } = cellsOfPoint(dataset, point);
  const { formula = [], unreadable } = numberColumn(dataset, x);
  const hasValue = (part: string | number) =>
    typeof part === "number" && !Number.isNaN(numberColumn(dataset, part).values[row]);
  return !formula.some(hasValue) && !/^[-+.]?\d/.test(unreadable?.[row] ?? "");
}

/**
 * The points that are unknowns, or none if there are too many. Those of a batch that `where`
 * passes over, standards and all, are not among them.
 */
export function unknownPoints(
  dataset: Dataset,
  [x, y]: NumberColumn[],
  { where }: Selection,
): { points: number[]; areTooMany?: boolean } {
  const points: number[] = [];
  for (let i = 0; i < y.values.length; i++) {
    if (!Number.isNaN(x.values[i]) || Number.isNaN(y.values[i]) || !isLeftBlank(dataset, i))
      continue;
    if (points.push(i) > mostUnknowns) return { points: [], areTooMany: true };
  }
  const column = dataset.columns.find(({ name }) => name === where?.column);
  if (!column || points.length === 0) return { points };
  const batchOf = (point: number) => cellName(column, point % rowCount(dataset));
  const others = new Set<string>();
  x.values.forEach((value, point) => {
    if (!Number.isNaN(value) && !where?.values.includes(batchOf(point))) others.add(batchOf(point));
  });
  return { points: points.filter((point) => !others.has(batchOf(point))) };
}

/** A name for each of these rows, from the column of text that tells the most of them apart. */
function namesOf(dataset: Dataset, rows: number[], fitted: Int32Array): string[] {
  const { unreadable } = numberColumn(dataset, dataset.roles.inputs[0]);
  const candidates = dataset.columns.flatMap((column) => {
    if (isNumeric(column)) return [];
    const labels = rows.map((row) => cellName(column, row));
    // A label that a standard has too names a kind of row.
    const own = new Set(labels);
    for (const row of fitted) own.delete(cellName(column, row));
    return [labels.map((label) => (own.has(label) ? label : ""))];
  });
  const variety = (names: string[]) => new Set(names.filter(Boolean)).size;
  return [...candidates, rows.map((row) => unreadable?.[row]?.replace(/^[-–?#].*/, "") ?? "")]
    .map((labels) => labels.map((label) => (genericLabel.test(label) ? "" : label)))
    .reduce((best, names) => (variety(names) > variety(best) ? names : best));
}

/** The repeats in one row, and a few rows with one name, are the replicates of one unknown. */
export function unknownsAt(
  dataset: Dataset,
  points: number[],
  { y, grouping, fitted }: { y: NumberColumn; grouping?: Grouping; fitted: Int32Array },
): Unknown[] {
  if (points.length === 0) return [];
  const rows = points.map((point) => point % rowCount(dataset));
  const names = namesOf(dataset, rows, fitted);
  const unknowns = new Map<string, Unknown>();
  points.forEach((point, k) => {
    const [name, row, series] = [names[k], rows[k], grouping?.names[grouping.codes[point]]];
    const isOneSample =
      name && new Set(rows.filter((_, j) => names[j] === name)).size <= mostReplicates;
    const key = JSON.stringify([isOneSample ? name : row, series]);
    if (!unknowns.has(key)) unknowns.set(key, { name, row, series, values: [] });
    unknowns.get(key)?.values.push(toAxis(y, y.values[point]));
  });
  return [...unknowns.values()];
}
