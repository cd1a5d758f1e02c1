import type { Parts } from "../state/state.js";
import { mouseReach } from "./chart/plot.js";
import { pixelOf } from "./directive.js";
import type { Pixel } from "./surface.js";
import { distance } from "./surface.js";

export interface Drag {
  move?(pixel: Pixel, from: Pixel): void;
  /** The pointer came up without having moved. */
  tap?(): void;
  /** It came up after moving, or the browser took it for scrolling. */
  end?(isCancelled: boolean): void;
}

/** Any other press opens a menu, as Ctrl and a click do on a Mac, and its release fires no event. */
export const isPlainPress = ({ button, ctrlKey }: PointerEvent) => button === 0 && !ctrlKey;

/** Follows a pointer from this press until it is lifted, or the browser takes it for scrolling. */
export function follow(down: PointerEvent, drag: Drag): void {
  if (!isPlainPress(down)) return;
  const canvas = down.currentTarget as HTMLCanvasElement;
  const from = pixelOf(down);
  const threshold = down.pointerType === "touch" ? 8 : 4;
  const done = new AbortController();
  let moved = false;
  const on = (
    type: "pointermove" | "pointerup" | "pointercancel",
    listener: (event: PointerEvent) => void,
  ) =>
    canvas.addEventListener(
      type,
      (event) => event.pointerId === down.pointerId && listener(event),
      { signal: done.signal },
    );
  canvas.setPointerCapture(down.pointerId);
  on("pointermove", (event) => {
    moved ||= distance(pixelOf(event), from) > threshold;
    if (moved) drag.move?.(pixelOf(event), from);
  });
  on("pointerup", () => {
    done.abort();
    if (moved) drag.end?.(false);
    else drag.tap?.();
  });
  on("pointercancel", () => {
    done.abort();
    drag.end?.(true);
  });
}

/** How near a pointer has to be to grab something, in pixels. */
export const reachOf = (event: Event) =>
  (event as PointerEvent).pointerType === "mouse" ||
  (event instanceof MouseEvent && !("pointerType" in event))
    ? mouseReach
    : 22;

/** A touch scrolls the page unless it lands on something that can be dragged. */
export function claimTouch(grabs: (event: TouchEvent, pixel: Pixel) => boolean) {
  return {
    passive: false,
    handleEvent(event: TouchEvent) {
      if (event.cancelable && grabs(event, pixelOf(event, event.changedTouches[0])))
        event.preventDefault();
    },
  };
}

/** The direction of an arrow key in pixels: a small step, or a large one with Shift. */
export function arrowOf({ key, shiftKey }: KeyboardEvent): Pixel | undefined {
  const size = shiftKey ? 40 : 8;
  const steps: Record<string, Pixel> = {
    ArrowLeft: [-size, 0],
    ArrowRight: [size, 0],
    ArrowUp: [0, -size],
    ArrowDown: [0, size],
  };
  return steps[key];
}

/** In a lesson the arrows turn the steps, unless the keyboard led to the figure. */
export function arrowForFigure({ view }: Parts<"view">, event: KeyboardEvent) {
  const isForLesson = view.lesson && !(event.currentTarget as Element).matches(":focus-visible");
  return isForLesson ? undefined : arrowOf(event);
}
