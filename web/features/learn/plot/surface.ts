// Two inputs: the fit as a surface over them, with a stick from each point to it.

import { type Span, spanAround } from "../../../domain/box.js";
import { traceAt } from "../../../domain/fit/frames.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import { indexOfPoint, type Sample } from "../../../domain/table/sample.js";
import type { Mesh, Overview } from "../../../engine/jobs/overview.js";
import {
  Camera,
  clipToHeights,
  depthOf,
  drawSolids,
  gridCells,
  onScreen,
  type Solid,
  spaceFigure,
} from "../../../plot/camera.js";
import type { Figure } from "../../../plot/figure.js";
import type { Color } from "../../../plot/palette.js";
import type { Pen } from "../../../plot/pen.js";
import { largeRadius } from "../../../plot/points.js";
import { turningCanvas } from "../../../plot/turning.js";
import { variableTitle } from "../../../report/axis-titles.js";
import type { Parts } from "../../../state/state.js";
import { hasArrived } from "./arrival.js";
import { labelOffPlot } from "./labels.js";
import type { FigureOptions } from "./points.js";
import { plotWords } from "./words.js";

type Shown = Parts<"doc" | "view" | "results" | "playback" | "t">;

/** The range of the points' heights, widened by up to half on each side for the descent's start. */
function heightsOf({ y }: Sample, start: number[]): Span {
  const [low, high] = y.range;
  const room = (high - low) / 2;
  const [from, to] = rangeOf([low, high, ...start.filter(Number.isFinite)]);
  return spanAround([Math.max(from, low - room), Math.min(to, high + room)]);
}

function facets(pen: Pen, camera: Camera, mesh: Mesh, heights: number[], span: Span, color: Color) {
  return gridCells(mesh.side, mesh.side).flatMap((cell): Solid[] => {
    const kept = clipToHeights(
      cell.map((i) => [...mesh.places[i], heights[i]]),
      span,
    );
    const corners = kept.map(([x, y, height]) => camera.project(x, y, height));
    const draw = () => {
      pen.path(corners.map(onScreen), { fill: "card", alpha: 0.35 }, true);
      pen.path(corners.map(onScreen), { fill: color, alpha: 0.18 }, true);
      pen.path(corners.map(onScreen), { stroke: color, alpha: 0.3, width: 0.7 }, true);
    };
    return corners.length > 2 ? [[depthOf(corners), draw]] : [];
  });
}

/** The best fit's edge and two lines across it, dashed as its curve is while a descent moves. */
function drawOutline(pen: Pen, camera: Camera, { side, places, heights }: Mesh, span: Span): void {
  const steps = Array.from({ length: side }, (_, k) => k);
  for (const line of [0, (side - 1) / 2, side - 1]) {
    for (const indexes of [steps.map((k) => line * side + k), steps.map((k) => k * side + line)]) {
      const pixels = indexes.map((i) => {
        const height = heights[i] >= span[0] && heights[i] <= span[1] ? heights[i] : Number.NaN;
        return onScreen(camera.project(places[i][0], places[i][1], height));
      });
      pen.path(pixels, { stroke: "exact", dash: [7, 5], width: 1.5 });
    }
  }
}

function drawSurface(
  state: Shown,
  pen: Pen,
  overview: Overview,
  mesh: Mesh,
  options: FigureOptions,
): void {
  const { view, results, playback } = state;
  const { sample } = results;
  const { inputs, y } = sample;
  const { showFit, camera: angles } = view.display;
  const descent = options.descent && showFit ? overview.descent : null;
  const span = heightsOf(sample, descent?.surface ? traceAt(descent.surface, 0) : []);
  const axes = [...inputs, y].map((variable, k) => ({
    title: variableTitle(state, variable, ["x₁", "x₂", "y"][k]),
    span: mesh.spans[k] ?? span,
    calendar: variable.calendar,
  }));
  const camera = new Camera(pen, axes, angles);
  const moving = descent?.surface && !hasArrived(state) ? descent : null;
  const color = moving ? "descent" : "exact";
  const heights = moving?.surface ? traceAt(moving.surface, playback.epoch) : mesh.heights;
  const fitted = moving ? traceAt(moving.atPoints, playback.epoch) : overview.fitted;
  const radius = Math.min(
    5,
    Math.min(pen.width, pen.height) / 60,
    largeRadius(pen, overview.shown.length),
  );
  const strength = Math.min(1, 6 / Math.sqrt(overview.shown.length));
  const selected =
    options.annotations && view.selected !== null ? indexOfPoint(sample, view.selected) : -1;

  const points = overview.shown.map((index, i): Solid => {
    const at = (height: number) =>
      camera.project(inputs[0].values[index], inputs[1].values[index], height);
    const point = at(y.values[index]);
    const foot = onScreen(at(Math.max(span[0], Math.min(span[1], fitted[i]))));
    const isHeldOut = overview.heldOut[index] === 1;
    const draw = () => {
      if (showFit && !isHeldOut) {
        pen.path([onScreen(point), foot], {
          stroke: color,
          width: 1.5,
          alpha: 0.25 + 0.65 * strength,
        });
        pen.dots([foot], 1.8 * strength, { fill: color });
      }
      pen.dots(
        [onScreen(point)],
        radius,
        isHeldOut ? { fill: "card", stroke: "ink" } : { fill: "ink" },
      );
      if (index === selected) pen.dots([onScreen(point)], radius + 5, { stroke: "ink", width: 2 });
    };
    return [point[2], draw];
  });
  camera.drawBox();
  if (moving) drawOutline(pen, camera, mesh, span);
  drawSolids([...points, ...(showFit ? facets(pen, camera, mesh, heights, span, color) : [])]);
  camera.drawNumbers();
  if (moving) labelOffPlot(state, pen, heights, span);
}

export function surfaceFigure(state: Shown, options: FigureOptions): Figure {
  const { overview } = state.results;
  return spaceFigure((pen) => {
    if (overview?.mesh) drawSurface(state, pen, overview, overview.mesh, options);
  });
}

export function surface(state: Shown, description: string) {
  const { view, t } = state;
  const figure = surfaceFigure(state, { descent: view.showsDescent, annotations: true });
  return turningCanvas(state, "fit-plot", `${description} ${plotWords(t).turnKeys}`, figure);
}
