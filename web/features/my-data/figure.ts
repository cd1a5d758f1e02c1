// The points, the curve and the residuals as a figure: on the page, and in the saved picture.

import { isPlate } from "../../domain/table/groups.js";
import type { Sample } from "../../domain/table/sample.js";
import { type Series, valuesIn } from "../../domain/table/series.js";
import type { Report } from "../../engine/jobs/report.js";
import {
  type Axis,
  type Figure,
  horizontalLine,
  type KeyEntry,
  type Mark,
  type PointSet,
} from "../../plot/figure.js";
import {
  barMarks,
  dataWithCurves,
  fittedBands,
  fittedCurves,
  leftOutMarks,
  outsideMarks,
  peakLabels,
  peakMarks,
  pointsOf,
  valuesAgainst,
} from "../../plot/fit-marks.js";
import { namedSeries } from "../../plot/series-styles.js";
import { shownReport } from "../../report/shown.js";
import type { Parts } from "../../state/state.js";
import { pointTooltip } from "../learn/plot/tooltip.js";
import { axesOf, residualAxis, residualsOf } from "./axes.js";
import { extremeLineMarks } from "./plot/extreme-lines.js";
import { predictionMarks } from "./plot/prediction-marks.js";
import { drawnRepeats } from "./plot/repeats.js";
import { withZeroBreak } from "./plot/zero-break.js";
import { chosenSeries, faintCurves } from "./series/plate-view.js";

const curveInk = { width: 2.2 };

/** With several inputs, y is drawn against its fitted value, so the fit is the diagonal. */
function fitMarks(sample: Sample, report: Report, x: Axis, y: Axis): Mark[] {
  if (sample.x) return [...fittedCurves(report, curveInk), ...predictionMarks(report, x, y)];
  return [{ kind: "curve", xs: x.span, ys: x.span, ink: { stroke: "exact", ...curveInk } }];
}

function pointSetsOf(series: Series[], sample: Sample, report?: Report): PointSet[] {
  if (sample.x) return series.map((each) => pointsOf(each));
  return report ? series.map((each) => pointsOf(each, valuesIn(each, report.fitted))) : [];
}

/** Each group is named at the end of its curve. */
function keyOf({ groups }: Sample, report?: Report, chosen?: number): KeyEntry[] | undefined {
  if (!groups || (isPlate(groups) && chosen === undefined)) return undefined;
  return namedSeries(groups)
    .filter((_, k) => (chosen ?? k) === k)
    .map((named) => {
      const curve = report?.curves.find(({ series }) => series?.style === named.style);
      return { ...named, y: curve?.ys.at(-1) ?? Number.NaN };
    });
}

export function myDataFigure(
  state: Parts<"doc" | "view" | "results" | "t">,
  withResiduals: boolean,
): Figure {
  const { doc, results } = state;
  const { sample, report: whole } = shownReport(state);
  const all = results.series.of(doc.dataset, sample, whole);
  // Of a plate, one series is drawn in full and the others' curves lie faintly behind it.
  const chosen = chosenSeries(state, sample, whole);
  const shown = <Each>(each: Each[]) =>
    chosen === undefined ? each : each.slice(chosen, chosen + 1);
  const [series, report] = [shown(all), whole && { ...whole, curves: shown(whole.curves) }];
  const drawn = drawnRepeats(state, all);
  const points = pointSetsOf(shown(drawn.series), sample, report);
  const [x, y] = axesOf(state, sample, drawn.series, whole);
  const figure: Figure = {
    x,
    y: { ...y, title: drawn.title(y.title) },
    marks: [
      ...barMarks(sample),
      ...(report
        ? [...leftOutMarks(sample, report, "small", "fitted"), ...extremeLineMarks(sample, report)]
        : []),
      ...outsideMarks(sample, "small", y.span),
      ...(whole && chosen !== undefined ? faintCurves(whole) : []),
      ...(report && doc.settings.confidenceBand ? fittedBands(report, "confidence") : []),
      ...(report ? peakMarks(report) : []),
      ...dataWithCurves(points, "small", report ? fitMarks(sample, report, x, y) : []),
      ...(report ? peakLabels(report) : []),
    ],
    key: keyOf(sample, report, chosen),
    tooltip: (point) => drawn.tooltip(point, pointTooltip(state, series, point)),
  };
  if (!withResiduals || sample.rows.length < 2) return withZeroBreak(figure);

  const residuals = report ? residualsOf(sample, report) : new Float64Array();
  const each = drawn.series === all ? points : pointSetsOf(series, sample, report);
  const below = report ? series.map((one, k) => valuesAgainst(one, each[k].xs, residuals)) : [];
  const zero = horizontalLine(x.span, 0, { stroke: "exact", width: 1.5 });
  const marks = dataWithCurves(below, "small", [zero]);
  return withZeroBreak({
    ...figure,
    lower: { y: residualAxis(state, sample, report, residuals), marks },
  });
}
