// A canvas with one thing on it to move: the descent's start, or the reader's line.

import { html } from "lit/html.js";
import { distance, penOf, pixelOf, plot } from "../../../plot/directive.js";
import { follow, holdTouch, reachOf } from "../../../plot/drag.js";
import { arrowForFigure } from "../../../plot/map-arrows.js";
import type { Pen, Pixel } from "../../../plot/pen.js";
import type { Figure } from "../../../plot/plot.js";
import type { Parts } from "../../../state/state.js";
import { landscapeWords } from "./words.js";

/** What a press, a drag or an arrow key moves. */
export interface Marker {
  pixel(pen: Pen): Pixel;
  move(pen: Pen, pixel: Pixel): void;
}

export function markedCanvas(
  { doc, view, t }: Parts<"doc" | "view" | "t">,
  marker: Marker | undefined,
  figure: Figure,
  description: string,
) {
  const grabs = (event: Event, pixel: Pixel) => {
    const pen = penOf(event);
    return (
      pen !== undefined &&
      marker !== undefined &&
      distance(pen.inside(marker.pixel(pen)), pixel) < reachOf(event) + 4
    );
  };
  const down = (event: PointerEvent) => {
    const pen = penOf(event);
    const pressed = pixelOf(event);
    if (!pen?.contains(pressed, 8) || !marker) return;
    const move = (pixel: Pixel) => {
      doc.begin(view.guessing ? "guess" : "start");
      marker.move(pen, pixel);
    };
    const held = grabs(event, pressed);
    follow(event, {
      move: held || event.pointerType !== "touch" ? move : undefined,
      tap: () => held || marker.move(pen, pressed),
    });
  };
  const key = (event: KeyboardEvent) => {
    const [pen, arrow] = [penOf(event), arrowForFigure({ view }, event)];
    if (!pen || !arrow || !marker) return;
    event.preventDefault();
    const [x, y] = marker.pixel(pen);
    marker.move(pen, [x + arrow[0], y + arrow[1]]);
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
    @touchstart=${holdTouch(grabs)}
    @keydown=${key}
    ${plot(figure)}
  ></canvas></div>`;
}
