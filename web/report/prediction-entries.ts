// The predictions and inverse predictions, as entries of a result.

import { bareName } from "../domain/formula/column-symbols.js";
import { contains } from "../domain/formula/expression.js";
import { day, stepLength, toCell } from "../domain/table/dataset.js";
import type { Sample, Variable } from "../domain/table/sample.js";
import { mostUnknowns } from "../domain/table/unknowns.js";
import type { Prediction } from "../engine/jobs/predictions.js";
import type { Report } from "../engine/jobs/report.js";
import { count, isoDate, scientific, short } from "../format/numbers.js";
import { upright } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import type { Entry } from "./entry.js";
import { predictionWords } from "./prediction-words.js";
import { unitOf } from "./units.js";

/** Writes a date to the day, the minute or the second, whichever its error justifies. */
function dateOf(variable: Variable, value: number, error: number | null = null) {
  const time = toCell(variable, value);
  const uncertainty = toCell(variable, value + (error ?? 0)) - time;
  const grain =
    [day, stepLength.minute].find((length) => uncertainty >= 2 * length) ?? stepLength.second;
  return variable.calendar && isoDate(Math.round(time / grain) * grain);
}

export const mostPredictions = 6;

/** The value that was given, without its unit. A mean needs fewer digits than one that was typed. */
export function givenText({ inputs, y }: Sample, { given, at, replicates }: Prediction): string {
  return dateOf(given === "x" ? inputs[0] : y, at) ?? short(at, replicates > 1 ? 5 : 15);
}

/** Describes the given value, as in "at t = 5 s". */
function placeGiven(t: Strings, sample: Sample, prediction: Prediction): string {
  const words = predictionWords(t);
  const given = prediction.given === "x" ? sample.inputs[0] : sample.y;
  const value = `${scientific(givenText(sample, prediction))} ${given.unit ?? ""}`.trim();
  const place = words.at(bareName(given), value);
  return prediction.replicates > 1 ? words.meanOf(place, prediction.replicates) : place;
}

/** An unknown's name or row, and its series. It is empty for a lone value on a lone curve. */
export function labelOf(t: Strings, { fit }: Report, { name, row, curve }: Prediction): string {
  const own = name || (row === undefined ? "" : predictionWords(t).row(row + 1));
  return [own, fit.categories[0]?.values[curve]].filter(Boolean).join(", ");
}

export function entriesOf(
  t: Strings,
  sample: Sample,
  report: Report,
  prediction: Prediction,
): Entry[] {
  const { given, at, curve: group, replicates, found } = prediction;
  const sought = given === "x" ? sample.y : sample.inputs[0];
  const [place, label] = [placeGiven(t, sample, prediction), labelOf(t, report, prediction)];
  return (found ?? [])
    .slice(0, mostPredictions)
    .map(({ value, standardError, interval, lopsided, outside, index }) => ({
      symbol: [{ text: bareName(sought), italic: true }, ...(label ? upright(` (${label})`) : [])],
      value,
      error: standardError,
      source:
        given === "x"
          ? { kind: "prediction", x: at, group }
          : { kind: "inversePrediction", y: at, group, replicates, index },
      interval,
      lopsided,
      date: dateOf(sought, value, standardError),
      intervalDates: interval?.map((end) =>
        end === null ? undefined : dateOf(sought, end, standardError),
      ),
      unit: sought.calendar && standardError === null ? "" : unitOf(t, sought),
      meaning: outside ? predictionWords(t).atBeyond(place) : place,
      needsMeaning: true,
    }));
}

export const predictionEntries = (t: Strings, sample: Sample, report: Report): Entry[] =>
  report.predictions.list.flatMap((prediction) => entriesOf(t, sample, report, prediction));

/** Why a prediction has no answer, several, or a doubtful one. Empty if it has one good answer. */
function doubtAbout(
  t: Strings,
  { formula }: Report,
  { given, found, isTruncated }: Prediction,
): string {
  const words = predictionWords(t);
  if (!found) return words.unavailable;
  if (found.length === 0) return given === "x" ? words.undefinedThere : words.never;
  const isBeyond = found[0].outside;
  const shown = Math.min(found.length, mostPredictions);
  if (isTruncated) return words.moreThan(found.length, shown);
  const repeats = formula && contains(formula.expression, ({ op }) => /^(?:sin|cos|tan)$/.test(op));
  if (repeats && given === "y")
    return isBeyond ? words.nearest : words.amongData(found.length, shown);
  if (found.length > 1) return words.several(found.length, shown);
  return isBeyond ? words.beyond : "";
}

function doubtsOf(t: Strings, sample: Sample, report: Report): string[] {
  const words = predictionWords(t);
  const { list } = report.predictions;
  const doubts = list.map((prediction) => doubtAbout(t, report, prediction));
  const capital = (text: string) => text[0].toUpperCase() + text.slice(1);
  return [...new Set(doubts)].filter(Boolean).map((doubt) => {
    const doubted = list.filter((_, k) => doubts[k] === doubt);
    const [first] = doubted;
    const isOneQuestion =
      doubted.length === list.length &&
      list.every(({ at, name, row }) => at === first.at && !name && row === undefined);
    // With no number beside it, the sentence has to say what was asked.
    if (isOneQuestion)
      return first.found?.length
        ? doubt
        : words.withPlace(capital(placeGiven(t, sample, first)), doubt);
    const labels = doubted
      .slice(0, mostPredictions)
      .map((each) => labelOf(t, report, each) || placeGiven(t, sample, each));
    const listed = words.listed(labels, doubted.length - labels.length);
    return words.withPlace(
      listed,
      doubt === words.beyond && first.given === "y" ? words.beyondStandards : doubt,
    );
  });
}

/** What is in doubt about the predictions, and what their errors mean. */
export function predictionRemark(t: Strings, sample: Sample, report: Report): string {
  const words = predictionWords(t);
  const { list, unread, areTooMany } = report.predictions;
  const doubts = doubtsOf(t, sample, report);
  const withErrors = list.filter(({ found }) =>
    found?.some(({ standardError }) => standardError !== null),
  );
  const inverse = withErrors.filter(({ given }) => given === "y");
  const ofInverse = inverse.some(({ replicates }) => replicates > 1)
    ? words.replicatesError
    : words.inverseError;
  const meaning = inverse.length > 0 ? ofInverse : words.curveError;
  return t.sentences([
    areTooMany ? words.tooMany(count(mostUnknowns)) : "",
    ...unread.slice(0, 3).map((line) => words.unread(line.slice(0, 40))),
    ...doubts,
    withErrors.length > (doubts.length > 0 ? 1 : 0) ? meaning : "",
  ]);
}
