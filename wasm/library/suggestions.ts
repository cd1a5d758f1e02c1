import type * as Native from "../generated/lsq.js";
import { finite, listOf, whole } from "./checks.js";
import type { Core } from "./core.js";
import { type Data, readData } from "./data.js";
import { type DescentOptions, readOptions } from "./descent.js";
import { curveOf, type Fit } from "./fit.js";
import { type Model, readModel, readPenalized } from "./model.js";

export function suggestAlpha(core: Core, data: Data, model: Model): Native.AlphaSuggestion {
  const rows = readData(data, model, "suggestAlpha");
  const full = readPenalized(core, model, rows);
  const found = core.run((bindings) => bindings.suggestAlpha(rows, full), rows);
  return { ...found, alpha: Number(found.alpha.toPrecision(2)) };
}

export function suggestDegrees(core: Core, inputs: number, model?: Model): number[] {
  whole(1)(inputs, "inputs");
  const { interactionOnly } = readModel(
    core,
    model?.bounds ? { ...model, bounds: undefined } : model,
  );
  return core.run((bindings) => bindings.suggestDegrees(inputs, interactionOnly));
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
