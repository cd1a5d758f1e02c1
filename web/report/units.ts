import type { Term } from "../../wasm/library/structure.js";
import type { Sample, Variable } from "../domain/table/sample.js";
import { isReciprocal, unitOfProduct } from "../domain/units/formula-unit.js";
import { superscript } from "../format/numbers.js";
import type { Strings } from "../locales/en.js";
import { reportWords } from "./words.js";

export const unitOf = (t: Strings, { calendar, unit }: Variable) =>
  calendar ? reportWords(t).per[calendar.step] : (unit ?? "");

/** "cm", "cm/kg", "cm/(m/s)²", or nothing where the header does not say. */
export function unitPer(t: Strings, top: string, bottom: string, power: number): string {
  if (power === 0) return top;
  const raised = power > 1 ? superscript(power) : "";
  if (!bottom) return "";
  if (isReciprocal(bottom))
    return unitOfProduct([
      [top, 1],
      [bottom, -power],
    ]);
  const base = /^[\p{L}°%$€£¥]+$/u.test(bottom) ? bottom : `(${bottom})`;
  const divisor = base + raised;
  if (!top) return reportWords(t).perUnit(raised ? divisor : bottom);
  return `${/[/ ]/.test(top) ? `(${top})` : top}/${divisor}`;
}

/** Of a polynomial's coefficient. A group's indicator has no unit, and a product of inputs is given none. */
export function unitOfTerm(t: Strings, { inputs, y }: Sample, { powers }: Term): string {
  const used = inputs.filter((_, j) => powers[j] > 0);
  const [input = inputs[0]] = used;
  return used.length > 1
    ? ""
    : unitPer(t, unitOf(t, y), unitOf(t, input), powers[inputs.indexOf(input)]);
}

/** "(9.81 ± 0.05) m/s²" */
export const withUnit = (number: string, unit: string) =>
  unit && /^[^(].*±/.test(number) ? `(${number}) ${unit}` : `${number} ${unit}`.trim();
