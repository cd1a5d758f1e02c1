// Bias², variance and their sum, by degree, by the number of knots or bumps, or by α.

import { rangeOf } from "../../../domain/table/dataset.js";
import type { JobResult } from "../../../engine/jobs/index.js";
import { short } from "../../../format/numbers.js";
import type { Strings } from "../../../locales/en.js";
import { valueClicked } from "../../../plot/directive.js";
import type { Figure, Mark, Point } from "../../../plot/figure.js";
import { customMark, highlightAt } from "../../../plot/figure.js";
import type { Pen } from "../../../plot/pen.js";
import { changeModel } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { plotWords } from "../plot/words.js";
import { chartCard } from "./chart-card.js";
import { simulationWords } from "./words.js";

type Tradeoff = JobResult<"tradeoff">;

const parts = [
  { name: "biasSquared", color: "truth", width: 2.5 },
  { name: "variance", color: "exact", width: 2.5 },
  { name: "error", color: "ink", width: 1.5 },
] as const;

/** The extremes leave the chart, or they would flatten the dip between them. */
function topOf(errors: number[]): number {
  const sorted = errors.toSorted((a, b) => a - b);
  const top = Math.min(sorted.at(-1) ?? 0, Math.max(12 * sorted[0], sorted[sorted.length >> 1]));
  return 1.1 * (top > 1e-12 * (sorted.at(-1) ?? 0) ? top : (sorted.at(-1) ?? 0)) || 1;
}

function sweepFigure(t: Strings, { over, sweep, best, current }: Tradeoff): Figure {
  const words = simulationWords(t).tradeoff;
  const xs = sweep.map(({ value }) => value);
  const top = topOf(sweep.flatMap(({ error }) => error ?? []));
  const isWhole = over !== "alpha";
  const curves = parts.map(({ name, color, width }) => ({
    label: words[name],
    color,
    xs,
    ys: sweep.map((each) => each[name] ?? Number.NaN),
    ink: { stroke: color, width },
  }));
  const lowest = sweep
    .filter(({ value }) => value === best)
    .map(({ value, error }): Point => [value, error ?? Number.NaN]);
  return {
    x: {
      title: over === "alpha" ? "α" : over === "degree" ? words.degree : t.settings[over],
      span: rangeOf(xs),
      log: !isWhole,
      whole: isWhole,
      spacing: isWhole ? 24 : 60,
    },
    y: { title: words.axis, span: [0, top], spacing: 30 },
    marks: [
      highlightAt(current, [0, top]),
      ...curves.map(({ ys, ink }): Mark => ({ kind: "curve", xs, ys, ink })),
      { kind: "dots", at: lowest, radius: 4, ink: { fill: "ink", stroke: "card" } },
      { kind: "curveLabels", curves },
    ],
  };
}

/** A formula has no degree to vary. */
function barsFigure(t: Strings, { now }: Tradeoff): Figure {
  const words = simulationWords(t).tradeoff;
  const drawBars = (pen: Pen) => {
    parts.forEach(({ name, color }, k) => {
      const [from, to] = [0, now[name] ?? 0].map((x) => pen.at(x, 0.72 - 0.32 * k));
      pen.path([from, to], { stroke: color, width: Math.min(14, pen.height / 9) });
      pen.label(words[name], [from[0], from[1] - Math.min(16, pen.height / 6)], color, 3);
    });
  };
  return {
    x: { title: words.axis, span: [0, 1.1 * (now.error ?? 0) || 1], spacing: 60 },
    y: { title: "", span: [0.01, 0.99], whole: true, grid: false },
    marks: [customMark(drawBars)],
  };
}

export function tradeoffCard(state: Parts<"doc" | "view" | "results" | "host" | "t">) {
  const { doc, view, results, t } = state;
  const words = simulationWords(t).tradeoff;
  const tradeoff = results.of("tradeoff");
  if (!tradeoff) return chartCard(state, "loss", words.title);
  const { over, sweep, best, now } = tradeoff;
  // To the same decimal place, so that the sum reads as one.
  const place = 10 ** (Math.floor(Math.log10(now.error || 1)) - 2);
  const [bias, variance] = [now.biasSquared, now.variance].map(
    (part) => Math.round((part ?? Number.NaN) / place) * place,
  );
  const swept = sweep.length > 1;
  const choose = (event: MouseEvent) => {
    const value = valueClicked(
      event,
      sweep.map((each) => each.value),
    );
    if (over !== "alpha") changeModel(state, { [over]: value });
    else doc.set({ alpha: Number(value.toPrecision(2)) });
  };
  return chartCard(state, "loss", words.title, {
    figure: (swept ? sweepFigure : barsFigure)(t, tradeoff),
    words: [
      words.now(short(bias), short(variance), short(bias + variance)),
      swept && best !== undefined ? words.lowest[over](short(best, 2)) : "",
    ].join(plotWords(t).lead.space),
    click: swept && view.panels.controls.includes(over) ? choose : undefined,
  });
}
