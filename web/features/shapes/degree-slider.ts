// The sliders for how freely a model can bend, as both views offer them.

import { nothing } from "lit/html.js";
import { limits } from "../../../wasm/library/limits.js";
import { highestSplineDegree, isBasis, sizeSettings } from "../../domain/fit/model-spec.js";
import { changeModel } from "../../state/actions.js";
import { slider } from "../../ui/fields.js";
import { term } from "../../ui/glossary-term.js";
import type { Controlled } from "../../ui/typed-setting.js";

export function degreeSlider(state: Controlled) {
  const { doc, t } = state;
  const { model, settings, sample } = doc;
  if (model.kind === "bumps") return nothing;
  const isSpline = model.kind === "spline";
  const { degree } = isSpline ? model : settings;
  const highest = sample.x ? limits.degree : Math.max(degree, 4);
  return slider(state, {
    label: t.settings.degree,
    title: term(t, "degree", t.settings.degree),
    min: settings.fitIntercept && !isSpline ? 0 : 1,
    max: isSpline ? highestSplineDegree : highest,
    step: 1,
    value: degree,
    text: `${degree}`,
    change: (value: number) => changeModel(state, { degree: value }),
  });
}

/** The number of knots or of bumps. It is there only for the model that has them. */
export function countSlider(state: Controlled, name: "knots" | "bumps") {
  const { model } = state.doc;
  if (!isBasis(model) || sizeSettings[model.kind] !== name) return nothing;
  return slider(state, {
    label: state.t.settings[name],
    min: 2,
    max: Math.max(30, model.count),
    step: 1,
    value: model.count,
    text: `${model.count}`,
    change: (value: number) => changeModel(state, { [name]: value }),
  });
}
