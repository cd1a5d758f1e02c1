// What the plot and its axes are called.

import { bareName } from "../domain/formula/column-formula.js";
import type { Variable } from "../domain/table/sample.js";
import { isoDate } from "../format/numbers.js";
import type { Parts } from "../state/state.js";
import { reportWords } from "./words.js";

export function axisTitle({ doc, t }: Parts<"doc" | "t">, letter: "x" | "y"): string {
  const { sample } = doc;
  const translated = t.exampleAxes[`${sample.inputs[0].name},${sample.y.name}`];
  return (
    translated?.[letter] ??
    variableTitle({ t }, letter === "x" ? sample.inputs[0] : sample.y, letter)
  );
}

/** The m of "displacement" is no unit. */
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

export function titlesOf(state: Parts<"doc" | "t">) {
  const { doc, t } = state;
  const { figureTitle, xTitle, yTitle } = doc.settings;
  const { x, inputs, y } = doc.sample;
  const translated = x && t.exampleAxes[`${x.name},${y.name}`];
  const across = inputs.length > 3 ? t.fit.predicted : inputs.map(bareName).join(", ");
  const automatic = reportWords(t).against(translated?.y ?? bareName(y), translated?.x ?? across);
  // A word gets a capital, and a symbol such as t or pH keeps its case.
  const title = automatic.replace(/^[a-z](?=[a-z]{3,}(?: |$))/, (letter) => letter.toUpperCase());
  return {
    /** Empty if the reader wants none on the figure. */
    figure: figureTitle ?? title,
    heading: figureTitle || title,
    x: xTitle || (x ? axisTitle(state, "x") : t.fit.predicted),
    y: yTitle || axisTitle(state, "y"),
  };
}
