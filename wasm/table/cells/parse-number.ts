import { type Interpretations, plainCharacters } from "./cell-text.js";
import { magnitudes, scaled } from "./magnitudes.js";
import { monthNumber } from "./parse-date.js";

export interface ParsedNumber extends Interpretations {
  /** What stood beside the digits: "$", "%", "kg" or "". */
  unit: string;
  bracketed?: boolean;
}

/** Longer cells are not tried as numbers, which bounds the backtracking of the patterns below. */
const longestNumber = 80;

const simple = /^-?\d+(?:[.,]\d+(?:[eE][-+]?\d+)?)?$/;
const likeIsoDate = /^\d{4}-\d/;
const likeThousands = /^-?[1-9]\d{0,2}[.,]\d{3}$/;

// U+FFFD is what a pound sign, a degree sign or a no-break space of an older encoding becomes.
const currency = String.raw`[A-Z]{0,2}\p{Sc}|(?:USD|EUR|GBP|CNY|RMB|JPY|CHF|INR)|\ufffd`;
const digits = String.raw`[.,]?\d(?:[\d.,'’ \ufffd]*\d)?\.?`;
const exponent = String.raw`[eE]([-+]?\d+)|[dD]([-+]\d+)| ?[×x*·] ?10(?:\^|\*\*)([-+]?\d+)`;
const suffix = String.raw`[%‰\p{Sc}]|[\p{L}°℃℉\ufffd](?:[\p{L}°/·²³⁻¹\ufffd]|\^-?\d|(?<=[ms])[23]){0,11}`;
const written = new RegExp(
  `^([-+]?)(?:(${currency}) *)?([-+]?)(${digits})(?:${exponent})?(-?)(?: *(${suffix}))?$`,
  "u",
);

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";

function lowerExponent(text: string): string {
  return text.replace(/10([⁻⁺]?[⁰¹²³⁴-⁹]+)/, (_, power: string) => {
    const lowered = [...power].map((c) => ({ "⁻": "-", "⁺": "" })[c] ?? superscripts.indexOf(c));
    return `10^${lowered.join("")}`;
  });
}

/**
 * Makes a function that strips the thousands marks from digits, or gives "NaN" if they are
 * misplaced. Groups have three digits, or two before the last three as in India.
 */
function convention(decimal: string, thousands: string): (digits: string) => string {
  const mark = `[${thousands}'’ \\ufffd]`;
  const groups = `[1-9]\\d{0,2}(${mark})\\d{3}(?:\\1\\d{3})*|[1-9]\\d?(?:,\\d{2})+,\\d{3}`;
  const valid = new RegExp(`^(?:\\d*|${groups})(?:[${decimal}]\\d*)?$`);
  const marks = new RegExp(mark, "g");
  return (digits) => (valid.test(digits) ? digits.replace(marks, "").replace(",", ".") : "NaN");
}

const withPoint = convention(".", ",");
const withComma = convention(",", ".");

function finite(text: string): number {
  const value = Number(text);
  return Number.isFinite(value) ? value : Number.NaN;
}

/** Whether a unit is a percent or currency sign, as opposed to a word. */
export function isSign(unit: string): boolean {
  return /[%‰\p{Sc}]$/u.test(unit);
}

/** The fast path, for digits with at most one mark. */
function parseSimple(cell: string): ParsedNumber | null {
  const hasComma = cell.includes(",");
  const value = finite(hasComma ? cell.replace(",", ".") : cell);
  if (Number.isNaN(value)) return null;
  if (!hasComma && !cell.includes(".")) return { first: value, second: value, unit: "" };
  const isAmbiguous = cell.length <= 8 && likeThousands.test(cell);
  const other = isAmbiguous ? Number(cell.replace(/[.,]/, "")) : Number.NaN;
  return { first: hasComma ? other : value, second: hasComma ? value : other, unit: "" };
}

/** `first` takes a point for the decimal mark, `second` a comma. */
export function parseNumber(cell: string): ParsedNumber | null {
  if (simple.test(cell)) return parseSimple(cell);
  if (cell.length > longestNumber || likeIsoDate.test(cell)) return null;
  const text = lowerExponent(plainCharacters(cell));
  const inBrackets = /^(\p{Sc}?) *\((.+)\)$/u.exec(text);
  const match = written.exec(inBrackets ? inBrackets[1] + inBrackets[2] : text);
  if (!match) return null;

  const [, outerSign, before, innerSign, body, e, d, timesTen, trailingSign, after] = match;
  const sign = outerSign + innerSign + trailingSign + (inBrackets ? "-" : "");
  const unit = before ?? after ?? "";
  // After a currency sign, a letter can only be a multiplier, as in $5M.
  const factor = before && after ? magnitudes.get(after === "m" ? "M" : after) : 1;
  if (sign.length > 1 || !factor || (trailingSign && after && !isSign(after))) return null;
  if (after && (/^(?:st|nd|rd|th|[ap]m|[AP]M|[eE])$/.test(after) || monthNumber(after)))
    return null;

  const power = e ?? d ?? timesTen;
  const tail = power === undefined ? "" : `e${power}`;
  // A mantissa never has thousands marks, so a mark in one must be its decimal mark.
  const first = tail && body.includes(",") ? Number.NaN : finite(sign + withPoint(body) + tail);
  const second = tail && body.includes(".") ? Number.NaN : finite(sign + withComma(body) + tail);
  if (Number.isNaN(first) && Number.isNaN(second)) return null;
  const bracketed = inBrackets !== null;
  return { first: scaled(first, factor), second: scaled(second, factor), unit, bracketed };
}
