// Formulas of a fit's parameters, with their errors.
import type { Expression } from "../../../wasm/library/formula.js";
import type { Inference, InferOptions, Measured } from "../../../wasm/library/inference.js";
import { type Failure, toRefusal } from "../../domain/failure.js";
import { quoted } from "../../domain/formula/column-formula.js";
import { contains, writeExpression } from "../../domain/formula/expression.js";
import type { OwnQuantity } from "../../domain/formula/quantities.js";
import type { ModelSettings } from "../../domain/scene/settings.js";
import type { FitCache } from "./fit-cache.js";

interface WorkedOut extends Measured {
  /** In the fit's own parameters, as `expression` is. */
  formula: string;
  expression: Expression;
  /** In the names that it was typed with. */
  typedExpression: Expression;
}

export type Quantity = { typed: string } & (WorkedOut | { failure: Failure });

export interface Coefficients {
  inference: Inference;
  /** What a quantity may call each coefficient, the usual name first. */
  names: string[][];
  /** Where it is not empty, what it may call those of the powers of (x − `center`). */
  centredNames: string[];
  center: number;
  equation: number[];
}

/** The same polynomial's, with x measured from `center`. Carried over from 0, its errors would cancel. */
export function inferAround(
  cache: FitCache,
  settings: ModelSettings,
  center: number,
  options?: InferOptions,
): Inference {
  const { data, model } = cache.fitted(settings);
  const x = (data.x as Float64Array).map((value) => value - center);
  return cache.lsq.infer({ ...data, x }, model, { influence: false, ...options });
}

/** Coefficient `k` once the origin of x has moved to `origin`: the sum of C(j, k) origin^(j − k) wⱼ. */
function moved(k: number, count: number, origin: number): string {
  let [sum, factor] = [`w${k}`, 1];
  for (let j = k + 1; j < count; j++) {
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
export function quantitiesOf(cache: FitCache, settings: ModelSettings, known: Coefficients) {
  const { lsq } = cache;
  const { inference, names, centredNames, center, equation } = known;
  const { fit } = cache.fitted(settings);
  const earlier = new Map<string, string>();
  const parse = (formula: string, ...more: string[]) =>
    lsq.parseFormula(formula, [...names.flat(), ...more], { closed: true }).expression;

  const measure = (formula: string, isCentred: boolean): Measured => {
    const options = { quantities: [formula] };
    const infer = () =>
      isCentred
        ? inferAround(cache, settings, center, options)
        : cache.inferAt(settings, undefined, options);
    const [found] = (inference.defined && infer().quantities) || [];
    if (found) return found;
    const numbers = isCentred ? equation : fit.coefficients;
    const values = names.flatMap((each, j) => each.map((name) => [name, [numbers[j]]]));
    const [value] = lsq.evaluate(formula, Object.fromEntries(values)).values;
    return { value: Number.isFinite(value) ? value : null, standardError: null };
  };

  // Each name in terms of the coefficients of a fit with x measured from 0, and from the centre.
  const fromZero = new Map(centredNames.map((name, k) => [name, moved(k, names.length, center)]));
  const fromCenter = new Map(
    centredNames.flatMap((centred, k): [string, string][] => [
      [centred, `w${k}`],
      ...names[k].map((name): [string, string] => [name, moved(k, names.length, -center)]),
    ]),
  );

  const workOut = (typed: string, name: string): WorkedOut => {
    const typedExpression = parse(typed, ...centredNames, ...earlier.keys());
    const text = mentions(typedExpression, earlier) ? writtenOut(typedExpression, earlier) : typed;
    const whole = parse(text, ...centredNames);
    const isCentred = mentions(whole, fromZero);
    const formula = isCentred ? writtenOut(whole, fromZero) : text;
    const measured = measure(isCentred ? writtenOut(whole, fromCenter) : text, isCentred);
    const isTaken = earlier.has(name) || [...names.flat(), ...centredNames].includes(name);
    if (name && !isTaken) earlier.set(name, writtenOut(whole, new Map()));
    return { ...measured, formula, expression: parse(formula), typedExpression };
  };

  return ({
    formula: typed,
    name = "",
  }: Pick<OwnQuantity, "formula"> & { name?: string }): Quantity => {
    try {
      return { typed, ...workOut(typed, name) };
    } catch (error) {
      return { typed, failure: toRefusal(error) };
    }
  };
}
