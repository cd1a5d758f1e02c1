import { nothing } from "lit/html.js";
import { withRole } from "../../domain/table/column-roles.js";
import { changeTable } from "../../state/change-table.js";
import type { Parts } from "../../state/state.js";
import { button } from "../../ui/fields.js";
import { importWords } from "./words.js";

/**
 * Whether error bars may be chosen automatically. An author's figure has only those that it names.
 */
export const mayGuess = ({ doc }: Parts<"doc">) => doc.work.piece.origin !== "author";

export function swapButton(state: Parts<"doc" | "view" | "t">, kind = "") {
  const { doc, t } = state;
  const swap = () =>
    changeTable(state, withRole(doc.dataset, doc.dataset.roles.inputs[0], "y", mayGuess(state)));
  return doc.sample.x && !doc.dataset.roles.series
    ? button(importWords(t).columns.swap, swap, kind)
    : nothing;
}
