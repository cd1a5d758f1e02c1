import type { NamedValues } from "../types.js";
import { namesTime, wordsOf } from "./column-words.js";

const identifier =
  /^(?:#|no|nr|n°|num|number|row|rownames?|index|idx|obs|unnamed 0|序号|编号|学号)$|(?:^| )(?:id|no|nr)$|^(?:row|sample|subject) number$/u;

export const namesIdentifier = (name: string) => identifier.test(wordsOf(name));

/**
 * Whether a column only labels its rows. Either its name says so, or it holds distinct whole
 * numbers without a unit, which count the rows in any order or are long codes close to one another.
 */
export function isIdentifier({ name, unit, values = [] }: NamedValues): boolean {
  if (namesIdentifier(name)) return true;
  if (unit || namesTime(name) || values.length < 2) return false;
  let [low, high, rises] = [values[0], values[0], true];
  for (let row = 0; row < values.length; row++) {
    if (!Number.isInteger(values[row])) return false;
    rises &&= row === 0 || values[row] > values[row - 1];
    low = Math.min(low, values[row]);
    high = Math.max(high, values[row]);
  }
  const count = values.length;
  const isSerial = low === 0 || low === 1 || (low > 100 && (low < 1800 || high > 2100));
  // A long list of numbered rows may have lost a few.
  const counts =
    high - low + 1 <= count * (rises && count >= 8 ? 1.25 : 1) && (rises || count >= 8);
  const isCode = low >= 1e6 && high - low < low / 1000 && !rises;
  return ((isSerial && counts) || isCode) && (rises || new Set(Array.from(values)).size === count);
}
