import { html, nothing } from "lit/html.js";
import { isCurved } from "../../../domain/fit/model-spec.js";
import { headingOf } from "../../../domain/scene/panels.js";
import { plot } from "../../../plot/directive.js";
import type { Parts } from "../../../state/state.js";
import { cardHead, enlargeButton } from "../../../ui/card-head.js";
import { segmented } from "../../../ui/fields.js";
import { floatingUndo } from "../../../ui/undo.js";
import { loadControls } from "../load.js";
import { simulationViews } from "../simulation/load.js";
import { equations, isBulky, lockEquationHeight, termList } from "./equations.js";
import { fitFigure } from "./figure.js";
import { footer } from "./footer.js";
import { plotChoices } from "./overlays.js";
import { pointerHandlers } from "./pointer.js";
import { exactSummary } from "./readouts.js";
import { plotWords } from "./words.js";

const loadSurface = () => import("./surface.js");

function overlaySwitch(state: Parts<"doc" | "view" | "results" | "t">) {
  const choices = plotChoices(state);
  if (!state.view.panels.controls.includes("overlay") || choices.length === 0) return nothing;
  return segmented(
    state.t.settings.overlay,
    choices.map((choice) => [choice, choice.name]),
    choices.find(({ isChosen }) => isChosen),
    (choice) => choice?.choose(),
  );
}

function questionOf({ doc, view, t }: Parts<"doc" | "view" | "t">): string {
  const words = plotWords(t);
  const bends = isCurved(doc.model);
  if (view.showsResamples) return words.titleResamples;
  if (view.showsSurface) return bends ? words.titleSurface : words.titlePlane;
  if (!doc.sample.x) return words.titleSeveral;
  return bends ? words.titleCurve : words.title;
}

/** Under the toolbar the plot needs no question and no switch, but an author's heading is kept. */
function authoredHeading({ view }: Parts<"view">) {
  const heading = headingOf(view.display.heading, view.panels, "fit");
  return heading ? html`<h2 part="heading">${heading}</h2>` : nothing;
}

export function fitCard(state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">) {
  const { doc, view, host, t } = state;
  const { sample } = doc;
  const underToolbar = view.hasTopics && !view.enlarged;
  const listsTerms = !sample.x && !(host.narrow && (view.showsSurface || underToolbar));
  const tools = underToolbar ? [floatingUndo(state), enlargeButton(state, "fit")] : nothing;
  const description = `${t.fit.describe(sample.rows.length, sample.y.name, sample.inputs.map(({ name }) => name).join(", "))} ${exactSummary(state)}`;
  const pointer = pointerHandlers(state);
  const keys = host.lazy(loadControls);
  const onFocus = (event: FocusEvent) => keys?.onPlotFocus(state, event);
  return html`<section class="card fit" part="card fit" @pointerdown=${lockEquationHeight}>
    ${underToolbar ? authoredHeading(state) : cardHead(state, "fit", questionOf(state), overlaySwitch(state))}
    ${underToolbar && isBulky(state) ? nothing : equations(state)}
    <div class="plot-row">
      ${
        view.showsSurface
          ? (host.lazy(loadSurface)?.surface(state, description) ??
            html`<div class="canvas"></div>`)
          : html`<div class="canvas">
        <canvas
          part="fit-plot"
          role="application"
          tabindex="0"
          aria-label=${description}
          aria-describedby="plot-keys"
          @pointerdown=${pointer.down}
          @pointermove=${pointer.hover}
          @contextmenu=${pointer.menu}
          @touchstart=${pointer.touch}
          @wheel=${pointer.wheel}
          @keydown=${(event: KeyboardEvent) => keys?.onPlotKey(state, event)}
          @focus=${onFocus}
          @blur=${onFocus}
          ${plot(fitFigure(state, { descent: view.showsDescent, annotations: true }), view.selected)}
        ></canvas>
      </div>`
      }
      ${listsTerms ? termList(state) : nothing}
    </div>
    ${simulationViews(state)?.guideTrouble(state)}${footer(state, tools)}
  </section>`;
}
