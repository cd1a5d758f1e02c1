import { html } from "lit/html.js";

/** A text that is sent with Enter or a button. */
export function fieldWithButton(
  label: string,
  action: string,
  send: (event: Event, text: string) => void,
  { value = "", readonly = false } = {},
) {
  const submit = (event: Event) => {
    event.preventDefault();
    send(event, (event.target as Element).querySelector("input")?.value ?? "");
  };
  return html`<form class="field-with-button" @submit=${submit}>
    <input type="text" aria-label=${label} placeholder=${label} autocomplete="off" spellcheck="false" enterkeyhint="done" maxlength="100" .value=${value} ?readonly=${readonly} />
    <button aria-disabled=${readonly}>${action}</button>
  </form>`;
}
