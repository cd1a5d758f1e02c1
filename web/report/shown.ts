import type { Parts } from "../state/state.js";

/** The latest report, with the sample that it is about, which trails the table by a moment. */
export function shownReport({ doc, results }: Parts<"doc" | "results">) {
  const report = results.of("report");
  return { report, sample: (report && results.outcomes.report?.sample) || doc.sample };
}
