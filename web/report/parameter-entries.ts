// A fit's parameters, each with its unit and its meaning.

import { isSingleCurve } from "../domain/fit/polynomial.js";
import { parameterOfTerm } from "../domain/fit/series-model.js";
import { bareName } from "../domain/formula/column-symbols.js";
import type { Sample } from "../domain/table/sample.js";
import type { Estimate } from "../engine/jobs/estimates.js";
import type { FittedFormula } from "../engine/jobs/formula/fit.js";
import type { Report } from "../engine/jobs/report.js";
import { shiftBy } from "../format/equation.js";
import { parameterSymbol } from "../format/formula.js";
import { isoDate, short, superscript } from "../format/numbers.js";
import { upright } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import type { Entry } from "./entry.js";
import { inputSymbols, measurementOf } from "./equation.js";
import { parameterMeanings } from "./meanings.js";
import { inSeries } from "./series/entry.js";
import { termSymbol } from "./term-names.js";
import { unitOf, unitText } from "./units.js";
import { reportWords } from "./words.js";

export interface ParameterEntry extends Entry {
  /** What the settings call it, which is the same in every series. */
  name: string;
  estimate: Estimate;
}

type Description = Pick<Entry, "meaning" | "needsMeaning">;

const symbolOf = (name: string) => ({ text: parameterSymbol(name), italic: true });

/** If x has no unit the slope shows none, so the meaning gives y's full name, with its unit. */
function slopeMeaning(t: Strings, { inputs: [x], y }: Sample): string {
  const rise = unitOf(t, x) ? bareName(y) : y.name;
  return reportWords(t).coefficients.slope(rise, x.calendar ? unitOf(t, x) : bareName(x));
}

/** For a term of a fit to groups: what it is, and the group whose indicator is in it, if any is. */
function partsOfTerm(t: Strings, sample: Sample, { fit, model, center }: Report, term: number) {
  const [power, ...indicators] = fit.structure.terms[term].powers;
  const [x] = inputSymbols(sample);
  const symbol = x + (power > 1 ? superscript(power) : "");
  const slope = model.degree === 1 ? t.slope : t.landscape.coefficientOf(symbol);
  const { values } = fit.categories[0];
  const what = power ? slope : t.intercept;
  // The equations are in (x − center), and only the highest power is the same from either origin.
  const isAsWritten = center === 0 || power === model.degree;
  return {
    what: isAsWritten ? what : reportWords(t).coefficients.fromZero(what, x),
    power,
    group: values[1 + indicators.indexOf(1)],
    baseline: values[0],
  };
}

function groupMeaning(t: Strings, sample: Sample, report: Report, term: number): string {
  const words = reportWords(t).groups;
  const { what, power, group, baseline } = partsOfTerm(t, sample, report, term);
  if (group !== baseline) return words.difference(what, group, baseline);
  return power > 0 && report.model.parallel ? words.shared(what) : words.of(what, baseline);
}

function describeCoefficient(t: Strings, sample: Sample, report: Report, estimate: Estimate) {
  const { fit, center } = report;
  const { name, term, centred } = estimate;
  const { x, inputs } = sample;
  const words = reportWords(t).coefficients;
  const { degree } = fit.structure.terms[term];
  const symbols = [...inputSymbols(sample), ...fit.inputs.slice(inputs.length)];
  const isOfGroup = x !== null && !isSingleCurve(sample);

  const meaning = () => {
    if (isOfGroup) return groupMeaning(t, sample, report, term);
    if (centred && degree === 0) return words.intercept(`${symbols[0]} = ${short(center, 15)}`);
    if (centred) {
      const power = degree > 1 ? superscript(degree) : "";
      return t.landscape.coefficientOf(`(${symbols[0]}${shiftBy(center)})${power}`);
    }
    if (degree === 0 && (!x || fit.basisFunctions)) return t.intercept;
    if (degree === 0 && x)
      return words.intercept(`${bareName(x)} = ${x.calendar ? isoDate(x.calendar.origin) : 0}`);
    if (name === "slope") return slopeMeaning(t, sample);
    return t.landscape.coefficientOf(termSymbol({ ...fit, inputs: symbols }, term));
  };
  return {
    meaning: meaning(),
    needsMeaning: isOfGroup || centred || (center !== 0 && degree === 0),
  } satisfies Description;
}

function parameterEntry(
  t: Strings,
  sample: Sample,
  report: Report,
  estimate: Estimate,
  { meaning, needsMeaning }: Description,
): ParameterEntry {
  const { fit, formula, spec } = report;
  const words = reportWords(t);
  const name = fit.series ? parameterOfTerm(estimate.name) : estimate.name;
  const isLine =
    spec.kind !== "formula" || spec.polynomial !== undefined || formula?.preset?.shape === "line";
  const word = isLine && (name === "slope" || name === "intercept") ? t[name] : undefined;
  const remark =
    estimate.fixed === undefined
      ? formula && estimate.undetermined && words.undetermined
      : name !== formula?.preset?.seriesValue && words.fixed;
  return {
    ...measurementOf(sample, report, estimate),
    name,
    estimate,
    bounds: spec.parameters.find((each) => each.name === name)?.bounds,
    source: { kind: "expression", expression: { op: "parameter", name: estimate.name } },
    unit: unitText(t, report.termUnits[estimate.term]),
    symbol: word ? upright(word) : [symbolOf(name)],
    meaning: remark || (isLine && name === "slope" ? slopeMeaning(t, sample) : meaning),
    needsMeaning: needsMeaning || Boolean(remark),
  };
}

/**
 * A parameter has one entry if it is shared or fixed, and otherwise one for each series with a
 * result.
 */
function formulaEntries(t: Strings, sample: Sample, report: Report, formula: FittedFormula) {
  const { fit, equations } = report;
  const { parameters, preset } = formula;
  const meanings = equations.map((own) =>
    parameterMeanings(
      t,
      sample,
      formula,
      own.map(({ value }) => value),
    ),
  );
  const found = [...equations.keys()].filter(
    (k) => (fit.series?.[k].outcome ?? "found") === "found",
  );
  // With no result at all, the parameters are still listed, so that they can be held or shared.
  const shown = found.length > 0 ? found : [0];
  const order = preset ? Object.keys(preset.parameters) : parameters;
  const places = order.map((name) => parameters.indexOf(name)).filter((j) => j >= 0);
  return places.flatMap((j) => {
    const entryOf = (k: number) =>
      parameterEntry(t, sample, report, report.parameters[equations[k][j].term], {
        meaning: meanings[k][j],
      });
    const first = entryOf(shown[0]);
    const isFixed = first.fixed && first.name !== preset?.seriesValue;
    if (isFixed || first.name === first.estimate.name) return [first];
    return shown.map((k) => inSeries(report, k, entryOf(k)));
  });
}

/** The entries in a preset's order or the equation's, so a polynomial's run from the highest power down. */
export function parameterEntries(t: Strings, sample: Sample, report: Report): ParameterEntry[] {
  if (report.formula) return formulaEntries(t, sample, report, report.formula);
  const entries = report.parameters.map((estimate) =>
    parameterEntry(t, sample, report, estimate, describeCoefficient(t, sample, report, estimate)),
  );
  return isSingleCurve(sample) && !report.fit.basisFunctions ? entries.reverse() : entries;
}

/** The other groups' own coefficients: the baseline's, plus their difference from it. */
export function groupEntries(t: Strings, sample: Sample, report: Report): Entry[] {
  return report.groupCoefficients.map((coefficient) => {
    const { term, difference } = coefficient;
    const { what, group } = partsOfTerm(t, sample, report, difference);
    const [left, right] = [term, difference].map(
      (j) => ({ op: "parameter", name: `w${j}` }) as const,
    );
    return {
      ...measurementOf(sample, report, coefficient),
      source: { kind: "expression", expression: { op: "add", left, right } },
      symbol: [symbolOf(`w${term}`), { text: "+" }, symbolOf(`w${difference}`)],
      unit: unitText(t, report.termUnits[term]),
      meaning: reportWords(t).groups.of(what, group),
      needsMeaning: true,
    };
  });
}
