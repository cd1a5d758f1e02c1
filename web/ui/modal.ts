import { ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";
import type { Parts } from "../state/state.js";
import { iconButton } from "./icons.js";

/** The modal dialog that a view has open. */
class OpenModal {
  element?: HTMLDialogElement;

  readonly attach = (element?: Element): void => {
    // A dialog that a menu opens is drawn before or after the menu goes, so only arrivals count.
    if (element) this.element = element as HTMLDialogElement;
    queueMicrotask(() => {
      if (this.element?.isConnected && !this.element.open) this.element.showModal();
    });
  };
}

/** Closes the dialog element itself, which hands the focus back to the button that opened it. */
export const closeModal = ({ view }: Parts<"view">) => view.stateOf(OpenModal).element?.close();

function closeIfOutside({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): void {
  if (target !== currentTarget) return;
  const dialog = target as HTMLDialogElement;
  const box = dialog.getBoundingClientRect();
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) dialog.close();
}

export function modal(
  state: Parts<"view" | "t">,
  title: string,
  body: unknown,
  closed: () => void,
  kind = "",
) {
  const { attach } = state.view.stateOf(OpenModal);
  const closeButton = iconButton("close", state.t.close, () => closeModal(state));
  return html`<dialog class="card ${kind}" aria-labelledby="dialog-title" @close=${closed} @pointerdown=${closeIfOutside} ${ref(attach)}>
    <header><h2 id="dialog-title">${title}</h2>${closeButton}</header>
    ${body}
  </dialog>`;
}
