// The fit with all that a report gives: errors, quantities, and a value read off the curve.
import type { Inference } from "../../../wasm/library/inference.js";
import { evenly, type Span, withinRange } from "../../domain/box.js";
import type { Caveat } from "../../domain/fit/caveats.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import type { AcrossAxis } from "../../domain/fit/report-axes.js";
import { pointsPerCurve } from "../../domain/fit/series-model.js";
import type { OwnQuantity } from "../../domain/formula/quantities.js";
import { isPlate } from "../../domain/table/groups.js";
import type { Sample } from "../../domain/table/sample.js";
import { extremeLinesOf } from "./descriptive.js";
import { estimates } from "./estimates.js";
import type { FitCache } from "./fit-cache.js";
import { fitResult } from "./fit-result.js";
import { type PredictionArgs, predictionsOf } from "./predictions.js";
import { namesOf, quantitiesOf } from "./report-quantities.js";

export interface ReportArgs extends PredictionArgs {
  model: ModelSpec;
  /** The axis that the curves are drawn over. Null if none is wanted. */
  across: AcrossAxis | null;
  quantities: OwnQuantity[];
  extremeLines?: boolean;
}

const curvePoints = 601;

/** The curve stops at 0 if the data do, since such an x is often a time or an amount. */
function placesOn({ span: [from, to], log, zero }: AcrossAxis, sample: Sample): number[] {
  const { range, calendar } = sample.inputs[0];
  const start = zero?.breakAt ?? (range[0] >= 0 && !calendar ? Math.max(0, from) : from);
  const span = withinRange([start, to], sample);
  const count = pointsPerCurve(sample, curvePoints);
  if (!log) return evenly(span, count);
  const places = evenly(span.map(Math.log) as Span, count).map(Math.exp);
  return zero && range[0] === 0 ? [0, ...places] : places;
}

/** Skips NaN, which is the residual in a series that has no result. */
function rootMeanSquare(all: Float64Array): number {
  const values = all.filter(Number.isFinite);
  return Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);
}

/** A column of √N of the observed counts favours the rows that happened to fall low. */
function countsCaveats({ lsq, sample: { y, deviations, noise } }: FitCache): Caveat[] {
  return deviations && !noise && lsq.suggestCounts(y.values, deviations)
    ? [{ kind: "lowCounts" }]
    : [];
}

/** Each test of a difference is a fit of all the series, so they are kept when only the axes change. */
function withDifferences(cache: FitCache, model: ModelSpec, inference: Inference): Inference {
  if (!inference.defined || !cache.fitted(model).fit.series || isPlate(cache.sample.groups))
    return inference;
  const { differences, profileSkipped } = cache.remember("differences", model, () =>
    cache.infer(model, { differences: true, onProgress: cache.onProgress }),
  );
  return { ...inference, differences, profileSkipped } as Inference;
}

export function report(cache: FitCache, args: ReportArgs) {
  const { model, across } = args;
  const result = cache.remember("report", [model, across], () => {
    const xs = across ? placesOn(across, cache.sample) : [];
    const fitted = fitResult(cache, model, { xs, rows: null, inference: { diagnostics: true } });
    const caveats = [...fitted.caveats, ...countsCaveats(cache)];
    const inferred = {
      ...fitted,
      caveats,
      scatter: rootMeanSquare(fitted.residuals),
      inference: withDifferences(cache, model, fitted.inference as Inference),
    };
    return { ...inferred, ...estimates(cache, inferred), ...namesOf(cache, inferred) };
  });
  const preset = result.fit.outcome === "found" ? result.formula?.preset : undefined;
  return {
    ...result,
    quantities: cache.remember("quantities", [model, args.quantities], () =>
      args.quantities.map(quantitiesOf(cache, result)),
    ),
    /** The quantities that go with a preset, such as a decay's half-life, unless the fit is in doubt. */
    presetQuantities: cache.remember("presetQuantities", model, () =>
      (preset?.quantities ?? []).map((quantity) => ({
        ...quantity,
        found: quantitiesOf(cache, result)(quantity),
      })),
    ),
    extremeLines: args.extremeLines
      ? cache.remember("extremeLines", model, () => extremeLinesOf(cache, result))
      : null,
    /** For each parameter that the series do not share, the test of whether it differs. */
    differences: result.inference.differences ?? [],
    predictions: predictionsOf(cache, model, args),
    /** Whether the `intervals` job has put its profiles in place of value ± t × error. */
    isProfiled: false as boolean,
  };
}

/** A `FitResult` with its `Estimates`, quantities and prediction. */
export type Report = ReturnType<typeof report>;
