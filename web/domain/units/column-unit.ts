// The unit of a column, and of a polynomial's coefficients.
import { dimensionless, multiply, parseUnit, type Unit } from "../../../wasm/table/units/unit.js";
import { bareName } from "../formula/column-symbols.js";
import type { NumberColumn } from "../table/dataset.js";

export type ColumnHeading = Pick<NumberColumn, "name" | "unit" | "calendar" | "formula">;

/** The symbol of each step in which dates are counted. */
export const stepSymbols = { second: "s", minute: "min", hour: "h", day: "day", year: "year" };

/** "ln V", "lnk", "log(m)" or "−log10 [H]", but not "log length" or "ln(V)/t". */
const logarithm =
  /^[-−]?(?:ln|Ln|lg|[Ll]og[\d₀-₉]*) ?(?:\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\]|\p{L}\p{N}?)$|^(?:ln|log[\d₀-₉]+) [\p{L}\p{N} ]+$/u;

export function columnUnit(column: ColumnHeading): Unit {
  const { unit, calendar, formula } = column;
  if (calendar)
    return { factors: [{ symbol: stepSymbols[calendar.step], power: 1, kind: "calendar" }] };
  if (unit) return parseUnit(unit);
  const name = bareName(column);
  const definition = formula?.map((part) => (typeof part === "string" ? part : "x")).join("");
  return logarithm.test(definition?.trim() ?? name)
    ? { factors: [{ symbol: `ln ${name}`, power: 1, kind: "logarithm" }] }
    : { factors: [{ symbol: name, power: 1, kind: "unstated" }] };
}

/** The units of a fit's columns. */
export interface ColumnUnits {
  y: Unit;
  inputs: Unit[];
}

export const columnUnits = (sample: {
  y: ColumnHeading;
  inputs: ColumnHeading[];
}): ColumnUnits => ({
  y: columnUnit(sample.y),
  inputs: sample.inputs.map(columnUnit),
});

/** A result that comes to a column's own unit is spelt as that column has it: "J/(kg·K)". */
export function spelledAsColumn(unit: Unit | null, { y, inputs }: ColumnUnits): Unit | null {
  const isEqual = (own: Unit) => multiply(own, unit, -1)?.factors.length === 0;
  return (unit?.factors.length && [y, ...inputs].find(isEqual)) || unit;
}

/** Of a coefficient whose term has these powers of the inputs. Any further powers are those of groups, which have no unit. */
export function termUnit(columns: ColumnUnits, powers: readonly number[]): Unit | null {
  const term = columns.inputs.reduce(
    (unit, input, j) => multiply(unit, input, powers[j]),
    dimensionless,
  );
  return spelledAsColumn(multiply(columns.y, term, -1), columns);
}
