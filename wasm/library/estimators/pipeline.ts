import type { Engine } from "../engine.js";
import type { Fit } from "../fit.js";
import { isList } from "../input/checks.js";
import type { Inputs, Numbers } from "../input/data.js";
import { refuse } from "../messages.js";
import { Regressor, scoreOf } from "./regressors.js";
import { PolynomialFeatures, StandardScaler, Transformer } from "./transformers.js";

export type Steps = readonly (readonly [string, Transformer | Regressor])[];

export type NamedSteps<Given extends Steps> = {
  [Step in Given[number] as Step[0]]: Step[1];
};

function isValid(steps: Steps): boolean {
  if (!isList(steps) || steps.length === 0 || steps.some((step) => !isList(step))) return false;
  const fits = ([name, step]: Steps[number], i: number) =>
    typeof name === "string" &&
    (step instanceof Transformer || (step instanceof Regressor && i === steps.length - 1));
  return steps.every(fits) && new Set(steps.map(([name]) => name)).size === steps.length;
}

/**
 * Rounding the powers of x would cost digits, so PolynomialFeatures, and a StandardScaler after it,
 * are handed to the core as a degree and a flag. Other steps are applied one after another.
 */
export class Pipeline<Given extends Steps = Steps> {
  readonly namedSteps: NamedSteps<Given>;
  private readonly engine: Engine;
  private readonly transformers: Transformer[];
  private readonly regressor?: Regressor;
  private fitted?: { applied: Transformer[]; fit: Fit };

  constructor(engine: Engine, steps: Given) {
    if (!isValid(steps)) refuse("badPipeline", {});
    this.engine = engine;
    this.namedSteps = Object.fromEntries(steps) as NamedSteps<Given>;
    this.transformers = steps.map(([, step]) => step).filter((step) => step instanceof Transformer);
    this.regressor = steps.map(([, step]) => step).find((step) => step instanceof Regressor);
  }

  fit(x: Inputs, y?: Numbers, sampleWeight?: Numbers): this {
    const inputs = [x];
    for (const step of this.transformers) {
      inputs.push(step.fitTransform(inputs[inputs.length - 1], y, sampleWeight));
    }
    const { regressor, transformers } = this;
    if (!regressor) return this;

    const applied = [...transformers];
    // Centred terms without an intercept are no polynomial that the core knows.
    const scaled = regressor.model.fitIntercept && applied.at(-1) instanceof StandardScaler;
    if (scaled) applied.pop();
    const polynomial =
      applied.at(-1) instanceof PolynomialFeatures
        ? (applied.pop() as PolynomialFeatures)
        : undefined;
    const data = { x: inputs[applied.length], y: y as Numbers, weights: sampleWeight };
    const { fitIntercept = true } = regressor.model;
    const bias = polynomial?.includeBias ?? false;
    const fit = this.engine.fit(data, {
      ...regressor.model,
      degree: polynomial?.degree ?? 1,
      interactionOnly: polynomial?.interactionOnly ?? false,
      fitIntercept: fitIntercept || bias,
      penalizeIntercept: !fitIntercept,
      standardize: scaled,
    });

    const coefficients = fit.coefficients.map((value, j) => value * (fit.scaling?.scales[j] ?? 1));
    let intercept = 0;
    if (fitIntercept) {
      // Centred terms have mean 0, so their intercept is the mean of y.
      intercept = (scaled ? this.engine.fit(data, { degree: 0 }) : fit).coefficients[0];
      coefficients.splice(0, 1, ...(bias ? [0] : []));
    }
    // The last step also works on its own, on rows that the others have transformed.
    const own = this.engine.fit({ ...data, x: inputs[inputs.length - 1] }, regressor.model);
    regressor.adopt(fit, coefficients, intercept, own);
    this.fitted = { applied, fit };
    return this;
  }

  transform(x: Inputs): Inputs {
    return through(this.transformers, x);
  }

  predict(x: Inputs): number[] {
    const { applied, fit } = this.fitted ?? refuse("notFitted", { field: "Pipeline" });
    return this.engine.predict(fit, through(applied, x));
  }

  score(x: Inputs, y: Numbers, sampleWeight?: Numbers): number {
    const { applied, fit } = this.fitted ?? refuse("notFitted", { field: "Pipeline" });
    return scoreOf(this.engine, fit, through(applied, x), y, sampleWeight);
  }
}

function through(transformers: Transformer[], x: Inputs): Inputs {
  return transformers.reduce<Inputs>((current, step) => step.transform(current), x);
}
