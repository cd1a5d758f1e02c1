// Chooses one unit for a column from the units written in its cells, and converts the others to it.
import { magnitudes } from "./magnitudes.js";
import { isSign } from "./parse-number.js";
import { valueRatio } from "./unit-ratio.js";

/** Each cell is tagged with its unit, or with "" if it is a bare number. A date gets this tag. */
export const dateTag = "\0date";

export interface CellUnits {
  /** The tag that stands for the whole column. */
  unit: string;
  /** The factor that converts each tag to `unit`. A cell whose tag is not here is unreadable. */
  ratios: Map<string, number>;
  /** Whether letters such as K and M were read as multipliers. It is unset if they cannot be. */
  magnitudes?: boolean;
}

export interface Tags {
  counts: Map<string, number>;
  /** Gives the median absolute value of the cells with this tag. */
  typical(tag: string): number;
}

function commonest(counts: Map<string, number>): string {
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), ["", 0])[0];
}

/**
 * Whether the letters after the numbers are multipliers and not a unit. Several different letters
 * are, and so is a repeated "k" or "bn". Any other letter is a multiplier only if that brings its
 * cells closer in size to the column's bare numbers.
 */
function seemMagnitudes(letters: string[], { counts, typical }: Tags): boolean {
  const isNoUnit = ["k", "bn"].includes(letters[0]) && (counts.get(letters[0]) ?? 0) > 1;
  if (letters.length > 1 || isNoUnit) return true;
  const factor = magnitudes.get(letters[0]) ?? 1;
  return counts.has("") && typical("") > Math.sqrt(factor) * typical(letters[0]);
}

function mainUnit(counts: Map<string, number>, units: string[], declared: string): string {
  if (declared && units.some((unit) => valueRatio(unit, declared) > 0)) return declared;
  const top = commonest(counts);
  // An undecodable character before only some of the numbers may have been a minus sign.
  if (top === "\ufffd" && counts.has("")) return "";
  return top === "" && units.length === 1 && isSign(units[0]) ? units[0] : top;
}

export function chooseUnits(tags: Tags, declared: string, wantsMagnitudes?: boolean): CellUnits {
  const { counts } = tags;
  if (commonest(counts) === dateTag) return { unit: dateTag, ratios: new Map([[dateTag, 1]]) };
  const units = [...counts.keys()].filter((tag) => tag !== "" && tag !== dateTag);
  const mayScale =
    units.length > 0 && units.every((unit) => magnitudes.has(unit) && unit !== declared);
  if (mayScale && (wantsMagnitudes ?? seemMagnitudes(units, tags)))
    return { unit: "", ratios: new Map([["", 1], ...magnitudes]), magnitudes: true };
  const unit = mainUnit(counts, units, declared);
  const ratios = units
    .map((other): [string, number] => [other, valueRatio(other, unit)])
    .filter(([, ratio]) => ratio > 0);
  return { unit, ratios: new Map([["", 1], ...ratios]), magnitudes: mayScale ? false : undefined };
}
