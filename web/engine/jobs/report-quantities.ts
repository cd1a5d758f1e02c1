// Formulas of a fit's parameters, with their errors.
import type { Expression } from "../../../wasm/library/formula.js";
import type { Inference, Measured, WithInterval } from "../../../wasm/library/inference.js";
import { type Failure, toRefusal } from "../../domain/failure.js";
import {
  centredName,
  coefficientNames,
  isSingleCurve,
  shiftedCoefficient,
} from "../../domain/fit/polynomial.js";
import { contains } from "../../domain/formula/expression.js";
import type { Lexeme } from "../../domain/formula/lexemes.js";
import { isSymbol, prettyText, quoted } from "../../domain/formula/lexemes.js";
import { writeExpression } from "../../domain/formula/write-expression.js";
import { columnUnits, termUnit } from "../../domain/units/column-unit.js";
import { formulaParameterUnits } from "../../domain/units/formula-parameter-units.js";
import { type QuantityUnit, quantityUnit } from "../../domain/units/quantity-unit.js";
import { parameterSymbol } from "../../format/formula.js";
import type { FitCache } from "./fit-cache.js";
import type { FitResult } from "./fit-result.js";
import { lexemes } from "./formula-text.js";

/** A quantity's formula as it was typed, with typeset symbols: "4·π²/τ" for 4*pi^2/tau. */
const prettyFormula = (lexemes: Lexeme[]) =>
  prettyText(lexemes, (lexeme, next) => {
    const isCall = isSymbol(next, "(") && next?.space === "";
    if (lexeme.kind === "name") return isCall ? undefined : parameterSymbol(lexeme.text);
    return lexeme.source.replaceAll("-", "−");
  });

/** A computed quantity. Its value, its error and its formula are all converted to `unit`. */
interface ComputedQuantity extends Measured, WithInterval, QuantityUnit {
  /** The formula and the origin of x that the library was given for it. */
  measuredAs: { formula: string; origin: number };
  /** The formula in the names of the fit's parameters, with any earlier quantity expanded. */
  expression: Expression;
  /** The formula as it was typed, with typeset symbols such as π. */
  pretty: string;
}

export type Quantity = { typed: string } & (ComputedQuantity | { failure: Failure });

type Inferred = FitResult & { inference: Inference };

const fixedValues = ({ structure, coefficients }: FitResult["fit"]) =>
  Object.fromEntries(
    structure.terms.flatMap(({ name, role }, j) =>
      role === "fixed" ? [[name, coefficients[j]]] : [],
    ),
  );

function termUnits({ sample }: FitCache, { fit, formula }: FitResult) {
  const columns = columnUnits(sample);
  if (!formula) return fit.structure.terms.map(({ powers }) => termUnit(columns, powers));
  const units = formulaParameterUnits(formula, columns, fixedValues(fit));
  return fit.terms.map((name) => units.get(name) ?? null);
}

/** What a quantity may call the fit's numbers, and their units. */
export function namesOf(cache: FitCache, result: FitResult) {
  const { sample } = cache;
  const { spec, fit, center } = result;
  const isCentred = center !== 0 && isSingleCurve(sample);
  return {
    /**
     * Each term's names, the usual one first. A polynomial's coefficients are measured from x = 0.
     */
    names: fit.terms.map((name, j) =>
      spec.kind === "formula" ? [name] : coefficientNames(spec, sample, j),
    ),
    /** The coefficients of the powers of (x − center), if the equation is written in those. */
    centredNames: isCentred ? fit.terms.map((_, j) => centredName(j)) : [],
    /** Each term's unit, which is the same from any origin of x and in any group. */
    termUnits: termUnits(cache, result),
  };
}

const mentions = (expression: Expression, definitions: Map<string, string>) =>
  contains(expression, (node) => "name" in node && definitions.has(node.name));

/** Writes the expression with the formulas of `definitions` in place of their names. */
const writtenOut = (expression: Expression, definitions: Map<string, string>) =>
  writeExpression(expression, {
    name: ({ name }) => (definitions.has(name) ? `(${definitions.get(name)})` : quoted(name)),
  });

/** Returns a function that computes one quantity after another. Each may name those before it. */
export function quantitiesOf(cache: FitCache, result: Inferred & ReturnType<typeof namesOf>) {
  const { lsq } = cache;
  const { spec, model, fit, inference, names, centredNames, center, equation } = result;
  const earlier = new Map<string, string>();
  const known = [...names.flat(), ...centredNames];
  const units = new Map(
    names.flatMap((each, j) =>
      [...each, ...centredNames.slice(j, j + 1)].map(
        (name) => [name, result.termUnits[j]] as const,
      ),
    ),
  );
  const scope = { units, fixed: fixedValues(fit), columns: columnUnits(cache.sample) };
  const parse = (formula: string, ...more: string[]) =>
    lsq.parseFormula(formula, [...known, ...more], { closed: true }).expression;

  const coefficients = names.map((_, j) => `w${j}`);
  const moved = (k: number, shift: number) =>
    writtenOut(shiftedCoefficient(coefficients, k, shift), new Map());

  /** Each name in terms of the coefficients of a fit that has x measured from `origin`. */
  const definitionsAbout = (origin: number) =>
    new Map(
      centredNames.flatMap((centred, k): [string, string][] => [
        [centred, moved(k, center - origin)],
        ...(origin === 0 ? [] : names[k]).map((name): [string, string] => [
          name,
          moved(k, -origin),
        ]),
      ]),
    );
  const about = (origin: number, expression: Expression, text: string) => {
    const definitions = definitionsAbout(origin);
    return mentions(expression, definitions) ? writtenOut(expression, definitions) : text;
  };

  const measure = (formula: string, origin: number): Measured & WithInterval => {
    const options = { quantities: [formula] };
    const [found] = (inference.defined && cache.infer(spec, options, origin).quantities) || [];
    if (found) return found;
    const numbers = origin === 0 ? fit.coefficients : equation;
    const values = names.flatMap((each, j) => each.map((name) => [name, [numbers[j]]]));
    const [value] = lsq.evaluate(formula, Object.fromEntries(values)).values;
    return {
      value: Number.isFinite(value) ? value : null,
      standardError: null,
      interval: null,
      lopsided: false,
    };
  };

  const computeQuantity = (typed: string, name: string, typedUnit: string): ComputedQuantity => {
    const typedExpression = parse(typed, ...earlier.keys());
    const inUnit = quantityUnit(typedExpression, scope, typedUnit);
    const isRewritten = inUnit.factor !== 1 || mentions(typedExpression, earlier);
    const factor: Expression = { op: "number", value: inUnit.factor };
    const converted: Expression =
      inUnit.factor === 1
        ? typedExpression
        : { op: "multiply", left: typedExpression, right: factor };
    const text = isRewritten ? writtenOut(converted, earlier) : typed;
    const whole = parse(text);
    // Errors propagated from x = 0 would lose digits to cancellation, so the centre is the origin.
    const origin = mentions(whole, definitionsAbout(0)) ? center : (model.center ?? 0);
    const measuredAs = { formula: about(origin, whole, text), origin };
    const measured = { ...measure(measuredAs.formula, origin), measuredAs };
    if (name && !earlier.has(name) && !known.includes(name)) {
      earlier.set(name, writtenOut(whole, new Map()));
      units.set(name, inUnit.unit);
    }
    const pretty = prettyFormula(lexemes(cache, { text: typed, inputs: known }));
    return { ...measured, ...inUnit, expression: whole, pretty };
  };

  return ({
    formula: typed,
    name = "",
    unit = "",
  }: {
    formula: string;
    name?: string;
    unit?: string;
  }): Quantity => {
    try {
      return { typed, ...computeQuantity(typed, name, unit) };
    } catch (error) {
      return { typed, failure: toRefusal(error) };
    }
  };
}
