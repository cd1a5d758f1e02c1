import type { Caveat } from "../domain/fit/caveats.js";
import type { JobResult } from "../engine/jobs/index.js";
import type { Report } from "../engine/jobs/report.js";
import type { Results } from "../state/results.js";
import type { Parts } from "../state/state.js";

/** A follow-up job's result, if it has the same sample and arguments as the job `first`. */
function followUp<Name extends "intervals" | "otherMinimum">(
  { outcomes }: Results,
  first: "report" | "overview",
  name: Name,
): JobResult<Name> | undefined {
  const [before, after] = [outcomes[first], outcomes[name]];
  if (!before || after?.sample !== before.sample) return undefined;
  const asked: Record<string, unknown> = { ...before.args };
  const isSame = Object.entries(after.args).every(
    ([key, value]) => JSON.stringify(value) === JSON.stringify(asked[key]),
  );
  return isSame ? (after.result as JobResult<Name>) : undefined;
}

/** A result's caveats, with any other minimum that has been found since. */
export function caveatsOnShow(results: Results, job: "report" | "overview"): Caveat[] {
  const other = followUp(results, job, "otherMinimum");
  return [...(results.of(job)?.caveats ?? []), ...(other ? [other] : [])];
}

/** The latest report and the sample that it describes, which may briefly lag behind the table. */
export function shownReport({ doc, results }: Parts<"doc" | "results">) {
  const report = results.of("report");
  return { report, sample: (report && results.outcomes.report?.sample) || doc.sample };
}

/** The report with the profile intervals and caveats that its follow-up jobs have added. */
export const withFollowUps = (results: Results, report: Report): Report => ({
  ...report,
  ...followUp(results, "report", "intervals"),
  caveats: caveatsOnShow(results, "report"),
});
