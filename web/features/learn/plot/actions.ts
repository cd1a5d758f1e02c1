// What a reader can do on the main plot, by pointer, key or button.

import { along, corners, zoomed } from "../../../domain/box.js";
import { day, rowCount, stepLength } from "../../../domain/table/dataset.js";
import { addPoint, removeRow } from "../../../domain/table/edits.js";
import { snap } from "../../../format/numbers.js";
import type { Pen, Pixel } from "../../../plot/pen.js";
import { editOnPlot } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { guessAt, handles, placeOfRow } from "./places.js";

/** The place under a pixel, with no more digits than a pixel can tell apart. */
export function placeAt({ doc }: Parts<"doc">, pen: Pen, pixel: Pixel): [number, number] {
  const [x, y] = pen.valueAt(pen.inside(pixel));
  const { calendar } = doc.sample.inputs[0];
  const days = stepLength[calendar?.step ?? "day"] / day;
  const wholeDays = calendar && pen.grain[0] * days > 0.02;
  return [wholeDays ? Math.round(x * days) / days : snap(x, pen.grain[0]), snap(y, pen.grain[1])];
}

export function rowNear(
  state: Parts<"doc" | "results">,
  pen: Pen,
  pixel: Pixel,
  reach: number,
): number | null {
  const { doc, results } = state;
  const { sample } = doc;
  const { overview } = results;
  const [x, y] = pen.valueAt(pixel);
  const [grainX, grainY] = pen.grain;
  let nearest: number | null = null;
  let least = reach * reach;
  const consider = (row: number, atX: number, atY: number) => {
    const squared = ((atX - x) / grainX) ** 2 + ((atY - y) / grainY) ** 2;
    if (squared < least) [nearest, least] = [row, squared];
  };
  if (!sample.x) {
    overview?.shown.forEach((index, i) => {
      consider(sample.rows[index], sample.y.values[index], overview.fitted[i]);
    });
    return nearest;
  }
  const xs = sample.x.values;
  for (let i = 0; i < xs.length; i++) consider(sample.rows[i], xs[i], sample.y.values[i]);
  for (const row of doc.dataset.excluded) consider(row, ...placeOfRow(state, row));
  return nearest;
}

/** Sets the reader's line from its heights at the two handles. */
export function setGuess({ doc }: Parts<"doc">, pen: Pen, heights: number[]): void {
  const [left, right] = handles.map((share) => along(pen.box.x, share));
  const slope = snap((heights[1] - heights[0]) / (right - left), pen.grain[1] / (right - left));
  const intercept = snap((heights[0] + heights[1] - slope * (left + right)) / 2, pen.grain[1]);
  doc.set({
    guess: [
      intercept,
      doc.settings.fitIntercept
        ? slope
        : snap(heights[1] / right, pen.grain[1] / Math.abs(right)) || 0,
    ],
  });
}

export const guessHeights = (state: Parts<"view">, pen: Pen) =>
  handles.map((share) => guessAt(state, along(pen.box.x, share)));

/** A point from a formula can only follow its sources. */
export const isEditable = ({ doc: { sample }, host }: Parts<"doc" | "host">) =>
  !host.readonly && sample.x !== null && !sample.x.formula && !sample.y.formula;

export function addAt(
  state: Parts<"doc" | "view" | "results" | "host">,
  pen: Pen,
  pixel: Pixel,
): void {
  const { doc, view } = state;
  if (isEditable(state) && !view.answerHidden)
    view.attempt(() =>
      editOnPlot(
        state,
        addPoint(
          doc.dataset,
          ...placeAt(state, pen, pixel),
          rowNear(state, pen, pixel, Infinity) ?? 0,
        ),
      ),
    );
}

export function remove(state: Parts<"doc" | "view">, row: number): void {
  const { doc } = state;
  if (row >= rowCount(doc.dataset)) return;
  editOnPlot(state, removeRow(doc.dataset, row));
}

export function zoom(
  { doc, view }: Parts<"doc" | "view">,
  factor: number,
  about: [number?, number?] = [],
): void {
  if (doc.sample.x) view.look({ window: corners(zoomed(view.box, factor, ...about)) });
}

export function pan({ doc, view }: Parts<"doc" | "view">, pen: Pen, [right, down]: Pixel): void {
  const [dx, dy] = [-right * pen.grain[0], down * pen.grain[1]];
  if (doc.sample.x)
    view.look({ window: [...pen.box.x.map((x) => x + dx), ...pen.box.y.map((y) => y + dy)] });
}
