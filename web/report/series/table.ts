// The numbers of a fit to several series, with a column for each series.
import { isPlate } from "../../domain/table/groups.js";
import type { Sample } from "../../domain/table/sample.js";
import type { Report } from "../../engine/jobs/report.js";
import { type Phrase, plainText } from "../../format/phrase.js";
import type { Strings } from "../../locales/en.js";
import { type NamedSeries, namedSeries } from "../../plot/series-styles.js";
import { seriesProblem } from "../caveats.js";
import type { Entry } from "../entry.js";
import type { ParameterEntry } from "../parameter-entries.js";
import { bareSymbol } from "./entry.js";

interface SeriesColumn extends NamedSeries {
  /** Why it has no result. It is empty if it has one. */
  problem: string;
  rSquared: number | null;
}

export interface SeriesRow<Each extends Entry = Entry> {
  symbol: Phrase;
  unit: string;
  meaning: string;
  /** The first of its entries. */
  first: Each;
  /** Each series' entry, with a gap where it has none. Null if `first` is for them all. */
  cells: (Each | undefined)[] | null;
}

export interface SeriesTable {
  columns: SeriesColumn[];
  /** A plate is written with a row for each series. */
  isPlate: boolean;
  parameters: SeriesRow<ParameterEntry>[];
  derived: SeriesRow[];
  /** The reader's own quantities, in order. One that has no value is undefined. */
  quantities: (SeriesRow | undefined)[];
}

function rowOf<Each extends Entry>(entries: Each[], count: number): SeriesRow<Each> {
  const [first] = entries;
  const cells = Array.from<Each | undefined>({ length: count });
  for (const entry of entries) cells[entry.series?.index ?? 0] = entry;
  return {
    symbol: bareSymbol(first),
    unit: first.unit,
    meaning: entries.every(({ meaning }) => meaning === first.meaning) ? first.meaning : "",
    first,
    cells: first.series ? cells : null,
  };
}

/** Neighbouring entries with one symbol make a row. */
function rowsOf<Each extends Entry>(entries: Each[], count: number): SeriesRow<Each>[] {
  const runs = new Map<string, Each[]>();
  for (const entry of entries) {
    const key = plainText(bareSymbol(entry));
    if (!runs.get(key)?.push(entry)) runs.set(key, [entry]);
  }
  return [...runs.values()].map((run) => rowOf(run, count));
}

/** Null for one series, and for a polynomial that is fitted with indicator terms. */
export function seriesTableOf(
  t: Strings,
  { groups }: Sample,
  { fit, formula }: Report,
  entries: { parameters: ParameterEntry[]; derived: Entry[]; quantities: Entry[][] },
): SeriesTable | null {
  if (!formula || !groups || (groups.names.length === 1 && !fit.series)) return null;
  const count = groups.names.length;
  return {
    columns: namedSeries(groups).map((named, k) => ({
      ...named,
      problem: fit.series ? seriesProblem(t, fit.series[k]) : "",
      rSquared: fit.series?.[k].rSquared ?? null,
    })),
    isPlate: isPlate(groups),
    parameters: rowsOf(entries.parameters, count),
    derived: rowsOf(entries.derived, count),
    quantities: entries.quantities.map((each) => (each[0] ? rowOf(each, count) : undefined)),
  };
}

export const allRows = ({ parameters, derived, quantities }: SeriesTable): SeriesRow[] => [
  ...parameters,
  ...derived,
  ...quantities.filter((row) => !!row),
];

/** The rows in which each series has a number of its own. */
export const rowsBySeries = (table: SeriesTable) => allRows(table).filter(({ cells }) => cells);
