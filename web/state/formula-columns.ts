// Computes the columns that come from a formula. The arithmetic is in the worker, so after an edit
// they are briefly out of date, and the fit waits for them.
import { unitInName } from "../../wasm/table/layout/units.js";
import { expandSources, writeFormula } from "../domain/formula/column-formula.js";
import { symbolsOf } from "../domain/formula/column-symbols.js";
import { changeColumn, freeName, sourcesOf } from "../domain/table/columns.js";
import { type Dataset, type NumberColumn, numberColumn, toAxis } from "../domain/table/dataset.js";
import { deviationsOf, errorColumnOf } from "../domain/table/deviations.js";
import { columnUnit } from "../domain/units/column-unit.js";
import { expressionUnit } from "../domain/units/expression-unit.js";
import { writeUnit } from "../format/unit.js";
import type { RunJob } from "./results.js";
import type { Parts } from "./state.js";

/** The column at `index` as its formula now gives it. Throws if the core refuses the formula. */
export async function computeColumn(
  runJob: RunJob,
  dataset: Dataset,
  index: number,
): Promise<NumberColumn> {
  const column = numberColumn(dataset, index);
  const symbols = symbolsOf(dataset.columns);
  const formula = expandSources(dataset, column.formula ?? []);
  const sources = [...new Set(formula.filter((part) => typeof part === "number"))];
  const bySymbol = <Value>(of: (source: NumberColumn, j: number) => Value | undefined) =>
    Object.fromEntries(
      sources.flatMap((j) => {
        const value = of(numberColumn(dataset, j), j);
        return value === undefined ? [] : [[symbols[j], value]];
      }),
    );
  const errors = bySymbol((_, j) => deviationsOf(dataset, j)?.values);
  const { values, carried, expression, name } = await runJob("formulaColumn", {
    formula: writeFormula(formula, symbols),
    values: bySymbol((source) =>
      source.calendar ? source.values.map((cell) => toAxis(source, cell)) : source.values,
    ),
    errors,
    // Only the earlier columns count, or a name could depend on itself.
    naming: { formula: column.formula ?? [], symbols: symbolsOf(dataset.columns.slice(0, index)) },
  });
  const unit = expressionUnit(expression, { units: new Map(Object.entries(bySymbol(columnUnit))) });
  // A source's own spelling of the unit is dropped, since brackets in it would confuse the name.
  const derived = writeUnit(unit && { factors: unit.factors }) || undefined;
  const named = () => freeName(dataset, derived ? `${name} (${derived})` : name, index);
  // The column's own symbol depends on its unit, so it is left out while that unit is found.
  const others = symbols.toSpliced(index, 1);
  return {
    ...column,
    name: column.autoNamed ? named() : column.name,
    unit: (!column.autoNamed && unitInName(column.name, others)) || derived,
    values,
    carried: Object.keys(errors).length > 0 ? carried : undefined,
  };
}

const isSameArray = (a?: Float64Array, b?: Float64Array) =>
  a?.length === b?.length && (!a || a.every((value, i) => Object.is(value, b?.[i])));

/** Recomputes every formula column, within the edit that outdated it. False if another edit came first. */
export async function refreshFormulas(
  { doc, view }: Parts<"doc" | "view">,
  runJob: RunJob,
): Promise<boolean> {
  const before = doc.dataset;
  const computed = [...before.columns.keys()].filter(
    (j) => sourcesOf(before.columns[j]).length > 0,
  );
  // Values come only from earlier columns, but errors may come from a later one, which takes two passes.
  const holdsErrors = (j: number) =>
    before.columns.some((_, other) => errorColumnOf(before, other) === j);
  let dataset = before;
  for (const index of computed.some(holdsErrors) ? [...computed, ...computed] : computed) {
    const was = numberColumn(dataset, index);
    const now = await computeColumn(runJob, dataset, index).catch((error): NumberColumn => {
      view.report(error);
      // Missing values are safer than outdated ones.
      return { ...was, values: was.values.map(() => Number.NaN), carried: undefined };
    });
    if (doc.dataset !== before) return false;
    const isSame =
      was.name === now.name &&
      was.unit === now.unit &&
      isSameArray(was.values, now.values) &&
      isSameArray(was.carried, now.carried);
    if (!isSame) dataset = changeColumn(dataset, index, now);
  }
  doc.edit(dataset, {}, false);
  return true;
}
