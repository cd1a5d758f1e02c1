// What the programs need to know about one formula on several series.
import type { Difference } from "../../../../../wasm/library/inference.js";
import { parameterOfTerm } from "../../../../domain/fit/series-model.js";
import { upright } from "../../../../format/phrase.js";
import type { Entry } from "../../../../report/entry.js";
import type { CodeInput } from "../input.js";

/** SciPy's solver works on a column for every term, and beyond this many it takes minutes. */
const mostTermsInSciPy = 1600;

export const suitsSciPy = ({ fit: { series, terms } }: CodeInput) =>
  !series ||
  (terms.length <= mostTermsInSciPy && series.some(({ outcome }) => outcome === "found"));

/** The tests that a program repeats, each with the name of its statistic. */
export const testsOf = ({ statement }: CodeInput) =>
  statement.report.differences
    .filter(({ fValue, chiSquared }) => (fValue ?? chiSquared) !== null)
    .map((test) => ({ ...test, statistic: test.fValue === null ? "χ²" : "F" }));

function contrastEntry({ name, contrast }: Difference, isProfiled: boolean): Entry[] {
  if (!contrast || contrast.value === null) return [];
  const { kind, value, standardError: error, interval } = contrast;
  const [left, right] = [contrast.of, contrast.to].map(
    (series) => ({ op: "parameter", name: `${name}[${series}]` }) as const,
  );
  const op = kind === "ratio" ? "divide" : "subtract";
  return [
    {
      value,
      error,
      interval,
      unit: "",
      meaning: "",
      source: { kind: "expression", expression: { op, left, right } },
      symbol: upright(`${left.name} ${kind === "ratio" ? "/" : "-"} ${right.name}`),
      intervalText: isProfiled ? interval?.join() : undefined,
    },
  ];
}

/** The page words the ratio or difference of two series, and a program prints it as one more entry. */
export function withContrasts(input: CodeInput): CodeInput {
  const { statement } = input;
  const { differences, isProfiled } = statement.report;
  const contrasts = differences.flatMap((each) => contrastEntry(each, isProfiled));
  return { ...input, statement: { ...statement, entries: [...statement.entries, ...contrasts] } };
}

/** Python is given only the rows that are fitted. The library finds the others out for itself. */
export function withoutFailedSeries(input: CodeInput): CodeInput {
  const { series, fit, inputs, y, weights, deviations, xDeviations } = input;
  if (!series) return input;
  const kept = (values: Float64Array) =>
    values.filter((_, i) => fit.series?.[series[i]].outcome === "found");
  return {
    ...input,
    inputs: inputs.map(({ name, values }) => ({ name, values: kept(values) })),
    y: { ...y, values: kept(y.values) },
    weights: weights && kept(weights),
    deviations: deviations && kept(deviations),
    xDeviations: xDeviations && kept(xDeviations),
    series: kept(series),
  };
}

/** The bare name of a term, if it belongs to this entry's own series. */
export function nameInSeries({ fit }: CodeInput, { series }: Entry, term: number): string {
  const isOwn = series && fit.series?.[series.index].terms.includes(term);
  return isOwn ? parameterOfTerm(fit.terms[term]) : fit.terms[term];
}
