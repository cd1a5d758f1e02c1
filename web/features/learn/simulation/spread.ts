// How one number of the fit scatters over the samples, beside the standard error that predicts it.

import { along, type Span, spanAround } from "../../../domain/box.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import type { JobResult } from "../../../engine/jobs/index.js";
import { count, short } from "../../../format/numbers.js";
import type { Strings } from "../../../locales/en.js";
import type { Figure } from "../../../plot/figure.js";
import { customMark } from "../../../plot/figure.js";
import type { Color } from "../../../plot/palette.js";
import type { Pen } from "../../../plot/pen.js";
import type { Parts } from "../../../state/state.js";
import { chartCard } from "./chart-card.js";
import { simulationWords } from "./words.js";

type Resampled = JobResult<"resampledFits">;

/** NaN unless the true curve is a line. */
function trueSlope({ xs, truth }: Resampled): number {
  const slope = (truth[xs.length - 1] - truth[0]) / (xs[xs.length - 1] - xs[0]);
  const [low, high] = rangeOf(truth);
  const isOnLine = (y: number, i: number) =>
    Math.abs(truth[0] + slope * (xs[i] - xs[0]) - y) <= 1e-9 * (high - low);
  return truth.every(isOnLine) ? slope : Number.NaN;
}

function histogram(t: Strings, resampled: Resampled, title: string): Figure {
  const words = simulationWords(t).spread;
  const { values, mean, spread, own, standardError } = resampled;
  const truth = resampled.at?.truth ?? trueSlope(resampled);
  const error = standardError ?? 0;
  const ends = [truth, own - error, own + error, mean - 3 * spread, mean + 3 * spread];
  const span = spanAround(rangeOf([...values, ...ends]));
  const bins = new Array<number>(values.length > 100 ? 36 : 20).fill(0);
  for (const value of values.filter(Number.isFinite)) {
    const share = (value - span[0]) / (span[1] - span[0]);
    bins[Math.min(bins.length - 1, Math.floor(share * bins.length))]++;
  }
  // The upper part is left to the two intervals.
  const top = 1.7 * Math.max(1, ...bins);
  const draw = (pen: Pen) => {
    bins.forEach((height, k) => {
      const [left, y] = pen.at(along(span, k / bins.length), height);
      pen.shape({ fill: "exact", alpha: 0.35 }, (path) =>
        path.rect(left + 0.5, y, pen.width / bins.length - 1, pen.area.bottom - y),
      );
    });
    if (Number.isFinite(truth)) {
      const line = [0, top].map((y) => pen.at(truth, y));
      pen.path(line, { stroke: "truth", dash: [2.5, 3.5], width: 2.5 });
      pen.label(words.truth, pen.at(truth, 0.1 * top), "truth", 5);
    }
    const interval = ([middle, half]: Span, share: number, color: Color, label: string) => {
      const [left, centre, right] = [-1, 0, 1].map((k) => pen.at(middle + k * half, share * top));
      pen.path([left, right], { stroke: color, width: 2.5 });
      pen.dots([centre], 3.5, { fill: color });
      pen.keepClear([left, centre, right]);
      const hasRoom = pen.area.right - right[0] > left[0] - pen.area.left;
      pen.label(label, hasRoom ? right : left, color, 7, hasRoom ? "right" : "left");
    };
    interval([mean, spread], 0.7, "exact", words.spread);
    if (standardError) interval([own, standardError], 0.9, "ink", words.standardError);
  };
  return {
    x: { title, span, spacing: 60 },
    y: { title: words.samples, span: [0, top], whole: true, spacing: 30 },
    marks: [customMark(draw)],
  };
}

export function spreadCard(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { results, t } = state;
  const words = simulationWords(t).spread;
  const resampled = results.of("resampledFits");
  if (!resampled) return chartCard(state, "landscape", words.title);
  const x = resampled.at && short(resampled.at.x, 15);
  return chartCard(state, "landscape", x ? words.titleHeight(x) : words.titleSlope, {
    figure: histogram(t, resampled, x ? words.height(x) : t.slope),
    words: t.sentences([
      resampled.spread === 0
        ? words.same
        : words.measured(count(resampled.values.length), short(resampled.spread, 3)),
      typeof resampled.standardError === "number"
        ? words.estimated(short(resampled.standardError, 3))
        : "",
      resampled.missesTruth && (resampled.standardError ?? 0) > resampled.spread
        ? words.inflated
        : "",
    ]),
  });
}
