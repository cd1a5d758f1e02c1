// The factor between two units of one kind, such as g/s² and N/m.
import { definitions, prefixes } from "./symbols.js";
import { dimensionless, dimensionsOf, multiply, parseUnit, type Unit } from "./unit.js";

/** size × 10^exponent × base. The power of ten is kept apart, so that prefixes convert exactly. */
interface Reduced {
  size: number;
  exponent: number;
  base: Unit;
}

/** Each way to read a symbol as a power of ten and a stem: "mm" is 10⁰ "mm" or 10⁻³ "m". */
const splits = (symbol: string): [exponent: number, stem: string][] => [
  [0, symbol],
  ...(symbol.length > 1 && Object.hasOwn(prefixes, symbol[0])
    ? [[prefixes[symbol[0]], symbol.slice(1)] satisfies [number, string]]
    : []),
];

/** A whole symbol comes first, so "min" is never a thousandth of an inch. */
const knownSplit = (symbol: string) =>
  splits(symbol).find(([exponent, stem]) =>
    exponent === 0 ? definitions.has(stem) : definitions.get(stem)?.takesPrefix,
  );

/**
 * A symbol that is not in the table has a prefix only if another has the same stem, as "kcps" and
 * "cps" do. A short stem is too likely to be chance, as in "ha" and "a".
 */
function splitPrefix(symbol: string, others: string[]) {
  const isShared = (stem: string) =>
    /^(?:\p{L}{3,}|\p{Lu}{2}|\p{Lo}+)$/u.test(stem) &&
    !knownSplit(stem) &&
    others.some((other) => other !== symbol && splits(other).some(([, own]) => own === stem));
  return knownSplit(symbol) ?? splits(symbol).find(([, stem]) => isShared(stem)) ?? [0, symbol];
}

function reduce(unit: Unit, others: string[] = []): Reduced {
  const total = { size: 1, exponent: 0, base: dimensionless };
  for (const { symbol, power } of dimensionsOf(unit)) {
    const [exponent, stem] = splitPrefix(symbol, others);
    const { size = 1, definition } = definitions.get(stem) ?? {};
    const inner = definition
      ? reduce(parseUnit(definition))
      : { size: 1, exponent: 0, base: { factors: [{ symbol: stem, power: 1 }] } };
    total.size *= (size * inner.size) ** power;
    total.exponent += (exponent + inner.exponent) * power;
    total.base = multiply(total.base, inner.base, power);
  }
  return total;
}

/** The table's own name for each of a unit's symbols, without its prefix. */
const namesIn = ({ factors }: Unit) =>
  factors.map(({ symbol }) => definitions.get(knownSplit(symbol)?.[1] ?? "")?.name ?? symbol);

const has = (unit: Unit, ...names: string[]) => namesIn(unit).some((name) => names.includes(name));

/**
 * Angles and shares are all pure numbers in the SI, but rad/s is not Hz, and a ratio is not a number
 * of degrees. So an angle may be dropped or added only as a radian, and not beside a count of cycles.
 */
const mixesAngles = (a: Unit, b: Unit) =>
  has(a, "rad", "°") && !has(b, "rad", "°") && (has(a, "°") || has(b, "Hz", "%", "‰"));

/** What turns a difference in one unit into the other, or null if that is not known. */
export function differenceRatio(from: Unit, to: Unit): number | null {
  const factors = [...from.factors, ...to.factors];
  if (factors.some(({ kind, unknownPower }) => kind === "unstated" || unknownPower)) return null;
  if (mixesAngles(from, to) || mixesAngles(to, from)) return null;
  const symbols = factors.map(({ symbol }) => symbol);
  const [a, b] = [reduce(from, symbols), reduce(to, symbols)];
  if (multiply(a.base, b.base, -1).factors.length > 0) return null;
  const exponent = a.exponent - b.exponent;
  return (
    (a.size / b.size) * (Number.isInteger(exponent) ? Number(`1e${exponent}`) : 10 ** exponent)
  );
}

const isCelsius = (unit: Unit) => dimensionsOf(unit).length === 1 && has(unit, "°C");

/** The same for a value. 20 °C may be 20 K or 293 K, so degrees Celsius never become kelvins. */
export const valueRatio = (from: Unit, to: Unit) =>
  isCelsius(from) === isCelsius(to) ? differenceRatio(from, to) : null;
