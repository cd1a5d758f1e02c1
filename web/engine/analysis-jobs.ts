// The jobs behind formulas, Learn's topics and Fit my data, which are downloaded when one is first needed.
import { code } from "./jobs/code.js";
import { comparison } from "./jobs/comparison.js";
import { histogram } from "./jobs/descriptive.js";
import { descentStep, fold, predictions, validation, working } from "./jobs/details.js";
import { formulaColumn } from "./jobs/formula/column.js";
import { checkFormula } from "./jobs/formula/fit.js";
import { followInputs, lexemes } from "./jobs/formula/text.js";
import { guides } from "./jobs/guides.js";
import { calculate, quickestRate, vary } from "./jobs/homework.js";
import { intervals, otherMinimum } from "./jobs/intervals.js";
import { remedies } from "./jobs/remedies.js";
import { report } from "./jobs/report.js";
import { resampledFits, tradeoff } from "./jobs/resampling.js";
import { coverage } from "./jobs/statistics/coverage.js";
import { influence } from "./jobs/statistics/influence.js";
import { residualChart } from "./jobs/statistics/residual-chart.js";
import { variation } from "./jobs/statistics/variation.js";

export const analysisJobs = {
  formulaColumn,
  checkFormula,
  lexemes,
  followInputs,
  guides,
  remedies,
  working,
  descentStep,
  predictions,
  validation,
  fold,
  code,
  report,
  histogram,
  intervals,
  otherMinimum,
  comparison,
  resampledFits,
  tradeoff,
  variation,
  influence,
  residualChart,
  coverage,
  calculate,
  quickestRate,
  vary,
};
