import { unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { limits } from "../library/limits.js";
import { LsqError } from "../library/lsq-error.js";
import { checkFileSize } from "./grid.js";
import { tableError } from "./notes.js";
import { checkOptions } from "./options.js";
import { readCells } from "./read-cells.js";
import type { ReadOptions, SheetCell, Table } from "./types.js";

export interface Workbook extends Table {
  sheets: string[];
  sheet: string;
}

/** A sheet's XML is several times the size of the same table as CSV. */
const maxUnpackedBytes = 4 * limits.fileBytes;

/**
 * Every entry point of read-excel-file starts a worker to inflate a large sheet, which a page's
 * policy may forbid. An archive that is only stored needs none, and its size is known beforehand.
 */
function withoutCompression(archive: Uint8Array): Uint8Array {
  let bytes = 0;
  const parts = unzipSync(archive, {
    filter({ name, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      bytes += originalSize;
      if (bytes <= maxUnpackedBytes) return true;
      throw tableError("workbookTooLarge", { megabytes: maxUnpackedBytes / 1e6 });
    },
  });
  return zipSync(parts, { level: 0 });
}

/** A sheet stores times as fractions of a day, and the library rounds 09:00 down to 08:59:59.999. */
function mendTime(cell: SheetCell): SheetCell {
  return cell instanceof Date && cell.getUTCMilliseconds() === 999 ? new Date(+cell + 1) : cell;
}

async function readSheets(file: Blob) {
  try {
    return await readXlsxFile(withoutCompression(new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    throw error instanceof LsqError ? error : tableError("workbookBroken", {});
  }
}

/** Reads one sheet of an .xlsx file: the named one, or else the first that holds numbers. */
export async function readWorkbook(
  file: Blob,
  options: ReadOptions & { sheet?: string } = {},
): Promise<Workbook> {
  checkOptions(options, { sheet: (value) => typeof value === "string" });
  if (!(file instanceof Blob)) throw tableError("workbookBroken", {});
  if (file.size === 0) throw tableError("tableEmpty", {});
  checkFileSize(file.size);

  const { sheet: wanted, ...readOptions } = options;
  const all = await readSheets(file);
  const sheets = all.map(({ sheet }) => sheet);
  if (wanted !== undefined && !sheets.includes(wanted)) {
    throw tableError("workbookNoSheet", { name: wanted, sheets: sheets.join(", ") });
  }

  let refusal = tableError("tableEmpty", {});
  // A cover sheet may hold a number or two, so a single row is taken only if nothing else is found.
  let singleRow: Workbook | undefined;
  for (const { sheet, data } of all) {
    if (wanted !== undefined && sheet !== wanted) continue;
    try {
      const cells = data.map((row) => row.map(mendTime));
      const workbook = { ...readCells(cells, readOptions), sheets, sheet };
      if (workbook.columns[0].values.length > 1) return workbook;
      singleRow ??= workbook;
    } catch (error) {
      if (!(error instanceof LsqError)) throw error;
      if (error.code === "tableNoNumbers") refusal = error;
      else if (error.code !== "tableEmpty") throw error;
    }
  }
  if (singleRow) return singleRow;
  throw refusal;
}
