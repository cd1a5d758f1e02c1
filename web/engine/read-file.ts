// Reading has a worker of its own, which ends with the job, so that a big file neither stalls the
// animation nor keeps its memory.
import { limits } from "../../wasm/library/limits.js";
import { pageError } from "../domain/failure.js";
import type { ImportedTable, ReadRequest, Undecoded } from "../domain/table/dataset.js";
import { readerLocation, workbookLocation } from "./locations.js";
import { Remote } from "./remote.js";

export const nameOf = (file: Blob) => (file instanceof File ? file.name : undefined);

/** `progress` hears null at the start, before anything is known. */
export async function readFile(
  request: ReadRequest,
  signal: AbortSignal,
  progress: (share: number | null) => void,
): Promise<ImportedTable | Undecoded> {
  signal.throwIfAborted();
  if (request.file.size > limits.fileBytes)
    throw pageError("fileTooLarge", { megabytes: limits.fileBytes / 1e6 });
  const remote = new Remote(
    /\.xls[xm]$/i.test(nameOf(request.file) ?? "") ? workbookLocation : readerLocation,
  );
  signal.addEventListener("abort", () => remote.stop());
  progress(null);
  const result = await remote.call(request, progress).finally(() => remote.stop());
  // The worker sends back a copy of the file, but the page tells files apart by identity.
  return { ...result, request };
}
