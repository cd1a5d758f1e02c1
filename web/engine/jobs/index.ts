// What the page can ask of the engine. A job takes the cache of fits and plain arguments.

import { code } from "./code.js";
import { comparison, exponential } from "./comparison.js";
import { descentStep, fittedValues, predictions, validation, working } from "./details.js";
import { formulaColumn } from "./formula-column.js";
import { checkFormula } from "./formula-fit.js";
import { followInputs, lexemes } from "./formula-text.js";
import { guides } from "./guides.js";
import { intervals, otherMinimum } from "./intervals.js";
import { overview } from "./overview.js";
import { remedies } from "./remedies.js";
import { report } from "./report.js";
import { drawSample, resampledFits, tradeoff } from "./resampling.js";

export const jobs = {
  overview,
  /** The overview once more, with the descent that it left for later. */
  slowDescent: overview,
  remedies,
  working,
  descentStep,
  predictions,
  validation,
  fittedValues,
  formulaColumn,
  code,
  report,
  intervals,
  otherMinimum,
  comparison,
  exponential,
  checkFormula,
  lexemes,
  followInputs,
  drawSample,
  resampledFits,
  tradeoff,
  guides,
};

export type JobName = keyof typeof jobs;
export type JobArgs<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type JobResult<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;
