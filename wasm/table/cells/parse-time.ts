import type { Clock } from "../types.js";
import { fromTwelveHours } from "./parse-date.js";

export const timeParts =
  /^(\d{1,5})[:：]([0-5]\d)(?:[:：]([0-5]\d))?(?:[.,](\d{1,9}))?(?:\s?([ap])\.?m\.?)?$/i;

export const namesMinutes = /(?<![\w:])(?:mm?|mins?) ?: ?(?:ss?|secs?)\b/i;

export const dayLength = (clock: Clock) => (clock === "h:mm" ? 1440 : 86_400);

/** Gives a time as a count of the last unit of `clock`, or NaN if the cell is not a time. */
export function countTime(cell: string, clock: Clock): number {
  const [, first, second, third, fraction, half] = timeParts.exec(cell) ?? [];
  const pair = 60 * (half ? fromTwelveHours(Number(first), half) : Number(first)) + Number(second);
  const endsInSeconds = third || fraction || (clock === "m:ss" && !half);
  if (!endsInSeconds) return clock === "h:mm" ? pair : 60 * pair;
  const seconds = Number(`${third ? 60 * pair + Number(third) : pair}.${fraction ?? 0}`);
  return clock === "h:mm" ? seconds / 60 : seconds;
}
