import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { methodInForce, takesMomentum, takesRate } from "../../../domain/fit/methods.js";
import { isPenalized, takesPenalty } from "../../../domain/fit/model-spec.js";
import { stripOf } from "../../../domain/scene/panels.js";
import { kebab, type SettingName, settingNames } from "../../../domain/scene/settings.js";
import { changeModel } from "../../../state/actions.js";
import type { Parts, State } from "../../../state/state.js";
import { checkbox } from "../../../ui/fields.js";
import { fold } from "../../../ui/fold.js";
import { sentence } from "../../../ui/markup.js";
import { simulationViews } from "../simulation/load.js";
import { dataPanel, tableControls } from "./data-panel.js";
import { settingControl } from "./setting-controls.js";
import { formulaControls, shapeChoice } from "./shape-controls.js";
import { controlWords } from "./words.js";

/** Redraws only when a dependency changes, since the settings stay the same during an animation. */
function drawnOnChange(
  { doc, view, results, host, t }: Parts<"doc" | "view" | "results" | "host" | "t">,
  draw: () => unknown,
) {
  return guard(
    [
      doc.work,
      view.display,
      results.overview,
      t,
      view.panels,
      view.notice,
      host.readonly,
      doc.canUndo,
      doc.canRedo,
      tableControls({ doc, view, host }),
      view.formulaDraft,
      formulaControls({ doc, host }),
      simulationViews({ doc, host }),
      simulationViews({ doc, host })?.mistakeOf({ doc, view }),
      results.of("guides"),
    ],
    draw,
  );
}

function scrollToOpened({ target }: Event): void {
  const details = target as HTMLDetailsElement;
  const column = details.closest(".sidebar");
  if (details.open && column)
    column.scrollTop +=
      details.getBoundingClientRect().top - column.getBoundingClientRect().top - 120;
}

function moreSettings(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { doc, t } = state;
  const { settings } = doc;
  const control = (name: SettingName, shown = true) =>
    shown ? settingControl(state, name) : nothing;
  const elasticNet = settings.penalty === "elasticNet";
  const penalizable = takesPenalty(doc.model);
  const rated = takesRate(methodInForce(settings.method, settings.loss));
  const inBatches = settings.batchSize !== null && rated;
  return html`<details @toggle=${scrollToOpened}>
    <summary>${controlWords(t).more}</summary>
    <div class="stack">
      ${control("showFit")} ${control("showDescent")} ${control("epochs")} ${control("start")} ${control("basis")}
      ${control("decay", rated)} ${control("lossScale")}
      ${control(
        "momentum",
        [settings, ...settings.race].some(({ method }) => takesMomentum(method)),
      )}
      ${control("sequential", rated)} ${control("shuffle", inBatches)} ${control("seed")}
      ${control("fixed")} ${control("bounds", Object.keys(settings.bounds).length > 0)}
      ${control("startValues", Object.keys(settings.startValues).length > 0)} ${control("fitIntercept", doc.model.kind === "polynomial")}
      ${control("standardize", penalizable && settings.penalty === "none" && settings.standardize)}
      ${control("interactionOnly", !doc.sample.x && doc.model.kind === "polynomial")}
      ${penalizable ? checkbox(controlWords(t).elasticNet, elasticNet, (on) => changeModel(state, { penalty: on ? "elasticNet" : "none" })) : nothing}
      ${control("l1Ratio", penalizable && elasticNet)}
    </div>
  </details>`;
}

export function sidebar(state: State) {
  const { doc, t } = state;
  const { method, batchSize, race } = doc.settings;
  const penalised = isPenalized(doc.model);
  const control = (name: SettingName) => settingControl(state, name);
  const descent = () => html`<h2>${controlWords(t).descent}</h2>
    ${control("learningRate")}
    ${fold(controlWords(t).methods, method !== "gd" || batchSize !== null || race.length > 0, html`${control("method")} ${control("batchSize")} ${control("race")}`)}`;
  return html`<div class="card sidebar" part="card controls">
    ${drawnOnChange(
      state,
      () => html`
      <section class="stack">${dataPanel(state)}${simulationViews(state)?.simulationPanel(state)}</section>
      <section class="stack">
        ${shapeChoice(state, html`<h2>${controlWords(t).model}</h2>`)}
        ${doc.model.kind === "formula" ? nothing : control("degree")} ${control("parallel")}
        ${control("kept")}
        ${fold(
          controlWords(t).penalties,
          penalised || doc.settings.loss !== "squared",
          html`${control("loss")} ${control("delta")} ${control("penalty")}
          ${takesPenalty(doc.model) ? html`<p class="note">${sentence(t, controlWords(t).aboutPenalties)}</p>` : nothing}
          ${control("alpha")} ${penalised ? control("standardize") : nothing}`,
        )}
      </section>
      <section class="stack">
        ${state.view.showsResamples ? nothing : descent()}
        ${moreSettings(state)}
      </section>`,
    )}
  </div>`;
}

/** A strip with the few controls that an embed's author chose. */
export function strip(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { view } = state;
  const names = stripOf(view.panels).flatMap((attribute) =>
    settingNames.filter((name) => kebab(name) === attribute),
  );
  return html`<div class="card strip" part="card controls">${drawnOnChange(state, () => names.map((name) => html`<div>${settingControl(state, name)}</div>`))}</div>`;
}
