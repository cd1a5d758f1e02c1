// What a formula's numbers mean, in words.

import { type Meaning, refersToOrigin } from "../domain/fit/shapes.js";
import { bareName } from "../domain/formula/column-symbols.js";
import { toCell } from "../domain/table/dataset.js";
import type { Sample, Variable } from "../domain/table/sample.js";
import type { FittedFormula } from "../engine/jobs/formula/fit.js";
import { isoDate, short } from "../format/numbers.js";
import type { Strings } from "../locales/en.js";
import { reportWords } from "./words.js";

const timeUnits =
  /^(?:[fpnµμum]?s(?:ecs?)?|min(?:ute)?s?|h(?:ou)?rs?|h|d|days?|w(?:ee)?ks?|months?|[kMG]?(?:a|yrs?)|y|years?|seconds?|.?[秒分时天日周月年].?)$/;
const timeNames =
  /^(?:t|x|#|[A-Z]|column \d+)$|time|date|\bage\b|second|minute|hour|day|week|month|year|[时日天周月年]/i;

/** The meanings of numbers that are themselves an x. */
const placeMeanings: Meaning[] = ["centre", "halfway", "inflection", "lag", "delay", "joint"];

/** Whether x could be a time. A column with no unit and a generic name is assumed to be one. */
const mayBeTime = (x: Variable) =>
  x.calendar !== undefined || (x.unit ? timeUnits.test(x.unit) : timeNames.test(bareName(x)));

/**
 * Describes a parameter or a preset's quantity. On a date axis, a `value` that is an x is given as
 * a date.
 */
export function meaningText(
  t: Strings,
  sample: Sample,
  { origin }: Pick<FittedFormula, "origin">,
  meaning: Meaning,
  value?: number,
) {
  const words = reportWords(t);
  const [x] = sample.inputs;
  const place = (at: number) =>
    x.calendar ? isoDate(toCell(x, at)) : `${bareName(x)} = ${short(at, 15)}`;
  const isAtOrigin = refersToOrigin(meaning) && (meaning !== "phase" || origin !== 0 || x.calendar);
  const isDate = x.calendar && value !== undefined && placeMeanings.includes(meaning);
  const name = { ...words.meanings, ...(!mayBeTime(x) && words.timelessMeanings) }[meaning];
  const grain = x.calendar && ["day", "year"].includes(x.calendar.step) ? 10 : 19;
  if (isAtOrigin) return words.at(name, place(origin));
  return isDate ? `${name}: ${place(value).slice(0, grain)}` : name;
}

/**
 * The meanings of a formula's parameters when they have these values. They are empty unless there
 * is a preset.
 */
export function parameterMeanings(
  t: Strings,
  sample: Sample,
  formula: FittedFormula,
  values: number[],
) {
  const { preset, parameters } = formula;
  const instead: Record<string, Meaning | null> = Object.assign(
    {},
    ...parameters.map((name, j) => values[j] < 0 && preset?.ifNegative?.[name]),
  );
  return parameters.map((name, j) => {
    const usual = preset?.parameters[name];
    const meant = usual && (name in instead ? instead[name] : usual);
    return meant ? meaningText(t, sample, formula, meant, values[j]) : "";
  });
}
