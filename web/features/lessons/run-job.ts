import type { RunJob } from "../../state/results.js";
import type { Parts } from "../../state/state.js";

/** Runs single jobs, ahead of those that the figure is waiting for. */
export const jobRunner =
  ({ results }: Parts<"results">): RunJob =>
  (job, args) =>
    new Promise((resolve, reject) =>
      results.first((runJob) => runJob(job, args).then(resolve, reject)),
    );
