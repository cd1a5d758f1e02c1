// One shape for several series: which parameters they share, and the form in which it is fitted.
import type { OwnQuantity } from "../formula/quantities.js";
import { isPlate } from "../table/groups.js";
import type { Sample } from "../table/sample.js";
import type { FormulaSpec, ModelSpec, PolynomialSpec } from "./model-spec.js";
import { isListed, powerNames } from "./model-spec.js";
import { centerOf } from "./polynomial.js";
import { presets } from "./shapes.js";

interface Problem {
  model: ModelSpec;
  sample: Sample;
}

export const seriesCount = ({ groups }: Pick<Sample, "groups">) => groups?.names.length ?? 1;

/** How many points each curve is drawn through. With many series, each gets fewer. */
export const pointsPerCurve = (sample: Pick<Sample, "groups">, most: number) =>
  Math.min(most, Math.max(41, Math.floor(24_000 / seriesCount(sample))));

/** Whether all the series have one value of this parameter. */
export const isShared = ({ shared, preset }: FormulaSpec, name: string) =>
  isListed(shared ?? (preset && presets[preset].shared) ?? [], name);

/** The sum of the powers of (x − center) from the highest down, each times its coefficient. */
export function polynomialText(names: string[], lowestPower: number, center: number): string {
  const x = center ? `(x ${center > 0 ? "-" : "+"} ${Math.abs(center)})` : "x";
  return names
    .map((name, j) => name + (["", `*${x}`][j + lowestPower] ?? `*${x}^${j + lowestPower}`))
    .reverse()
    .join(" + ");
}

/** A polynomial in one x as a formula, in which each series has coefficients of its own. */
function asFormula(polynomial: PolynomialSpec, sample: Sample): FormulaSpec {
  const { degree, fitIntercept, parallel, loss, delta, errorBars, holdOut, seed } = polynomial;
  const names = powerNames(polynomial);
  const center = degree > 1 ? centerOf({ ...polynomial, parameters: [] }, sample) : 0;
  return {
    kind: "formula",
    // A formula has to name its input, even if it is a constant.
    text: degree === 0 ? `${names[0]} + 0*x` : polynomialText(names, fitIntercept ? 0 : 1, center),
    shared: polynomial.shared ?? (parallel && fitIntercept ? names.slice(1) : []),
    parameters: polynomial.parameters,
    loss,
    delta,
    errorBars,
    holdOut,
    seed,
    polynomial,
  };
}

/**
 * A polynomial has two forms for several series. Indicator terms, which measure each series from
 * the first, can be penalised and descended, but share either nothing or all but the constant. The
 * formula shares and constrains any coefficient, and takes any number of series.
 */
export function modelToFit({ model, sample }: Problem, prefersFormula = false): ModelSpec {
  if (model.kind !== "polynomial" || !sample.x || seriesCount(sample) === 1) return model;
  const formula = asFormula(model, sample);
  const names = powerNames(model);
  const isAsIndicators = names.every(
    (name, j) => isShared(formula, name) === (model.fitIntercept && model.parallel && j > 0),
  );
  const needsFormula =
    isPlate(sample.groups) ||
    !isAsIndicators ||
    model.parameters.some(({ name }) => names.includes(name));
  const prefersIndicators = model.penalty !== "none" || model.degree === 0;
  return needsFormula || (prefersFormula && !prefersIndicators) ? formula : model;
}

/** A report gives each series' own coefficients, unless a quantity names the indicator terms. */
export function reportedModel(problem: Problem & { quantities: OwnQuantity[] }): ModelSpec {
  const namesTerms = problem.quantities.some(({ formula }) => /\bw\d+\b/.test(formula));
  return modelToFit(problem, !namesTerms);
}

/** The parameter that a term of a fit to several series belongs to: Km for Km[low]. */
export const parameterOfTerm = (term: string) => term.replace(/\[.*/s, "");
