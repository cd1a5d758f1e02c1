// The main plot as a figure: y against x or, with several inputs, predictions against y.

import { along } from "../../../domain/box.js";
import { isPlate } from "../../../domain/table/groups.js";
import { customMark, type Figure, type Mark } from "../../../plot/figure.js";
import {
  barMarks,
  dataWithCurves,
  fittedBands,
  isCrowded,
  leftOutMarks,
  outsideMarks,
  peakMarks,
  variableAxis,
} from "../../../plot/fit-marks.js";
import type { Pen } from "../../../plot/pen.js";
import { largeRadius } from "../../../plot/points.js";
import { namedSeries } from "../../../plot/series-styles.js";
import { axisTitle } from "../../../report/axis-titles.js";
import type { Parts } from "../../../state/state.js";
import { basisViews, statisticalOverlay } from "../overlays/load.js";
import { simulationViews } from "../simulation/load.js";
import { annotationMarks, pullMarks } from "./annotations.js";
import { hasArrived } from "./arrival.js";
import {
  arrivalGlow,
  bestFitCurves,
  bestFitHalo,
  descentCurves,
  descentHeights,
  leastSquaresCurves,
} from "./curves.js";
import { guessMarks } from "./guess.js";
import { labelDescent, labelFit, labelOffPlot, labelSeries } from "./labels.js";
import { dataPoints, type FigureOptions, predictedPoints, shownSeries } from "./points.js";
import { drawResiduals } from "./residuals.js";
import { pointTooltip } from "./tooltip.js";
import { plotWords } from "./words.js";

type Shown = Parts<"doc" | "view" | "results" | "playback" | "host" | "t">;

function curveFigure(state: Shown, options: FigureOptions): Figure {
  const { doc, view, results, playback } = state;
  const { overview } = results;
  const { inputs, y, groups } = doc.sample;
  const { showFit } = view.display;
  const arrived = options.descent && hasArrived(state);
  const descends = options.descent && showFit && !arrived && !view.showsResamples;
  const fit = showFit && !view.answerHidden ? overview : undefined;
  const descending = descends && !view.guessing ? overview : undefined;
  const heights = descending ? descentHeights(descending, playback.epoch) : [];
  const simulation = view.answerHidden ? undefined : simulationViews(state);
  const points = dataPoints(state);
  const crowded = isCrowded(points);

  const curves: Mark[] = [];
  if (fit) curves.push(...(basisViews(state)?.basisMarks(state, descending !== undefined) ?? []));
  if (fit) curves.push(...fittedBands(fit, "prediction"), ...fittedBands(fit, "confidence"));
  if (fit) curves.push(...leastSquaresCurves(fit));
  if (simulation) curves.push(...simulation.guideCurves(state));
  if (fit && arrived) curves.push(...arrivalGlow(fit));
  if (fit && !isPlate(groups) && (crowded || (fit.curves.length > 1 && !arrived)))
    curves.push(...bestFitHalo(fit));
  const bestFit = fit ? bestFitCurves(fit, (descends && !fit.fit.series) || view.guessing) : [];
  const moving = descending ? descentCurves(descending, heights, crowded) : [];
  // A descent that ends beside the best fit must not hide it.
  curves.push(...(playback.atEnd ? [...moving, ...bestFit] : [...bestFit, ...moving]));
  if (overview && view.guessing) curves.push(...guessMarks(state));
  const overlay = statisticalOverlay(state)?.marks(state);

  const marks = [...barMarks(doc.sample), ...outsideMarks(doc.sample, "large", view.box.y)];
  if (fit) marks.push(...peakMarks(fit));
  if (overview && (fit || descends || view.guessing))
    marks.push(customMark((pen) => drawResiduals(state, pen, overview, descends)));
  marks.push(...dataWithCurves(points, "large", [...(overlay?.under ?? []), ...curves]));
  marks.push(...(overlay?.over ?? []));
  if (fit) marks.push(customMark((pen) => labelFit(state, pen, fit, points)));
  if (groups && !isPlate(groups)) {
    const seriesCurves = { fit, descent: heights, avoid: points };
    marks.push(customMark((pen) => labelSeries(pen, namedSeries(groups), seriesCurves)));
  }
  if (simulation) marks.push(simulation.guideLabels(state, points));
  if (descending) {
    marks.push(customMark((pen) => labelDescent(state, pen, descending, heights)));
    marks.push(...pullMarks(state, descending));
  }
  if (options.annotations) marks.push(...annotationMarks(state));
  return {
    x: variableAxis(inputs[0], axisTitle(state, "x"), view.box.x),
    y: { title: axisTitle(state, "y"), span: view.box.y, calendar: y.calendar },
    marks,
  };
}

/** With several inputs there is no curve to draw. A perfect fit would lie on the diagonal. */
function predictionsFigure(state: Shown, options: FigureOptions): Figure {
  const { view, results, t } = state;
  const { box } = view;
  const sets = predictedPoints(state, options.descent);
  const [best] = predictedPoints(state, false);
  /** A dash shows where the best fit puts each point, which is where the descent is taking it. */
  const drawTargets = (pen: Pen) => {
    const half = 1.4 * largeRadius(pen, best.points.length);
    pen.shape({ stroke: "exact", width: 1.2, alpha: 0.7 }, (path) => {
      for (let i = 0; i < best.points.length; i++) {
        const [x, y] = pen.at(best.xs[i], best.ys[i]);
        path.moveTo(x - half, y);
        path.lineTo(x + half, y);
      }
    });
    labelOffPlot(state, pen, Array.from(sets[0].ys), box.y);
  };
  const nearEnd = along(box.x, 0.93);
  const marks: Mark[] = [
    { kind: "curve", xs: box.x, ys: box.x, ink: { stroke: "muted", dash: [4, 4] } },
  ];
  if (results.overview) marks.push(...leftOutMarks(results.sample, results.overview, "large", "y"));
  if (best) {
    const text = plotWords(t).diagonal;
    marks.push({ kind: "label", text, at: [nearEnd, nearEnd], color: "muted" });
    if (options.descent) marks.push(customMark(drawTargets));
    marks.push({
      kind: "points",
      sets,
      size: "large",
      color: options.descent ? "descent" : "exact",
    });
    marks.push(...(statisticalOverlay(state)?.marks(state).over ?? []));
  }
  return {
    x: { title: plotWords(t).actual(axisTitle(state, "y")), span: box.x },
    y: { title: t.fit.predicted, span: box.y },
    marks,
  };
}

export const fitFigure = (state: Shown, options: FigureOptions): Figure => ({
  ...(state.doc.sample.x ? curveFigure : predictionsFigure)(state, options),
  tooltip: (point) => pointTooltip(state, shownSeries(state), point),
});
