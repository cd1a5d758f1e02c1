// The units of a fit's parameters and of formulas of them, from those of y and the inputs.
import type { Expression } from "../../wasm/library/formula.js";
import { unitOfMeaning } from "../domain/fit/shapes.js";
import type { Sample } from "../domain/table/sample.js";
import { type Factors, unitOfFormula } from "../domain/units/formula-unit.js";
import { type Powers, parameterPowers } from "../domain/units/parameter-units.js";
import type { FittedFormula } from "../engine/jobs/formula-fit.js";
import type { Strings } from "../locales/en.js";
import { unitOf } from "./units.js";

const shapePowers: Record<string, Powers | undefined> = {
  y: [1, 0],
  x: [0, 1],
  xy: [1, 1],
  "y/x": [1, -1],
  "1/x": [0, -1],
  "rad/x": [0, -1],
  rad: [0, 0],
};

export function powersOfParameters({ preset, expression, inputs }: FittedFormula) {
  if (!preset) return parameterPowers(expression, inputs);
  return new Map(
    Object.entries(preset.parameters).map(([name, meaning]) => [
      name,
      shapePowers[unitOfMeaning[meaning]],
    ]),
  );
}

/** A letter that stands for the unit of a column that names none. Unless it cancels, the unit is unknown. */
const unnamed = (column: number) => String.fromCodePoint(0xa000 + column);

/** `known` gives each name's unit, as it is written or as powers of the columns'. */
export function unitOfExpression(
  t: Strings,
  { y, inputs }: Sample,
  expression: Expression,
  known: Iterable<[string, Powers | string | undefined]>,
): string {
  const columns = [y, ...inputs].map((column, k) => unitOf(t, column) || unnamed(k));
  const units = [...known].map(([name, unit]): [string, Factors | string | undefined] => [
    name,
    Array.isArray(unit) ? columns.map((each, k) => [each, unit[k]]) : unit,
  ]);
  const unit = unitOfFormula(expression, new Map(units)) ?? "";
  return columns.some((_, k) => unit.includes(unnamed(k))) ? "" : unit;
}
