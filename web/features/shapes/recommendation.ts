// What the comparison of shapes comes to, in words.

import type { ModelSpec } from "../../domain/fit/model-spec.js";
import { formulaSetting } from "../../domain/fit/model-spec.js";
import type { ShapeName } from "../../domain/fit/shapes.js";
import { type Candidate, leaders } from "../../domain/fit/shapes-ranking.js";
import type { ShapeComparison } from "../../engine/jobs/comparison.js";
import type { Strings } from "../../locales/en.js";
import { shapeWords } from "./words.js";

/** By the rule for all of them: within 2 of its lowest score, the one with the fewest parameters. */
export function bestOfShape({ candidates, best }: ShapeComparison, shape: ShapeName) {
  if (best?.shape === shape) return best;
  return leaders(candidates.filter((each) => each.shape === shape)).at(0);
}

export function isInUse({ choice }: Candidate, model: ModelSpec): boolean {
  if (model.kind === "formula") return choice.formula === formulaSetting(model);
  return choice.degree === model.degree && choice.fitIntercept === model.fitIntercept;
}

export function candidateName(t: Strings, { shape, choice }: Candidate): string {
  const words = shapeWords(t);
  if (shape === "polynomial") return words.polynomial(choice.degree ?? 2);
  return shape === "formula" ? words.yours : t.shapes[shape];
}

export function comparisonVerdict(t: Strings, { best, ties }: ShapeComparison): string {
  const words = shapeWords(t).compare;
  if (!best) return words.tooFew;
  const name = candidateName(t, best);
  if (ties.length === 0) return words.best(name);
  const others = ties.map((each) => candidateName(t, each));
  return words.tie(
    name,
    others,
    ties.every(({ parameters }) => parameters > best.parameters),
  );
}
