// The middle card. Its plot can select a point, but never changes a measurement.

import { html, nothing } from "lit/html.js";
import { shapeOf } from "../../domain/fit/model-spec.js";
import { togglePoint } from "../../domain/table/edits.js";
import { isLeftOut } from "../../domain/table/points.js";
import { pixelOf, plot, plotOf } from "../../plot/directive.js";
import { reachOf } from "../../plot/drag.js";
import { nameTag } from "../../plot/series-styles.js";
import { caveatWords } from "../../report/caveat-words.js";
import { selectionSentence } from "../../report/selection.js";
import { equationsOf, type Statement } from "../../report/statement.js";
import { titlesOf } from "../../report/titles.js";
import type { Parts } from "../../state/state.js";
import { button } from "../../ui/fields.js";
import { fitAllButton } from "../../ui/fit-all.js";
import { focusSoon } from "../../ui/focus.js";
import { iconButton } from "../../ui/icons.js";
import { phraseHtml } from "../../ui/phrase-html.js";
import { describePoint } from "../learn/plot/readouts.js";
import { histogramPart } from "../sheet/histogram.js";
import { myDataFigure } from "./figure.js";
import { addAtPoint, clickForPeak, peakHint, takesPeaks } from "./peaks/adding.js";
import { axesMenu } from "./plot/axes-menu.js";
import { omissions } from "./plot/omissions.js";
import { dragRange, rangeMenu } from "./plot/range.js";
import { figureWords } from "./plot/words.js";
import { chosenSeries } from "./series/plate-view.js";
import { titleFields } from "./title-fields.js";
import { myDataWords } from "./words.js";

type Plotted = Parts<"doc" | "view" | "results" | "host" | "t">;

/** Below this height the residuals would leave too little of the plot. */
const heightForResiduals = 330;

function editTitle({ view }: Plotted, event: Event, name: string): void {
  view.show({ form: "titles" });
  focusSoon(event, `.plot-card [data-cell="${name}"]`);
}

function click(state: Plotted, event: MouseEvent): void {
  if (clickForPeak(state, event)) return;
  const { view, host } = state;
  const shown = plotOf(event);
  const pixel = pixelOf(event);
  const point = shown?.pointNear(pixel, reachOf(event));
  view.show({ selected: point?.point ?? null });
  if (!shown || point || host.readonly) return;
  const { panes } = shown;
  if (pixel[1] > panes[panes.length - 1].area.bottom + 20) editTitle(state, event, "xTitle");
  else if (pixel[0] < 20 && pixel[1] < panes[0].area.bottom) editTitle(state, event, "yTitle");
}

function keyDown({ view }: Plotted, event: KeyboardEvent): void {
  const shown = plotOf(event);
  const nextPoint = {
    ArrowRight: () => shown?.pointBeside(view.selected, 1),
    ArrowLeft: () => shown?.pointBeside(view.selected, -1),
    Home: () => shown?.pointBeside(null, 1),
    End: () => shown?.pointBeside(null, -1),
    Escape: () => null,
  }[event.key];
  if (!nextPoint || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  view.show({ selected: nextPoint() ?? null });
}

function footer(state: Plotted) {
  const { doc, view, host, t } = state;
  const point = view.selected;
  const toggle = (selected: number) =>
    button(
      isLeftOut(doc.dataset, selected) ? t.fit.putBack : t.fit.leaveOut,
      () => doc.edit(togglePoint(doc.dataset, selected)),
      "link",
    );
  const isPoint =
    point !== null &&
    (isLeftOut(doc.dataset, point) ||
      [doc.sample, doc.sample.outside].some((each) => each?.points.includes(point)));
  const selection = selectionSentence(t, doc.sample);
  const remarks = t.sentences([selection, ...omissions(state)]);
  const canDrag = doc.sample.x && doc.sample.rows.length > 2 && !host.readonly;
  const hint = canDrag ? figureWords(t).range.hint : "";
  const invitation = doc.dataset.example && host.site ? myDataWords(t).plot.example : hint;
  return html`<footer class="note">
    <p role="status">${isPoint ? describePoint(state) : remarks || (takesPeaks(state) ? peakHint(state) : invitation)}</p>
    ${isPoint ? addAtPoint(state, point) : nothing}
    ${host.readonly ? nothing : isPoint ? toggle(point) : fitAllButton(state)}
  </footer>`;
}

/** Many equations would crowd the plot, and the table beside it has their numbers. */
function shownEquations(statement: Statement, chosen?: number): Statement["equations"] {
  const { sample, report, symbolic, equations: all } = statement;
  if (chosen !== undefined) return equationsOf(sample, report, [chosen]);
  const areMany = all.length > (report.formula?.linear === false ? 2 : 4);
  return symbolic && areMany ? [{ series: null, phrase: symbolic }] : all;
}

function equations(all: Statement["equations"]) {
  if (!all[0]?.series) return all.map(({ phrase }) => phraseHtml(phrase));
  return html`<span class="by-group">${all.map(({ series, phrase }) => html`${series && nameTag(series)}<span>${phraseHtml(phrase)}</span>`)}</span>`;
}

export function plotCard(state: Plotted, statement?: Statement) {
  const { doc, view, results, host, t } = state;
  const words = myDataWords(t).plot;
  const titles = titlesOf(state);
  const points = doc.sample.rows.length;
  const editing = view.form === "titles";
  const toggle = (event: Event) =>
    editing ? view.show({ form: null }) : editTitle(state, event, "figureTitle");
  const chosen = statement && chosenSeries(state, statement.sample, statement.report);
  const shown = statement ? shownEquations(statement, chosen) : [];
  const figure = {
    dependsOn: [chosen, doc.work, results.outcomes.report, t],
    build: (height: number) => myDataFigure(state, height >= heightForResiduals),
  };
  return html`<div class="card plot-card" part="card fit">
    <header>
      <div class="heading">
        <h2>${titles.heading}</h2>
        ${host.readonly ? nothing : iconButton(editing ? "close" : "pencil", editing ? t.close : words.editTitles, toggle)}
      </div>
      <div class="plot-menus">${rangeMenu(state)}${axesMenu(state)}</div>
    </header>
    ${editing ? titleFields(state) : nothing}
    <p class="fitted" part="equation" tabindex=${shown.length > 1 || shown[0]?.phrase.length > 24 ? 0 : nothing}>${equations(shown)}</p>
    ${histogramPart(state, shapeOf(doc.model).startsWith("peak"))}
    <div class="canvas">
      <canvas part="fit-plot" role="application" tabindex="0"
        aria-label="${t.fit.describe(points, titles.y, titles.x)} ${words.keys}"
        @click=${(event: MouseEvent) => click(state, event)}
        @pointerdown=${(event: PointerEvent) => dragRange(state, event)}
        @keydown=${(event: KeyboardEvent) => keyDown(state, event)}
        ${plot(figure, view.selected)}
      ></canvas>
      <div class="range-shade" hidden></div>
      ${points === 0 && !selectionSentence(t, doc.sample) ? html`<p class="invitation">${host.readonly ? caveatWords(t).noPointsFixed : words.empty}</p>` : nothing}
    </div>
    ${footer(state)}
  </div>`;
}
