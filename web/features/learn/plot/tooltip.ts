// What the tooltip says of a point, in both views: its row, its series, and its values with errors.

import { bareName } from "../../../domain/formula/column-symbols.js";
import { type NumberColumn, numberColumn, toAxis, toCell } from "../../../domain/table/dataset.js";
import { cellsOfPoint } from "../../../domain/table/points.js";
import { rowStatus, type Series } from "../../../domain/table/series.js";
import { isoDate, short, withUnit } from "../../../format/numbers.js";
import type { TooltipText } from "../../../plot/figure.js";
import { shortName } from "../../../plot/series-styles.js";
import type { Parts } from "../../../state/state.js";
import { plotWords } from "./words.js";

const mostInputs = 6;

/** A large number is written in full, since a year or a time differs only in its last digits. */
export const cellText = ({ calendar }: NumberColumn, cell: number) =>
  calendar && Number.isFinite(cell) ? isoDate(cell) : short(cell, Math.abs(cell) > 1e4 ? 15 : 6);

/** `error` is in the units of the axis. That of a date is given as the dates at its two ends. */
function measurement(column: NumberColumn, cell: number, error = 0): string {
  const value = cellText(column, cell);
  if (!column.calendar)
    return withUnit(error > 0 ? `${value} ± ${short(error, 3)}` : value, column.unit ?? "");
  if (!(error > 0)) return value;
  const ends = [-error, error].map((step) => isoDate(toCell(column, toAxis(column, cell) + step)));
  return `${value} (${ends.join(" … ")})`;
}

export function pointTooltip(
  { doc, t }: Parts<"doc" | "t">,
  allSeries: Series[],
  point: number,
): TooltipText {
  const { dataset } = doc;
  const { row, x, y } = cellsOfPoint(dataset, point);
  const inputs = dataset.roles.inputs.with(0, x);
  const words = plotWords(t);
  const series = allSeries.find(({ points }) => points.includes(point));
  const i = series?.points.indexOf(point) ?? -1;
  const line = (index: number, errors?: Float64Array) => {
    const column = numberColumn(dataset, index);
    return `${shortName(bareName(column), 24)}: ${measurement(column, column.values[row], errors?.[i])}`;
  };
  const heading = [
    words.row(row + 1),
    series?.name && shortName(series.name, 24),
    series?.status[i] === rowStatus.heldOut && words.heldOut,
    series?.status[i] === rowStatus.leftOut && words.leftOut,
  ];
  return {
    title: heading.filter(Boolean).join(" · "),
    lines: [
      ...inputs.slice(0, mostInputs).map((index) => line(index, series?.xDeviations)),
      ...(inputs.length > mostInputs ? ["…"] : []),
      line(y, series?.deviations),
    ],
  };
}
