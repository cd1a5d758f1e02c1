// One fold of cross-validation: its points, and the curve that is fitted without them.
import { short } from "../../../format/numbers.js";
import { customMark, type Point } from "../../../plot/figure.js";
import { seriesCurves } from "../../../plot/fit-marks.js";
import type { Overlay } from "./overlay.js";
import { overlayWords } from "./words.js";

/** Beyond this many, the rings would hide the curves. */
const mostRinged = 400;

export const fold: Overlay = {
  marks({ results }) {
    const found = results.of("fold");
    const { x, y } = results.outcomes.fold?.sample ?? {};
    if (!found || !x || !y) return { under: [], over: [] };
    const { xs, curves, rows, predicted } = found;
    const points = rows.slice(0, mostRinged).map((i): Point => [x.values[i], y.values[i]]);
    const ink = { stroke: "guess", width: 1.5 } as const;
    const misses = customMark((pen) => {
      points.forEach(([across, up], k) => {
        if (Number.isFinite(predicted[k]))
          pen.path([pen.at(across, up), pen.at(across, predicted[k])], ink);
      });
    });
    const lines = seriesCurves(xs, curves, () => ({ ...ink, width: 2.5 }));
    return { under: [...lines, misses], over: [{ kind: "dots", at: points, radius: 9, ink }] };
  },
  sentence({ results, t }) {
    const found = results.of("fold");
    if (!found) return "";
    const { folds, rows, trainError, testError } = found;
    return overlayWords(t).fold(
      found.fold,
      folds,
      rows.length,
      short(testError, 3),
      short(trainError, 3),
    );
  },
};
