import { html } from "lit/html.js";
import { byHeight, type Phrase } from "../format/phrase.js";

export function phraseHtml(phrase: Phrase) {
  return byHeight(phrase).map((group) => {
    const fragments = group.map(({ text, italic }) => (italic ? html`<i>${text}</i>` : text));
    return group[0].raised ? html`<sup>${fragments}</sup>` : fragments;
  });
}
