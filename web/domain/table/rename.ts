// Renames columns. This is apart from the other edits because it needs the table reader, which the
// first screen does not load.
import { functionCall, unitInName } from "../../../wasm/table/layout/units.js";
import { bareName } from "../formula/column-symbols.js";
import type { Dataset, SeriesColumns } from "./dataset.js";
import { withSeriesNames } from "./series-roles.js";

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
  let { roles } = dataset;
  if (former && role) roles = { ...roles, former: { ...former, [role]: name } };
  // A series that goes by its column's name follows it.
  const follows = ({ name, ys }: SeriesColumns) => ys[0] === index && name === bareName(column);
  if (roles.series?.some(follows)) {
    const series = roles.series.map((each) =>
      follows(each) ? { ...each, name: bareName(columns[index]) } : each,
    );
    roles = { ...roles, series: withSeriesNames({ columns }, series) };
  }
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
