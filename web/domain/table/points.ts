// A point is one cell of a y column, with its x. Points are numbered down the first y column, then
// down the next, so in a table with one y column a point's number is its row.
import {
  type Dataset,
  followRow,
  numberColumn,
  type Roles,
  rowCount,
  type SeriesColumns,
  toAxis,
} from "./dataset.js";

/** One y column, with the column of its x and the index of its series. */
interface YColumn {
  x: number;
  y: number;
  series: number;
}

export const seriesColumnsOf = ({ series, inputs, y }: Roles): SeriesColumns[] =>
  series ?? [{ name: "", x: inputs[0], ys: [y] }];

export const yColumnsOf = (roles: Roles): YColumn[] =>
  seriesColumnsOf(roles).flatMap(({ x, ys }, series) => ys.map((y) => ({ x, y, series })));

export const rowOfPoint = (dataset: Dataset, point: number) =>
  dataset.roles.series ? point % rowCount(dataset) || 0 : point;

/** Where a point is in the table. */
export function cellsOfPoint(dataset: Dataset, point: number): YColumn & { row: number } {
  const row = rowOfPoint(dataset, point);
  return { ...yColumnsOf(dataset.roles)[(point - row) / rowCount(dataset) || 0], row };
}

/** The point of a cell. For a column that is no y, it is the row's first point with that x. */
export function pointAt(dataset: Dataset, row: number, column = dataset.roles.y): number {
  const place = yColumnsOf(dataset.roles).findIndex(({ x, y }) => y === column || x === column);
  return Math.max(0, place) * rowCount(dataset) + row;
}

/** Where a point of `before` is in `after`, which has the same roles, if it is still there. */
export function followPoint(before: Dataset, after: Dataset, point: number): number | null {
  const { row, y } = cellsOfPoint(before, point);
  const moved = followRow(before, after, row);
  return moved === null ? null : pointAt(after, moved, y);
}

/** Gives any point's x and y in the units of the axes, whose dates count from the first series' origin. */
export function pointPlacer(dataset: Dataset): (point: number) => [x: number, y: number] {
  const { roles } = dataset;
  const [yColumns, rows] = [yColumnsOf(roles), rowCount(dataset)];
  return (point) => {
    const { x, y } = yColumns[Math.floor(point / rows)] ?? yColumns[0];
    const on = (axis: number, column: number) =>
      toAxis(numberColumn(dataset, axis), numberColumn(dataset, column).values[point % rows]);
    return [on(roles.inputs[0], x), on(roles.y, y)];
  };
}

/** The points that the reader has left out, singly or with their rows. */
export const leftOutPoints = (dataset: Dataset): number[] =>
  yColumnsOf(dataset.roles).flatMap(({ y }, k) =>
    [...new Set([...dataset.excluded, ...(numberColumn(dataset, y).excluded ?? [])])].map(
      (row) => k * rowCount(dataset) + row,
    ),
  );

/** Whether the reader has left out this point, or its whole row. */
export function isLeftOut(dataset: Dataset, point: number): boolean {
  const { row, y } = cellsOfPoint(dataset, point);
  return [dataset.excluded, numberColumn(dataset, y).excluded].some((rows) => rows?.includes(row));
}
