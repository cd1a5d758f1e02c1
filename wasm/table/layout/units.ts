// Finds the units in a header by their form and their place, without a list of known units.
import { type Cell, cellText } from "../grid.js";

const marked = /^(?:[([（](.+)[)\]）]|(?:\/|in )(.+))$/;
const longestUnit = 24;

/** Whether a text is set off as only a unit is: "(kg)", "[kg]", "/ kg" or "in kg". */
export function isMarkedUnit(text: string): boolean {
  return text.length <= longestUnit && marked.test(text);
}

/**
 * Whether a text looks like a unit: abbreviations and signs, as in "Bq", "a.u.", "mmHg" and
 * "kg m⁻³", or a plural such as "volts".
 */
export function hasUnitForm(text: string): boolean {
  if (text.length > longestUnit || /[_<>]|\S ?[([（]|^\p{L}{2,} ?\d+$(?<!m[23])/u.test(text))
    return false;
  const isAbbreviation = (word: string) =>
    word.length <= 3 ||
    /^\p{L}{1,2}\p{Lu}\p{Ll}?$|^[kmµμ](?:mol|cal|bar)$|^\p{Ll}+[^s]s$/u.test(word);
  return (text.match(/\p{L}+/gu) ?? []).every(isAbbreviation);
}

/** Gives the unit in a cell of the units row, without its brackets or the tolerance in "±0.1 g". */
export function unitInCell(cell: Cell | undefined): string {
  const text = cellText(cell);
  const [, bracketed, introduced] = marked.exec(text) ?? [];
  const unit = (bracketed ?? introduced ?? text).replace(/^(?:±|\+\/-) ?[\d.,]*/, "").trim();
  return unit === "-" || unit === "1" ? "" : unit;
}

/** Matches a name such as "log(m)". Its brackets hold no unit, and it does not have the unit of m. */
export const functionCall =
  /(?:^|\W)(?:(?:[fu]|exp)\(|(?:[Ll](?:n|g|og\d*)|sqrt|sin|cos|tan) ?[([])/;

/**
 * Matches brackets that hold a remark, such as a year, "540 nm" or "n = 5". A power of ten is not a
 * remark, since it may scale a unit.
 */
const remark = /(?:19|20)\d\d|^(?!10*(?![\d.])|00)[\d.]|=|^at /;
/**
 * Matches the start of "1/[S]" or "cells/mL", where the slash divides and does not introduce a
 * unit.
 */
const numerator = /^\d+ ?\/ ?$|(?:\p{L}{3}[^\P{L}isu]s|FU|[Cc]ount) ?\/$/u;

/**
 * Splits "Zeit in s" into its name and unit, but not "Error in T", "Sales in UK" or "Time in bed".
 */
function aroundIn(name: string): string[] {
  const [, stem, unit] = /^(.+) in (\S+)$/.exec(name.slice(-2 * longestUnit)) ?? [];
  if (!stem || /(?:error|uncertainty|change|crease|difference)s?$/i.test(stem)) return [];
  const isWord = /^(?:\p{Lu}{2,}|\d+|(?!min|sec|mol|bar|rad|deg|ohm)[a-z][aeiouy][a-z])$/u.test(
    unit,
  );
  return hasUnitForm(unit) && !isWord ? [stem, unit] : [];
}

/**
 * Gives the unit after "in". Unless a symbol comes before it, as in "Zeit t in s", this counts only
 * if another column's name has the same form.
 */
function unitAfterIn(name: string, others: readonly string[]): string {
  const [stem, unit] = aroundIn(name);
  if (!stem || others.includes(unit)) return "";
  const isUsedElsewhere = others.some((other) => (aroundIn(other)[0] ?? stem) !== stem);
  return isUsedElsewhere || /(?:^| )\p{L}\d?$/u.test(stem) ? unit : "";
}

/**
 * Finds the unit in "mass (kg)", "mass[kg]" or "mass/kg". "f(x)" has none, nor have "v(t)" and
 * "V/I" beside columns t and I. "l/cm" could itself be a unit, so it is read as l in cm only if one
 * of the `others` has a slash too.
 */
export function unitInName(name: string, others: readonly string[] = []): string {
  const end = name.slice(-2 * longestUnit);
  const afterIn = unitAfterIn(end, others);
  if (afterIn) return afterIn;
  const [, stem, unit] =
    /^(.+?)[([（]([^()[\]（）]+)[)\]）]$/.exec(end) ?? /^([^/]*\p{L}[^/]*)\/(.+)$/u.exec(end) ?? [];
  if (unit === undefined || functionCall.test(end) || remark.test(unit)) return "";
  const isSlash = end[stem.length] === "/";
  const isConcentration = others.some((other) => other.startsWith(`[${unit}]`));
  if (isConcentration || numerator.test(isSlash ? `${stem}/` : stem)) return "";
  if (!isSlash && (stem.endsWith(" ") || end.endsWith("）"))) return unitInCell(unit);
  const isUsedElsewhere = () => others.some((other) => other !== name && other.includes("/"));
  const isDoubtful =
    isSlash &&
    (/^d.\/d.$|\/\p{Ll}{8}/u.test(end) ||
      (stem.length < 3 && !/ $/.test(stem) && !isUsedElsewhere()));
  const isUnit =
    !isDoubtful &&
    unit !== "x" &&
    !others.includes(unit) &&
    (hasUnitForm(unit.trim()) || (isSlash && isUsedElsewhere()));
  return isUnit ? unitInCell(unit.trim()) : "";
}

/**
 * Finds the unit in "Time (s) Run 1", unless the name ends in its own unit. In a name that was not
 * `joined` from several rows the brackets could hold any remark, so they must look like a unit.
 */
export function unitInMidName(name: string, joined: boolean): string {
  const [, upper] = /^(.{1,100}[)\]）])[ _.][^()[\]（）/%]+$/.exec(name) ?? [];
  const unit = upper ? unitInName(upper) : "";
  return joined || hasUnitForm(unit) ? unit : "";
}
