// The points, the curve and the residuals as a drawing: on the page, and in the saved figure.

import { evenIndexes, indexOfRow, type Sample } from "../../domain/table/sample.js";
import type { Curve } from "../../engine/jobs/fit-result.js";
import type { Report } from "../../engine/jobs/report.js";
import { layAxes, type Pane } from "../../plot/axes.js";
import { type Mark, pathThrough, type Ruler } from "../../plot/drawing.js";
import type { Color } from "../../plot/palette.js";
import { groupColors } from "../../plot/palette.js";
import type { Area, Pixel } from "../../plot/pen.js";
import type { Axis } from "../../plot/plot.js";
import { mostPredictions } from "../../report/prediction-entries.js";
import { shownReport } from "../../report/shown.js";
import type { Parts } from "../../state/state.js";
import { placeOfRow } from "../learn/plot/places.js";
import { axesOf, mostBars, residualAxis, residualsOf } from "./chart-axes.js";
import { groupDots, groupKey } from "./group-chart.js";

type Charted = Parts<"doc" | "results" | "t">;

/** A row of the table, where it is drawn. */
interface Spot {
  row: number;
  pixel: Pixel;
}

/** One for each spot of the paper, which keeps a million rows quick to draw and small to save. */
function spotsOf(pane: Pane, rows: Int32Array, xs: Float64Array, ys: Float64Array): Spot[] {
  const taken = new Set<number>();
  const spots: Spot[] = [];
  const grain = rows.length > 3000 ? 2 : 0;
  for (let i = 0; i < rows.length; i++) {
    const pixel = pane.at(xs[i], ys[i]);
    const cell = grain ? Math.round(pixel[0] / grain) * 4096 + Math.round(pixel[1] / grain) : i;
    if (Number.isNaN(pixel[0] + pixel[1]) || taken.has(cell)) continue;
    taken.add(cell);
    spots.push({ row: rows[i], pixel });
  }
  return spots;
}

const isWithin = ({ left, right, top, bottom }: Area, [x, y]: Pixel) =>
  x >= left && x <= right && y >= top && y <= bottom;

const segment = (from: Pixel, to: Pixel) => pathThrough([from, to]);

function errorBars(pane: Pane, xs: Float64Array, { y, deviations }: Sample): Mark[] {
  if (!deviations || deviations.length > mostBars) return [];
  const cap = deviations.length > 100 ? 0 : 3.5;
  const bars = Array.from(deviations, (sigma, i) => {
    const [[x, top], [, low]] = [1, -1].map((side) => pane.at(xs[i], y.values[i] + side * sigma));
    // On a log axis a bar that reaches zero has no lower end.
    const bottom = Number.isNaN(low) ? pane.area.bottom + 5 : low;
    const caps = [top, bottom].map((end) => segment([x - cap, end], [x + cap, end]));
    return segment([x, top], [x, bottom]) + caps.join("");
  });
  return [{ path: bars.join(""), ink: { stroke: "ink" } }];
}

function band(pane: Pane, xs: number[], { confidence }: Curve, fill: Color): Mark[] {
  const edge = (side: number) =>
    xs.flatMap((x, i): Pixel[] => {
      const end = confidence?.[i]?.[side];
      if (end === undefined) return [];
      const [left, top] = pane.at(x, end);
      return [[left, Number.isNaN(top) ? pane.area.bottom + 5 : top]];
    });
  const path = pathThrough([...edge(0), ...edge(1).reverse()]);
  return [{ path, ink: { fill, alpha: 0.16 } }];
}

function curve(pane: Pane, xs: number[], ys: number[], { span }: Axis, stroke: Color): Mark {
  const { top, bottom } = pane.area;
  const pixels =
    xs.length > 0 ? xs.map((x, i) => pane.at(x, ys[i])) : span.map((end) => pane.at(end, end));
  // From above the plot to below it in one step is a pole, and no part of the curve.
  const leaps = (a: number, b: number) => Math.min(a, b) < top && Math.max(a, b) > bottom;
  const broken = pixels.flatMap((pixel, i): Pixel[] =>
    i > 0 && leaps(pixels[i - 1][1], pixel[1]) ? [[Number.NaN, 0], pixel] : [pixel],
  );
  return { path: pathThrough(broken), ink: { stroke, width: 2.2 } };
}

/** From one axis to the curve, and on to the other. */
function readingGuides({ at, area }: Pane, { prediction: reading }: Report): Mark {
  const paths = reading?.found?.slice(0, mostPredictions).map(({ value }) => {
    const [x, y] = reading.given === "x" ? at(reading.at, value) : at(value, reading.at);
    if (!isWithin(area, [x, y])) return "";
    return pathThrough([
      [area.left, y],
      [x, y],
      [x, area.bottom],
    ]);
  });
  return { path: paths?.join("") ?? "", ink: { stroke: "muted", dash: [4, 3] } };
}

function dots(spots: Spot[], hollow: Set<number>, sample: Sample): Mark[] {
  const {
    groups,
    rows: { length: count },
  } = sample;
  const radius = count <= 40 ? 3.6 : count <= 300 ? 2.7 : count <= 3000 ? 1.8 : 1.3;
  const alpha = count > 300 ? 0.55 : undefined;
  if (groups) {
    const code = (row: number) => groups.codes[indexOfRow(sample, row)];
    const all = spots.map(({ row, pixel }) => ({
      pixel,
      code: code(row),
      hollow: hollow.has(row),
    }));
    return groupDots(groups, all, radius * 1.1, alpha);
  }
  const of = (isHollow: boolean) =>
    spots.filter(({ row }) => hollow.has(row) === isHollow).map(({ pixel }) => pixel);
  return [
    { dots: of(false), radius, ink: { fill: "ink", alpha } },
    { dots: of(true), radius, ink: { fill: "card", stroke: "ink" } },
  ];
}

/** The rows that are left out, where they are in view. They do not stretch the axes. */
function leftOutSpots(state: Charted, { at, area }: Pane): Spot[] {
  const { excluded } = state.doc.dataset;
  return evenIndexes(excluded.length, 2000)
    .map((i) => ({ row: excluded[i], pixel: at(...placeOfRow(state, excluded[i])) }))
    .filter(({ pixel }) => isWithin(area, pixel));
}

function crosses(spots: Spot[]): Mark {
  const strokes = spots.flatMap(({ pixel: [x, y] }) =>
    [-4, 4].map((lean) => segment([x - 4, y - lean], [x + 4, y + lean])),
  );
  return { path: strokes.join(""), ink: { stroke: "muted", width: 1.6 } };
}

interface ChartOptions {
  area: Area;
  residuals: boolean;
  formal: boolean;
}

export function chartOf(state: Charted, options: ChartOptions, ruler: Ruler) {
  const { sample, report } = shownReport(state);
  const [x, y] = axesOf(state, sample, report);
  const residuals =
    options.residuals &&
    sample.rows.length > 1 &&
    (report ? residualsOf(sample, report) : new Float64Array());
  const ys = residuals ? [y, residualAxis(state, sample, report, residuals)] : [y];
  const { left, right } = options.area;
  const key = sample.groups && groupKey(sample.groups, right - left, ruler);
  const area = { ...options.area, right: right - (key?.room ?? 0) };
  const { panes, marks } = layAxes({ ...options, area, x, ys }, ruler);
  const [main, lower] = panes;
  const curves = (report?.curves ?? []).map((own): [Curve, Color] => [
    own,
    own.series ? groupColors[own.series.style] : "exact",
  ]);
  marks.push(...(key?.marks(main, report) ?? []));
  // With several inputs each y is drawn against its fitted value.
  const xs = sample.x?.values ?? report?.fitted ?? new Float64Array();
  const { rows } = sample;
  const held = new Set(
    report?.heldOut.length ? rows.filter((_, index) => report.heldOut[index]) : [],
  );
  const points = spotsOf(main, rows, xs, sample.y.values);
  const leftOut = sample.x ? leftOutSpots(state, main) : [];
  const shaded = state.doc.settings.confidenceBand
    ? curves.flatMap(([own, color]) => band(main, report?.xs ?? [], own, color))
    : [];
  const fit = report
    ? [
        readingGuides(main, report),
        ...(sample.x
          ? curves.map(([own, color]) => curve(main, report.xs, own.ys, x, color))
          : [curve(main, [], [], x, "exact")]),
      ]
    : [];
  const data = [...errorBars(main, xs, sample), ...dots(points, held, sample)];
  // A crowd goes under the curve, or it would hide it.
  const layers = rows.length > 150 ? [...data, ...fit] : [...fit, ...data];
  marks.push({ clip: main.area, marks: [...shaded, ...layers, crosses(leftOut)] });
  const below = residuals ? spotsOf(lower, rows, xs, residuals) : [];
  if (residuals) {
    const zero = segment(lower.at(x.span[0], 0), lower.at(x.span[1], 0));
    const line: Mark = { path: zero, ink: { stroke: "exact", width: 1.5 } };
    marks.push({ clip: lower.area, marks: [line, ...dots(below, held, sample)] });
  }
  return { marks, panes, spots: [...points, ...leftOut, ...below], crossed: leftOut.length > 0 };
}
