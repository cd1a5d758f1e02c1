import { html, nothing } from "lit/html.js";
import { type Entry, numberOf } from "../../report/entry.js";
import { phraseHtml } from "../../ui/phrase-html.js";

/** A row of the table of numbers. `field` takes the place of a value that is typed. */
export function entryRow(entry: Entry, action: unknown = nothing, field?: unknown) {
  const caveat = entry.caveat ? html`<p class="danger" role="status">${entry.caveat}</p>` : nothing;
  return html`<tr>
    <th scope="row">${phraseHtml(entry.symbol)}</th>
    <td><span class="value">${field ?? html`<b>${numberOf(entry)}</b>`} <span>${entry.unit}</span></span> <span class="note">${entry.meaning}</span>${caveat}</td>
    <td>${action}</td>
  </tr>`;
}

/** An entry's number, and the "± error" or "(interval)" that follows it, if one does. */
export function valueAndError(entry: Entry): [value: string, error?: string] {
  const text = numberOf(entry);
  const [, value = text, error] = /^([^(].*?) ([±(].*)$/.exec(text) ?? [];
  return [value, error];
}
