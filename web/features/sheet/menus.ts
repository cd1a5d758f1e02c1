// Tracks which of the table's small dialogs is open. Each appears under the button that opened it.
import { ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";
import type { Failure } from "../../domain/failure.js";
import type { Role } from "../../domain/table/column-roles.js";
import type { NumberColumn } from "../../domain/table/dataset.js";
import type { Parts } from "../../state/state.js";
import type { View } from "../../state/view.js";
import { anchorAt } from "../../ui/menu.js";
import { modal } from "../../ui/modal.js";

/** A formula that is being typed. */
export interface Draft {
  text: string;
  /** If the reader has not chosen one, the role follows from the columns that the formula names. */
  role?: Role;
  /** What `text` gives, once that is known. */
  trial?: { column: NumberColumn } | { failure: Failure };
  trying?: Promise<void>;
  /** Set once the formula has been entered and refused. Until then it may only be unfinished. */
  refused?: boolean;
}

export interface Menu {
  /** The index of the column, or undefined for a new one. */
  column?: number;
  draft?: Draft;
  /** Set for the menu of how several y columns are read. */
  series?: boolean;
  /** A selector of the field to focus once it has been drawn. */
  focus?: string;
}

class Menus {
  /** `from` is where the button that opened it is. */
  open?: Menu & { from: DOMRect };
}

export const menuOf = (view: View): Menu | undefined => view.stateOf(Menus).open;

export function openMenu({ view, host }: Parts<"view" | "host">, event: Event, menu: Menu): void {
  const from = (event.currentTarget as Element).getBoundingClientRect();
  view.stateOf(Menus).open = { ...menu, from };
  host.redraw();
}

export function menuFrame(state: Parts<"view" | "host" | "t">, title: string, body: unknown) {
  const { view, host } = state;
  const menu = view.stateOf(Menus).open;
  const settle = (anchor?: Element) => {
    const field = menu?.focus && anchor?.querySelector<HTMLInputElement>(menu.focus);
    if (menu && anchor) menu.focus = undefined;
    if (!field) return;
    field.focus();
    field.select();
  };
  // This waits for the dialog to open, which itself takes a microtask.
  const drawn = (anchor?: Element) => queueMicrotask(() => queueMicrotask(() => settle(anchor)));
  const closed = () => {
    view.stateOf(Menus).open = undefined;
    host.redraw();
  };
  return html`<div class="menu-anchor" .style=${menu ? anchorAt(menu.from) : ""} ${ref(drawn)}>${modal(state, title, body, closed, "dropdown column-menu")}</div>`;
}
