import { html } from "lit/html.js";
import { tilts } from "../domain/scene/settings.js";
import type { Parts } from "../state/state.js";
import { plot } from "./directive.js";
import { arrowForFigure, follow } from "./drag.js";
import type { Figure } from "./figure.js";

/** A canvas whose camera follows a drag and the arrow keys. */
export function turningCanvas(
  { view, t }: Parts<"view" | "t">,
  part: string,
  label: string,
  figure: Figure,
) {
  const turn = ([fromTurn, fromTilt]: number[], [right, down]: number[]) => {
    const round = Math.round(fromTurn + right * 0.625);
    const tilt = Math.max(tilts[0], Math.min(tilts[1], Math.round(fromTilt + down / 2)));
    view.setDisplay({ camera: [round - 360 * Math.round(round / 360), tilt] });
  };
  const down = (event: PointerEvent) => {
    const { camera } = view.display;
    follow(event, { move: (to, from) => turn(camera, [to[0] - from[0], to[1] - from[1]]) });
  };
  const key = (event: KeyboardEvent) => {
    const arrow = arrowForFigure({ view }, event);
    if (!arrow) return;
    event.preventDefault();
    turn(view.display.camera, arrow);
  };
  return html`<div class="canvas"><canvas
    class="grab"
    part=${part}
    role="application"
    tabindex="0"
    aria-label=${label}
    @pointerdown=${down}
    @keydown=${key}
    ${plot(figure)}
  ></canvas><p class="hint corner">${t.landscape.bowlHint}</p></div>`;
}
