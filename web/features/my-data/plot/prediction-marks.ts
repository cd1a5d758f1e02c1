// Where predictions and unknowns meet the curve.

import type { Report } from "../../../engine/jobs/report.js";
import type { Axis, Mark, Point } from "../../../plot/figure.js";
import { mostPredictions } from "../../../report/prediction-entries.js";

/** Rings on the curve and, if those in view are few, guide lines from each to both axes. */
export function predictionMarks({ predictions }: Report, x: Axis, y: Axis): Mark[] {
  const isWithin = (value: number, { span }: Axis) => value >= span[0] && value <= span[1];
  const points = predictions.list
    .flatMap(({ given, at, found }) =>
      (found ?? [])
        .slice(0, mostPredictions)
        .map(({ value }): Point => (given === "x" ? [at, value] : [value, at])),
    )
    .filter((point) => isWithin(point[0], x) && isWithin(point[1], y));
  const guides = points.length > mostPredictions ? [] : points;
  const paths = guides.map((point): Point[] => [
    [x.span[0], point[1]],
    point,
    [point[0], y.span[0]],
  ]);
  return [
    { kind: "segments", paths, ink: { stroke: "muted", dash: [4, 3] } },
    { kind: "dots", at: points, radius: 3.6, ink: { stroke: "guess", fill: "card", width: 1.5 } },
  ];
}
