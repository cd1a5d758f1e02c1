// One number of a result, as every form of it shows it.
import { scientific, short, withError } from "../format/numbers.js";
import type { Phrase } from "../format/phrase.js";
import { withUnit } from "./units.js";

export interface Entry {
  symbol: Phrase;
  value: number;
  /** Null where the fit gives none. */
  error: number | null;
  unit: string;
  meaning: string;
  /** The reader gave the value, so it keeps every digit. */
  fixed?: boolean;
  /** The value as a date, if it is one. Its error is then in `unit`. */
  date?: string;
  /** The symbol alone does not say what it is, so a figure gives the meaning too. */
  needsMeaning?: boolean;
}

export function numberOf({ value, error, date, fixed }: Entry): string {
  if (date) return error === null ? date : `${date} ± ${short(error, 2)}`;
  return error === null ? scientific(short(value, fixed ? 15 : 6)) : withError(value, error);
}

export const measured = (entry: Entry) =>
  entry.date ? `${numberOf(entry)} ${entry.unit}`.trim() : withUnit(numberOf(entry), entry.unit);
