// What a reader can do on the main plot, by pointer, key or button.

import { corners, zoomed } from "../../../domain/box.js";
import { day, rowCount, stepLength } from "../../../domain/table/dataset.js";
import { addPoint, removePoint } from "../../../domain/table/edits.js";
import { rowOfPoint } from "../../../domain/table/points.js";
import { snap } from "../../../format/numbers.js";
import type { Pane } from "../../../plot/pen.js";
import type { Pixel } from "../../../plot/surface.js";
import { editOnPlot } from "../../../state/actions.js";
import type { Parts } from "../../../state/state.js";
import { pointNear } from "./points.js";

/** The place under a pixel, with no more digits than a pixel can tell apart. */
export function placeAt({ doc }: Parts<"doc">, pane: Pane, pixel: Pixel): [number, number] {
  const [x, y] = pane.valueAt(pane.inside(pixel));
  const { calendar } = doc.sample.inputs[0];
  const days = stepLength[calendar?.step ?? "day"] / day;
  const wholeDays = calendar && pane.pixelSize[0] * days > 0.02;
  return [
    wholeDays ? Math.round(x * days) / days : snap(x, pane.pixelSize[0]),
    snap(y, pane.pixelSize[1]),
  ];
}

/** A point whose column is a formula cannot be moved: it follows the columns that it is made from. */
export const isEditable = ({ doc: { sample }, host }: Parts<"doc" | "host">) =>
  !host.readonly && sample.x !== null && !sample.x.formula && !sample.y.formula;

export function addAt(
  state: Parts<"doc" | "view" | "results" | "playback" | "host">,
  pane: Pane,
  pixel: Pixel,
): void {
  const { doc, view } = state;
  if (isEditable(state) && !view.answerHidden)
    view.attempt(() =>
      editOnPlot(
        state,
        addPoint(
          doc.dataset,
          ...placeAt(state, pane, pixel),
          pointNear(state, pane, pixel, Infinity) ?? 0,
        ),
      ),
    );
}

export function remove(state: Parts<"doc" | "view">, point: number): void {
  const { doc } = state;
  if (rowOfPoint(doc.dataset, point) >= rowCount(doc.dataset)) return;
  editOnPlot(state, removePoint(doc.dataset, point));
}

export function zoom(
  { doc, view }: Parts<"doc" | "view">,
  factor: number,
  about: [number?, number?] = [],
): void {
  if (doc.sample.x) view.setDisplay({ window: corners(zoomed(view.box, factor, ...about)) });
}

export function pan({ doc, view }: Parts<"doc" | "view">, pane: Pane, [right, down]: Pixel): void {
  const [dx, dy] = [-right * pane.pixelSize[0], down * pane.pixelSize[1]];
  if (doc.sample.x)
    view.setDisplay({
      window: [...pane.box.x.map((x) => x + dx), ...pane.box.y.map((y) => y + dy)],
    });
}
