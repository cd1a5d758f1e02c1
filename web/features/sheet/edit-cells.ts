import { namesMinutes, timeParts } from "../../../wasm/table/cells/parse-time.js";
import { changeColumn } from "../../domain/table/columns.js";
import {
  calendarOf,
  type Dataset,
  isNumeric,
  type NumberColumn,
  numberColumn,
  rangeOf,
  rowCount,
} from "../../domain/table/dataset.js";
import { addRow, removeRow, setCell } from "../../domain/table/edits.js";
import { parseCell } from "../../format/cell.js";
import { localConventions } from "../../state/opening.js";
import { forOtherData } from "../../state/roles.js";
import type { Parts } from "../../state/state.js";

/**
 * Applies an edit in the table. If it moves the ends of a column of dates, their origin and step
 * are chosen again. Otherwise a mistyped year would go on deciding them after it was corrected.
 */
export function editCells({ doc }: Parts<"doc">, edited: Dataset): void {
  const columns = edited.columns.map((column, j) => {
    if (!isNumeric(column) || !column.calendar) return column;
    const [was, now] = [numberColumn(doc.dataset, j) ?? column, column].map(({ values }) =>
      calendarOf(rangeOf(values)),
    );
    const wasDates = numberColumn(doc.dataset, j)?.calendar;
    return wasDates && was.origin === now.origin && was.step === now.step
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
  dataset = doc.dataset,
): void {
  const isNew = row >= rowCount(doc.dataset);
  const edited = setCell(isNew ? addRow(dataset) : dataset, row, index, value);
  const isEmpty = edited.columns.every((column) =>
    isNumeric(column) ? column.formula || Number.isNaN(column.values[row]) : !column.texts[row],
  );
  if (!isEmpty || row < rowCount(edited) - 1) editCells({ doc }, edited);
  else if (!isNew) editCells({ doc }, removeRow(edited, row));
}

/** What an empty column has to become to hold this text, as a paste of it would: dates or times. */
function kindFor({ name, unit, format }: NumberColumn, typed: string): Partial<NumberColumn> {
  const parts = timeParts.exec(typed.trim());
  if (!parts) {
    const { dateOrder } = localConventions();
    return { calendar: calendarOf([0, 0]), format: { dateOrder, ...format } };
  }
  const isShort = parts[4] !== undefined || namesMinutes.test(name);
  const clock = parts[3] ? "h:mm:ss" : isShort ? "m:ss" : "h:mm";
  return { format: { ...format, clock }, unit: clock === "h:mm" ? unit : "s" };
}

/**
 * Puts what the reader typed into a cell, or returns false if it cannot be read. The first value in
 * a column decides whether it holds numbers, dates or times.
 */
export function enterText(
  { doc, view }: Parts<"doc" | "view">,
  row: number,
  index: number,
  typed: string,
): boolean {
  const column = doc.dataset.columns[index];
  let { dataset } = doc;
  let value = isNumeric(column) ? parseCell(column, typed) : typed;
  const isAlone =
    isNumeric(column) && column.values.every((each, at) => at === row || Number.isNaN(each));
  if (value === undefined && isAlone) {
    const plain = { ...column, calendar: undefined };
    const kind =
      parseCell(plain, typed) === undefined ? { ...plain, ...kindFor(column, typed) } : plain;
    value = parseCell(kind, typed);
    dataset = changeColumn(dataset, index, kind);
  }
  if (value !== undefined) view.attempt(() => typeInto({ doc }, row, index, value, dataset));
  return value !== undefined;
}
