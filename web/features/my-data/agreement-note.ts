// Under the numbers: how well the curve agrees with the points, and the fit's caveats.

import { html, nothing } from "lit/html.js";
import type { Caveat } from "../../domain/fit/caveats.js";
import { withErrors } from "../../domain/table/column-roles.js";
import type { Statement } from "../../report/statement.js";
import { constrain } from "../../state/actions.js";
import { changeTable } from "../../state/change-table.js";
import type { Parts } from "../../state/state.js";
import { button } from "../../ui/fields.js";
import { term } from "../../ui/glossary-term.js";
import { myDataWords } from "./words.js";

type Editor = Parts<"doc" | "view" | "host" | "t">;

/** A button that acts on a caveat, if one press can deal with it. */
function remedy(state: Editor, caveat: Caveat) {
  const { doc, host, t } = state;
  const words = myDataWords(t).remedies;
  if (caveat.kind === "lowerMinimum" || caveat.kind === "otherMinimum")
    return button(words[caveat.kind], () => constrain(state, ...caveat.values), "link");
  if (caveat.kind !== "lowCounts" || host.readonly) return nothing;
  const useCounts = () =>
    changeTable(state, withErrors(doc.dataset, doc.dataset.roles.y, { kind: "counts" }));
  return button(words.lowCounts, useCounts, "link");
}

function caveats(state: Editor, { fitCaveats, intervalCaveats }: Statement) {
  if (fitCaveats.length + intervalCaveats.length === 0) return nothing;
  return html`<div class="note caption" part="caption">
    ${fitCaveats.map(({ caveat, sentence }) => html`<p>${sentence} ${remedy(state, caveat)}</p>`)}
    ${intervalCaveats.map((sentence) => html`<p>${sentence}</p>`)}
  </div>`;
}

export function agreementNote(state: Editor, statement: Statement) {
  const { doc, t } = state;
  const { sample, agreement, quality } = statement;
  const { sentence, advice, offer } = agreement;
  const rescale = (errorBars: "absolute" | "relative") =>
    button(myDataWords(t).offers[errorBars], () => doc.set({ errorBars }), "link");
  return html`<div class="verdict" part="verdict">
    <p role="status">${sample.deviations ? html`<b>${sentence}</b>` : sentence} ${advice}</p>
    <p class="note">${quality.map(([words, name]) => (name ? term(t, name, words) : words))}</p>
    ${offer ? rescale(offer) : nothing}
    ${caveats(state, statement)}
  </div>`;
}
