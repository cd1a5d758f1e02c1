import { digitsFor, short } from "../../../format/numbers.js";

/** With enough digits to tell the two ends apart. */
export function writeEnds([low, high]: number[]): [string, string] {
  const write = (end: number) =>
    short(end, high > low ? Math.max(4, digitsFor(end, (high - low) / 100)) : 6);
  return [write(low), write(high)];
}
