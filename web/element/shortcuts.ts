// Handles pastes, drops and keys. An embed listens only on itself, and the site on the whole page.
import { type Opener, openFile, openText } from "../state/opening.js";
import { isBeingTyped } from "../ui/fields.js";

const comesFrom = (event: Event, selector: string) =>
  (event.composedPath()[0] as Element).matches?.(selector);

function fieldOf(event: Event): HTMLElement | undefined {
  const [target] = event.composedPath();
  const editable =
    "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";
  return target instanceof HTMLElement && target.matches(editable) ? target : undefined;
}

export function listenForShortcuts(tag: HTMLElement, state: Opener, signal: AbortSignal): void {
  const { doc, view, host } = state;
  const area: GlobalEventHandlers = host.site ? document : tag;
  const openDialog = (selector: string) =>
    tag.shadowRoot?.querySelector<HTMLDialogElement>(`dialog[open]${selector}`);
  // The menus above the plot change the work as the controls around them do.
  const inDialog = () => openDialog(":not(.enlarged, .toolbar *)");

  // On the site, what is opened takes the place of a step whose points are fixed.
  const takesFiles = () => host.site || !host.readonly;

  const paste = (event: ClipboardEvent) => {
    if (event.defaultPrevented || !takesFiles() || inDialog()) return;
    if (!host.site && !tag.matches(":focus-within")) return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const file = event.clipboardData?.files[0];
    // A paste into a field stays there, except in the box that is offered for pasting a table.
    if (fieldOf(event)?.matches(":not([data-takes-table])")) return;
    event.preventDefault();
    openDialog(":is(.toolbar *)")?.close();
    if (file && !text) openFile(state, file);
    else openText(state, text);
  };
  const dragOver = (event: DragEvent) => {
    if (takesFiles() && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  const drop = (event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (event.defaultPrevented || !takesFiles() || files.length === 0) return;
    event.preventDefault();
    openFile(state, ...files);
  };

  // Ctrl+Z is left to a field only while it holds text that has not yet been entered.
  const undoOrRedo = (event: KeyboardEvent, key: string) => {
    const field = fieldOf(event);
    if (!["y", "z"].includes(key) || (field && isBeingTyped(field))) return;
    event.preventDefault();
    const history = (!view.lesson && view.editor) || doc;
    if (key === "y" || event.shiftKey) history.redo();
    else history.undo();
  };
  // A presenter's clicker sends Page Up and Page Down.
  const turnLesson = (event: KeyboardEvent, key: string) => {
    const usesArrows = comesFrom(event, "input, select");
    const arrows = !usesArrows && { arrowright: 1, arrowleft: -1 };
    const turn = { pagedown: 1, pageup: -1, ...arrows }[key];
    if (!view.lesson || !turn || fieldOf(event)?.matches(":read-write")) return;
    event.preventDefault();
    // A question goes with its step, and would take the focus out of an embed.
    tag.shadowRoot?.activeElement?.closest(".question")?.parentElement?.focus();
    view.lesson.turn(turn);
  };
  const keyDown = (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || inDialog()) return;
    (event.ctrlKey || event.metaKey ? undoOrRedo : turnLesson)(event, event.key.toLowerCase());
  };
  // Slides and notebooks have shortcuts of their own, and the shadow DOM hides from them that the
  // focus is in a field, so those keys are kept from reaching them.
  const keepKey = (event: KeyboardEvent) => {
    const { key } = event;
    const presses = key === " " || key === "Enter";
    const isForControl =
      comesFrom(event, "input, select, textarea") ||
      (presses && comesFrom(event, "button, summary, a"));
    const leaves = event.ctrlKey || event.metaKey || ["Tab", "Escape"].includes(key);
    if (event.defaultPrevented || openDialog("") || (isForControl && !leaves))
      event.stopPropagation();
  };
  // A slide show would take a drag for a swipe to the next slide.
  const keepDrag = (event: Event) => {
    if ((event as PointerEvent).buttons !== 0 && comesFrom(event, "canvas, input"))
      event.stopPropagation();
  };
  // A sandboxed frame fires no `submit`. It does click the form's button, for the Enter key too.
  const submit = (event: Event) => {
    const button = (event.target as Element).closest("button");
    if (button?.type !== "submit" || !button.form) return;
    event.preventDefault();
    if (button.form.reportValidity())
      button.form.dispatchEvent(new Event("submit", { cancelable: true }));
  };

  // This listens on the document, because browsers send a paste to the selection, not to the focused canvas.
  document.addEventListener("paste", paste, { signal });
  area.addEventListener("dragover", dragOver, { signal });
  area.addEventListener("drop", drop, { signal });
  area.addEventListener("keydown", keyDown, { signal });
  tag.shadowRoot?.addEventListener("click", submit, { signal });
  if (!host.site) {
    tag.addEventListener("keydown", keepKey, { signal });
    for (const type of ["pointermove", "touchmove"])
      tag.addEventListener(type, keepDrag, { signal, passive: true });
  }
  // The drag of a slider can end outside the element.
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => doc.end(), { signal });
}
