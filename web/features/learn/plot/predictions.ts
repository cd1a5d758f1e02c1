import { along } from "../../../domain/box.js";
import { traceAt } from "../../../domain/fit/frames.js";
import { indexOfRow } from "../../../domain/table/sample.js";
import type { Figure } from "../../../plot/plot.js";
import { axisTitle } from "../../../report/axis-titles.js";
import type { Parts } from "../../../state/state.js";
import { pointRadius } from "./cloud.js";
import type { Layers } from "./layers.js";
import { labelOffPlot } from "./off-plot.js";
import { plotWords } from "./words.js";

/** With several inputs there is no curve to draw. A perfect fit would lie on the diagonal. */
export function predictionsFigure(
  state: Parts<"doc" | "view" | "results" | "playback" | "t">,
  layers: Layers,
): Figure {
  const { view, results, playback, t } = state;
  const { overview } = results;
  const { box } = view;
  const { sample } = results;
  const name = axisTitle(state, "y");
  return {
    x: { title: plotWords(t).actual(name), span: box.x },
    y: { title: t.fit.predicted, span: box.y },
    over(pen) {
      pen.path(
        box.x.map((value) => pen.at(value, value)),
        { stroke: "muted", dash: [4, 4] },
      );
      if (!overview) return;
      const radius = pointRadius(pen, overview.shown.length) * 0.85;
      const place = (values: number[]) =>
        overview.shown.map((index, i) => pen.at(sample.y.values[index], values[i]));
      const exact = place([...overview.fitted]);
      pen.keepClear(exact);
      pen.label(plotWords(t).diagonal, pen.at(along(box.x, 0.93), along(box.x, 0.93)), "muted");
      pen.shape({ stroke: "exact", width: 1.2, alpha: layers.descent ? 0.7 : 0 }, (context) => {
        for (const [x, y] of exact) {
          context.moveTo(x - radius * 1.6, y);
          context.lineTo(x + radius * 1.6, y);
        }
      });
      const color = layers.descent ? "descent" : "exact";
      const descent = layers.descent ? overview.descent : null;
      const heights = descent && traceAt(descent.atPoints, playback.epoch);
      const moving = heights ? place(heights) : exact;
      if (heights) labelOffPlot(state, pen, heights, box.y);
      pen.dots(
        moving.filter((_, i) => !overview.heldOut[overview.shown[i]]),
        radius,
        { fill: color, alpha: 0.75 },
      );
      pen.dots(
        moving.filter((_, i) => overview.heldOut[overview.shown[i]]),
        radius,
        { fill: "card", stroke: color, width: 1.3 },
      );
      const selected =
        view.selected === null ? -1 : overview.shown.indexOf(indexOfRow(sample, view.selected));
      if (selected >= 0 && layers.marks)
        pen.dots([exact[selected]], radius + 5, { stroke: "ink", width: 2 });
    },
  };
}
