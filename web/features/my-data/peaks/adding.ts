// The ways to add a peak: a click on the plot, a selected point, and a typed x.
import { html, nothing } from "lit/html.js";
import { limits } from "../../../../wasm/library/limits.js";
import { bareName } from "../../../domain/formula/column-symbols.js";
import { toAxis } from "../../../domain/table/dataset.js";
import { indexOfPoint } from "../../../domain/table/sample.js";
import { parseCell } from "../../../format/cell.js";
import { snap } from "../../../format/numbers.js";
import { notReadable } from "../../../locales/not-readable.js";
import { paneOf, pixelOf } from "../../../plot/directive.js";
import { addPeak } from "../../../state/peak-actions.js";
import type { Parts } from "../../../state/state.js";
import { button, labelled, textField } from "../../../ui/fields.js";
import { peakCardWords } from "./words.js";

type Editor = Parts<"doc" | "view" | "results" | "host" | "t">;

export const takesPeaks = ({ doc, host, results }: Editor) =>
  doc.settings.peaks !== null && !host.readonly && results.overview?.formula?.peaks !== undefined;

export function peakHint({ host, t }: Editor): string {
  const words = peakCardWords(t);
  return t.sentences([words.hint, host.narrow ? "" : words.shift]);
}

/** Adds a peak, or else returns the reason why not. */
function add(state: Editor, x: number): string | undefined {
  const words = peakCardWords(state.t);
  const refusal = addPeak(state, x);
  return refusal && (refusal === "tooMany" ? words.tooMany(limits.peaks) : words.outside);
}

function addOrSay(state: Editor, x: number): void {
  const refusal = add(state, x);
  state.view.show({ selected: null, ...(refusal && { notice: { text: () => refusal } }) });
}

/** Returns whether the click was for a peak. */
export function clickForPeak(state: Editor, event: MouseEvent): boolean {
  const pane = paneOf(event);
  if (!pane || event.shiftKey || !takesPeaks(state)) return false;
  const pixel = pixelOf(event);
  if (`${pane.inside(pixel)}` !== `${pixel}`) return false;
  const [x, next] = [0, 1].map((step) => pane.valueAt([pixel[0] + step, 0])[0]);
  // The second click of a double click would put another peak in the same place.
  if (event.detail < 2) addOrSay(state, snap(x, next - x));
  return true;
}

export function addAtPoint(state: Editor, point: number) {
  const { sample } = state.doc;
  const x = sample.x?.values[indexOfPoint(sample, point)];
  if (x === undefined || !takesPeaks(state)) return nothing;
  return button(peakCardWords(state.t).addHere, () => addOrSay(state, x), "link");
}

export function addField(state: Editor) {
  const { doc, t } = state;
  const { x } = doc.sample;
  if (!x || !takesPeaks(state)) return nothing;
  const label = peakCardWords(t).addAt(bareName(x));
  const accept = (text: string) => {
    const cell = parseCell(x, text);
    if (cell === undefined) return notReadable(t);
    return Number.isNaN(cell) ? undefined : add(state, toAxis(x, cell));
  };
  return html`<div class="add-peak">${labelled(label, textField(label, "", accept, "", { cell: "add-peak" }))}</div>`;
}
