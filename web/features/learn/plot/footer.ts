// The line under the plot. Nothing is written over the plot itself, where it could hide a point.

import { html, nothing } from "lit/html.js";
import { togglePoint } from "../../../domain/table/edits.js";
import { isLeftOut } from "../../../domain/table/points.js";
import { indexOfPoint } from "../../../domain/table/sample.js";
import { caption } from "../../../report/caveats.js";
import { editOnPlot } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { button } from "../../../ui/fields.js";
import { fitAllButton } from "../../../ui/fit-all.js";
import { iconButton } from "../../../ui/icons.js";
import { isEditable, remove, zoom } from "./actions.js";
import { describePoint } from "./readouts.js";
import { plotWords } from "./words.js";

function selection(state: Parts<"doc" | "view" | "results" | "host" | "t">, point: number) {
  const { doc, results, host, t } = state;
  const excluded = isLeftOut(doc.dataset, point);
  const influential = results
    .of("fittedValues")
    ?.influential.includes(indexOfPoint(doc.sample, point));
  const toggle = () => editOnPlot(state, togglePoint(doc.dataset, point));
  return html`<p class="selection">${describePoint(state)}${influential ? html` · <b class="danger">${t.fit.influential}</b>` : nothing}</p>
    ${host.readonly ? nothing : [button(excluded ? t.fit.putBack : t.fit.leaveOut, toggle), button(t.fit.remove, () => remove(state, point))]}`;
}

function hints(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { doc, view, results, host, t } = state;
  const words = plotWords(t);
  const { overview } = results;
  const { sample } = doc;
  const drawsResiduals = !sample.x || !["points", "influence"].includes(view.display.overlay);
  if (overview?.shown.length && drawsResiduals && overview.shown.length < sample.rows.length) {
    return html`<p class="hint">${words.partial(overview.shown.length, sample.rows.length)}</p>`;
  }
  if (view.statisticalOverlay === "influence")
    return html`<p class="hint">${words.influenceHint}</p>`;
  if (view.guessing)
    return html`<p class="hint">${doc.settings.loss === "squared" ? words.guessHint : words.guessHintRobust}</p>`;
  if (!isEditable(state)) return nothing;
  return html`<p class="hint by-pointer">${words.hint}${host.site && !view.lesson ? words.pasteHint : ""}</p>
    <p class="hint by-touch">${words.touchHint}</p>`;
}

function zoomButtons(state: Parts<"doc" | "view" | "t">) {
  const { view, t } = state;
  const words = plotWords(t);
  return html`<div class="zoom">
    ${iconButton("minus", words.zoomOut, () => zoom(state, 1.5))}
    ${iconButton("plus", words.zoomIn, () => zoom(state, 1 / 1.5))}
    ${iconButton("corners", words.zoomToData, () => view.setDisplay({ window: null }))}
  </div>`;
}

function keysOf(state: Parts<"doc" | "view" | "host" | "t">): string {
  const { view, t } = state;
  const words = plotWords(t);
  if (view.showsSurface) return words.turnKeys;
  if (view.guessing && view.selected === null) return words.guessKeys;
  if (!isEditable(state)) return words.viewKeys;
  return view.selected === null ? words.keys : words.selectionKeys;
}

export function footer(state: Parts<"doc" | "view" | "results" | "host" | "t">, tools: unknown) {
  const { doc, view } = state;
  const sentence = caption(state);
  const message = sentence
    ? html`<p class="caption" part="caption">${sentence} ${fitAllButton(state)}</p>`
    : hints(state);
  return html`<footer>
    <p class="hint by-keys" id="plot-keys">${keysOf(state)}</p>
    ${view.selected === null ? [message, doc.sample.x ? zoomButtons(state) : nothing] : selection(state, view.selected)}
    ${tools}
  </footer>`;
}
