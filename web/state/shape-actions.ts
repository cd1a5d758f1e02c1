// Switches between shapes. Each shape's settings are remembered, for when it is chosen again.

import { chosenShape } from "../domain/fit/chosen-shape.js";
import type { ListedShape, ShapeChoice } from "../domain/fit/model-spec.js";
import { constraintsFor, listedShapeOf, powerNames } from "../domain/fit/model-spec.js";
import { centerOf, isSingleCurve, nameInEquation } from "../domain/fit/polynomial.js";
import { polynomialText } from "../domain/fit/series-model.js";
import { isPreset, presets } from "../domain/fit/shapes.js";
import { symbolsOf } from "../domain/formula/column-symbols.js";
import { quoted } from "../domain/formula/lexemes.js";
import type { Sample } from "../domain/table/sample.js";
import { changeModel } from "./actions.js";
import type { WorkDocument } from "./document.js";
import type { Parts } from "./state.js";

/** The model as an editable formula. With several inputs, it is a linear one to start from. */
export function formulaText({ model, sample }: Pick<WorkDocument, "model" | "sample">): string {
  if (model.kind === "formula") return chosenShape(model, sample).text;
  if (!sample.x) {
    const symbols = symbolsOf(sample.inputs).slice(0, 12);
    return ["w0", ...symbols.map((symbol, j) => `w${j + 1}*${quoted(symbol)}`)].join(" + ");
  }
  // The coefficients are named as in the result, so that fixed values keep their meaning.
  const curve = { x: sample.x };
  const polynomial = { ...model, degree: Math.max(1, model.degree) };
  const center = polynomial.degree > 1 ? centerOf(model, curve) : 0;
  const names = powerNames(polynomial).map((name, j) =>
    isSingleCurve(sample) ? nameInEquation(polynomial, curve, j) : name,
  );
  return polynomialText(names, model.fitIntercept ? 0 : 1, center);
}

/** Whether this is a curve in the dose itself, and the doses cover two decades in growing steps. */
function suitsLogAxis({ formula = "" }: ShapeChoice, { x }: Sample): boolean {
  const meanings = isPreset(formula) ? Object.values(presets[formula].parameters) : [];
  if (!x || x.calendar || x.range[0] < 0 || !meanings.includes("midDose")) return false;
  const doses = x.values.filter((dose) => dose > 0).sort();
  const highest = x.range[1];
  return highest >= 100 * doses[0] && highest > 4 * doses[doses.length >> 1];
}

export function useShape(state: Parts<"doc" | "view">, choice: ShapeChoice): void {
  const { model, settings } = state.doc;
  const { formula, degree } = settings;
  state.view.lastChoices[listedShapeOf(model)] = {
    ...(model.kind === "formula" ? { formula } : { degree }),
    ...(model.parameters.length > 0 && constraintsFor(model.parameters)),
  };
  changeModel(state, { ...choice, ...(suitsLogAxis(choice, state.doc.sample) && { logX: true }) });
}

export function chooseShape(state: Parts<"doc" | "view">, shape: ListedShape): void {
  const { doc, view } = state;
  if (shape === listedShapeOf(doc.model)) return;
  const first: ShapeChoice =
    shape === "line" || shape === "polynomial"
      ? { degree: shape === "line" ? 1 : Math.max(2, doc.settings.degree) }
      : { formula: shape === "formula" ? formulaText(doc) : shape };
  useShape(state, view.lastChoices[shape] ?? first);
}
