// Previews the formula that the reader types for a column, and enters it in the table.

import { pageError } from "../domain/failure.js";
import { findColumns, toColumnFormula } from "../domain/formula/column-formula.js";
import { withDegrees } from "../domain/formula/implied-notation.js";
import { sidesOf, textOf } from "../domain/formula/lexemes.js";
import { type Role, withErrors, withRole } from "../domain/table/column-roles.js";
import { addColumn, changeColumn, freeName, sourcesOf } from "../domain/table/columns.js";
import {
  type ColumnFormula,
  type Dataset,
  type NumberColumn,
  numberColumn,
} from "../domain/table/dataset.js";
import { errorSourceOf } from "../domain/table/deviations.js";
import { yColumnsOf } from "../domain/table/points.js";
import { uncertaintiesOf } from "../domain/table/roles.js";
import { changeTable } from "./change-table.js";
import { computeColumn } from "./formula-columns.js";
import type { RunJob } from "./results.js";
import type { Parts } from "./state.js";

/**
 * Adds or replaces the column. A source with an unambiguous error column gets those errors, so that
 * they propagate.
 */
function withColumn(dataset: Dataset, index: number, column: Partial<NumberColumn>): Dataset {
  const isNew = index === dataset.columns.length;
  let table = isNew ? addColumn(dataset, column) : changeColumn(dataset, index, column);
  const sources = sourcesOf(table.columns[index]);
  for (const { of, column: errors, plain } of uncertaintiesOf(dataset.columns)) {
    const lacks = sources.includes(of) && of !== table.roles.y && !errorSourceOf(table, of);
    if (plain && lacks && !numberColumn(table, of).formula)
      table = withErrors(table, of, { kind: "column", column: errors });
  }
  return table;
}

/**
 * Computes the column that the text would give at `index`, which may be new. "v = s/t" also names
 * it.
 */
export async function tryFormula(runJob: RunJob, dataset: Dataset, index: number, text: string) {
  const { left, right } = sidesOf(await runJob("lexemes", { text }));
  const name = left.length === 1 && left[0].kind === "quoted" ? left[0].text : textOf(left).trim();
  const typed = findColumns(right, dataset, index);
  const naming = name
    ? { name: freeName(dataset, name, index), autoNamed: undefined }
    : index === dataset.columns.length && { autoNamed: true };
  const tried = (parts: ColumnFormula) =>
    computeColumn(runJob, withColumn(dataset, index, { formula: parts, ...naming }), index);
  // On failure the text is tried again exactly as typed, so that the error's position refers to it.
  const skipped = " ".repeat(text.trimEnd().length - textOf(typed).trim().length);
  const column = await tried(toColumnFormula(withDegrees(typed, dataset))).catch(() =>
    tried([skipped, ...toColumnFormula(typed)]),
  );
  if (sourcesOf(column).length === 0) throw pageError("noColumnNamed", {});
  return column;
}

/** A column made from every y or from the only x takes its role, as T² takes the place of T. */
export function suggestedRole({ roles }: Dataset, sources: number[]): Role {
  const ys = yColumnsOf(roles).map(({ y }) => y);
  if (ys.every((y) => sources.includes(y))) return "y";
  if (roles.series && ys.some((y) => sources.includes(y))) return "unused";
  return roles.inputs.length === 1 && sources.includes(roles.inputs[0]) ? "x" : "unused";
}

/** Puts the column in the table and gives it its role, in one step of undo. */
export function enterFormula(
  state: Parts<"doc" | "view">,
  index: number,
  column: NumberColumn,
  role?: Role,
): void {
  const table = withColumn(state.doc.dataset, index, column);
  changeTable(state, role ? withRole(table, index, role, false) : table);
}
