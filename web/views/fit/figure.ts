import type { Interval } from "../../../wasm/library/inference.js";
import type { Scene } from "../../engine/jobs/scene.js";
import { type Color, runColors, runDashes } from "../../plot/palette.js";
import type { Pen, Pixel } from "../../plot/pen.js";
import type { Figure } from "../../plot/plot.js";
import { numberColumn, toAxis } from "../../state/dataset.js";
import type { Playground } from "../../state/playground.js";
import { indexOfRow } from "../../state/sample.js";
import { blend, frameAt, positionAt } from "../../state/timeline.js";
import { along } from "../../state/window.js";
import { drawCloud, isDense, pointRadius } from "./cloud.js";
import { axisTitle } from "./words.js";

/** Where the two handles of the reader's line are, as shares of the plot's width. */
export const handles = [0.15, 0.85];

export const guessAt = (pg: Playground, x: number) => pg.guess[0] + pg.guess[1] * x;

/** Where a row of the table is on the plot. */
export function placeOfRow(pg: Playground, row: number): [number, number] {
  const { dataset } = pg;
  const [x, y] = [dataset.roles.inputs[0], dataset.roles.y].map((index) =>
    numberColumn(dataset, index),
  );
  return [toAxis(x, x.values[row]), toAxis(y, y.values[row])];
}

function drawBands(pg: Playground, pen: Pen, { bands, xs }: Scene): void {
  const band = (intervals: (Interval | null)[], alpha: number, text: string, share: number) => {
    const edge = (side: number) =>
      intervals.flatMap((interval, i): Pixel[] =>
        interval ? [pen.at(xs[i], interval[side])] : [],
      );
    pen.path([...edge(0), ...edge(1).reverse()], { fill: "exact", alpha }, true);
    const spot = edge(1)[Math.floor(xs.length * share)];
    if (spot && pen.contains(spot)) pen.label(text, spot, "exact", 0);
  };
  if (!bands) return;
  band(bands.prediction, 0.08, pg.t.fit.predictionBand, 0.2);
  band(bands.confidence, 0.16, pg.t.fit.confidenceBand, 0.5);
}

/** Each residual as a line or as a square, so that the loss is the shaded area. */
function drawMisses(pg: Playground, pen: Pen, scene: Scene): void {
  const { overlay } = pg.settings;
  if (overlay === "points" || (!pg.guessing && !scene.descent)) return;
  const { inputs, y } = pg.sceneSample;
  const color: Color = pg.guessing ? "guess" : "descent";
  const { descent, shown } = scene;
  const fitted =
    pg.guessing || !descent
      ? shown.map((i) => guessAt(pg, inputs[0].values[i]))
      : blend(descent.atPoints, positionAt(descent.runs[0], pg.head.epoch));
  const held = new Set(scene.test.length < 1e4 ? scene.test : []);
  const middle = (pen.area.left + pen.area.right) / 2;
  const faint = Math.min(1, 5 / Math.sqrt(shown.length));
  shown.forEach((index, i) => {
    if (held.has(index)) return;
    const [x, top] = pen.at(inputs[0].values[index], y.values[index]);
    const [, bottom] = pen.at(0, fitted[i]);
    if (overlay === "residuals") {
      pen.path(
        [
          [x, top],
          [x, bottom],
        ],
        { stroke: color, width: 1.5, alpha: 0.3 + 0.5 * faint },
      );
      return;
    }
    const side = Math.abs(bottom - top);
    const square = (context: CanvasRenderingContext2D) =>
      context.rect(
        x + side > pen.area.right && x > middle ? x - side : x,
        Math.min(top, bottom),
        side,
        side,
      );
    if (shown.length <= 100) pen.shape({ fill: color, alpha: 0.11 * faint }, square);
    pen.shape({ stroke: color, alpha: 0.45 * faint }, square);
  });
}

function drawLines(pg: Playground, pen: Pen, { descent, xs }: Scene): void {
  if (pg.guessing) {
    const at = (share: number) =>
      pen.at(along(pen.box.x, share), guessAt(pg, along(pen.box.x, share)));
    pen.path([at(0), at(1)], { stroke: "guess", width: 3 });
    pen.dots(
      handles.map((share) => pen.inside(at(share))),
      9,
      { fill: "card", stroke: "guess", width: 3 },
    );
    if (!pg.settings.guess) pen.label(pg.t.fit.dragMe, at(handles[0]), "guess", 13, true);
    return;
  }
  descent?.runs.forEach((run, k) => {
    const curve = blend(descent.curve, positionAt(run, pg.head.epoch)).map((y, i) =>
      pen.at(xs[i], y),
    );
    pen.path(curve, { stroke: runColors[k], dash: runDashes[k], width: k === 0 ? 3 : 2.2 });
    const spot = curve[Math.floor(curve.length * (0.85 - 0.17 * k))];
    if (descent.runs.length > 1 && pen.contains(spot))
      pen.label(pg.t.methodsShort[run.method], spot, runColors[k]);
  });
}

/** In a run of single updates, the point that is about to pull the line towards itself. */
function drawPull(pg: Playground, pen: Pen, scene: Scene): void {
  const { run, settings } = pg;
  const frame = run && frameAt(run, pg.head.epoch);
  if (!frame || frame.row === null || !settings.everyUpdate || pg.guessing || pg.head.atEnd) return;
  const index = scene.train?.[frame.row] ?? frame.row;
  const { inputs, y } = pg.sceneSample;
  const point = pen.at(inputs[0].values[index], y.values[index]);
  const shown = scene.shown.indexOf(index);
  if (shown >= 0 && scene.descent) {
    const [, from] = pen.at(0, blend(scene.descent.atPoints, frame.position)[shown]);
    pen.path([[point[0], from], point], { stroke: "descent", width: 3 });
  }
  pen.dots([point], 11, { stroke: "descent", width: 2.5 });
  pen.label(pg.t.fit.pulling, point, "descent", 16);
}

function drawExcluded(pg: Playground, pen: Pen): void {
  pen.shape({ stroke: "muted", width: 2 }, (context) => {
    for (const row of pg.dataset.excluded) {
      const [x, y] = pen.at(...placeOfRow(pg, row));
      for (const lean of [-5, 5]) {
        context.moveTo(x - 5, y - lean);
        context.lineTo(x + 5, y + lean);
      }
    }
  });
}

function drawMarks(pg: Playground, pen: Pen): void {
  const { selected, cursor, sample } = pg;
  const radius = pointRadius(sample.rows.length);
  for (const index of pg.session.isCurrent("fittedValues")
    ? (pg.result("fittedValues")?.influential ?? [])
    : []) {
    pen.dots([pen.at(sample.inputs[0].values[index], sample.y.values[index])], radius + 8, {
      stroke: "danger",
      width: 1.5,
      dash: [3, 3],
    });
  }
  if (selected !== null)
    pen.dots([pen.at(...placeOfRow(pg, selected))], radius + 4, { stroke: "ink", width: 2 });
  if (selected === null && cursor) {
    const [x, y] = pen.at(...cursor);
    pen.path(
      [
        [x - 12, y],
        [x + 12, y],
        [x, y],
        [x, y - 12],
        [x, y + 12],
      ],
      { stroke: "ink", width: 1.5 },
    );
  }
  const outcome = pg.session.outcomes.prediction;
  if (!outcome?.result) return;
  const { value, interval } = outcome.result;
  const [x] = outcome.args.at;
  if (interval)
    pen.path(
      interval.map((end) => pen.at(x, end)),
      { stroke: "exact", width: 2 },
    );
  pen.dots([pen.at(x, value)], 5, { fill: "card", stroke: "exact", width: 2.5 });
}

/** An exported figure leaves out the selection and, unless it is a video, the descent. */
interface Layers {
  descent: boolean;
  marks: boolean;
}

function curveFigure(pg: Playground, layers: Layers): Figure {
  const { t, scene, sample, box } = pg;
  const shown = scene && !pg.answerHidden ? scene : undefined;
  const moving = layers.descent || pg.guessing ? scene : undefined;
  const cloud = (pen: Pen) => drawCloud(pen, sample, scene?.test ?? []);
  // A few points go over the lines, to be seen and grabbed; a crowd would hide them.
  const crowded = isDense(sample) || sample.rows.length > 150;
  return {
    x: {
      title: axisTitle(t, sample.inputs[0], "x"),
      span: box.x,
      calendar: sample.inputs[0].calendar,
    },
    y: { title: axisTitle(t, sample.y, "y"), span: box.y, calendar: sample.y.calendar },
    series: shown
      ? [{ xs: shown.xs, ys: shown.curve, color: "exact", dash: moving ? [7, 5] : [] }]
      : [],
    under(pen) {
      if (moving) drawMisses(pg, pen, moving);
      if (crowded) cloud(pen);
      if (shown) drawBands(pg, pen, shown);
    },
    over(pen) {
      if (moving) drawLines(pg, pen, moving);
      // Once the descent lies on the exact curve, the dashes go on top so that both still show.
      if (shown && !pg.guessing && pg.head.atEnd)
        pen.path(
          shown.xs.map((x, i) => pen.at(x, shown.curve[i])),
          { stroke: "exact", width: 2, dash: [7, 5] },
        );
      if (!crowded) cloud(pen);
      if (moving) drawPull(pg, pen, moving);
      drawExcluded(pg, pen);
      if (layers.marks) drawMarks(pg, pen);
    },
  };
}

/** With several inputs there is no curve to draw. A perfect fit would lie on the diagonal. */
function agreementFigure(pg: Playground, layers: Layers): Figure {
  const { t, scene, box, sceneSample: sample } = pg;
  const name = axisTitle(t, pg.sample.y, "y");
  return {
    x: { title: t.fit.actual(name), span: box.x },
    y: { title: t.fit.predicted, span: box.y },
    over(pen) {
      pen.path(
        box.x.map((value) => pen.at(value, value)),
        { stroke: "muted", dash: [4, 4] },
      );
      pen.label(t.fit.diagonal, pen.at(along(box.x, 0.93), along(box.x, 0.93)), "muted");
      if (!scene) return;
      const held = new Set(scene.test);
      const radius = pointRadius(scene.shown.length) * 0.85;
      const place = (values: number[]) =>
        scene.shown.map((index, i) => pen.at(sample.y.values[index], values[i]));
      const exact = place(scene.atPoints);
      pen.shape({ stroke: "exact", width: 1.2, alpha: layers.descent ? 0.7 : 0 }, (context) => {
        for (const [x, y] of exact) {
          context.moveTo(x - radius * 1.6, y);
          context.lineTo(x + radius * 1.6, y);
        }
      });
      const color = layers.descent ? "descent" : "exact";
      const moving =
        scene.descent && layers.descent
          ? place(blend(scene.descent.atPoints, positionAt(scene.descent.runs[0], pg.head.epoch)))
          : exact;
      pen.dots(
        moving.filter((_, i) => !held.has(scene.shown[i])),
        radius,
        { fill: color, alpha: 0.75 },
      );
      pen.dots(
        moving.filter((_, i) => held.has(scene.shown[i])),
        radius,
        { fill: "card", stroke: color, width: 1.3 },
      );
      const selected =
        pg.selected === null ? -1 : scene.shown.indexOf(indexOfRow(sample, pg.selected));
      if (selected >= 0 && layers.marks)
        pen.dots([exact[selected]], radius + 5, { stroke: "ink", width: 2 });
    },
  };
}

export function fitFigure(pg: Playground, layers: Layers = { descent: true, marks: true }): Figure {
  return (pg.sample.inputs.length > 1 ? agreementFigure : curveFigure)(pg, layers);
}
