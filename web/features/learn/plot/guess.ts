// The reader's own line.
import { along, evenly } from "../../../domain/box.js";
import { snap } from "../../../format/numbers.js";
import { customMark, type Mark } from "../../../plot/figure.js";
import type { Pane, Pen } from "../../../plot/pen.js";
import type { Pixel } from "../../../plot/surface.js";
import type { Parts } from "../../../state/state.js";
import { plotWords } from "./words.js";

/** Where its two handles are, as shares of the plot's width. */
const handleShares = [0.15, 0.85];

const handleXs = ({ box }: Pane) => handleShares.map((share) => along(box.x, share));

export const guessAt = ({ view }: Parts<"view">, x: number) => view.guess[0] + view.guess[1] * x;

/** The line's heights at its two handles. */
export const guessHeights = (state: Parts<"view">, pane: Pane) =>
  handleXs(pane).map((x) => guessAt(state, x));

/** A handle stays within reach when the line leaves the plot. */
export const handlePixels = (state: Parts<"view">, pane: Pane): Pixel[] =>
  handleXs(pane).map((x) => pane.inside(pane.at(x, guessAt(state, x))));

/** Sets the line from its heights at the two handles. */
export function setGuess({ doc }: Parts<"doc">, pane: Pane, heights: number[]): void {
  const [left, right] = handleXs(pane);
  const [, step] = pane.pixelSize;
  const slope = snap((heights[1] - heights[0]) / (right - left), step / (right - left));
  const intercept = snap((heights[0] + heights[1] - slope * (left + right)) / 2, step);
  const throughOrigin = snap(heights[1] / right, step / Math.abs(right)) || 0;
  doc.set({ guess: [intercept, doc.settings.fitIntercept ? slope : throughOrigin] });
}

export function guessMarks(state: Parts<"doc" | "view" | "t">): Mark[] {
  const { doc, view, t } = state;
  // Chart.js clamps a vertex that is far off the plot, which would tilt a line that had only two.
  const xs = evenly(view.box.x, 101);
  const drawHandles = (pen: Pen) => {
    const handles = handlePixels(state, pen);
    pen.dots(handles, 9, { fill: "card", stroke: "guess", width: 3 });
    if (!doc.settings.guess) pen.label(plotWords(t).dragMe, handles[0], "guess", 13, "above");
  };
  return [
    { kind: "curve", xs, ys: xs.map((x) => guessAt(state, x)), ink: { stroke: "guess", width: 3 } },
    customMark(drawHandles),
  ];
}
