import type * as Native from "../../generated/lsq.js";
import { type Core, orNull } from "../core.js";
import { bases, descentDefaults } from "../defaults.js";
import { curveOf, settle } from "../fit.js";
import {
  callback,
  finite,
  flag,
  listOf,
  oneOf,
  optionsOf,
  positive,
  seed,
  whole,
} from "../input/checks.js";
import { type Data, type Inputs, readData, readInputs, readNoisyData } from "../input/data.js";
import { type Model, readAnyModel } from "../input/model.js";
import { interruptible } from "../interruption.js";
import { limits } from "../limits.js";
import { refuse } from "../messages.js";
import { withNames } from "../structure.js";
import { type Method, methods } from "./methods.js";
import type { Basis, Run } from "./run.js";

export type Step = Native.Step;

export interface DescentOptions extends Partial<Omit<Native.DescentOptions, "method" | "start">> {
  method?: Method;
  /**
   * The starting coefficients, aligned with `terms` and in the data's units. The default is zeros
   * or, for a formula, the model's `start` or one that leads to the fit.
   */
  start?: ArrayLike<number>;
  onProgress?: (share: number) => void;
}

const checkOptions = optionsOf({
  method: oneOf(methods),
  learningRate: positive,
  batchSize: whole(1),
  epochs: whole(0, limits.epochs),
  decay: finite,
  momentum: finite,
  tolerance: finite,
  shuffle: flag,
  sequential: flag,
  seed,
  basis: oneOf(bases),
  start: listOf(finite),
  startInBasis: flag,
  optimum: listOf(finite),
  frameEvery: whole(1),
  everyUpdate: flag,
  onProgress: callback,
});

export function readOptions(options: DescentOptions | undefined, model?: Native.Model) {
  const given = checkOptions(options, "options");
  if (given.optimum && model && !model.formula) refuse("needsFormula", { field: "optimum" });
  // A formula or a robust loss seldom converges in raw coordinates at the automatic rate, so those
  // are scaled.
  const needsScaling = model && (model.formula || model.loss !== "squared") && !given.learningRate;
  return {
    ...descentDefaults,
    optimum: [],
    ...(needsScaling && { basis: "auto" as const }),
    ...given,
  };
}

/**
 * A descent minimises the loss with the fit's final weights, and with any parameter at a bound
 * fixed there.
 */
function readSettled(core: Core, given: Data, givenModel?: Model) {
  if (readNoisyData(given, givenModel).series)
    refuse("cannotCombine", { first: "series", second: "descend" });
  const { data, model } = settle(core, given, givenModel);
  const rows = readData(data, model, "descend");
  return { rows, ...readAnyModel(core, model, rows) };
}

export function descend(core: Core, data: Data, model?: Model, options?: DescentOptions): Run {
  const { rows, native: full, parameters } = readSettled(core, data, model);
  const settings = readOptions(options, full);
  const progress = interruptible(settings.onProgress);
  const {
    epochs,
    losses,
    gaps,
    coefficients,
    positions,
    rows: pulling,
    ...run
  } = core.run((bindings) => bindings.descend(rows, full, settings, progress), rows);
  return {
    ...run,
    ...withNames(run.structure, rows, parameters),
    extent: { ...run.extent, radii: run.extent.radii.map(orNull) },
    frames: epochs.map((epoch, k) => ({
      epoch,
      loss: losses[k],
      gap: gaps[k],
      coefficients: coefficients[k],
      position: positions[k],
      row: pulling[k] < 0 ? null : pulling[k],
    })),
    method: settings.method,
    basis: run.basis as Basis,
    stableLearningRate: orNull(run.stableLearningRate),
    rateLimit: orNull(run.rateLimit),
  };
}

export function explainStep(
  core: Core,
  data: Data,
  model?: Model,
  options?: DescentOptions,
  epoch = 0,
): Step {
  const { rows, native: full } = readSettled(core, data, model);
  const settings = readOptions(options, full);
  finite(epoch, "epoch");
  return core.run((bindings) => bindings.explainStep(rows, full, settings, epoch), rows);
}

function unitMixes(run: Run): number[][] {
  return run.terms.map((_, j) => run.terms.map((_, i) => Number(i === j)));
}

export function coordinateCurves(core: Core, run: Run, x: Inputs): number[][] {
  const curve = curveOf(run);
  if (curve.model.formula) refuse("needsPolynomial", { field: "formula" });
  const rows = readInputs(x, run);
  return core.run((bindings) => bindings.predict(curve, rows, unitMixes(run)), rows);
}

export function coordinatesAround(core: Core, run: Run, center: number): number[][] {
  const curve = curveOf(run);
  finite(center, "center");
  return core.run((bindings) => bindings.expandAround(curve, center, unitMixes(run)));
}
