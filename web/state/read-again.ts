import type { ReadRequest } from "../domain/table/dataset.js";
import { mergeImport } from "../domain/table/merge.js";
import { readFile } from "../engine/read-file.js";
import { type Opener, openTable } from "./opening.js";

/**
 * Reads a file in another way. If it is the one on show, that keeps what the reader has done to it.
 * Another sheet is a piece of its own, and so is a reading that has no place for one of their edits.
 */
export function readAgain(
  state: Opener,
  { file, options }: ReadRequest,
  patch: ReadRequest["options"],
): Promise<void> {
  const { doc, view, loader } = state;
  const request = { file, options: { ...options, ...patch } };
  return loader.load(
    ({ signal, progress }) => readFile(request, signal, progress),
    (second) => {
      const first = doc.dataset.imported;
      const isSame =
        "table" in second && first?.request.file === file && first.how.sheet === second.how.sheet;
      if (!isSame) return openTable(state, second);
      const { dataset, isWhole } = mergeImport(first, doc.dataset, second);
      if (isWhole) doc.edit(dataset);
      else doc.open({ ...doc.work, piece: { ...doc.work.piece }, dataset }, true);
      view.show({ notice: { imported: true } });
    },
  );
}
