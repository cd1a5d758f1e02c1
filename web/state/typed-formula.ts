// A formula that the reader types for a column, from trying it to having it in the table.

import { pageError } from "../domain/failure.js";
import { readFormula } from "../domain/formula/column-formula.js";
import { withDegrees } from "../domain/formula/implied-notation.js";
import { type Role, withErrors, withRole } from "../domain/table/column-roles.js";
import { addColumn, changeColumn, freeName, sourcesOf } from "../domain/table/columns.js";
import {
  type ColumnFormula,
  type Dataset,
  type NumberColumn,
  numberColumn,
} from "../domain/table/dataset.js";
import { errorSourceOf } from "../domain/table/deviations.js";
import { uncertaintiesOf } from "../domain/table/roles.js";
import { changeTable } from "./change-table.js";
import { workOut } from "./formula-columns.js";
import type { Ask } from "./results.js";
import type { Parts } from "./state.js";

/** Puts the column in. A source that plainly has a column of errors gets those, to be carried along. */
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

/** What the text would give as the column at `index`, which may be a new one. "v = s/t" names it too. */
export async function tryFormula(ask: Ask, dataset: Dataset, index: number, text: string) {
  const [, left = "", right = text] = /^([^=＝"]*)[=＝](.*)$/.exec(text) ?? [];
  const name = left.trim();
  const read = (written: string) => readFormula(written, dataset, index);
  const naming = name
    ? { name: freeName(dataset, name, index), autoNamed: undefined }
    : index === dataset.columns.length && { autoNamed: true };
  const tried = (parts: ColumnFormula) =>
    workOut(ask, withColumn(dataset, index, { formula: parts, ...naming }), index);
  // A refusal has to count its position from the start of what was typed.
  const skipped = " ".repeat(text.length - right.trimStart().length);
  const column = await tried(read(withDegrees(right, dataset))).catch(() =>
    tried([skipped, ...read(right)]),
  );
  if (sourcesOf(column).length === 0) throw pageError("noColumnNamed", {});
  return column;
}

/** T² takes the place of T. */
export function suggestedRole({ roles }: Dataset, sources: number[]): Role {
  if (sources.includes(roles.y)) return "y";
  return roles.inputs.length === 1 && sources.includes(roles.inputs[0]) ? "x" : "unused";
}

/** One step of undo. */
export function enterFormula(
  state: Parts<"doc" | "view">,
  index: number,
  column: NumberColumn,
  role?: Role,
): void {
  const table = withColumn(state.doc.dataset, index, column);
  changeTable(state, role ? withRole(table, index, role, false) : table);
}
