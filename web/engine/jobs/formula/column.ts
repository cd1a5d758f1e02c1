// The values of a column that comes from a formula.
import { automaticName } from "../../../domain/formula/column-formula.js";
import type { ColumnFormula } from "../../../domain/table/dataset.js";
import type { FitCache } from "../fit-cache.js";
import { lexemes } from "./text.js";

type Columns = Record<string, Float64Array>;

interface FormulaColumnArgs {
  formula: string;
  values: Columns;
  errors: Columns;
  /** The column is named after its formula as it was typed, before its sources are expanded. */
  naming: { formula: ColumnFormula; symbols: string[] };
}

export function formulaColumn(cache: FitCache, args: FormulaColumnArgs) {
  const { lsq } = cache;
  const { formula, values, errors, naming } = args;
  const result = lsq.evaluate(formula, values, { errors });
  return {
    values: Float64Array.from(result.values),
    carried: Float64Array.from(result.errors),
    expression: lsq.parseFormula(formula, Object.keys(values), { closed: true }).expression,
    name: automaticName(naming.formula, naming.symbols, (text) => lexemes(cache, { text })),
  };
}
