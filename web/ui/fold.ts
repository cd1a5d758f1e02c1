import { ref } from "lit/directives/ref.js";
import { html } from "lit/html.js";

const used = new WeakSet<Element>();

/** Controls that wait behind a title. It opens when they come into use, and only the reader shuts it. */
export function fold(title: string, inUse: boolean, body: unknown) {
  const follow = (element?: Element) => {
    if (!element) return;
    if (inUse && !used.has(element)) element.setAttribute("open", "");
    used[inUse ? "add" : "delete"](element);
  };
  return html`<details class="fold" ${ref(follow)}><summary>${title}</summary><div class="stack">${body}</div></details>`;
}
