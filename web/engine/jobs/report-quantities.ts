// Formulas of a fit's parameters, with their errors.
import type { Expression } from "../../../wasm/library/formula.js";
import type { Measured, WithInterval } from "../../../wasm/library/inference.js";
import { type Failure, toRefusal } from "../../domain/failure.js";
import {
  centredName,
  coefficientNames,
  isSingleCurve,
  shiftedCoefficient,
} from "../../domain/fit/polynomial.js";
import { parameterOfTerm } from "../../domain/fit/series-model.js";
import { contains } from "../../domain/formula/expression.js";
import type { Lexeme } from "../../domain/formula/lexemes.js";
import { isSymbol, prettyText, quoted } from "../../domain/formula/lexemes.js";
import { writeExpression } from "../../domain/formula/write-expression.js";
import { columnUnit, columnUnits, termUnit } from "../../domain/units/column-unit.js";
import { formulaParameterUnits } from "../../domain/units/formula-parameter-units.js";
import { type QuantityUnit, quantityUnit } from "../../domain/units/quantity-unit.js";
import { parameterSymbol } from "../../format/formula.js";
import type { FitCache } from "./fit-cache.js";
import type { FitResult, InferredResult } from "./fit-result.js";
import { lexemes } from "./formula/text.js";

/** A quantity's formula as it was typed, with typeset symbols: "4·π²/τ" for 4*pi^2/tau. */
const prettyFormula = (lexemes: Lexeme[]) =>
  prettyText(lexemes, (lexeme, next) => {
    const isCall = isSymbol(next, "(") && next?.space === "";
    if (lexeme.kind === "name") return isCall ? undefined : parameterSymbol(lexeme.text);
    return lexeme.source.replaceAll("-", "−");
  });

export type QuantityValue = Measured & WithInterval;

/** A computed quantity. Its value, its error and its formula are all converted to `unit`. */
interface ComputedQuantity extends QuantityValue, QuantityUnit {
  /** Its value in each series, if it names a parameter of which each has its own. */
  bySeries?: QuantityValue[];
  /** The formula and the origin of x that the library was given for it. */
  measuredAs: { formula: string; origin: number };
  /** The formula in the names of the fit's parameters, with any earlier quantity expanded. */
  expression: Expression;
  /** The formula as it was typed, with typeset symbols such as π. */
  pretty: string;
}

export type Quantity = { typed: string } & (ComputedQuantity | { failure: Failure });

const fixedTerms = ({ structure, coefficients }: FitResult["fit"]) =>
  Object.fromEntries(
    structure.terms.flatMap(({ name, role }, j) =>
      role === "fixed" ? [[name, coefficients[j]]] : [],
    ),
  );

/** The values that are the same for all the series also go by their parameter's own name. */
const fixedValues = ({ fit, model }: FitResult) => ({
  ...(fit.series && model.fixed),
  ...fixedTerms(fit),
});

function termUnits({ sample }: FitCache, result: FitResult) {
  const { fit, formula } = result;
  const columns = columnUnits(sample);
  // A basis function is a pure number, so its coefficient has the unit of y.
  if (fit.basisFunctions) return fit.terms.map(() => termUnit(columns, [0]));
  if (!formula) return fit.structure.terms.map(({ powers }) => termUnit(columns, powers));
  // The series' own number has a unit as an input does.
  const own = formula.preset?.seriesValue;
  const ownUnit = columnUnit({ name: own ?? "", unit: formula.seriesUnit });
  const units = formulaParameterUnits(
    own ? { ...formula, inputs: [...formula.inputs, own] } : formula,
    own ? { ...columns, inputs: [...columns.inputs, ownUnit] } : columns,
    fixedValues(result),
  );
  if (own) units.set(own, ownUnit);
  return fit.terms.map((term) => units.get(fit.series ? parameterOfTerm(term) : term) ?? null);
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

const withoutError = (value: number | null): QuantityValue => ({
  value,
  standardError: null,
  interval: null,
  lopsided: false,
});

const mentions = (expression: Expression, definitions: Map<string, unknown>) =>
  contains(expression, (node) => "name" in node && definitions.has(node.name));

/** Writes the expression with the formulas of `definitions` in place of their names. */
const substitute = (expression: Expression, definitions: Map<string, string>) =>
  writeExpression(expression, {
    name: ({ name }) => (definitions.has(name) ? `(${definitions.get(name)})` : quoted(name)),
  });

/** Returns a function that computes one quantity after another. Each may name those before it. */
export function quantitiesOf(cache: FitCache, result: InferredResult & ReturnType<typeof namesOf>) {
  const { lsq } = cache;
  const { spec, model, fit, inference, names, centredNames, center, equation } = result;
  const earlier = new Map<string, string>();
  /** The parameters of which each series has its own, with the unit that they have in the first. */
  const unshared = new Map(
    (fit.series?.[0].terms ?? [])
      .filter((term) => parameterOfTerm(fit.terms[term]) !== fit.terms[term])
      .map((term) => [parameterOfTerm(fit.terms[term]), result.termUnits[term]]),
  );
  const known = [...unshared.keys(), ...names.flat(), ...centredNames];
  const units = new Map(
    names.flatMap((each, j) =>
      [...each, ...centredNames.slice(j, j + 1)].map(
        (name) => [name, result.termUnits[j]] as const,
      ),
    ),
  );
  for (const [name, unit] of unshared) units.set(name, unit);
  const scope = { units, fixed: fixedValues(result), columns: columnUnits(cache.sample) };
  const parse = (formula: string, ...more: string[]) =>
    lsq.parseFormula(formula, [...known, ...more], { closed: true }).expression;

  const coefficients = names.map((_, j) => `w${j}`);
  const moved = (k: number, shift: number) =>
    substitute(shiftedCoefficient(coefficients, k, shift), new Map());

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
    return mentions(expression, definitions) ? substitute(expression, definitions) : text;
  };

  // Unless the fit is exact, an error of 0 means that the quantity depends on nothing that is fitted.
  const isExact = fit.rss === 0 && inference.chiSquared === null;
  const unlessConstant = (found: QuantityValue) =>
    found.standardError === 0 && !isExact ? withoutError(found.value) : found;

  // Each inference is a pass over the rows, so the areas of many peaks share one.
  const areas = result.formula?.peaks?.peaks.map(({ numbers }) => numbers.area) ?? [];
  const areaOf = (formula: string) =>
    cache.remember("areas", spec, () => cache.infer(spec, { quantities: areas })).quantities?.[
      areas.indexOf(formula)
    ];

  /** A formula's value for each series, or its only one. */
  const measure = (formula: string, origin: number, isBySeries: boolean): QuantityValue[] => {
    const area = areas.includes(formula) && areaOf(formula);
    if (area) return [area];
    if (inference.defined) {
      const { quantities, series } = cache.infer(spec, { quantities: [formula] }, origin);
      const found = isBySeries ? series?.map((each) => each.quantities[0]) : quantities;
      if (found) return found.map(unlessConstant);
    }
    const numbers = origin === 0 ? fit.coefficients : equation;
    const rows = isBySeries ? (fit.series ?? []).map(({ terms }) => terms) : [[]];
    const columnOf = (name: string) => {
      const own = result.formula?.parameters.indexOf(name) ?? -1;
      const term = names.findIndex((each) => each.includes(name));
      return rows.map((terms) => numbers[unshared.has(name) ? terms[own] : term]);
    };
    const parsed = parse(formula);
    const used = known.filter((name) => mentions(parsed, new Map([[name, name]])));
    const columns = (used.length > 0 ? used : [known[0]]).map((name) => [name, columnOf(name)]);
    const { values } = lsq.evaluate(formula, Object.fromEntries(columns));
    return Array.from(values, (value) => withoutError(Number.isFinite(value) ? value : null));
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
    const text = isRewritten ? substitute(converted, earlier) : typed;
    const whole = parse(text);
    // Errors propagated from x = 0 would lose digits to cancellation, so the centre is the origin.
    const origin = mentions(whole, definitionsAbout(0)) ? center : (model.center ?? 0);
    const measuredAs = { formula: about(origin, whole, text), origin };
    const isBySeries = mentions(whole, unshared);
    const values = measure(measuredAs.formula, origin, isBySeries);
    const first = values.find(({ value }) => value !== null) ?? values[0];
    const measured = { ...first, measuredAs, ...(isBySeries && { bySeries: values }) };
    if (name && !earlier.has(name) && !known.includes(name)) {
      earlier.set(name, substitute(whole, new Map()));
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
