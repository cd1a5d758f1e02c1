// The fields that name the figure and its axes.

import { html } from "lit/html.js";
import { longestTitle } from "../../domain/scene/settings.js";
import { titlesOf } from "../../report/titles.js";
import type { Parts } from "../../state/state.js";
import { labelled, textField } from "../../ui/fields.js";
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
