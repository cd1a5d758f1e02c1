// Formulas of a fit's parameters, with their errors.
import type { Expression } from "../../../wasm/library/formula.js";
import type { Inference, Measured } from "../../../wasm/library/inference.js";
import { type Failure, toRefusal } from "../../domain/failure.js";
import { centredName, coefficientNames, isSingleCurve } from "../../domain/fit/polynomial.js";
import { quoted } from "../../domain/formula/column-formula.js";
import { contains, writeExpression } from "../../domain/formula/expression.js";
import type { FitCache } from "./fit-cache.js";
import type { FitResult } from "./fit-result.js";

interface WorkedOut extends Measured {
  /** In the fit's own parameters, as `expression` is. */
  formula: string;
  expression: Expression;
  /** In the names that it was typed with. */
  typedExpression: Expression;
}

export type Quantity = { typed: string } & (WorkedOut | { failure: Failure });

type Inferred = FitResult & { inference: Inference };

/** What a quantity may call the fit's numbers. */
export function namesOf({ sample }: FitCache, { spec, fit, center }: FitResult) {
  const isCentred = center !== 0 && isSingleCurve(sample);
  return {
    /** For each term, with the usual name first. A polynomial's are measured from x = 0. */
    names: fit.terms.map((name, j) =>
      spec.kind === "formula" ? [name] : coefficientNames(spec, sample, j),
    ),
    /** The coefficients of the powers of (x − center), if the equation is written in those. */
    centredNames: isCentred ? fit.terms.map((_, j) => centredName(j)) : [],
  };
}

/** Coefficient `k` once the origin of x has moved to `origin`: the sum of C(j, k) origin^(j − k) wⱼ. */
function moved(k: number, count: number, origin: number): string {
  let [sum, factor] = [`w${k}`, 1];
  for (let j = k + 1; j < count && origin !== 0; j++) {
    factor = (factor * origin * j) / (j - k);
    sum += ` + ${factor}*w${j}`;
  }
  return sum;
}

const mentions = (expression: Expression, definitions: Map<string, string>) =>
  contains(expression, (node) => "name" in node && definitions.has(node.name));

/** With the formulas of `definitions` in place of their names. */
const writtenOut = (expression: Expression, definitions: Map<string, string>) =>
  writeExpression(expression, {
    name: ({ name }) => (definitions.has(name) ? `(${definitions.get(name)})` : quoted(name)),
  });

/** Gives a function that works out one quantity after another. Each may name those before it. */
export function quantitiesOf(cache: FitCache, result: Inferred & ReturnType<typeof namesOf>) {
  const { lsq } = cache;
  const { spec, model, fit, inference, names, centredNames, center, equation } = result;
  const earlier = new Map<string, string>();
  const known = [...names.flat(), ...centredNames];
  const parse = (formula: string, ...more: string[]) =>
    lsq.parseFormula(formula, [...known, ...more], { closed: true }).expression;

  /** Each name in terms of the coefficients of a fit that has x measured from `origin`. */
  const definitionsAbout = (origin: number) =>
    new Map(
      centredNames.flatMap((centred, k): [string, string][] => [
        [centred, moved(k, names.length, center - origin)],
        ...(origin === 0 ? [] : names[k]).map((name): [string, string] => [
          name,
          moved(k, names.length, -origin),
        ]),
      ]),
    );
  const about = (origin: number, expression: Expression, text: string) => {
    const definitions = definitionsAbout(origin);
    return mentions(expression, definitions) ? writtenOut(expression, definitions) : text;
  };

  const measure = (formula: string, origin: number): Measured => {
    const options = { quantities: [formula] };
    const [found] = (inference.defined && cache.infer(spec, options, origin).quantities) || [];
    if (found) return found;
    const numbers = origin === 0 ? fit.coefficients : equation;
    const values = names.flatMap((each, j) => each.map((name) => [name, [numbers[j]]]));
    const [value] = lsq.evaluate(formula, Object.fromEntries(values)).values;
    return { value: Number.isFinite(value) ? value : null, standardError: null };
  };

  const workOut = (typed: string, name: string): WorkedOut => {
    const typedExpression = parse(typed, ...earlier.keys());
    const text = mentions(typedExpression, earlier) ? writtenOut(typedExpression, earlier) : typed;
    const whole = parse(text);
    const ownOrigin = model.center ?? 0;
    // Errors that were carried over from x = 0 would cancel.
    const origin = mentions(whole, definitionsAbout(0)) ? center : ownOrigin;
    const measured = measure(about(origin, whole, text), origin);
    if (name && !earlier.has(name) && !known.includes(name))
      earlier.set(name, writtenOut(whole, new Map()));
    const formula = about(ownOrigin, whole, text);
    return { ...measured, formula, expression: parse(formula), typedExpression };
  };

  return ({ formula: typed, name = "" }: { formula: string; name?: string }): Quantity => {
    try {
      return { typed, ...workOut(typed, name) };
    } catch (error) {
      return { typed, failure: toRefusal(error) };
    }
  };
}
