// The reader's table and what its columns are used for. Never changed in place: an edit copies
// the columns that it touches, so that undo is a list of datasets.

import type { Conversion, Uncertainty } from "../../../wasm/table/roles/uncertainty.js";
import type { EncodingChoice } from "../../../wasm/table/text/encodings.js";
import type {
  CellFormat,
  HowRead,
  Note,
  Column as ReadColumn,
  ReadOptions,
} from "../../../wasm/table/types.js";
import type { Failure } from "../failure.js";

interface Named {
  name: string;
  unit?: string;
}

/** Dates are fitted as a count of steps since `origin`, which edits on the plot leave where it is. */
export interface Calendar {
  origin: number;
  step: keyof typeof stepLength;
}

/**
 * Where a column's errors come from. "counts" is √y, and "none" turns off a formula's propagated
 * errors.
 */
export type ErrorSource =
  | { kind: "constant" | "percent"; size: number }
  | { kind: "counts" | "none" }
  | { kind: "column"; column: number; conversion?: Conversion };

/** Text, with the index of an earlier column wherever it names one: T² is `[1, "^2"]`. */
export type ColumnFormula = (string | number)[];

export type NumberColumn = Named & {
  values: Float64Array;
  calendar?: Calendar;
  format?: CellFormat;
  errorSource?: ErrorSource;
  /**
   * After an edit of its sources, `values` and `carried` lag briefly: see state/formula-columns.ts.
   */
  formula?: ColumnFormula;
  /** The errors that the formula propagates from its sources. */
  carried?: Float64Array;
  /** Whether the name is generated from the formula, as it is until the reader gives one. */
  autoNamed?: boolean;
  /** Set if the values are the centres of a histogram's bins. See state/histogram.ts. */
  binWidth?: number;
  /** The rows in which this column's point is left out, while those of other y columns are fitted. */
  excluded?: number[];
  /** By row, the text of each cell that could not be read as a number. Its value is NaN. */
  unreadable?: Record<number, string>;
};
type TextColumn = Named & { texts: string[] };
export type Column = NumberColumn | TextColumn;

/** The columns of one series. Its `ys` are repeats of one measurement. */
export interface SeriesColumns {
  name: string;
  x: number;
  ys: number[];
}

/** Indexes into the columns. */
export interface Roles {
  y: number;
  inputs: number[];
  /** Present when several columns are y. `inputs[0]` and `y` are then the first one's x and first y. */
  series?: SeriesColumns[];
  /** A column, of text or of numbers, whose values name groups of rows. */
  group?: number;
  /** The column of y's weights or errors. If it is null, y's own `errorSource` applies. */
  weights: number | null;
  /** Whether the weight column holds standard deviations, so that a weight is 1/σ². */
  deviations: boolean;
  /** Converts the deviations, if they are in another unit than y or are a fraction of it. */
  conversion?: Conversion;
  /** Whether the reader turned error bars off, so that none are turned on automatically. */
  declined?: boolean;
  /**
   * How the previous y was weighted, in case it becomes y again. It uses names, since indexes
   * change.
   */
  former?: Pick<Roles, "deviations" | "conversion"> & { y: string; weights: string };
}

/** The random choice of rows to hold out, as it stood before the rows were edited. */
export interface Split {
  /** How many rows there were when the split was drawn. */
  size: number;
  /** Each row's index among those rows. Rows that were added later have indexes from `size` up. */
  places: Int32Array;
}

export interface Dataset {
  columns: Column[];
  roles: Roles;
  /** Rows that are left out of the fit but not deleted. */
  excluded: number[];
  /** Identifies each row when rows are added or removed. It defaults to the row's index. */
  ids?: Int32Array;
  /** If this is absent, the split is drawn among the rows now in use. */
  split?: Split;
  /** The example's name, for as long as its columns are unedited. */
  example?: string;
  /** Set if the rows are simulated from the true curve: the settings that last generated them. */
  simulatedWith?: string;
  /** The arrays that the simulation gave. An edit makes a copy, so any other array is edited. */
  simulatedValues?: Float64Array[];
  /** The file that it came from, which is kept only for as long as the page is open. */
  imported?: ImportedTable;
}

/** Which sheet of a workbook, and which of several tables in a sheet or file. */
export type FilePart = Pick<HowRead, "sheet" | "block">;

export interface ReadRequest {
  file: Blob;
  options: ReadOptions & { sheet?: string };
}

/** Text that did not decode, with the encodings in which it would. */
export interface Undecoded {
  request: ReadRequest;
  failure: Failure;
  encodings: EncodingChoice[];
}

export interface ImportedTable {
  request: ReadRequest;
  /** The table as it was imported, with the first guess at its roles. */
  table: Dataset;
  notes: Note[];
  how: HowRead;
  /** The table had one column of numbers, so x is a column of row numbers that was added. */
  numbered: boolean;
  uncertainties: Uncertainty[];
  /** The names of the columns that are no candidates for y: texts, dates, ids and errors. */
  passedOver: string[];
  undecoded?: Undecoded;
}

export const day = 86_400_000;
export const stepLength = {
  second: 1000,
  minute: 60_000,
  hour: 3_600_000,
  day,
  year: 365.25 * day,
};

export function isNumeric(column: Column): column is NumberColumn {
  return "values" in column;
}

export const columnCells = (column: Column): Float64Array | string[] =>
  isNumeric(column) ? column.values : column.texts;

/** Follows a column through an edit: a rename keeps its cells, and a change of cells its name. */
export const isSameColumn = (a: Column, b: Column) =>
  a.name === b.name || columnCells(a) === columnCells(b);

export const isComputed = (column: Column) => isNumeric(column) && column.formula !== undefined;

export function rowCount({ columns: [first] }: Dataset): number {
  return isNumeric(first) ? first.values.length : first.texts.length;
}

export function rowIds(dataset: Dataset): Int32Array {
  return dataset.ids ?? new Int32Array(rowCount(dataset)).map((_, row) => row);
}

/** Where a row of `before` is in `after`, if it is still there. */
export function followRow(before: Dataset, after: Dataset, row: number): number | null {
  if (before.ids === after.ids) return row;
  const found = rowIds(after).indexOf(before.ids?.[row] ?? row);
  return found < 0 ? null : found;
}

export function numberColumn(dataset: Pick<Dataset, "columns">, index: number): NumberColumn {
  return dataset.columns[index] as NumberColumn;
}

export function rolesOf(inputs: number[], y: number): Roles {
  return { y, inputs, weights: null, deviations: false };
}

export function fromPoints(
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  names = ["x", "y"],
): Dataset {
  const columns = [x, y].map((values, i) => ({
    name: names[i],
    values: Float64Array.from(values),
  }));
  return { columns, roles: rolesOf([0], 1), excluded: [] };
}

export function rangeOf(values: ArrayLike<number>): [number, number] {
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  return [low, high];
}

/**
 * Times within one day count from the first of them, and longer spans from the midnight before it.
 */
export function calendarOf([first, last]: [number, number]): Calendar {
  const span = last - first;
  if (span > 0 && span < day) {
    const minutes = span / stepLength.minute;
    return { origin: first, step: minutes <= 5 ? "second" : minutes <= 180 ? "minute" : "hour" };
  }
  const origin = Number.isFinite(first) ? Math.floor(first / day) * day : 0;
  return { origin, step: span > 3 * stepLength.year ? "year" : "day" };
}

export function fromReadColumn(
  { name, unit, kind, values, unreadable }: ReadColumn,
  format: CellFormat,
): Column {
  if (kind === "text") return { name, texts: values };
  const column: NumberColumn = { name, unit, format, values: Float64Array.from(values) };
  if (unreadable) column.unreadable = unreadable;
  if (kind === "date") column.calendar = calendarOf(rangeOf(values));
  return column;
}

/** Converts a cell to the units of the fit. `toCell` converts it back. */
export function toAxis({ calendar }: Pick<NumberColumn, "calendar">, cell: number): number {
  return calendar ? (cell - calendar.origin) / stepLength[calendar.step] : cell;
}

export function toCell({ calendar }: Pick<NumberColumn, "calendar">, value: number): number {
  return calendar ? Math.round(calendar.origin + value * stepLength[calendar.step]) : value;
}
