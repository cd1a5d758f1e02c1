import type * as Native from "../generated/lsq.js";
import { failureMessage, type SeriesFit } from "./series.js";

export type Outcome = Native.Fit["outcome"];

const listed = (names: string[]) =>
  names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names[0];

/** What is wrong with a fit, in English, or null. */
export function outcomeMessage(
  outcome: Outcome,
  undetermined: string[],
  series: SeriesFit[] | null,
): string | null {
  if (outcome === "found" || series?.every((each) => each.outcome !== "found"))
    return failureMessage(series);
  // The terms of the series that failed are undetermined too, but the outcome is not about them.
  const names = series ? undetermined.filter((name) => !name.endsWith("]")) : undetermined;
  return {
    notUnique: `The data cannot determine ${listed(names)}: other values fit just as well.`,
    atInfinity: `The best fit lies at infinity: it goes on improving with no limit to ${listed(names)}.`,
    notConverged: `The fit did not converge${names.length > 0 ? ` in ${listed(names)}` : ""}.`,
    tied: "A whole range of curves has the same absolute loss. This is one of them.",
  }[outcome];
}
