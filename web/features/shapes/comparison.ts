// "Which shape suits the data?": each shape at its best, with the recommended one first.

import { html, nothing } from "lit/html.js";
import { chosenShape } from "../../domain/fit/chosen-shape.js";
import type { ShapeChoice } from "../../domain/fit/model-spec.js";
import { listedShapeOf, modelSpecOf } from "../../domain/fit/model-spec.js";
import { shapeNames } from "../../domain/fit/shapes.js";
import { defaults } from "../../domain/scene/settings.js";
import type { Sample } from "../../domain/table/sample.js";
import type { Candidate, ShapeComparison } from "../../engine/jobs/comparison.js";
import { entryOf } from "../../locales/shape-names.js";
import { useShape } from "../../state/shape-actions.js";
import type { Parts } from "../../state/state.js";
import { bestOfShape, candidateName, isInUse, recommendationText } from "./recommendation.js";
import { sketchOf } from "./sketches.js";
import { shapeWords } from "./words.js";

/** Empty for a polynomial, whose name says it all. */
function formulaOf(choice: ShapeChoice, sample: Sample): string {
  const model = modelSpecOf({ ...defaults, ...choice });
  return model.kind === "formula" ? chosenShape(model, sample).text : "";
}

type Comparing = Parts<"doc" | "view" | "t">;

const scoreOf = ({ score }: Candidate) => score ?? Number.MAX_VALUE;

/** To one decimal while the difference is small enough to matter. */
function scoreText(difference: number): string {
  const size = Math.abs(difference).toFixed(Math.abs(difference) < 100 ? 1 : 0);
  return difference <= -0.05 ? `−${size}` : size;
}

function markOf(state: Comparing, comparison: ShapeComparison, each: Candidate) {
  const { best, passedOver, rivals, reason } = comparison;
  const words = shapeWords(state.t).compare;
  const mark = (text: string) => html`<b class="mark">${text}</b>`;
  if (reason === "noneFits") return nothing;
  if (each === best) return mark(words.suits);
  if (rivals.includes(each)) return mark(words.tied);
  const scoresLower = best !== null && scoreOf(each) < scoreOf(best);
  return each === passedOver || scoresLower ? mark(words.passedOver) : nothing;
}

function row(state: Comparing, comparison: ShapeComparison, each: Candidate) {
  const { doc, t } = state;
  const words = shapeWords(t).compare;
  const { choice, score, outcome, parameters } = each;
  const name = candidateName(t, each);
  const use = () => useShape(state, { ...choice, fixed: {} });
  const action = isInUse(each, doc.model)
    ? html`<button type="button" class="link" aria-disabled="true">${words.inUse}</button>`
    : html`<button type="button" class="link" aria-label=${words.useNamed(name)} @click=${use}>${words.use}</button>`;
  const title = html`<span>${name} ${markOf(state, comparison, each)} <code>${formulaOf(choice, doc.sample)}</code></span>`;
  const numbers =
    score === null
      ? html`<td colspan="2" class="note">${words.noScore[outcome]}</td>`
      : html`<td>${parameters}</td><td>${scoreText(score - (comparison.best?.score ?? 0))}</td>`;
  return html`<tr>
    <th scope="row"><div>${sketchOf(entryOf(listedShapeOf(modelSpecOf({ ...defaults, ...choice }))))}${title}</div></th>
    ${numbers}
    <td>${outcome === "undefined" ? nothing : action}</td>
  </tr>`;
}

/** A row for each family of curves, and for any other that the recommendation names. */
function shownRows(comparison: ShapeComparison): Candidate[] {
  const { candidates, best, passedOver, rivals } = comparison;
  const ofFamilies = shapeNames.flatMap(
    (shape) =>
      bestOfShape(comparison, shape) ?? candidates.find((each) => each.shape === shape) ?? [],
  );
  const others = new Set([...ofFamilies, ...rivals, ...(passedOver ? [passedOver] : [])]);
  const sorted = [...others]
    .filter((each) => each !== best)
    .sort((a, b) => scoreOf(a) - scoreOf(b));
  return best ? [best, ...sorted] : sorted;
}

export function comparisonTable(state: Comparing, comparison: ShapeComparison) {
  const { doc, t } = state;
  const words = shapeWords(t).compare;
  const { criterion, best, rows, total } = comparison;
  if (!best) return html`<p class="note">${words.tooFew}</p>`;
  const { loss, fixed, penalty } = doc.settings;
  const isPlain = loss === "squared" && penalty === "none" && Object.keys(fixed).length === 0;
  return html`<p class="shape-verdict" part="comparison">${recommendationText(t, comparison)}</p>
    <table class="comparison" aria-label=${words.title}>
      <tr><th scope="col">${t.settings.formula}</th><th scope="col">${words.parameters}</th><th scope="col">${words.score}</th><td></td></tr>
      ${shownRows(comparison).map((each) => row(state, comparison, each))}
    </table>
    <p class="note">${words.how(criterion === "aicc" ? "AICc" : "χ² + 2k")} ${isPlain ? nothing : words.plainly} ${rows < total ? words.onPart(rows) : nothing}</p>`;
}
