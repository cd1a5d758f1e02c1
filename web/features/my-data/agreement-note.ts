// Under the numbers: how well the curve agrees with the points, and the fit's caveats.

import { html, nothing } from "lit/html.js";
import type { Statement } from "../../report/statement.js";
import type { Parts } from "../../state/state.js";
import { button } from "../../ui/fields.js";
import { term } from "../../ui/glossary-term.js";
import { myDataWords } from "./words.js";

export function agreementNote({ doc, t }: Parts<"doc" | "t">, statement: Statement) {
  const { sample, agreement, quality, fitCaveats } = statement;
  const { sentence, advice, offer } = agreement;
  const rescale = (errorBars: "absolute" | "relative") =>
    button(myDataWords(t).offers[errorBars], () => doc.set({ errorBars }), "link");
  return html`<div class="verdict" part="verdict">
    <p role="status">${sample.deviations ? html`<b>${sentence}</b>` : sentence} ${advice}</p>
    <p class="note">${quality.map(([words, name]) => (name ? term(t, name, words) : words))}</p>
    ${offer ? rescale(offer) : nothing}
    ${fitCaveats.length > 0 ? html`<p class="note caption" part="caption">${t.sentences(fitCaveats)}</p>` : nothing}
  </div>`;
}
