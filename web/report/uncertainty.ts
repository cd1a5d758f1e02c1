// Whether a number is given with ± or with its 95% interval, and what has to be said about that.

import { isPlate } from "../domain/table/groups.js";
import type { Sample } from "../domain/table/sample.js";
import { scientific } from "../format/numbers.js";
import { plainText } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import { type Entry, endText } from "./entry.js";
import { bareSymbol } from "./series/entry.js";
import { reportWords } from "./words.js";

/** The entry with its interval in words, if that is asked for or ± would mislead. */
export function withInterval<Each extends Entry>(t: Strings, entry: Each, always: boolean): Each {
  const { interval, lopsided, intervalDates, error } = entry;
  if (!interval || error === 0 || !(always || lopsided)) return entry;
  const words = reportWords(t).intervals;
  const [low, high] = interval.map((end, side) =>
    end === null ? words.open : (intervalDates?.[side] ?? scientific(endText(entry, end))),
  );
  return { ...entry, intervalText: words.range(low, high) };
}

const mostNamed = 10;

/**
 * `withInterval` for several entries. Series that stand side by side all get an interval if one
 * needs it.
 */
export function withIntervals<Each extends Entry>(
  t: Strings,
  { groups }: Sample,
  entries: Each[],
  always: boolean,
): Each[] {
  const rowOf = (entry: Entry) => plainText(bareSymbol(entry));
  const compared = isPlate(groups)
    ? []
    : entries.filter(({ series, lopsided }) => series && lopsided);
  const rows = new Set(compared.map(rowOf));
  return entries.map((entry) => withInterval(t, entry, always || rows.has(rowOf(entry))));
}

/** The sentences about intervals that are open or cut by a limit, or that are shown although ± was chosen. */
export function intervalCaveats(t: Strings, entries: Entry[], always: boolean): string[] {
  const words = reportWords(t).intervals;
  const named = (test: (entry: Entry) => unknown) => {
    const found = entries.filter((entry) => entry.intervalText && test(entry));
    const names = [...new Set(found.map((entry) => plainText(bareSymbol(entry))))];
    return names.length > mostNamed ? [...names.slice(0, mostNamed), "…"] : names;
  };
  const isOpen = ({ interval }: Entry) => interval?.includes(null);
  const open = named(isOpen);
  // A parameter at its bound is skipped, since it has no error and gets a caveat of its own.
  const lopsided = always ? [] : named((entry) => !isOpen(entry) && entry.error !== null);
  const limited = named(
    ({ interval, bounds, error }) =>
      error !== null && bounds?.some((limit, side) => limit !== null && limit === interval?.[side]),
  );
  return [
    ...(limited.length > 0 ? [words.limited(limited)] : []),
    ...(lopsided.length > 0 ? [words.lopsided(lopsided)] : []),
    ...(open.length > 0 ? [words.openEnded(open)] : []),
  ];
}
