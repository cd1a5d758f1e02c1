import { html, nothing } from "lit/html.js";
import { isPenalized, takesPenalty } from "../../../domain/fit/model-spec.js";
import { foldCount } from "../../../domain/scene/settings.js";
import { plain, short } from "../../../format/numbers.js";
import { changeModel } from "../../../state/actions.js";
import { choicesOf, logRange, segmented, slider } from "../../../ui/fields.js";
import { term } from "../../../ui/glossary-term.js";
import { type Controls, typedSetting } from "../../../ui/typed-setting.js";
import { countSlider, degreeSlider } from "../../shapes/degree-slider.js";
import { parallelChoice } from "../../shapes/parallel-choice.js";
import { controlWords } from "./words.js";

export const modelControls: Controls = {
  degree: degreeSlider,
  knots: (state) => countSlider(state, "knots"),
  bumps: (state) => countSlider(state, "bumps"),
  fold({ doc, view, t }) {
    if (!doc.sample.x) return nothing;
    const folds = Array.from(
      { length: Math.min(foldCount, doc.sample.rows.length) },
      (_, k) => k + 1,
    );
    const choices = [0, ...folds].map((fold): [number, string] => [
      fold,
      fold ? `${fold}` : controlWords(t).noFold,
    ]);
    const choose = (fold: number) => view.setDisplay({ fold });
    return html`<div class="row"><span>${t.settings.fold}</span>${segmented(t.settings.fold, choices, view.display.fold, choose)}</div>`;
  },
  parallel: parallelChoice,
  penalty(state) {
    const { doc, t } = state;
    if (!takesPenalty(doc.model)) return nothing;
    const choices = choicesOf(t.penalties, [
      "none",
      "ridge",
      doc.settings.penalty === "elasticNet" ? "elasticNet" : "lasso",
    ]);
    return segmented(t.settings.penalty, choices, doc.settings.penalty, (penalty) =>
      changeModel(state, { penalty }),
    );
  },
  alpha(state) {
    const { doc, results, t } = state;
    if (!isPenalized(doc.model)) return nothing;
    const alpha = doc.settings.alpha ?? results.overview?.model.alpha ?? 1;
    const [low, high] = results.overview?.alphaRange ?? [1e-3, 1e3];
    const options = logRange(t.settings.alpha, [low, high * 1.2], alpha, short(alpha, 3), (value) =>
      doc.set({ alpha: value }),
    );
    return slider(
      state,
      { ...options, title: term(t, "alpha", options.label) },
      typedSetting(state, "alpha", plain(alpha, 3)),
    );
  },
  l1Ratio(state) {
    const { doc, t } = state;
    const { l1Ratio: value } = doc.settings;
    return slider(state, {
      label: t.settings.l1Ratio,
      min: 0,
      max: 1,
      step: 0.05,
      value,
      text: short(value),
      change: (l1Ratio) => doc.set({ l1Ratio }),
    });
  },
  errorBars({ doc, t }) {
    if (!doc.sample.deviations) return nothing;
    return segmented(
      t.settings.errorBars,
      choicesOf(controlWords(t).errorBars),
      doc.settings.errorBars,
      (errorBars) => doc.set({ errorBars }),
    );
  },
  holdOut(state) {
    const { doc, t } = state;
    const { holdOut: value } = doc.settings;
    const text = `${Math.round(value * 100)}%`;
    return slider(state, {
      label: t.settings.holdOut,
      min: 0,
      max: 0.5,
      step: 0.05,
      value,
      text,
      change: (holdOut) => doc.set({ holdOut }),
    });
  },
};
