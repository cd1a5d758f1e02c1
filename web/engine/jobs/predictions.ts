// Values that are read off the fitted curves: y at an x, and the x of each unknown.
import type { Inference, Reading, WithInterval } from "../../../wasm/library/inference.js";
import type { Span } from "../../domain/box.js";
import { isBasis, type ModelSpec } from "../../domain/fit/model-spec.js";
import { mostUnknowns, type Unknown } from "../../domain/table/unknowns.js";
import { readUnknowns } from "../../format/unknowns.js";
import type { FitCache } from "./fit-cache.js";
import { type Places, placesByCurve } from "./training.js";

export interface PredictionArgs {
  readX: number | null;
  readY: number | null;
  /** The unknowns that were typed or pasted, besides those in the table. */
  unknowns?: string;
}

/** `index` is its place among all the answers that the library gives. */
type Predicted = Reading & WithInterval & { index: number };

/** The y of one curve at an x, or the x at which it has a y. */
export interface Prediction extends Pick<Unknown, "name" | "row"> {
  given: "x" | "y";
  at: number;
  /** How many measurements `at` is the mean of. */
  replicates: number;
  /** Which of the fit's curves it is read from. */
  curve: number;
  /** Null if the fit does not support inverse prediction. */
  found: Predicted[] | null;
  /** Whether there are more places than the library lists. */
  isTruncated?: boolean;
}

export interface Predictions {
  list: Prediction[];
  /** The typed lines that hold no value. */
  unread: string[];
  /** Whether some unknowns are not read, since there are too many. */
  areTooMany: boolean;
}

/** The limit on unknowns × curves, since the library reads every y from every curve. */
const mostReadings = 10_000;

function predict(cache: FitCache, spec: ModelSpec, x: number): Prediction[] {
  const { fit } = cache.fitted(spec);
  const places = placesByCurve(fit, [x]).flat();
  const [values] = cache.lsq.curves(fit, places as Places);
  const defined = places.filter((_, curve) => Number.isFinite(values[curve]));
  const bands = defined.length > 0 ? cache.infer(spec, { at: defined as Places }).bands : null;
  const [low, high] = cache.sample.inputs[0].range;
  return values.map((value, curve) => {
    const k = defined.indexOf(places[curve]);
    const standardError = bands?.standardErrors[k] ?? null;
    const interval = bands?.confidence[k] ?? null;
    const outside = x < low || x > high;
    const found =
      k < 0 ? [] : [{ value, standardError, interval, lopsided: false, outside, index: 0 }];
    return { given: "x", at: x, name: "", replicates: 1, curve, found };
  });
}

/** The answers among the data or, if there is none, the nearest: never a parabola's far root. */
function plausible(answers: (Reading & WithInterval)[], [low, high]: Span): Predicted[] {
  const all = answers.map((answer, index) => ({ ...answer, index }));
  const distance = ({ value }: Reading) => Math.max(low - value, value - high);
  const among = all.filter(({ outside }) => !outside);
  return among.length > 0 ? among : all.sort((a, b) => distance(a) - distance(b)).slice(0, 1);
}

type Readings = Pick<Inference, "readings" | "readingsTruncated">;

/** For each curve, every x that gives each y. */
function readingsOf(
  cache: FitCache,
  spec: ModelSpec,
  readings: number[],
  replicates: number[],
): Readings[] {
  const { data, model } = cache.fitted(spec);
  if (isBasis(spec) || (model.categories && !model.formula)) return [];
  const inference = cache.infer(spec, { readings, replicates });
  if (model.categories) return inference.series ?? [];
  if (inference.reason !== "noDegreesOfFreedom") return [inference];
  // A two-point calibration gives an x but no error. Dummy error bars let the library find that x.
  const withBars = { x: data.x, y: data.y, deviations: data.y.map(() => 1) };
  const found = cache.lsq.infer(withBars, model, { readings }).readings;
  const exact = { standardError: null, interval: null, lopsided: false };
  const withoutErrors = found?.map((answers) => answers.map((each) => ({ ...each, ...exact })));
  return [{ readings: withoutErrors ?? null, readingsTruncated: null }];
}

/** An unknown that belongs to none of the series is read from each. */
function readBack(cache: FitCache, spec: ModelSpec, unknowns: Unknown[]): Prediction[] {
  if (unknowns.length === 0) return [];
  const names = cache.fitted(spec).fit.categories[0]?.values ?? [""];
  const means = unknowns.map(({ values }) => values.reduce((a, b) => a + b) / values.length);
  const counts = unknowns.map(({ values }) => values.length);
  const byCurve = readingsOf(cache, spec, means, counts);
  return unknowns.flatMap(({ name, row, series = "" }, k) =>
    (names.includes(series) ? [names.indexOf(series)] : [...names.keys()]).map((curve) => {
      const { readings, readingsTruncated } = byCurve[curve] ?? {};
      return {
        given: "y" as const,
        at: means[k],
        name,
        row,
        replicates: counts[k],
        curve,
        found: readings?.[k] ? plausible(readings[k], cache.sample.inputs[0].range) : null,
        isTruncated: readingsTruncated?.[k],
      };
    }),
  );
}

export function predictionsOf(
  cache: FitCache,
  spec: ModelSpec,
  { readX, readY, unknowns: text = "" }: PredictionArgs,
): Predictions {
  return cache.remember("predictions", [spec, readX, readY, text], () => {
    const { sample } = cache;
    if (!sample.x) return { list: [], unread: [], areTooMany: false };
    const { unknowns: typed, unread } = readUnknowns(text, sample.y);
    if (readY !== null) typed.unshift({ name: "", values: [readY] });
    const numbered = typed.map((each, k) => ({
      ...each,
      name: each.name || (typed.length > 1 ? `#${k + 1}` : ""),
    }));
    const unknowns = [...sample.unknowns, ...numbered];
    const { categories, series } = cache.fitted(spec).fit;
    const curves = categories[0]?.values.length ?? 1;
    const isRefused = unknowns.length > mostUnknowns || unknowns.length * curves > mostReadings;
    const list = [
      ...(readX === null || readY !== null ? [] : predict(cache, spec, readX)),
      ...(isRefused ? [] : readBack(cache, spec, unknowns)),
    ].filter(({ curve }) => !series || series[curve].outcome === "found");
    return { list, unread, areTooMany: isRefused || sample.hasTooManyUnknowns };
  });
}
