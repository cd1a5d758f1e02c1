// Cells that only their column explains: "5.1 ± 0.2", "±0.2", "10:05" and "20240131".
import { concise, isValue, plusMinus, tolerance } from "../cells/cell-kind.js";
import { timeParts } from "../cells/parse-time.js";
import { type Cell, toCell } from "../grid.js";
import { excerpt, type Notes } from "../notes.js";
import { namesUncertainty } from "../roles/uncertainty.js";
import type { ReadOptions } from "../types.js";
import { readClock } from "./clock-times.js";
import { readDates } from "./date-columns.js";
import type { RawColumn } from "./layout.js";

/** A column that is being read, and the index that it will have. */
export interface Subject {
  column: RawColumn;
  index: number;
  rowCount: number;
  options: ReadOptions;
  notes: Notes;
}

const sampledRows = 200;

/** The first cell of this form, if most of the column's first cells have it. */
function exampleOf(
  { column, rowCount }: Pick<Subject, "column" | "rowCount">,
  form: RegExp,
): string | undefined {
  const cells = Array.from({ length: Math.min(rowCount, sampledRows) }, (_, row) =>
    column.cellAt(row),
  );
  const filled = cells.filter((cell) => cell !== "");
  const matching = filled.filter(
    (cell): cell is string => typeof cell === "string" && form.test(cell),
  );
  return 2 * matching.length > filled.length ? matching[0] : undefined;
}

function valueAndError(cell: Cell): Cell[] {
  const [, whole, fraction = "", error, power = 0] = concise.exec(String(cell)) ?? [];
  if (!error) return plusMinus.exec(String(cell))?.slice(1) ?? [cell, ""];
  const digits = [whole.replace("−", "-") + fraction, error];
  return digits.map((run) => toCell(Number(`${run}e${Number(power) - fraction.length}`)));
}

function splitUncertainty({ column, index, notes }: Subject, example: string): RawColumn[] {
  const details = { name: excerpt(column.name), example: excerpt(example) };
  notes.add("plusMinus", details, { column: index });
  const partsAt = (row: number) => valueAndError(column.cellAt(row));
  return [
    { ...column, cellAt: (row) => partsAt(row)[0] },
    { ...column, name: `± ${column.name}`, cellAt: (row) => partsAt(row)[1] },
  ];
}

/** "2022*" is 2022, with a remark somewhere else. */
function withoutFootnoteMarks({ column, index, rowCount, notes }: Subject): RawColumn {
  const bare = new Map<number, string>();
  for (let row = 0; row < rowCount; row++) {
    const cell = column.cellAt(row);
    if (typeof cell !== "string" || !"*†‡".includes(cell.at(-1) ?? " ")) continue;
    const value = cell.replace(/ ?[*†‡]{1,3}$/, "");
    if (isValue(value)) bare.set(row, value);
  }
  const rows = [...bare.keys()];
  if (rows.length === 0) return column;
  const details = { name: excerpt(column.name), example: excerpt(String(column.cellAt(rows[0]))) };
  notes.addLines("footnoteMarks", rows.map(column.lineAt), details, { column: index });
  return { ...column, cellAt: (row) => bare.get(row) ?? column.cellAt(row) };
}

/** The sign moves from the cells to the name, unless that already says as much. */
function withoutSign(column: RawColumn): RawColumn {
  return {
    ...column,
    name: namesUncertainty(column.name) ? column.name : `± ${column.name}`,
    cellAt: (row) => tolerance.exec(String(column.cellAt(row)))?.[1] ?? column.cellAt(row),
  };
}

/** In "2.1, ±, 0.1" the sign has a column of its own. It goes to the cells that follow. */
export function joinSigns(columns: RawColumn[], rowCount: number): RawColumn[] {
  const isSigns = columns.map((column) => exampleOf({ column, rowCount }, /^(?:±|\+\/-)$/));
  return columns.flatMap((column, index) => {
    if (isSigns[index]) return [];
    const signed = (row: number) => column.cellAt(row) && `±${column.cellAt(row)}`;
    return isSigns[index - 1] ? { ...column, cellAt: signed } : column;
  });
}

export function expandCompounds(given: Subject): RawColumn[] {
  const subject = { ...given, column: withoutFootnoteMarks(given) };
  const uncertain = exampleOf(subject, plusMinus) ?? exampleOf(subject, concise);
  if (uncertain) return splitUncertainty(subject, uncertain);
  if (exampleOf(subject, tolerance)) return [withoutSign(subject.column)];
  const time = exampleOf(subject, timeParts);
  return [time ? readClock(subject, time) : readDates(subject)];
}
