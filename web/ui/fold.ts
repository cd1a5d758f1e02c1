import { Directive, directive, type ElementPart } from "lit/directive.js";
import { html, noChange } from "lit/html.js";

class OpenOnUse extends Directive {
  private wasInUse = false;

  render(_: boolean) {
    return noChange;
  }

  override update({ element }: ElementPart, [inUse]: [boolean]) {
    if (inUse && !this.wasInUse) element.setAttribute("open", "");
    this.wasInUse = inUse;
    return noChange;
  }
}

const openOnUse = directive(OpenOnUse);

/** Collapsible controls. They open when they come into use, and only the reader closes them. */
export function fold(title: string, inUse: boolean, body: unknown) {
  return html`<details class="fold" ${openOnUse(inUse)}><summary>${title}</summary><div class="stack">${body}</div></details>`;
}
