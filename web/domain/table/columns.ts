// Adds and removes columns, and updates the indexes by which other columns refer to them.
import {
  type Column,
  type Dataset,
  isNumeric,
  type NumberColumn,
  numberColumn,
  rowCount,
} from "./dataset.js";
import { deviationsOf, errorSourceOf } from "./deviations.js";

/** The columns that a formula names. */
export const sourcesOf = (column: Column): number[] =>
  isNumeric(column) ? [...new Set(column.formula?.filter((part) => typeof part === "number"))] : [];

/** These columns, and all that their values and errors come from, in order. */
export function withSources({ columns }: Dataset, indexes: Iterable<number>): number[] {
  const needed = new Set(indexes);
  for (const index of needed) {
    const column = columns[index];
    for (const source of sourcesOf(column)) needed.add(source);
    if (isNumeric(column) && column.errorSource?.kind === "column")
      needed.add(column.errorSource.column);
  }
  return [...needed].sort((a, b) => a - b);
}

/** The columns that have a role, and the columns that those are computed from. */
export function columnsInUse(dataset: Dataset): number[] {
  const { y, inputs, weights, group, series = [] } = dataset.roles;
  const others = series.flatMap(({ x, ys }) => [x, ...ys]);
  return withSources(dataset, [y, ...inputs, weights ?? y, group ?? y, ...others]);
}

export function changeColumn(
  dataset: Dataset,
  index: number,
  patch: Partial<NumberColumn>,
): Dataset {
  const columns = dataset.columns.with(index, { ...numberColumn(dataset, index), ...patch });
  return { ...dataset, example: undefined, columns };
}

/** Once its columns differ from the file's, a table can no longer be merged with a new import. */
const withColumns = (dataset: Dataset, columns: Column[]): Dataset => ({
  ...dataset,
  columns,
  example: undefined,
  imported: undefined,
});

/** Drops every other column. `kept` must include the columns in use and their sources. */
export function keepColumns(dataset: Dataset, kept: number[]): Dataset {
  const places = new Map(kept.map((index, place) => [index, place]));
  const placeOf = (index: number) => places.get(index) as number;
  const moved = (column: Column): Column => {
    if (!isNumeric(column)) return column;
    const { formula, errorSource } = column;
    return {
      ...column,
      ...(formula && {
        formula: formula.map((part) => (typeof part === "number" ? placeOf(part) : part)),
      }),
      ...(errorSource?.kind === "column" && {
        errorSource: { ...errorSource, column: placeOf(errorSource.column) },
      }),
    };
  };
  const { y, inputs, weights, group, series } = dataset.roles;
  const roles = {
    ...dataset.roles,
    y: placeOf(y),
    inputs: inputs.map(placeOf),
    ...(series && {
      series: series.map(({ name, x, ys }) => ({ name, x: placeOf(x), ys: ys.map(placeOf) })),
    }),
    group: places.get(group ?? -1),
    weights: weights === null ? null : placeOf(weights),
  };
  return withColumns(
    { ...dataset, roles },
    kept.map((index) => moved(dataset.columns[index])),
  );
}

/** The name, with a number after it if another column than `except` has it. */
export function freeName({ columns }: Dataset, name: string, except = -1): string {
  const taken = new Set(columns.map((column, j) => (j === except ? undefined : column.name)));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} ${number}`;
  return free;
}

/** Appends a column. Without a name, it gets the letters that a spreadsheet would give it. */
export function addColumn(dataset: Dataset, given: Partial<NumberColumn> = {}): Dataset {
  const letters = (n: number): string =>
    (n < 26 ? "" : letters(Math.floor(n / 26) - 1)) + String.fromCharCode(65 + (n % 26));
  const column = {
    values: new Float64Array(rowCount(dataset)).fill(Number.NaN),
    format: { decimal: numberColumn(dataset, dataset.roles.y).format?.decimal },
    ...given,
    name: freeName(dataset, given.name ?? letters(dataset.columns.length)),
  };
  return withColumns(dataset, [...dataset.columns, column]);
}

/**
 * Turns a formula column into plain numbers. Its propagated errors become a column of their own.
 */
function freeze(dataset: Dataset, index: number): Dataset {
  const { name, unit, values } = numberColumn(dataset, index);
  // Typed cells show every digit, and 6 × 9.04 should not become 54.239999999999995.
  const rounded = (numbers: Float64Array, digits: number) =>
    numbers.map((value) => Number(value.toPrecision(digits)));
  const errors = errorSourceOf(dataset, index) ? undefined : deviationsOf(dataset, index);
  const plain = {
    values: rounded(values, 15),
    formula: undefined,
    carried: undefined,
    autoNamed: undefined,
  };
  if (!errors) return changeColumn(dataset, index, plain);
  const column = dataset.columns.length;
  const grown = addColumn(dataset, { name: `± ${name}`, unit, values: rounded(errors.values, 6) });
  return changeColumn(grown, index, { ...plain, errorSource: { kind: "column", column } });
}

export const dependentsOf = ({ columns }: Dataset, index: number) =>
  [...columns.keys()].filter((other) => sourcesOf(columns[other]).includes(index));

/** The column must have no role. Columns that were computed from it keep their numbers. */
export function removeColumn(dataset: Dataset, index: number): Dataset {
  let rest = dependentsOf(dataset, index).reduce(freeze, dataset);
  dataset.columns.forEach((column, j) => {
    const source = isNumeric(column) ? column.errorSource : undefined;
    if (source?.kind === "column" && source.column === index)
      rest = changeColumn(rest, j, { errorSource: undefined });
  });
  return keepColumns(
    rest,
    [...rest.columns.keys()].filter((other) => other !== index),
  );
}
