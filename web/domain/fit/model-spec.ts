// The model that the reader has asked for. Its kind is decided here, once.
import type { Loss } from "../../../wasm/library/input/model.js";
import type { Peaks } from "../scene/peak-setting.js";
import type { Bounds } from "../scene/setting-kinds.js";
import type { ModelSettings } from "../scene/settings.js";
import { isPreset, type PresetName, presets, type ShapeName } from "./shapes.js";

/** The reader's constraints on one parameter. */
export interface Parameter {
  /** As a formula or a quantity writes it, such as "tau", "slope" or "w2". */
  name: string;
  /** The value that it is fixed at. If this is absent, it is fitted. */
  fixed?: number;
  bounds?: Bounds;
  /** Where a formula's fit starts, and so which minimum it stays in. */
  start?: number;
}

/** The settings that store the constraints on parameters. */
export type Constraints = Pick<ModelSettings, "fixed" | "bounds" | "startValues">;

function parametersOf({ fixed, bounds, startValues }: Constraints): Parameter[] {
  const own = <Value>(values: Record<string, Value>, name: string) =>
    Object.hasOwn(values, name) ? values[name] : undefined;
  return Object.keys({ ...fixed, ...bounds, ...startValues }).map((name) => ({
    name,
    fixed: own(fixed, name),
    bounds: own(bounds, name),
    start: own(startValues, name),
  }));
}

export function constraintsFor(parameters: Parameter[]): Constraints {
  const given = <Value>(of: (parameter: Parameter) => Value | undefined) =>
    Object.fromEntries(
      parameters.flatMap((each): [string, Value][] => {
        const value = of(each);
        return value === undefined ? [] : [[each.name, value]];
      }),
    );
  return {
    fixed: given(({ fixed }) => fixed),
    bounds: given(({ bounds }) => bounds),
    startValues: given(({ start }) => start),
  };
}

interface Common
  extends Pick<ModelSettings, "delta" | "errorBars" | "holdOut" | "seed" | "shared"> {
  loss: Loss;
  /**
   * Only the parameters that the reader has constrained. A name that the model lacks is ignored.
   */
  parameters: Parameter[];
}

type Penalty = Pick<ModelSettings, "penalty" | "alpha" | "l1Ratio" | "standardize">;

export interface PolynomialSpec
  extends Common,
    Penalty,
    Pick<ModelSettings, "degree" | "fitIntercept" | "interactionOnly" | "parallel"> {
  kind: "polynomial";
}

/** A weighted sum of basis functions that are spread over the range of one x. */
export interface BasisSpec extends Omit<PolynomialSpec, "kind"> {
  kind: "spline" | "bumps";
  /** How many knots or bumps there are. */
  count: number;
}

/** The models that are linear in their coefficients w0, w1, … */
export type LinearSpec = PolynomialSpec | BasisSpec;

export interface FormulaSpec extends Common {
  kind: "formula";
  /** The formula as it was typed or, for a preset, with x measured from 0. */
  text: string;
  preset?: PresetName;
  /** The polynomial that it writes out, in order to be fitted to several series. */
  polynomial?: PolynomialSpec;
  /** Peaks, whose formula is written once they have been found. `text` is then empty. */
  peaks?: Peaks;
}

export type ModelSpec = LinearSpec | FormulaSpec;

export const isBasis = (model: ModelSpec): model is BasisSpec =>
  model.kind === "spline" || model.kind === "bumps";

/** The setting that says how freely a model can bend. The library's option has the same name. */
export const sizeSettings = { polynomial: "degree", spline: "knots", bumps: "bumps" } as const;

export const highestSplineDegree = 5;

/** What each series calls its polynomial's coefficients, from the lowest power up. */
export function powerNames({
  degree,
  fitIntercept,
}: Pick<ModelSettings, "degree" | "fitIntercept">) {
  const names =
    degree === 1 ? ["intercept", "slope"] : Array.from({ length: degree + 1 }, (_, k) => `a${k}`);
  return names.slice(fitIntercept ? 0 : 1);
}

/** Whether the `shared` setting names this parameter. */
export const isListed = (shared: string[], name: string) =>
  shared.includes(name) || shared.includes("*");

/**
 * The `formula` setting holds a preset's name, a formula or nothing, and only this reads it.
 * A setting that does not apply to the model is left out here, and acts again when it can.
 */
export function modelSpecOf(settings: ModelSettings): ModelSpec {
  const { formula, loss, delta, errorBars, holdOut, seed, shared } = settings;
  const parameters = parametersOf(settings);
  const common = { loss, delta, errorBars, holdOut, seed, shared, parameters };
  if (settings.peaks) return { kind: "formula", text: "", peaks: settings.peaks, ...common };
  if (isPreset(formula))
    return { kind: "formula", text: presets[formula].formula, preset: formula, ...common };
  if (formula) return { kind: "formula", text: formula, ...common };

  const { degree, fitIntercept, interactionOnly, alpha, l1Ratio } = settings;
  const slopes = powerNames({ degree, fitIntercept: false });
  const parallel = shared ? slopes.every((name) => isListed(shared, name)) : settings.parallel;
  const penalty = loss === "squared" ? settings.penalty : "none";
  const standardize = loss === "squared" && settings.standardize;
  const linear = {
    degree,
    fitIntercept,
    interactionOnly,
    parallel,
    penalty,
    alpha,
    l1Ratio,
    standardize,
    ...common,
  };
  const { knots, bumps } = settings;
  // Basis functions cannot be made to pass through the origin, so they always have an intercept.
  if (bumps) return { kind: "bumps", ...linear, fitIntercept: true, count: bumps, degree: 1 };
  if (!knots) return { kind: "polynomial", ...linear };
  const ofPieces = Math.min(Math.max(degree, 1), highestSplineDegree);
  return { kind: "spline", ...linear, fitIntercept: true, count: knots, degree: ofPieces };
}

/** Whether the model is a formula of the reader's own. */
export const isTyped = (model: ModelSpec) =>
  model.kind === "formula" && !model.preset && !model.peaks;

export const takesPenalty = (model: ModelSpec): model is LinearSpec =>
  model.kind !== "formula" && model.loss === "squared";

export const isPenalized = (model: ModelSpec) => takesPenalty(model) && model.penalty !== "none";

/** The polynomial's degree. A formula has none. */
export const degreeOf = (model: ModelSpec) =>
  model.kind === "polynomial" ? model.degree : undefined;

/** Whether the fit can bend, as opposed to being a constant, a line or a plane. */
export const isCurved = (model: ModelSpec) => model.kind !== "polynomial" || model.degree > 1;

/** The family of curves that the model belongs to. */
export function shapeOf(model: ModelSpec): ShapeName {
  if (isBasis(model)) return model.kind;
  if (model.kind === "polynomial") return model.degree === 1 ? "line" : "polynomial";
  if (model.peaks) return "peaks";
  return model.preset ? presets[model.preset].shape : "formula";
}

/** An entry of the list of shapes: a preset, or a kind of model that has no presets. */
export type ListedShape =
  PresetName | "line" | "polynomial" | BasisSpec["kind"] | "peaks" | "formula";

export function listedShapeOf(model: ModelSpec): ListedShape {
  if (isBasis(model)) return model.kind;
  if (model.kind === "formula") return model.peaks ? "peaks" : (model.preset ?? "formula");
  return model.degree === 1 ? "line" : "polynomial";
}

/** The value of the `formula` setting that gives this model. */
export const formulaSetting = (model: ModelSpec) =>
  model.kind === "formula" ? (model.preset ?? model.text) : "";

/** The settings that choose a shape. */
export type ShapeChoice = Partial<
  Pick<ModelSettings, "formula" | "peaks" | "degree" | "knots" | "bumps" | "fitIntercept"> &
    Constraints
>;
