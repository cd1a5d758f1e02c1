// What has been read off the curve.

import { bareName } from "../domain/formula/column-formula.js";
import { day, stepLength, toCell } from "../domain/table/dataset.js";
import type { Sample, Variable } from "../domain/table/sample.js";
import type { Report } from "../engine/jobs/report.js";
import { myDataWords } from "../features/my-data/words.js";
import { isoDate, scientific, short } from "../format/numbers.js";
import { upright } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import type { Entry } from "./entry.js";
import { unitOf } from "./units.js";

/** To the day, the minute or the second, whichever its error still allows. */
function dateOf(variable: Variable, value: number, error: number | null = null) {
  const time = toCell(variable, value);
  const doubt = toCell(variable, value + (error ?? 0)) - time;
  const grain = [day, stepLength.minute].find((length) => doubt >= 2 * length) ?? stepLength.second;
  return variable.calendar && isoDate(Math.round(time / grain) * grain);
}

export const mostReadings = 6;

export function readingEntries(t: Strings, { x, y }: Sample, { reading, fit }: Report): Entry[] {
  if (!x || !reading?.found) return [];
  const [given, sought] = reading.given === "x" ? [x, y] : [y, x];
  const at =
    dateOf(given, reading.at) ?? `${scientific(short(reading.at, 15))} ${given.unit ?? ""}`.trim();
  const words = myDataWords(t).reading;
  const place = words.at(bareName(given), at);
  const groups = fit.categories[0]?.values;
  return reading.found
    .slice(0, groups?.length ?? mostReadings)
    .map(({ value, standardError, outside }, k) => ({
      symbol: [
        { text: bareName(sought), italic: true },
        ...(groups ? upright(` (${groups[k]})`) : []),
      ],
      value,
      error: standardError,
      date: dateOf(sought, value, standardError),
      unit: sought.calendar && standardError === null ? "" : unitOf(t, sought),
      meaning: outside ? words.atBeyond(place) : place,
      needsMeaning: true,
    }));
}
