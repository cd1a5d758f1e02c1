// Reads one cell that the reader has typed, by the conventions of its column.

import type { CellFormat } from "../types.js";
import { type Interpretations, isMissing, plainCharacters } from "./cell-text.js";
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
import { valueRatio } from "./unit-ratio.js";
import { yearSpan } from "./year-spans.js";

export interface CellColumn extends CellFormat {
  isDate?: boolean;
  unit?: string;
}

/**
 * Gives the only valid interpretation, or else the one that the column prefers. If both are valid
 * and differ, and the column has no preference, the cell is ambiguous and this gives NaN.
 */
function choose({ first, second }: Interpretations, prefersSecond: boolean | undefined): number {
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
  const parsed = parseDate(text);
  const plain = (dateOrder === "ymd" ? withYearFirst(text) : null) ?? parseNumericDate(text);
  return plain ?? (parsed ? choose(parsed, dateOrder && dateOrder === "dmy") : Number.NaN);
}

function readNumber(text: string, column: CellColumn): number {
  const { decimal, unit, clock, dayStart = 0 } = column;
  const span = column.yearSpans && yearSpan(text);
  if (span) return span.first;
  const parsed = parseNumber(text.replace(/^(?:±|\+\/-) ?/, ""));
  if (parsed) {
    // In a column with no known decimal mark, 1.700 has a decimal point, but 1,700 is ambiguous.
    const isComma = decimal ? decimal === "," : text.includes(",") ? undefined : false;
    const magnitude = column.magnitudes ? magnitudes.get(parsed.unit) : undefined;
    const ratio = parsed.unit ? valueRatio(parsed.unit, unit ?? "") : 1;
    return scaled(choose(parsed, isComma), magnitude ?? ratio);
  }
  if (!clock) return Number.NaN;
  // No day has a 59th hour, so 59:40 among times with seconds is minutes and seconds.
  const count = countTime(
    text,
    clock === "h:mm:ss" && Number.parseInt(text, 10) >= 24 ? "m:ss" : clock,
  );
  return count < dayStart ? count + dayLength(clock) : count;
}

/** Gives NaN for a cell that is empty or marked as missing, and undefined for an unreadable one. */
export function readCell(typed: string, column: CellColumn = {}): number | undefined {
  const text = plainCharacters(typed.trim());
  if (isMissing(text)) return Number.NaN;
  const value = column.isDate ? readDate(text, column) : readNumber(text, column);
  return Number.isNaN(value) ? undefined : value;
}
