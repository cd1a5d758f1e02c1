// The landscape lifted to its heights and joined into a surface, drawn from back to front.

import { rangeOf } from "../../../domain/table/dataset.js";
import type { Landscape } from "../../../engine/jobs/landscape/landscape.js";
import type { Field } from "../../../engine/jobs/landscape/loss-field.js";
import type { Descent } from "../../../engine/jobs/overview.js";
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
import { customMark } from "../../../plot/figure.js";
import { drawMarks } from "../../../plot/marks.js";
import type { Pen } from "../../../plot/pen.js";
import { turningCanvas } from "../../../plot/turning.js";
import type { Parts } from "../../../state/state.js";
import { plotWords } from "../plot/words.js";
import { contoursOf, coordinateName, project } from "./coordinates.js";
import { ceilingOf } from "./field.js";
import { drawGuess, drawOptimum, drawPaths } from "./paths.js";
import { landscapeWords } from "./words.js";

/** A polygon of the surface. Each corner is its two coordinates and its loss above the lowest. */
type Facet = number[][];

/** A quadratic's surface, between one contour and the next. */
function facetsOfRings(landscape: Landscape): Facet[] {
  const contours = contoursOf(landscape);
  const rings = [
    contours[0].map(() => [...landscape.optimum, 0]),
    ...contours.map((ring, k) => ring.map((point) => [...point, landscape.gaps[k]])),
  ];
  const stride = 3;
  return rings.slice(1).flatMap((ring, k) =>
    ring.flatMap((_, i) => {
      const arc = (points: number[][]) =>
        Array.from({ length: stride + 1 }, (_, j) => points[(i + j) % points.length]);
      return i % stride === 0 ? [[...arc(ring), ...arc(rings[k]).reverse()]] : [];
    }),
  );
}

function facetsOfField({ xs, ys, gaps }: Field, top: number): Facet[] {
  const corner = (i: number) => [xs[i % xs.length], ys[Math.floor(i / xs.length)], gaps[i]];
  return gridCells(xs.length, ys.length, 2)
    .map((cell) => clipToHeights(cell.map(corner), [0, top]))
    .filter((facet) => facet.length > 2);
}

function drawBowl(
  state: Parts<"view" | "playback" | "t">,
  pen: Pen,
  { runs, guess }: Descent,
  landscape: Landscape,
): void {
  const { view, t } = state;
  const { field, box, heights } = landscape;
  const contours = contoursOf(landscape);
  const { lowestLoss } = runs[0];
  const top = field
    ? Math.max(ceilingOf(field), 1.1 * heights[0][0] || 0)
    : landscape.gaps.at(-1) || 1;
  const spans = field
    ? [box.x, box.y]
    : [0, 1].map((k) => rangeOf(contours[contours.length - 1].map((point) => point[k])));
  const axes = landscape.axes.map((axis, k) => ({
    title: coordinateName(t, runs[0], axis, landscape.raw),
    span: spans[k],
  }));
  // Numbers on the height would give away the lowest loss, so a guess has them from there up.
  const base = view.answerHidden ? 0 : lowestLoss;
  const height = view.answerHidden ? landscapeWords(t).aboveLowest : landscapeWords(t).height;
  const cameraOf = (own: Pen) =>
    new Camera(own, [...axes, { title: height, span: [base, base + top] }], view.display.camera);
  const camera = cameraOf(pen);
  const lift = ([x, y]: number[], gap: number) => camera.project(x, y, base + gap);

  const paint = (own: Pen) => {
    cameraOf(own).drawBox();
    for (const ring of contours.filter((_, k) => k % 2 === 1)) {
      const shadow = ring.map((point) => onScreen(lift(point, 0)));
      own.path(shadow, { stroke: "muted", alpha: 0.25 }, true);
    }
    const facets = field ? facetsOfField(field, top) : facetsOfRings(landscape);
    drawSolids(
      facets.map((facet): Solid => {
        const corners = facet.map((corner) => lift(corner, corner[2]));
        const level = Math.sqrt(facet[0][2] / top);
        const draw = () => {
          const outline = corners.map(onScreen);
          // Ridges would be a tangle if each showed through the next.
          if (field) own.path(outline, { fill: "low", alpha: 0.7 }, true);
          own.path(outline, { fill: "high", alpha: 0.1 + (field ? 0.8 : 0.5) * level }, true);
          own.path(outline, { stroke: "muted", alpha: 0.22, width: 0.7 }, true);
        };
        return [depthOf(corners), draw];
      }),
    );
  };
  const dependsOn = [landscape, ...view.display.camera, base];
  drawMarks(pen, [{ kind: "layer", name: "bowl", dependsOn, marks: [customMark(paint)] }]);
  camera.drawNumbers();

  if (view.guessing && guess)
    drawGuess(state, pen, onScreen(lift(project(landscape, guess), heights[runs.length][0])));
  if (!view.guessing && view.display.showDescent) {
    const paths = runs.map(({ frames }, k) =>
      frames.map((frame, i) => onScreen(lift(project(landscape, frame), heights[k][i]))),
    );
    drawPaths(state, pen, runs, paths, landscapeWords(t).startPlain);
  }
  if (!view.answerHidden) drawOptimum(state, pen, onScreen(lift(landscape.optimum, 0)));
}

export function bowl(
  state: Parts<"view" | "playback" | "t">,
  descent: Descent,
  landscape: Landscape,
  description: string,
) {
  const { t } = state;
  const figure = spaceFigure((pen) => drawBowl(state, pen, descent, landscape));
  return turningCanvas(state, "landscape-plot", `${description} ${plotWords(t).turnKeys}`, figure);
}
