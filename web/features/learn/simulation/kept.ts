// "Keep this curve", and the list of those that were kept.

import { html, nothing } from "lit/html.js";
import { formulaSetting, shapeOf } from "../../../domain/fit/model-spec.js";
import { readKept, writeKept } from "../../../domain/formula/kept-curves.js";
import { mostKept } from "../../../domain/scene/settings.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import { short } from "../../../format/numbers.js";
import { fitAsKeptCurve } from "../../../state/keep-curve.js";
import type { Parts } from "../../../state/state.js";
import { textField } from "../../../ui/fields.js";
import { iconButton } from "../../../ui/icons.js";
import { keptInks } from "./curves.js";
import { simulationWords } from "./words.js";

type Keeper = Parts<"doc" | "view" | "results" | "t">;

/** A kept curve's name: its shape, and whatever sets this fit apart from a plain one to all the points. */
function labelOf({ doc, t }: Keeper, model: Overview["model"]): string {
  const { settings, dataset } = doc;
  const words = simulationWords(t).kept;
  const shape = shapeOf(doc.model);
  const names = {
    polynomial: words.degree(model.degree),
    formula: formulaSetting(doc.model).slice(0, 30),
  };
  const { loss = "squared", penalty, alpha } = model;
  const label = [
    shape === "polynomial" || shape === "formula" ? names[shape] : t.shapes[shape],
    model.knots && `${t.settings.knots} ${model.knots}`,
    model.bumps && `${model.bumps}`,
    penalty !== "none" && `${t.penalties[penalty]} α = ${short(alpha, 2)}`,
    loss !== "squared" && words.loss(t.losses[loss].name),
    dataset.excluded.length > 0 && words.without(dataset.excluded.length),
  ]
    .filter(Boolean)
    .join(words.comma);
  const taken = settings.kept.map((entry) => readKept(entry).label);
  const candidates = [label, ...taken.map((_, k) => `${label} (${k + 2})`)];
  return candidates.find((each) => !taken.includes(each)) ?? label;
}

/** Keeps the fit on show, as one step of undo. */
export function keep(state: Keeper): Promise<void> {
  const { doc, view, results } = state;
  return results.first((runJob) =>
    view.attempt(async () => {
      const { work } = doc;
      const { kept } = work.settings;
      const { curve, model } = await fitAsKeptCurve(state, runJob);
      const isNew = kept.every((entry) => readKept(entry).curve !== curve);
      if (doc.work === work && isNew && kept.length < mostKept)
        doc.set({ kept: [...kept, writeKept(labelOf(state, model), curve)] });
    }),
  );
}

/** Whether the fit on show lies on a kept curve, to within a millionth of the plot's height. */
function isKept({ view, results }: Keeper): boolean {
  const curve = results.overview?.curves[0]?.ys ?? [];
  const near = (view.box.y[1] - view.box.y[0]) * 1e-6;
  return (results.of("guides")?.kept ?? []).some(({ values }) =>
    curve.every((y, i) => Object.is(y, values[i]) || Math.abs(y - values[i]) < near),
  );
}

/** The list that goes under the button, and the reason if no curve can be kept now. */
export function keptCurves(state: Keeper) {
  const { doc, t } = state;
  const words = simulationWords(t).kept;
  const { kept } = doc.settings;
  const row = (entry: string, k: number) => {
    const { label, curve } = readKept(entry);
    const { stroke, dash } = keptInks[k];
    const rename = (text: string): undefined => {
      if (text.trim()) doc.set({ kept: kept.with(k, writeKept(text, curve)) });
    };
    const remove = (event: Event) => {
      // Under the toolbar the list goes with its last curve, and its button returns to the menu.
      const from = event.currentTarget as Element;
      const toolbar = kept.length === 1 && from.closest(".in-use")?.previousElementSibling;
      const next = toolbar
        ? toolbar.querySelector<HTMLElement>(".menu-model > button")
        : from.closest(".keep")?.querySelector("button");
      next?.focus();
      doc.set({ kept: kept.toSpliced(k, 1) });
    };
    return html`<div class="row kept">
      <svg aria-hidden="true" viewBox="0 0 24 4" .style=${`color:var(--${stroke})`}><path d="M0 2H24" stroke-dasharray=${dash.join(" ") || nothing} /></svg>
      ${textField(words.name(k + 1), label, rename)}${iconButton("close", words.remove(label), remove)}
    </div>`;
  };
  const refusal = kept.length >= mostKept ? words.full : isKept(state) ? words.already : "";
  return { refusal, rows: kept.map(row) };
}
