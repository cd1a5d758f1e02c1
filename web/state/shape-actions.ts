// Going from one shape to another. What the new one has no use for is kept for the way back.

import { chosenShape, shapeNameOf } from "../domain/fit/chosen-shape.js";
import { lineFormula, presetsOf, type ShapeName } from "../domain/fit/shapes.js";
import { quoted, symbolsOf } from "../domain/formula/column-formula.js";
import type { Piece } from "../domain/scene/piece.js";
import { type ModelSettings, modelPart } from "../domain/scene/settings.js";
import { centerFor } from "../format/equation.js";
import { changeModel } from "./actions.js";
import type { WorkDocument } from "./document.js";
import type { Parts } from "./state.js";

type Choice = Partial<Pick<ModelSettings, "formula" | "degree" | "fitIntercept" | "fixed">>;

/** How each shape was when the reader last left it. */
const lastChoices = new WeakMap<Piece, Partial<Record<ShapeName, Choice>>>();

/** The model on show as a formula that can be edited. With several inputs, a first one to start from. */
export function formulaText({ doc }: { doc: Pick<WorkDocument, "sample" | "settings"> }): string {
  const { sample } = doc;
  const { formula, degree, fitIntercept } = doc.settings;
  if (formula) return chosenShape(formula, sample).text;
  if (!sample.x) {
    const symbols = symbolsOf(sample.inputs).slice(0, 12);
    return ["w0", ...symbols.map((symbol, j) => `w${j + 1}*${quoted(symbol)}`)].join(" + ");
  }
  if (degree <= 1) return fitIntercept ? lineFormula.formula : "slope*x";
  const center = fitIntercept ? centerFor(sample.x.range, degree) : 0;
  const x = center ? `(x ${center > 0 ? "-" : "+"} ${Math.abs(center)})` : "x";
  const terms = Array.from(
    { length: degree + 1 },
    (_, j) => `w${j}${["", `*${x}`][j] ?? `*${x}^${j}`}`,
  );
  return terms
    .slice(fitIntercept ? 0 : 1)
    .reverse()
    .join(" + ");
}

/** A parameter stays fixed unless its name comes to mean something else. */
export function useShape(state: Parts<"doc" | "view">, choice: Choice): void {
  const { work, settings, sample } = state.doc;
  const { formula, degree, fixed } = settings;
  lastChoices.set(work.piece, {
    ...lastChoices.get(work.piece),
    [shapeNameOf(settings)]: formula ? { formula, fixed } : { degree },
  });
  const [was, now] = [formula, choice.formula ?? ""].map(
    (text) => chosenShape(text, sample).preset,
  );
  const changes = (name: string) =>
    was && now?.parameters[name] && was.shape !== now.shape && name !== "c";
  const kept = Object.entries(fixed).filter(([name]) => !changes(name));
  changeModel(state, { fixed: Object.fromEntries(kept), ...choice });
}

/** `suited` is the variant to take if the reader has not yet tried this shape. */
export function chooseShape(state: Parts<"doc" | "view">, shape: ShapeName, suited?: Choice): void {
  const { work, settings } = state.doc;
  if (shape === shapeNameOf(settings)) return;
  const first: Choice =
    shape === "line" || shape === "polynomial"
      ? { degree: shape === "line" ? 1 : Math.max(2, settings.degree) }
      : { formula: shape === "formula" ? formulaText(state) : presetsOf(shape)[0] };
  useShape(state, lastChoices.get(work.piece)?.[shape] ?? suited ?? first);
}

/** As `chooseShape`, but it first finds out whether an exponential grows or decays. */
export function chooseSuitedShape(
  state: Parts<"doc" | "view" | "results">,
  shape: ShapeName,
  suited?: Choice,
): void {
  const { doc, results } = state;
  if (suited || shape !== "exponential") {
    chooseShape(state, shape, suited);
    return;
  }
  const { work } = doc;
  results.first(async (ask) => {
    const formula = await ask("exponential", { model: modelPart(work.settings) }).catch(
      () => shape,
    );
    if (doc.work === work) chooseShape(state, shape, { formula });
  });
}
