import type * as Native from "../generated/lsq.js";
import { finite, listOf, optionsOf, whole } from "./checks.js";
import type { Core } from "./core.js";
import { type Data, readData } from "./data.js";
import type { Run } from "./descent.js";
import { refuse } from "./messages.js";
import { type Model, readModel } from "./model.js";

export type Landscape = Native.Landscape;

export interface LandscapeOptions {
  /** The indexes of the two terms: across, then up. [1, 0] unless given. */
  axes?: ArrayLike<number>;
  /** Places [across, up] to give the height of and to reach with the contours. The start unless given. */
  points?: readonly ArrayLike<number>[];
  /** 12 unless given. */
  contours?: number;
}

/** From, to (left out) and step. */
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
  const { axes = [1, 0], contours = 12, ...given } = checkLandscape(options, "options");
  if (axes.length !== 2) refuse("sameAxes", {});
  const points = given.points ?? [axes.map((axis) => run.frames[0].position[axis])];
  const row = 1 + points.findIndex((point) => point.length !== 2);
  if (row > 0) refuse("raggedRow", { field: "points", row, limit: 2 });
  return core.run((bindings) =>
    bindings.traceLandscape(run.surface, axes[0], axes[1], points, contours),
  );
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
  const rows = readData(data);
  const given = checkGrid(grid, "grid");
  const slope = rangeOf(given.slope, "slope");
  const intercept = rangeOf(given.intercept, "intercept");
  const full = readModel(model);
  const best = core.run((bindings) => bindings.gridSearch(rows, slope, intercept, full), rows);
  return { ...best, evaluations: best.slopes * best.intercepts };
}
