// Carries the reader's edits and choices over to a new import of the same file.
import {
  type Column,
  columnCells,
  type Dataset,
  type ImportedTable,
  isNumeric,
  type Roles,
  rowIds,
} from "./dataset.js";
import { errorSourceOf } from "./deviations.js";
import { renumberCellRecords } from "./edits.js";
import { yColumnsOf } from "./points.js";
import { errorBars, unweighted, withY } from "./roles.js";
import { withSeries } from "./series-roles.js";

const kindOf = (column?: Column) =>
  column && (isNumeric(column) ? Boolean(column.calendar) : "text");

/**
 * Gives the index in `to` of each value of `from`, or -1. Both are sorted, and equal values are
 * paired in order.
 */
function align(from: ArrayLike<number>, to: ArrayLike<number>): Int32Array {
  let next = 0;
  return Int32Array.from(from, (source) => {
    while (to[next] < source) next++;
    return to[next] === source ? next++ : -1;
  });
}

/** Finds the rows and columns of one import in another. Transposing exchanges rows and columns. */
function placesIn({ how: second, numbered }: ImportedTable, { how: first }: ImportedTable) {
  const isTransposed = first.transpose !== second.transpose;
  const { rows, columns } = second.sources;
  // With another separator no column corresponds. An added column of row numbers has no place in
  // the file, so it is matched as Infinity, which sorts last.
  const [across, down] = isTransposed
    ? [rows, columns]
    : [numbered ? [...columns, Infinity] : columns, rows];
  return {
    isTransposed,
    rows: align(first.sources.rows, down),
    columns: align(
      [...first.sources.columns, Infinity],
      first.separator === second.separator ? across : [],
    ),
  };
}

/** Ignores the group, which is matched separately. */
const areSameRoles = (...both: Roles[]) =>
  new Set(both.map((roles) => JSON.stringify({ ...roles, group: undefined }))).size === 1;

/** The series that the reader chose, without any columns that the second import lacks. */
function mergeSeries(
  { series: _, ...roles }: Roles,
  chosen: Roles,
  placeOf: (index: number) => number,
) {
  const series = chosen.series
    ?.map(({ name, x, ys }) => ({ name, x: placeOf(x), ys: ys.map(placeOf).filter((y) => y >= 0) }))
    .filter(({ x }) => x >= 0);
  return series?.[0]?.ys[0] === roles.y ? withSeries(roles, series) : roles;
}

/** Roles that the reader chose are kept if their columns are. Guessed roles are guessed again. */
function mergeRoles(
  guessed: Roles,
  edited: Dataset,
  table: Dataset,
  placeOf: (index: number) => number,
): Roles {
  const { columns, roles } = table;
  const chosen = edited.roles;
  if (areSameRoles(chosen, guessed)) return { ...roles };
  const [y, ...inputs] = [chosen.y, ...chosen.inputs].map(placeOf);
  if (y < 0) return { ...roles };
  const { declined, former } = chosen;
  const axes = {
    ...(inputs.includes(-1) ? withY(table, y, true) : { y, inputs }),
    declined,
    former,
  };
  const weights = chosen.weights === null ? -1 : placeOf(chosen.weights);
  if (weights < 0 || axes.inputs.includes(weights)) return { ...axes, ...unweighted };
  if (!chosen.deviations) return { ...axes, ...unweighted, weights };
  const hasSameUnits = [chosen.y, chosen.weights ?? -1].every(
    (index) => edited.columns[index].unit === columns[placeOf(index)].unit,
  );
  const bars = errorBars(columns, weights, y);
  return { ...axes, ...bars, ...(hasSameUnits && { conversion: chosen.conversion }) };
}

/**
 * `edited` is what the reader made of `first`. Each cell, name and row that they changed goes to
 * the same place of the file in `second`. `keptAllEdits` is false if any had no such place.
 */
export function mergeImport(first: ImportedTable, edited: Dataset, second: ImportedTable) {
  const { isTransposed, rows, columns } = placesIn(second, first);
  const target = second.table.columns;
  const cells = target.map((column) => [...columnCells(column)]);
  const names = target.map(({ name, unit }) => ({ name, unit }));
  const ids = rowIds(edited);
  const order = [...rowIds(second.table)];
  // Added rows go after the others.
  const rowOf = Array.from(ids, (id) =>
    id >= 0 ? rows[id] : isTransposed ? -1 : order.push(id) - 1,
  );
  let keptAllEdits = true;

  edited.columns.forEach((column, j) => {
    const [was, mine] = [columnCells(first.table.columns[j]), columnCells(column)];
    ids.forEach((id, row) => {
      if (id >= 0 && Object.is(mine[row], was[id])) return;
      const [at, to] = isTransposed ? [columns[j], rowOf[row]] : [rowOf[row], columns[j]];
      if (at >= 0 && kindOf(target[to]) === kindOf(column)) cells[to][at] = mine[row];
      else keptAllEdits = false;
    });
    if (column.name === first.table.columns[j].name) return;
    if (isTransposed || columns[j] < 0) keptAllEdits = false;
    else names[columns[j]] = { name: column.name, unit: column.unit };
  });

  const isRemoved = new Uint8Array(order.length);
  if (!isTransposed) {
    for (const at of rows) isRemoved[at] = 1;
    for (const at of rowOf) isRemoved[at] = 0;
  }
  const kept = [...order.keys()].filter((at) => !isRemoved[at]);
  const excluded = new Set(isTransposed ? [] : edited.excluded.map((row) => rowOf[row]));
  const rowAt = new Map(kept.map((at, row) => [at, row]));
  const table: Dataset = {
    ...second.table,
    imported: second,
    ids: Int32Array.from(kept, (at) => order[at]),
    excluded: [...kept.keys()].filter((row) => excluded.has(kept[row])),
    columns: target.map((column, j) =>
      isNumeric(column)
        ? {
            ...column,
            ...names[j],
            ...renumberCellRecords(column, (at) =>
              Number.isNaN(cells[j][at]) ? (rowAt.get(at) ?? -1) : -1,
            ),
            values: Float64Array.from(kept, (at) => Number(cells[j][at])),
          }
        : { name: names[j].name, texts: kept.map((at) => String(cells[j][at] ?? "")) },
    ),
  };
  const placeOf = (index: number) => {
    const column = isTransposed ? undefined : target[columns[index]];
    return column && isNumeric(column) ? columns[index] : -1;
  };
  edited.columns.forEach((column, j) => {
    if (isNumeric(column) && column.excluded && placeOf(j) >= 0) {
      const { excluded } = renumberCellRecords(column, (row) => rowAt.get(rowOf[row]) ?? -1);
      Object.assign(table.columns[placeOf(j)], { excluded });
    }
    const source = isNumeric(column) ? column.errorSource : undefined;
    // The reader may have turned off errors that the second import has found again.
    const wasDeclined = !source && errorSourceOf(first.table, j) && j !== first.table.roles.y;
    if (wasDeclined && placeOf(j) >= 0)
      Object.assign(table.columns[placeOf(j)], { errorSource: undefined });
    if (!source) return;
    const errorSource =
      source.kind === "column" ? { ...source, column: placeOf(source.column) } : source;
    if (placeOf(j) < 0 || ("column" in errorSource && errorSource.column < 0)) keptAllEdits = false;
    else Object.assign(table.columns[placeOf(j)], { errorSource });
  });
  const merged = mergeRoles(first.table.roles, edited, table, placeOf);
  const isGuessedAgain =
    areSameRoles(edited.roles, first.table.roles) || placeOf(edited.roles.y) < 0;
  const { group: guessed, ...roles } = isGuessedAgain
    ? merged
    : mergeSeries(merged, edited.roles, placeOf);
  // The group is matched separately, because it is the only role that a text column can have.
  const chosen = isTransposed ? -1 : (columns[edited.roles.group ?? -1] ?? -1);
  const group = edited.roles.group === first.table.roles.group ? (guessed ?? chosen) : chosen;
  const used = yColumnsOf(roles).flatMap(({ x, y }) => [x, y]);
  const isFree = group >= 0 && ![roles.weights, ...roles.inputs, ...used].includes(group);
  return { dataset: { ...table, roles: isFree ? { ...roles, group } : roles }, keptAllEdits };
}
