// One number of a result, rounded once for every form that shows it.
import type { Expression } from "../../wasm/library/formula.js";
import type { ConfidenceInterval } from "../../wasm/library/inference.js";
import type { Bounds } from "../domain/scene/setting-kinds.js";
import { scientific, short, withUnit } from "../format/numbers.js";
import type { Phrase } from "../format/phrase.js";
import { lastPlace, roundedWithError, withError } from "../format/uncertainty.js";

export interface Measurement {
  value: number;
  /** Null where the fit gives none. */
  error: number | null;
  /** Whether the reader fixed the value, which then keeps every digit. */
  fixed?: boolean;
  /**
   * Where terms cancel, rounding to the error's two digits would move the curve. This is the power
   * of ten of the last digit that the equation needs.
   */
  neededPlace?: number;
  /** The 95% interval. An end that the data do not determine is null. */
  interval?: ConfidenceInterval | null;
  /** Whether the interval is too far from value ± 2 errors for ± to describe it. */
  lopsided?: boolean;
}

/** Where a number comes from, which tells an exported program how to compute it. */
type Source =
  /** A parameter, or a formula of the names in `report.names` and `report.centredNames`. */
  | { kind: "expression"; expression: Expression }
  | { kind: "prediction"; x: number; group: number }
  /** `index` is its place among all the xs that give this y. */
  | { kind: "inversePrediction"; y: number; group: number; replicates: number; index: number };

export interface Entry extends Measurement {
  source: Source;
  symbol: Phrase;
  unit: string;
  meaning: string;
  /** Set if each series has such a number: this one's series, and the symbol without its name. */
  series?: { index: number; symbol: Phrase };
  /** The value as a date, if it is one. Its error is then in `unit`. */
  date?: string;
  /** The limits that the reader has set, at which the interval may stop. */
  bounds?: Bounds;
  intervalDates?: (string | undefined)[];
  /** "0.14 to 1.81", where the interval is shown in place of ±. */
  intervalText?: string;
  /** Whether the symbol alone is unclear, so that a figure gives the meaning too. */
  needsMeaning?: boolean;
  /** A sentence that qualifies this number alone. It is among the statement's caveats too. */
  caveat?: string;
}

/** The error that a value is rounded by. For a lopsided interval, the nearer end decides it. */
export function precisionOf({ value, error, interval, lopsided }: Measurement): number | null {
  const sides = (lopsided ? (interval ?? []) : []).map((end) =>
    end === null ? 0 : Math.abs(end - value) / 2,
  );
  const sizes = [error ?? 0, ...sides].filter((size) => size > 0);
  return sizes.length > 0 ? Math.min(...sizes) : error;
}

/** The power of ten of the last digit that is shown of a value with an error. */
export const placeOf = ({ neededPlace = Number.POSITIVE_INFINITY }: Measurement, error: number) =>
  Math.min(lastPlace(error), neededPlace);

/** The significant digits of a value that has no error to round it by. */
export function digitsOf({ value, error, fixed, neededPlace }: Measurement): number {
  if (fixed) return 15;
  const needed = Math.floor(Math.log10(Math.abs(value))) - (neededPlace ?? Infinity) + 1;
  return Math.max(error === 0 ? 10 : 6, needed);
}

/** The value alone, as an equation has it: "−3.20" or "1.230e-4". */
export function valueText(measurement: Measurement): string {
  const { value } = measurement;
  const error = precisionOf(measurement);
  if (!error) return short(value, digitsOf(measurement));
  const rounded = roundedWithError(value, error, placeOf(measurement, error));
  return rounded.power === 0 ? rounded.value : `${rounded.value}e${rounded.power}`;
}

/** An end of the interval, to the value's last place. One that is far away needs fewer digits. */
export function endText(measurement: Measurement, end: number): string {
  const distance = Math.abs(end - measurement.value);
  const error = Math.max(precisionOf(measurement) ?? 0, distance / 100);
  return valueText({ value: end, error, neededPlace: measurement.neededPlace });
}

/** The value with its error: "−3.20 ± 0.14". */
export function numberOf(entry: Entry): string {
  const { value, error, date, intervalText } = entry;
  if (intervalText) return `${date ?? scientific(valueText(entry))} (${intervalText})`;
  if (date) return error === null ? date : `${date} ± ${short(error, 2)}`;
  if (error) return withError(value, error, placeOf(entry, error));
  return scientific(valueText(entry)) + (error === 0 ? " ± 0" : "");
}

/** The value with its error and unit. */
export const measured = (entry: Entry) =>
  entry.date
    ? `${numberOf(entry)} ${entry.intervalText ? "" : entry.unit}`.trim()
    : withUnit(numberOf(entry), entry.unit);
