import type { Run } from "../../../wasm/library/descent.js";
import type { Fit, Score } from "../../../wasm/library/fit.js";
import type { Bands } from "../../../wasm/library/inference.js";
import type { FullModel } from "../../../wasm/library/model.js";
import { evenly, type Span, spanAround } from "../../domain/box.js";
import { type Failure, pageError, toRefusal } from "../../domain/failure.js";
import type { Trace } from "../../domain/fit/frames.js";
import type { DescentSettings, ModelSettings } from "../../domain/scene/settings.js";
import { evenIndexes } from "../../domain/table/sample.js";
import { centerFor } from "../../format/equation.js";
import { type FitCache, type Fitted, inEachGroup, type Places } from "./fit-cache.js";
import { type Landscape, type LandscapeArgs, landscapeOf } from "./landscape.js";
import { lossFactor, runInScale } from "./loss-scale.js";
import { type Section, sectionOf } from "./section.js";
import { tracesOf } from "./traces.js";

export interface OverviewArgs {
  model: ModelSettings;
  descent: DescentSettings;
  /** The stretch of x that is in view. */
  span: Span;
  bands: boolean;
  /** Whether a curve's residuals are drawn. */
  residuals: boolean;
  /** Whether two inputs are drawn as a surface. */
  surface?: boolean;
  /** The reader's own line: intercept and slope. */
  guess: number[] | null;
  landscape: LandscapeArgs | null;
  /** The milliseconds after which a descent is left for later. Without them it runs to its end. */
  patience?: number;
  /** Nothing of the descent is on show. */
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
  /** The reader's, on `Overview.mesh`. */
  surface: Trace | null;
  /** In place of a landscape, with one coefficient. */
  section: Section | null;
  /** Each run's, at `Overview.xs`. */
  curves: Trace[];
  /** The reader's, at the points in `Overview.shown`. */
  atPoints: Trace;
  /** For each coordinate, its coefficients around `Overview.center`. */
  equation: number[][];
  /** The reader's run, then its rivals. */
  runs: Run[];
  guess: { loss: number; position: number[] } | null;
  landscape: Landscape | null;
}

/** Everything on the first screen, from one fit, so that the views cannot disagree. */
export interface Overview {
  fit: Fit;
  /** At `xs`. */
  curve: number[];
  /** At the points in `shown`. */
  atPoints: number[];
  /** Coefficients around `center`. */
  equation: number[];
  /** The fit's loss on the page's scale, as the descent's losses are. */
  lowestLoss: number | null;
  model: FullModel;
  formula: Fitted["formula"];
  alphaRange: Span | null;
  /** 1 for each point of the sample that is kept for testing. Empty if none is. */
  heldOut: Uint8Array;
  /** Where each fitted row is in the sample, for pointing out the one that pulls. */
  train: number[] | null;
  testScore: Score | null;
  /** With groups, the same stretch for each in turn. */
  xs: number[];
  /** The points that get a residual or, with several inputs, a dot. Spread evenly over many. */
  shown: number[];
  center: number;
  mesh: Mesh | null;
  bands: Pick<Bands, "confidence" | "prediction"> | null;
  /** Under a robust loss, the curve that squared loss would give. */
  leastSquares: number[] | null;
  descent: Descent | null;
  /** Why there is an exact fit but no descent. */
  descentFailure: Failure | null;
  /** The descent was left for later, so as not to hold up the exact fit. */
  descentIsSlow: boolean;
}

const curvePoints = 241;

function descentOf(
  cache: FitCache,
  args: OverviewArgs,
  fitted: Fitted,
  overview: Overview,
): Descent {
  const { lsq } = cache;
  const { run } = cache.descended(args.model, args.descent);
  // A formula is drawn over its parameters, whatever coordinates each rival moves in.
  const basis = fitted.formula ? args.descent.basis : run.basis;
  const rivals = cache.remember("race", [args.model, args.descent], () =>
    args.descent.race.map(
      (rival) => cache.descend(args.model, { ...args.descent, ...rival, basis }).run,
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
  const places = inEachGroup(fitted.fit, overview.xs.slice(0, curvePoints));
  const { mesh } = overview;
  return {
    runs,
    surface: mesh && tracesOf(lsq, [runs[0]], mesh.places, mesh.places.length)[0],
    section:
      args.landscape && !supports.landscape
        ? sectionOf(cache, fitted, runs[0], args.landscape)
        : null,
    guess,
    curves: cache.sample.x ? tracesOf(lsq, runs, places, places.length) : [],
    atPoints: tracesOf(lsq, [runs[0]], cache.rows(overview.shown).x, overview.shown.length)[0],
    equation: overview.center === 0 ? [] : lsq.coordinatesAround(run, overview.center),
    landscape:
      args.landscape && supports.landscape
        ? landscapeOf(cache, fitted, runs, guess?.position, args.landscape, factor)
        : null,
  };
}

function leastSquares(cache: FitCache, settings: ModelSettings, xs: Places): number[] | null {
  const { data, model } = cache.fitted(settings);
  if (model.loss === "squared") return null;
  const squared = { ...model, loss: "squared", delta: undefined } as const;
  return cache.valuesOf(
    cache.remember("leastSquares", settings, () => cache.lsq.fit(data, squared)),
    xs,
  );
}

function meshOf(cache: FitCache, { fit, formula, model }: Fitted): Mesh {
  const side = formula || model.degree > 1 ? 21 : 9;
  const spans = cache.sample.inputs.map(({ range }) => spanAround(range));
  const places = evenly(spans[1], side).flatMap((y) => evenly(spans[0], side).map((x) => [x, y]));
  return { spans, side, places, heights: cache.valuesOf(fit, places) };
}

export function overview(cache: FitCache, args: OverviewArgs): Overview {
  const { lsq, sample } = cache;
  const fitted = cache.fitted(args.model);
  const { fit, model, formula, alphaRange, train, test } = fitted;
  const hasCurve = sample.x !== null;
  const stretch = hasCurve ? evenly(args.span, curvePoints) : [];
  const places = inEachGroup(fit, stretch);
  const xs = places.map((_, i) => stretch[i % curvePoints]);
  const most = hasCurve
    ? 500
    : Math.max(100, Math.min(1000, Math.floor(2e7 / fit.terms.length ** 2)));
  const shown = hasCurve && !args.residuals ? [] : evenIndexes(sample.rows.length, most);
  const center =
    hasCurve && !formula && model.fitIntercept
      ? centerFor(sample.inputs[0].range, model.degree)
      : 0;
  const heldOut = new Uint8Array(test.length && sample.rows.length);
  for (const index of test) heldOut[index] = 1;
  const curve = hasCurve ? cache.valuesOf(fit, places) : [];
  const result: Overview = {
    fit,
    lowestLoss: fit.loss && fit.loss * lossFactor(args.descent.lossScale, fitted),
    model,
    formula,
    alphaRange,
    heldOut,
    train: args.descent.everyUpdate ? train : null,
    testScore:
      test.length > 0
        ? cache.remember("test", args.model, () => lsq.score(fit, cache.rows(test)))
        : null,
    xs,
    shown,
    center,
    mesh: args.surface ? meshOf(cache, fitted) : null,
    curve,
    atPoints: cache.valuesOf(fit, cache.rows(shown).x),
    equation: center === 0 ? fit.coefficients : lsq.expandAround(fit, center),
    bands: args.bands && hasCurve ? cache.bandsAt(args.model, places, curve).bands : null,
    leastSquares: hasCurve && !args.exactOnly ? leastSquares(cache, args.model, places) : null,
    descent: null,
    descentFailure: null,
    descentIsSlow: false,
  };
  if (args.exactOnly) return result;
  const { onProgress } = cache;
  const deadline = performance.now() + (args.patience ?? Number.POSITIVE_INFINITY);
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
