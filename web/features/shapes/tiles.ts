import { html, nothing } from "lit/html.js";
import { shapesFor } from "../../domain/fit/chosen-shape.js";
import { shapeOf } from "../../domain/fit/model-spec.js";
import { type ShapeName, shapeNames } from "../../domain/fit/shapes.js";
import { chooseSuitedShape } from "../../state/shape-actions.js";
import type { Controlled } from "../../ui/typed-setting.js";
import { degreeSlider } from "./degree-slider.js";
import { formulaBox, presetChoice } from "./formula-box.js";
import { bestOfShape } from "./recommendation.js";
import { sketchOf } from "./sketches.js";

/** The tiles, the formula, and the preset or the degree. */
export function shapeTiles(state: Controlled) {
  const { doc, results, t } = state;
  const current = shapeOf(doc.model);
  const choose = (shape: ShapeName) => {
    const comparison = results.of("comparison");
    chooseSuitedShape(state, shape, comparison && bestOfShape(comparison, shape)?.choice);
  };
  return html`<div class="shape-tiles" role="group" part="shapes" aria-label=${t.settings.formula}>
      ${(shapesFor(doc.sample) ?? shapeNames).map((shape) => html`<button type="button" aria-pressed=${shape === current} @click=${() => choose(shape)}>${sketchOf(shape)}${t.shapes[shape]}</button>`)}
    </div>
    ${current === "polynomial" ? degreeSlider(state) : nothing}
    ${current === "polynomial" || (current === "line" && !doc.sample.x) ? nothing : html`<div class="formula-row">${formulaBox(state)}${presetChoice(state)}</div>`}`;
}
