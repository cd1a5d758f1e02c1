// The rows at which a formula has no value, whatever its parameters are.
import type { Engine } from "../../../../wasm/library/engine.js";
import type { Expression } from "../../../../wasm/library/formula.js";
import type { LsqError } from "../../../../wasm/library/lsq-error.js";
import { pageError } from "../../../domain/failure.js";
import { symbolsOf } from "../../../domain/formula/column-symbols.js";
import { childrenOf, hasParameter } from "../../../domain/formula/expression.js";
import { quoted } from "../../../domain/formula/lexemes.js";
import { writeExpression } from "../../../domain/formula/write-expression.js";
import type { Sample } from "../../../domain/table/sample.js";
import { short } from "../../../format/numbers.js";
import { plainColumns, withPlainNames } from "./text.js";

interface Formula {
  expression: Expression;
  parameters: string[];
  inputs: string[];
}

/**
 * The parameter-free parts that can make a formula undefined. A fitted power needs a base of 0 or
 * more.
 */
function riskyParts(node: Expression): Expression[] {
  if (!hasParameter(node)) return childrenOf(node).length > 0 ? [node] : [];
  const inner = childrenOf(node).flatMap(riskyParts);
  if (node.op === "power" && !hasParameter(node.left))
    return [...inner, { op: "sqrt", argument: node.left }];
  if (node.op === "divide" && !hasParameter(node.right))
    return [...inner, { ...node, left: { op: "number", value: 1 } }];
  return inner;
}

const write = (part: Expression) => writeExpression(part, { name: ({ name }) => quoted(name) });

/** Trial values for the parameters. None is an integer, since an integer power accepts any base. */
const trialSizes = [0.618, 1.37e-9, 3.21e9 + 0.37, -0.618];

/** Finds all such rows at once, where the library would name them one at a time. */
export function undefinedRows(lsq: Engine, sample: Sample, formula: Formula): number[] {
  const { expression, parameters, inputs } = formula;
  const columnsOf = (pick: (values: Float64Array) => ArrayLike<number>) =>
    Object.fromEntries(inputs.map((name, j) => [name, pick(sample.inputs[j].values)]));
  const whole = columnsOf((values) => values);
  const parts = riskyParts(expression).map((part) => lsq.evaluate(write(part), whole).values);
  if (parts.length === 0) return [];
  const suspects = [...sample.rows.keys()].filter((i) =>
    parts.some((part) => Number.isNaN(part[i])),
  );
  if (suspects.length === 0) return [];

  // The whole may have a value where a part has none: on another branch, or as a limit.
  const columns = columnsOf((values) => suspects.map((i) => values[i]));
  const trials = trialSizes.map((size) => {
    const values = parameters.map((name, j) => [name, size * (1 + j / 101)]);
    return lsq.evaluateModel(write(expression), columns, Object.fromEntries(values));
  });
  return suspects.filter((_, k) => trials.every((values) => Number.isNaN(values[k])));
}

/** Whether a fitted formula has a row at a removable singularity, where plain arithmetic fails. */
export function needsLimit(
  lsq: Engine,
  sample: Sample,
  formula: Formula,
  coefficients: number[],
): boolean {
  const { expression, parameters, inputs } = formula;
  const text = withPlainNames(expression, inputs, parameters);
  // The rows go in blocks to save memory, since each parameter becomes a whole column.
  const blockRows = 10_000;
  for (let first = 0; first < sample.rows.length; first += blockRows) {
    const block = sample.inputs.map(({ values }) => values.slice(first, first + blockRows));
    const { values } = lsq.evaluate(text, plainColumns(block, coefficients));
    if (values.some(Number.isNaN)) return true;
  }
  return false;
}

/** `indexes` are in the sample. The error names rows of the reader's table. */
export function undefinedAt({ rows, inputs }: Sample, indexes: number[]): LsqError {
  const symbols = symbolsOf(inputs);
  const cells = inputs.map(({ values }, j) => `${symbols[j]} = ${short(values[indexes[0]], 8)}`);
  const numbers = [...new Set(indexes.map((index) => rows[index] + 1))];
  return pageError("undefinedAt", {
    row: numbers[0],
    values: cells.slice(0, 5).join(", "),
    count: numbers.length,
    rows: numbers.join(" "),
  });
}
