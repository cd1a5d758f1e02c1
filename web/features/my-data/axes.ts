// What the plot and its residuals are drawn against.

import { type Span, spanAround } from "../../domain/box.js";
import {
  acrossAxis,
  allowsLog,
  limitedSpan,
  rangeWhere,
  spanOver,
} from "../../domain/fit/report-axes.js";
import { rangeOf } from "../../domain/table/dataset.js";
import { plotted, type Sample } from "../../domain/table/sample.js";
import type { Series } from "../../domain/table/series.js";
import type { Band } from "../../engine/jobs/fit-result.js";
import type { Report } from "../../engine/jobs/report.js";
import type { Axis } from "../../plot/figure.js";
import { variableAxis } from "../../plot/fit-marks.js";
import { mostErrorBars } from "../../plot/points.js";
import { withBarSymbol } from "../../report/error-bars.js";
import { titlesOf } from "../../report/titles.js";
import type { Parts } from "../../state/state.js";
import { myDataWords } from "./words.js";

/** Each residual is divided by its error bar, or multiplied by the root of its weight. */
export const residualsOf = ({ deviations, weights }: Sample, { residuals, standardized }: Report) =>
  standardized ??
  residuals.map(
    (value, i) => value * (deviations ? 1 / deviations[i] : Math.sqrt(weights?.[i] ?? 1)),
  );

/** The ends of the error bars that are drawn. On a log axis, those near zero are ignored. */
function barEnds(
  sample: Sample,
  series: Series[],
  log: boolean,
  isInView: (x?: number) => boolean,
): number[] {
  if (sample.rows.length > mostErrorBars.small) return [];
  return series.flatMap(({ x, y: { values }, deviations = [] }) =>
    Array.from(deviations).flatMap((sigma, i) =>
      [values[i] + sigma, values[i] - sigma].filter(
        (end) => isInView(x?.values[i]) && end > (log ? values[i] / 10 : -Infinity),
      ),
    ),
  );
}

/**
 * The y range covers the points in view, their bars, the curve and its band, but not a curve that swings
 * far away.
 */
function heightSpan(
  sample: Sample,
  series: Series[],
  report: Report | undefined,
  log: boolean,
  across?: Span,
): Span {
  const { x, y } = plotted(sample);
  if (y.values.length === 0) return spanAround(y.range);
  const isInView = (at = 0) => !across || (at >= across[0] && at <= across[1]);
  const isShown = (value: number) => !log || value > 0;
  const inView = rangeWhere(y.values, (value, i) => isShown(value) && isInView(x?.values[i]));
  const [low, high] = inView[0] <= inView[1] ? inView : rangeWhere(y.values, isShown);
  const ends = barEnds(sample, series, log, isInView);
  const isNear = (value: number) =>
    log ? value > low / 2 && value < high * 2 : Math.abs(2 * value - low - high) < 2 * (high - low);
  const isAmongData = (at: number) => x !== null && at >= x.range[0] && at <= x.range[1];
  const { xs = [], curves = [] } = report ?? {};
  const edgesOf = (band: Band) =>
    [0, 1].map((end) => band.map((ends) => ends?.[end] ?? Number.NaN));
  const curve = curves
    .flatMap(({ ys, confidence }) => [ys, ...(confidence ? edgesOf(confidence) : [])])
    .flatMap((ys) => rangeWhere(ys, (height, i) => isAmongData(xs[i]) && isNear(height)))
    .filter(Number.isFinite);
  const leftOut = [...(sample.leftOut?.y.values ?? []), ...(report?.leftOutFitted ?? [])].filter(
    isNear,
  );
  const reachesOrigin = xs[0] === 0 && curves[0].ys[0] === 0;
  const [from, to] = spanOver([low, high, ...ends, ...curve, ...leftOut], log);
  if (x?.binWidth && !log) return [0, to];
  return reachesOrigin && !log ? [Math.min(0, from), Math.max(0, to)] : [from, to];
}

export function axesOf(
  state: Parts<"doc" | "t">,
  sample: Sample,
  series: Series[],
  report?: Report,
): [Axis, Axis] {
  const { settings } = state.doc;
  const titles = titlesOf(state);
  const { x, y } = plotted(sample);
  const log = settings.logY && allowsLog(y);
  const across = acrossAxis(sample, state.doc.model, settings);
  const automatic = heightSpan(
    sample,
    series,
    report,
    log,
    across?.zero ? [0, across.span[1]] : across?.span,
  );
  const up = {
    title: titles.y,
    spacing: 36,
    span: limitedSpan(automatic, settings.yLimits, y, log),
    log,
    calendar: y.calendar,
  };
  if (!x || !across) return [{ ...up, title: titles.x, spacing: undefined }, up];
  return [{ ...variableAxis(x, titles.x, across.span), ...across }, up];
}

export function residualAxis(
  { t }: Parts<"t">,
  { deviations: ofY, xDeviations, weights }: Sample,
  report: Report | undefined,
  residuals: Float64Array,
): Axis {
  const words = myDataWords(t).residual;
  const [low, high] = rangeOf(residuals);
  const deviations = ofY ?? xDeviations;
  const [, reach] = spanAround([0, Math.max(-low, high, deviations ? 2 : 0) * 1.1 || 1]);
  return {
    title: deviations
      ? withBarSymbol(words.inBars, report?.formula)
      : weights
        ? words.weighted
        : words.plain,
    span: [-reach, reach],
    spacing: 18,
  };
}
