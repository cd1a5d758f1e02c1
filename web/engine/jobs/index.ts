// What the page can ask of the engine. A job takes the cache of fits and plain arguments.
import { analysisJobs } from "../analysis-jobs.js";
import { basicJobs } from "../basic-jobs.js";

export const jobs = { ...basicJobs, ...analysisJobs };

export type JobName = keyof typeof jobs;
export type JobArgs<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type JobResult<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;
