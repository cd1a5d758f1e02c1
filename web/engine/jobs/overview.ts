import type { Run } from "../../../wasm/library/descent/run.js";
import { evenly, type Span, spanAround, withinRange } from "../../domain/box.js";
import { type Failure, pageError, toRefusal } from "../../domain/failure.js";
import type { Trace } from "../../domain/fit/frames.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import { pointsPerCurve } from "../../domain/fit/series-model.js";
import type { DescentSettings } from "../../domain/scene/settings.js";
import { evenIndexes } from "../../domain/table/sample.js";
import { descend, descended } from "./descent-run.js";
import type { FitCache, Fitted } from "./fit-cache.js";
import type { FitResult } from "./fit-result.js";
import { fitResult } from "./fit-result.js";
import { type Landscape, type LandscapeArgs, landscapeOf } from "./landscape/landscape.js";
import { type Section, sectionOf } from "./landscape/section.js";
import { lossFactor, runInScale } from "./loss-scale.js";
import { tracesOf } from "./traces.js";
import { placesByCurve } from "./training.js";

export interface OverviewArgs {
  model: ModelSpec;
  descent: DescentSettings;
  /** The range of x that is in view. */
  span: Span;
  bands: boolean;
  /** Whether a curve's residuals are drawn. */
  residuals: boolean;
  /** Whether two inputs are drawn as a surface. */
  surface?: boolean;
  /** Whether the basis functions are drawn. */
  basisFunctions?: boolean;
  /** The reader's own line: intercept and slope. */
  guess: number[] | null;
  landscape: LandscapeArgs | null;
  /**
   * The milliseconds after which the descent is deferred to `slowDescent`. By default there is no
   * limit.
   */
  deferAfterMs?: number;
  /** Whether to skip the descent, because none of it is shown. */
  exactOnly?: boolean;
}

/** A square grid over two inputs, and the fit's height at each place. */
export interface Mesh {
  spans: Span[];
  side: number;
  places: number[][];
  heights: number[];
}

export interface Descent {
  /** The reader's run, evaluated on `Overview.mesh`. */
  surface: Trace | null;
  /** Replaces the landscape when there is only one coefficient. */
  section: Section | null;
  /** For each run, each of its curves at `Overview.xs`. */
  curves: Trace[][];
  /** The reader's run, evaluated at the points in `Overview.shown`. */
  atPoints: Trace;
  /** For each coordinate, its coefficients around `Overview.center`. */
  equation: number[][];
  /** The reader's run, then the others in the race. */
  runs: Run[];
  guess: { loss: number; position: number[] } | null;
  landscape: Landscape | null;
}

/** The fit with its descent: everything on Learn's first screen, so that the views cannot disagree. */
export interface Overview extends FitResult {
  /** The sample's rows that `fitted` and `residuals` cover. A large sample is thinned evenly. */
  shown: number[];
  /** The fit's loss on the page's scale, as the descent's losses are. */
  lowestLoss: number | null;
  /** Each fitted row's index in the sample, for highlighting the row that an update uses. */
  train: number[] | null;
  mesh: Mesh | null;
  /** Under a robust loss, the heights that squared loss would give each curve. */
  leastSquares: number[][] | null;
  /** Each of `xs` with the value of every term there, if the basis functions are drawn. */
  termValues: number[][] | null;
  descent: Descent | null;
  /** Why there is an exact fit but no descent. */
  descentFailure: Failure | null;
  /** Whether the descent was deferred, so as not to delay the exact fit. */
  descentIsSlow: boolean;
}

const curvePoints = 241;

/** With more peaks than this, a descent takes long and ends nowhere near the fit. */
const mostPeaksDescended = 3;

function descentOf(
  cache: FitCache,
  args: OverviewArgs,
  fitted: Fitted,
  overview: Overview,
): Descent {
  const { lsq } = cache;
  const { run } = descended(cache, args.model, args.descent);
  // A formula is drawn over its parameters, whatever coordinates each rival moves in.
  const basis = fitted.formula ? args.descent.basis : run.basis;
  const rivals = cache.remember("race", [args.model, args.descent], () =>
    args.descent.race.map(
      (rival) => descend(cache, args.model, { ...args.descent, ...rival, basis }).run,
    ),
  );
  const factor = lossFactor(args.descent.lossScale, fitted);
  const runs = [run, ...rivals].map((each) => runInScale(each, args.descent.lossScale, factor));
  let guess: Descent["guess"] = null;
  if (args.guess) {
    const line = args.guess.slice(fitted.model.fitIntercept ? 0 : 1);
    const start = run.terms.map((_, j) => line[j] ?? 0);
    const there = { start, basis: run.basis, epochs: 0 };
    const [{ loss, position }] = lsq.descend(fitted.data, fitted.model, there).frames;
    guess = { loss: loss * factor, position };
  }
  const { supports } = run.structure;
  const byCurve = (cache.sample.x ? placesByCurve(fitted.fit, overview.xs) : []).map((places) =>
    tracesOf(lsq, runs, places, places.length),
  );
  const { mesh } = overview;
  const divisor = args.descent.lossScale === "sum" ? 1 / lossFactor("mean", fitted) : 1;
  return {
    runs,
    surface: mesh && tracesOf(lsq, [runs[0]], mesh.places, mesh.places.length)[0],
    section:
      args.landscape && !supports.landscape
        ? sectionOf(cache, fitted, runs[0], args.landscape, divisor)
        : null,
    guess,
    curves: runs.map((_, k) => byCurve.map((traces) => traces[k])),
    atPoints: tracesOf(lsq, [runs[0]], cache.rows(overview.shown).x, overview.shown.length)[0],
    equation: overview.center === 0 ? [] : lsq.coordinatesAround(run, overview.center),
    landscape:
      args.landscape && supports.landscape
        ? landscapeOf(cache, fitted, runs, guess?.position, args.landscape, factor)
        : null,
  };
}

function leastSquares(cache: FitCache, spec: ModelSpec, xs: number[]): number[][] | null {
  const { data, model } = cache.fitted(spec);
  if (model.loss === "squared") return null;
  const squared = { ...model, loss: "squared", delta: undefined } as const;
  const fit = cache.remember("leastSquares", spec, () => cache.lsq.fit(data, squared));
  return placesByCurve(fit, xs).map((places) => cache.valuesOf(fit, places));
}

function meshOf(cache: FitCache, { fit, formula, model }: Fitted): Mesh {
  const side = formula || model.degree > 1 ? 21 : 9;
  const spans = cache.sample.inputs.map(({ range }) => spanAround(range));
  const places = evenly(spans[1], side).flatMap((y) => evenly(spans[0], side).map((x) => [x, y]));
  return { spans, side, places, heights: cache.valuesOf(fit, places) };
}

export function overview(cache: FitCache, args: OverviewArgs): Overview {
  const { sample } = cache;
  const fitted = cache.fitted(args.model);
  const { fit } = fitted;
  const xs = sample.x
    ? evenly(withinRange(args.span, sample), pointsPerCurve(sample, curvePoints))
    : [];
  const most = sample.x
    ? 500
    : Math.max(100, Math.min(1000, Math.floor(2e7 / fit.terms.length ** 2)));
  const shown = sample.x && !args.residuals ? [] : evenIndexes(sample.rows.length, most);
  const inference = args.bands && xs.length > 0 ? {} : null;
  const exact = fitResult(cache, args.model, { xs, rows: shown, inference });
  const result: Overview = {
    ...exact,
    shown,
    lowestLoss: fit.loss && fit.loss * lossFactor(args.descent.lossScale, fitted),
    train: args.descent.everyUpdate ? fitted.train : null,
    mesh: args.surface ? meshOf(cache, fitted) : null,
    leastSquares: sample.x && !args.exactOnly ? leastSquares(cache, args.model, exact.xs) : null,
    termValues: args.basisFunctions ? cache.lsq.expandTerms(xs, fitted.model).rows : null,
    descent: null,
    descentFailure: null,
    descentIsSlow: false,
  };
  if (args.exactOnly) return result;
  if (fit.series) return { ...result, descentFailure: toRefusal(pageError("noSeriesDescent", {})) };
  if ((fitted.formula?.peaks?.peaks.length ?? 0) > mostPeaksDescended) {
    const refusal = pageError("noPeaksDescent", { most: mostPeaksDescended });
    return { ...result, descentFailure: toRefusal(refusal) };
  }
  const { onProgress } = cache;
  const deadline = performance.now() + (args.deferAfterMs ?? Number.POSITIVE_INFINITY);
  cache.onProgress = (share) => {
    // Past halfway, starting again would cost more than finishing.
    result.descentIsSlow = share < 0.5 && performance.now() > deadline;
    if (result.descentIsSlow) throw pageError("cancelled", {});
    onProgress?.(share);
  };
  try {
    result.descent = descentOf(cache, args, fitted, result);
  } catch (error) {
    if (!result.descentIsSlow) result.descentFailure = toRefusal(error);
  }
  cache.onProgress = onProgress;
  return result;
}
