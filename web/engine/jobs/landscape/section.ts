// With one coefficient the landscape is a curve, J(w).
import type { Run } from "../../../../wasm/library/descent/run.js";
import { type Box, evenly, type Span } from "../../../domain/box.js";
import type { FitCache, Fitted } from "../fit-cache.js";
import type { LandscapeArgs } from "./landscape.js";
import { spanAlong, thinnedRows } from "./loss-field.js";

export interface Section {
  /** The term that is free. */
  axis: number;
  /** Whether it is drawn over the coefficient, whatever the descent's basis. */
  raw: boolean;
  box: Box;
  places: number[];
  /** NaN where a formula has no value. */
  losses: number[];
  optimum: number;
  /** The slope of the loss curve at each frame of the reader's run. */
  gradients: number[];
  /** The loss on show over the loss that is descended on: the number of points for a sum, or 1. */
  divisor: number;
}

// The library's landscapes have two axes, so this and `gapsByRows` add a dummy second axis at 0.

function gapsOnQuadratic({ lsq }: FitCache, run: Run, places: number[]): number[] {
  const { hessian, ridgeHessian, thresholds, optimum, optimumGradient, weight } = run.surface;
  const square = ([row]: number[][]) =>
    row
      ? [
          [row[0], 0],
          [0, row[0]],
        ]
      : [];
  const surface = {
    hessian: square(hessian),
    ridgeHessian: square(ridgeHessian),
    thresholds: [...thresholds, 0],
    optimum: [...optimum, 0],
    optimumGradient: [...optimumGradient, 0],
    weight,
  };
  const points = places.map((place) => [place, 0]);
  return lsq.landscape({ ...run, surface }, { axes: [0, 1], points, contours: 0 }).pointGaps;
}

function gapsByRows(cache: FitCache, fitted: Fitted, run: Run, axis: number, places: number[]) {
  const { fit, model } = fitted;
  const isConstant = !model.formula && model.fitIntercept;
  const rowsOf = (most: number) => {
    const { data, factor } = thinnedRows(fitted, run, most);
    return { data: isConstant ? { ...data, x: data.y } : data, factor };
  };
  const padded = {
    formula: `${model.formula ?? (isConstant ? "w + 0*x" : "w*x")} + q_0`,
    fixed: { ...model.fixed, q_0: 0 },
    loss: model.loss,
    delta: fit.delta ?? undefined,
  };
  const optimum = model.formula ? [...fit.coefficients, 0] : undefined;
  const paddedRun = cache.lsq.descend(rowsOf(100).data, padded, { epochs: 0, optimum });
  const { data, factor } = rowsOf(Math.ceil(1e7 / places.length));
  const points = [fit.coefficients[axis], ...places].map((place) => [place, 0]);
  const axes = [axis, fit.terms.length];
  const [lowest, ...losses] = cache.lsq.lossMap(data, paddedRun, { axes, points }).pointLosses;
  return losses.map((loss) => factor * (loss - lowest));
}

const count = 241;

export function sectionOf(
  cache: FitCache,
  fitted: Fitted,
  run: Run,
  args: LandscapeArgs,
  divisor: number,
): Section {
  const { frames, structure, lowestLoss } = run;
  const axis = structure.terms.findIndex(({ role }) => role !== "fixed");
  const raw = !structure.supports.contours;
  const optimum = raw ? fitted.fit.coefficients[axis] : run.extent.centre[axis];
  const visited = frames.map((frame) => (raw ? frame.coefficients : frame.position)[axis]);
  const near = visited.filter((_, k) => frames[k].gap <= 4 * frames[0].gap);
  const furthest = near.reduce((most, place) => Math.max(most, Math.abs(place - optimum)), 0);
  const reach = 1.15 * (furthest || run.extent.radii[axis] || Math.abs(optimum) || 1);
  const isBowl = fitted.formula?.linear ?? true;
  const x: Span =
    args.frozen?.box.x ??
    (isBowl ? [optimum - reach, optimum + reach] : spanAlong(fitted, run, axis, near));

  const places = evenly(x, count);
  const nudge = Math.max((x[1] - x[0]) * 1e-6, Math.abs(optimum) * 1e-12);
  const asked = [...places, ...visited.flatMap((place) => [place - nudge, place + nudge])];
  const gaps = raw
    ? gapsByRows(cache, fitted, run, axis, asked)
    : gapsOnQuadratic(cache, run, asked);
  const losses = gaps.slice(0, count).map((gap) => lowestLoss + gap);
  const highest = Math.max(...losses.filter(Number.isFinite));
  // The height is capped, since an exponential's steep side would flatten the rest of the curve.
  const top = 1.08 * (isBowl ? highest : Math.min(highest, 4 * frames[0].loss || highest));
  return {
    axis,
    raw,
    box: args.frozen?.box ?? { x, y: [0, top > 0 ? top : 1] },
    places,
    losses,
    optimum,
    divisor,
    gradients: visited.map((_, k) => (gaps[count + 2 * k + 1] - gaps[count + 2 * k]) / (2 * nudge)),
  };
}
