// One cell, typed or shown, by the conventions of its column.

import type { CellFormat } from "../types.js";
import { magnitudes, scaled } from "./magnitudes.js";
import {
  midnight,
  monthWithNumber,
  parseDate,
  parseNumericDate,
  withYearFirst,
} from "./parse-date.js";
import { parseNumber } from "./parse-number.js";
import { countTime, dayLength } from "./parse-time.js";
import { isMissing, plainCharacters, type Readings } from "./readings.js";
import { valueRatio } from "./unit-ratio.js";
import { yearSpan } from "./year-spans.js";

export interface CellColumn extends CellFormat {
  isDate?: boolean;
  unit?: string;
}

/** The reading that the column prefers, or else the only one. With no preference, two are none. */
function choose({ first, second }: Readings, prefersSecond: boolean | undefined): number {
  if (Number.isNaN(first) || Number.isNaN(second)) return Number.isNaN(first) ? second : first;
  if (prefersSecond === undefined && first !== second) return Number.NaN;
  return prefersSecond ? second : first;
}

function readDate(text: string, { dateOrder, year }: CellColumn): number {
  const partial = monthWithNumber(text);
  if (partial) {
    const { month, number } = partial;
    return year ? midnight(String(year), month, Number(number)) : midnight(number, month, 1);
  }
  const readings = parseDate(text);
  const plain = (dateOrder === "ymd" ? withYearFirst(text) : null) ?? parseNumericDate(text);
  return plain ?? (readings ? choose(readings, dateOrder && dateOrder === "dmy") : Number.NaN);
}

function readNumber(text: string, column: CellColumn): number {
  const { decimal, unit, clock, dayStart = 0 } = column;
  const span = column.yearSpans && yearSpan(text);
  if (span) return span.first;
  const readings = parseNumber(text.replace(/^(?:±|\+\/-) ?/, ""));
  if (readings) {
    // Where nothing is known, 1.700 has a decimal point, and 1,700 could be either.
    const isComma = decimal ? decimal === "," : text.includes(",") ? undefined : false;
    const magnitude = column.magnitudes ? magnitudes.get(readings.unit) : undefined;
    const ratio = readings.unit ? valueRatio(readings.unit, unit ?? "") : 1;
    return scaled(choose(readings, isComma), magnitude ?? ratio);
  }
  if (!clock) return Number.NaN;
  // No day has a 59th hour, so 59:40 among times with seconds is minutes and seconds.
  const count = countTime(
    text,
    clock === "h:mm:ss" && Number.parseInt(text, 10) >= 24 ? "m:ss" : clock,
  );
  return count < dayStart ? count + dayLength(clock) : count;
}

/** NaN for a cell that is empty or marked as missing, and undefined for one that cannot be read. */
export function readCell(typed: string, column: CellColumn = {}): number | undefined {
  const text = plainCharacters(typed.trim());
  if (isMissing(text)) return Number.NaN;
  const value = column.isDate ? readDate(text, column) : readNumber(text, column);
  return Number.isNaN(value) ? undefined : value;
}
