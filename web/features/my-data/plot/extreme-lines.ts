// The steepest and the shallowest line through the error bars: their switch, and their marks.

import { html, nothing } from "lit/html.js";
import { extremeLinesObstacle } from "../../../domain/fit/extreme-lines.js";
import type { Sample } from "../../../domain/table/sample.js";
import type { Report } from "../../../engine/jobs/report.js";
import type { Mark, Point } from "../../../plot/figure.js";
import type { Statement } from "../../../report/statement.js";
import type { Parts } from "../../../state/state.js";
import { checkbox } from "../../../ui/fields.js";

export function extremeLinesPart({ doc, t }: Parts<"doc" | "t">, statement: Statement) {
  const { extremeLines } = doc.settings;
  if (!extremeLines && extremeLinesObstacle(doc.sample, doc.model)) return nothing;
  return html`${checkbox(t.settings.extremeLines, extremeLines, (on) => doc.set({ extremeLines: on }))}
    <p class="note" role="status">${statement.extremeLines}</p>`;
}

/** With errors in x and y, a line has to pass through each point's box, so those are drawn too. */
export function extremeLineMarks(sample: Sample, report: Report): Mark[] {
  const { extremeLines, xs } = report;
  if (!extremeLines || "obstacle" in extremeLines) return [];
  const { x, y, xDeviations } = sample;
  const deviations = report.deviations ?? sample.deviations;
  const box = (at: number, i: number): Point[] => {
    const [dx, dy] = [xDeviations?.[i] ?? 0, deviations?.[i] ?? 0];
    return [-1, 1, 1, -1].map((side, k) => [at + side * dx, y.values[i] + (k < 2 ? -dy : dy)]);
  };
  const boxes = x && xDeviations && deviations ? Array.from(x.values, box) : [];
  const { steepest, shallowest } = extremeLines.lines ?? {};
  return [
    { kind: "segments", paths: boxes, ink: { fill: "muted", alpha: 0.15 } },
    ...(steepest && shallowest ? [steepest, shallowest] : []).map(
      ({ slope, intercept }): Mark => ({
        kind: "curve",
        xs,
        ys: xs.map((at) => intercept + slope * at),
        ink: { stroke: "guess", width: 1.2, dash: [7, 4] },
      }),
    ),
  ];
}
