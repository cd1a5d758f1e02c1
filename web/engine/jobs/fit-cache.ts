import type { Inputs } from "../../../wasm/library/data.js";
import type { Engine } from "../../../wasm/library/engine.js";
import type { Fit } from "../../../wasm/library/fit.js";
import type { Inference, InferOptions } from "../../../wasm/library/inference.js";
import type { FullModel } from "../../../wasm/library/model.js";
import type { Span } from "../../domain/box.js";
import type { ModelSpec } from "../../domain/fit/model-spec.js";
import type { Sample } from "../../domain/table/sample.js";
import { type FittedFormula, fitFormula } from "./formula-fit.js";
import { polynomialModel } from "./library-model.js";
import { type Rows, rowsOf, type Training, trainingOf } from "./training.js";

export interface Fitted extends Training {
  /** What is in force. A formula's has the fit as its `start`, so that nothing searches again. */
  model: FullModel;
  /** The weakest and strongest alpha worth trying. */
  alphaRange: Span | null;
  fit: Fit;
  formula: FittedFormula | null;
}

/** A sample, and the latest answers about it, which several jobs share. */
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
    return trainingOf(this.lsq, this.sample, spec);
  }

  fitted(spec: ModelSpec): Fitted {
    return this.remember("fit", spec, () => {
      const { lsq, sample, onProgress } = this;
      const training = this.training(spec);
      if (spec.kind === "formula")
        return { ...training, alphaRange: null, ...fitFormula(this, training, spec) };
      const { model, alphaRange } = polynomialModel(lsq, sample, spec, training.data);
      const fit = lsq.fit(training.data, model, { onProgress });
      return { ...training, model, alphaRange, fit, formula: null };
    });
  }

  /** NaN where a formula has no value. */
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
    const { data, model } = this.fitted(spec);
    const weights = this.remember("weights", spec, () => {
      const median = data.weights?.toSorted()[data.y.length >> 1] ?? 1;
      return data.weights?.map((weight) => weight / median);
    });
    const centred = center ? { ...model, center } : model;
    return this.lsq.infer({ ...data, weights }, centred, { influence: false, ...options });
  }
}
