// The fit with all that a report gives: errors, quantities, and a value read off the curve.
import type { Inference, Reading, WithInterval } from "../../../wasm/library/inference.js";
import { evenly, type Span, withinRange } from "../../domain/box.js";
import type { Caveat } from "../../domain/fit/caveats.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import type { AcrossAxis } from "../../domain/fit/report-axes.js";
import type { OwnQuantity } from "../../domain/formula/quantities.js";
import type { Sample } from "../../domain/table/sample.js";
import { estimates } from "./estimates.js";
import type { FitCache } from "./fit-cache.js";
import { fitResult } from "./fit-result.js";
import { namesOf, quantitiesOf } from "./report-quantities.js";
import { type Places, placesByCurve } from "./training.js";

export interface ReportArgs {
  model: ModelSpec;
  /** The axis that the curves are drawn over. Null if none is wanted. */
  across: AcrossAxis | null;
  quantities: OwnQuantity[];
  readX: number | null;
  readY: number | null;
}

type Predicted = Reading & WithInterval;

/** The y at an x for each curve, or every x that gives a y. */
export interface Prediction {
  given: "x" | "y";
  at: number;
  /** Null if the fit does not support inverse prediction. */
  found: Predicted[] | null;
  /** Whether there are more places than the library lists. */
  isTruncated?: boolean;
}

const curvePoints = 601;

/** The curve stops at 0 if the data do, since such an x is often a time or an amount. */
function placesOn({ span: [from, to], log, zero }: AcrossAxis, sample: Sample): number[] {
  const { range, calendar } = sample.inputs[0];
  const start = zero?.breakAt ?? (range[0] >= 0 && !calendar ? Math.max(0, from) : from);
  const span = withinRange([start, to], sample);
  if (!log) return evenly(span, curvePoints);
  const places = evenly(span.map(Math.log) as Span, curvePoints).map(Math.exp);
  return zero && range[0] === 0 ? [0, ...places] : places;
}

function predict(cache: FitCache, spec: ModelSpec, x: number): Predicted[] {
  const { fit } = cache.fitted(spec);
  const at = placesByCurve(fit, [x]).flat() as Places;
  const [values] = cache.lsq.curves(fit, at);
  const [low, high] = cache.sample.inputs[0].range;
  if (!values.every(Number.isFinite)) return [];
  const { bands } = cache.infer(spec, { at });
  const outside = x < low || x > high;
  return values.map((value, k) => ({
    value,
    standardError: bands?.standardErrors[k] ?? null,
    interval: bands?.confidence[k] ?? null,
    lopsided: false,
    outside,
  }));
}

function predictInversely(cache: FitCache, spec: ModelSpec, y: number): Prediction {
  const asked = { given: "y", at: y } as const;
  const options = { readings: [y] };
  const inference = cache.infer(spec, options);
  if (inference.reason !== "noDegreesOfFreedom")
    return {
      ...asked,
      found: inference.readings?.[0] ?? null,
      isTruncated: inference.readingsTruncated?.[0],
    };
  // A two-point calibration gives an x but no error. Dummy error bars let the library find that x.
  const { data, model } = cache.fitted(spec);
  const withBars = { x: data.x, y: data.y, deviations: data.y.map(() => 1) };
  const [found] = cache.lsq.infer(withBars, model, options).readings ?? [];
  const exact = { standardError: null, interval: null, lopsided: false };
  return { ...asked, found: found?.map((each) => ({ ...each, ...exact })) ?? null };
}

function predictionOf(cache: FitCache, { model, readX, readY }: ReportArgs): Prediction | null {
  if (!cache.sample.x) return null;
  if (readY !== null && !cache.fitted(model).model.categories)
    return predictInversely(cache, model, readY);
  return readX === null ? null : { given: "x", at: readX, found: predict(cache, model, readX) };
}

const rootMeanSquare = (values: Float64Array) =>
  Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);

/** A column of √N of the observed counts favours the rows that happened to fall low. */
function countsCaveats({ lsq, sample: { y, deviations, noise } }: FitCache): Caveat[] {
  return deviations && !noise && lsq.suggestCounts(y.values, deviations)
    ? [{ kind: "lowCounts" }]
    : [];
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
      inference: fitted.inference as Inference,
    };
    return { ...inferred, ...estimates(cache, inferred), ...namesOf(cache, inferred) };
  });
  return {
    ...result,
    quantities: cache.remember("quantities", [model, args.quantities], () =>
      args.quantities.map(quantitiesOf(cache, result)),
    ),
    /** The quantities that go with a preset, such as a decay's half-life. */
    presetQuantities: cache.remember("presetQuantities", model, () =>
      (result.formula?.preset?.quantities ?? []).map((quantity) => ({
        ...quantity,
        found: quantitiesOf(cache, result)(quantity),
      })),
    ),
    prediction: predictionOf(cache, args),
    /** Whether the `intervals` job has put its profiles in place of value ± t × error. */
    isProfiled: false as boolean,
  };
}

/** A `FitResult` with its `Estimates`, quantities and prediction. */
export type Report = ReturnType<typeof report>;
