// The controls that start a simulated sample or keep a curve. The rest of each feature loads on
// use.
import { html, nothing } from "lit/html.js";
import { onDemand } from "../../../domain/failure.js";
import type { Controlled, Controls } from "../../../ui/typed-setting.js";
import { loadSimulation, simulationViews } from "../simulation/load.js";

function keepButton(state: Controlled) {
  const { doc, view, results, t } = state;
  if (!doc.sample.x || view.answerHidden) return nothing;
  const { refusal, rows } = simulationViews(state)?.keptCurves(state) ?? {};
  const isIdle = Boolean(refusal) || !results.overview;
  // Groups have several curves, so there is no single one to keep.
  if (doc.sample.groups) return html`<div class="keep">${rows}</div>`;
  const keep = () =>
    isIdle || view.attempt(async () => (await onDemand(loadSimulation())).keep(state));
  return html`<div class="keep"><button type="button" class="link" aria-disabled=${isIdle} @click=${keep}>${refusal || t.settings.kept}</button>${rows}</div>`;
}

const names = ["truth", "domain", "sampleSize", "noise", "sampleSeed", "resamples"] as const;

export const simulationControls: Controls = {
  ...Object.fromEntries(
    names.map((name) => [
      name,
      (state: Controlled) =>
        state.doc.settings.truth && simulationViews(state)?.controls[name](state),
    ]),
  ),
  kept: keepButton,
};
