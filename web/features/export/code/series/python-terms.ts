// In Python, the terms of several series are one array, coef, from which each row picks its own.
import { parameterOfTerm } from "../../../../domain/fit/series-model.js";
import type { CodeInput } from "../input.js";
import { code, pythonString } from "../text.js";

/** Says which series each number stands for. */
export function seriesKey({ fit }: CodeInput): string {
  const lines = (fit.series ?? []).map(
    ({ name, outcome }, k) =>
      `#   ${k} is ${pythonString(name)}${outcome === "found" ? "" : ", which has no result and is left out"}`,
  );
  return code`
# Each row's series is a number:
${lines.join("\n")}`;
}

/** The formula's arguments, each picked from `coef` for the series that the Python `series` gives. */
export function ownTerms({ fit }: CodeInput, series: string): string {
  const isShared = (term: number) => parameterOfTerm(fit.terms[term]) === fit.terms[term];
  return (fit.series?.[0].terms ?? [])
    .map((first) =>
      isShared(first) ? `coef[${first}]` : `coef[${first ? `${first} + ` : ""}${series}]`,
    )
    .join(", ");
}
