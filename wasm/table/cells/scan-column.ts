import type { RawColumn } from "../layout/types.js";
import { median } from "../summaries.js";
import type { ReadOptions } from "../types.js";
import { isMissing } from "./cell-text.js";
import { chooseUnits, dateTag } from "./cell-units.js";
import { scaled } from "./magnitudes.js";
import { parseDate } from "./parse-date.js";
import { isSign, parseNumber } from "./parse-number.js";

/** A column's cells under both conventions (see Interpretations), before one of them is chosen. */
export interface Scan {
  kind: "number" | "date" | "text";
  first: Float64Array;
  second: Float64Array;
  /** How many cells only the first, or only the second, convention can read. */
  onlyFirst: number;
  onlySecond: number;
  /**
   * The first row that the two conventions read differently. Each of these rows is -1 if there is
   * none.
   */
  ambiguousRow: number;
  bracketedRow: number;
  twoDigitYearRow: number;
  /** The unit written beside the numbers, and the rows that go without it. */
  unit: string;
  bareRows: number[];
  /** The first row that was converted to the column's unit or had a multiplier, or -1. */
  scaledRow: number;
  /** Whether letters such as K and M were read as multipliers. It is unset if they cannot be. */
  magnitudes?: boolean;
  valueCount: number;
  /** The number of cells that are neither blank nor marked as missing. */
  filledCount: number;
}

const mostUnits = 100;

/**
 * Parses every cell of a column and decides its kind. Each cell is tagged with its unit, so that
 * one "300 g" among kilograms is not taken for 300.
 */
export function scanColumn(
  column: RawColumn,
  rowCount: number,
  options: ReadOptions,
  onRows: (done: number) => void,
): Scan {
  const first = new Float64Array(rowCount).fill(Number.NaN);
  const second = first.slice();
  const tags: (string | undefined)[] = new Array(rowCount).fill(undefined);
  const counts = new Map<string, number>();
  let [filledCount, bracketedRow, twoDigitYearRow] = [0, -1, -1];

  for (let row = 0; row < rowCount; row++) {
    if (row % 50_000 === 0) onRows(row);
    const cell = column.cellAt(row);
    let tag: string | undefined;
    if (typeof cell === "string") {
      const number = parseNumber(cell);
      const date = number ? null : parseDate(cell);
      const parsed = number ?? date;
      if (!parsed && isMissing(cell)) continue;
      if (parsed) {
        first[row] = parsed.first;
        second[row] = parsed.second;
        tag = number ? number.unit : dateTag;
      }
      if (bracketedRow < 0 && number?.bracketed) bracketedRow = row;
      if (twoDigitYearRow < 0 && date?.twoDigitYear) twoDigitYearRow = row;
    } else {
      first[row] = second[row] = Number(cell);
      tag = cell instanceof Date ? dateTag : "";
    }
    filledCount++;
    tags[row] = tag;
    if (tag !== undefined && (counts.size < mostUnits || counts.has(tag))) {
      counts.set(tag, (counts.get(tag) ?? 0) + 1);
    }
  }

  const typical = (tag: string) =>
    median(
      [...tags.keys()].flatMap((row) =>
        tags[row] === tag ? Math.abs(first[row] || second[row] || 0) : [],
      ),
    );
  const chosen = chooseUnits({ counts, typical }, column.unit, options.magnitudes);
  let scaledRow = -1;
  let [valueCount, onlyFirst, onlySecond, ambiguousRow] = [0, 0, 0, -1];
  for (let row = 0; row < rowCount; row++) {
    const tag = tags[row];
    const ratio = tag === undefined ? undefined : chosen.ratios.get(tag);
    if (ratio === undefined) {
      first[row] = second[row] = Number.NaN;
      continue;
    }
    valueCount++;
    first[row] = scaled(first[row], ratio);
    second[row] = scaled(second[row], ratio);
    if (scaledRow < 0 && ratio !== 1) scaledRow = row;
    if (Number.isNaN(second[row])) onlyFirst++;
    else if (Number.isNaN(first[row])) onlySecond++;
    else if (ambiguousRow < 0 && first[row] !== second[row]) ambiguousRow = row;
  }

  const isDate = chosen.unit === dateTag;
  const unit = isDate ? "" : chosen.unit;
  // Codes such as 1A and 2B are not quantities: a word must be the unit of most of its column.
  const isCodes =
    unit !== "" && !isSign(unit) && counts.size > 1 && valueCount * 3 < filledCount * 2;
  const isText = column.isLabels || isCodes || valueCount * 2 < filledCount;
  return {
    kind: isText ? "text" : isDate ? "date" : "number",
    first,
    second,
    onlyFirst,
    onlySecond,
    ambiguousRow,
    bracketedRow: isDate ? -1 : bracketedRow,
    twoDigitYearRow: isDate ? twoDigitYearRow : -1,
    unit,
    bareRows: unit === "" ? [] : [...tags.keys()].filter((row) => tags[row] === ""),
    scaledRow,
    magnitudes: chosen.magnitudes,
    valueCount,
    filledCount,
  };
}
