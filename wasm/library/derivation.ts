import type * as Native from "../generated/lsq.js";
import type { Core } from "./core.js";
import { settle } from "./fit.js";
import { type Data, readData } from "./input/data.js";
import { type Model, readModel } from "./input/model.js";
import { refuse } from "./messages.js";
import { termNames } from "./structure.js";

/** Exactly numerator / denominator, unless the denominator is 0. */
export type Quantity = Native.WorkedRow["y"];

/** The fields are described in core/fit/derivation.hpp. */
export interface Derivation extends Omit<Native.Derivation, "terms"> {
  terms: string[];
}

export function derive(core: Core, data: Data, model?: Model): Derivation {
  // The sums would be of points that the fit has shifted in x, which are not the caller's points.
  if (data?.xDeviations) refuse("cannotCombine", { first: "xDeviations", second: "derive" });
  const rows = readData(settle(core, data, model).data, model, "derive");
  const full = readModel(core, model, rows);
  const work = core.run((bindings) => bindings.derive(rows, full), rows);
  return { ...work, terms: termNames(core, rows.names, full) };
}
