// What a fit of one formula to several series says about each of them.
import type * as Native from "../generated/lsq.js";
import { type Core, orNull } from "./core.js";
import { parseFormula, tokenize } from "./formula.js";
import type { SeriesTerms } from "./input/series.js";

export type SeriesOutcome = Native.SeriesResult["outcome"];

/** Unless it was `found`, a series' coefficients are NaN and its rows count in no statistic. */
export interface SeriesFit {
  name: string;
  outcome: SeriesOutcome;
  /** For each of the formula's parameters, its index in the fit's `terms`. */
  terms: number[];
  /** The parameters that a failure is about. */
  undetermined: string[];
  rows: number;
  rss: number | null;
  /** The RSS of the series' own mean. */
  totalSquares: number;
  rSquared: number | null;
}

export function seriesFits(results: Native.SeriesResult[], layout: SeriesTerms): SeriesFit[] {
  return results.map((result, k) => ({
    name: layout.series[k],
    ...result,
    terms: layout.indexes[k],
    undetermined: result.undetermined.map((parameter) => layout.parameters[parameter]),
    rss: orNull(result.rss),
    rSquared: orNull(result.rSquared),
  }));
}

const reasons = {
  tooFewRows: "it has too few points",
  flat: "it is flat",
  undefined: "the formula has no value at one of its points",
  notUnique: "its points do not determine the curve",
  atInfinity: "its best fit lies at infinity",
  notConverged: "its fit did not converge",
};

/** Names the first few series that failed, in English. Null if none did. */
export function failureMessage(series: SeriesFit[] | null): string | null {
  const failures = (series ?? []).flatMap(({ name, outcome }) =>
    outcome === "found" ? [] : `${name} has no result: ${reasons[outcome]}.`,
  );
  if (failures.length > 3) failures.splice(2, Infinity, `Nor have ${failures.length - 2} more.`);
  return failures.join(" ") || null;
}

/**
 * A quantity as the core takes it. One that names a parameter with no series, as ln(2)*tau does,
 * becomes a formula for each series. Any other stays as it is.
 */
export function quantityForEach(core: Core, quantity: string, layout: SeriesTerms): string[] {
  const { parameters, terms, series } = layout;
  const unshared = parameters.filter((name) => !terms.includes(name));
  const names = [...unshared, ...terms];
  // A mistake is then reported at its place in the text that was given.
  parseFormula(core, quantity, names, { closed: true });
  const bare = tokenize(core, quantity, names).filter(
    ({ kind, text }) => (kind === "name" || kind === "quoted") && unshared.includes(text),
  );
  if (bare.length === 0) return [quantity];
  return series.map((name) =>
    bare.reduceRight(
      (formula, { text, from, to }) =>
        `${formula.slice(0, from)} ${text}[${name}]${formula.slice(to)}`,
      quantity,
    ),
  );
}
