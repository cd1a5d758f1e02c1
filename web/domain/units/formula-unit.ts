// The unit of a formula of columns. Where it is in doubt there is none, which is better than a wrong one.
import type { Expression } from "../../../wasm/library/formula.js";
import { superscript } from "../../format/numbers.js";

/** Each symbol's power: m/s² is m¹ s⁻². Undefined is unknown. */
type Unit = Map<string, number> | undefined;

function times(a: Unit, b: Unit, power: number): Unit {
  if (!a || !b) return undefined;
  const product = new Map(a);
  for (const [symbol, own] of b) product.set(symbol, (product.get(symbol) ?? 0) + own * power);
  return new Map([...product].filter(([, each]) => Math.abs(each) > 1e-9));
}

/** "kg m⁻³", "m/s^2" or "J/(kg·K)". Anything else counts as one symbol. */
function readUnit(text: string): Unit {
  let unit: Unit = new Map();
  for (const [k, side] of text.split("/").entries()) {
    const factors = side.replace(/^\s*\((.*)\)\s*$/, "$1").match(/[^\s·⋅*]+/g) ?? [];
    for (const factor of factors.filter((each) => each !== "1")) {
      const [, symbol, raised] = /^([\p{L}°%$€£¥℃]+)\^?([-−⁻]?[\d⁰¹²³⁴-⁹]+)?$/u.exec(factor) ?? [];
      if (!symbol) return new Map([[`(${text})`, 1]]);
      const power = Number((raised ?? "1").normalize("NFKC").replace("−", "-"));
      unit = times(unit, new Map([[symbol, power]]), k === 0 ? 1 : -1);
    }
  }
  return unit;
}

function writeUnit(unit: Unit): string | undefined {
  const factors = [...(unit ?? [])];
  if (factors.length === 0 || factors.some(([, power]) => !Number.isInteger(2 * power)))
    return undefined;
  const raised = ([symbol, power]: [string, number]) =>
    symbol + (power === 1 ? "" : Number.isInteger(power) ? superscript(power) : `^${power}`);
  const above = factors.filter(([, power]) => power > 0);
  const below = factors.filter(([, power]) => power < 0);
  // Brackets within a name's brackets would not be read back as a unit.
  if (above.length === 0 || below.length !== 1) return [...above, ...below].map(raised).join("·");
  return `${above.map(raised).join("·")}/${raised([below[0][0], -below[0][1]])}`;
}

/** An exponent as it is usually written: 2, −1 or 1/2. */
export function exponentOf(node: Expression): number {
  if (node.op === "number") return node.value;
  if (node.op === "negate") return -exponentOf(node.argument);
  return node.op === "divide" ? exponentOf(node.left) / exponentOf(node.right) : Number.NaN;
}

/** 2, ½ and the 20 of twenty swings are plain numbers. 9.81 has a unit of its own, and 1000 changes one. */
export const isPlainNumber = (value: number) => Number.isInteger(2 * value) && value <= 50;

/** Some units, each to a power. */
export type Factors = [unit: string, power: number][];

const productOf = (factors: Factors) =>
  factors.reduce<Unit>((unit, [text, power]) => times(unit, readUnit(text), power), new Map());

export const isKelvinOffset = (node: Expression) =>
  node.op === "number" && Math.floor(node.value) === 273;

type UnitsByName = ReadonlyMap<string, string | Factors | undefined>;

function unitOf(node: Expression, units: UnitsByName): Unit {
  const of = (operand: Expression) => unitOf(operand, units);
  switch (node.op) {
    case "number":
      return isPlainNumber(node.value) ? new Map() : undefined;
    case "input":
    case "parameter": {
      const unit = units.get(node.name);
      return unit ? productOf(typeof unit === "string" ? [[unit, 1]] : unit) : undefined;
    }
    case "multiply":
    case "divide":
      return times(of(node.left), of(node.right), node.op === "divide" ? -1 : 1);
    case "add":
    case "subtract": {
      const [offset, other] =
        node.left.op === "number" ? [node.left, node.right] : [node.right, node.left];
      if (isKelvinOffset(offset)) {
        const isCelsius = /^(?:°C|℃)$/.test(writeUnit(of(other)) ?? "");
        return isCelsius && node.op === "add" ? readUnit("K") : undefined;
      }
      if (offset.op === "number") return of(other);
      return times(of(offset), of(other), -1)?.size === 0 ? of(node.left) : undefined;
    }
    case "power":
      return Number.isNaN(exponentOf(node.right))
        ? undefined
        : times(new Map(), of(node.left), exponentOf(node.right));
    case "sqrt":
      return times(new Map(), of(node.argument), 0.5);
    case "negate":
    case "abs":
      return of(node.argument);
    default:
      return new Map();
  }
}

export const unitOfFormula = (expression: Expression, units: UnitsByName) =>
  writeUnit(unitOf(expression, units));

export const unitOfProduct = (factors: Factors) => writeUnit(productOf(factors)) ?? "";

/** Such as K⁻¹, or 1/s. */
export const isReciprocal = (unit: string) =>
  [...(readUnit(unit)?.values() ?? [])].every((power) => power < 0);
