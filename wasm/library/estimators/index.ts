import type { Engine } from "../engine.js";
import { Pipeline, type Steps } from "./pipeline.js";
import {
  checkElasticNet,
  checkLinear,
  checkPenalized,
  type ElasticNetOptions,
  type LinearOptions,
  type PenalizedOptions,
  Regressor,
} from "./regressors.js";
import { PolynomialFeatures, type PolynomialOptions, StandardScaler } from "./transformers.js";

/** scikit-learn's names, as a thin layer over the same core. */
export interface Estimators {
  LinearRegression: new (options?: LinearOptions) => Regressor;
  Ridge: new (options?: PenalizedOptions) => Regressor;
  Lasso: new (options?: PenalizedOptions) => Regressor;
  ElasticNet: new (options?: ElasticNetOptions) => Regressor;
  PolynomialFeatures: new (options?: PolynomialOptions) => PolynomialFeatures;
  StandardScaler: new () => StandardScaler;
  Pipeline: { new <const Given extends Steps>(steps: Given): Pipeline<Given> };
}

export function createEstimators(engine: Engine): Estimators {
  const regressor = (
    name: string,
    penalty: Regressor["model"]["penalty"],
    check: typeof checkLinear,
  ) =>
    class extends Regressor {
      constructor(options?: LinearOptions) {
        super(engine, { penalty, ...check(options, name) });
      }
    };
  return {
    LinearRegression: regressor("LinearRegression", "none", checkLinear),
    Ridge: regressor("Ridge", "ridge", checkPenalized),
    Lasso: regressor("Lasso", "lasso", checkPenalized),
    ElasticNet: regressor("ElasticNet", "elasticNet", checkElasticNet),
    PolynomialFeatures: PolynomialFeatures.bind(null, engine),
    StandardScaler: StandardScaler.bind(null, engine),
    Pipeline: Pipeline.bind(null, engine) as Estimators["Pipeline"],
  };
}
