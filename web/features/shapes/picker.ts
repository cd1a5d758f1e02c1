// The shape in "Fit my data": its menu, its formula as it would be printed, and its options.
import { html, nothing } from "lit/html.js";
import { type ListedShape, listedShapeOf } from "../../domain/fit/model-spec.js";
import { formulaPhrase } from "../../format/formula.js";
import { formulaText } from "../../state/shape-actions.js";
import { button } from "../../ui/fields.js";
import { focusSoon } from "../../ui/focus.js";
import { menu } from "../../ui/menu.js";
import { phraseHtml } from "../../ui/phrase-html.js";
import type { Controlled } from "../../ui/typed-setting.js";
import { countSlider, degreeSlider } from "./degree-slider.js";
import { constantChoice, formulaBox } from "./formula-box.js";
import { shapeLabel, shapeList } from "./list.js";
import { peakOptions } from "./peak-options.js";
import { shapeWords } from "./words.js";

/** The formula of the latest fit, typeset. A formula of the reader's own also keeps its box. */
function typesetFormula(state: Controlled) {
  const { doc, view, results, t } = state;
  const formula = results.of("report")?.formula;
  const edit = (event: Event) => {
    const over = formulaText(doc);
    view.show({ formulaDraft: { over, text: over } });
    focusSoon(event, ".formula-box input");
  };
  const isOwn = listedShapeOf(doc.model) === "formula";
  const hasFailed = !formula && results.outcomes.report;
  const isEditing = isOwn || hasFailed || view.formulaDraft?.over === formulaText(doc);
  const right = formula && phraseHtml(formulaPhrase(formula.expression, { stacked: true }));
  return html`<div class="typeset" part=${isEditing ? nothing : "formula"}>
      ${right ? html`<span role="math" aria-label="y = ${formula.text}"><i>y</i> = ${right}</span>` : nothing}
      ${isEditing ? nothing : button(shapeWords(t).edit, edit, "link")}
    </div>
    ${isEditing ? formulaBox(state) : nothing}`;
}

export function shapePicker(state: Controlled, handles?: (shape: ListedShape) => boolean) {
  const { doc, t } = state;
  const shape = listedShapeOf(doc.model);
  const face = shapeLabel(t, shape);
  return html`<div class="shape-picker" part="shapes">${menu(state, { name: "shapes", title: t.settings.formula, face, body: () => shapeList(state, handles) })}</div>
    ${countSlider(state, "knots")}${countSlider(state, "bumps")}
    ${shape === "polynomial" || shape === "spline" ? degreeSlider(state) : nothing}
    ${doc.model.kind === "formula" && shape !== "peaks" ? typesetFormula(state) : peakOptions(state)}
    ${constantChoice(state)}`;
}
