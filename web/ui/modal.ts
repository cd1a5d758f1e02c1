import { ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";
import type { Strings } from "../locales/en.js";
import { iconButton } from "./icons.js";

let shown: HTMLDialogElement | undefined;

function show(element?: Element): void {
  shown = element as HTMLDialogElement | undefined;
  queueMicrotask(() => shown?.isConnected && !shown.open && shown.showModal());
}

/** Closing the element itself is what hands the focus back to the button that opened it. */
export const closeModal = () => shown?.close();

function closeIfOutside({ target, clientX: x, clientY: y }: MouseEvent): void {
  const box = target === shown && shown.getBoundingClientRect();
  if (box && (x < box.left || x > box.right || y < box.top || y > box.bottom)) closeModal();
}

export function modal(t: Strings, title: string, body: unknown, closed: () => void, kind = "") {
  return html`<dialog class="card ${kind}" aria-labelledby="dialog-title" @close=${closed} @pointerdown=${closeIfOutside} ${ref(show)}>
    <header><h2 id="dialog-title">${title}</h2>${iconButton("close", t.close, closeModal)}</header>
    ${body}
  </dialog>`;
}
