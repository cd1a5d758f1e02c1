// The lists of a workbook's sheets and of a file's tables. Each shows only if there are several.

import { html, nothing } from "lit/html.js";
import type { ImportedTable } from "../../domain/table/dataset.js";
import type { Opener } from "../../state/opening.js";
import { openPart } from "../../state/read-again.js";
import type { Parts } from "../../state/state.js";
import { labelled, select } from "../../ui/fields.js";
import { importWords } from "./words.js";

type Chooser = Opener & Parts<"t">;

/** A table further down than this is reached by giving its header row. */
const mostListed = 1000;

function sheetChoice(state: Chooser, imported: ImportedTable) {
  const { sheets = [], sheet = "" } = imported.how;
  if (sheets.length < 2) return nothing;
  const label = importWords(state.t).table.sheet;
  const choices = sheets.map((name): [string, string] => [name, name]);
  const choose = (name: string) => openPart(state, imported, { sheet: name });
  return labelled(label, select(label, choices, sheet, choose));
}

function blockChoice(state: Chooser, imported: ImportedTable) {
  const { blocks, block = 0, sheet } = imported.how;
  if (!blocks) return nothing;
  const words = importWords(state.t).table;
  const choices = blocks
    .slice(0, Math.max(mostListed, block))
    .map(({ title, from, to }, at): [number, string] => [at + 1, words.blockAt(title, from, to)]);
  const choose = (chosen: number) =>
    openPart(state, imported, { ...(sheet && { sheet }), block: chosen });
  const list = select(words.block, [...choices, [0, words.allBlocks]], block, choose);
  return html`<label class="row block-choice"><span>${words.block}</span>${list}</label>`;
}

export const partChoice = (state: Chooser, imported: ImportedTable) =>
  html`${sheetChoice(state, imported)}${blockChoice(state, imported)}`;
