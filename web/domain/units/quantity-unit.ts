// The unit of a quantity that is worked out from a fit, and what becomes of a unit typed beside it.
import type { Expression } from "../../../wasm/library/formula.js";
import { differenceRatio, valueRatio } from "../../../wasm/table/units/conversion.js";
import { dimensionsOf, type Factor, parseUnit, type Unit } from "../../../wasm/table/units/unit.js";
import { childrenOf, contains } from "../formula/expression.js";
import { type ColumnUnits, spelledAsColumn } from "./column-unit.js";
import { expressionUnit, isConstant, multipliersOf, type Scope } from "./expression-unit.js";

export interface QuantityUnit {
  /** The unit to show. */
  unit: Unit | null;
  /** What the formula's value, its error and its interval are multiplied by to be in `unit`. */
  factor: number;
  /** The formula's own unit, where `factor` is not 1. */
  convertedFrom?: Unit;
  /** A typed unit that the formula's own does not convert into. `unit` is then the formula's own. */
  clash?: string;
}

/** exp(intercept) of ln V is in V's unit, which the column of logarithms has lost. */
function undoesLogarithm(node: Expression, scope: Scope): boolean {
  const exponent = node.op === "exp" ? node.argument : node.op === "power" ? node.right : undefined;
  const factors = (exponent && expressionUnit(exponent, scope)?.factors) || [];
  // A column that names no unit may hold logarithms too.
  const marks = factors.filter(({ kind }) => kind === "logarithm" || kind === "unstated");
  return marks.reduce((total, { power }) => total + power, 0) > 0;
}

/** 2*omega is still an angular frequency, but 2*pi/omega and omega*tau hold no angle. */
const isMultiple = (node: Expression): boolean =>
  "name" in node ||
  (["negate", "abs", "multiply", "divide"].includes(node.op) &&
    childrenOf(node).filter((child) => child.op !== "number").length === 1 &&
    !(node.op === "divide" && node.left.op === "number") &&
    childrenOf(node).every((child) => child.op === "number" || isMultiple(child)));

function ownUnit(expression: Expression, scope: Scope): Unit | null {
  if (isConstant(expression) || contains(expression, (node) => undoesLogarithm(node, scope)))
    return null;
  const unit = expressionUnit(expression, scope);
  if (!unit || isMultiple(expression)) return unit;
  return { factors: unit.factors.filter(({ kind }) => kind !== "angle") };
}

/** Whether the formula already has the factor, as 10*slope has from centimetres to millimetres. */
const hasFactor = (expression: Expression, ratio: number) =>
  multipliersOf(expression).some((number) =>
    [number / ratio, number * ratio].some((product) => Math.abs(product - 1) < 1e-9),
  );

/** Whether one unit counts in seconds, say, where the other counts in minutes. */
function differsInSize(stated: Factor[], typed: Unit): boolean {
  const ratiosOf = (factor: Factor) =>
    typed.factors.flatMap(
      (other) => differenceRatio({ factors: [factor] }, { factors: [other] }) ?? [],
    );
  return stated.map(ratiosOf).some((ratios) => ratios.length > 0 && !ratios.includes(1));
}

/**
 * A typed unit names the result where the page cannot work one out. Where it can, the result is
 * converted into the typed unit, or else keeps its own and reports the clash.
 */
export function quantityUnit(
  expression: Expression,
  scope: Scope & { columns: ColumnUnits },
  typedUnit = "",
): QuantityUnit {
  const own = spelledAsColumn(ownUnit(expression, scope), scope.columns);
  if (!typedUnit) return { unit: own, factor: 1 };
  const typed = parseUnit(typedUnit);
  const asTyped = { unit: typed, factor: 1 };
  if (!own || own.factors.some((factor) => factor.unknownPower)) return asTyped;

  const stated = own.factors.filter(({ kind }) => kind !== "unstated");
  const isWhole = stated.length === own.factors.length;
  // Of a unit such as "per s" only a part is known, and of a column that names none, nothing.
  const factor = isWhole || stated.length > 0 ? valueRatio({ factors: stated }, typed) : null;
  if (factor !== null) {
    const isSame = Math.abs(factor - 1) < 1e-12;
    return isSame || hasFactor(expression, factor)
      ? asTyped
      : { unit: typed, factor, convertedFrom: own };
  }
  // A pure number may be given any name, such as "turns" or "dB".
  const isPure =
    dimensionsOf(own).length === 0 && !own.factors.some(({ kind }) => kind === "angle");
  const clashes = isWhole ? !isPure : differsInSize(stated, typed);
  return clashes ? { unit: own, factor: 1, clash: typedUnit } : asTyped;
}
