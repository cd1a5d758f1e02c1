// The unit of a formula, from the units of its names. Where it is in doubt there is none (null),
// which is better than a wrong one.
import type { Expression } from "../../../wasm/library/formula.js";
import {
  dimensionless,
  dimensionsOf,
  isSameUnit,
  multiply,
  parseUnit,
  raise,
  type Unit,
} from "../../../wasm/table/units/unit.js";
import { childrenOf, contains } from "../formula/expression.js";
import { writeExpression } from "../formula/write-expression.js";

export interface Scope {
  /** A name that is missing has an unknown unit. */
  units: ReadonlyMap<string, Unit | null>;
  /** The values of fixed parameters, which matter where they are exponents. */
  fixed?: Readonly<Record<string, number>>;
}

/** The value of an exponent such as 2, −1, 1/2 or a fixed n + 1. Otherwise NaN. */
export function constantValue(node: Expression, fixed: Scope["fixed"] = {}): number {
  if (node.op === "number") return node.value;
  if ("name" in node) return Object.hasOwn(fixed, node.name) ? fixed[node.name] : Number.NaN;
  const [a, b] = childrenOf(node).map((child) => constantValue(child, fixed));
  const values: Partial<Record<Expression["op"], number>> = {
    negate: -a,
    add: a + b,
    subtract: a - b,
    multiply: a * b,
    divide: a / b,
    power: a ** b,
  };
  return values[node.op] ?? Number.NaN;
}

export const isConstant = (node: Expression) => !contains(node, (part) => "name" in part);

/** 2, ½ and the 20 of twenty swings are pure numbers. 9.81 has a unit of its own, and 1000 changes one. */
const isPureNumber = (value: number) => Number.isInteger(2 * value) && Math.abs(value) <= 50;

/** The numbers that multiply or divide a product, such as the 9 and 5 of T*9/5. */
export function multipliersOf(node: Expression): number[] {
  if (node.op === "number") return [node.value];
  const isProduct = ["multiply", "divide", "negate"].includes(node.op);
  return isProduct ? childrenOf(node).flatMap(multipliersOf) : [];
}

/** Small numbers that, beside these symbols, are more likely a change of unit than a pure number. */
const conversionNumbers: [numbers: number[], symbols: RegExp][] = [
  [[9, 5], /^(?:°?[CF]|[℃℉K]|deg ?[CF])$/],
  [[24], /^(?:h|hrs?|hours?|d|days?)$/],
  [[7], /^(?:d|days?|weeks?)$/],
  [[12], /^(?:in|ft|months?|yr|years?)$/],
];

function seemsConverted(product: Expression, unit: Unit): boolean {
  const multipliers = multipliersOf(product);
  return conversionNumbers.some(
    ([numbers, symbols]) =>
      numbers.every((number) => multipliers.includes(number)) &&
      unit.factors.some(({ symbol }) => symbols.test(symbol)),
  );
}

export const isKelvinOffset = (node: Expression) =>
  node.op === "number" && Math.floor(node.value) === 273;

/** The terms that share a unit with their result, or undefined if the node is of another kind. */
export function likeTerms(node: Expression): Expression[] | undefined {
  if (node.op === "if") return [node.ifTrue, node.ifFalse];
  return ["add", "subtract", "negate", "abs", "min", "max"].includes(node.op)
    ? childrenOf(node)
    : undefined;
}

/** A number among like terms has the unit of the others, except where it moves the 0 of a scale. */
function unitOfLikeTerms(node: Expression, terms: Expression[], scope: Scope): Unit | null {
  const variable = terms.filter((term) => !isConstant(term));
  const units = (variable.length > 0 ? variable : terms).map((term) => expressionUnit(term, scope));
  const [first] = units;
  if (!first || !units.every((unit) => unit && isSameUnit(unit, first))) return null;
  if (terms.some(isKelvinOffset)) {
    const isCelsius = ["°C", "℃"].some((symbol) => isSameUnit(first, parseUnit(symbol)));
    return isCelsius && node.op === "add" ? parseUnit("K") : null;
  }
  // Scaling and then shifting, as in 2*T + 30, is how one scale is turned into another.
  const isRescaled =
    variable.length < terms.length &&
    variable.some((term) => multipliersOf(term).length > 0) &&
    dimensionsOf(first).length > 0;
  return isRescaled ? null : first;
}

/** Tells one unknown exponent from another. */
export const exponentName = (node: Expression) =>
  writeExpression(node, { name: ({ name }) => name });

function unitOfPower(base: Expression, exponent: Expression, scope: Scope): Unit | null {
  const unit = expressionUnit(base, scope);
  const power = constantValue(exponent, scope.fixed);
  // 10^3 is no purer than 1000.
  if (base.op === "number" && Number.isFinite(power) && !isPureNumber(base.value ** power))
    return null;
  if (Number.isFinite(power)) return raise(unit, power);
  if (!unit || unit.factors.some((factor) => factor.unknownPower)) return null;
  const unknownPower = exponentName(exponent);
  return { factors: dimensionsOf(unit).map((factor) => ({ ...factor, unknownPower })) };
}

export function expressionUnit(node: Expression, scope: Scope): Unit | null {
  const of = (operand: Expression) => expressionUnit(operand, scope);
  const terms = likeTerms(node);
  if (terms) return unitOfLikeTerms(node, terms, scope);
  switch (node.op) {
    case "number":
      return isPureNumber(node.value) ? dimensionless : null;
    case "input":
    case "parameter":
      return scope.units.get(node.name) ?? null;
    case "multiply":
    case "divide": {
      const unit = multiply(of(node.left), of(node.right), node.op === "divide" ? -1 : 1);
      return unit && seemsConverted(node, unit) ? null : unit;
    }
    case "power":
      return unitOfPower(node.left, node.right, scope);
    case "sqrt":
      return raise(of(node.argument), 0.5);
    default:
      return dimensionless;
  }
}
