// Splines and bumps: a model of one x, rewritten as a model of degree 1 in its basis functions.
import type { Core } from "../core.js";
import { finite, listOf, whole } from "../input/checks.js";
import { type Data, type Inputs, readInputs, readNoisyData } from "../input/data.js";
import type { Model } from "../input/model.js";
import { limits } from "../limits.js";
import { refuse } from "../messages.js";

/** The functions B1, B2, … that a result's terms stand for, with everything that fixes them. */
export interface BasisFunctions {
  /** The name of the one input. */
  input: string;
  /** Where the first and the last knot or bump are. */
  span: number[];
  /** A spline has `knots` and `degree`, and otherwise there are `bumps`. */
  knots?: number;
  degree?: number;
  bumps?: number;
  /** How many of the functions are terms. */
  count: number;
}

export const hasBasis = (model?: Model): model is Model & ({ knots: number } | { bumps: number }) =>
  (model?.knots ?? model?.bumps) !== undefined;

const checkSize = whole(2, limits.terms);

function sizeOf({ knots, bumps, degree, penalty = "none", fitIntercept = true }: Model) {
  if (bumps !== undefined) {
    if (knots !== undefined || (degree ?? 1) !== 1)
      refuse("cannotCombine", { first: "bumps", second: knots === undefined ? "degree" : "knots" });
    return { bumps, count: checkSize(bumps, "bumps") };
  }
  const all = checkSize(knots, "knots") + whole(1, limits.degree)(degree ?? 3, "degree") - 1;
  // B-splines add up to 1, as the intercept's column does. A penalty settles how they share the
  // height, and without one the last is left out, as by scikit-learn's include_bias=False.
  return { knots, degree: degree ?? 3, count: all - Number(fitIntercept && penalty === "none") };
}

function readBasis(core: Core, data: Data, model: Model): BasisFunctions {
  const refuseWith = (second: string) => refuse("cannotCombine", { first: "basis", second });
  for (const option of ["formula", "peaks", "center"] as const)
    if (model[option] !== undefined) refuseWith(option);
  if (model.categories?.length) refuseWith("groups");
  const rows = readNoisyData(data);
  if (rows.inputs > 1) refuseWith("severalInputs");
  if (data.xDeviations) refuseWith("xDeviations");
  const size = sizeOf(model);
  const span = model.span
    ? listOf(finite)(model.span, "span")
    : core.run((bindings) => bindings.spanOf(rows), rows);
  if (span.length !== 2 || span[0] > span[1])
    refuse("notRange", { field: "span", value: `[${span}]` });
  return { input: rows.names[0], span, ...size };
}

/** Each function's values at x, as the named columns B1, B2, … */
export function basisColumns(core: Core, basis: BasisFunctions, x: Inputs) {
  const { input, span, knots = 0, degree = 0, bumps, count } = basis;
  const rows = readInputs(x, { inputs: [input] });
  if (rows.inputs > 1) refuse("inputCount", { field: "x", value: rows.inputs, limit: 1 });
  const columns = core.run(
    (bindings) =>
      bumps
        ? bindings.bumpValues(rows, span[0], span[1], bumps)
        : bindings.splineValues(rows, span[0], span[1], knots, degree),
    rows,
  );
  return Object.fromEntries(columns.slice(0, count).map((column, j) => [`B${j + 1}`, column]));
}

/** The ordinary problem that a model with knots or bumps stands for. */
export function inBasis(core: Core, data: Data, model: Model) {
  const basis = readBasis(core, data, model);
  const { knots: _, bumps: __, span: ___, ...rest } = model;
  const linear: Model = { ...rest, degree: 1 };
  return { basis, data: { ...data, x: basisColumns(core, basis, data.x) }, model: linear };
}
