// The titles of a report's figure and its axes: the reader's own, or automatic ones.

import { bareName } from "../domain/formula/column-symbols.js";
import type { Parts } from "../state/state.js";
import { axisTitle } from "./axis-titles.js";
import { reportWords } from "./words.js";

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
