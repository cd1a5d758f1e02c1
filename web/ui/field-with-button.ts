import { html } from "lit/html.js";

/** A text that is sent with Enter or a button. It is no form, since a sandboxed frame submits none. */
export function fieldWithButton(
  label: string,
  action: string,
  send: (event: Event, text: string) => void,
  { value = "", readonly = false } = {},
) {
  const submit = (event: Event) => {
    const field = (event.target as Element).parentElement?.querySelector("input");
    send(event, field?.value ?? "");
  };
  const key = (event: KeyboardEvent) =>
    event.key === "Enter" && !event.isComposing && submit(event);
  return html`<div class="field-with-button">
    <input type="text" aria-label=${label} placeholder=${label} autocomplete="off" spellcheck="false" enterkeyhint="done" maxlength="100" .value=${value} ?readonly=${readonly} @keydown=${key} />
    <button type="button" aria-disabled=${readonly} @click=${submit}>${action}</button>
  </div>`;
}
