// This runs in the engine's worker, just before engine.worker.ts, which takes the jobs from here.
import { analysisJobs } from "./analysis-jobs.js";

declare global {
  var addedJobs: typeof analysisJobs | undefined;
}

globalThis.addedJobs = analysisJobs;
