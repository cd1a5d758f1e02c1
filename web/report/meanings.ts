// What a formula's numbers are called, what they mean, and their units.

import type { Fit } from "../../wasm/library/fit.js";
import { type Meaning, refersToOrigin, unitOfMeaning } from "../domain/fit/shapes.js";
import { bareName } from "../domain/formula/column-formula.js";
import { toCell } from "../domain/table/dataset.js";
import type { Sample, Variable } from "../domain/table/sample.js";
import type { FittedFormula } from "../engine/jobs/formula-fit.js";
import { isoDate, short } from "../format/numbers.js";
import type { Strings } from "../locales/en.js";
import { powersOfParameters, unitOfExpression } from "./formula-units.js";
import { unitOf, unitPer } from "./units.js";
import { reportWords } from "./words.js";

function unitFor(t: Strings, { inputs, y }: Sample, meaning: Meaning): string {
  const [across, up] = [unitOf(t, inputs[0]), unitOf(t, y)];
  const factor = (unit: string) => (/[/ ]/.test(unit) ? `(${unit})` : unit);
  // Half a unit would pass for the whole, so a column without one stands in by name: counts·keV.
  const sides = [up || bareName(y), across || bareName(inputs[0])];
  return {
    "": "",
    x: across,
    y: up,
    rad: "rad",
    xy: (up || across) && sides.map(factor).join("·"),
    "y/x": unitPer(t, up, across, 1),
    "1/x": unitPer(t, "", across, 1),
    "rad/x": unitPer(t, "rad", across, 1),
  }[unitOfMeaning[meaning]];
}

const timeUnits =
  /^(?:[fpnµμum]?s(?:ecs?)?|min(?:ute)?s?|h(?:ou)?rs?|h|d|days?|w(?:ee)?ks?|months?|[kMG]?(?:a|yrs?)|y|years?|seconds?|.?[秒分时天日周月年].?)$/;
const timeNames =
  /^(?:t|x|#|[A-Z]|column \d+)$|time|date|\bage\b|second|minute|hour|day|week|month|year|[时日天周月年]/i;

/** A column with no unit and no telling name gets the benefit of the doubt. */
const mayBeTime = (x: Variable) =>
  x.calendar !== undefined || (x.unit ? timeUnits.test(x.unit) : timeNames.test(bareName(x)));

/** For a parameter or a usual quantity. With its `value`, a place among dates is given as a date too. */
export function describeMeaning(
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
  const isDate = x.calendar && value !== undefined && ["centre", "halfway"].includes(meaning);
  const name = { ...words.meanings, ...(!mayBeTime(x) && words.timelessMeanings) }[meaning];
  const grain = x.calendar && ["day", "year"].includes(x.calendar.step) ? 10 : 19;
  return {
    unit: unitFor(t, sample, meaning),
    meaning: isAtOrigin
      ? words.at(name, place(origin))
      : isDate
        ? `${name}: ${place(value).slice(0, grain)}`
        : name,
  };
}

/** In the order of the fit's terms. A formula of the reader's own has units but no meanings. */
export function describeParameters(t: Strings, sample: Sample, formula: FittedFormula, fit: Fit) {
  const { preset } = formula;
  const powers = powersOfParameters(formula);
  const instead: Record<string, Meaning | null> = Object.assign(
    {},
    ...fit.terms.map((name, j) => fit.coefficients[j] < 0 && preset?.ifNegative?.[name]),
  );
  return fit.structure.terms.map(({ name }, j) => {
    const usual = preset?.parameters[name];
    const meant = usual && (name in instead ? instead[name] : usual);
    return {
      unit: usual
        ? unitFor(t, sample, usual)
        : unitOfExpression(t, sample, { op: "parameter", name }, powers),
      meaning: meant ? describeMeaning(t, sample, formula, meant, fit.coefficients[j]).meaning : "",
    };
  });
}
