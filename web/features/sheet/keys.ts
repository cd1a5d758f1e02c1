// Moving about the table, as in a spreadsheet.

import { isComputed, rowCount } from "../../domain/table/dataset.js";
import { pointAt, rowOfPoint } from "../../domain/table/points.js";
import type { Parts } from "../../state/state.js";
import { inputOf, isBeingTyped } from "../../ui/fields.js";
import { type Place, placeOf, viewportOf } from "./viewport.js";

/** Below the last row is an empty one, which joins the table when something is typed into it. */
export function shownRows({ doc, host }: Parts<"doc" | "host">): number {
  return rowCount(doc.dataset) + Number(!host.readonly);
}

export const selectedRow = ({ doc, view }: Parts<"doc" | "view">) =>
  view.selected === null ? null : rowOfPoint(doc.dataset, view.selected);

export function goTo({ doc, view }: Parts<"doc" | "view">, row: number, column: number): void {
  const viewport = viewportOf(view);
  if (row >= 0) viewport.reveal(row);
  viewport.target = [row, column];
  viewport.tabbedFrom = undefined;
  view.show({
    selected: row >= 0 && row < rowCount(doc.dataset) ? pointAt(doc.dataset, row, column) : null,
  });
}

/**
 * Tab goes through the cells that can be typed in, row after row. It leaves the table at both
 * ends: before the first name, and after an empty row.
 */
function afterTab(
  { doc }: Parts<"doc">,
  columns: number[],
  input: HTMLInputElement,
  back: boolean,
): Place | undefined {
  const [row, column] = placeOf(input);
  const typed = columns.filter((index) => !isComputed(doc.dataset.columns[index]));
  if (back) {
    const before = typed.findLast((index) => index < column);
    if (before !== undefined) return [row, before];
    return row < 0 ? undefined : [row - 1, typed[typed.length - 1]];
  }
  const after = typed.find((index) => index > column);
  if (after !== undefined) return [row, after];
  return row < rowCount(doc.dataset) || isBeingTyped(input) ? [row + 1, typed[0]] : undefined;
}

export function onKey(state: Parts<"doc" | "view" | "host">, event: KeyboardEvent): void {
  const { doc, view, host } = state;
  const viewport = viewportOf(view);
  const input = inputOf(event);
  if (!input.dataset.cell || event.isComposing) return;
  // If Escape had no typing to cancel, it leaves the table, which Tab does only after every cell.
  if (event.key === "Escape" && !event.defaultPrevented)
    input.closest(".table-parts")?.querySelector<HTMLElement>(".table-tools button")?.focus();
  const [row, column] = placeOf(input);
  const isText = input.type === "text";
  const last = rowCount(doc.dataset) - 1;
  const hasBox = (at: number) => at >= 0 && at <= last && !host.readonly;
  const columns = [...doc.dataset.columns.keys()];
  // One chip may span several columns, and an arrow goes past them all.
  const spanned = input.dataset.spans?.split(" ").map(Number) ?? [];
  const order = (hasBox(row) ? [-1, ...columns] : columns).filter(
    (index) => index === column || !spanned.includes(index),
  );
  const whole =
    !isText || (input.selectionStart === 0 && input.selectionEnd === input.value.length);
  const sideways = (step: number, atEdge: boolean): Place | undefined =>
    (whole || atEdge) && !event.shiftKey
      ? [row, order[order.indexOf(column) + step] ?? column]
      : undefined;
  const enter: Place = event.shiftKey
    ? [row - 1, column]
    : [row + 1, viewport.tabbedFrom ?? column];
  const isTab = event.key === "Tab";
  const tabs = isTab && isText && !host.readonly;
  const moves: Record<string, Place | undefined> = {
    ArrowDown: [row + 1, column],
    Enter: row < -1 ? undefined : enter,
    Tab: tabs ? afterTab(state, columns, input, event.shiftKey) : undefined,
    ArrowUp: [row - 1, column],
    PageDown: [row + viewport.room, column],
    PageUp: [Math.max(0, row - viewport.room), column],
    Home: event.ctrlKey || event.metaKey ? [0, column] : undefined,
    End: event.ctrlKey || event.metaKey ? [last, column] : undefined,
    ArrowLeft: sideways(-1, input.selectionEnd === 0),
    ArrowRight: sideways(1, input.selectionStart === input.value.length),
  };
  const move = moves[event.key];
  if (!move) return;
  event.preventDefault();
  if (isText && event.key !== "Enter") input.dispatchEvent(new Event("change"));
  if (!input.validity.valid) return;
  const isAlongRow = isTab && !event.shiftKey && move[0] === row;
  const tabbedFrom = isAlongRow ? (viewport.tabbedFrom ?? column) : undefined;
  const [top, bottom] = move[1] < 0 ? [0, last] : [host.readonly ? -1 : -2, shownRows(state) - 1];
  goTo(state, Math.max(top, Math.min(bottom, move[0])), move[1]);
  viewport.tabbedFrom = tabbedFrom;
}

/** The first click on a cell selects all of it, so that typing replaces it. */
export function onPress({ view }: Parts<"view">, event: MouseEvent): void {
  const input = inputOf(event);
  viewportOf(view).tabbedFrom = undefined;
  if (input.type !== "text" || input.matches(":focus")) return;
  event.preventDefault();
  input.focus({ preventScroll: true });
  if (input.matches(":focus")) input.select();
}
