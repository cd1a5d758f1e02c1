import { numberColumn, toAxis } from "../../../domain/table/dataset.js";
import { evenIndexes, type Sample } from "../../../domain/table/sample.js";
import type { Pen, Pixel } from "../../../plot/pen.js";
import type { Parts } from "../../../state/state.js";

/** Where the two handles of the reader's line are, as shares of the plot's width. */
export const handles = [0.15, 0.85];

export const guessAt = ({ view }: Parts<"view">, x: number) => view.guess[0] + view.guess[1] * x;

/** Enough of the points for a label to keep off them. */
export const somePoints = (pen: Pen, { inputs: [x], y, rows }: Sample): Pixel[] =>
  evenIndexes(rows.length, 200).map((i) => pen.at(x.values[i], y.values[i]));

/** Where a row of the table is on the plot. */
export function placeOfRow({ doc }: Parts<"doc">, row: number): [number, number] {
  const { dataset } = doc;
  const [x, y] = [dataset.roles.inputs[0], dataset.roles.y].map((index) =>
    numberColumn(dataset, index),
  );
  return [toAxis(x, x.values[row]), toAxis(y, y.values[row])];
}
