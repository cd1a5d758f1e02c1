// The degree of a polynomial, as both views offer it.

import { limits } from "../../../wasm/library/limits.js";
import { changeModel } from "../../state/actions.js";
import { slider } from "../../ui/fields.js";
import { term } from "../../ui/glossary-term.js";
import type { Controlled } from "../../ui/typed-setting.js";
export function degreeSlider(state: Controlled) {
  const { doc, t } = state;
  const { degree, fitIntercept } = doc.settings;
  return slider(state, {
    label: t.settings.degree,
    title: term(t, "degree", t.settings.degree),
    min: fitIntercept ? 0 : 1,
    max: doc.sample.x ? limits.degree : Math.max(degree, 4),
    step: 1,
    value: degree,
    text: `${degree}`,
    change: (value: number) => changeModel(state, { degree: value }),
  });
}
