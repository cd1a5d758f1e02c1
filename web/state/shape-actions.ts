// Switches between shapes. Each shape's settings are remembered, for when it is chosen again.

import { chosenShape } from "../domain/fit/chosen-shape.js";
import type { ListedShape, ShapeChoice } from "../domain/fit/model-spec.js";
import { constraintsFor, isBasis, listedShapeOf, powerNames } from "../domain/fit/model-spec.js";
import { centerOf, isSingleCurve, nameInEquation } from "../domain/fit/polynomial.js";
import { polynomialText } from "../domain/fit/series-model.js";
import { isPreset, presets } from "../domain/fit/shapes.js";
import { symbolsOf } from "../domain/formula/column-symbols.js";
import { quoted } from "../domain/formula/lexemes.js";
import { automaticPeaks } from "../domain/scene/peak-setting.js";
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
  if (isBasis(model)) return polynomialText(powerNames({ degree: 1, fitIntercept: true }), 0, 0);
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
  const { formula, peaks, degree, knots, bumps } = settings;
  state.view.lastChoices[listedShapeOf(model)] = {
    ...(model.kind === "formula" ? { formula, peaks } : { degree, knots, bumps }),
    ...(model.parameters.length > 0 && constraintsFor(model.parameters)),
  };
  changeModel(state, {
    knots: 0,
    bumps: 0,
    ...choice,
    ...(suitsLogAxis(choice, state.doc.sample) && { logX: true }),
  });
}

/** The peaks as a formula to edit. It starts from their fit, which a general search might not find. */
function peaksAsFormula({ results }: Parts<"results">): ShapeChoice {
  const { formula, model } = results.overview ?? {};
  if (!formula?.peaks?.peaks.length) return { formula: presets.peak.formula };
  return { formula: formula.text, startValues: model?.start ?? {} };
}

function firstChoice(state: Parts<"doc" | "results">, shape: ListedShape): ShapeChoice {
  const { doc } = state;
  if (shape === "line") return { degree: 1 };
  if (shape === "polynomial") return { degree: Math.max(2, doc.settings.degree) };
  // Far fewer than the points, so that the first fit has one answer.
  const knots = Math.max(2, Math.min(6, Math.floor(doc.sample.rows.length / 3)));
  if (shape === "spline") return { degree: 3, knots };
  if (shape === "bumps") return { bumps: knots + 2 };
  if (shape === "peaks") return { formula: "", peaks: automaticPeaks };
  if (shape !== "formula") return { formula: shape };
  return doc.settings.peaks ? peaksAsFormula(state) : { formula: formulaText(doc) };
}

export function chooseShape(state: Parts<"doc" | "view" | "results">, shape: ListedShape): void {
  if (shape === listedShapeOf(state.doc.model)) return;
  useShape(state, state.view.lastChoices[shape] ?? firstChoice(state, shape));
}
