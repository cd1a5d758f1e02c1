// The job behind "Fit my data": its plot and its numbers, from one fit.
import type { Fit } from "../../../wasm/library/fit.js";
import type { InferOptions, Reading } from "../../../wasm/library/inference.js";
import { along, type Span } from "../../domain/box.js";
import type { AcrossAxis } from "../../domain/fit/report-axes.js";
import type { OwnQuantity } from "../../domain/formula/quantities.js";
import type { ModelSettings } from "../../domain/scene/settings.js";
import type { Variable } from "../../domain/table/sample.js";
import { centerFor } from "../../format/equation.js";
import { type FitCache, inEachGroup } from "./fit-cache.js";
import { inferAround, quantitiesOf } from "./report-quantities.js";

interface ReportArgs {
  model: ModelSettings;
  /** Null with several inputs, where there is no curve. */
  across: AcrossAxis | null;
  quantities: OwnQuantity[];
  readX: number | null;
  readY: number | null;
}

const curvePoints = 601;

/** The curve stops at 0 if the data do, since such an x is often a time or an amount. */
function placesOn({ span: [from, to], log }: AcrossAxis, { range, calendar }: Variable): number[] {
  const even: Span = log
    ? [Math.log(from), Math.log(to)]
    : [range[0] >= 0 && !calendar ? Math.max(0, from) : from, to];
  const places = Array.from({ length: curvePoints }, (_, i) => along(even, i / (curvePoints - 1)));
  return log ? places.map(Math.exp) : places;
}

function plotted(cache: FitCache, { model: settings, across }: ReportArgs) {
  const { lsq, sample } = cache;
  const { fit, model, formula, test } = cache.fitted(settings);
  const stretch = across ? placesOn(across, sample.inputs[0]) : [];
  const places = inEachGroup(fit, stretch);
  const xs = places.map((_, i) => stretch[i % curvePoints]);
  const [curve] = across ? lsq.curves(fit, places) : [[]];
  const banded = xs.filter((_, i) => Number.isFinite(curve[i]));
  const isPolynomial = sample.x && model.formula === undefined;
  const center =
    isPolynomial && model.fitIntercept ? centerFor(sample.inputs[0].range, model.degree) : 0;
  const inference = cache.inferAt(settings, across ? (formula ? banded : places) : undefined);
  const isCentred = center !== 0 && !model.categories;
  const ofEquation = isCentred
    ? inferAround(cache, settings, center)
    : center === 0
      ? inference
      : null;
  return {
    fit,
    model,
    formula,
    test,
    /** With groups, the same stretch for each in turn. */
    xs,
    curve,
    /** Where the curve is defined, and so has a band. */
    banded,
    inference,
    fitted: Float64Array.from(cache.valuesOf(fit, cache.rows(null).x)),
    center,
    /** A polynomial's coefficients around `center`. */
    equation: center === 0 ? fit.coefficients : lsq.expandAround(fit, center),
    equationErrors: ofEquation?.standardErrors ?? null,
    centredNames: isCentred ? fit.terms.map((_, j) => `a${j}`) : [],
    names: fit.structure.terms.map(({ name, role }, j) => {
      if (model.formula !== undefined) return [name];
      return fit.structure.kind === "line"
        ? [role === "intercept" ? role : "slope", `w${j}`]
        : [`w${j}`];
    }),
  };
}

type Plotted = ReturnType<typeof plotted>;

/** For each term with an indicator in it, the same term without, and itself. */
function sumsOf({ categories, inputs, structure: { terms } }: Fit): number[][] {
  if (categories.length === 0 || inputs.length !== categories[0].values.length) return [];
  return terms.flatMap(({ powers, degree }, j) =>
    degree > powers[0] ? [[terms.findIndex((each) => each.powers[0] === powers[0]), j]] : [],
  );
}

function readForwards(
  cache: FitCache,
  settings: ModelSettings,
  { fit }: Plotted,
  x: number,
): Reading[] {
  const places = inEachGroup(fit, [x]);
  const [values] = cache.lsq.curves(fit, places);
  const [low, high] = cache.sample.inputs[0].range;
  if (!values.every(Number.isFinite)) return [];
  const errors = cache.inferAt(settings, places).bands?.standardErrors;
  const outside = x < low || x > high;
  return values.map((value, k) => ({ value, standardError: errors?.[k] ?? null, outside }));
}

/** Null where the fit has no inference to read it by. */
function readBackwards(
  cache: FitCache,
  settings: ModelSettings,
  { inference }: Plotted,
  y: number,
): Reading[] | null {
  const options: InferOptions = { readings: [y] };
  if (inference.reason !== "noDegreesOfFreedom")
    return cache.inferAt(settings, undefined, options).readings?.[0] ?? null;
  // A two-point calibration has its x, though no error. Any error bars let the library find it.
  const { data, model } = cache.fitted(settings);
  const barred = { x: data.x, y: data.y, deviations: data.y.map(() => 1) };
  const [found] = cache.lsq.infer(barred, model, options).readings ?? [];
  return found?.map((reading) => ({ ...reading, standardError: null })) ?? null;
}

export function report(cache: FitCache, args: ReportArgs) {
  const { model, across, readX, readY } = args;
  const plot = cache.remember("plot", [model, across], () => plotted(cache, args));
  const quantityOf = (formula: string) => quantitiesOf(cache, model, plot)({ formula });
  const read = () => {
    if (readY !== null && !plot.model.categories)
      return { given: "y" as const, at: readY, found: readBackwards(cache, model, plot, readY) };
    if (readX !== null)
      return { given: "x" as const, at: readX, found: readForwards(cache, model, plot, readX) };
  };
  return {
    ...plot,
    quantities: cache.remember("quantities", [model, args.quantities], () =>
      args.quantities.map(quantitiesOf(cache, model, plot)),
    ),
    usual: cache.remember("usual", model, () =>
      (plot.formula?.preset?.quantities ?? []).map((quantity) => ({
        ...quantity,
        found: quantityOf(quantity.formula),
      })),
    ),
    /** Each group's own coefficients, where they are the sum of two of the fit's. */
    sums: cache.remember("sums", model, () =>
      sumsOf(plot.fit).map((terms) => ({
        terms,
        found: quantityOf(`w${terms.join(" + w")}`),
      })),
    ),
    reading: across ? read() : undefined,
  };
}

export type Report = ReturnType<typeof report>;
