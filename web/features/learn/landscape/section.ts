// One coefficient: the loss as a curve, with the descent's steps on it and the tangent where it stands.

import type { Run } from "../../../../wasm/library/descent/run.js";
import { along, type Span } from "../../../domain/box.js";
import { frameIndex } from "../../../domain/fit/frames.js";
import type { Section } from "../../../engine/jobs/landscape/section.js";
import type { Descent } from "../../../engine/jobs/overview.js";
import { short, snap } from "../../../format/numbers.js";
import type { Figure } from "../../../plot/figure.js";
import { customMark } from "../../../plot/figure.js";
import type { Pen } from "../../../plot/pen.js";
import type { Pixel } from "../../../plot/surface.js";
import { pinBasis } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { coordinateName } from "./coordinates.js";
import { type Marker, markedCanvas } from "./marker.js";
import { drawGuess, drawOptimum, drawPaths, startLabel } from "./paths.js";
import { landscapeWords } from "./words.js";

type Shown = Parts<"doc" | "view" | "results" | "playback" | "t">;

const valuesOf = ({ raw }: Section, frame: Run["frames"][number]) =>
  raw ? frame.coefficients : frame.position;

/**
 * What the tangent says. Its number is the one that the rate multiplies, so under a summed loss it
 * is the tangent's slope per point. Only plain descent on all the points is sure to step that way.
 */
export function gradientWords({ t }: Parts<"t">, run: Run, section: Section, index: number) {
  const words = landscapeWords(t).section;
  const { gradients, divisor, raw } = section;
  const gradient = gradients[index] / divisor;
  if (run.diagnosis === "converged" && index === run.frames.length - 1) return words.bottom;
  if (!gradient) return Number.isNaN(gradient) ? "" : words.gradient("0");
  const steps = run.method === "gd" && run.fullBatch && (!raw || run.basis === "raw");
  const advice = steps ? words.step : words.downhill;
  return (
    words[divisor === 1 ? "gradient" : "meanGradient"](short(gradient, 3)) +
    advice[gradient < 0 ? "right" : "left"]
  );
}

function drawTangent(state: Shown, pen: Pen, run: Run, section: Section, path: Pixel[]): void {
  const index = frameIndex(run, state.playback.epoch);
  const [x, y] = path[index];
  const words = gradientWords(state, run, section, index);
  const atRest = words === landscapeWords(state.t).section.bottom;
  const angle = atRest
    ? 0
    : Math.atan((section.gradients[index] * pen.pixelSize[0]) / pen.pixelSize[1]);
  const half = Math.min(70, pen.width / 4);
  pen.path(
    [-half, half].map((way) => [x + way * Math.cos(angle), y - way * Math.sin(angle)]),
    { stroke: "descent", width: 1.8, dash: [5, 4] },
  );
  if (pen.width > 160)
    pen.label(words, [pen.area.left + pen.width / 2, pen.area.top + 20], "descent", 3, "above");
}

function figureOf(state: Shown, { runs, guess }: Descent, section: Section): Figure {
  const { view, t } = state;
  const { axis, raw, box, places, losses, optimum } = section;
  // Room under a loss of 0 for the whole of its marker.
  const heights: Span = [along(box.y, -0.06), box.y[1]];
  const drawDescent = (pen: Pen) => {
    const lowest = pen.at(optimum, runs[0].lowestLoss);
    pen.keepClear([lowest]);
    if (view.guessing && guess)
      drawGuess(state, pen, pen.at(raw ? view.guess[1] : guess.position[0], guess.loss));
    if (!view.guessing && view.display.showDescent) {
      const paths = runs.map(({ frames }) =>
        frames.map((frame) => pen.at(valuesOf(section, frame)[axis], frame.loss)),
      );
      drawTangent(state, pen, runs[0], section, paths[0]);
      drawPaths(state, pen, runs, paths, startLabel(state, pen));
    }
    if (!view.answerHidden) drawOptimum(state, pen, lowest);
  };
  return {
    x: { title: coordinateName(t, runs[0], axis, raw), span: box.x, spacing: 60 },
    y: { title: landscapeWords(t).section.height, span: heights, spacing: 36 },
    marks: [
      { kind: "curve", xs: places, ys: losses, ink: { stroke: "muted", width: 2.5, alpha: 0.7 } },
      // The bottom is often on the axis, where a marker would be cut in half.
      customMark(drawDescent, 8),
    ],
  };
}

function markerOf(state: Shown, run: Run, section: Section): Marker | undefined {
  const { doc, view } = state;
  if (view.guessing) return undefined;
  const { axis, raw, places, losses } = section;
  const values = valuesOf(section, run.frames[0]);
  const inBasis = !raw && run.basis !== "raw";
  return {
    pixel: (pane) => pane.at(values[axis], run.frames[0].loss),
    move(pane, pixel) {
      const place = snap(pane.valueAt(pane.inside(pixel))[0], pane.pixelSize[0]);
      if (Number.isNaN(losses[places.findIndex((each) => each >= place)])) return;
      const start = values.with(axis, place);
      doc.set({ start, startInBasis: inBasis, ...(inBasis && pinBasis(state)) });
    },
  };
}

export function sectionCanvas(state: Shown, descent: Descent, section: Section) {
  const { view, playback, t } = state;
  const [run] = descent.runs;
  const { axis, raw, optimum } = section;
  const description = landscapeWords(t).describeCurve(
    coordinateName(t, run, axis, raw),
    short(valuesOf(section, run.frames[0])[axis]),
    view.answerHidden ? "?" : short(optimum),
  );
  const index = frameIndex(run, playback.epoch);
  const now = playback.playing || view.guessing ? "" : gradientWords(state, run, section, index);
  return markedCanvas(
    state,
    markerOf(state, run, section),
    figureOf(state, descent, section),
    `${description} ${now && `(${now})`}`,
  );
}
