import { readWorkbook } from "../../wasm/table/read-workbook.js";
import { type Reading, type ReadRequest, toReading } from "./reader-service.js";

export async function readSheet(
  { file, options }: ReadRequest,
  onProgress: (share: number) => void,
): Promise<Reading> {
  const workbook = await readWorkbook(file, { ...options, onProgress });
  return { ...toReading(workbook), sheets: workbook.sheets, sheet: workbook.sheet };
}
