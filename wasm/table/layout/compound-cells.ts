// Reads cells whose meaning depends on the rest of their column: "5.1 ± 0.2", "±0.2", "10:05" and
// "20240131".
import { concise, isValue, plusMinus, tolerance } from "../cells/cell-kind.js";
import { timeParts } from "../cells/parse-time.js";
import { type Cell, toCell } from "../grid.js";
import { excerpt } from "../notes.js";
import { namesUncertainty } from "../roles/uncertainty.js";
import { readClock } from "./clock-times.js";
import { readDates } from "./date-columns.js";
import type { ColumnInProgress, RawColumn } from "./types.js";

const sampledRows = 200;

/** Gives the first cell that matches `form`, if most of the column's first cells do. */
function exampleOf(
  { column, rowCount }: Pick<ColumnInProgress, "column" | "rowCount">,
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

function splitUncertainty(
  { column, index, notes }: ColumnInProgress,
  example: string,
): RawColumn[] {
  const details = { name: excerpt(column.name), example: excerpt(example) };
  notes.add("plusMinus", details, { column: index });
  const partsAt = (row: number) => valueAndError(column.cellAt(row));
  return [
    { ...column, cellAt: (row) => partsAt(row)[0] },
    { ...column, name: `± ${column.name}`, cellAt: (row) => partsAt(row)[1] },
  ];
}

/** Reads "2022*" as 2022, since the star only points to a footnote. */
function withoutFootnoteMarks({ column, index, rowCount, notes }: ColumnInProgress): RawColumn {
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

/**
 * Moves the ± from the cells to the column's name, unless the name already says that it is an
 * error.
 */
function withoutSign(column: RawColumn): RawColumn {
  return {
    ...column,
    name: namesUncertainty(column.name) ? column.name : `± ${column.name}`,
    cellAt: (row) => tolerance.exec(String(column.cellAt(row)))?.[1] ?? column.cellAt(row),
  };
}

/** In "2.1, ±, 0.1" the sign has a column of its own. This joins it to the column that follows. */
export function joinSigns(columns: RawColumn[], rowCount: number): RawColumn[] {
  const isSigns = columns.map((column) => exampleOf({ column, rowCount }, /^(?:±|\+\/-)$/));
  return columns.flatMap((column, index) => {
    if (isSigns[index]) return [];
    const signed = (row: number) => column.cellAt(row) && `±${column.cellAt(row)}`;
    return isSigns[index - 1] ? { ...column, cellAt: signed } : column;
  });
}

export function expandCompounds(given: ColumnInProgress): RawColumn[] {
  const current = { ...given, column: withoutFootnoteMarks(given) };
  const uncertain = exampleOf(current, plusMinus) ?? exampleOf(current, concise);
  if (uncertain) return splitUncertainty(current, uncertain);
  if (exampleOf(current, tolerance)) return [withoutSign(current.column)];
  const time = exampleOf(current, timeParts);
  return [time ? readClock(current, time) : readDates(current)];
}
