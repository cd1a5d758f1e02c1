// Units are known by their form and their place. There is no list of them.
import { type Cell, cellText } from "../grid.js";

const marked = /^(?:[([（](.+)[)\]）]|(?:\/|in )(.+))$/;
const longestUnit = 24;

/** Set off as only a unit is: "(kg)", "[kg]", "/ kg" or "in kg". */
export function isMarkedUnit(text: string): boolean {
  return text.length <= longestUnit && marked.test(text);
}

/** Abbreviations and signs, as in "Bq", "a.u.", "mmHg" and "kg m⁻³", or a plural such as "volts". */
export function hasUnitForm(text: string): boolean {
  if (text.length > longestUnit || /[_<>]|\S ?[([（]|^\p{L}{2,} ?\d+$(?<!m[23])/u.test(text))
    return false;
  const isAbbreviation = (word: string) =>
    word.length <= 3 ||
    /^\p{L}{1,2}\p{Lu}\p{Ll}?$|^[kmµμ](?:mol|cal|bar)$|^\p{Ll}+[^s]s$/u.test(word);
  return (text.match(/\p{L}+/gu) ?? []).every(isAbbreviation);
}

/** Without its brackets, and without the tolerance in "±0.1 g". */
export function unitInCell(cell: Cell | undefined): string {
  const text = cellText(cell);
  const [, bracketed, introduced] = marked.exec(text) ?? [];
  const unit = (bracketed ?? introduced ?? text).replace(/^(?:±|\+\/-) ?[\d.,]*/, "").trim();
  return unit === "-" || unit === "1" ? "" : unit;
}

/** As in "log(m)", whose brackets hold no unit, and which has not that of m. */
export const functionCall =
  /(?:^|\W)(?:(?:[fu]|exp)\(|(?:[Ll](?:n|g|og\d*)|sqrt|sin|cos|tan) ?[([])/;

/** A year, "540 nm" or "n = 5" in brackets is a remark. A power of ten may scale a unit. */
const remark = /(?:19|20)\d\d|^(?!10*(?![\d.])|00)[\d.]|=|^at /;
/** The stroke of "1/[S]" divides, and so does that of "cells/mL". */
const numerator = /^\d+ ?\/ ?$|(?:\p{L}{3}[^\P{L}isu]s|FU|[Cc]ount) ?\/$/u;

/** "Zeit in s" as its two sides, but not "Error in T", "Sales in UK" or "Time in bed". */
function aroundIn(name: string): string[] {
  const [, stem, unit] = /^(.+) in (\S+)$/.exec(name.slice(-2 * longestUnit)) ?? [];
  if (!stem || /(?:error|uncertainty|change|crease|difference)s?$/i.test(stem)) return [];
  const isWord = /^(?:\p{Lu}{2,}|\d+|(?!min|sec|mol|bar|rad|deg|ohm)[a-z][aeiouy][a-z])$/u.test(
    unit,
  );
  return hasUnitForm(unit) && !isWord ? [stem, unit] : [];
}

/** Without a symbol before it, as in "Zeit t in s", another column has to do the same. */
function unitAfterIn(name: string, others: readonly string[]): string {
  const [stem, unit] = aroundIn(name);
  if (!stem || others.includes(unit)) return "";
  const isHabit = others.some((other) => (aroundIn(other)[0] ?? stem) !== stem);
  return isHabit || /(?:^| )\p{L}\d?$/u.test(stem) ? unit : "";
}

/**
 * The unit in "mass (kg)", "mass[kg]" or "mass/kg". "f(x)" has none, nor have "v(t)" and "V/I"
 * beside columns t and I. "l/cm" may be a unit itself, so it counts only if `others` do the same.
 */
export function unitInName(name: string, others: readonly string[] = []): string {
  const end = name.slice(-2 * longestUnit);
  const afterIn = unitAfterIn(end, others);
  if (afterIn) return afterIn;
  const [, stem, unit] =
    /^(.+?)[([（]([^()[\]（）]+)[)\]）]$/.exec(end) ?? /^([^/]*\p{L}[^/]*)\/(.+)$/u.exec(end) ?? [];
  if (unit === undefined || functionCall.test(end) || remark.test(unit)) return "";
  const isStroke = end[stem.length] === "/";
  const isConcentration = others.some((other) => other.startsWith(`[${unit}]`));
  if (isConcentration || numerator.test(isStroke ? `${stem}/` : stem)) return "";
  if (!isStroke && (stem.endsWith(" ") || end.endsWith("）"))) return unitInCell(unit);
  const isHabit = () => others.some((other) => other !== name && other.includes("/"));
  const isDoubtful =
    isStroke &&
    (/^d.\/d.$|\/\p{Ll}{8}/u.test(end) || (stem.length < 3 && !/ $/.test(stem) && !isHabit()));
  const isUnit =
    !isDoubtful &&
    unit !== "x" &&
    !others.includes(unit) &&
    (hasUnitForm(unit.trim()) || (isStroke && isHabit()));
  return isUnit ? unitInCell(unit.trim()) : "";
}

/** In "Time (s) Trial 1" the unit came with the merged cell above, unless the name ends in its own. */
export function unitInSpanningName(name: string): string {
  const [, upper] = /^(.{1,100}[)\]）]) [^()[\]（）/%]+$/.exec(name) ?? [];
  return upper ? unitInName(upper) : "";
}
