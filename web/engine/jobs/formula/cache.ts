import type { Inference, InferOptions } from "../../../../wasm/library/inference.js";
import { LsqError } from "../../../../wasm/library/lsq-error.js";
import { pageError } from "../../../domain/failure.js";
import type { ModelSpec } from "../../../domain/fit/model-spec.js";
import { FitCache, type Solved } from "../fit-cache.js";
import { type Training, trainingOf } from "../training.js";
import { fitFormula, isFittedBySeries } from "./fit.js";
import { fitPeaks } from "./peaks.js";
import { undefinedAt } from "./undefined-rows.js";

/** The cache for every kind of model. The first screen's worker has no need of formulas and peaks. */
export class FormulaFitCache extends FitCache {
  override training(spec: ModelSpec): Training {
    if (spec.kind !== "formula") return super.training(spec);
    const { lsq, sample } = this;
    return trainingOf(lsq, sample, spec, isFittedBySeries(lsq, sample, spec));
  }

  /** If no series has a fit, none has a start, and only the fit itself knows why. */
  override infer(spec: ModelSpec, options?: InferOptions, center?: number): Inference {
    const inference = super.infer(spec, options, center);
    const { series, outcome } = this.fitted(spec).fit;
    if (!series || inference.defined || outcome === "found" || outcome === "tied") return inference;
    return { ...inference, reason: outcome };
  }

  protected override solve(spec: ModelSpec, training: Training): Solved {
    if (spec.kind !== "formula") return super.solve(spec, training);
    const solved = spec.peaks
      ? fitPeaks(this, training, spec, spec.peaks)
      : fitFormula(this, training, spec);
    return { alphaRange: null, ...solved };
  }

  protected override inTableRows(error: unknown, spec: ModelSpec, training: Training): unknown {
    if (!(error instanceof LsqError) || error.code === "undefinedAt") return error;
    if (error.code !== "undefinedRow") return super.inTableRows(error, spec, training);
    const fittedRow = Number(error.details.row) - 1;
    const index = training.train?.[fittedRow] ?? fittedRow;
    const held = spec.parameters.flatMap(({ name, fixed }) =>
      fixed === undefined ? [] : `${name} = ${fixed}`,
    );
    return held.length > 0
      ? pageError("undefinedWhenHeld", { held: held.join(", "), row: this.sample.rows[index] + 1 })
      : undefinedAt(this.sample, [index]);
  }
}
