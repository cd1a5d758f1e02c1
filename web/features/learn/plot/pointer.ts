// Mouse, touch and pen on the main plot.

import { movePoint } from "../../../domain/table/edits.js";
import { paneOf, pixelOf } from "../../../plot/directive.js";
import { claimTouch, type Drag, follow, reachOf } from "../../../plot/drag.js";
import type { Pane } from "../../../plot/pen.js";
import { mostMarkers } from "../../../plot/points.js";
import type { Pixel } from "../../../plot/surface.js";
import { distance } from "../../../plot/surface.js";
import { editOnPlot } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { addAt, isEditable, pan, placeAt, remove, zoom } from "./actions.js";
import { guessAt, guessHeights, handlePixels, setGuess } from "./guess.js";
import { placeOfPoint, pointNear } from "./points.js";

/** A handle tilts the line, and the line between them lifts it. */
function guessDrag(
  state: Parts<"doc" | "view">,
  pane: Pane,
  pixel: Pixel,
  reach: number,
): Drag | undefined {
  const { doc } = state;
  const heights = guessHeights(state, pane);
  const handle = handlePixels(state, pane).findIndex((each) => distance(each, pixel) < reach + 6);
  const [x] = pane.valueAt(pixel);
  if (handle < 0 && Math.abs(pane.at(x, guessAt(state, x))[1] - pixel[1]) > reach) return undefined;
  return {
    move(to, from) {
      doc.begin("guess");
      const lift = (from[1] - to[1]) * pane.pixelSize[1];
      setGuess(
        state,
        pane,
        handle < 0
          ? heights.map((height) => height + lift)
          : heights.with(handle, pane.valueAt(pane.inside(to))[1]),
      );
    },
  };
}

/** What a press here would grab: the reader's line, or a point. */
function dragAt(
  state: Parts<"doc" | "view" | "results" | "playback" | "host">,
  pane: Pane,
  pixel: Pixel,
  reach: number,
): Drag | undefined {
  const { doc, view } = state;
  const line = view.guessing ? guessDrag(state, pane, pixel, reach) : undefined;
  const point = line ? null : pointNear(state, pane, pixel, reach);
  if (point === null) return line;
  const tap = () => view.show({ selected: view.selected === point ? null : point, cursor: null });
  // In a dense cloud every press is on some point, so only the selected one can be dragged.
  if (!isEditable(state) || (doc.sample.rows.length > mostMarkers && point !== view.selected))
    return { tap };
  const start = pane.at(...placeOfPoint(state, point));
  const { piece } = doc.work;
  return {
    tap,
    move(to, from) {
      // A slow load may arrive in the middle of the drag.
      if (doc.work.piece !== piece) return;
      doc.begin("point");
      view.pointAt(point);
      editOnPlot(
        state,
        movePoint(
          doc.dataset,
          point,
          ...placeAt(state, pane, [start[0] + to[0] - from[0], start[1] + to[1] - from[1]]),
        ),
      );
    },
  };
}

export function pointerHandlers(state: Parts<"doc" | "view" | "results" | "playback" | "host">) {
  const { doc, view } = state;
  return {
    down(event: PointerEvent) {
      const pane = paneOf(event);
      const pixel = pixelOf(event);
      if (!pane?.contains(pixel, 4) || !event.isPrimary) return;
      const grabbed = dragAt(state, pane, pixel, reachOf(event));
      follow(event, {
        move(to, from) {
          doc.begin("pan");
          pan(state, pane, [to[0] - from[0], to[1] - from[1]]);
        },
        tap() {
          view.show({ selected: null, cursor: null });
          addAt(state, pane, pixel);
        },
        ...grabbed,
      });
    },
    hover(event: PointerEvent) {
      const pane = paneOf(event);
      if (!pane || event.buttons !== 0 || doc.sample.rows.length > mostMarkers) return;
      const grabbed = dragAt(state, pane, pixelOf(event), reachOf(event));
      if (grabbed && view.statisticalOverlay)
        view.pointAt(pointNear(state, pane, pixelOf(event), reachOf(event)));
      const idle =
        isEditable(state) && !view.answerHidden && pane.contains(pixelOf(event))
          ? "crosshair"
          : "default";
      (event.currentTarget as HTMLElement).style.cursor = grabbed
        ? grabbed.move
          ? "grab"
          : "pointer"
        : idle;
    },
    menu(event: MouseEvent) {
      const pane = paneOf(event);
      // A long press opens the menu too, and that is how a slow drag begins.
      if (doc.gesture || (event as PointerEvent).pointerType === "touch") return;
      const point = pane && isEditable(state) ? pointNear(state, pane, pixelOf(event), 11) : null;
      if (point === null) return;
      event.preventDefault();
      remove(state, point);
    },
    touch: claimTouch((event, pixel) => {
      const pane = paneOf(event);
      return pane !== undefined && dragAt(state, pane, pixel, reachOf(event))?.move !== undefined;
    }),
    // A plain wheel scrolls the page. A trackpad's pinch arrives as Ctrl and the wheel.
    wheel: {
      passive: false,
      handleEvent(event: WheelEvent) {
        const pane = paneOf(event);
        if (!pane || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        zoom(
          state,
          Math.exp(Math.max(-0.3, Math.min(0.3, event.deltaY / 100))),
          pane.valueAt(pixelOf(event)),
        );
      },
    },
  };
}
