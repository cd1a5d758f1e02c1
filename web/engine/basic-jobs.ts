// The jobs behind Learn's first screen. Every worker has them, for the models that are no formula.
import { fittedValues } from "./jobs/details.js";
import { overview } from "./jobs/overview.js";
import { drawSample } from "./jobs/resampling.js";

export const basicJobs = {
  overview,
  /** The overview once more, with the descent that it left for later. */
  slowDescent: overview,
  fittedValues,
  drawSample,
};
