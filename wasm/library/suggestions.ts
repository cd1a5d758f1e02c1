import type * as Native from "../generated/lsq.js";
import type { Core } from "./core.js";
import { type DescentOptions, readOptions } from "./descent/descent.js";
import { curveOf, type Fit } from "./fit.js";
import { finite, listOf, whole } from "./input/checks.js";
import { type Data, readData, readNoisyData } from "./input/data.js";
import { type Model, readModel, readPenalized } from "./input/model.js";

export function suggestAlpha(core: Core, data: Data, model: Model): Native.AlphaSuggestion {
  const rows = readData(data, model, "suggestAlpha");
  const full = readPenalized(core, model, rows);
  const found = core.run((bindings) => bindings.suggestAlpha(rows, full), rows);
  return { ...found, alpha: Number(found.alpha.toPrecision(2)) };
}

const cells = listOf((cell) => (typeof cell === "number" ? cell : Number.NaN));

export function suggestCounts(
  core: Core,
  y: ArrayLike<number>,
  deviations: ArrayLike<number>,
): boolean {
  const columns = [cells(y, "y"), cells(deviations, "deviations")] as const;
  return core.run((bindings) => bindings.isRootOfLowCounts(...columns));
}

export function suggestDegrees(core: Core, data: Data | number, model?: Model): number[] {
  const unbounded = model?.bounds ? { ...model, bounds: undefined } : model;
  if (typeof data === "object" && data !== null) {
    const rows = readNoisyData(data, model);
    const full = readModel(core, unbounded, rows);
    return core.run((bindings) => bindings.suitableDegrees(rows, full), rows);
  }
  const inputs = whole(1)(data, "inputs");
  const { interactionOnly } = readModel(core, unbounded);
  return core.run((bindings) => bindings.suggestDegrees(inputs, interactionOnly));
}

const errorOrNaN = (error: unknown, field: string) =>
  error === null ? Number.NaN : finite(error, field);

export function suggestSimplest(core: Core, errors: readonly (number | null)[]): number | null {
  const values = listOf(errorOrNaN)(errors, "errors");
  const index = core.run((bindings) => bindings.simplestWithLowestError(values));
  return index < 0 ? null : index;
}

export function suggestDescent(
  core: Core,
  fit: Fit,
  yRange: readonly [low: number, high: number],
  options?: DescentOptions,
): Native.DescentSuggestion {
  const { model, high: coefficients } = curveOf(fit);
  const rows = whole(1)(fit.rows, "fit.rows");
  const [low, high] = [0, 1].map((end) => finite(yRange?.[end], `yRange[${end}]`));
  const settings = readOptions(options);
  return core.run((bindings) =>
    bindings.suggestDescent(model, rows, coefficients[0].length, low, high, settings),
  );
}
