// From the page's settings to the library's model of a formula, and back to the reader's table.

import { modelDefaults } from "../../../wasm/library/defaults.js";
import type { Engine } from "../../../wasm/library/engine.js";
import type { Fit } from "../../../wasm/library/fit.js";
import type { Expression, ParsedFormula } from "../../../wasm/library/formula.js";
import type { LsqError } from "../../../wasm/library/lsq-error.js";
import { refuse } from "../../../wasm/library/messages.js";
import type { FullModel } from "../../../wasm/library/model.js";
import { pageError, toFailure } from "../../domain/failure.js";
import type { FormulaChoice } from "../../domain/fit/chosen-shape.js";
import { type ChosenShape, chosenShape } from "../../domain/fit/chosen-shape.js";
import type { FormulaSpec } from "../../domain/fit/model-spec.js";
import { quoted, symbolsOf } from "../../domain/formula/column-formula.js";
import { childrenOf, contains, writeExpression } from "../../domain/formula/expression.js";
import { evenIndexes, type Sample } from "../../domain/table/sample.js";
import { digitsToRedraw } from "../../format/equation.js";
import { short } from "../../format/numbers.js";
import { constraintsOf, lossOf } from "./library-model.js";
import type { Training } from "./training.js";

/** What a job works with. */
interface Context {
  lsq: Engine;
  sample: Sample;
  onProgress?: (share: number) => void;
}

export interface ReadFormula extends ChosenShape, ParsedFormula {
  /** What the trees call each of the sample's inputs. */
  inputs: string[];
}

export interface FittedFormula extends ReadFormula {
  /** For each parameter, the significant digits that redraw the curve. */
  digits: number[];
}

/** One input is x or, in a formula without x, goes by its own name. */
function parse(lsq: Engine, text: string, symbols: string[]) {
  const readings = symbols.length > 1 ? [symbols] : [["x"], symbols];
  for (const inputs of readings) {
    try {
      const parsed = lsq.parseFormula(text, inputs);
      if (contains(parsed.expression, ({ op }) => op === "input")) return { ...parsed, inputs };
    } catch (error) {
      const { code } = toFailure(error);
      if (code !== "formulaInput" && (code !== "formulaName" || inputs === symbols)) throw error;
    }
  }
  const names = [...new Set(readings.flat())].map(quoted).join(", ");
  return refuse("formulaInput", { position: 0, found: "", expected: "", choices: "", names });
}

/** Throws what is wrong with a formula that has been typed. */
export function checkFormula({ lsq }: Context, args: { text: string; symbols: string[] }) {
  return parse(lsq, args.text, args.symbols).parameters;
}

export function readFormula(lsq: Engine, sample: Sample, spec: FormulaChoice): ReadFormula {
  const shape = chosenShape(spec, sample);
  const symbols = spec.preset && sample.x ? ["x"] : symbolsOf(sample.inputs);
  return { ...shape, ...parse(lsq, shape.text, symbols) };
}

/** As the library is to read it, where the inputs are called `names`. */
export function inNames(formula: ReadFormula, names: string[], part = formula.expression): string {
  return writeExpression(part, {
    name: ({ op, name }) => (op === "input" ? quoted(names[formula.inputs.indexOf(name)]) : name),
  });
}

const hasParameter = (node: Expression) => contains(node, ({ op }) => op === "parameter");

/** The parts that must have a value whatever the parameters are. A free power needs a base from 0 up. */
function conditionsIn(node: Expression): Expression[] {
  if (!hasParameter(node)) return childrenOf(node).length > 0 ? [node] : [];
  const inner = childrenOf(node).flatMap(conditionsIn);
  if (node.op === "power" && !hasParameter(node.left))
    return [...inner, { op: "sqrt", argument: node.left }];
  if (node.op === "divide" && !hasParameter(node.right))
    return [...inner, { ...node, left: { op: "number", value: 1 } }];
  return inner;
}

const columnsOf = (formula: ReadFormula, columns: ArrayLike<number>[]) =>
  Object.fromEntries(formula.inputs.map((name, j) => [name, columns[j]]));

/** `indexes` are in the sample. The error names rows of the reader's table. */
function undefinedAt({ rows, inputs }: Sample, indexes: number[]): LsqError {
  const symbols = symbolsOf(inputs);
  const cells = inputs.map(({ values }, j) => `${symbols[j]} = ${short(values[indexes[0]], 8)}`);
  return pageError("undefinedAt", {
    row: rows[indexes[0]] + 1,
    values: cells.slice(0, 5).join(", "),
    count: indexes.length,
    rows: indexes.map((index) => rows[index] + 1).join(" "),
  });
}

/** Finds all such rows at once, where the library would name them one at a time. */
function requireDefined(lsq: Engine, sample: Sample, formula: ReadFormula): void {
  const columns = columnsOf(
    formula,
    sample.inputs.map(({ values }) => values),
  );
  const parts = conditionsIn(formula.expression).map(
    (part) => lsq.evaluate(inNames(formula, formula.inputs, part), columns).values,
  );
  if (parts.length === 0) return;
  const lacking = [...sample.rows.keys()].filter((i) =>
    parts.some((part) => Number.isNaN(part[i])),
  );
  if (lacking.length > 0) throw undefinedAt(sample, lacking);
}

function withDigits(lsq: Engine, sample: Sample, formula: ReadFormula, fit: Fit) {
  const some = evenIndexes(sample.rows.length, 50);
  const all = (value: number) => some.map(() => value);
  const columns = {
    ...columnsOf(
      formula,
      sample.inputs.map(({ values }) => some.map((i) => values[i])),
    ),
    ...Object.fromEntries(fit.terms.map((name, j) => [name, all(fit.coefficients[j])])),
  };
  const digits = fit.terms.map((name, j) => {
    // An error of 1 in a parameter, carried along, is the size of the derivative by it.
    const { errors } = lsq.evaluate(formula.text, columns, { errors: { [name]: all(1) } });
    const size = Math.log10(Math.max(...errors.filter(Number.isFinite)));
    return digitsToRedraw(fit.coefficients[j], size, fit.terms.length, sample.y.range, fit.mse);
  });
  return { ...formula, digits } satisfies FittedFormula;
}

/** Absolute loss needs a formula that is linear in its parameters. Huber's is the nearest to it. */
export function fitFormula(context: Context, { data, train }: Training, spec: FormulaSpec) {
  const { lsq, sample, onProgress } = context;
  const formula = readFormula(lsq, sample, spec);
  requireDefined(lsq, sample, formula);
  const loss = spec.loss === "absolute" && !formula.linear ? "huber" : spec.loss;
  const model: FullModel = {
    ...modelDefaults,
    formula: inNames(formula, sample.x ? ["x"] : Object.keys(data.x)),
    ...constraintsOf(spec.parameters, (name) => formula.parameters.find((own) => own === name)),
    ...lossOf(loss, spec.delta),
  };
  try {
    const fit = lsq.fit(data, model, { onProgress });
    const start = Object.fromEntries(fit.terms.map((name, j) => [name, fit.coefficients[j]]));
    return {
      model: fit.outcome === "found" ? { ...model, start } : model,
      fit,
      formula: withDigits(lsq, sample, formula, fit),
    };
  } catch (error) {
    const { code, details } = toFailure(error);
    if (code !== "undefinedRow") throw error;
    const index = Number(details.row) - 1;
    throw undefinedAt(sample, [train?.[index] ?? index]);
  }
}
