// A canvas with one thing on it to move: the descent's start, or the reader's line.

import { html } from "lit/html.js";
import { paneOf, pixelOf, plot } from "../../../plot/directive.js";
import { arrowForFigure, claimTouch, follow, reachOf } from "../../../plot/drag.js";
import type { Figure } from "../../../plot/figure.js";
import type { Pane } from "../../../plot/pen.js";
import type { Pixel } from "../../../plot/surface.js";
import { distance } from "../../../plot/surface.js";
import type { Parts } from "../../../state/state.js";
import { landscapeWords } from "./words.js";

/** What a press, a drag or an arrow key moves. */
export interface Marker {
  pixel(pane: Pane): Pixel;
  move(pane: Pane, pixel: Pixel): void;
}

export function markedCanvas(
  { doc, view, t }: Parts<"doc" | "view" | "t">,
  marker: Marker | undefined,
  figure: Figure,
  description: string,
) {
  const grabs = (event: Event, pixel: Pixel) => {
    const pane = paneOf(event);
    return (
      pane !== undefined &&
      marker !== undefined &&
      distance(pane.inside(marker.pixel(pane)), pixel) < reachOf(event) + 4
    );
  };
  const down = (event: PointerEvent) => {
    const pane = paneOf(event);
    const pressed = pixelOf(event);
    if (!pane?.contains(pressed, 8) || !marker) return;
    const move = (pixel: Pixel) => {
      doc.begin(view.guessing ? "guess" : "start");
      marker.move(pane, pixel);
    };
    const isGrabbed = grabs(event, pressed);
    follow(event, {
      move: isGrabbed || event.pointerType !== "touch" ? move : undefined,
      tap: () => isGrabbed || marker.move(pane, pressed),
    });
  };
  const key = (event: KeyboardEvent) => {
    const [pane, arrow] = [paneOf(event), arrowForFigure({ view }, event)];
    if (!pane || !arrow || !marker) return;
    event.preventDefault();
    const [x, y] = marker.pixel(pane);
    marker.move(pane, [x + arrow[0], y + arrow[1]]);
  };
  const hover = (event: PointerEvent) =>
    (event.currentTarget as HTMLElement).classList.toggle("grab", grabs(event, pixelOf(event)));
  return html`<div class="canvas"><canvas
    part="landscape-plot"
    role="application"
    tabindex="0"
    aria-label="${description} ${landscapeWords(t).mapKeys}"
    @pointerdown=${down}
    @pointermove=${hover}
    @touchstart=${claimTouch(grabs)}
    @keydown=${key}
    ${plot(figure)}
  ></canvas></div>`;
}
