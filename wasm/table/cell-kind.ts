import type { Cell } from "./grid.js";
import { parseDate } from "./parse-date.js";
import { isSign, parseNumber } from "./parse-number.js";

/** A quantity is a number with a word after it; "broken" stands where a value was meant. */
export type CellKind = "blank" | "missing" | "broken" | "number" | "quantity" | "date" | "text";

const missingWord =
  /^(?:n\/a|n\.[ad]\.?|nan|np\.nan|nat|null|none|nil|missing|<na>|#n\/a|[-–—.?*/]{1,7}|无|缺失)$/i;
const brokenValue =
  /^(?:#[\p{L}/0¡]+[!?]|#(?:NV|N\/D)$|#{3,}$|err:\d|[-+−]?(?:inf|infinity|∞)$|(?:[<>~≈≤≥]=?|about|approx\.?|ca\.) ?-?[\d.,]+$|[-+]?\d[\d.,]*(?:[*?]+|e\+?\d+)$)/iu;

export const plusMinus =
  /^([-+−]?[\d.,][^±]{0,40}?) ?(?:±|\+\/-) ?([\d.,][^± ]{0,40}(?: \p{L}{1,8})?)$/u;
export const clock = /^(\d{1,3}):([0-5]\d)(?::([0-5]\d(?:\.\d{1,9})?))?(?:\s?([ap])\.?m\.?)?$/i;

function isCompound(cell: string): boolean {
  return clock.test(cell) || (plusMinus.exec(cell)?.slice(1).every(parseNumber) ?? false);
}

export function isMissing(cell: string): boolean {
  // "Na" is sodium.
  return cell === "" || cell === "NA" || cell === "na" || missingWord.test(cell);
}

export function kindOf(cell: Cell | undefined): CellKind {
  if (cell === undefined || cell === "") return "blank";
  if (typeof cell === "number") return "number";
  if (cell instanceof Date) return "date";
  const number = parseNumber(cell);
  if (number) return number.unit === "" || isSign(number.unit) ? "number" : "quantity";
  if (parseDate(cell)) return "date";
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
