// A unit as plain data, how one is read from text, and the algebra of units.

export interface Factor {
  symbol: string;
  power: number;
  /**
   * Absent for a symbol that somebody wrote. Otherwise the factor is:
   * - "calendar": the step in which a column of dates is counted, whose name gets translated;
   * - "unstated": the unit of a column that names none, with the column's name as `symbol`;
   * - "logarithm": the mark of a column of logarithms, which are pure numbers;
   * - "angle": the radian of a wave's phase, which is a pure number too.
   */
  kind?: "calendar" | "unstated" | "logarithm" | "angle";
  /** A further exponent whose value is not known, such as the n of xⁿ. */
  unknownPower?: string;
}

/** m/s² is m¹ s⁻². A pure number has no factors. Where a unit is not known, there is `null` instead. */
export interface Unit {
  factors: Factor[];
  /** How the reader spelt it, if it is a unit that they wrote. */
  text?: string;
}

export const dimensionless: Unit = { factors: [] };

const isSameSymbol = (a: Factor, b: Factor) =>
  a.symbol === b.symbol &&
  a.unknownPower === b.unknownPower &&
  (a.kind === "unstated") === (b.kind === "unstated");

/** a · bᵖ, which is unknown if either is. */
export function multiply(a: Unit, b: Unit, power?: number): Unit;
export function multiply(a: Unit | null, b: Unit | null, power?: number): Unit | null;
export function multiply(a: Unit | null, b: Unit | null, power = 1): Unit | null {
  if (!a || !b) return null;
  const factors = a.factors.map((factor) => ({ ...factor }));
  for (const factor of b.factors) {
    const same = factors.find((other) => isSameSymbol(other, factor));
    if (same) same.power += factor.power * power;
    else factors.push({ ...factor, power: factor.power * power });
  }
  // Rounding lets (m^(1/3))³ come back to m.
  for (const factor of factors) {
    const rounded = Number(factor.power.toFixed(4));
    if (Math.abs(factor.power - rounded) < 1e-9) factor.power = rounded;
  }
  return { factors: factors.filter(({ power }) => power !== 0) };
}

export const raise = (unit: Unit | null, power: number) => multiply(dimensionless, unit, power);

/** The factors that are more than a pure number. */
export const dimensionsOf = ({ factors }: Unit) =>
  factors.filter(({ kind }) => kind !== "logarithm" && kind !== "angle");

/** Whether numbers in the two can be added as they stand. */
export const isSameUnit = (a: Unit, b: Unit) => dimensionsOf(multiply(a, b, -1)).length === 0;

const symbolPattern = String.raw`[\p{L}°%‰$€£¥℃℉]+`;
const factorPattern = new RegExp(
  String.raw`^(${symbolPattern})(?:\^\(?([-−]?\d+(?:\.\d+)?)\)?|([-−⁻]?[\d⁰¹²³⁴-⁹]))?$`,
  "u",
);

/** Whether a symbol can stand in a product without brackets. */
export const isSimpleSymbol = (symbol: string) =>
  new RegExp(`^${symbolPattern}$`, "u").test(symbol);

function parseFactor(text: string): Unit | null {
  if (text === "1") return dimensionless;
  const [, symbol, afterCaret, attached] = factorPattern.exec(text) ?? [];
  // The digit of "m3" is a power, but that of "CO2" or "V0" is part of a name.
  if (!symbol || /^(?:\p{Lu}{2,}\d|.*[01](?<![-−]1))$/u.test(symbol + (attached ?? "")))
    return null;
  const power = (afterCaret ?? attached ?? "1").normalize("NFKC").replace("−", "-");
  return { factors: [{ symbol, power: Number(power) }] };
}

function parseProduct(text: string): Unit | null {
  const parts = text.replace(/^\s*\((.*)\)\s*$/, "$1").match(/[^\s·⋅*]+/g);
  return (
    parts?.reduce<Unit | null>((unit, part) => multiply(unit, parseFactor(part)), dimensionless) ??
    null
  );
}

/** Two words that name one unit, such as "deg C", "mm Hg" or "wt %". */
const twoWordSymbol = /(?:deg(?:rees?)?|°) \p{L}|m Hg|\S %|% \S|\p{Ll}{4} \p{Ll}{4}/u;

/**
 * Reads "kg m⁻³", "m/s^2", "J/(kg·K)" or "per min". Everything after a stroke divides, as in
 * "J/mol K". Text of any other form, such as "a.u.", counts as a single symbol.
 */
export function parseUnit(text: string): Unit {
  const quotient = text
    .replaceAll("**", "^")
    .replace(/^(?:per |每|\/)/, "1/")
    .replaceAll(" per ", "/")
    .replace(/^\(([^()]*)\)(?=\/)/, "$1");
  const parsed = quotient
    .split("/")
    .reduce<Unit | null>(
      (unit, side, k) => multiply(unit, parseProduct(side), k === 0 ? 1 : -1),
      dimensionless,
    );
  const isProduct = parsed && !twoWordSymbol.test(quotient);
  return { factors: isProduct ? parsed.factors : [{ symbol: text, power: 1 }], text };
}
