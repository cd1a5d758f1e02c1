// The points of the main plot: where they are drawn, and which one a pointer is on.
import { traceAt } from "../../../domain/fit/frames.js";
import { pointPlacer } from "../../../domain/table/points.js";
import { rowStatus } from "../../../domain/table/series.js";
import type { Point, PointSet } from "../../../plot/figure.js";
import { nearestPoint } from "../../../plot/find-point.js";
import { outsidePoints, pointsOf } from "../../../plot/fit-marks.js";
import type { Pane } from "../../../plot/pen.js";
import type { Pixel } from "../../../plot/surface.js";
import type { Parts } from "../../../state/state.js";

/** A saved picture shows no cursor or other annotations and, unless it is a video, no descent. */
export interface FigureOptions {
  descent: boolean;
  annotations: boolean;
}

/** The series to draw, which follow the table at once and do not wait for the fit. */
export const shownSeries = ({ doc, results }: Parts<"doc" | "results">) =>
  results.series.of(doc.dataset, doc.sample, results.overview);

export const dataPoints = (state: Parts<"doc" | "results">): PointSet[] =>
  shownSeries(state).map((series) => pointsOf(series));

/** With several inputs: predictions against the actual y, by the descent or by the best fit. */
export function predictedPoints(
  { results, playback }: Parts<"results" | "playback">,
  ofDescent: boolean,
): PointSet[] {
  const { overview, sample } = results;
  if (!overview) return [];
  const { shown, heldOut, descent, fitted } = overview;
  return [
    {
      style: null,
      points: shown.map((index) => sample.points[index]),
      status: shown.map((index) => (heldOut[index] ? rowStatus.heldOut : rowStatus.fitted)),
      xs: shown.map((index) => sample.y.values[index]),
      ys: ofDescent && descent ? traceAt(descent.atPoints, playback.epoch) : fitted,
    },
  ];
}

export function pointNear(
  state: Parts<"doc" | "view" | "results" | "playback">,
  pane: Pane,
  pixel: Pixel,
  reach: number,
): number | null {
  const { doc, view } = state;
  const sets = doc.sample.x
    ? [...dataPoints(state), ...outsidePoints(doc.sample)]
    : predictedPoints(state, view.showsDescent);
  return nearestPoint(pane, sets, pixel, reach)?.point ?? null;
}

/** Where a point of the table is, in the units of the axes. */
export const placeOfPoint = ({ doc }: Parts<"doc">, point: number): Point =>
  pointPlacer(doc.dataset)(point);
