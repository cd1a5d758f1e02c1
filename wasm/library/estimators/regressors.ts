import type { Engine } from "../engine.js";
import type { Fit } from "../fit.js";
import { finite, flag, optionsOf } from "../input/checks.js";
import type { Inputs, Numbers } from "../input/data.js";
import type { Model } from "../input/model.js";
import { refuse } from "../messages.js";

export interface LinearOptions {
  fitIntercept?: boolean;
}
export interface PenalizedOptions extends LinearOptions {
  alpha?: number;
}
export interface ElasticNetOptions extends PenalizedOptions {
  l1Ratio?: number;
}

export class Regressor {
  coef_?: number[];
  intercept_?: number;
  /** The library's own result. After a Pipeline's `fit`, it is the fit of the whole pipeline. */
  fit_?: Fit;
  readonly model: Model;
  private readonly engine: Engine;
  /** The same function of this step's own inputs. */
  private own?: Fit;

  constructor(engine: Engine, model: Model) {
    this.engine = engine;
    this.model = { fitIntercept: true, ...model };
  }

  fit(x: Inputs, y: Numbers, sampleWeight?: Numbers): this {
    const fit = this.engine.fit({ x, y, weights: sampleWeight }, this.model);
    const [first, ...rest] = fit.coefficients;
    return this.model.fitIntercept
      ? this.adopt(fit, rest, first, fit)
      : this.adopt(fit, fit.coefficients, 0, fit);
  }

  /** Takes on a fit that a Pipeline made from the untransformed inputs. */
  adopt(fit: Fit, coefficients: number[], intercept: number, own: Fit): this {
    this.fit_ = fit;
    this.coef_ = coefficients;
    this.intercept_ = intercept;
    this.own = own;
    return this;
  }

  predict(x: Inputs): number[] {
    return this.engine.predict(this.ownFit(), x);
  }

  score(x: Inputs, y: Numbers, sampleWeight?: Numbers): number {
    return scoreOf(this.engine, this.ownFit(), x, y, sampleWeight);
  }

  private ownFit(): Fit {
    return this.own ?? refuse("notFitted", { field: "regressor" });
  }
}

/** scikit-learn's R²: for a constant y, 1 if it is matched and 0 if not. */
export function scoreOf(
  engine: Engine,
  fit: Fit,
  x: Inputs,
  y: Numbers,
  weights?: Numbers,
): number {
  const { rSquared, perfect, constantY } = engine.score(fit, { x, y, weights });
  return constantY ? Number(perfect) : (rSquared ?? Number.NEGATIVE_INFINITY);
}

const linear = { fitIntercept: flag };
const penalized = { ...linear, alpha: finite };

export const checkLinear = optionsOf(linear);
export const checkPenalized = optionsOf(penalized);
export const checkElasticNet = optionsOf({ ...penalized, l1Ratio: finite });
