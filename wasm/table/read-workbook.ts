import XLSX, { type CellObject, type WorkBook } from "@e965/xlsx/dist/xlsx.mini.min";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { limits } from "../library/limits.js";
import { LsqError } from "../library/lsq-error.js";
import { checkFileSize, checkRawSize, isFilled, type Row } from "./grid.js";
import { Notes, tableError } from "./notes.js";
import { checkOptions } from "./options.js";
import { readGrid } from "./read-grid.js";
import { type HiddenRows, hiddenRowsOf } from "./text/hidden-rows.js";
import { cellReader, withKnownFormats } from "./text/sheet-cells.js";
import type { ReadOptions, Table } from "./types.js";

/** A sheet's XML is several times the size of the same table as CSV. */
const maxUnpackedBytes = 4 * limits.fileBytes;

/**
 * Unpacks only the XML, up to a limit, because SheetJS would inflate pictures too, and to any size.
 */
function unpack(archive: Uint8Array): Record<string, Uint8Array> {
  let bytes = 0;
  const parts = unzipSync(archive, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      bytes += originalSize;
      if (bytes <= maxUnpackedBytes) return true;
      throw tableError("workbookTooLarge", { megabytes: maxUnpackedBytes / 1e6 });
    },
  });
  const styles = parts["xl/styles.xml"];
  if (styles) parts["xl/styles.xml"] = strToU8(withKnownFormats(strFromU8(styles)));
  return parts;
}

function open(bytes: Uint8Array): WorkBook & { hidden: Map<string, HiddenRows> } {
  try {
    const wanted = { cellNF: true, cellText: false, cellHTML: false, cellFormula: false };
    const parts = unpack(bytes);
    const book = XLSX.read(zipSync(parts, { level: 0 }), { dense: true, ...wanted });
    const sheets: { name?: string; id?: string }[] = book.Workbook?.Sheets ?? [];
    const hidden = new Map(sheets.map(({ name = "", id = "" }) => [name, hiddenRowsOf(parts, id)]));
    return { ...book, hidden };
  } catch (error) {
    throw error instanceof LsqError ? error : tableError("workbookBroken", {});
  }
}

/**
 * SheetJS's arrays are sparse, and forEach skips their holes. A run of empty columns shrinks to
 * one.
 */
function rowsOf(book: WorkBook, name: string): Row[] {
  const data: CellObject[][] = book.Sheets[name]["!data"] ?? [];
  const used = new Set<number>();
  let count = 0;
  data.forEach((cells) => {
    count++;
    for (const key of Object.keys(cells)) used.add(Number(key));
  });
  const columns = [...used]
    .sort((a, b) => a - b)
    .flatMap((column) => (column === 0 || used.has(column - 1) ? column : [column - 1, column]));
  checkRawSize(count, count * columns.length);
  const read = cellReader(book.Workbook?.WBProps?.date1904 ?? false);
  return data
    .flatMap((cells, index) => ({ line: index + 1, cells: columns.map((at) => read(cells[at])) }))
    .filter(({ cells }) => cells.some(isFilled));
}

/**
 * Leaves hidden rows out if a filter is in use, as Excel does when copying, unless an option
 * decides.
 */
function rowsToRead(
  rows: Row[],
  hidden: HiddenRows | undefined,
  options: ReadOptions,
  notes: Notes,
) {
  if (!hidden?.lines.length) return rows;
  const lines = new Set(hidden.lines);
  const isRead = options.hiddenRows ?? !hidden.isFiltered;
  const filled = rows.map(({ line }) => line).filter((line) => lines.has(line));
  const place = { alternative: { hiddenRows: !isRead } };
  notes.addLines(isRead ? "hiddenRowsRead" : "hiddenRowsLeftOut", filled, {}, place);
  if (isRead) return rows;
  return rows
    .filter(({ line }) => !lines.has(line))
    .map((row) => {
      let hiddenAbove = 0;
      while (lines.has(row.line - hiddenAbove - 1)) hiddenAbove++;
      return { ...row, hiddenAbove };
    });
}

/**
 * Reads one sheet of an .xlsx file: the named one, or else the first visible one that holds
 * numbers.
 */
export function readWorkbook(
  bytes: Uint8Array,
  options: ReadOptions & { sheet?: string } = {},
): Table {
  checkOptions(options, { sheet: (value) => typeof value === "string" });
  if (bytes.length === 0) throw tableError("tableEmpty", {});
  checkFileSize(bytes.length);
  const book = open(bytes);
  const isHidden = (name: string) => book.Workbook?.Sheets?.find((s) => s.name === name)?.Hidden;
  const sheets = book.SheetNames.filter((name) => book.Sheets[name] && !book.Sheets[name]["!type"]);
  if (sheets.length === 0) throw tableError("workbookBroken", {});
  if (options.sheet !== undefined && !sheets.includes(options.sheet)) {
    throw tableError("workbookNoSheet", { name: options.sheet, sheets: sheets.join(", ") });
  }

  let refusal = tableError("tableEmpty", {});
  // A cover sheet may hold a number or two, so a single row is taken only if nothing else is found.
  let singleRow: Table | undefined;
  const hiddenLast = [...sheets.filter((name) => !isHidden(name)), ...sheets.filter(isHidden)];
  for (const sheet of options.sheet === undefined ? hiddenLast : [options.sheet]) {
    try {
      const notes = new Notes();
      const rows = rowsToRead(rowsOf(book, sheet), book.hidden.get(sheet), options, notes);
      const table = readGrid({ rows }, options, notes, { sheet, sheets });
      if (table.columns[0].values.length > 1) return table;
      singleRow ??= table;
    } catch (error) {
      if (!(error instanceof LsqError)) throw error;
      if (error.code === "tableNoNumbers") refusal = error;
      else if (error.code !== "tableEmpty") throw error;
    }
  }
  if (singleRow) return singleRow;
  throw refusal;
}
