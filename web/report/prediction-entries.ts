// The predictions and inverse predictions, as entries of a result.

import { bareName } from "../domain/formula/column-symbols.js";
import { contains } from "../domain/formula/expression.js";
import { day, stepLength, toCell } from "../domain/table/dataset.js";
import type { Sample, Variable } from "../domain/table/sample.js";
import type { Report } from "../engine/jobs/report.js";
import { isoDate, scientific, short } from "../format/numbers.js";
import { upright } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import type { Entry } from "./entry.js";
import { unitOf } from "./units.js";
import { reportWords } from "./words.js";

/** Writes a date to the day, the minute or the second, whichever its error justifies. */
function dateOf(variable: Variable, value: number, error: number | null = null) {
  const time = toCell(variable, value);
  const uncertainty = toCell(variable, value + (error ?? 0)) - time;
  const grain =
    [day, stepLength.minute].find((length) => uncertainty >= 2 * length) ?? stepLength.second;
  return variable.calendar && isoDate(Math.round(time / grain) * grain);
}

export const mostPredictions = 6;

/** Describes the given value, as in "at t = 5 s". */
function placeGiven(t: Strings, given: Variable, value: number): string {
  const at = dateOf(given, value) ?? `${scientific(short(value, 15))} ${given.unit ?? ""}`.trim();
  return reportWords(t).prediction.at(bareName(given), at);
}

export function predictionEntries(t: Strings, { x, y }: Sample, report: Report): Entry[] {
  const { prediction, fit } = report;
  if (!x || !prediction?.found) return [];
  const [given, sought] = prediction.given === "x" ? [x, y] : [y, x];
  const words = reportWords(t).prediction;
  const place = placeGiven(t, given, prediction.at);
  const groups = fit.categories[0]?.values;
  return prediction.found
    .slice(0, groups?.length ?? mostPredictions)
    .map(({ value, standardError, interval, lopsided, outside }, k) => ({
      symbol: [
        { text: bareName(sought), italic: true },
        ...(groups ? upright(` (${groups[k]})`) : []),
      ],
      value,
      error: standardError,
      source:
        prediction.given === "x"
          ? { kind: "prediction", x: prediction.at, group: k }
          : { kind: "inversePrediction", y: prediction.at },
      ...{ interval, lopsided },
      date: dateOf(sought, value, standardError),
      intervalDates: interval?.map((end) =>
        end === null ? undefined : dateOf(sought, end, standardError),
      ),
      unit: sought.calendar && standardError === null ? "" : unitOf(t, sought),
      meaning: outside ? words.atBeyond(place) : place,
      needsMeaning: true,
    }));
}

/** What the predictions' errors mean, or why there are none. */
export function predictionRemark(
  t: Strings,
  sample: Sample,
  { prediction, formula }: Report,
): string {
  const words = reportWords(t).prediction;
  if (!prediction) return "";
  const { given, at, found } = prediction;
  const place = placeGiven(t, given === "x" ? sample.inputs[0] : sample.y, at);
  // With no number beside it, the sentence has to say what was asked.
  const about = (sentence: string) =>
    words.withPlace(place[0].toUpperCase() + place.slice(1), sentence);
  if (!found) return about(words.unavailable);
  if (found.length === 0) return about(given === "x" ? words.undefinedThere : words.never);
  const beyond = found.filter(({ outside }) => outside).length;
  const shown = Math.min(found.length, mostPredictions);
  if (prediction.isTruncated) return words.moreThan(found.length, shown);
  // For a wave, the library gives the nearest solution beyond the data, and only if none is among
  // them.
  const repeats = formula && contains(formula.expression, ({ op }) => /^(?:sin|cos|tan)$/.test(op));
  if (repeats && given === "y")
    return beyond > 0 ? words.nearest : words.amongData(found.length, shown);
  if (found.length > 1 && given === "y") return words.several(found.length, beyond, shown);
  if (beyond > 0) return words.beyond;
  if (found[0].standardError === null) return "";
  return given === "x" ? words.curveError : words.inverseError;
}
