import type { Engine } from "../../../wasm/library/engine.js";
import type { Fit } from "../../../wasm/library/fit.js";
import type { Inference, InferOptions } from "../../../wasm/library/inference.js";
import type { Data, Inputs } from "../../../wasm/library/input/data.js";
import type { FullModel } from "../../../wasm/library/input/model.js";
import type { Details } from "../../../wasm/library/lsq-error.js";
import { LsqError } from "../../../wasm/library/lsq-error.js";
import type { ErrorCode } from "../../../wasm/library/messages.js";
import { errorMessages } from "../../../wasm/library/messages.js";
import type { Span } from "../../domain/box.js";
import { pageError } from "../../domain/failure.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import type { Sample } from "../../domain/table/sample.js";
import type { FittedFormula } from "./formula/fit.js";
import { polynomialModel } from "./library-model.js";
import { asRows, type Rows, rowsOf, type Training, trainingOf } from "./training.js";

/**
 * `data` and `model` are an ordinary weighted problem that has this fit as its solution: errors
 * that depend on the curve have their final sizes, and a parameter at its bound is fixed there.
 */
export interface Fitted extends Training {
  model: FullModel;
  /**
   * The original problem. A formula has the fit as its `start`, so that no later call searches
   * again.
   */
  asked: { data: Data; model: FullModel };
  /** The weakest and strongest alpha worth trying. */
  alphaRange: Span | null;
  fit: Fit;
  formula: FittedFormula | null;
}

export type Solved = Pick<Fitted, "model" | "alphaRange" | "fit" | "formula">;

/**
 * A sample and the latest results computed from it, which several jobs share. It fits the models
 * that are linear in their coefficients, and `FormulaFitCache` adds the rest.
 */
export class FitCache {
  readonly lsq: Engine;
  readonly sample: Sample;
  onProgress?: (share: number) => void;
  private readonly remembered = new Map<string, { key: string; value: unknown }>();

  constructor(lsq: Engine, sample: Sample) {
    this.lsq = lsq;
    this.sample = sample;
  }

  remember<T>(slot: string, dependsOn: unknown, work: () => T): T {
    const key = JSON.stringify(dependsOn);
    if (this.remembered.get(slot)?.key !== key) this.remembered.set(slot, { key, value: work() });
    return this.remembered.get(slot)?.value as T;
  }

  rows(indexes: number[] | null, grouped = true): Rows {
    return rowsOf(this.sample, indexes, grouped);
  }

  training(spec: ModelSpec): Training {
    return trainingOf(this.lsq, this.sample, spec, true);
  }

  fitted(spec: ModelSpec): Fitted {
    return this.remember("fit", spec, () => {
      const training = this.training(spec);
      try {
        const solved = this.solve(spec, training);
        const asked = { data: training.noisy ?? training.data, model: solved.model };
        const isOrdinary = !training.noisy && !solved.model.bounds;
        return { ...training, ...solved, asked, ...(!isOrdinary && this.settle(spec, asked)) };
      } catch (error) {
        throw this.inTableRows(error, spec, training);
      }
    });
  }

  /** The fitted values at these inputs, with NaN where a formula is undefined. */
  valuesOf(fit: Fit, at: Inputs): number[] {
    const { lsq } = this;
    return fit.structure.kind === "formula" ? lsq.curves(fit, at)[0] : lsq.predict(fit, at);
  }

  /**
   * With a `center`, a polynomial's coefficients are those of the powers of (x − center).
   * The library's new point has weight 1, which depends on the units, so the weights are scaled to
   * make it a typical one.
   */
  infer(spec: ModelSpec, options?: InferOptions, center?: number): Inference {
    const { data, asked } = this.fitted(spec);
    const typical = (weights: Float64Array) =>
      this.remember("weights", spec, () => {
        const median = weights.toSorted()[weights.length >> 1];
        return weights.map((weight) => weight / median);
      });
    // Error bars that are scaled to the scatter are only weights.
    const isScaled = spec.errorBars === "relative" && this.sample.deviations;
    const rows = isScaled ? data : asked.data;
    const weights = rows.weights && typical(rows.weights as Float64Array);
    const model = center ? { ...asked.model, center } : asked.model;
    return this.lsq.infer({ ...rows, weights }, model, {
      influence: false,
      profile: false,
      differences: false,
      ...options,
    });
  }

  protected solve(spec: ModelSpec, training: Training): Solved {
    const { lsq, sample, onProgress } = this;
    if (spec.kind === "formula") throw pageError("notLoaded", {});
    const { model, alphaRange } = polynomialModel(lsq, sample, spec, training.data);
    const fit = lsq.fit(training.noisy ?? training.data, model, { onProgress });
    return { model, alphaRange, fit, formula: null };
  }

  private settle(
    spec: ModelSpec,
    asked: Fitted["asked"],
  ): Pick<Fitted, "data" | "model" | "weights"> {
    const settled = this.lsq.settle(asked.data, asked.model);
    const { deviations, ...points } = asRows(settled.data);
    const weights = deviations?.map((sigma) => sigma ** -2) ?? points.weights;
    const isKnown = spec.errorBars === "absolute" && this.sample.deviations;
    return {
      data: isKnown ? { ...points, deviations } : { ...points, weights },
      model: settled.model as FullModel,
      weights,
    };
  }

  /**
   * Renumbers the row in an error, from the rows that the library was given to those of the table.
   */
  protected inTableRows(error: unknown, _: ModelSpec, { train }: Training): unknown {
    if (!(error instanceof LsqError) || typeof error.details.row !== "number") return error;
    const index = train?.[error.details.row - 1] ?? error.details.row - 1;
    const row = this.sample.rows[index] + 1;
    const details = { ...error.details, row };
    const word = errorMessages[error.code as ErrorCode] as (facts: Details) => string;
    return new LsqError(error.code, word(details), details);
  }
}
