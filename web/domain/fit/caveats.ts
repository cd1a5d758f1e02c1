// What a reader has to be told about a fit before they trust its numbers.
import type { Fit } from "../../../wasm/library/fit.js";
import type { Inference } from "../../../wasm/library/inference.js";
import type { Outcome } from "../../../wasm/library/outcome.js";
import type { FoundPeaks } from "../../../wasm/library/peaks/search.js";
import type { Sample } from "../table/sample.js";
import type { ModelSpec } from "./model-spec.js";

export type Caveat =
  /** The fit found no single finite minimum. It names the parameters that are in doubt. */
  | { kind: "outcome"; outcome: Exclude<Outcome, "found"> }
  | { kind: "fewerPointsThanParameters"; points: number; parameters: number }
  | { kind: "onePoint" | "sameX" | "sameY" | "redundantTerms" | "lassoNotConverged" }
  /** The series at these indexes have no result. */
  | { kind: "failedSeries"; series: number[] }
  | { kind: "unusedPenalty" }
  | ({ kind: "groupsRefused" } & NonNullable<Sample["refusedGroups"]>)
  /** The y or x columns have different units, or only some of them have errors. */
  | { kind: "mixedUnits" | "lackingErrors"; names: string[] }
  | { kind: "incompleteRows"; count: number }
  | { kind: "atBound"; terms: number[] }
  /** Another minimum is lower, or about as low. `values` are its parameters, the most different first. */
  | { kind: "lowerMinimum" | "otherMinimum"; values: { name: string; start: number }[] }
  | { kind: "unusedXErrors" | "lowCounts" }
  /** The search for peaks found none, or as many as can be fitted. */
  | { kind: "noPeaks" | "mostPeaks" }
  /** The residuals run in a pattern, or their scatter grows or shrinks with the curve. */
  | { kind: "pattern" | "fanOut" | "fanIn" };

export function otherMinimumOf({ alternative, coefficients, structure }: Fit): Caveat | undefined {
  if (!alternative) return undefined;
  const other = alternative.coefficients;
  const change = (j: number) =>
    Math.abs(other[j] - coefficients[j]) / (Math.abs(other[j]) + Math.abs(coefficients[j])) || 0;
  const values = [...structure.terms.keys()]
    .filter((j) => structure.terms[j].role !== "fixed")
    .sort((a, b) => change(b) - change(a))
    .map((j) => ({ name: structure.terms[j].name, start: other[j] }));
  return { kind: alternative.kind === "lower" ? "lowerMinimum" : "otherMinimum", values };
}

/**
 * Whether the reader has fixed a parameter, whose value may then be why the curve misses the
 * points.
 */
export const hasFixedParameter = (spec: ModelSpec, { structure }: Fit) =>
  spec.parameters.some(({ fixed }) => fixed !== undefined) &&
  structure.terms.some(({ role }) => role === "fixed");

export function residualCaveats(inference: Inference | null): Caveat[] {
  const { pattern, fanOut, spreadRatio } = inference?.diagnostics ?? {};
  if (pattern) return [{ kind: "pattern" }];
  return fanOut ? [{ kind: (spreadRatio ?? 1) > 1 ? "fanOut" : "fanIn" }] : [];
}

export function peakCaveats(spec: ModelSpec, found?: FoundPeaks): Caveat[] {
  if (found?.atLimit) return [{ kind: "mostPeaks" }];
  const wasSought = spec.kind === "formula" && spec.peaks?.count === "auto";
  return wasSought && found?.peaks.length === 0 ? [{ kind: "noPeaks" }] : [];
}

/** The most serious problem with the fit itself, if it has any. */
function mainCaveat(sample: Sample, spec: ModelSpec, fit: Fit): Caveat | undefined {
  const parameters = fit.structure.terms.filter(({ role }) => role !== "fixed").length;
  const tooFew = { kind: "fewerPointsThanParameters", points: fit.rows, parameters } as const;
  const { outcome } = fit;
  if (outcome !== "found" && (spec.kind === "formula" || outcome !== "notUnique"))
    return fit.rows < parameters ? tooFew : { kind: "outcome", outcome };
  if (spec.kind === "formula") return undefined;

  const isFlat = ([low, high]: number[]) => low === high;
  if (!fit.unique || parameters === fit.terms.length) {
    if (sample.rows.length === 1) return { kind: "onePoint" };
    if (spec.degree > 0 && sample.x && isFlat(sample.x.range)) return { kind: "sameX" };
    if (!fit.unique) return fit.rank === fit.rows ? tooFew : { kind: "redundantTerms" };
    if (isFlat(sample.y.range) && spec.fitIntercept) return { kind: "sameY" };
  }
  return fit.converged ? undefined : { kind: "lassoNotConverged" };
}

export function caveatsOf(sample: Sample, spec: ModelSpec, fit: Fit): Caveat[] {
  const { refusedGroups, incomplete } = sample;
  const failed = fit.series?.flatMap(({ outcome }, k) => (outcome === "found" ? [] : k)) ?? [];
  const polynomial = spec.kind === "formula" ? spec.polynomial : undefined;
  const caveats: (Caveat | false | undefined)[] = [
    failed.length > 0 ? { kind: "failedSeries", series: failed } : mainCaveat(sample, spec, fit),
    fit.atBound.length > 0 && {
      kind: "atBound",
      terms: fit.atBound.map((name) => fit.terms.indexOf(name)),
    },
    otherMinimumOf(fit),
    sample.mixedUnits && { kind: "mixedUnits", names: sample.mixedUnits },
    sample.lackingErrors && { kind: "lackingErrors", names: sample.lackingErrors },
    sample.hasUnusedXErrors && { kind: "unusedXErrors" },
    refusedGroups && { kind: "groupsRefused", ...refusedGroups },
    polynomial && polynomial.penalty !== "none" && { kind: "unusedPenalty" },
    incomplete > 0 && { kind: "incompleteRows", count: incomplete },
  ];
  return caveats.filter((caveat) => !!caveat);
}
