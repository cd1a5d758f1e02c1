import type { FilePart, ImportedTable, ReadRequest } from "../domain/table/dataset.js";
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
        "table" in second &&
        first?.request.file === file &&
        first.how.sheet === second.how.sheet &&
        (first.how.block ?? second.how.block) === (second.how.block ?? first.how.block);
      if (!isSame) return openTable(state, second);
      const { dataset, keptAllEdits } = mergeImport(first, doc.dataset, second);
      if (keptAllEdits) doc.edit(dataset);
      else doc.open({ ...doc.work, piece: { ...doc.work.piece }, dataset }, true);
      view.show({ notice: { imported: true } });
    },
  );
}

/**
 * Each sheet, and each table in it, is a piece of its own. One that was open earlier comes back as
 * the reader left it.
 */
export function openPart(
  state: Opener,
  { request, how }: ImportedTable,
  part: FilePart,
): Promise<void> {
  const { doc, view, loader } = state;
  const { file, options } = request;
  if (how.sheet === part.sheet && (part.block ?? how.block) === how.block)
    return Promise.resolve(loader.cancel());
  const earlier = doc.partOf(file, part);
  // The options that were chosen for one part say nothing about another, but for the file's own.
  const { encoding, separator } = options;
  const kept = { ...localConventions(), encoding, separator };
  if (!earlier) return readAgain(state, { file, options: kept }, part);
  return loader.load(
    () => earlier,
    (work) => {
      doc.open(work, true);
      view.show({ notice: { imported: true } });
    },
  );
}
