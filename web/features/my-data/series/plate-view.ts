// Which series of a plate is on show, and how the plot shows it.
import { isPlate } from "../../../domain/table/groups.js";
import type { Sample } from "../../../domain/table/sample.js";
import type { Report } from "../../../engine/jobs/report.js";
import type { Mark } from "../../../plot/figure.js";
import { fittedCurves } from "../../../plot/fit-marks.js";
import type { Parts } from "../../../state/state.js";

export class PlateView {
  /** The name of the series that the reader chose. */
  chosen?: string;
  /** The heading of the column that the table is sorted by. */
  sorted?: { by: string; descending: boolean };
}

/** The index of the one series that is drawn in full, or undefined if they all are. */
export function chosenSeries({ view }: Parts<"view">, { groups }: Sample, report?: Report) {
  if (!groups || !isPlate(groups) || (report && !report.fit.series)) return undefined;
  return Math.max(0, groups.names.indexOf(view.stateOf(PlateView).chosen ?? ""));
}

/** Every curve of a plate, which stay as they are while one row after another is chosen. */
export const faintCurves = (report: Report): Mark[] =>
  fittedCurves(report, {
    stroke: "muted",
    width: 1,
    alpha: Math.max(0.04, Math.min(0.3, 2 / Math.sqrt(report.curves.length))),
  });
