// An entry of which each series has its own.
import type { Report } from "../../engine/jobs/report.js";
import { upright } from "../../format/phrase.js";
import type { Entry } from "../entry.js";

/** The entry as that of series `index`, which its symbol then names: Km[low]. */
export const inSeries = <Each extends Entry>(
  { fit }: Report,
  index: number,
  entry: Each,
): Each => ({
  ...entry,
  symbol: [...entry.symbol, ...upright(`[${fit.series?.[index].name}]`)],
  series: { index, symbol: entry.symbol },
});

/** An entry's symbol without its series. */
export const bareSymbol = ({ symbol, series }: Entry) => series?.symbol ?? symbol;
