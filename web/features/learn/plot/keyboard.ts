// The main plot by keyboard: a cursor that adds points, and a selection that moves them.

import { along, type Span } from "../../../domain/box.js";
import { rowCount } from "../../../domain/table/dataset.js";
import { movePoint } from "../../../domain/table/edits.js";
import { isLeftOut, yColumnsOf } from "../../../domain/table/points.js";
import { indexOfPoint } from "../../../domain/table/sample.js";
import { paneOf } from "../../../plot/directive.js";
import { arrowOf } from "../../../plot/drag.js";
import type { Pane } from "../../../plot/pen.js";
import type { Pixel } from "../../../plot/surface.js";
import { editOnPlot } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { addAt, isEditable, pan, placeAt, remove, zoom } from "./actions.js";
import { guessHeights, setGuess } from "./guess.js";
import { placeOfPoint } from "./points.js";

/** A cursor that panning or zooming has left behind starts again from the middle. */
function cursorOf({ view: { cursor, box } }: Parts<"view">): [number, number] {
  const within = (at: number, span: Span) => at >= along(span, -0.01) && at <= along(span, 1.01);
  return cursor && within(cursor[0], box.x) && within(cursor[1], box.y)
    ? cursor
    : [along(box.x, 0.5), along(box.y, 0.5)];
}

/** Pans to a point that is out of view, and says whether it had to. */
function panTo(state: Parts<"doc" | "view">, pane: Pane, point: number): boolean {
  const place = placeOfPoint(state, point);
  if (!place.every(Number.isFinite) || pane.contains(pane.at(...place), 4)) return false;
  const [x, y] = [pane.box.x, pane.box.y].map((span, k) => along(span, 0.5) - place[k]);
  pan(state, pane, [x / pane.pixelSize[0], -y / pane.pixelSize[1]]);
  return true;
}

function moveBy(
  state: Parts<"doc" | "view" | "results" | "playback" | "host">,
  pane: Pane,
  [right, down]: Pixel,
  panning: boolean,
): void {
  const { doc, view } = state;
  const nudged = (place: [number, number]): [number, number] => {
    const [x, y] = pane.at(...place);
    let moved = placeAt(state, pane, [x + right, y + down]);
    // Dates keep to whole days, which can be further apart than one step.
    for (let steps = 2; right !== 0 && moved[0] === place[0] && steps < 8; steps++)
      moved = placeAt(state, pane, [x + steps * right, y]);
    return right === 0 ? [place[0], moved[1]] : [moved[0], place[1]];
  };
  if (panning || (!view.guessing && !isEditable(state))) {
    pan(state, pane, [-right, -down]);
  } else if (view.guessing && view.selected === null) {
    const [lift, tilt] = [-down * pane.pixelSize[1], -right * pane.pixelSize[1]].map(
      (step) => step / 2,
    );
    setGuess(
      state,
      pane,
      guessHeights(state, pane).map((height, k) => height + lift + (k === 0 ? -tilt : tilt)),
    );
  } else if (view.selected === null) {
    view.show({ cursor: nudged(cursorOf(state)) });
  } else if (isEditable(state) && placeOfPoint(state, view.selected).every(Number.isFinite)) {
    if (panTo(state, pane, view.selected)) return;
    editOnPlot(
      state,
      movePoint(doc.dataset, view.selected, ...nudged(placeOfPoint(state, view.selected))),
    );
  }
}

/** Goes round the points that a click could select, which include those that are left out. */
function selectNext(state: Parts<"doc" | "view">, pane: Pane, step: number): void {
  const { doc, view } = state;
  const count = rowCount(doc.dataset) * yColumnsOf(doc.dataset.roles).length;
  const isDrawn = (point: number) =>
    indexOfPoint(doc.sample, point) >= 0 ||
    (doc.sample.x &&
      isLeftOut(doc.dataset, point) &&
      placeOfPoint(state, point).every(Number.isFinite));
  let point = view.selected ?? (step > 0 ? -1 : 0);
  for (let tried = 0; tried < count; tried++) {
    point = (point + step + count) % count;
    if (!isDrawn(point)) continue;
    view.show({ selected: point });
    panTo(state, pane, point);
    return;
  }
}

export function onPlotKey(
  state: Parts<"doc" | "view" | "results" | "playback" | "host">,
  event: KeyboardEvent,
): void {
  const { view } = state;
  const pane = paneOf(event);
  if (!pane || event.ctrlKey || event.metaKey) return;
  const arrow = arrowOf(event);
  const erase = () => isEditable(state) && view.selected !== null && remove(state, view.selected);
  const actions: Record<string, () => void> = {
    Enter: () => view.selected === null && addAt(state, pane, pane.at(...cursorOf(state))),
    Delete: erase,
    Backspace: erase,
    Escape: () => view.show({ selected: null }),
    n: () => selectNext(state, pane, 1),
    p: () => selectNext(state, pane, -1),
    "+": () => zoom(state, 0.8),
    "=": () => zoom(state, 0.8),
    "-": () => zoom(state, 1.25),
    "0": () => view.setDisplay({ window: null }),
  };
  const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  // After a click on the plot, the arrows still turn a lesson's pages.
  const forLesson =
    view.lesson &&
    view.selected === null &&
    !(event.currentTarget as HTMLElement).hasAttribute("data-keyboard");
  if (arrow && !forLesson) moveBy(state, pane, arrow, event.altKey);
  else if (action) action();
  else return;
  if (view.cursor) view.show({ cursor: cursorOf(state) });
  event.preventDefault();
}

/** Shows the cursor, and the keys, only to someone who arrived by keyboard. */
export function onPlotFocus(
  state: Parts<"doc" | "view" | "results" | "playback" | "host">,
  event: FocusEvent,
): void {
  const { view } = state;
  const canvas = event.currentTarget as HTMLElement;
  const byKeyboard = event.type === "focus" && canvas.matches(":focus-visible");
  canvas.toggleAttribute("data-keyboard", byKeyboard);
  view.show({ cursor: byKeyboard && isEditable(state) && !view.guessing ? cursorOf(state) : null });
}
