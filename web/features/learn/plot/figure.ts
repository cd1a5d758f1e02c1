import type { Figure } from "../../../plot/plot.js";
import { axisTitle } from "../../../report/axis-titles.js";
import type { Parts } from "../../../state/state.js";
import { drawFits as drawGroupFits, labelGroups } from "../groups/figure.js";
import { simulationViews } from "../simulation/load.js";
import { hasArrived } from "./arrival.js";
import { drawCloud, isCrowded } from "./cloud.js";
import {
  drawArrival,
  drawBands,
  drawExact,
  drawLeastSquares,
  drawLines,
  drawResiduals,
  labelDescent,
} from "./curves.js";
import type { Layers } from "./layers.js";
import { drawExcluded, drawMarks, drawPull } from "./marks.js";
import { predictionsFigure } from "./predictions.js";

export const looksLikeYears = (range: number[], [from, to]: number[]) =>
  to - from > 2 && range.every((end) => Number.isInteger(end) && end > 1500 && end < 2500);

function curveFigure(
  state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">,
  layers: Layers,
): Figure {
  const { doc, view, results, playback } = state;
  const { overview } = results;
  const { sample } = doc;
  const { box } = view;
  const { showFit } = view.display;
  const arrived = layers.descent && hasArrived(state);
  const descends = layers.descent && showFit && !arrived && !view.showsResamples;
  const shown = showFit && !view.answerHidden ? overview : undefined;
  const moving = descends || view.guessing ? overview : undefined;
  const guides = view.answerHidden ? undefined : simulationViews(state);
  const crowded = isCrowded(sample);
  const single = shown?.model.categories ? undefined : shown;
  return {
    x: {
      title: axisTitle(state, "x"),
      span: box.x,
      calendar: sample.inputs[0].calendar,
      whole: looksLikeYears(sample.inputs[0].range, box.x),
    },
    y: { title: axisTitle(state, "y"), span: box.y, calendar: sample.y.calendar },
    over(pen) {
      if (!crowded)
        pen.keepClear(Array.from(sample.y.values, (y, i) => pen.at(sample.inputs[0].values[i], y)));
      if (overview && (shown || moving)) drawResiduals(state, pen, overview, descends);
      if (crowded) drawCloud(state, pen);
      if (shown && !single) drawGroupFits(pen, results.sample, shown, !!moving, arrived);
      if (single) drawBands(state, pen, single);
      if (single) drawLeastSquares(state, pen, single);
      guides?.drawGuides(state, pen);
      if (single && arrived) drawArrival(pen, single);
      if (single) drawExact(pen, single, moving !== undefined, crowded);
      if (moving) drawLines(state, pen, moving);
      // A descent that ends beside the best fit must not hide it.
      if (single && moving && !view.guessing && playback.atEnd) drawExact(pen, single, true);
      if (!crowded) drawCloud(state, pen);
      labelGroups(state, pen, shown, descends && !view.guessing ? moving : undefined);
      guides?.labelGuides(state, pen);
      if (moving) labelDescent(state, pen, moving);
      if (moving) drawPull(state, pen, moving);
      drawExcluded(state, pen);
      if (layers.marks) drawMarks(state, pen);
    },
  };
}

export function fitFigure(
  state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">,
  layers: Layers,
): Figure {
  const { doc } = state;
  return doc.sample.x ? curveFigure(state, layers) : predictionsFigure(state, layers);
}
