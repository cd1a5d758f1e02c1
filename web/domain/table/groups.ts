// A column whose cells name groups of rows.
import { type Column, columnCells, type Dataset, isNumeric, rowCount } from "./dataset.js";
import { yColumnsOf } from "./points.js";

export const mostGroups = 2000;

export const mostSideBySide = 8;

/** More series than that, like the wells of a plate, are too many for a colour and a column each. */
export const isPlate = (groups?: { names: string[] }) =>
  (groups?.names.length ?? 0) > mostSideBySide;

/** The groups that are among a sample's rows. */
export interface Groups {
  /** The name of the column, or "series" if the series are columns. */
  name: string;
  /** The unit of a column whose groups are named by numbers. */
  unit?: string;
  /** The groups' names, in the order that they are first seen. */
  names: string[];
  /**
   * Each group's colour and marker: its index in the whole column, so leaving rows out keeps it.
   */
  styles: number[];
  /** Each row's index in `names`. */
  codes: Uint16Array;
}

export interface Grouping {
  names: string[];
  /** Each row's index in `names`, or -1 for a blank cell. */
  codes: Int16Array;
  /** Why the column makes no groups: there are too many, or each has one row, or there are none. */
  refusal?: "many" | "ids" | "blank";
}

/** The name of a cell's group, which is empty for a blank cell. */
const nameOf = (cell: string | number) =>
  Number.isNaN(cell) ? "" : `${cell}`.trim().replace(/\s+/g, " ");

/** The groups that a column names. Reading stops as soon as there are too many. */
export function groupingOf(column: Column): Grouping {
  const cells = columnCells(column);
  // A word among numbers, such as “control” among concentrations, names a group too.
  const words = (isNumeric(column) && column.unreadable) || {};
  const names: string[] = [];
  const codes = new Int16Array(cells.length);
  const codeOfCell = new Map<string | number, number>();
  const codeOfName = new Map([["", -1]]);
  let filled = 0;
  for (let row = 0; row < cells.length; row++) {
    const cell = (Number.isNaN(cells[row]) && words[row]) || cells[row];
    let code = codeOfCell.get(cell);
    if (code === undefined) {
      const name = nameOf(cell);
      if (!codeOfName.has(name)) codeOfName.set(name, names.push(name) - 1);
      if (names.length > mostGroups) return { names, codes, refusal: "many" };
      code = codeOfName.get(name) as number;
      codeOfCell.set(cell, code);
    }
    codes[row] = code;
    if (code >= 0) filled++;
  }
  if (filled > names.length) return { names, codes };
  return { names, codes, refusal: filled ? "ids" : "blank" };
}

/** For a view that asks about the same columns in every frame. A column is never changed in place. */
export class GroupingCache {
  private readonly known = new WeakMap<Column, Grouping>();

  of(column: Column): Grouping {
    const grouping = this.known.get(column) ?? groupingOf(column);
    this.known.set(column, grouping);
    return grouping;
  }
}

/**
 * The group of every point of a table, and why its column of groups is not used if it is not.
 * Series that are columns are groups too, and a column of groups divides each of them.
 */
export function groupsOfPoints(dataset: Dataset): {
  grouping?: Grouping & Pick<Groups, "name" | "unit">;
  refused?: { column: string; reason: NonNullable<Grouping["refusal"]> };
} {
  const { group = -1, series = [] } = dataset.roles;
  const column: Column | undefined = dataset.columns[group];
  const found = column && groupingOf(column);
  const isTooMany = found && found.names.length * series.length > mostGroups;
  const reason = isTooMany ? "many" : found?.refusal;
  const refused = column && reason && { column: column.name, reason };
  const ofRows =
    column && found && !reason ? { ...found, name: column.name, unit: column.unit } : undefined;
  if (series.length === 0 || (series.length === 1 && !ofRows)) return { grouping: ofRows, refused };
  const names = series.flatMap(
    ({ name }) =>
      ofRows?.names.map((each) => (series.length > 1 ? `${name}, ${each}` : each)) ?? name,
  );
  const [yColumns, rows] = [yColumnsOf(dataset.roles), rowCount(dataset)];
  const codes = new Int16Array(yColumns.length * rows).map((_, point) => {
    const code = ofRows?.codes[point % rows] ?? 0;
    const first = (yColumns[Math.floor(point / rows)].series * names.length) / series.length;
    return code < 0 ? code : first + code;
  });
  const { name, unit } =
    ofRows && series.length === 1 ? ofRows : { name: "series", unit: undefined };
  return { grouping: { name, unit, names, codes }, refused };
}

export function groupsAmong(
  points: Int32Array,
  whole: Grouping & Pick<Groups, "name" | "unit">,
): Groups {
  const styles: number[] = [];
  const codeOfStyle: number[] = [];
  const codes = new Uint16Array(points.length);
  for (let i = 0; i < points.length; i++) {
    const style = whole.codes[points[i]];
    codeOfStyle[style] ??= styles.push(style) - 1;
    codes[i] = codeOfStyle[style];
  }
  return {
    name: whole.name,
    unit: whole.unit,
    names: styles.map((style) => whole.names[style]),
    styles,
    codes,
  };
}
