// Whether the groups of a polynomial differ only in the intercept, as both views offer it.
import { nothing } from "lit/html.js";
import { changeModel } from "../../state/actions.js";
import type { Parts } from "../../state/state.js";
import { checkbox } from "../../ui/fields.js";

export function parallelChoice(state: Parts<"doc" | "view" | "t">) {
  const { sample, model } = state.doc;
  if (!sample.groups || model.kind !== "polynomial") return nothing;
  const { degree, fitIntercept, parallel } = model;
  if (degree === 0 || !fitIntercept) return nothing;
  return checkbox(state.t.settings.parallel, parallel, (on) =>
    changeModel(state, { parallel: on, shared: null }),
  );
}
