// A figure's curves and bands as Chart.js's line datasets.
import type { ChartDataset } from "chart.js";
import { bandEdges, curveVertices, type Vertex } from "../curve.js";
import { type BandMark, type CurveMark, type Figure, type Mark, marksByPane } from "../figure.js";
import type { Palette } from "../palette.js";
import type { Pane } from "../pen.js";
import { yScaleId } from "./scales.js";

export type Dataset = ChartDataset<"line", Vertex[]>;

/** What one dataset draws: a curve, or one edge of a band. The upper edge fills down to the lower. */
export interface Line {
  pane: number;
  /** Where its mark is among the pane's. */
  position: number;
  mark: Mark & (CurveMark | BandMark);
  edge?: 0 | 1;
}

export const isLine = (mark: Mark) => mark.kind === "curve" || mark.kind === "band";

/** In the order that they are drawn. */
export function linesOf(figure: Figure): Line[] {
  return marksByPane(figure).flatMap((marks, pane) =>
    marks.flatMap((mark, position): Line[] => {
      if (mark.kind === "curve") return [{ pane, position, mark }];
      if (mark.kind !== "band") return [];
      return ([0, 1] as const).map((edge) => ({ pane, position, mark, edge }));
    }),
  );
}

/** Lines with the same key can keep their datasets, and be given only new vertices. */
export const styleKey = (lines: Line[]) =>
  JSON.stringify(lines.map(({ pane, edge, mark }) => [pane, edge, mark.ink]));

const heightsOf = ({ mark, edge }: Line) =>
  mark.kind === "curve" ? mark.ys : edge ? mark.highs : mark.lows;

function areEqual(a: ArrayLike<number>, b: ArrayLike<number>): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (!Object.is(a[i], b[i])) return false;
  return true;
}

export const hasMoved = (before: Line, after: Line) =>
  !areEqual(heightsOf(before), heightsOf(after)) || !areEqual(before.mark.xs, after.mark.xs);

export const verticesOf = (pane: Pane, { mark, edge = 0 }: Line) =>
  mark.kind === "curve" ? curveVertices(pane, mark) : bandEdges(pane, mark)[edge];

/** The plot clips a dataset and sets its opacity, since a host's colour may be in any notation. */
export function datasetOf({ pane, edge, mark: { ink } }: Line, index: number, palette: Palette) {
  const dataset: Dataset = {
    data: [],
    yAxisID: yScaleId(pane),
    // Chart.js draws the highest order first.
    order: -index,
    clip: false,
    pointRadius: 0,
    borderWidth: ink.stroke ? (ink.width ?? 1) : 0,
    borderColor: ink.stroke && palette[ink.stroke],
    borderDash: ink.dash ?? [],
    borderJoinStyle: "round",
    backgroundColor: ink.fill && palette[ink.fill],
    fill: edge === 1 && "-1",
  };
  return dataset;
}
