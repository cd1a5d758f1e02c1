// A unit as text.
import { type Factor, isSimpleSymbol, type Unit } from "../../wasm/table/units/unit.js";
import { stepSymbols } from "../domain/units/column-unit.js";
import { superscript } from "./numbers.js";

export interface UnitWords {
  /** The name of each step in which dates are counted. */
  steps: Record<keyof typeof stepSymbols, string>;
  /** "per s", for a rate of something that has no stated unit. */
  per(unit: string): string;
}

function symbolOf({ symbol, kind }: Factor, words?: UnitWords): string {
  const steps = Object.keys(stepSymbols) as (keyof typeof stepSymbols)[];
  const step = kind === "calendar" && steps.find((each) => stepSymbols[each] === symbol);
  return (step && words?.steps[step]) || symbol;
}

const inverse = (factor: Factor) => ({ ...factor, power: -factor.power });

/**
 * Writes "m/s²" with a slash, but "s⁻¹" and "m·s⁻¹·g⁻¹" without, since a column's name has no room
 * for more brackets.
 */
function writeProduct(factors: Factor[], words?: UnitWords): string {
  const write = (factor: Factor) => {
    const { power } = factor;
    const symbol = symbolOf(factor, words);
    if (factors.length === 1 && power === 1) return symbol;
    const base = isSimpleSymbol(symbol) ? symbol : `(${symbol})`;
    return base + (power === 1 ? "" : Number.isInteger(power) ? superscript(power) : `^${power}`);
  };
  const above = factors.filter(({ power }) => power > 0);
  const below = factors.filter(({ power }) => power < 0);
  return above.length > 0 && below.length === 1
    ? `${above.map(write).join("·")}/${write(inverse(below[0]))}`
    : [...above, ...below].map(write).join("·");
}

/** Empty for a pure number and for a unit that is not known. */
export function writeUnit(unit: Unit | null | undefined, words?: UnitWords): string {
  if (!unit || unit.text !== undefined) return unit?.text ?? "";
  const factors = unit.factors.filter(({ kind }) => kind !== "logarithm");
  const isExact = ({ power, unknownPower }: Factor) =>
    !unknownPower && Number(power.toFixed(4)) === power;
  if (!factors.every(isExact)) return "";
  const stated = factors.filter(({ kind }) => kind !== "unstated");
  const unstated = factors.filter(({ kind }) => kind === "unstated");
  if (unstated.length === 0) return writeProduct(stated, words);
  // A partly known unit must not look complete, so it is "per s", or has the column's name, as in
  // "counts·keV".
  if (!words || stated.length === 0 || unstated.length > 1 || unstated[0].power !== 1) return "";
  return factors[0] === unstated[0] && stated[0].power < 0
    ? words.per(writeProduct(stated.map(inverse), words))
    : writeProduct(factors, words);
}
