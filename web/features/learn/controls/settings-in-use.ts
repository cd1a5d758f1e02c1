// The settings that these data and this model call for, which are tuned with the plot in view.
import { html, nothing } from "lit/html.js";
import { isPenalized, shapeOf } from "../../../domain/fit/model-spec.js";
import type { Piece } from "../../../domain/scene/piece.js";
import type { State } from "../../../state/state.js";
import { simulationViews } from "../simulation/load.js";
import { columnControls } from "./data-menu.js";
import { drawnOnChange } from "./redraw.js";
import { controlsFor } from "./setting-controls.js";
import { formulaControls } from "./shape-controls.js";

/** A polynomial of degree 1 is a line, but its slider must not go while the reader is using it. */
export class DegreeInUse {
  piece?: Piece;
}

export function settingsInUse(state: State) {
  const { doc, view } = state;
  const { model, settings, work } = doc;
  const inUse = view.stateOf(DegreeInUse);
  const hasDegree =
    shapeOf(model) === "polynomial" || (model.kind === "polynomial" && inUse.piece === work.piece);
  // This comes before the slider's own listener, whose change may be drawn at once.
  const noteUse = {
    capture: true,
    handleEvent() {
      inUse.piece = work.piece;
    },
  };
  const control = controlsFor(state);
  const draw = () => html`${columnControls(state)}${simulationViews(state)?.simulationPanel(state)}
    ${control("knots")} ${control("bumps")} ${control("degree", model.kind === "spline")}
    ${hasDegree ? html`<div class="degree" @input=${noteUse}>${control("degree")}</div>` : nothing}
    ${formulaControls(state)?.formulaControls(state)}
    ${control("parallel")} ${control("delta")} ${control("alpha")}
    ${control("l1Ratio", isPenalized(model) && settings.penalty === "elasticNet")}
    ${control("kept", settings.kept.length > 0)}`;
  return html`<div class="in-use">${drawnOnChange(state, draw, hasDegree)}</div>`;
}
