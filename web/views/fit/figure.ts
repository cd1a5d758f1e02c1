import type { Scene } from "../../engine/jobs/scene.js";
import type { Pen } from "../../plot/pen.js";
import type { Figure } from "../../plot/plot.js";
import type { Playground } from "../../state/playground.js";
import { agreementFigure } from "./agreement.js";
import { drawCloud, isCrowded } from "./cloud.js";
import { drawBands, drawLines, drawMisses, labelRace } from "./curves.js";
import { drawExcluded, drawMarks, drawPull } from "./marks.js";
import { axisTitle } from "./words.js";

/** An exported figure leaves out the selection and, unless it is a video, the descent. */
export interface Layers {
  descent: boolean;
  marks: boolean;
}

const looksLikeYears = (range: number[], [from, to]: number[]) =>
  to - from > 2 && range.every((end) => Number.isInteger(end) && end > 1500 && end < 2500);

const exactCurve = (pen: Pen, { xs, curve }: Scene) => xs.map((x, i) => pen.at(x, curve[i]));

function curveFigure(pg: Playground, layers: Layers): Figure {
  const { scene, sample, box } = pg;
  const shown = scene && !pg.answerHidden ? scene : undefined;
  const moving = layers.descent || pg.guessing ? scene : undefined;
  const cloud = (pen: Pen) => drawCloud(pen, sample, scene?.test ?? []);
  const crowded = isCrowded(sample);
  return {
    x: {
      title: axisTitle(pg, "x"),
      span: box.x,
      calendar: sample.inputs[0].calendar,
      whole: looksLikeYears(sample.inputs[0].range, box.x),
    },
    y: { title: axisTitle(pg, "y"), span: box.y, calendar: sample.y.calendar },
    series: shown
      ? [
          {
            xs: shown.xs,
            ys: shown.curve,
            color: "exact",
            dash: moving ? [7, 5] : [],
            width: moving ? 2 : 2.5,
          },
        ]
      : [],
    under(pen) {
      if (scene) drawMisses(pg, pen, scene, layers.descent);
      if (crowded) cloud(pen);
      if (shown && crowded) pen.path(exactCurve(pen, shown), { stroke: "card", width: 5 });
      if (shown) drawBands(pg, pen, shown);
    },
    over(pen) {
      if (moving) drawLines(pg, pen, moving);
      // Once the descent lies on the exact curve, the dashes go on top so that both still show.
      if (shown && moving && !pg.guessing && pg.head.atEnd)
        pen.path(exactCurve(pen, shown), { stroke: "exact", width: 2, dash: [7, 5] });
      if (!crowded) cloud(pen);
      if (moving) labelRace(pg, pen, moving);
      if (moving) drawPull(pg, pen, moving);
      drawExcluded(pg, pen);
      if (layers.marks) drawMarks(pg, pen);
    },
  };
}

export function fitFigure(
  pg: Playground,
  layers: Layers = { descent: pg.settings.showDescent, marks: true },
): Figure {
  return (pg.sample.inputs.length > 1 ? agreementFigure : curveFigure)(pg, layers);
}
