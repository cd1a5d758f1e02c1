import {
  calendarOf,
  type Dataset,
  isNumeric,
  numberColumn,
  rangeOf,
  rowCount,
} from "../../domain/table/dataset.js";
import { addRow, removeRow, setCell } from "../../domain/table/edits.js";
import { forOtherData } from "../../state/roles.js";
import type { Parts } from "../../state/state.js";

/**
 * Applies an edit in the table. If it moves the ends of a column of dates, their origin and step
 * are chosen again. Otherwise a mistyped year would go on deciding them after it was corrected.
 */
export function editCells({ doc }: Parts<"doc">, edited: Dataset): void {
  const columns = edited.columns.map((column, j) => {
    if (!isNumeric(column) || !column.calendar) return column;
    const [was, now] = [numberColumn(doc.dataset, j), column].map(({ values }) =>
      calendarOf(rangeOf(values)),
    );
    return was.origin === now.origin && was.step === now.step
      ? column
      : { ...column, calendar: now };
  });
  const { y, inputs } = edited.roles;
  // A new `roles` object tells the views that the axes now mean something else.
  if ([y, ...inputs].some((j) => columns[j] !== edited.columns[j]))
    doc.edit({ ...edited, columns, roles: { ...edited.roles } }, forOtherData);
  else doc.edit({ ...edited, columns });
}

/** Typing below the last row adds one, and emptying the last row takes it away again. */
export function typeInto(
  { doc }: Parts<"doc">,
  row: number,
  index: number,
  value: number | string,
): void {
  const isNew = row >= rowCount(doc.dataset);
  const edited = setCell(isNew ? addRow(doc.dataset) : doc.dataset, row, index, value);
  const isEmpty = edited.columns.every((column) =>
    isNumeric(column) ? column.formula || Number.isNaN(column.values[row]) : !column.texts[row],
  );
  if (!isEmpty || row < rowCount(edited) - 1) editCells({ doc }, edited);
  else if (!isNew) editCells({ doc }, removeRow(edited, row));
}
