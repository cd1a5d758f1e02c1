// The card "What shape is it?", which chooses and compares the shapes.

import { html, nothing } from "lit/html.js";
import { shapeOf } from "../../domain/fit/model-spec.js";
import { reportedModel } from "../../domain/fit/series-model.js";
import { twinOf } from "../../domain/fit/shapes.js";
import { automaticPeaks } from "../../domain/scene/peak-setting.js";
import { changeModel } from "../../state/actions.js";
import { useShape } from "../../state/shape-actions.js";
import type { Parts, State } from "../../state/state.js";
import { button, checkbox } from "../../ui/fields.js";
import { focusSoon } from "../../ui/focus.js";
import { modal } from "../../ui/modal.js";
import { placeholderFor } from "../../ui/placeholder.js";
import { comparisonTable } from "../shapes/comparison.js";
import { parallelChoice } from "../shapes/parallel-choice.js";
import { shapePicker } from "../shapes/picker.js";
import {
  candidateName,
  isInUse,
  recommendationText,
  suggestsPeaks,
} from "../shapes/recommendation.js";
import { shapeWords } from "../shapes/words.js";
import { fitsAsHistogram, isScatteredColumn } from "../sheet/histogram.js";
import { myDataWords } from "./words.js";

/** Names the shape that suits the data, and offers it unless the one on show does as well. */
export function adviceOf({ doc, results, t }: Parts<"doc" | "results" | "t">) {
  const words = myDataWords(t).suits;
  const comparison = results.of("comparison");
  // Values in no order want a histogram, which is offered above the plot, and not a shape.
  if (isScatteredColumn(doc)) return undefined;
  // The comparison cannot tie series together by their numbers, as such a preset does.
  if (!comparison?.best || results.of("report")?.formula?.preset?.seriesValue) return undefined;
  const { best, rivals, asGood, candidates, reason } = comparison;
  const { model } = doc;
  if (reason === "noneFits") {
    const offer = suggestsPeaks(best) ? { formula: "", peaks: automaticPeaks } : undefined;
    return { sentence: recommendationText(t, comparison), offer };
  }
  // No candidate has a fixed parameter or is forced through the origin, so none matches such a
  // model.
  const hasFixed = results.of("report")?.fit.structure.terms.some(({ role }) => role === "fixed");
  const current = hasFixed ? undefined : candidates.find((each) => isInUse(each, model));
  const isSameShape = best.shape === shapeOf(model);
  const named = words[rivals.length > 0 ? "asGood" : "best"](candidateName(t, best));
  if (current === best && rivals.length === 0) return { sentence: words.thisOne };
  if (!current)
    return {
      sentence: named,
      offer: isSameShape && best.shape !== "polynomial" ? undefined : best.choice,
    };
  const imitatesBest = reason === "parabola" && current === comparison.passedOver;
  if (asGood.includes(current) && !imitatesBest) return { sentence: words.asWell };
  const preset = model.kind === "formula" && model.preset;
  if (preset && twinOf(preset) === best.choice.formula) {
    const adds = best.parameters > current.parameters;
    return { sentence: adds ? words.withConstant : words.withoutConstant, offer: best.choice };
  }
  // A named shape is chosen for what its parameters mean, so one that is only simpler is no better.
  const isOnlySimpler = current.outcome === "found" && (current.rss ?? 0) <= (best.rss ?? 0);
  if (preset && isOnlySimpler && !imitatesBest) return undefined;
  const dose = candidates.find(({ choice }) => choice.formula === "dose-response");
  if (best.isInhibition && dose?.outcome === "found")
    return { sentence: words.inhibition, offer: dose.choice };
  return { sentence: named, offer: best.choice };
}

export function advice(state: Parts<"doc" | "view" | "results" | "t">) {
  const { sentence, offer } = adviceOf(state) ?? {};
  const use = (event: Event) => {
    if (offer) useShape(state, offer);
    focusSoon(event, ".menu-shapes > button");
  };
  return html`${sentence} ${offer ? button(myDataWords(state.t).suits.use, use, "link") : nothing}`;
}

function compareButton(state: Parts<"doc" | "view" | "results" | "t">) {
  const { doc, view, t } = state;
  const words = myDataWords(t).suits;
  if (!doc.sample.x || doc.sample.rows.length < 4) return nothing;
  return button(
    adviceOf(state) ? words.compare : words.compareAll,
    () => view.show({ form: "comparison" }),
    "link",
  );
}

export function comparisonDialog(state: Parts<"doc" | "view" | "results" | "t">) {
  const { view, results, t } = state;
  if (view.form !== "comparison") return nothing;
  const comparison = results.of("comparison");
  const waiting = results.outcomes.comparison
    ? placeholderFor(state, "comparison")
    : html`<label class="tools">${t.busy.computing}<progress value=${results.running?.progress ?? nothing}></progress></label>`;
  const body = html`<div class="stack">${comparison ? comparisonTable(state, comparison) : waiting}</div>`;
  return modal(state, shapeWords(t).compare.title, body, () => view.show({ form: null }));
}

export function shapePart(state: State) {
  const { doc, t } = state;
  const { model } = doc;
  const words = myDataWords(t);
  return html`<h2>${words.shape}</h2>
    ${shapePicker(state, (shape) => fitsAsHistogram(state, shape))}
    ${reportedModel(doc).kind === "polynomial" ? parallelChoice(state) : nothing}
    ${model.kind !== "polynomial" ? nothing : checkbox(words.throughOrigin, !model.fitIntercept, (on) => changeModel(state, { fitIntercept: !on }))}
    <p class="note advice" part="advice">${advice(state)} ${compareButton(state)}</p>`;
}
