// The size of the saved figure, and which text goes on it.

import { html, nothing } from "lit/html.js";
import { figureSides, figureTexts } from "../../../domain/scene/settings.js";
import { parseCell } from "../../../format/cell.js";
import type { Parts } from "../../../state/state.js";
import { checkbox, choicesOf, labelled, select, textField } from "../../../ui/fields.js";
import { figureWords } from "./words.js";

function sideFields({ doc, t }: Parts<"doc" | "t">, sides: number[]) {
  const words = figureWords(t);
  const [least, most] = figureSides;
  const field = (k: number) =>
    textField(words.sides[k], String(sides[k]), (text) => {
      const side = parseCell({ unit: "cm" }, text) ?? Number.NaN;
      if (!(side >= least && side <= most)) return words.badSide(least, most);
      doc.set({ figureSize: sides.with(k, side) });
    });
  return html`<div class="ends">${field(0)}<span aria-hidden="true">×</span>${field(1)}cm</div>`;
}

export function figureOptions(state: Parts<"doc" | "t">) {
  const { doc, t } = state;
  const words = figureWords(t);
  const { figureSize, figureText, residualPlot } = doc.settings;
  const isNamed = typeof figureSize === "string";
  const sizes = select(
    t.settings.figureSize,
    choicesOf(words.sizes),
    isNamed ? figureSize : "typed",
    (size) => doc.set({ figureSize: size === "typed" ? [12, 12] : size }),
  );
  const texts = figureTexts.map((name) =>
    checkbox(words.texts[name], figureText.includes(name), (on) =>
      doc.set({
        figureText: figureTexts.filter((each) => (each === name ? on : figureText.includes(each))),
      }),
    ),
  );
  return html`<div class="stack figure-options">
    ${labelled(t.settings.figureSize, sizes)}
    ${isNamed ? nothing : sideFields(state, figureSize)}
    <div class="ticks" role="group" aria-label=${t.settings.figureText}>
      ${texts}${checkbox(t.settings.residualPlot, residualPlot, (on) => doc.set({ residualPlot: on }))}
    </div>
    <p class="note">${words.caveatsStay}</p>
  </div>`;
}

export const bandChoice = ({ doc, t }: Parts<"doc" | "t">) =>
  checkbox(t.settings.confidenceBand, doc.settings.confidenceBand, (confidenceBand) =>
    doc.set({ confidenceBand }),
  );
