import type { ReadRequest } from "../domain/table/dataset.js";
import { mergeImport } from "../domain/table/merge.js";
import { readFile } from "../engine/read-file.js";
import { localConventions, type Opener, openTable } from "./opening.js";

/**
 * Reads a file again with other options. If it is the table on show, the reader's edits are carried
 * over. Where an edit has no place in the new table, that table becomes a piece of its own, so that
 * the edit survives in the old one.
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
      const { dataset, keptAllEdits } = mergeImport(first, doc.dataset, second);
      if (keptAllEdits) doc.edit(dataset);
      else doc.open({ ...doc.work, piece: { ...doc.work.piece }, dataset }, true);
      view.show({ notice: { imported: true } });
    },
  );
}

/** Each sheet is a piece of its own. One that was open earlier comes back as the reader left it. */
export function openSheet(state: Opener, file: Blob, sheet: string): Promise<void> {
  const { doc, view, loader } = state;
  if (doc.work.piece.sheet === sheet) return Promise.resolve(loader.cancel());
  const earlier = doc.sheetOf(file, sheet);
  // The options that were chosen for one sheet say nothing about another.
  if (!earlier) return readAgain(state, { file, options: localConventions() }, { sheet });
  return loader.load(
    () => earlier,
    (work) => {
      doc.open(work, true);
      view.show({ notice: { imported: true } });
    },
  );
}
