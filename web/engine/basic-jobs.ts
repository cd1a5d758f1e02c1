// The jobs behind Learn's figures and the editing of a table or a formula. Every worker has them.
import { fittedValues } from "./jobs/details.js";
import { formulaColumn } from "./jobs/formula-column.js";
import { checkFormula } from "./jobs/formula-fit.js";
import { followInputs, lexemes } from "./jobs/formula-text.js";
import { guides } from "./jobs/guides.js";
import { overview } from "./jobs/overview.js";
import { drawSample } from "./jobs/resampling.js";

export const basicJobs = {
  overview,
  /** The overview once more, with the descent that it left for later. */
  slowDescent: overview,
  fittedValues,
  formulaColumn,
  checkFormula,
  lexemes,
  followInputs,
  drawSample,
  guides,
};
