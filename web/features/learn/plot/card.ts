import { html, nothing } from "lit/html.js";
import { degreeOf, isCurved } from "../../../domain/fit/model-spec.js";
import { plot } from "../../../plot/directive.js";
import { setOverlay } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { cardHead } from "../../../ui/card-head.js";
import { choicesOf, segmented } from "../../../ui/fields.js";
import { floatingUndo } from "../../../ui/undo.js";
import { landscapeWords } from "../landscape/words.js";
import { simulationViews } from "../simulation/load.js";
import { equations, isBulky, noteHeight, termList } from "./equations.js";
import { fitFigure } from "./figure.js";
import { footer } from "./footer.js";
import { onPlotFocus, onPlotKey } from "./keyboard.js";
import { lead } from "./lead.js";
import { lossBar } from "./loss-bar.js";
import { pointerHandlers } from "./pointer.js";
import { exactSummary } from "./readouts.js";
import { plotWords } from "./words.js";

const loadSurface = () => import("./surface.js");

export function overlaySwitch(state: Parts<"doc" | "view" | "results" | "t">) {
  const { doc, view, results, t } = state;
  if (!view.panels.controls.includes("overlay")) return nothing;
  if (view.hasSurface) {
    const choices: [boolean, string][] = [
      [true, landscapeWords(t).landscapes.bowl],
      [false, plotWords(t).predictions],
    ];
    return segmented(t.settings.overlay, choices, view.display.surface, (surface) =>
      view.setDisplay({ surface }),
    );
  }
  if (!doc.sample.x) return nothing;
  const { points, residuals, guess } = plotWords(t).overlays;
  const squares = t.losses[results.overview?.model.loss ?? "squared"].marks;
  // The reader's one line would be no match for a curve, or for a line in each group.
  const guesses =
    view.display.overlay === "guess" || (degreeOf(doc.model) === 1 && !doc.sample.groups);
  const choices = choicesOf({ points, residuals, squares, guess }).filter(
    ([overlay]) => overlay !== "guess" || guesses,
  );
  return segmented(t.settings.overlay, choices, view.display.overlay, (overlay) =>
    setOverlay(state, overlay),
  );
}

/** Given `aside`, it is the plot that is pinned on a phone, with `aside` next to it. */
export function fitCard(
  state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">,
  aside?: unknown,
) {
  const { doc, view, host, t } = state;
  const { sample } = doc;
  const several = !sample.x;
  const pinned = aside !== undefined;
  const bends = isCurved(doc.model);
  const flatTitle = several
    ? plotWords(t).titleSeveral
    : bends
      ? plotWords(t).titleCurve
      : plotWords(t).title;
  const question = view.showsSurface
    ? plotWords(t)[bends ? "titleSurface" : "titlePlane"]
    : flatTitle;
  const description = `${t.fit.describe(sample.rows.length, sample.y.name, sample.inputs.map(({ name }) => name).join(", "))} ${exactSummary(state)}`;
  const pointer = pointerHandlers(state);
  const onFocus = (event: FocusEvent) => onPlotFocus(state, event);
  return html`<section class="card fit" part="card fit" @pointerdown=${noteHeight}>
    ${cardHead(state, "fit", view.showsResamples ? plotWords(t).titleResamples : question, overlaySwitch(state))}
    ${pinned ? nothing : lead(state)}
    ${pinned && isBulky(state) ? nothing : equations(state)}
    ${pinned && aside !== nothing ? nothing : lossBar(state)}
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
          @keydown=${(event: KeyboardEvent) => onPlotKey(state, event)}
          @focus=${onFocus}
          @blur=${onFocus}
          ${plot(fitFigure(state, { descent: view.display.showDescent, annotations: true }), view.selected)}
        ></canvas>
      </div>`
      }
      ${aside ?? (several && !(view.showsSurface && host.narrow) ? termList(state) : nothing)}
    </div>
    ${simulationViews(state)?.guideTrouble(state)}${footer(state, pinned ? floatingUndo(state) : nothing)}
  </section>`;
}
