import type { DescentOptions, Run } from "../../../wasm/library/descent.js";
import type { Fit } from "../../../wasm/library/fit.js";
import type { FullModel } from "../../../wasm/library/model.js";

export interface Column {
  name: string;
  values: Float64Array;
}

/** The rows that were fitted, and what the page made of them. */
export interface CodeScene {
  inputs: Column[];
  y: Column;
  weights?: Float64Array;
  model: FullModel;
  fit: Fit;
  descent: { options: DescentOptions; run: Run } | null;
}
