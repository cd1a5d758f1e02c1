// The residual plot, against whatever the reader chooses.
import { html, nothing } from "lit/html.js";
import { type Span, spanAround } from "../../../domain/box.js";
import type { Caveat } from "../../../domain/fit/caveats.js";
import type { Display } from "../../../domain/scene/settings.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import type { Sample } from "../../../domain/table/sample.js";
import { valuesIn } from "../../../domain/table/series.js";
import type { ResidualChart } from "../../../engine/jobs/statistics/residual-chart.js";
import type { Strings } from "../../../locales/en.js";
import { pixelOf, plot, plotOf } from "../../../plot/directive.js";
import { reachOf } from "../../../plot/drag.js";
import { type Axis, customMark, type Figure, type Mark, type Point } from "../../../plot/figure.js";
import { dataWithCurves, valuesAgainst, variableAxis } from "../../../plot/fit-marks.js";
import type { Pen } from "../../../plot/pen.js";
import { caveatWords } from "../../../report/caveat-words.js";
import { select } from "../../../ui/fields.js";
import { sentence } from "../../../ui/markup.js";
import { placeholderFor } from "../../../ui/placeholder.js";
import { influence, influenceDot, shownInfluence } from "../overlays/influence.js";
import { pointTooltip } from "../plot/tooltip.js";
import { overlayLink, type Shown, section } from "./section.js";
import { statisticsWords } from "./words.js";

function acrossAxis(t: Strings, sample: Sample, { chart, input, xs }: ResidualChart): Axis {
  const [low, high] = rangeOf(xs);
  const span = spanAround([low, high]);
  if (chart === "x") return variableAxis(sample.inputs[input], sample.inputs[input].name, span);
  const title = statisticsWords(t).residuals.axes[chart];
  if (chart === "leverage") return { title, span: [0, spanAround([0, high])[1]] };
  return { title, span, whole: chart === "order" };
}

function scatterFigure(state: Shown, sample: Sample, found: ResidualChart): Figure {
  const { doc, results, t } = state;
  const { xs, ys, line, rounding } = found;
  const series = results.series.of(doc.dataset, sample, results.of("report"));
  const sets = series.map((each) => valuesAgainst(each, valuesIn(each, xs), ys));
  const [low, high] = rangeOf(ys);
  // Rounding in an exact fit is not a pattern to be magnified.
  const [, reach] = spanAround([0, Math.max(-low, high, rounding) * 1.08]);
  const x = acrossAxis(t, sample, found);
  const expected: Mark = {
    kind: "curve",
    xs: x.span,
    ys: x.span.map((end) => line.intercept + line.slope * end),
    ink: { stroke: "exact", width: 1.5 },
  };
  const placeOf = (index: number): Point => [xs[index], ys[index]];
  const ringed = found.influential.map(placeOf);
  const pulling = shownInfluence(state);
  return {
    x,
    y: {
      title: statisticsWords(t).residuals.kinds[found.kind],
      span: [-reach, reach],
      spacing: 26,
    },
    marks: [
      ...dataWithCurves(sets, "small", [expected]),
      { kind: "dots", at: ringed, radius: 9, ink: { stroke: "danger", width: 1.5, dash: [3, 3] } },
      ...(pulling?.sample === sample ? [influenceDot(placeOf(pulling.index), 6)] : []),
    ],
    tooltip: (point) => pointTooltip(state, series, point),
  };
}

function histogramFigure(t: Strings, { kind, bins }: ResidualChart): Figure {
  const words = statisticsWords(t).residuals;
  const { width = 1, centres = [], counts = [] } = bins ?? {};
  const reach = Math.max(0, ...centres.map(Math.abs)) + width;
  const span: Span = [-reach, reach];
  const draw = (pen: Pen) =>
    pen.shape({ fill: "exact", alpha: 0.55 }, (path) => {
      centres.forEach((centre, k) => {
        const [left, top] = pen.at(centre - width / 2, counts[k]);
        path.rect(
          left + 0.5,
          top,
          pen.xPixel(centre + width / 2) - left - 1,
          pen.area.bottom - top,
        );
      });
    });
  return {
    x: { title: words.kinds[kind], span },
    y: {
      title: words.axes.histogram,
      span: [0, 1.1 * Math.max(1, ...counts)],
      whole: true,
      spacing: 30,
    },
    marks: [customMark(draw)],
  };
}

/** With several inputs, there is a chart against each. */
function chartChoice({ doc, view, t }: Shown) {
  const words = statisticsWords(t).residuals;
  const { inputs } = doc.sample;
  const { residualChart, residualInput } = view.display;
  type Choice = [Pick<Display, "residualChart" | "residualInput">, string];
  const choices = (Object.keys(words.charts) as Display["residualChart"][]).flatMap(
    (chart): Choice[] =>
      chart === "x" && inputs.length > 1
        ? inputs.map(({ name }, j) => [
            { residualChart: chart, residualInput: j },
            words.against(name),
          ])
        : [[{ residualChart: chart, residualInput: 0 }, words.charts[chart]]],
  );
  const ofChart = choices.filter(([each]) => each.residualChart === residualChart);
  const [current] = ofChart[residualInput] ?? ofChart[0];
  return select(t.settings.residualChart, choices, current, (chosen) => view.setDisplay(chosen));
}

function chartOf(state: Shown) {
  const { view, results, t } = state;
  const words = statisticsWords(t).residuals;
  const { result: found, sample } = results.outcomes.residualChart ?? {};
  if (found === null) return html`<p class="note">${words.noLeverage}</p>`;
  if (!found || !sample) return placeholderFor(state, "residualChart");
  const figure =
    found.chart === "histogram" ? histogramFigure(t, found) : scatterFigure(state, sample, found);
  const pointOf = (event: Event) => plotOf(event)?.pointNear(pixelOf(event), reachOf(event))?.point;
  const description = words.describe(sample.rows.length, figure.y.title, figure.x.title);
  return html`<div class="canvas"><canvas
      part="residual-plot"
      role="img"
      aria-label=${description}
      @pointermove=${(event: Event) => view.pointAt(pointOf(event))}
      @click=${(event: Event) => view.show({ selected: pointOf(event) ?? null })}
      ${plot(figure, view.selected)}
    ></canvas></div>
    <p class="note">${words.hints[found.chart]}</p>`;
}

const isAboutResiduals = (caveat: Caveat): caveat is { kind: "pattern" | "fanOut" | "fanIn" } =>
  ["pattern", "fanOut", "fanIn"].includes(caveat.kind);

export function residualsSection(state: Shown) {
  const { view, results, t } = state;
  const words = statisticsWords(t).residuals;
  const { statistics } = view.display;
  // Where the plot has no sentence of its own, as in an article, it is said here.
  const isSaidHere = view.statisticalOverlay === "influence" && !view.hasTopics && !view.lesson;
  // An author's figure leaves the reader to judge.
  const caveats = (!statistics && results.of("report")?.caveats) || [];
  const finding = caveats.find(isAboutResiduals);
  return section(
    words.title(results.overview?.fit.structure.kind === "line"),
    html`${chartOf(state)}
      ${finding ? html`<p>${caveatWords(t)[finding.kind]}</p>` : nothing}
      ${isSaidHere ? html`<p>${sentence(t, influence.sentence(state))}</p>` : nothing}
      ${statistics ? nothing : overlayLink(state, "influence", words.influence)}`,
    chartChoice(state),
  );
}
