import { limits } from "../../../wasm/library/limits.js";
import { pageError } from "../failure.js";
import {
  type Column,
  columnCells,
  type Dataset,
  isNumeric,
  type NumberColumn,
  numberColumn,
  rangeOf,
  rowCount,
  rowIds,
  toCell,
} from "./dataset.js";
import { errorColumnOf } from "./deviations.js";
import { cellsOfPoint, pointAt } from "./points.js";

function withColumns(dataset: Dataset, change: (column: Column, index: number) => Column): Dataset {
  return { ...dataset, example: undefined, columns: dataset.columns.map(change) };
}

/** What a column records about single cells, with each row moved to `rowOf(row)`, or dropped at −1. */
export function renumberCellRecords(
  { excluded, unreadable }: NumberColumn,
  rowOf: (row: number) => number,
) {
  const rows = excluded?.map(rowOf).filter((row) => row >= 0);
  const texts = Object.entries(unreadable ?? {})
    .map(([row, text]) => [rowOf(Number(row)), text] as const)
    .filter(([row]) => row >= 0);
  return {
    ...(excluded && { excluded: rows?.length ? rows : undefined }),
    ...(unreadable && { unreadable: texts.length > 0 ? Object.fromEntries(texts) : undefined }),
  };
}

/** A cell that is written over loses its unreadable text. */
function overwritten(column: NumberColumn, isWritten: (row: number) => boolean): NumberColumn {
  if (!column.unreadable) return column;
  const { unreadable } = renumberCellRecords(column, (row) => (isWritten(row) ? -1 : row));
  return { ...column, unreadable };
}

export function setCell(
  dataset: Dataset,
  row: number,
  index: number,
  cell: number | string,
): Dataset {
  return withColumns(dataset, (column, i) => {
    if (i !== index) return column;
    return isNumeric(column)
      ? {
          ...overwritten(column, (other) => other === row),
          values: column.values.with(row, Number(cell)),
        }
      : { ...column, texts: column.texts.with(row, String(cell)) };
  });
}

/** Added rows count down from −1, so that none is taken for a row of the table as it was read. */
function grownIds(dataset: Dataset, length: number): Dataset["ids"] {
  if (length === rowCount(dataset)) return dataset.ids;
  const ids = rowIds(dataset);
  const lowest = ids.reduce((a, b) => Math.min(a, b), 0);
  return new Int32Array(length).map((_, row) => ids[row] ?? lowest - 1 - (row - ids.length));
}

/**
 * Writes a block of cells from `row` and column `first`. The table grows as needed, with blank
 * cells.
 */
export function fillCells(
  dataset: Dataset,
  row: number,
  first: number,
  cells: (number | string)[][],
): Dataset {
  const length = Math.max(rowCount(dataset), row + cells.length);
  if (length > limits.rows) throw pageError("tooManyRows", { limit: limits.rows });
  return withColumns({ ...dataset, ids: grownIds(dataset, length) }, (column, index) => {
    if (!isNumeric(column)) {
      const text = (at: number) =>
        String(cells[at - row]?.[index - first] ?? column.texts[at] ?? "");
      return { ...column, texts: Array.from({ length }, (_, at) => text(at)) };
    }
    const values = new Float64Array(length).fill(Number.NaN, column.values.length);
    values.set(column.values);
    cells.forEach((line, i) => {
      values[row + i] = Number(line[index - first] ?? values[row + i]);
    });
    const isWritten = (at: number) => cells[at - row]?.[index - first] !== undefined;
    return { ...overwritten(column, isWritten), values };
  });
}

export const addRow = (dataset: Dataset) => fillCells(dataset, rowCount(dataset), 0, [[]]);

export function removeRow(dataset: Dataset, row: number): Dataset {
  const isKept = (_: number, other: number) => other !== row;
  const shifted = (other: number) => (other === row ? -1 : other - Number(other > row));
  const shorter = withColumns(dataset, (column) => {
    if (!isNumeric(column)) return { ...column, texts: column.texts.toSpliced(row, 1) };
    return {
      ...column,
      ...renumberCellRecords(column, shifted),
      values: column.values.filter(isKept),
    };
  });
  const excluded = dataset.excluded.map(shifted).filter((other) => other >= 0);
  return { ...shorter, excluded, ids: rowIds(dataset).filter(isKept) };
}

/** Leaves out the rows from one to another, in either order, or puts them back. */
export function excludeRun(dataset: Dataset, ends: number[], isLeftOut: boolean): Dataset {
  const [first, last] = rangeOf(ends);
  const others = dataset.excluded.filter((row) => row < first || row > last);
  const run = Array.from({ length: isLeftOut ? last - first + 1 : 0 }, (_, i) => first + i);
  return { ...dataset, excluded: others.concat(run) };
}

export const toggleExcluded = (dataset: Dataset, row: number) =>
  excludeRun(dataset, [row], !dataset.excluded.includes(row));

/** Leaves a point out, or puts it back. Where one column is y, its row stands for it. */
export function togglePoint(dataset: Dataset, point: number): Dataset {
  const { row, y } = cellsOfPoint(dataset, point);
  const { excluded: before = [] } = numberColumn(dataset, y);
  const others = before.filter((other) => other !== row);
  const wasIn = others.length === before.length;
  if (dataset.excluded.includes(row) || (wasIn && !dataset.roles.series))
    return toggleExcluded(dataset, row);
  const excluded = wasIn ? [...others, row] : others.length > 0 ? others : undefined;
  return withColumns(dataset, (column, index) => (index === y ? { ...column, excluded } : column));
}

/** A point that shares its row with others is blanked, so that they stay. */
export function removePoint(dataset: Dataset, point: number): Dataset {
  const { row, y } = cellsOfPoint(dataset, point);
  return dataset.roles.series ? setCell(dataset, row, y, Number.NaN) : removeRow(dataset, row);
}

export function movePoint(dataset: Dataset, point: number, x: number, y: number): Dataset {
  const { roles } = dataset;
  const cells = cellsOfPoint(dataset, point);
  const place = (current: Dataset, index: number, axis: number, value: number) =>
    setCell(current, cells.row, index, toCell(numberColumn(current, axis), value));
  return place(place(dataset, cells.x, roles.inputs[0], x), cells.y, roles.y, y);
}

/**
 * With a column of weights or errors, the new point gets their median, so that it counts like the others.
 * It joins the series and the group of the point `beside`.
 */
export function addPoint(dataset: Dataset, x: number, y: number, beside = 0): Dataset {
  const row = rowCount(dataset);
  const { group = -1, weights, deviations } = dataset.roles;
  const near = cellsOfPoint(dataset, beside);
  const column = dataset.columns[group];
  const name = column && columnCells(column)[near.row];
  const grown = fillCells(dataset, row, group, [name === undefined ? [] : [name]]);
  const added = movePoint(grown, pointAt(grown, row, near.y), x, y);
  const errorColumns = [
    weights === null || deviations ? errorColumnOf(dataset, near.y) : weights,
    errorColumnOf(dataset, near.x),
  ];
  return errorColumns
    .filter((index) => index !== undefined)
    .reduce((table, index) => {
      const known = numberColumn(dataset, index)
        .values.filter((value) => value > 0)
        .sort();
      return setCell(table, row, index, known[known.length >> 1] ?? 1);
    }, added);
}
