import { digitsFor, short } from "../../../format/numbers.js";

/** Writes an interval's ends with enough digits to tell them apart. An open end is infinity. */
export function writeEnds([low, high]: (number | null)[]): [string, string] {
  if (low === null || high === null)
    return [low === null ? "−∞" : short(low), high === null ? "∞" : short(high)];
  const write = (end: number) =>
    short(end, high > low ? Math.max(4, digitsFor(end, (high - low) / 100)) : 6);
  return [write(low), write(high)];
}
