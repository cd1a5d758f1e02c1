// Renames columns. This is apart from the other edits because it needs the table reader, which the
// first screen does not load.
import { functionCall, unitInName } from "../../../wasm/table/layout/units.js";
import type { Dataset } from "./dataset.js";

const emptyBrackets = /(?<=\S) ?[([（] ?[)\]）]$/;

/**
 * Changes no number: the error bars stay converted as they were. The column keeps its unit, unless
 * the new name brings another, is a function such as log(m), or ends in empty brackets.
 */
export function renameColumn(dataset: Dataset, index: number, typed: string): Dataset {
  const column = dataset.columns[index];
  const others = dataset.columns.map((other) => other.name);
  const name = typed.replace(emptyBrackets, "");
  // In "% error" the name alone holds the unit.
  const losesPercent = column.name.includes("%") && !name.includes("%");
  const own = column.unit ?? (losesPercent ? "%" : undefined);
  const kept = functionCall.test(name) ? undefined : own;
  const unit = name === typed ? unitInName(name, others) || kept : undefined;
  const columns = dataset.columns.with(index, { ...column, name, unit });
  const { former } = dataset.roles;
  const role = (["y", "weights"] as const).find((key) => former?.[key] === column.name);
  const roles =
    former && role ? { ...dataset.roles, former: { ...former, [role]: name } } : dataset.roles;
  return { ...dataset, example: undefined, columns, roles };
}

export function withUnitsOfNames(dataset: Dataset): Dataset {
  const names = dataset.columns.map(({ name }) => name);
  const columns = dataset.columns.map((column) => ({
    ...column,
    unit: unitInName(column.name, names) || undefined,
  }));
  return { ...dataset, columns };
}
