import { limits } from "../../../wasm/library/limits.js";
import { pageError } from "../failure.js";
import {
  type Column,
  type Dataset,
  isNumeric,
  numberColumn,
  rowCount,
  rowIds,
  toCell,
} from "./dataset.js";
import { errorColumnOf } from "./deviations.js";

function withColumns(dataset: Dataset, change: (column: Column, index: number) => Column): Dataset {
  return { ...dataset, example: undefined, columns: dataset.columns.map(change) };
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
      ? { ...column, values: column.values.with(row, Number(cell)) }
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
    return { ...column, values };
  });
}

export const addRow = (dataset: Dataset) => fillCells(dataset, rowCount(dataset), 0, [[]]);

export function removeRow(dataset: Dataset, row: number): Dataset {
  const isKept = (_: number, other: number) => other !== row;
  const shorter = withColumns(dataset, (column) => {
    if (!isNumeric(column)) return { ...column, texts: column.texts.toSpliced(row, 1) };
    return { ...column, values: column.values.filter(isKept) };
  });
  const excluded = dataset.excluded
    .filter((other) => other !== row)
    .map((other) => other - Number(other > row));
  return { ...shorter, excluded, ids: rowIds(dataset).filter(isKept) };
}

export function toggleExcluded(dataset: Dataset, row: number): Dataset {
  const others = dataset.excluded.filter((other) => other !== row);
  return {
    ...dataset,
    excluded: others.length < dataset.excluded.length ? others : [...others, row],
  };
}

export function movePoint(dataset: Dataset, row: number, x: number, y: number): Dataset {
  const place = (current: Dataset, index: number, value: number) =>
    setCell(current, row, index, toCell(numberColumn(current, index), value));
  return place(place(dataset, dataset.roles.inputs[0], x), dataset.roles.y, y);
}

/**
 * With a column of weights or errors, the new point gets their median, so that it counts like the others.
 * With groups, it joins that of the row `beside`.
 */
export function addPoint(dataset: Dataset, x: number, y: number, beside = 0): Dataset {
  const row = rowCount(dataset);
  const { group = -1 } = dataset.roles;
  const column = dataset.columns[group];
  const name = column && (isNumeric(column) ? column.values : column.texts)[beside];
  const added = movePoint(
    fillCells(dataset, row, group, [name === undefined ? [] : [name]]),
    row,
    x,
    y,
  );
  const { y: yIndex, inputs, weights } = dataset.roles;
  const errorColumns = [
    weights ?? errorColumnOf(dataset, yIndex),
    errorColumnOf(dataset, inputs[0]),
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
