// The basis functions, each scaled and standing on one level. Their heights add up to the curve's.
import { frameAt } from "../../../domain/fit/frames.js";
import { short } from "../../../format/numbers.js";
import { customMark, type Mark, type Point } from "../../../plot/figure.js";
import type { Parts } from "../../../state/state.js";

/**
 * Every B-spline's coefficient, and its values. They add up to 1, so each takes the intercept into
 * its own coefficient. That gives the last one back, where the fit has the intercept in its place.
 */
function bSplines(intercept: number, weights: number[], rows: number[][], count: number) {
  const rest = (row: number[]) => row.reduce((left, value) => left - value, 1);
  return Array.from({ length: count }, (_, j) => ({
    weight: intercept + (weights[j] ?? 0),
    values: rows.map((row) => row[j] ?? rest(row)),
  }));
}

/** With `descends`, the weights are those of the descent's frame on show. */
export function basisMarks(
  { results, playback }: Parts<"results" | "playback">,
  descends: boolean,
): Mark[] {
  const { overview, run, sample } = results;
  if (!overview?.termValues || !overview.fit.basisFunctions) return [];
  const { xs, termValues, fit } = overview;
  const { knots = 0, degree = 0, span } = overview.fit.basisFunctions;
  const moving = descends && run ? frameAt(run, playback.epoch) : undefined;
  const [intercept, ...weights] = (moving ?? fit).coefficients;
  const rows = termValues.map((terms) => terms.slice(1));
  // A spline's intercept follows its last few points, and would move every function with them. So
  // its functions stand on 0, or as near to it as the data come.
  const [low, high] = sample.y.range;
  const level = knots ? Math.min(Math.max(0, low), high) : intercept;
  const functions = knots
    ? bSplines(intercept - level, weights, rows, knots + degree - 1)
    : weights.map((weight, j) => ({ weight, values: rows.map((row) => row[j]) }));

  const color = moving ? "descent" : "exact";
  const base = xs.map(() => level);
  const humps = functions.flatMap(({ weight, values }): Mark[] => {
    const ys = values.map((value) => level + weight * value);
    return [
      { kind: "band", xs, lows: base, highs: ys, ink: { fill: color, alpha: 0.06 } },
      { kind: "curve", xs, ys, ink: { stroke: color, width: 1, alpha: 0.55 } },
    ];
  });
  const knotPlaces = Array.from(
    { length: knots },
    (_, k): Point => [span[0] + (k * (span[1] - span[0])) / (knots - 1), level],
  );
  // Bumps without a penalty can stand far from the points, so the plot says where.
  const nameLevel = customMark((pen) => {
    const [, height] = pen.at(0, level);
    const { left, top, bottom } = pen.area;
    const arrow = height > bottom ? " ↓" : height < top ? " ↑" : "";
    const place = Math.min(Math.max(height, top + 24), bottom);
    pen.label(`w₀ = ${short(level, 3)}${arrow}`, [left + 40, place], "muted", 4, "above");
  });
  return [
    ...humps,
    { kind: "curve", xs, ys: base, ink: { stroke: "muted", width: 1 } },
    knots ? { kind: "dots", at: knotPlaces, radius: 2.5, ink: { fill: "muted" } } : nameLevel,
  ];
}
