// What a view wants drawn: axes, and marks in the axes' units. Chart.js shows a figure on the
// screen (chart/plot.ts), and picture.ts draws the same figure for a PNG, an SVG or a recording.
import type { Span } from "../domain/box.js";
import type { Calendar } from "../domain/table/dataset.js";
import type { Color } from "./palette.js";
import type { LabelSide, Pen } from "./pen.js";
import type { Ink } from "./surface.js";

export interface Axis {
  title: string;
  span: Span;
  log?: boolean;
  /** On a log axis: where the tick for 0 goes, and the break before which there is no other. */
  zero?: { at: number; breakAt: number };
  /** Ticks fall only on whole numbers. */
  whole?: boolean;
  calendar?: Calendar;
  /** The least distance between ticks, in pixels. */
  spacing?: number;
  grid?: boolean;
}

export type Point = [x: number, y: number];

/** The points of one series, placed on a pair of axes. Each list has one entry for each point. */
export interface PointSet {
  /** The series' colour and marker. Null for a table without groups. */
  style: number | null;
  /** Each point's number in the table. */
  points: Int32Array | number[];
  /** One of `rowStatus`. */
  status: ArrayLike<number>;
  xs: ArrayLike<number>;
  ys: ArrayLike<number>;
  /** Half the length of each error bar. */
  xErrors?: ArrayLike<number>;
  yErrors?: ArrayLike<number>;
}

/** Large points are for dragging, and small ones for a report. */
export type PointSize = "large" | "small";

/** A function of x, given at xs that are in order. It has a gap at a NaN and at a pole. */
export interface CurveMark {
  kind: "curve";
  xs: ArrayLike<number>;
  ys: ArrayLike<number>;
  ink: Ink & { stroke: Color };
}

/** The region between two curves. */
export interface BandMark {
  kind: "band";
  xs: ArrayLike<number>;
  lows: ArrayLike<number>;
  highs: ArrayLike<number>;
  ink: Ink & { fill: Color };
}

/** Rows of the table. One that is held out is hollow, and one that is left out is a cross. */
export interface PointsMark {
  kind: "points";
  sets: PointSet[];
  size: PointSize;
  /** For a series without a style of its own. */
  color?: Color;
  /** For points that are shown but not fitted. */
  faint?: boolean;
  /** How many points its markers are sized for, if that is more than its own. */
  among?: number;
}

export interface ErrorBarsMark {
  kind: "errorBars";
  sets: PointSet[];
  size: PointSize;
}

export interface NamedCurve {
  /** Empty for a curve that the other labels only keep away from. */
  label: string;
  color: Color;
  xs: ArrayLike<number>;
  ys: ArrayLike<number>;
}

/** Names for curves, each beside its own curve and away from the others and from `avoid`. */
export interface CurveLabelsMark {
  kind: "curveLabels";
  curves: NamedCurve[];
  avoid?: PointSet[];
}

/** Marks that are painted once and then copied, until `dependsOn` or one of their points changes. */
export interface LayerMark {
  kind: "layer";
  /** No two layers in one pane have the same name. */
  name: string;
  dependsOn: unknown[];
  marks: Mark[];
}

export type Mark = (
  | CurveMark
  | BandMark
  | PointsMark
  | ErrorBarsMark
  | CurveLabelsMark
  | LayerMark
  | { kind: "segments"; paths: Point[][]; ink: Ink }
  | { kind: "dots"; at: Point[]; radius: number; ink: Ink }
  | { kind: "label"; text: string; at: Point; color: Color; gap?: number; side?: LabelSide }
  | { kind: "custom"; draw(pen: Pen): void }
) & {
  /** How many pixels it may reach beyond the axes. It is otherwise cut off at them. */
  overhang?: number;
};

/** A series' name in the margin at the right, level with `y` if it can be. */
export interface KeyEntry {
  name: string;
  style: number;
  y: number;
}

export interface TooltipText {
  title: string;
  lines: string[];
}

export interface Figure {
  x: Axis;
  y: Axis;
  /** They are drawn in this order. */
  marks: Mark[];
  /** A short second pane that shares x, as for residuals. */
  lower?: { y: Axis; marks: Mark[] };
  key?: KeyEntry[];
  /** No axes are drawn. */
  bare?: boolean;
  /** One axis is widened until a unit is as long on both, so that a circle is round. */
  evenScale?: boolean;
  /** What the tooltip says of a point of the table. Without this there is no tooltip. */
  tooltip?(point: number): TooltipText;
}

/** The marks of each pane, from the top down. */
export const marksByPane = ({ marks, lower }: Figure) => (lower ? [marks, lower.marks] : [marks]);

/** The marks of points among these, those in layers included. */
export const pointsMarksIn = (marks: Mark[]): PointsMark[] =>
  marks.flatMap((mark) => {
    if (mark.kind === "layer") return pointsMarksIn(mark.marks);
    return mark.kind === "points" ? [mark] : [];
  });

export const pointSetsIn = (marks: Mark[]) => pointsMarksIn(marks).flatMap(({ sets }) => sets);

/** For what is measured in pixels, such as the squares on residuals, or is no function of x. */
export const customMark = (draw: (pen: Pen) => void, overhang?: number): Mark => ({
  kind: "custom",
  draw,
  overhang,
});

export const horizontalLine = (x: Span, y: number, ink: CurveMark["ink"]): Mark => ({
  kind: "curve",
  xs: x,
  ys: [y, y],
  ink,
});

/** A pale upright stripe, as behind the degree or the α that is in force. */
export const highlightAt = (x: number, y: Span): Mark => ({
  kind: "segments",
  paths: [y.map((end): Point => [x, end])],
  ink: { stroke: "muted", width: 14, alpha: 0.14 },
});
