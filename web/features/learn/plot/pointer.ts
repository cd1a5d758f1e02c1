// Mouse, touch and pen on the main plot.

import { along } from "../../../domain/box.js";
import { movePoint } from "../../../domain/table/edits.js";
import { distance, penOf, pixelOf } from "../../../plot/directive.js";
import { type Drag, follow, holdTouch, reachOf } from "../../../plot/drag.js";
import type { Pen, Pixel } from "../../../plot/pen.js";
import { editOnPlot } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import {
  addAt,
  guessHeights,
  isEditable,
  pan,
  placeAt,
  remove,
  rowNear,
  setGuess,
  zoom,
} from "./actions.js";
import { isDense } from "./cloud.js";
import { guessAt, handles, placeOfRow } from "./places.js";

/** A handle tilts the line, and the line between them lifts it. */
function guessDrag(
  state: Parts<"doc" | "view">,
  pen: Pen,
  pixel: Pixel,
  reach: number,
): Drag | undefined {
  const { doc } = state;
  const heights = guessHeights(state, pen);
  const handle = handles.findIndex(
    (share, k) =>
      distance(pen.inside(pen.at(along(pen.box.x, share), heights[k])), pixel) < reach + 6,
  );
  const [x] = pen.valueAt(pixel);
  if (handle < 0 && Math.abs(pen.at(x, guessAt(state, x))[1] - pixel[1]) > reach) return undefined;
  return {
    move(to, from) {
      doc.begin("guess");
      const lift = (from[1] - to[1]) * pen.grain[1];
      setGuess(
        state,
        pen,
        handle < 0
          ? heights.map((height) => height + lift)
          : heights.with(handle, pen.valueAt(pen.inside(to))[1]),
      );
    },
  };
}

function heldThing(
  state: Parts<"doc" | "view" | "results" | "host">,
  pen: Pen,
  pixel: Pixel,
  reach: number,
): Drag | undefined {
  const { doc, view } = state;
  const line = view.guessing ? guessDrag(state, pen, pixel, reach) : undefined;
  const row = line ? null : rowNear(state, pen, pixel, reach);
  if (row === null) return line;
  const tap = () => view.show({ selected: view.selected === row ? null : row, cursor: null });
  // In a dense cloud every press is on some point, so only the selected one can be dragged.
  if (!isEditable(state) || (isDense(doc.sample) && row !== view.selected)) return { tap };
  const start = pen.at(...placeOfRow(state, row));
  const { piece } = doc.work;
  return {
    tap,
    move(to, from) {
      // A slow load may arrive in the middle of the drag.
      if (doc.work.piece !== piece) return;
      doc.begin("point");
      editOnPlot(
        state,
        movePoint(
          doc.dataset,
          row,
          ...placeAt(state, pen, [start[0] + to[0] - from[0], start[1] + to[1] - from[1]]),
        ),
      );
    },
  };
}

export function pointerHandlers(state: Parts<"doc" | "view" | "results" | "host">) {
  const { doc, view } = state;
  return {
    down(event: PointerEvent) {
      const pen = penOf(event);
      const pixel = pixelOf(event);
      if (!pen?.contains(pixel, 4) || !event.isPrimary) return;
      const held = heldThing(state, pen, pixel, reachOf(event));
      follow(event, {
        move(to, from) {
          doc.begin("pan");
          pan(state, pen, [to[0] - from[0], to[1] - from[1]]);
        },
        tap() {
          view.show({ selected: null, cursor: null });
          addAt(state, pen, pixel);
        },
        ...held,
      });
    },
    hover(event: PointerEvent) {
      const pen = penOf(event);
      if (!pen || event.buttons !== 0 || isDense(doc.sample)) return;
      const held = heldThing(state, pen, pixelOf(event), reachOf(event));
      const idle =
        isEditable(state) && !view.answerHidden && pen.contains(pixelOf(event))
          ? "crosshair"
          : "default";
      (event.currentTarget as HTMLElement).style.cursor = held
        ? held.move
          ? "grab"
          : "pointer"
        : idle;
    },
    menu(event: MouseEvent) {
      const pen = penOf(event);
      // A long press opens the menu too, and that is how a slow drag begins.
      if (doc.gesture || (event as PointerEvent).pointerType === "touch") return;
      const row = pen && isEditable(state) ? rowNear(state, pen, pixelOf(event), 11) : null;
      if (row === null) return;
      event.preventDefault();
      remove(state, row);
    },
    touch: holdTouch((event, pixel) => {
      const pen = penOf(event);
      return pen !== undefined && heldThing(state, pen, pixel, reachOf(event))?.move !== undefined;
    }),
    // A plain wheel scrolls the page. A trackpad's pinch arrives as Ctrl and the wheel.
    wheel: {
      passive: false,
      handleEvent(event: WheelEvent) {
        const pen = penOf(event);
        if (!pen || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        zoom(
          state,
          Math.exp(Math.max(-0.3, Math.min(0.3, event.deltaY / 100))),
          pen.valueAt(pixelOf(event)),
        );
      },
    },
  };
}
