import type { Details } from "../library/lsq-error.js";
import type { NoteCode } from "./messages.js";

/** A missing number or date is NaN. Dates are Unix milliseconds, UTC. */
export type Column = {
  name: string;
  unit?: string;
  /** The text of each cell, by row, that holds something but could not be read, such as "1O.9". */
  unreadable?: Record<number, string>;
} & (
  | { kind: "number"; values: number[] }
  | { kind: "date"; values: number[] }
  | { kind: "text"; values: string[] }
);

/** The part of a column that guessing its role needs. A column of text or dates has no `values`. */
export interface NamedValues {
  name: string;
  unit?: string;
  values?: ArrayLike<number>;
}

/** Something that was left out, or read in one of several possible ways. */
export interface Note {
  code: NoteCode;
  message: string;
  details: Details;
  /** The first line concerned, counted from 1. */
  line?: number;
  /** An index into the table's columns. */
  column?: number;
  /** Read the table again with these options added to get the other interpretation. */
  alternative?: ReadOptions;
}

export interface Table {
  columns: Column[];
  notes: Note[];
  read: HowRead;
}

export type DecimalMark = "." | ",";
type DateOrder = "dmy" | "mdy" | "ymd";
/**
 * A time is counted in the clock's last unit. "10:05" is 605 seconds under "m:ss", and ten hours
 * and five minutes under the other two.
 */
export type Clock = "h:mm" | "h:mm:ss" | "m:ss";

/** How a column writes its cells. */
export interface CellFormat {
  decimal?: DecimalMark;
  dateOrder?: DateOrder;
  /** The year that dates without one were given. */
  year?: number;
  clock?: Clock;
  /** In a column that runs past midnight, a time earlier than this is on the next day. */
  dayStart?: number;
  yearSpans?: boolean;
  magnitudes?: boolean;
}

export interface PreviewLine {
  line: number;
  role: "header" | "units" | "data" | "skipped";
  cells: string[];
}

/** One of several tables in a file, and the lines that it takes up. */
export interface BlockPlace {
  /** The title above it, or else its column names. */
  title: string;
  from: number;
  to: number;
}

/** What was guessed or asked for. Whatever does not apply to the source is left out. */
export interface HowRead {
  encoding?: string;
  sheet?: string;
  sheets?: string[];
  /** The tables in the file or sheet if it has several, and the one that was read, from 1. */
  blocks?: BlockPlace[];
  block?: number;
  separator?: string;
  headerRow?: number;
  transpose: boolean;
  decimal: DecimalMark;
  dateOrder?: DateOrder;
  /** The first lines, down to a few of the data. */
  preview: PreviewLine[];
  /** The format of each column. */
  formats: CellFormat[];
  /**
   * Where each row and column came from: a row's line and a column's place in the line, from 1.
   * With `transpose` it is the other way round.
   */
  sources: { rows: Uint32Array; columns: number[] };
}

export interface ReadOptions {
  /** The encoding of a table that is given as bytes, as any label that TextDecoder knows. */
  encoding?: string;
  /** The decimal mark to assume for a cell such as 1,500, if nothing in the table decides it. */
  decimal?: DecimalMark;
  /** The order to assume for a cell such as 01/02/2024, if nothing in the table decides it. */
  dateOrder?: "dmy" | "mdy";
  /** This and `forceDateOrder` apply whatever the table suggests. */
  forceDecimal?: DecimalMark;
  forceDateOrder?: DateOrder;
  /** " " is any run of spaces, "  " a run of two or more, and "\n" one cell a line. */
  separator?: string;
  /** Which of several tables in the file to read, from 1. With 0 they are read as one. */
  block?: number;
  /** False leaves blank the cells under a value that is written once above its repeats. */
  fillDown?: boolean;
  /** Whether the first row of the table holds names. */
  header?: boolean;
  /** The line on which the header begins, from 1. */
  headerRow?: number;
  /** Whether the last row of a header that has several rows holds the units. */
  unitsRow?: boolean;
  /** Whether a header that is one name short leaves out the first column, as in R, or the last. */
  rowNames?: boolean;
  /** Whether each variable runs along a row. */
  transpose?: boolean;
  /** False keeps times as they are written, even where they seem to run on into the next day. */
  pastMidnight?: boolean;
  /** Whether 59:40 beside 1:00:05 is minutes and seconds. */
  minutesFirst?: boolean;
  /** Whether columns such as 20240131 and 2023.11 are dates. */
  numericDates?: boolean;
  /** Whether the 24 of Jan-24 is a day. */
  yearless?: boolean;
  /** Whether 0.1 beside 20% is 10%. */
  fractions?: boolean;
  /** Whether 2001-02 is a fiscal or school year, and not February. */
  yearSpans?: boolean;
  /** Whether a date and a time, or a year and a month, that stand side by side become one column. */
  joinDates?: boolean;
  /** Whether 800K is 800,000. */
  magnitudes?: boolean;
  /** Whether a workbook's hidden rows are read. */
  hiddenRows?: boolean;
  onProgress?: (fraction: number) => void;
}
