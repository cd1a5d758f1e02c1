// A button whose choices open in a panel beneath it. The panel is a modal dialog, so the browser
// keeps the focus in it, closes it on Escape and hands the focus back.
import { html, nothing } from "lit/html.js";
import type { Parts } from "../state/state.js";
import { modal } from "./modal.js";

class OpenMenu {
  /** `from` is where the button was when it was pressed. */
  open?: { name: string; from: DOMRect };
}

export interface Menu {
  /** Tells it from the other menus. It is also the class of its button's wrapper, after "menu-". */
  name: string;
  /** The panel's heading. */
  title: string;
  /** What the button shows, if that is not the title. */
  face?: unknown;
  /** Called only while the menu is open. `closeModal` closes it. */
  body(): unknown;
}

/** The style of an element of the class "menu-anchor", whose dialog opens under `from`. */
export const anchorAt = ({ left, bottom }: Pick<DOMRect, "left" | "bottom">) =>
  `--left:${left}px;--top:${bottom + 4}px`;

export function menu(state: Parts<"view" | "host" | "t">, { name, title, face, body }: Menu) {
  const menus = state.view.stateOf(OpenMenu);
  const from = menus.open?.name === name && menus.open.from;
  const show = (open: OpenMenu["open"]) => {
    menus.open = open;
    state.host.redraw();
  };
  const press = (event: Event) =>
    show({ name, from: (event.currentTarget as Element).getBoundingClientRect() });
  return html`<div class="menu-anchor menu-${name}" .style=${from ? anchorAt(from) : ""}>
    <button type="button" class="opens-menu" aria-haspopup="dialog" aria-expanded=${Boolean(from)} title=${face ? title : nothing} @click=${press}><span>${face ?? title}</span></button>
    ${from ? modal(state, title, body(), () => show(undefined), "dropdown") : nothing}
  </div>`;
}
