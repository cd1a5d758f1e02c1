import { type Cell, cellText, isFilled } from "./grid.js";

const prefixed = "[kMGTdcmµμunp]?(?:m|g|s|A|V|W|J|N|Pa|Hz|L|l|mol|M|Ω|ohms?|F|H|T|C|K|eV|Wh|bar|B)";
const named =
  "h|hrs?|min|secs?|seconds?|minutes?|hours?|days?|years?|yr|in|ft|mi|mph|lbs?|oz|deg|rad|rpm|psi|atm|cal|kcal|dB|pp[mb]|ha|counts?|units?|USD|EUR|GBP|CNY|°[CF]?|℃|%|\\p{Sc}|\\ufffd+[CF]?|[万千厘毫]?[元米克秒升]|人|个|天|年|分钟|小时";
const factor = `(?:${prefixed}|${named})(?:\\^?-?\\d|[²³]|⁻[¹²³])?`;
const knownUnit = new RegExp(`^(?:1/)?${factor}(?:[/·*. ]${factor}){0,3}$`, "u");
const inBrackets = /^[([（](.+)[)\]）]$/;
const longestUnit = 24;

function isUnit(text: string): boolean {
  return inBrackets.test(text) || knownUnit.test(text);
}

export function looksLikeUnits(cells: Cell[]): boolean {
  const texts = cells.filter(isFilled).map(cellText);
  if (texts.some((text) => text.length > longestUnit)) return false;
  const units = texts.filter(isUnit).length;
  const others = texts.filter((text) => text !== "-").length - units;
  return units > 0 && units >= others;
}

export function unitInCell(cell: Cell | undefined): string {
  const text = cellText(cell);
  return text === "-" ? "" : (inBrackets.exec(text)?.[1] ?? text).trim();
}

/** The unit in "mass (kg)", "mass [kg]" or "mass / kg". "f(x)" and "log(y)" have none. */
export function unitInName(name: string): string {
  const end = name.slice(-2 * longestUnit);
  const [, before, unit] =
    /(.)[([（]([^()[\]（）]+)[)\]）]$/.exec(end) ?? /( )\/ (.+)$/.exec(end) ?? [];
  if (unit === undefined || /(?:^|\W)(?:f|ln|log\d*|exp|sqrt|sin|cos|tan)\(/.test(end)) return "";
  const isSetOff = before === " " && !end.includes(" / ");
  return isSetOff || knownUnit.test(unit) || end.endsWith("）") ? unit.trim() : "";
}
