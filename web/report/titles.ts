// What the plot and its axes are called.

import { html } from "lit/html.js";
import { bareName } from "../domain/formula/column-formula.js";
import { longestTitle } from "../domain/scene/settings.js";
import { axisTitle } from "../features/learn/plot/readouts.js";
import { dialogWords } from "../page/dialogs/words.js";
import type { Parts } from "../state/state.js";
import { labelled, textField } from "../ui/fields.js";

export function titlesOf(state: Parts<"doc" | "t">) {
  const { doc, t } = state;
  const { figureTitle, xTitle, yTitle } = doc.settings;
  const { x, inputs, y } = doc.sample;
  const translated = x && t.exampleAxes[`${x.name},${y.name}`];
  const across = inputs.length > 3 ? t.fit.predicted : inputs.map(bareName).join(", ");
  const automatic = dialogWords(t).recent.against(
    translated?.y ?? bareName(y),
    translated?.x ?? across,
  );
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

export function titleFields(state: Parts<"doc" | "t">) {
  const { doc, t } = state;
  const titles = titlesOf(state);
  const field = (name: "figureTitle" | "xTitle" | "yTitle", value: string) => {
    const accept = (text: string) => {
      if (text.length > longestTitle) return t.expected(`≤ ${longestTitle}`);
      doc.set({ [name]: text.trim() });
    };
    return labelled(
      t.settings[name],
      textField(t.settings[name], value, accept, "", { cell: name }),
    );
  };
  return html`<div class="titles">${field("figureTitle", titles.figure)}${field("xTitle", titles.x)}${field("yTitle", titles.y)}</div>`;
}
