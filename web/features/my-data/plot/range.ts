// Choosing the range of x that is fitted: in its menu, or by a drag across the plot.

import { html, nothing } from "lit/html.js";
import { acrossAxis } from "../../../domain/fit/report-axes.js";
import type { WorkSettings } from "../../../domain/scene/settings.js";
import { toCell } from "../../../domain/table/dataset.js";
import { plotted } from "../../../domain/table/sample.js";
import { type Ends, isOpen, spanOfEnds } from "../../../domain/table/selection.js";
import { writeCell } from "../../../format/cell.js";
import { snap } from "../../../format/numbers.js";
import { paneOf, pixelOf } from "../../../plot/directive.js";
import { follow, reachOf } from "../../../plot/drag.js";
import type { Pane } from "../../../plot/pen.js";
import { endsText } from "../../../report/selection.js";
import type { Parts } from "../../../state/state.js";
import { button } from "../../../ui/fields.js";
import { withoutRange } from "../../../ui/fit-all.js";
import { menu } from "../../../ui/menu.js";
import { closeModal } from "../../../ui/modal.js";
import { endsFields } from "./ends-fields.js";
import { figureWords } from "./words.js";

type Editor = Parts<"doc" | "view" | "host" | "t">;

const xOf = ({ doc: { sample } }: Parts<"doc">) => plotted(sample).x ?? sample.inputs[0];

/** Sets the range, or else returns why it cannot be fitted. */
function setRange(state: Editor, range: Ends): string | undefined {
  const { doc, t } = state;
  const x = xOf(state);
  const [from, to] = spanOfEnds(range, x);
  const { length } = x.values.filter((value) => value >= from && value <= to);
  if (doc.sample.x && !isOpen(range) && length < 2)
    return figureWords(t).range.tooFew(length, endsText(t, x, range));
  doc.set({ range });
}

export function rangeMenu(state: Editor) {
  const { doc, host, t } = state;
  const words = figureWords(t).range;
  const { range } = doc.settings;
  const x = xOf(state);
  const isAll = isOpen(range);
  if (host.readonly || (isAll && (!doc.sample.x || x.values.length < 3))) return nothing;
  const link = (label: string, patch: Partial<WorkSettings>) => {
    const apply = () => {
      closeModal(state);
      doc.set(patch);
    };
    return button(label, apply, "link");
  };
  const actions = () => html`<div class="row">
    ${link(words.release, withoutRange(doc.settings))}
    ${doc.sample.x ? link(words.zoom, { xLimits: range }) : nothing}
  </div>`;
  const body = () => html`<div class="stack">
    ${endsFields(t, {
      name: words.name,
      variable: x,
      ends: range,
      placeholders:
        x.values.length > 0 ? x.range.map((end) => writeCell(x, toCell(x, end))) : undefined,
      accept: (ends) => setRange(state, ends),
    })}
    ${isAll ? html`<p class="note">${words.hint}</p>` : actions()}
  </div>`;
  const face = words.face(isAll ? words.all : endsText(t, x, range));
  return menu(state, { name: "range", title: t.settings.range, face, body });
}

/** The cell at a pixel, with no more digits than the pixel is worth. */
function cellAt(state: Editor, pane: Pane, pixel: number): number {
  const x = xOf(state);
  const [here, next] = [pixel, pixel + 2].map((left) => toCell(x, pane.valueAt([left, 0])[0]));
  // Whatever lies left of the place for 0 on a log axis stands for 0.
  const { zero } = acrossAxis(state.doc.sample, state.doc.model, state.doc.settings) ?? {};
  if (zero && here < zero.at) return 0;
  if (!x.calendar) return snap(here, next - here);
  const grain =
    [86_400_000, 3_600_000, 60_000, 1000].find((step) => step <= 4 * (next - here)) ?? 1;
  return Math.round(here / grain) * grain;
}

/** An end that is dragged past the last point stays open, so that later rows are fitted too. */
function endsBetween(state: Editor, pane: Pane, pixels: number[]): Ends {
  const x = xOf(state);
  const [left, right] = pixels.toSorted((a, b) => a - b);
  const [from, to] = [left, right].map((pixel) => cellAt(state, pane, pixel));
  const [first, last] = x.range.map((end) => toCell(x, end));
  return [from <= first || left <= pane.area.left ? null : from, to >= last ? null : to];
}

/** A press on an end of the range moves that end, and any other starts a new range. */
export function dragRange(state: Editor, down: PointerEvent): void {
  const { doc, view, host } = state;
  const pane = paneOf(down);
  const canvas = down.currentTarget as HTMLCanvasElement;
  const shade = canvas.parentElement?.querySelector<HTMLElement>(".range-shade");
  const [start] = pixelOf(down);
  if (!pane || !shade || !doc.sample.x || host.readonly || start < pane.area.left - 8) return;
  const { range } = doc.settings;
  const edges = spanOfEnds(range, doc.sample.x).map((end) => pane.xPixel(end));
  const grabbed = edges.findIndex((edge) => Math.abs(edge - start) < reachOf(down) / 2);
  const clamp = (pixel: number) => pane.inside([pixel || 0, 0])[0];
  const anchor = clamp(grabbed < 0 ? start : edges[1 - grabbed]);
  let reached = anchor;
  follow(down, {
    move([pixel]) {
      reached = clamp(pixel);
      shade.hidden = false;
      shade.style.inset = `${pane.area.top}px auto auto ${Math.min(anchor, reached)}px`;
      shade.style.width = `${Math.abs(reached - anchor)}px`;
      shade.style.height = `${pane.height}px`;
    },
    end(isCancelled) {
      shade.hidden = true;
      // A hand that slips during a click means no range.
      if (isCancelled || Math.abs(reached - anchor) < 10) return;
      const ends = endsBetween(state, pane, [anchor, reached]);
      if (grabbed >= 0 && reached < anchor === (grabbed === 0))
        ends[1 - grabbed] = range[1 - grabbed];
      const refusal = setRange(state, ends);
      view.show({ selected: null, ...(refusal && { notice: { text: () => refusal } }) });
      ignoreClick(canvas);
    },
  });
}

/** The browser follows a drag with a click, which would select a point. */
function ignoreClick(canvas: HTMLCanvasElement): void {
  const options = { capture: true, signal: AbortSignal.timeout(100) };
  canvas.addEventListener("click", (event) => event.stopImmediatePropagation(), options);
}
