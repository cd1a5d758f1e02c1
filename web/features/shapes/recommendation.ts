// What the comparison of shapes comes to, in words.

import type { ModelSpec } from "../../domain/fit/model-spec.js";
import { formulaSetting } from "../../domain/fit/model-spec.js";
import { isPreset, type ShapeName } from "../../domain/fit/shapes.js";
import type { Candidate, ShapeComparison } from "../../engine/jobs/comparison.js";
import type { Strings } from "../../locales/en.js";
import { shapeName } from "../../locales/shape-names.js";
import { shapeWords } from "./words.js";

export const bestOfShape = ({ bestOfShapes }: ShapeComparison, shape: ShapeName) =>
  bestOfShapes.find((each) => each.shape === shape);

export function isInUse({ choice }: Candidate, model: ModelSpec): boolean {
  if (model.kind === "formula" && model.peaks) return choice.peaks !== undefined;
  if (model.kind === "formula") return choice.formula === formulaSetting(model);
  if (model.kind !== "polynomial") return false;
  return choice.degree === model.degree && choice.fitIntercept === model.fitIntercept;
}

export function candidateName(t: Strings, { shape, choice }: Candidate): string {
  const words = shapeWords(t);
  if (shape === "polynomial") return words.polynomial(choice.degree ?? 2);
  return isPreset(choice.formula)
    ? shapeName(t, choice.formula)
    : shape === "formula"
      ? words.yours
      : t.shapes[shape];
}

function choiceSentence(t: Strings, best: Candidate, rivals: Candidate[]): string {
  const words = shapeWords(t).compare;
  const name = candidateName(t, best);
  if (rivals.length === 0) return words.best(name);
  const others = rivals.map((each) => candidateName(t, each));
  const isSimplest = rivals.every(({ parameters }) => parameters > best.parameters);
  return words.tie(name, others, isSimplest);
}

/** Where one peak comes closest but misses the data, there may be several. */
export const suggestsPeaks = ({ shape, choice }: Candidate) => shape === "peak" && !choice.peaks;

/** The one recommendation, with its reason. */
export function recommendationText(t: Strings, comparison: ShapeComparison): string {
  const { best, reason, passedOver, rivals } = comparison;
  const words = shapeWords(t).compare;
  if (!best) return words.tooFew;
  if (reason === "noneFits") return words.noneFits(candidateName(t, best), suggestsPeaks(best));
  const choice = choiceSentence(t, best, rivals);
  if (!passedOver) return choice;
  const why = reason === "parabola" ? words.imitatesParabola : words.lucky;
  return `${choice} ${why(candidateName(t, passedOver))}`;
}
