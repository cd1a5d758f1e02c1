// Which part of a table is fitted: a range of x, and the rows that have certain values in a column.
import { type Column, columnCells, type Dataset, type NumberColumn, toAxis } from "./dataset.js";

/** The two ends of a stretch of a column, as its cells hold them. Null leaves an end open. */
export type Ends = [from: number | null, to: number | null];

export interface Selection {
  /** The lowest and highest x that is fitted. */
  range: Ends;
  /** Only rows with one of these values in this column are fitted. */
  where: { column: string; values: string[] } | null;
}

export const everything: Selection = { range: [null, null], where: null };

export const isOpen = ([from, to]: Ends) => (from ?? to) === null;

/** The ends in the units of the fit. An open one is infinite. */
export const spanOfEnds = ([from, to]: Ends, column: Pick<NumberColumn, "calendar">) =>
  [toAxis(column, from ?? -Infinity), toAxis(column, to ?? Infinity)] as [number, number];

/** A cell as `where` names it. A blank is empty. */
export function cellName(column: Column, row: number): string {
  const cell = columnCells(column)[row];
  return Number.isNaN(cell) ? "" : `${cell}`.trim();
}

/** A test of a row and its x, or undefined if every point passes. A blank x is in any range. */
export function selector({ columns }: Dataset, { range, where }: Selection) {
  if (isOpen(range) && !where) return undefined;
  const [from, to] = spanOfEnds(range, {});
  const column = columns.find(({ name }) => name === where?.column);
  return (row: number, x: number) =>
    !(x < from || x > to) && (!where || (column && where.values.includes(cellName(column, row))));
}
