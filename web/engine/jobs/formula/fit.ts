// From the page's settings to the library's model of a formula, and back to the reader's table.

import { modelDefaults } from "../../../../wasm/library/defaults.js";
import type { Engine } from "../../../../wasm/library/engine.js";
import type { Fit } from "../../../../wasm/library/fit.js";
import type { ParsedFormula } from "../../../../wasm/library/formula.js";
import type { Data } from "../../../../wasm/library/input/data.js";
import type { FullModel } from "../../../../wasm/library/input/model.js";
import { refuse } from "../../../../wasm/library/messages.js";
import type { FoundPeaks } from "../../../../wasm/library/peaks/search.js";
import { toFailure } from "../../../domain/failure.js";
import type { FormulaChoice } from "../../../domain/fit/chosen-shape.js";
import { type ChosenShape, chosenShape } from "../../../domain/fit/chosen-shape.js";
import type { FormulaSpec } from "../../../domain/fit/model-spec.js";
import { isShared, seriesCount } from "../../../domain/fit/series-model.js";
import { seriesValues } from "../../../domain/fit/series-values.js";
import { symbolsOf } from "../../../domain/formula/column-symbols.js";
import { contains } from "../../../domain/formula/expression.js";
import { quoted } from "../../../domain/formula/lexemes.js";
import { writeExpression } from "../../../domain/formula/write-expression.js";
import { isPlate } from "../../../domain/table/groups.js";
import { evenIndexes, type Sample } from "../../../domain/table/sample.js";
import { digitsToRedraw } from "../../../format/equation.js";
import type { Summed } from "../../../format/formula.js";
import { constraintsOf, lossOf } from "../library-model.js";
import type { Training } from "../training.js";
import { recognisePreset } from "./recognise-preset.js";
import { plainColumns, withPlainNames } from "./text.js";
import { undefinedAt, undefinedRows } from "./undefined-rows.js";

/** What a job works with. */
export interface Context {
  lsq: Engine;
  sample: Sample;
  onProgress?: (share: number) => void;
}

export interface ReadFormula extends ChosenShape, ParsedFormula {
  /** The name of each of the sample's inputs in the expression tree. */
  inputs: string[];
  /** What the search found, if the formula is one of peaks. */
  peaks?: FoundPeaks;
  summed?: Summed;
  /** The unit of the preset's `seriesValue`, if the series' names or their column give one. */
  seriesUnit?: string;
}

export interface FittedFormula extends ReadFormula {
  /** For each of the fit's terms, the significant digits that are needed to redraw the curve. */
  digits: number[];
  /** For each term, the most that a change of 1 in it moves the curve. */
  sizes: number[];
}

/** A single input is called x or, in a formula without x, by its own name. */
function parse(lsq: Engine, text: string, symbols: string[]) {
  const namings = symbols.length > 1 ? [symbols] : [["x"], symbols];
  for (const inputs of namings) {
    try {
      const parsed = lsq.parseFormula(text, inputs);
      if (contains(parsed.expression, ({ op }) => op === "input")) return { ...parsed, inputs };
    } catch (error) {
      const { code } = toFailure(error);
      if (code !== "formulaInput" && (code !== "formulaName" || inputs === symbols)) throw error;
    }
  }
  const names = [...new Set(namings.flat())].map(quoted).join(", ");
  return refuse("formulaInput", { position: 0, found: "", expected: "", choices: "", names });
}

/** Returns the parameters of a typed formula, or throws if it is invalid. */
export function checkFormula({ lsq }: Context, args: { text: string; symbols: string[] }) {
  return parse(lsq, args.text, args.symbols).parameters;
}

export function readFormula(lsq: Engine, sample: Sample, spec: FormulaChoice): ReadFormula {
  const shape = chosenShape(spec, sample);
  const symbols = spec.preset && sample.x ? ["x"] : symbolsOf(sample.inputs);
  const parsed = parse(lsq, shape.text, symbols);
  return { ...shape, ...(!spec.preset && sample.x && recognisePreset(lsq, parsed)), ...parsed };
}

/** The formula as text for the library, with the inputs called `names`. */
function inNames(formula: ReadFormula, names: string[]): string {
  return writeExpression(formula.expression, {
    name: ({ op, name }) => (op === "input" ? quoted(names[formula.inputs.indexOf(name)]) : name),
  });
}

/** Series that share every parameter are one curve, which is fitted to all their points. */
export function isFittedBySeries(lsq: Engine, sample: Sample, spec: FormulaSpec): boolean {
  if (!sample.groups || spec.peaks) return false;
  const { parameters, preset } = readFormula(lsq, sample, spec);
  if (preset?.seriesValue) return true;
  return seriesCount(sample) > 1 && !parameters.every((name) => isShared(spec, name));
}

/** For each term, the most that a change of 1 in it moves a curve, to first order. */
function sensitivities(lsq: Engine, sample: Sample, formula: ReadFormula, fit: Fit): number[] {
  const rows = evenIndexes(sample.rows.length, 50);
  const text = withPlainNames(formula.expression, formula.inputs, formula.parameters);
  const inputs = sample.inputs.map(({ values }) => rows.map((i) => values[i]));
  const sizes = fit.terms.map(() => 0);
  // A plate lists no equations, so its numbers need no digits beyond their errors'.
  if (fit.series && isPlate(sample.groups)) return sizes;
  const found = fit.series?.filter(({ outcome }) => outcome === "found");
  for (const terms of found?.map((each) => each.terms) ?? [[...fit.terms.keys()]]) {
    const values = terms.map((term) => fit.coefficients[term]);
    const columns = plainColumns(inputs, values);
    terms.forEach((term, j) => {
      // Propagating an error of 1 in a parameter gives the size of the derivative with respect to it.
      const { errors } = lsq.evaluate(text, columns, { errors: { [`p${j}`]: rows.map(() => 1) } });
      sizes[term] = Math.max(sizes[term], ...errors.filter(Number.isFinite));
    });
  }
  return sizes;
}

/** The curve has no derivative with respect to a jump's position, so that gets this many digits. */
const digitsOfJump = 6;

function withDigits(lsq: Engine, sample: Sample, formula: ReadFormula, fit: Fit): FittedFormula {
  const { coefficients, mse } = fit;
  const count = formula.parameters.length;
  const sizes = sensitivities(lsq, sample, formula, fit);
  const digits = sizes.map((size, j) =>
    size > 0
      ? digitsToRedraw(coefficients[j], Math.log10(size), count, sample.y.range, mse)
      : digitsOfJump,
  );
  return { ...formula, digits, sizes };
}

/**
 * The options for a fit to each series. A preset's `seriesValue` is fixed at the number in each
 * name.
 */
function seriesOptions(sample: Sample, formula: ReadFormula, spec: FormulaSpec, category?: string) {
  const own = formula.preset?.seriesValue;
  const { values = [], unit } = own ? seriesValues(sample.groups) : { unit: undefined };
  const fixed = values.map((value, k) => [`${own}[${sample.groups?.names[k]}]`, value]);
  const shared = formula.parameters.filter((name) => name !== own && isShared(spec, name));
  return {
    options: category === undefined ? {} : { categories: [category], shared },
    fixed: Object.fromEntries(fixed) as Record<string, number>,
    seriesUnit: unit,
  };
}

/** The library's model of a formula, for these data of the sample. */
export function formulaModel(sample: Sample, data: Data, formula: ReadFormula, spec: FormulaSpec) {
  // Absolute loss needs a formula that is linear in its parameters. Huber's is the nearest to it.
  const loss = spec.loss === "absolute" && !formula.linear ? "huber" : spec.loss;
  // The column that names the series, if they are fitted apart, comes after the inputs.
  const columns = data.x instanceof Float64Array ? ["x"] : Object.keys(data.x);
  const category = columns[sample.inputs.length];
  const { options, fixed, seriesUnit } = seriesOptions(sample, formula, spec, category);
  const constraints = constraintsOf(spec.parameters, (name) =>
    formula.parameters.find((own) => own === name && own !== formula.preset?.seriesValue),
  );
  const model: FullModel = {
    ...modelDefaults,
    formula: inNames(formula, columns),
    ...options,
    ...constraints,
    fixed: { ...constraints.fixed, ...fixed },
    ...lossOf(loss, spec.delta),
  };
  return { model, seriesUnit };
}

export function fitFormula(context: Context, { data, noisy }: Training, spec: FormulaSpec) {
  const { lsq, sample } = context;
  const formula = readFormula(lsq, sample, spec);
  const lacking = undefinedRows(lsq, sample, formula);
  if (lacking.length > 0) throw undefinedAt(sample, lacking);
  const { model, seriesUnit } = formulaModel(sample, data, formula, spec);
  return fitModel(context, noisy ?? data, model, { ...formula, seriesUnit });
}

/** Fits a model of this formula. Later calls start from the fit, so that none searches again. */
export function fitModel(context: Context, data: Data, model: FullModel, formula: ReadFormula) {
  const { lsq, sample, onProgress } = context;
  const fit = lsq.fit(data, model, { onProgress });
  const found = fit.terms.map((name, j) => [name, fit.coefficients[j]] as const);
  const start = Object.fromEntries(found.filter(([, value]) => Number.isFinite(value)));
  const isWhollyFound = [fit, ...(fit.series ?? [])].every(({ outcome }) => outcome === "found");
  return {
    model: { ...model, start, ...(!isWhollyFound && { search: false }) },
    fit,
    formula: withDigits(lsq, sample, formula, fit),
  };
}
