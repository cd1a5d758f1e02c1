import type { Cell } from "../grid.js";
import { isMissing } from "./cell-text.js";
import { monthWithNumber, parseDate } from "./parse-date.js";
import { isSign, parseNumber } from "./parse-number.js";
import { timeParts } from "./parse-time.js";
import { yearSpan } from "./year-spans.js";

/**
 * A "quantity" is a number with a unit after it. "broken" marks a value that failed, such as
 * "#DIV/0!" or "<5".
 */
export type CellKind = "blank" | "missing" | "broken" | "number" | "quantity" | "date" | "text";

const brokenValue =
  /^(?:#[\p{L}/0¡]+[!?]|#(?:NV|N\/D)$|#{3,}$|err:\d|[-+−]?(?:inf|infinity|∞)$|(?:[<>~≈≤≥]=?|about|approx\.?|ca\.) ?-?[\d.,]+$|[-+]?\d[\d.,]*(?:[*?]+|e\+?\d+)$)/iu;

export const plusMinus =
  /^([-+−]?[\d.,][^±]{0,40}?) ?(?:±|\+\/-) ?([\d.,][^± ]{0,40}(?: \p{L}{1,8})?)$/u;
/** 1.23(4) and 6.674(15)e-11: the brackets hold the uncertainty of the last digits. */
export const concise = /^([-+−]?\d{1,20})(?:[.,](\d{1,20}))?\((\d{1,3})\)(?:[eE]([-+]?\d{1,3}))?$/;
export const tolerance = /^(?:±|\+\/?[-−]) ?([\d.,].{0,40})$/;

function isCompound(cell: string): boolean {
  const parts = plusMinus.exec(cell) ?? tolerance.exec(cell);
  return (
    timeParts.test(cell) || concise.test(cell) || (parts?.slice(1).every(parseNumber) ?? false)
  );
}

export function kindOf(cell: Cell | undefined): CellKind {
  if (cell === undefined || cell === "") return "blank";
  if (typeof cell === "number") return "number";
  if (cell instanceof Date) return "date";
  const number = parseNumber(cell);
  if (number) return number.unit === "" || isSign(number.unit) ? "number" : "quantity";
  if (parseDate(cell) || monthWithNumber(cell) || yearSpan(cell)) return "date";
  if (isCompound(cell)) return "quantity";
  if (isMissing(cell)) return "missing";
  return brokenValue.test(cell) ? "broken" : "text";
}

export function isValueKind(kind: CellKind): boolean {
  return kind === "number" || kind === "date" || kind === "quantity";
}

export function isValue(cell: Cell | undefined): boolean {
  return isValueKind(kindOf(cell));
}

export function isText(cell: Cell | undefined): boolean {
  return kindOf(cell) === "text";
}
