// The equations above the plot or, with several inputs, the list of terms beside it.

import { html, nothing } from "lit/html.js";
import { isBasis } from "../../../domain/fit/model-spec.js";
import { splitEquation } from "../../../format/equation.js";
import { coefficientText, termName } from "../../../report/term-names.js";
import type { Parts } from "../../../state/state.js";
import { button } from "../../../ui/fields.js";
import { withTerm } from "../../../ui/glossary-term.js";
import { phraseHtml } from "../../../ui/phrase-html.js";
import { equationList } from "../groups/remarks.js";
import { descentNow, hasArrived, isAtTheFit } from "./arrival.js";
import { formulaLength, readouts } from "./readouts.js";
import { plotWords } from "./words.js";

/** The class that sets the font's size. It depends on the model, so it holds while the numbers change. */
function lengthClass(state: Parts<"doc" | "results">): string {
  const { model } = state.doc;
  const letters = formulaLength(state);
  const [isMedium, isLong, isLongest] =
    model.kind === "formula"
      ? [letters > 27, letters > 36, false]
      : [1, 2, 5].map((degree) => (isBasis(model) ? 2 : model.degree) > degree);
  if (isLongest) return "longest";
  return isLong || model.holdOut > 0 ? "long" : isMedium ? "medium" : "";
}

export function equations(state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">) {
  const { doc, view, results, playback, host, t } = state;
  const several = !doc.sample.x;
  if (!view.display.showFit && !view.guessing && !several) return nothing;
  const size = several ? "brief" : lengthClass(state);
  const paired = (view.showsDescent && !view.showsResamples) || view.guessing;
  const brief = host.narrow && !size.startsWith("long") && paired;
  const onPlot = doc.gesture === "point" || doc.gesture === "guess";
  const motion = onPlot ? "held" : doc.gesture || (playback.playing && paired) ? "moving" : "";
  // The best fit comes first, so that it stays put when the descent arrives and its equation goes.
  const shown = readouts(state, brief, view.showsDescent && !isAtTheFit(state)).reverse();
  return html`<div class="readouts ${size} ${motion} ${paired ? "paired" : "alone"} ${hasArrived(state) ? "arrived" : ""}" part="equations">
    ${shown.map(
      ({ kind, label, equation, phrase, list }) => html`<div class="readout ${kind}">
      <div class="note">${withTerm(t, "r-squared", "R²", label)}</div>
      ${several ? nothing : html`<div class="equation" part="${kind}-equation" .style=${`--letters:${equation.length}`} tabindex=${equation.length > 100 || list ? 0 : nothing}>${list ? equationList(list) : phrase ? html`<p>${phraseHtml(phrase)}</p>` : splitEquation(equation).map((term) => html`<span>${term}</span> `)}</div>`}
    </div>`,
    )}
    ${view.answerHidden && results.overview && !view.lesson && view.display.showFit ? button(plotWords(t).reveal, () => view.setDisplay({ revealed: true }), "primary") : nothing}
  </div>`;
}

/** An equation that wraps differently during a drag would move the plot under the pointer. */
export function lockEquationHeight({ currentTarget }: Event): void {
  const block = (currentTarget as Element).querySelector<HTMLElement>(".readouts");
  block?.style.setProperty("--height", `${block.offsetHeight}px`);
}

export function termList(state: Parts<"view" | "results" | "playback" | "t">) {
  const { view, results, t } = state;
  const { overview, run } = results;
  const moving =
    overview &&
    run &&
    view.showsDescent &&
    !isAtTheFit(state) &&
    descentNow(state, overview, run).coefficients;
  return html`<div class="terms" tabindex="0" role="region" aria-label=${plotWords(t).terms}><table>
    <tr><th scope="col">${plotWords(t).term}</th>${moving ? html`<th scope="col" class="descent">${t.tabs.descent}</th>` : nothing}<th scope="col" class="exact">${plotWords(t).exactShort}</th></tr>
    ${overview?.fit.terms.map((_, j) => html`<tr><th scope="row">${termName(t, overview.fit, j)}</th>${moving ? html`<td class="descent">${coefficientText(results.sample, overview.fit, j, moving[j])}</td>` : nothing}<td class="exact">${coefficientText(results.sample, overview.fit, j, overview.fit.coefficients[j])}</td></tr>`)}
  </table></div>`;
}

/** Whether the equations, or the list of terms, are too tall to be pinned with the plot. */
export const isBulky = (state: Parts<"doc" | "results">) =>
  !state.doc.sample.x || state.doc.sample.groups || lengthClass(state).startsWith("long");
