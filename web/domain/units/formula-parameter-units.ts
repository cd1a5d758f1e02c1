// The units that a formula's parameters must have for it to give y. Where it leaves a doubt there is none.
import type { Expression } from "../../../wasm/library/formula.js";
import {
  dimensionless,
  isSameUnit,
  multiply,
  parseUnit,
  raise,
  type Unit,
} from "../../../wasm/table/units/unit.js";
import { childrenOf, hasParameter } from "../formula/expression.js";
import { type ColumnUnits, spelledAsColumn } from "./column-unit.js";
import {
  constantValue,
  exponentName,
  expressionUnit,
  isConstant,
  isKelvinOffset,
  likeTerms,
  type Scope,
} from "./expression-unit.js";

export interface FormulaOfInputs {
  expression: Expression;
  /** What the expression calls each of the inputs. */
  inputs: readonly string[];
  /** A preset says what its parameters mean, and so which are angles. */
  preset?: { parameters: Readonly<Record<string, string>> } | null;
}

const isOne = (node: Expression) => node.op === "number" && node.value === 1;

/** The unit that gives `unit` when it is raised to `exponent`. */
function rootOf(unit: Unit | null, exponent: Expression, fixed: Scope["fixed"]): Unit | null {
  const power = constantValue(exponent, fixed);
  if (Number.isFinite(power)) return power === 0 ? null : raise(unit, 1 / power);
  const name = exponentName(exponent);
  if (!unit?.factors.every((factor) => factor.unknownPower === name)) return null;
  return { factors: unit.factors.map(({ unknownPower, ...factor }) => factor) };
}

/** Hands the unit of y down the tree until no more parameters get one. Null if no units would do. */
function solve(expression: Expression, y: Unit, given: Scope): Map<string, Unit | null> | null {
  const units = new Map(given.units);
  const of = (node: Expression) => expressionUnit(node, { ...given, units });
  let isConsistent = true;

  /** With `onesArePure`, the 1 of 1 + b*x has no unit. That is a convention, so it is tried last. */
  const impose = (node: Expression, wanted: Unit | null, onesArePure: boolean): void => {
    if (isConstant(node)) return;
    const down = (part: Expression, unit: Unit | null) => impose(part, unit, onesArePure);
    const own = of(node);
    if (own && wanted && !isSameUnit(own, wanted)) isConsistent = false;
    const imposeOnAll = (terms: Expression[], known: Unit | null) => {
      if (terms.some(isKelvinOffset)) return;
      const shared =
        known ??
        terms.map((term) => (isConstant(term) ? null : of(term))).find(Boolean) ??
        (onesArePure && terms.some(isOne) ? dimensionless : null);
      for (const term of terms) down(term, shared);
    };
    const comparisons = node.op === "if" ? node.comparisons : [];
    for (const { left, right } of comparisons) imposeOnAll([left, right], null);
    const terms = likeTerms(node);
    if (terms) {
      imposeOnAll(terms, wanted);
    } else if (node.op === "sign" || node.op === "step") {
      // Only the sign of the argument counts, so it may have any unit.
      down(node.argument, null);
    } else if (node.op === "parameter") {
      if (wanted && !own) units.set(node.name, wanted);
    } else if (node.op === "multiply" || node.op === "divide") {
      const sign = node.op === "divide" ? -1 : 1;
      down(node.left, multiply(wanted, of(node.right), -sign));
      down(node.right, raise(multiply(wanted, of(node.left), -1), sign));
    } else if (node.op === "power") {
      down(node.left, rootOf(wanted, node.right, given.fixed));
      if (hasParameter(node.right)) down(node.right, dimensionless);
    } else if (node.op === "sqrt") {
      down(node.argument, raise(wanted, 2));
    } else {
      // A function takes a pure number, but ln(x) and sin(x) take a column's number as it stands.
      for (const argument of childrenOf(node).filter(hasParameter)) down(argument, dimensionless);
    }
  };

  for (const onesArePure of [false, true]) {
    for (let before = -1; units.size > before; ) {
      before = units.size;
      impose(expression, y, onesArePure);
    }
  }
  return isConsistent ? units : null;
}

const radian: Unit = { factors: [{ symbol: "rad", power: 1, kind: "angle" }] };
const angularMeanings = ["angularFrequency", "phase"];

/** A parameter whose unit is in doubt is missing, as they all are for a/(x + x^2). */
export function formulaParameterUnits(
  { expression, inputs, preset }: FormulaOfInputs,
  columns: ColumnUnits,
  fixed: Scope["fixed"] = {},
): Map<string, Unit | null> {
  const given = new Map(inputs.map((name, j) => [name, columns.inputs[j]]));
  const solved = [...(solve(expression, columns.y, { units: given, fixed }) ?? [])];
  const units = new Map(
    solved
      .filter(([name]) => !given.has(name))
      .map(([name, unit]) => [
        name,
        angularMeanings.includes(preset?.parameters[name] ?? "")
          ? multiply(radian, unit)
          : spelledAsColumn(unit, columns),
      ]),
  );
  // The gas constant is a plain number in the formula, so its unit cannot be derived.
  for (const [name, meaning] of Object.entries(preset?.parameters ?? {}))
    if (meaning === "activationEnergy") units.set(name, parseUnit("J/mol"));
  return units;
}
