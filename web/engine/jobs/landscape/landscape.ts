import type {
  GridSearch,
  Range,
  Landscape as Traced,
} from "../../../../wasm/library/descent/landscape.js";
import type { Basis, Run } from "../../../../wasm/library/descent/run.js";
import { along, type Box, niceStep, type Span } from "../../../domain/box.js";
import { type Failure, toRefusal } from "../../../domain/failure.js";
import type { Settings } from "../../../domain/scene/settings.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import { snap } from "../../../format/numbers.js";
import type { FitCache, Fitted } from "../fit-cache.js";
import { type Field, fieldOf, spanAlong } from "./loss-field.js";

export interface LandscapeArgs {
  view: Settings["landscape"];
  axes: number[] | null;
  grid: number[] | null;
  /** The window to keep during a drag, as long as the coordinates stay the same. */
  frozen: { box: Box; basis: Basis } | null;
  /**
   * Whether to use a coarser grid, as while a point is dragged and every frame needs a new field.
   */
  rough?: boolean;
}

export interface Landscape extends Omit<Traced, "contours"> {
  axes: [across: number, up: number];
  box: Box;
  /**
   * Whether the axes are the coefficients whatever the basis, as for a formula and for grid search.
   */
  raw: boolean;
  optimum: number[];
  /**
   * Each contour is flattened to x, y, x, y, …, since many small arrays are slow to leave the
   * worker.
   */
  contours: Float64Array[];
  /** The loss on a grid, which replaces the contours where the loss is not quadratic. */
  field: Field | null;
  /** For the bowl: the height of each frame of each run, then of the guess. */
  heights: number[][];
  grid: { ranges: number[]; best?: GridSearch; failure?: Failure } | null;
}

function padded(values: number[], fallback: number): Span {
  const [low, high] = rangeOf(values);
  const margin = Math.max((high - low) * 0.3, fallback, Math.abs(high) * 1e-12) || 1;
  return [low - margin, high + margin];
}

/** A box around the start, the optimum and the paths. It does not follow a run that diverges. */
function frame(run: Run, axes: number[], places: number[][]): Box {
  const [x, y] = axes.map((axis, k) => {
    const radius = run.extent.radii[axis];
    return padded(
      places.map((place) => place[k]),
      radius === null ? 1 : radius * 0.18,
    );
  });
  return { x, y };
}

function gridOver(span: Span): number[] {
  const step = niceStep((span[1] - span[0]) / 30);
  return [
    snap(Math.ceil(span[0] / step) * step, step),
    snap(Math.floor(span[1] / step) * step, step),
    step,
  ];
}

function search(cache: FitCache, { data, model }: Fitted, ranges: number[]): Landscape["grid"] {
  const [slope, intercept] = [0, 3].map(
    (at): Range => [ranges[at], ranges[at + 1], ranges[at + 2]],
  );
  try {
    return {
      ranges,
      best: cache.remember("grid", [model, ranges], () =>
        cache.lsq.gridSearch(data, { slope, intercept }, model),
      ),
    };
  } catch (error) {
    return { ranges, failure: toRefusal(error) };
  }
}

/** The loss surface in slope and intercept themselves, for a run that moves in other coordinates. */
function rawBasisRun(cache: FitCache, { data, model }: Fitted, run: Run): Run | null {
  if (run.basis === "raw" || model.standardize) return null;
  return cache.lsq.descend(data, model, { start: run.frames[0].coefficients, epochs: 0 });
}

const untraced = {
  gaps: [],
  contours: [],
  pointGaps: [],
  unpenalized: [],
  rssContour: [],
  budget: [],
};

export function landscapeOf(
  cache: FitCache,
  fitted: Fitted,
  runs: Run[],
  guess: number[] | undefined,
  args: LandscapeArgs,
  lossFactor: number,
): Landscape {
  const searchable = args.view === "grid" && fitted.fit.structure.supports.gridSearch;
  const rawRun = searchable ? rawBasisRun(cache, fitted, runs[0]) : null;
  const run = rawRun ?? runs[0];
  const { terms, supports } = run.structure;
  const valid =
    args.axes?.every((axis) => axis in terms && terms[axis].role !== "fixed") &&
    args.axes[0] !== args.axes[1];
  const [across, up] = valid && args.axes && !searchable ? args.axes : run.extent.axes;
  const axes = [across, up];
  const project = (position: number[]) => [position[across], position[up]];

  const optimum = project(run.extent.centre);
  const raw = rawRun !== null || fitted.formula !== null;
  const paths = runs.map(({ frames }) =>
    frames.map((each) => project(raw ? each.coefficients : each.position)),
  );
  const guessed = guess && !rawRun ? [project(guess)] : [];
  const near = paths.flatMap((path, k) =>
    path.filter((_, i) => runs[k].frames[i].gap <= 4 * run.frames[0].gap),
  );
  const bowl = args.view === "bowl";
  const frozenBox =
    args.frozen?.basis === runs[0].basis || fitted.formula ? args.frozen?.box : undefined;
  if (!supports.contours) {
    const [x, y] = axes.map((axis, k) =>
      spanAlong(
        fitted,
        run,
        axis,
        [...near, ...guessed].map((place) => place[k]),
      ),
    );
    const box = frozenBox ?? { x, y };
    const { field, gapsAt } = fieldOf(cache, fitted, run, axes, box, args.rough);
    const heights = bowl ? [...paths, guessed].map(gapsAt) : [];
    return { ...untraced, axes: [across, up], box, raw, optimum, field, heights, grid: null };
  }
  const { unpenalized } = cache.lsq.landscape(run, { axes, contours: 0 });
  const places = [optimum, ...near, ...guessed, ...(unpenalized.length > 0 ? [unpenalized] : [])];
  let box = frame(run, axes, places);
  const grid = searchable
    ? search(cache, fitted, args.grid ?? [...gridOver(box.x), ...gridOver(box.y)])
    : null;
  if (grid?.best && args.grid) {
    const [x, y] = [0, 3].map((at, k): Span => {
      const [low, high] = rangeOf([grid.ranges[at], grid.ranges[at + 1], optimum[k]]);
      return [low - (high - low) * 0.08, high + (high - low) * 0.08];
    });
    box = { x, y };
  }
  box = frozenBox ?? box;

  const trace = (points: number[][], contours: number) =>
    cache.lsq.landscape(run, { axes, points, contours });
  // Scaled coordinates are drawn to one scale on both axes, which widens one of them.
  const reach = run.basis === "raw" ? 0 : 0.75 * Math.max(box.x[1] - box.x[0], box.y[1] - box.y[0]);
  const widened = (span: Span) =>
    reach ? [-reach, reach].map((side) => along(span, 0.5) + side) : span;
  const boxCorners = widened(box.x).flatMap((x) => widened(box.y).map((y) => [x, y]));
  const rim = places.map((place) =>
    place.map((value, k) => optimum[k] + (value - optimum[k]) * 1.1),
  );
  const flat = rim.every((place) => place[0] === optimum[0] && place[1] === optimum[1]);
  const { contours, ...traced } = bowl ? trace(flat ? boxCorners : rim, 12) : trace(boxCorners, 16);
  return {
    axes: [across, up],
    box,
    raw,
    field: null,
    optimum,
    ...traced,
    contours: contours.map((ring) =>
      Float64Array.from({ length: 2 * ring.length }, (_, i) => ring[i >> 1][i % 2]),
    ),
    heights: bowl ? [...paths, guessed].map((path) => trace(path, 0).pointGaps) : [],
    grid: grid?.best
      ? { ...grid, best: { ...grid.best, loss: grid.best.loss * lossFactor } }
      : grid,
  };
}
