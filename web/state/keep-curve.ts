// Writes the current fit as a kept curve, in the format of domain/formula/kept-curves.ts.

import { along, evenly, type Span } from "../domain/box.js";
import { snap } from "../format/numbers.js";
import type { RunJob } from "./results.js";
import type { Parts } from "./state.js";

/** A polynomial is kept as its values at Chebyshev nodes, which define it with the least rounding. */
export async function fitAsKeptCurve({ doc, view }: Parts<"doc" | "view">, runJob: RunJob) {
  const spec = doc.model;
  const { range } = doc.sample.inputs[0];
  const span = range[0] < range[1] ? range : view.box.x;
  const { fit, model } = await runJob("report", {
    model: spec,
    across: null,
    quantities: [],
    readX: null,
    readY: null,
  });
  if (spec.kind === "formula") {
    const values = fit.terms.map((name, j) => `${name}=${fit.coefficients[j]}`);
    return { model, curve: `${model.formula}; ${values.join(" ")}`.trim() };
  }
  const basis = fit.basisFunctions;
  const nodes = Array.from({ length: model.degree + 1 }, (_, i) => {
    const share = (1 - Math.cos((Math.PI * i) / (model.degree || 1))) / 2;
    return [snap(along(span, share), (span[1] - span[0]) / 2000)];
  });
  // Twice as many points as terms leave no basis function in doubt.
  const places = basis ? evenly(basis.span as Span, 2 * fit.terms.length).map((x) => [x]) : nodes;
  const { answers } = await runJob("predictions", { model: spec, places });
  const points = answers.map((answer, i) => `${places[i]},${answer?.[0].value}`).join(" ");
  const size = basis?.bumps
    ? `bumps=${basis.bumps}`
    : `knots=${basis?.knots} degree=${basis?.degree}`;
  return { model, curve: basis ? `${points}; ${size}` : points };
}
