// Peaks: the library finds their formula, which is then fitted and reported as a preset is.
import { modelDefaults } from "../../../../wasm/library/defaults.js";
import type { Engine } from "../../../../wasm/library/engine.js";
import type { Fit } from "../../../../wasm/library/fit.js";
import type { Data } from "../../../../wasm/library/input/data.js";
import type { FullModel, Model } from "../../../../wasm/library/input/model.js";
import { refuse } from "../../../../wasm/library/messages.js";
import { constrainedPeaks, type FoundPeaks } from "../../../../wasm/library/peaks/search.js";
import { evenly } from "../../../domain/box.js";
import { pageError } from "../../../domain/failure.js";
import type { FormulaSpec } from "../../../domain/fit/model-spec.js";
import { seriesCount } from "../../../domain/fit/series-model.js";
import type { Meaning, Preset } from "../../../domain/fit/shapes.js";
import type { Peaks } from "../../../domain/scene/peak-setting.js";
import { rangeOf } from "../../../domain/table/dataset.js";
import { parameterSymbol } from "../../../format/formula.js";
import { constraintsOf, lossOf } from "../library-model.js";
import type { Training } from "../training.js";
import { type Context, type FittedFormula, fitModel, type ReadFormula } from "./fit.js";

/** A centre that the fitted rows no longer reach, as after a change of range, is left out. */
export function peakOptions(peaks: Peaks, data: Data): Peaks {
  const [low, high] = rangeOf(data.x as Float64Array);
  const centres = peaks.centres.filter((centre) => centre >= low && centre <= high);
  const lost = peaks.centres.length - centres.length;
  if (lost === 0 || peaks.count === "auto") return { ...peaks, centres };
  return { ...peaks, centres, count: peaks.count - lost || "auto" };
}

function presetOf({ model, peaks }: FoundPeaks, baseline: string[]): Preset {
  const meanings = peaks.flatMap(({ numbers }): [string | undefined, Meaning][] => [
    [numbers.centre, "centre"],
    [numbers.height, "height"],
    [numbers.width, "fullWidth"],
    [numbers.lorentzianShare, "lorentzianShare"],
  ]);
  for (const name of baseline) meanings.push([name, "baseline"]);
  return {
    shape: "peaks",
    formula: model.formula,
    parameters: Object.fromEntries(meanings.filter(([name]) => name)),
    quantities: peaks.map(({ numbers }, k) => ({
      formula: numbers.area,
      symbol: parameterSymbol(`S${k + 1}`),
      meaning: "area",
    })),
  };
}

function formulaOf(lsq: Engine, found: FoundPeaks): ReadFormula {
  const text = found.model.formula;
  const baseline = lsq.parseFormula(found.baseline);
  const [first, second] = found.peaks;
  return {
    text,
    origin: found.origin,
    inputs: ["x"],
    ...lsq.parseFormula(text),
    preset: presetOf(found, baseline.parameters),
    peaks: found,
    summed: second && {
      start: baseline.expression,
      term: lsq.parseFormula(first.curve).expression,
    },
  };
}

export const peaksIn = ({ lsq, onProgress }: Context, data: Data, peaks: Peaks, loss: Model) =>
  lsq.findPeaks(data, { peaks: peakOptions(peaks, data), ...loss }, { onProgress });

export function fitPeaks(context: Context, training: Training, spec: FormulaSpec, peaks: Peaks) {
  const { lsq, sample } = context;
  if (!sample.x) refuse("needsOneInput", { field: "peaks" });
  if (seriesCount(sample) > 1) throw pageError("peaksOfSeries", {});
  const data = training.noisy ?? training.data;
  // Peaks are not linear in their parameters, so Huber's loss stands in for the absolute loss.
  const loss = lossOf(spec.loss === "squared" ? "squared" : "huber", spec.delta);
  const found = peaksIn(context, data, peaks, loss);
  const formula = formulaOf(lsq, found);
  const own = constraintsOf(spec.parameters, (name) =>
    formula.parameters.find((each) => each === name),
  );
  const model: FullModel = { ...modelDefaults, ...constrainedPeaks(found, own), ...loss };
  return fitModel(context, data, model, formula);
}

/** One peak where it stands out from its baseline. */
interface PeakCurve {
  xs: number[];
  ys: number[];
  baseline: number[];
  top: [x: number, y: number];
}

const valuesOf = ({ terms, coefficients }: Fit) =>
  Object.fromEntries(terms.map((name, j) => [name, coefficients[j]]));

/** The places of a curve, with more of them across any peak that they would cut short. */
export function placesAcrossPeaks(xs: number[], { peaks }: FittedFormula, fit: Fit): number[] {
  if (!peaks || xs.length === 0) return xs;
  const values = valuesOf(fit);
  const added = peaks.peaks.flatMap(({ numbers }) => {
    const [centre, reach] = [values[numbers.centre], 2.5 * Math.abs(values[numbers.width])];
    const { length } = xs.filter((x) => Math.abs(x - centre) < reach);
    return length < 50 ? evenly([centre - reach, centre + reach], 51) : [centre];
  });
  const [low, high] = rangeOf(xs);
  return [...xs, ...added.filter((x) => x > low && x < high)].sort((a, b) => a - b);
}

/** The baseline at `xs`, and each peak on it. */
export function peakCurves(lsq: Engine, xs: number[], found: FoundPeaks, fit: Fit) {
  const values = valuesOf(fit);
  const at = (formula: string, x: number[]) => lsq.evaluateModel(formula, { x }, values);
  const peaks = found.peaks.map(({ curve, numbers }): PeakCurve => {
    const [centre, height] = [values[numbers.centre], values[numbers.height]];
    const rises = at(curve, xs);
    const own = xs.filter((_, i) => Math.abs(rises[i]) > Math.abs(height) / 1000);
    return {
      xs: own,
      ys: at(`${found.baseline} + ${curve}`, own),
      baseline: at(found.baseline, own),
      top: [centre, at(found.baseline, [centre])[0] + height],
    };
  });
  return { baseline: at(found.baseline, xs), peaks };
}
