// R² as areas: at each point, its square about the mean beside its square about the fit.
import { along } from "../../../domain/box.js";
import type { Overview } from "../../../engine/jobs/overview.js";
import { rSquared, short } from "../../../format/numbers.js";
import { customMark, horizontalLine } from "../../../plot/figure.js";
import type { Pen } from "../../../plot/pen.js";
import type { Parts } from "../../../state/state.js";
import { drawSquare } from "../plot/residuals.js";
import type { Overlay } from "./overlay.js";
import { overlayWords } from "./words.js";

function drawSquares({ results }: Parts<"results">, pen: Pen, overview: Overview, mean: number) {
  const { inputs, y } = results.sample;
  const { shown, fitted, heldOut } = overview;
  shown.forEach((index, i) => {
    if (heldOut[index]) return;
    const [x, top] = pen.at(inputs[0].values[index], y.values[index]);
    const [level, onFit] = [mean, fitted[i]].map((height) => pen.yPixel(height));
    // Both squares start at the point. The one about the mean goes towards the middle, where there is room.
    const inwards = x < (pen.area.left + pen.area.right) / 2 ? 1 : -1;
    drawSquare(
      pen,
      [x, top],
      [inwards * Math.abs(level - top), level - top],
      "muted",
      shown.length,
    );
    drawSquare(
      pen,
      [x, top],
      [-inwards * Math.abs(onFit - top), onFit - top],
      "exact",
      shown.length,
    );
  });
}

export const explained: Overlay = {
  marks(state) {
    const { view, results, t } = state;
    const { overview } = results;
    const found = results.of("variation");
    if (!found || !overview || !results.sample.x) return { under: [], over: [] };
    const mean = found.mean ?? 0;
    const text = found.mean === null ? "y = 0" : overlayWords(t).mean;
    return {
      under: [
        customMark((pen) => drawSquares(state, pen, overview, mean)),
        horizontalLine(view.box.x, mean, { stroke: "muted", width: 2, dash: [7, 5] }),
      ],
      over: [
        {
          kind: "label",
          text,
          at: [along(view.box.x, 0.04), mean],
          color: "muted",
          gap: 3,
          side: "above",
        },
      ],
    };
  },

  sentence({ results, t }) {
    const words = overlayWords(t).explained;
    const found = results.of("variation");
    if (!found) return "";
    if (found.rSquared === null) return words.noVariation;
    return t.sentences([
      words.sums(short(found.total, 3), short(found.residual, 3), found),
      (found.rSquared < 0 ? words.worse : words.share)(rSquared(found.rSquared)),
    ]);
  },
};
