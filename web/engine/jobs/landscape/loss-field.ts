// The landscape of a formula or a robust loss, which is not quadratic and is evaluated on a grid.

import type { Run } from "../../../../wasm/library/descent/run.js";
import type { Expression } from "../../../../wasm/library/formula.js";
import { type Box, evenly, type Span } from "../../../domain/box.js";
import { childrenOf, contains } from "../../../domain/formula/expression.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import { evenIndexes } from "../../../domain/table/sample.js";
import type { FitCache, Fitted } from "../fit-cache.js";
import { pickRows } from "../training.js";

export interface Field {
  xs: number[];
  ys: number[];
  /** The loss above the best fit's, a row for each of `ys`. NaN where a formula has no value. */
  gaps: Float64Array;
}

const addends = (node: Expression): Expression[] =>
  ["add", "subtract", "negate"].includes(node.op) ? childrenOf(node).flatMap(addends) : [node];

/** The span to show along one coordinate: the optimum's valley or, for a wave, several valleys. */
function surroundings({ formula }: Fitted, run: Run, axis: number): Span {
  const [centre, radius] = [run.extent.centre[axis], run.extent.radii[axis] ?? 1];
  if (!formula) return [centre - 0.35 * radius, centre + 0.35 * radius];
  const isThisParameter = (node: Expression) =>
    node.op === "parameter" && node.name === run.terms[axis];
  const inWave = (test: (angle: Expression) => boolean) =>
    contains(
      formula.expression,
      (node) => (node.op === "sin" || node.op === "cos") && test(node.argument),
    );
  if (inWave((angle) => addends(angle).some(isThisParameter))) return [centre - 3.6, centre + 3.6];
  const isFrequency = inWave((angle) => contains(angle, isThisParameter));
  const reach = radius * (isFrequency ? 10 : 0.7);
  // The span stops short of 0, where a frequency gives the mirrored wave and a divisor gives a
  // pole.
  const keepsSign =
    isFrequency ||
    contains(
      formula.expression,
      (node) => node.op === "divide" && addends(node.right).some(isThisParameter),
    );
  const inwards = keepsSign ? Math.min(reach, 0.8 * Math.abs(centre)) : reach;
  return centre > 0 ? [centre - inwards, centre + reach] : [centre - reach, centre + inwards];
}

/** A span that also includes the start and the paths, except one that runs off along a plateau. */
export function spanAlong(fitted: Fitted, run: Run, axis: number, visited: number[]): Span {
  const around = surroundings(fitted, run, axis);
  const centre = run.extent.centre[axis];
  const furthest = 3 * Math.max(around[1] - around[0], Math.abs(visited[0] - centre));
  const near = visited.filter((value) => Math.abs(value - centre) <= furthest);
  const [low, high] = rangeOf([centre, ...near]);
  const margin = Math.max(0.15 * (high - low), Math.abs(centre) * 1e-12, 1e-300);
  return [Math.min(around[0], low - margin), Math.max(around[1], high + margin)];
}

/**
 * At most `most` of the fitted rows, and the factor that scales their loss up to that of all the
 * rows.
 */
export function thinnedRows({ weights, data }: Fitted, run: Run, most: number) {
  const some = evenIndexes(data.y.length, most);
  const weight = some.reduce((sum, i) => sum + (weights?.[i] ?? 1), 0);
  return {
    data: pickRows(data, some),
    factor: run.surface.weight / weight,
  };
}

export function fieldOf(
  cache: FitCache,
  fitted: Fitted,
  run: Run,
  axes: number[],
  box: Box,
  rough = false,
) {
  const { data, factor } = thinnedRows(fitted, run, rough ? 150 : 500);
  const optimum = axes.map((axis) => run.extent.centre[axis]);
  const [lowest] = cache.lsq.lossMap(data, run, { axes, points: [optimum] }).pointLosses;
  const gapOf = (loss: number) => factor * Math.max(0, loss - lowest);
  const side = rough ? 33 : data.y.length > 100 ? 49 : 65;
  const field = cache.remember(
    "field",
    [fitted.model, run.basis, axes, box, factor, rough],
    (): Field => {
      const [xs, ys] = [evenly(box.x, side), evenly(box.y, side)];
      const { losses } = cache.lsq.lossMap(data, run, { axes, across: xs, up: ys });
      return { xs, ys, gaps: Float64Array.from(losses.flat(), gapOf) };
    },
  );
  const gapsAt = (points: number[][]) =>
    cache.lsq.lossMap(data, run, { axes, points }).pointLosses.map(gapOf);
  return { field, gapsAt };
}
