import { readWorkbook } from "../../wasm/table/read-workbook.js";
import type { ImportedTable, ReadRequest } from "../domain/table/dataset.js";
import { toImportedTable } from "./reader-service.js";

export async function readSheet(
  request: ReadRequest,
  onProgress: (share: number) => void,
): Promise<ImportedTable> {
  const bytes = new Uint8Array(await request.file.arrayBuffer());
  return toImportedTable(readWorkbook(bytes, { ...request.options, onProgress }), request);
}
