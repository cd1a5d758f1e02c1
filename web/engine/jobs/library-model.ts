// From the page's description of a model to the library's options.
import { modelDefaults } from "../../../wasm/library/defaults.js";
import type { Engine } from "../../../wasm/library/engine.js";
import type { FullModel, Loss } from "../../../wasm/library/input/model.js";
import type { Span } from "../../domain/box.js";
import { takesDelta } from "../../domain/fit/losses.js";
import type { LinearSpec, Parameter } from "../../domain/fit/model-spec.js";
import { constraintsFor, isBasis, sizeSettings } from "../../domain/fit/model-spec.js";
import { centerOf, isSingleCurve, termNamed } from "../../domain/fit/polynomial.js";
import { rangeOf } from "../../domain/table/dataset.js";
import type { Sample } from "../../domain/table/sample.js";
import { firstOfEachGroup, type Rows, rowsOf } from "./training.js";

export const lossOf = (loss: Loss, delta: number | null) => ({
  loss,
  ...(takesDelta(loss) && delta !== null && { delta }),
});

/** `termOf` gives the library's name for a parameter, or undefined if the model lacks it. */
export function constraintsOf(
  parameters: Parameter[],
  termOf: (name: string) => string | undefined,
) {
  const { fixed, bounds, startValues } = constraintsFor(
    parameters.flatMap((each) => {
      const name = termOf(each.name);
      const start = each.fixed === undefined ? each.start : undefined;
      return name === undefined ? [] : { ...each, name, start };
    }),
  );
  const isGiven = (values: object) => Object.keys(values).length > 0;
  return {
    fixed,
    ...(isGiven(bounds) && { bounds }),
    ...(isGiven(startValues) && { start: startValues }),
  };
}

/** To constrain a coefficient of (x − center), the library has to fit in those powers. */
function polynomialConstraints(lsq: Engine, sample: Sample, spec: LinearSpec, model: FullModel) {
  // A polynomial has one minimum, so it needs no start.
  const parameters = spec.parameters.map((each) => ({ ...each, start: undefined }));
  if (parameters.length === 0) return {};
  const { terms } = lsq.expandTerms(rowsOf(sample, firstOfEachGroup(sample)).x, model);
  if (!isSingleCurve(sample) || isBasis(spec))
    return constraintsOf(parameters, (name) => terms.find((_, j) => name === `w${j}`));

  const center = centerOf(spec, sample);
  const termOf = (name: string) => {
    const term = termNamed(spec, sample, name);
    return term?.centred && center === 0 ? undefined : term;
  };
  const isCentred = spec.parameters.some(({ name }) => termOf(name)?.centred);
  return {
    ...constraintsOf(parameters, (name) => terms[termOf(name)?.index ?? -1]),
    ...(isCentred && { center }),
  };
}

/** The model, and with a penalty the weakest and strongest alpha worth trying. */
export function polynomialModel(lsq: Engine, sample: Sample, spec: LinearSpec, data: Rows) {
  const { degree, fitIntercept, interactionOnly, standardize, penalty, l1Ratio } = spec;
  const free: FullModel = {
    ...modelDefaults,
    degree,
    fitIntercept,
    interactionOnly,
    standardize,
    penalty,
    l1Ratio,
    alpha: spec.alpha ?? 1,
    ...lossOf(spec.loss, spec.delta),
    // The span is given, so that a fit to some of the rows has the same basis functions.
    ...(isBasis(spec) && {
      [sizeSettings[spec.kind]]: spec.count,
      ...(data.x instanceof Float64Array && { span: rangeOf(data.x) }),
    }),
    // Through the origin, only the slopes can differ.
    ...(sample.groups && {
      categories: Object.keys(data.x).slice(-1),
      parallel: spec.parallel && fitIntercept,
    }),
  };
  const model: FullModel = { ...free, ...polynomialConstraints(lsq, sample, spec, free) };
  if (penalty === "none") return { model, alphaRange: null };
  // The library suggests an alpha only for a model without bounds.
  const { weakest, strongest, alpha } = lsq.suggestAlpha(data, { ...model, bounds: undefined });
  return {
    model: { ...model, alpha: spec.alpha ?? alpha },
    alphaRange: [weakest, strongest] as Span,
  };
}
