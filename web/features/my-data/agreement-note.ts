// Under the numbers: how well the curve agrees with the points, and the fit's caveats.

import { html, nothing } from "lit/html.js";
import type { Caveat } from "../../domain/fit/caveats.js";
import { withErrors } from "../../domain/table/column-roles.js";
import type { ErrorSource } from "../../domain/table/dataset.js";
import { yColumnsOf } from "../../domain/table/points.js";
import type { Sample } from "../../domain/table/sample.js";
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
  const words = myDataWords(state.t).remedies;
  if (caveat.kind === "lowerMinimum" || caveat.kind === "otherMinimum")
    return button(words[caveat.kind], () => constrain(state, ...caveat.values), "link");
  return caveat.kind === "lowCounts"
    ? errorsButton(state, words.lowCounts, { kind: "counts" })
    : nothing;
}

/** Gives every y column these errors, or none. */
function errorsButton(state: Editor, text: string, source?: ErrorSource) {
  const { doc, host } = state;
  const apply = () => {
    const ys = yColumnsOf(doc.dataset.roles);
    changeTable(
      state,
      ys.reduce((table, { y }) => withErrors(table, y, source), doc.dataset),
    );
  };
  return host.readonly ? nothing : button(text, apply, "link");
}

/** Whether y is called a count and holds whole numbers, but has been given no errors. */
function mayBeCounts({ y, weights, xDeviations }: Sample): boolean {
  const isCount = (value: number) => Number.isInteger(value) && value >= 0;
  const namesCounts = /(?<![\p{L}])(?:counts?|events|decays|photons)(?![\p{L}])|计数/iu.test(
    y.name,
  );
  const isRate = /\/|\b(?:per|rate)\b|⁻|率/i.test(y.name);
  return !weights && !xDeviations && namesCounts && !isRate && y.values.every(isCount);
}

function countsOffer(state: Editor, { sample, report }: Statement) {
  if (state.host.readonly || report.spec.loss !== "squared" || !mayBeCounts(sample)) return nothing;
  const words = myDataWords(state.t);
  return html`<p class="note">${words.areCounts} ${errorsButton(state, words.remedies.lowCounts, { kind: "counts" })}</p>`;
}

function caveats(state: Editor, { fitCaveats, fewRepeats, intervalCaveats }: Statement) {
  if (fitCaveats.length + intervalCaveats.length === 0 && !fewRepeats) return nothing;
  return html`<div class="note caption" part="caption">
    ${fitCaveats.map(({ caveat, sentence }) => html`<p>${sentence} ${remedy(state, caveat)}</p>`)}
    ${fewRepeats && html`<p>${fewRepeats} ${errorsButton(state, myDataWords(state.t).remedies.fewRepeats)}</p>`}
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
    ${countsOffer(state, statement)}
    ${caveats(state, statement)}
  </div>`;
}
