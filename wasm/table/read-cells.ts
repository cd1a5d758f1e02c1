import { type Cell, checkRawSize, isFilled, type Row } from "./grid.js";
import { Notes, tableError } from "./notes.js";
import { checkOptions } from "./options.js";
import { readGrid } from "./read-grid.js";
import type { ReadOptions, SheetCell, Table } from "./types.js";

export function toCell(cell: unknown): Cell {
  if (cell === null || cell === undefined) return "";
  if (typeof cell === "string") return cell.trim();
  if (typeof cell === "number") return Number.isFinite(cell) ? cell : String(cell);
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? "" : cell;
  throw tableError("tableNotCells", {});
}

/** Reads the cells of a spreadsheet. The `line` of a note is the sheet's row number. */
export function readCells(
  sheet: readonly (readonly SheetCell[])[],
  options: ReadOptions = {},
): Table {
  if (!Array.isArray(sheet)) throw tableError("tableNotCells", {});
  checkOptions(options);
  let cellCount = 0;
  for (const row of sheet) {
    if (!Array.isArray(row)) throw tableError("tableNotCells", {});
    cellCount += row.length;
  }
  checkRawSize(sheet.length, cellCount);
  const rows = sheet
    .map((row, index): Row => ({ line: index + 1, cells: Array.from(row, toCell) }))
    .filter((row) => row.cells.some(isFilled));
  return readGrid({ rows }, options, new Notes());
}
