// What a plot's axes are called, unless the reader has named them.

import type { Variable } from "../domain/table/sample.js";
import { isoDate } from "../format/numbers.js";
import type { Parts } from "../state/state.js";

export function axisTitle({ doc, t }: Parts<"doc" | "t">, letter: "x" | "y"): string {
  const { sample } = doc;
  const translated = t.exampleAxes[`${sample.inputs[0].name},${sample.y.name}`];
  return (
    translated?.[letter] ??
    variableTitle({ t }, letter === "x" ? sample.inputs[0] : sample.y, letter)
  );
}

/** Whether the name has the unit as a whole word. The m in "displacement" does not count. */
function saysUnit(name: string, unit: string): boolean {
  const words = (text: string) => ` ${text.match(/[a-z]+|\S/gi)?.join(" ")} `;
  return words(name).includes(words(unit));
}

export function variableTitle(
  { t }: Parts<"t">,
  { name, unit, calendar }: Variable,
  letter: string,
) {
  if (calendar) return `${name} (${t.fit.since(letter, calendar.step, isoDate(calendar.origin))})`;
  return unit && !saysUnit(name, unit) ? `${name} (${unit})` : name;
}
