// From the page's settings to the library's model of a formula, and back to the reader's table.

import { modelDefaults } from "../../../wasm/library/defaults.js";
import type { Engine } from "../../../wasm/library/engine.js";
import type { Fit } from "../../../wasm/library/fit.js";
import type { ParsedFormula } from "../../../wasm/library/formula.js";
import type { FullModel } from "../../../wasm/library/input/model.js";
import { refuse } from "../../../wasm/library/messages.js";
import { toFailure } from "../../domain/failure.js";
import type { FormulaChoice } from "../../domain/fit/chosen-shape.js";
import { type ChosenShape, chosenShape } from "../../domain/fit/chosen-shape.js";
import type { FormulaSpec } from "../../domain/fit/model-spec.js";
import { symbolsOf } from "../../domain/formula/column-symbols.js";
import { contains } from "../../domain/formula/expression.js";
import { quoted } from "../../domain/formula/lexemes.js";
import { writeExpression } from "../../domain/formula/write-expression.js";
import { evenIndexes, type Sample } from "../../domain/table/sample.js";
import { digitsToRedraw } from "../../format/equation.js";
import { plainColumns, withPlainNames } from "./formula-text.js";
import { constraintsOf, lossOf } from "./library-model.js";
import { recognisePreset } from "./recognise-preset.js";
import type { Training } from "./training.js";
import { undefinedAt, undefinedRows } from "./undefined-rows.js";

/** What a job works with. */
interface Context {
  lsq: Engine;
  sample: Sample;
  onProgress?: (share: number) => void;
}

export interface ReadFormula extends ChosenShape, ParsedFormula {
  /** The name of each of the sample's inputs in the expression tree. */
  inputs: string[];
}

export interface FittedFormula extends ReadFormula {
  /** For each parameter, the significant digits that are needed to redraw the curve. */
  digits: number[];
  /** For each parameter, the most that a change of 1 in it moves the curve. */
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
export function inNames(formula: ReadFormula, names: string[]): string {
  return writeExpression(formula.expression, {
    name: ({ op, name }) => (op === "input" ? quoted(names[formula.inputs.indexOf(name)]) : name),
  });
}

/** For each parameter, the most that a change of 1 in it moves the curve, to first order. */
function sensitivities(lsq: Engine, sample: Sample, formula: ReadFormula, fit: Fit): number[] {
  const rows = evenIndexes(sample.rows.length, 50);
  const text = withPlainNames(formula.expression, formula.inputs, fit.terms);
  const inputs = sample.inputs.map(({ values }) => rows.map((i) => values[i]));
  const columns = plainColumns(inputs, fit.coefficients);
  return fit.terms.map((_, j) => {
    // Propagating an error of 1 in a parameter gives the size of the derivative with respect to it.
    const { errors } = lsq.evaluate(text, columns, { errors: { [`p${j}`]: rows.map(() => 1) } });
    return Math.max(0, ...errors.filter(Number.isFinite));
  });
}

/** The curve has no derivative with respect to a jump's position, so that gets this many digits. */
const digitsOfJump = 6;

function withDigits(lsq: Engine, sample: Sample, formula: ReadFormula, fit: Fit): FittedFormula {
  const { coefficients, terms, mse } = fit;
  const sizes = sensitivities(lsq, sample, formula, fit);
  const digits = sizes.map((size, j) =>
    size > 0
      ? digitsToRedraw(coefficients[j], Math.log10(size), terms.length, sample.y.range, mse)
      : digitsOfJump,
  );
  return { ...formula, digits, sizes };
}

/** Absolute loss needs a formula that is linear in its parameters. Huber's is the nearest to it. */
export function fitFormula(context: Context, { data, noisy }: Training, spec: FormulaSpec) {
  const { lsq, sample, onProgress } = context;
  const formula = readFormula(lsq, sample, spec);
  const lacking = undefinedRows(lsq, sample, formula);
  if (lacking.length > 0) throw undefinedAt(sample, lacking);
  const loss = spec.loss === "absolute" && !formula.linear ? "huber" : spec.loss;
  const model: FullModel = {
    ...modelDefaults,
    formula: inNames(formula, sample.x ? ["x"] : Object.keys(data.x)),
    ...constraintsOf(spec.parameters, (name) => formula.parameters.find((own) => own === name)),
    ...lossOf(loss, spec.delta),
  };
  const fit = lsq.fit(noisy ?? data, model, { onProgress });
  const start = Object.fromEntries(fit.terms.map((name, j) => [name, fit.coefficients[j]]));
  return {
    model: fit.outcome === "found" ? { ...model, start } : model,
    fit,
    formula: withDigits(lsq, sample, formula, fit),
  };
}
