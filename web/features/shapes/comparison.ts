// "Which shape suits the data?": each shape at its best, from the lowest score up.

import { html, nothing } from "lit/html.js";
import { chosenShape } from "../../domain/fit/chosen-shape.js";
import type { ShapeChoice } from "../../domain/fit/model-spec.js";
import { modelSpecOf } from "../../domain/fit/model-spec.js";
import { shapeNames } from "../../domain/fit/shapes.js";
import type { Candidate } from "../../domain/fit/shapes-ranking.js";
import { defaults } from "../../domain/scene/settings.js";
import type { Sample } from "../../domain/table/sample.js";
import type { ShapeComparison } from "../../engine/jobs/comparison.js";
import { useShape } from "../../state/shape-actions.js";
import type { Parts } from "../../state/state.js";
import { bestOfShape, candidateName, comparisonVerdict, isInUse } from "./recommendation.js";
import { sketchOf } from "./sketches.js";
import { shapeWords } from "./words.js";

/** Empty for a polynomial, whose name says it all. */
function formulaOf(choice: ShapeChoice, sample: Sample): string {
  const model = modelSpecOf({ ...defaults, ...choice });
  return model.kind === "formula" ? chosenShape(model, sample).text : "";
}

type Comparing = Parts<"doc" | "view" | "t">;

const scoreOf = ({ score }: Candidate) => score ?? Number.MAX_VALUE;

function row(state: Comparing, comparison: ShapeComparison, each: Candidate, lowest: number) {
  const { doc, t } = state;
  const words = shapeWords(t).compare;
  const { shape, choice, score, outcome, parameters } = each;
  const name = candidateName(t, each);
  const { best, ties } = comparison;
  const mark = [best, ...ties].includes(each) && (ties.length > 0 ? words.tied : words.suits);
  const use = () => useShape(state, { ...choice, fixed: {} });
  const action = isInUse(each, doc.model)
    ? html`<button type="button" class="link" aria-disabled="true">${words.inUse}</button>`
    : html`<button type="button" class="link" aria-label=${words.useNamed(name)} @click=${use}>${words.use}</button>`;
  return html`<tr>
    <th scope="row"><div>${sketchOf(shape)}<span>${name} ${mark ? html`<b class="mark">${mark}</b>` : nothing} <code>${formulaOf(choice, doc.sample)}</code></span></div></th>
    ${score === null ? html`<td colspan="2" class="note">${words.noScore[outcome]}</td>` : html`<td>${parameters}</td><td>${(score - lowest).toFixed(score - lowest < 100 ? 1 : 0)}</td>`}
    <td>${outcome === "undefined" ? nothing : action}</td>
  </tr>`;
}

export function comparisonTable(state: Comparing, comparison: ShapeComparison) {
  const { doc, t } = state;
  const words = shapeWords(t).compare;
  const { candidates, criterion, best, ties, lucky, rows, total } = comparison;
  if (!best) return html`<p class="note">${words.tooFew}</p>`;
  const shown = shapeNames
    .flatMap(
      (shape) =>
        [...ties, lucky].find((each) => each?.shape === shape) ??
        bestOfShape(comparison, shape) ??
        candidates.find((each) => each.shape === shape) ??
        [],
    )
    .sort((a, b) => Number(b === best) - Number(a === best) || scoreOf(a) - scoreOf(b));
  const lowest = Math.min(...shown.map(scoreOf));
  const { loss, fixed, penalty } = doc.settings;
  const isPlain = loss === "squared" && penalty === "none" && Object.keys(fixed).length === 0;
  return html`<p class="shape-verdict" part="comparison">${comparisonVerdict(t, comparison)} ${lucky ? words.lucky(candidateName(t, lucky)) : nothing}</p>
    <table class="comparison" aria-label=${words.title}>
      <tr><th scope="col">${t.settings.formula}</th><th scope="col">${words.parameters}</th><th scope="col">${words.score}</th><td></td></tr>
      ${shown.map((each) => row(state, comparison, each, lowest))}
    </table>
    <p class="note">${words.how(criterion === "aicc" ? "AICc" : "χ² + 2k")} ${isPlain ? nothing : words.plainly} ${rows < total ? words.onPart(rows) : nothing}</p>`;
}
