import type * as Native from "../../generated/lsq.js";
import type { Core } from "../core.js";
import { curveOf, settle } from "../fit.js";
import { finite, listOf, optionsOf, whole } from "../input/checks.js";
import { type Data, readData, readNoisyData } from "../input/data.js";
import { type Model, readModel } from "../input/model.js";
import { settleUnder } from "../input/settled-data.js";
import { refuse } from "../messages.js";
import type { Run } from "./run.js";

export type Landscape = Native.Landscape;

export interface LandscapeOptions {
  /**
   * The indexes of the horizontal and vertical terms. The default is [1, 0], or `extent.axes` if a
   * term is fixed.
   */
  axes?: ArrayLike<number>;
  /**
   * Points [across, up] whose heights are wanted, and which the contours must reach. The default is
   * the start.
   */
  points?: readonly ArrayLike<number>[];
  /** The number of contours, which is 12 by default. */
  contours?: number;
}

/** A range that includes `from` and excludes `to`. */
export type Range = readonly [from: number, to: number, step: number];

export interface GridSearch extends Native.GridSearch {
  evaluations: number;
}

const checkLandscape = optionsOf({
  axes: listOf(whole(0)),
  points: listOf(listOf(finite)),
  contours: whole(0),
});
const checkGrid = optionsOf({ slope: listOf(finite), intercept: listOf(finite) });

export function landscape(core: Core, run: Run, options?: LandscapeOptions): Landscape {
  if (!run?.surface) refuse("notResult", { field: "run" });
  if (run.structure?.supports.contours === false) refuse("needsLossMap", {});
  const anyFixed = run.structure?.terms.some(({ role }) => role === "fixed");
  const {
    axes = anyFixed ? run.extent.axes : [1, 0],
    contours = 12,
    ...given
  } = checkLandscape(options, "options");
  if (axes.length !== 2) refuse("sameAxes", {});
  const points = given.points ?? [axes.map((axis) => run.frames[0].position[axis])];
  requirePairs(points);
  return core.run((bindings) =>
    bindings.traceLandscape(run.surface, axes[0], axes[1], points, contours),
  );
}

export interface LossMapOptions {
  /** The indexes of the two terms: across, then up. The run's `extent.axes` unless given. */
  axes?: ArrayLike<number>;
  /** The grid's places on each axis, in the coordinates of the run's `extent`. */
  across?: ArrayLike<number>;
  up?: ArrayLike<number>;
  /** Other places [across, up] to give the loss at. */
  points?: readonly ArrayLike<number>[];
}

/** A loss is NaN where a formula is undefined. */
export interface LossMap {
  /** A row of losses for each value in `up`. */
  losses: number[][];
  pointLosses: number[];
}

const checkMap = optionsOf({
  axes: listOf(whole(0)),
  across: listOf(finite),
  up: listOf(finite),
  points: listOf(listOf(finite)),
});

function requirePairs(points: number[][]) {
  const row = 1 + points.findIndex((point) => point.length !== 2);
  if (row > 0) refuse("raggedRow", { field: "points", row, limit: 2 });
}

export function lossMap(core: Core, data: Data, run: Run, options?: LossMapOptions): LossMap {
  if (!run?.extent?.centre) refuse("notResult", { field: "run" });
  const curve = curveOf(run);
  let rows = readNoisyData(data, run);
  if (rows.noise) {
    const parameters = run.structure.terms.filter(({ role }) => role !== "fixed").length;
    const settled = settleUnder(core, data, rows, { curve, mix: run.extent.centre, parameters });
    rows = readNoisyData(settled ?? refuse("notResult", { field: "run" }), run);
  }
  const {
    axes = run.extent.axes,
    across = [],
    up = [],
    points = [],
  } = checkMap(options, "options");
  if (axes.length !== 2) refuse("sameAxes", {});
  requirePairs(points);
  const plane = { centre: run.extent.centre, across: axes[0], up: axes[1] };
  const over = (xs: number[], ys: number[], paired: boolean) =>
    core.run((bindings) => bindings.mapLoss(rows, curve, { ...plane, xs, ys, paired }), rows);
  const [xs, ys] = [0, 1].map((k) => points.map((point) => point[k]));
  return { losses: over(across, up, false), pointLosses: over(xs, ys, true)[0] };
}

function rangeOf(values: number[] | undefined, field: string): Native.Range {
  if (values?.length !== 3) refuse("emptyRange", { field });
  return { from: values[0], to: values[1], step: values[2] };
}

export function gridSearch(
  core: Core,
  data: Data,
  grid: { slope: Range; intercept: Range },
  model?: Model,
): GridSearch {
  const rows = readData(settle(core, data, model).data, model, "gridSearch");
  const given = checkGrid(grid, "grid");
  const slope = rangeOf(given.slope, "slope");
  const intercept = rangeOf(given.intercept, "intercept");
  const full = readModel(core, model, rows);
  const best = core.run((bindings) => bindings.gridSearch(rows, slope, intercept, full), rows);
  return { ...best, evaluations: best.slopes * best.intercepts };
}
