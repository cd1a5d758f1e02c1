// The menu "Axes": log scales, limits, and how the figure is saved.

import { html, nothing } from "lit/html.js";
import { allowsLog } from "../../../domain/fit/report-axes.js";
import { plotted, type Variable } from "../../../domain/table/sample.js";
import type { Ends } from "../../../domain/table/selection.js";
import { shownReport } from "../../../report/shown.js";
import type { Parts } from "../../../state/state.js";
import { checkbox } from "../../../ui/fields.js";
import { fold } from "../../../ui/fold.js";
import { menu } from "../../../ui/menu.js";
import { endsFields } from "./ends-fields.js";
import { bandChoice, figureOptions } from "./figure-options.js";
import { repeatsChoice } from "./repeats.js";
import { figureWords } from "./words.js";

const axisSettings = {
  x: { log: "logX", limits: "xLimits" },
  y: { log: "logY", limits: "yLimits" },
} as const;

function axisRow({ doc, t }: Parts<"doc" | "t">, letter: "x" | "y", variable: Variable) {
  const words = figureWords(t);
  const { log, limits } = axisSettings[letter];
  const isLog = doc.settings[log] && allowsLog(variable);
  const accept = (ends: Ends) => {
    if (isLog && ends.some((end) => end !== null && end <= 0)) return words.notPositive;
    doc.set({ [limits]: ends });
  };
  return html`<div class="axis-row">
    <i aria-hidden="true">${letter}</i>
    ${endsFields(t, { name: words.axis(letter), variable, ends: doc.settings[limits], accept })}
    ${allowsLog(variable) ? checkbox(t.settings[log], isLog, (on) => doc.set({ [log]: on })) : nothing}
  </div>`;
}

export function axesMenu(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { doc, t } = state;
  const words = figureWords(t);
  const { x, y } = plotted(doc.sample);
  const body = () => html`<div class="stack">
    ${x ? axisRow(state, "x", x) : nothing} ${axisRow(state, "y", y)}
    ${repeatsChoice(state)}
    ${shownReport(state).report?.inference.bands ? bandChoice(state) : nothing}
    ${fold(words.saved, false, figureOptions(state))}
  </div>`;
  return menu(state, { name: "axes", title: words.axes, body });
}
