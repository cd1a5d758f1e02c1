// "How it was read": the first lines of the file as they were taken, and a control for each guess.

import { html, nothing } from "lit/html.js";
import { byLanguage, encodingNames } from "../../../wasm/table/text/encodings.js";
import type { PreviewLine } from "../../../wasm/table/types.js";
import type { ImportedTable, ReadRequest } from "../../domain/table/dataset.js";
import { wordFailure } from "../../locales/index.js";
import { localConventions } from "../../state/opening.js";
import { readAgain } from "../../state/read-again.js";
import { button, choicesOf, labelled, select, textField } from "../../ui/fields.js";
import { closeModal, modal } from "../../ui/modal.js";
import { encodingChoices, type Importer, list, noteItems } from "./notes.js";
import { partChoice } from "./part-choice.js";
import { importWords } from "./words.js";

type Options = ReadRequest["options"];

/** Reads the table on show again, without the options that the reader has set. */
function guessAgain(state: Importer, { request, how }: ImportedTable): void {
  readAgain(
    state,
    { file: request.file, options: localConventions() },
    { sheet: how.sheet, block: how.block },
  );
}

function controls(state: Importer, imported: ImportedTable, again: (patch: Options) => void) {
  const words = importWords(state.t).table;
  const { request, how } = imported;
  const choice = <Key extends keyof Options>(
    key: Key,
    label: string,
    choices: [Options[Key], string][],
    current: Options[Key],
  ) => {
    // The current value may not be in the list, as with a separator that a file's sep= line names.
    if (!choices.some(([value]) => value === current))
      choices.unshift([current, String(current ?? words.lists)]);
    return labelled(
      label,
      select(label, choices, current, (value) => again({ [key]: value })),
    );
  };
  const setHeaderRow = (text: string) => {
    const line = Number(text.normalize("NFKC"));
    if (!Number.isInteger(line) || line < 0) return words.notLine;
    again(
      line > 0 ? { headerRow: line, header: undefined } : { headerRow: undefined, header: false },
    );
  };
  const encodings = byLanguage(
    encodingNames.map((encoding) => ({ encoding })),
    navigator.languages,
  ).map(({ encoding }): [string, string] => [encoding, encoding]);
  const isText = how.sheet === undefined;
  return html`<div class="guesses">
    ${partChoice(state, imported)}
    ${how.transpose ? nothing : labelled(words.headerRow, textField(words.headerRow, String(how.headerRow ?? ""), setHeaderRow, words.none))}
    ${isText ? choice("separator", words.separator, choicesOf(words.separators), how.separator) : nothing}
    ${choice("forceDecimal", words.decimal, choicesOf(words.decimals), how.decimal)}
    ${how.dateOrder ? choice("forceDateOrder", words.dateOrder, choicesOf(words.dateOrders), how.dateOrder) : nothing}
    ${choice(
      "transpose",
      words.orientation,
      [
        [false, words.down],
        [true, words.across],
      ],
      how.transpose,
    )}
    ${isText && request.file instanceof File ? choice("encoding", words.encoding, encodings, how.encoding) : nothing}
  </div>`;
}

function preview(state: Importer, { how }: ImportedTable, again: (patch: Options) => void) {
  const words = importWords(state.t).table;
  const width = Math.max(...how.preview.map(({ cells }) => cells.length));
  const row = ({ line, role, cells }: PreviewLine) => {
    const choose = () => again({ headerRow: line, header: undefined });
    const number =
      how.transpose || line === 0
        ? line || ""
        : html`<button type="button" class="link" title=${words.useAsHeader(line)} aria-label=${words.useAsHeader(line)} @click=${choose}>${line}</button>`;
    // A title is longer than any cell, and must not stretch the first column.
    const shown =
      role === "skipped"
        ? html`<td colspan=${width}>${cells.filter(Boolean).join("  ·  ")}</td>`
        : Array.from({ length: width }, (_, at) => html`<td>${cells[at]}</td>`);
    return html`<tr data-role=${role}><td>${number}</td><th scope="row">${words.roles[role]}</th>${shown}</tr>`;
  };
  return html`<div class="lines" role="region" aria-label=${words.firstLines} tabindex="0"><table>${how.preview.map(row)}</table></div>`;
}

export function importPanel(state: Importer, imported: ImportedTable) {
  const { view, t } = state;
  const words = importWords(t).table;
  const again = (patch: Options) => readAgain(state, imported.request, patch);
  const failure = view.notice && "failure" in view.notice ? view.notice.failure : undefined;
  const undecoded =
    view.notice && "undecoded" in view.notice ? view.notice.undecoded : imported.undecoded;
  const { rows } = imported.how.sources;
  const body = html`<div class="stack">
    ${controls(state, imported, again)}
    ${failure ? html`<p class="danger" role="alert">${wordFailure(t, failure)} ${words.unchanged}</p>` : nothing}
    ${undecoded ? encodingChoices(state, undecoded) : nothing}
    ${preview(state, imported, again)}
    <p role="status"><b>${words.size(rows.length, imported.how.formats.length)}</b> ${words.keepsEdits}</p>
    ${list(noteItems(state, imported))}
    <div class="row">
      ${button(words.guessAgain, () => guessAgain(state, imported))}
      ${button(words.done, () => closeModal(state), "primary")}
    </div>
  </div>`;
  return modal(state, words.title, body, () => view.show({ showsImport: false }), "import-panel");
}
