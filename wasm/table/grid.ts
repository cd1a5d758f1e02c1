import { limits } from "../library/limits.js";
import { tableError } from "./notes.js";
import type { DecimalMark } from "./types.js";

/**
 * Text is trimmed, and "" is blank. Only a spreadsheet or JSON gives typed numbers, and only a
 * spreadsheet dates.
 */
export type Cell = string | number | Date;

export interface Row {
  line: number;
  cells: Cell[];
  /** Whether only a horizontal rule, such as Markdown's, separates it from the row above. */
  isUnderRule?: boolean;
  /** How many lines just above it were left out as hidden, and so are not blank lines. */
  hiddenAbove?: number;
}

/** What every source is turned into, before anything is known of its layout. No row is blank. */
export interface Grid {
  rows: Row[];
  /**
   * Whether it was split at spaces, in which case a blank cell leaves no trace and a name of two
   * words becomes two cells.
   */
  spaced?: boolean;
  /** The original text, if it was split at spaces. */
  text?: string;
  /** Whether each row is a named list, as from `x = [1, 2]`. */
  lists?: boolean;
  /** The decimal mark that the syntax implies. */
  decimal?: DecimalMark;
}

/** This is Excel's own limit. */
const maxColumns = 16_384;
/**
 * Lines are counted before titles, comments and footers are known, so this many are allowed for
 * them.
 */
const spareLines = 10_000;

export function checkSize(rows: number, columns: number): void {
  if (rows > limits.rows) throw tableError("tableTooManyRows", { limit: limits.rows });
  if (columns > maxColumns) throw tableError("tableTooManyColumns", { limit: maxColumns });
  checkRawSize(rows, rows * columns);
}

export function checkRawSize(lines: number, cells: number): void {
  if (lines > limits.rows + spareLines)
    throw tableError("tableTooManyRows", { limit: limits.rows });
  if (cells > limits.cells) throw tableError("tableTooManyCells", { limit: limits.cells });
}

export function checkFileSize(bytes: number): void {
  if (bytes > limits.fileBytes) {
    throw tableError("tableTooLarge", { megabytes: limits.fileBytes / 1e6 });
  }
}

/** Converts a value from JSON or from a spreadsheet. */
export function toCell(value: unknown): Cell {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "" : value;
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? "").trim();
}

export function isFilled(cell: Cell | undefined): boolean {
  return cell !== undefined && cell !== "";
}

/** The number of cells up to the last one that holds something. */
export function filledWidth(row: Row): number {
  let end = row.cells.length;
  while (end > 0 && row.cells[end - 1] === "") end--;
  return end;
}

export function cellText(cell: Cell | undefined): string {
  if (cell instanceof Date) return cell.toISOString().replace("T00:00:00.000Z", "");
  return String(cell ?? "");
}

export function followsBlankLine(rows: Row[], index: number): boolean {
  return index > 0 && rows[index].line > rows[index - 1].line + 1 + (rows[index].hiddenAbove ?? 0);
}

/** Samples rows from the top, where the header is, and from the bottom, past any long preamble. */
export function sampleRows(rows: Row[]): Row[] {
  return rows.length <= 400 ? rows : [...rows.slice(0, 200), ...rows.slice(-200)];
}
