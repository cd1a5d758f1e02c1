import type { Landscape } from "../../../engine/jobs/landscape/landscape.js";
import type { Descent } from "../../../engine/jobs/overview.js";
import { snap } from "../../../format/numbers.js";
import type { Figure, Mark } from "../../../plot/figure.js";
import { customMark } from "../../../plot/figure.js";
import type { Pane, Pen } from "../../../plot/pen.js";
import type { Pixel } from "../../../plot/surface.js";
import { pinBasis } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { contoursOf, coordinateName, project } from "./coordinates.js";
import { markedCanvas } from "./marker.js";
import { drawGuess, drawOptimum, drawPaths, startLabel } from "./paths.js";
import { landscapeWords } from "./words.js";

const loadField = () => import("./field.js");

const ringOf = (pen: Pen, ring: number[][]) => ring.map(([x, y]) => pen.at(x, y));

/** Each band between two contours is filled once, and is nearer to the low colour further in. */
function drawContours(pen: Pen, landscape: Landscape): void {
  const rings = contoursOf(landscape).map((ring) => ringOf(pen, ring));
  const { left, top } = pen.area;
  pen.shape({ fill: "high" }, (path) => path.rect(left, top, pen.width, pen.height));
  rings.forEach((ring, k) => {
    pen.shape({ fill: "low", alpha: (1 - k / rings.length) ** 1.5 }, (path) => {
      // The inner edge runs the other way round, which makes it a hole.
      for (const edge of k === 0 ? [ring] : [ring, rings[k - 1].toReversed()]) {
        path.moveTo(...edge[0]);
        for (const [x, y] of edge) path.lineTo(x, y);
      }
    });
  });
  for (const ring of rings) pen.path(ring, { stroke: "muted", alpha: 0.25 }, true);
}

function drawPenalty({ t }: Parts<"t">, pen: Pen, landscape: Landscape): void {
  const { optimum, unpenalized, rssContour, budget } = landscape;
  pen.path(ringOf(pen, budget), { fill: "rival2", alpha: 0.12 }, true);
  pen.path(ringOf(pen, budget), { stroke: "rival2", width: 1.8 }, true);
  if (unpenalized.length === 0) return;
  const free = pen.at(unpenalized[0], unpenalized[1]);
  if (budget.length > 0) pen.path(ringOf(pen, rssContour), { stroke: "ink", alpha: 0.55 }, true);
  pen.path([free, pen.at(optimum[0], optimum[1])], { stroke: "exact", width: 1.5, dash: [3, 3] });
  pen.dots([free], 3.5, { fill: "ink" });
  pen.label(landscapeWords(t).noPenalty, free, "ink", 8);
  const inView = ringOf(pen, budget).filter((pixel) => pen.contains(pixel, -12));
  const highest = inView.toSorted((a, b) => a[1] - b[1])[0];
  if (highest) pen.label(landscapeWords(t).budget, highest, "rival2", 4, "above");
}

function drawGrid({ t }: Parts<"t">, pen: Pen, { grid }: Landscape): void {
  if (!grid?.best) return;
  const { ranges, best } = grid;
  // Closer than a few pixels, only every so many lines are drawn.
  const lines = (from: number, step: number, count: number, pixelSize: number) => {
    const skip = Math.ceil((5 * pixelSize) / step);
    return Array.from({ length: Math.ceil(count / skip) }, (_, i) => from + i * skip * step);
  };
  const slopes = lines(ranges[0], ranges[2], best.slopes, pen.pixelSize[0]);
  const intercepts = lines(ranges[3], ranges[5], best.intercepts, pen.pixelSize[1]);
  const size = Math.min(ranges[2] / pen.pixelSize[0], ranges[5] / pen.pixelSize[1]) < 14 ? 1.2 : 3;
  pen.shape({ fill: "ink", alpha: 0.45 }, (path) => {
    for (const [x, y] of slopes.flatMap((slope) =>
      intercepts.map((intercept) => pen.at(slope, intercept)),
    ))
      path.rect(x - size / 2, y - size / 2, size, size);
  });
  const [x, y] = pen.at(best.slope, best.intercept);
  pen.shape({ stroke: "guess", width: 2.5 }, (path) => path.rect(x - 7, y - 7, 14, 14));
  pen.label(landscapeWords(t).bestCell, [x, y], "guess", 12);
}

function figureOf(
  state: Parts<"view" | "playback" | "host" | "t">,
  { runs, guess }: Descent,
  landscape: Landscape,
): Figure {
  const { view, host, t } = state;
  const { field } = landscape;
  const painter = field && host.lazy(loadField);
  const [across, up] = landscape.axes.map((axis) =>
    coordinateName(t, runs[0], axis, landscape.raw),
  );
  const paint = (pen: Pen) =>
    field ? painter?.drawField(pen, field) : drawContours(pen, landscape);
  const contours: Mark = {
    kind: "layer",
    name: "contours",
    dependsOn: [landscape, painter],
    marks: [customMark(paint)],
  };
  const drawOverContours = (pen: Pen) => {
    if (!view.answerHidden) {
      pen.keepClear([pen.at(landscape.optimum[0], landscape.optimum[1])]);
      drawPenalty(state, pen, landscape);
      drawGrid(state, pen, landscape);
    }
    if (view.guessing && guess)
      drawGuess(state, pen, pen.at(...project(landscape, { ...guess, coefficients: view.guess })));
    if (!view.guessing && view.display.showDescent) {
      const paths = runs.map(({ frames }) =>
        frames.map((frame) => pen.at(...project(landscape, frame))),
      );
      drawPaths(state, pen, runs, paths, startLabel(state, pen));
    }
    if (!view.answerHidden)
      drawOptimum(state, pen, pen.at(landscape.optimum[0], landscape.optimum[1]));
  };
  return {
    x: { title: across, span: landscape.box.x, grid: false, spacing: 60 },
    y: { title: up, span: landscape.box.y, grid: false, spacing: 42 },
    evenScale: runs[0].basis !== "raw" && !landscape.raw && !field,
    marks: [contours, customMark(drawOverContours)],
  };
}

/** A descent cannot start where a formula has no value. */
function hasLoss({ field }: Landscape, x: number, y: number): boolean {
  if (!field) return true;
  const { xs, ys, gaps } = field;
  const beside = (places: number[], value: number) => {
    const next = Math.max(1, places.findLastIndex((place) => place < value) + 1);
    return [next - 1, Math.min(next, places.length - 1)];
  };
  return beside(ys, y).every((row) =>
    beside(xs, x).every((i) => gaps[row * xs.length + i] < 1e150),
  );
}

/** In Guess the marker is the reader's line, which can be moved here if the axes are its own. */
function markerOf(
  state: Parts<"doc" | "view" | "results">,
  { runs: [run] }: Descent,
  landscape: Landscape,
) {
  const { doc, view } = state;
  const inDataUnits = landscape.raw || run.basis === "raw";
  if (view.guessing && !(inDataUnits && run.terms.length === 2)) return undefined;
  const [first] = run.frames;
  const values = view.guessing ? view.guess : inDataUnits ? first.coefficients : first.position;
  const [across, up] = landscape.axes;
  return {
    pixel: (pane: Pane) => pane.at(values[across], values[up]),
    move(pane: Pane, pixel: Pixel) {
      const [x, y] = pane.valueAt(pane.inside(pixel));
      if (!hasLoss(landscape, x, y)) return;
      const moved = values
        .with(across, snap(x, pane.pixelSize[0]))
        .with(up, snap(y, pane.pixelSize[1]));
      doc.set(
        view.guessing
          ? { guess: moved }
          : { start: moved, startInBasis: !inDataUnits, ...(!inDataUnits && pinBasis(state)) },
      );
    },
  };
}

export function map(
  state: Parts<"doc" | "view" | "results" | "playback" | "host" | "t">,
  descent: Descent,
  landscape: Landscape,
  description: string,
) {
  const marker = markerOf(state, descent, landscape);
  return markedCanvas(state, marker, figureOf(state, descent, landscape), description);
}
