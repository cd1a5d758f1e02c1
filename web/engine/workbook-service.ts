import { readWorkbook } from "../../wasm/table/read-workbook.js";
import type { Reading, ReadRequest } from "../domain/table/dataset.js";
import { toReading } from "./reader-service.js";

export async function readSheet(
  request: ReadRequest,
  onProgress: (share: number) => void,
): Promise<Reading> {
  const bytes = new Uint8Array(await request.file.arrayBuffer());
  return toReading(readWorkbook(bytes, { ...request.options, onProgress }), request);
}
