// A pasted table in Fit my data, and its saved figure.
import { readSettings } from "../../web/domain/scene/read-settings.ts";
import { reportFigure } from "../../web/features/my-data/report-figure.ts";
import { plainText } from "../../web/format/phrase.ts";
import { statementOf } from "../../web/report/statement.ts";
import { openText } from "../../web/state/opening.ts";
import { fitOf, newState } from "./state.js";

export async function opened(text, attributes = {}, mode = "fit") {
  const state = newState();
  state.view.setDisplay({ mode });
  await openText(state, text);
  state.doc.set(readSettings(attributes));
  await fitOf(state);
  return state;
}

const ruler = (phrase, { size }) => 0.5 * size * plainText(phrase).length;

export const savedFigure = (state) => reportFigure(state, statementOf(state), ruler);

export const figureText = (state) =>
  savedFigure(state)
    .texts.map(({ phrase }) => plainText(phrase))
    .join(" ")
    .replace(/\s+/g, " ");
