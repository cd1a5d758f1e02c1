// The shape and the loss in "Learn". The formula's own controls load when there is one.

import { html, nothing } from "lit/html.js";
import { losses } from "../../../../wasm/library/defaults.js";
import type { Loss } from "../../../../wasm/library/input/model.js";
import { limits } from "../../../../wasm/library/limits.js";
import { takesDelta } from "../../../domain/fit/losses.js";
import { listedShapeOf, shapeOf } from "../../../domain/fit/model-spec.js";
import { plain } from "../../../format/numbers.js";
import { changeModel } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { segmented } from "../../../ui/fields.js";
import { menu } from "../../../ui/menu.js";
import { type Controlled, type Controls, settingField } from "../../../ui/typed-setting.js";

export const loadShapes = () => import("../../shapes/index.js");

export const formulaControls = ({ doc, host }: Parts<"doc" | "host">) =>
  doc.model.kind === "formula" ? host.lazy(loadShapes) : undefined;

/** A preset goes by its own name once the shapes have loaded, and until then by its family's. */
export function chosenShapeName(state: Controlled): string {
  const { doc, t } = state;
  return (
    formulaControls(state)?.shapeName(t, listedShapeOf(doc.model)) ?? t.shapes[shapeOf(doc.model)]
  );
}

export const shapeList = (state: Controlled) => state.host.lazy(loadShapes)?.shapeList(state);

function shapeChoice(state: Controlled) {
  const title = state.t.settings.formula;
  const choice = {
    name: "shapes",
    title,
    face: chosenShapeName(state),
    body: () => shapeList(state),
  };
  return html`<div class="stack">
    <div class="row"><span>${title}</span>${menu(state, choice)}</div>
    ${formulaControls(state)?.formulaControls(state)}
  </div>`;
}

export const shapeControls: Controls = {
  formula: shapeChoice,
  peaks: (state) =>
    (state.doc.settings.peaks && formulaControls(state)?.formulaControls(state)) || nothing,
  fixed(state) {
    const { doc, host } = state;
    const isRelevant = doc.model.kind === "formula" || doc.model.parameters.length > 0;
    return (isRelevant && host.lazy(loadShapes)?.fixedField(state)) || nothing;
  },
  loss(state) {
    const { doc, results, t } = state;
    const { formula, fit } = results.overview ?? {};
    const { loss } = doc.settings;
    if (loss === "squared" && (fit?.terms.length ?? 0) > limits.robustTerms) return nothing;
    const curved = formula?.linear === false;
    const offered = losses.filter((each) => !curved || each !== "absolute");
    return segmented<Loss>(
      t.settings.loss,
      offered.map((each) => [each, t.losses[each].name]),
      curved && loss === "absolute" ? "huber" : loss,
      (chosen) => changeModel(state, { loss: chosen }),
    );
  },
  delta(state) {
    const { model, fit } = state.results.overview ?? {};
    if (!takesDelta(model?.loss ?? state.doc.settings.loss)) return nothing;
    return settingField(state, "delta", fit?.delta ? plain(fit.delta, 3) : "");
  },
};
