import { html } from "lit/html.js";
import { byHeight, type Fragment, type Phrase } from "../format/phrase.js";

function fragmentHtml({ text, italic, fraction }: Fragment): unknown {
  if (!fraction) return italic ? html`<i>${text}</i>` : text;
  return html`<span class="fraction">${fraction.map((part) => html`<span>${phraseHtml(part)}</span>`)}</span>`;
}

export function phraseHtml(phrase: Phrase) {
  return byHeight(phrase).map((group) => {
    const fragments = group.map(fragmentHtml);
    return group[0].raised ? html`<sup>${fragments}</sup>` : fragments;
  });
}
