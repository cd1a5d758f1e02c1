import type { Model as FullModel } from "../generated/lsq.js";
import { finite, flag, oneOf, optionsOf, whole } from "./checks.js";
import type { Core } from "./core.js";
import { limits } from "./limits.js";
import { refuse } from "./messages.js";

export type { FullModel };

/**
 * Defaults: degree 1, an intercept, no penalty; with one, alpha 1 and l1Ratio 0.5.
 * The objectives are scikit-learn's.
 */
export type Model = Partial<FullModel>;

const checkModel = optionsOf({
  degree: whole(0, limits.degree),
  fitIntercept: flag,
  interactionOnly: flag,
  standardize: flag,
  penalty: oneOf(["none", "ridge", "lasso", "elasticNet"]),
  alpha: finite,
  l1Ratio: finite,
  penalizeIntercept: flag,
});

export function readModel(model: Model | undefined): FullModel {
  const given = checkModel(model, "model");
  // A forgotten `penalty` would otherwise give a plain fit without a word.
  for (const field of ["alpha", "l1Ratio"]) {
    if (field in given && !given.penalty) refuse("needsPenalty", { field });
  }
  return {
    degree: 1,
    fitIntercept: true,
    interactionOnly: false,
    standardize: false,
    penalty: "none",
    alpha: 1,
    l1Ratio: 0.5,
    penalizeIntercept: false,
    ...given,
  };
}

/** The names that scikit-learn gives: "1", "x0", "x0^2", "x0 x1". */
export function termNames(core: Core, inputs: readonly string[], model: FullModel): string[] {
  const terms = core.run((bindings) => bindings.termPowers(inputs.length, model));
  return terms.map((powers) => {
    let name = "";
    powers.forEach((power, input) => {
      if (power > 0) name += `${name && " "}${inputs[input]}${power > 1 ? `^${power}` : ""}`;
    });
    return name || "1";
  });
}
