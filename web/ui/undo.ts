import { html, nothing } from "lit/html.js";
import type { Parts } from "../state/state.js";
import { iconButton } from "./icons.js";

export const undoButton = ({ doc, t }: Parts<"doc" | "t">) =>
  iconButton("undo", t.data.undo, () => doc.undo(), !doc.canUndo);

export const redoButton = ({ doc, t }: Parts<"doc" | "t">) =>
  iconButton("redo", t.data.redo, () => doc.redo(), !doc.canRedo);

/** Undo and Redo for a phone, where the buttons above the plot are scrolled out of reach. */
export function floatingUndo(state: Parts<"doc" | "t">) {
  const { doc } = state;
  if (!doc.canUndo && !doc.canRedo) return nothing;
  return html`<div class="history">${doc.canRedo ? redoButton(state) : nothing}${undoButton(state)}</div>`;
}
