import { guard } from "lit/directives/guard.js";
import type { Controlled } from "../../../ui/typed-setting.js";
import { simulationViews } from "../simulation/load.js";
import { tableControls } from "./data-menu.js";
import { formulaControls } from "./shape-controls.js";

/** Redraws only when a dependency changes, since the settings stay the same during an animation. */
export function drawnOnChange(state: Controlled, draw: () => unknown, ...others: unknown[]) {
  const { doc, view, results, host, t } = state;
  const simulation = simulationViews(state);
  return guard(
    [
      doc.work,
      view.display,
      results.overview,
      t,
      view.panels,
      view.notice,
      host.readonly,
      tableControls(state),
      view.formulaDraft,
      formulaControls(state),
      simulation,
      simulation?.mistakeOf(state),
      results.of("guides"),
      ...others,
    ],
    draw,
  );
}
