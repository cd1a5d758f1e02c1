import type { CodeScene } from "./scene.js";

export interface Term {
  /** Its place in `fit.terms`. */
  index: number;
  /** The inputs that are multiplied: [0, 0, 1] is x0² x1, and [] is the constant. */
  factors: number[];
}

/** A scene, reduced to what the code has to solve. */
export interface Problem extends CodeScene {
  terms: Term[];
  /** All but the terms that add nothing, which the page gives 0. */
  kept: Term[];
  /** L1 has several equally good answers, so only the terms in the page's are kept. */
  tied: boolean;
  /** The loss is RSS + U (ridge |w|² + l1 |w|₁), where U is the sum of the weights. */
  ridge: number;
  l1: number;
  penalized: boolean;
}

/** In scikit-learn's order. */
function termsOf({ inputs, model }: CodeScene): Term[] {
  const all: number[][] = [[]];
  for (const factors of all) {
    if (factors.length === model.degree) break;
    const first = factors.length ? factors[factors.length - 1] + Number(model.interactionOnly) : 0;
    for (let input = first; input < inputs.length; input++) all.push([...factors, input]);
  }
  return all.slice(model.fitIntercept ? 0 : 1).map((factors, index) => ({ index, factors }));
}

export function termValue({ inputs }: CodeScene, { factors }: Term, row: number): number {
  return factors.reduce((product, input) => product * inputs[input].values[row], 1);
}

export function isConstant(scene: CodeScene, term: Term): boolean {
  const first = termValue(scene, term, 0);
  return (
    Number.isFinite(first) && scene.y.values.every((_, i) => termValue(scene, term, i) === first)
  );
}

export function problemOf(scene: CodeScene): Problem {
  const { model, fit } = scene;
  const terms = termsOf(scene);
  const totalWeight = scene.weights?.reduce((sum, weight) => sum + weight) ?? scene.y.values.length;
  const alpha = model.penalty === "none" ? 0 : model.alpha;
  const l1Share = { none: 0, ridge: 0, lasso: 1, elasticNet: model.l1Ratio }[model.penalty];
  const tied = alpha * l1Share > 0 && !fit.unique;
  const kept = terms.filter((term) => {
    if (fit.coefficients[term.index] !== 0 || term.factors.length === 0) return true;
    return !tied && !fit.redundantTerms.includes(fit.terms[term.index]) && !isConstant(scene, term);
  });
  return {
    ...scene,
    terms,
    kept,
    tied,
    ridge: model.penalty === "ridge" ? alpha / totalWeight : alpha * (1 - l1Share),
    l1: 2 * alpha * l1Share,
    penalized: alpha > 0,
  };
}

export const varying = (terms: Term[]) => terms.filter(({ factors }) => factors.length > 0);

/** Whether only the last terms, if any, were left out. */
export const keepsPrefix = ({ kept }: Problem) => kept.every(({ index }, j) => index === j);

/** The kept terms that L1 has not set to 0. */
export function activeTerms({ kept, fit, l1 }: Problem): Term[] {
  return kept.filter(({ index, factors }) => !l1 || !factors.length || fit.coefficients[index]);
}
