// The row above the plot. What its menus hold, and the row of settings under it, load later.
import { html, nothing } from "lit/html.js";
import { isPenalized, shapeOf } from "../../domain/fit/model-spec.js";
import { isExample } from "../../domain/scene/examples.js";
import { isSimulated } from "../../domain/scene/simulation.js";
import { clear } from "../../state/opening.js";
import type { Parts, State } from "../../state/state.js";
import { button } from "../../ui/fields.js";
import { menu } from "../../ui/menu.js";
import { redoButton, undoButton } from "../../ui/undo.js";
import { loadControls } from "./load.js";
import { plotChoices } from "./plot/overlays.js";
import { plotWords } from "./plot/words.js";

function dataName({ doc, t }: Parts<"doc" | "t">): string {
  const { example } = doc.dataset;
  if (isExample(example)) return t.examples[example];
  return isSimulated(doc.work)
    ? plotWords(t).toolbar.simulated
    : t.data.points(doc.sample.rows.length);
}

/** The shape, and whatever makes its fit other than plain least squares. */
function modelName(state: State): string {
  const { doc, results, host, t } = state;
  const loss = results.overview?.model.loss ?? doc.settings.loss;
  return [
    host.lazy(loadControls)?.chosenShapeName(state) ?? t.shapes[shapeOf(doc.model)],
    loss !== "squared" && t.losses[loss].name,
    isPenalized(doc.model) && t.penalties[doc.settings.penalty],
  ]
    .filter(Boolean)
    .join(" · ");
}

export function toolbar(state: State) {
  const { doc, view, host, t } = state;
  const words = plotWords(t).toolbar;
  const controls = host.lazy(loadControls);
  const dropdown = (name: "data" | "model" | "show", chosen = "") =>
    menu(state, {
      name,
      title: words[name],
      face: html`<span class="kind">${words[name]}</span> ${chosen}`,
      body: () => controls?.menus[name](state),
    });
  const history = doc.canUndo || doc.canRedo ? [undoButton(state), redoButton(state)] : nothing;
  return html`<div class="toolbar">
      <div class="data-tools" part="data">
        ${dropdown("data", dataName(state))}
        ${host.readonly ? nothing : button(t.data.clear, () => clear(state), "clear")}
        ${view.step ? nothing : history}
      </div>
      ${dropdown("model", modelName(state))}
      ${dropdown("show", plotChoices(state).find(({ isChosen }) => isChosen)?.name)}
    </div>
    ${controls?.settingsInUse(state)}`;
}
