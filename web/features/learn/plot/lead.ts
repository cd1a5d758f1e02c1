// The sentence above the plot, which says what is on show in the colours of its marks.

import { html } from "lit/html.js";
import { lossRow } from "../../../domain/fit/losses.js";
import { isSimulated } from "../../../domain/scene/simulation.js";
import type { Parts } from "../../../state/state.js";
import { sentence } from "../../../ui/markup.js";
import { groupLead } from "../groups/remarks.js";
import { overlayName, statisticalOverlay } from "../overlays/load.js";
import { hasArrived } from "./arrival.js";
import { plotWords } from "./words.js";

type Shown = Parts<"doc" | "view" | "results" | "playback" | "t">;

/** The sentence, as markup. Each clause is chosen by what the plot draws. */
export function leadOf(state: Shown): string {
  const { doc, view, results, t } = state;
  const { sample, settings } = doc;
  const { overlay, showFit } = view.display;
  const { overview, run } = results;
  const words = plotWords(t).lead;
  if (sample.rows.length === 0 || !overview) return "";
  const { loss = "squared", penalty = "none" } = overview.model;
  const mark = overlay === "residuals" ? overlay : lossRow(loss).mark;
  if (view.guessing) return words.guess(words.markNames[mark]);
  if (!showFit && (sample.x || view.showsSurface)) return words.bare;
  if (view.showsResamples && !results.outcomes.resampledFits?.failure) return words.resampledFits;

  const descends = view.showsDescent && run !== undefined;
  const arrived = descends && hasArrived(state);
  const whose = descends && !arrived ? "descent" : "fit";
  const marks = view.showsSurface
    ? "residuals"
    : !sample.x
      ? "dots"
      : overlay === "points"
        ? overlay
        : mark;
  // The squares or lines add up to the loss only if every point counts, with the same weight.
  const isSum =
    !sample.weights && settings.holdOut === 0 && overview.shown.length === sample.rows.length;
  const isArea = isSum && (marks === "squares" || marks === "areas");
  const isLength = isSum && marks === "residuals" && lossRow(loss).mark === marks;
  const total = isArea ? words.totals.area : isLength ? words.totals.length : t.losses[loss].total;
  const best =
    words.best[
      !sample.x || overview.model.categories
        ? "fit"
        : overview.fit.structure.kind === "line"
          ? "line"
          : "curve"
    ];
  const text = [
    marks === "points"
      ? isSimulated(doc.work) && words.made
      : marks === "dots"
        ? words.dots(whose)
        : words.miss(words.markNames[marks], whose),
    !overview.fit.converged
      ? words.unsettled
      : words.aim(
          best,
          words.qualified(total, sample.weights !== undefined, settings.holdOut > 0),
          penalty !== "none",
          settings.lossScale !== "sum",
        ),
    view.showsBasis ? words.basisFunctions : "",
    descends ? (arrived ? words.arrived : words.searching) : "",
  ]
    .filter(Boolean)
    .join(words.space);
  return overview.model.categories && sample.x ? groupLead(t, text, overview.model) : text;
}

export function lead(state: Shown & Parts<"host">) {
  const { view, host, t } = state;
  const overlay = overlayName(state);
  const text = overlay ? (statisticalOverlay(state)?.sentence(state) ?? "") : leadOf(state);
  const lesson = { explained: "correlation", influence: "influence", heldOut: "overfitting" };
  return html`<p class="lead ${overlay ?? ""}" part="lead">${sentence(t, text)}
    ${host.site && text ? html`<a href="#lesson=${overlay ? lesson[overlay] : view.showsResamples ? "bias" : "guess"}">${plotWords(t).lead.tryIt}</a>` : ""}</p>`;
}
