// Pastes, drops and keys. An embed hears only what is aimed at it; the site's own page hears all.
import { importFile, importText } from "../state/importing.js";
import type { Playground } from "../state/playground.js";

function fieldOf(event: Event): HTMLElement | undefined {
  const [target] = event.composedPath();
  const editable =
    "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";
  return target instanceof HTMLElement && target.matches(editable) ? target : undefined;
}

export function listenForShortcuts(host: HTMLElement, pg: Playground, signal: AbortSignal): void {
  const { wholePage } = pg;
  const area: GlobalEventHandlers = wholePage ? document : host;
  const inDialog = () => host.shadowRoot?.querySelector("dialog[open]");

  // On the document, because browsers send a paste to the selection, not to the focused canvas.
  document.addEventListener(
    "paste",
    (event) => {
      if (event.defaultPrevented || pg.readonly || inDialog()) return;
      if (!wholePage && !host.matches(":focus-within")) return;
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const file = event.clipboardData?.files[0];
      if (fieldOf(event)?.matches("input") && !text.trim().includes("\n")) return;
      event.preventDefault();
      if (file && !text) importFile(pg, file);
      else importText(pg, text);
    },
    { signal },
  );

  area.addEventListener(
    "dragover",
    (event) => {
      if (!pg.readonly && event.dataTransfer?.types.includes("Files")) event.preventDefault();
    },
    { signal },
  );

  area.addEventListener(
    "drop",
    (event) => {
      const file = event.dataTransfer?.files[0];
      if (pg.readonly || !file) return;
      event.preventDefault();
      importFile(pg, file);
    },
    { signal },
  );

  area.addEventListener(
    "keydown",
    (event) => {
      if (event.defaultPrevented || event.altKey || fieldOf(event) || inDialog()) return;
      const key = event.key.toLowerCase();
      if (event.ctrlKey || event.metaKey) {
        if (key === "y" || (key === "z" && event.shiftKey)) pg.store.redo();
        else if (key === "z") pg.store.undo();
        else return;
        event.preventDefault();
        return;
      }
      // A presenter's clicker sends Page Up and Page Down.
      const usesArrows = (event.composedPath()[0] as Element).matches?.("input, select");
      const turn = {
        pagedown: 1,
        pageup: -1,
        ...(!usesArrows && { arrowright: 1, arrowleft: -1 }),
      }[key];
      if (!pg.lesson || !turn) return;
      event.preventDefault();
      pg.lesson.turn(turn);
    },
    { signal },
  );

  // Slides and notebooks have keys of their own, and cannot see that the focus is in a field here.
  if (!wholePage) {
    host.addEventListener(
      "keydown",
      (event) => {
        const inControl = (event.composedPath()[0] as Element).matches("input, select");
        const leaves = event.ctrlKey || event.metaKey || ["Tab", "Escape"].includes(event.key);
        if (event.defaultPrevented || (inControl && !leaves)) event.stopPropagation();
      },
      { signal },
    );
  }

  // A slider's drag can end anywhere.
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => pg.store.end(), { signal });
}
