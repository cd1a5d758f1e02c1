// Cells that hold more than one number: "5.1 ± 0.2" and "10:05".
import { clock, plusMinus } from "./cell-kind.js";
import { readClock } from "./clock-times.js";
import type { RawColumn } from "./layout.js";
import { excerpt, type Notes } from "./notes.js";
import type { ReadOptions } from "./types.js";

const sampledRows = 200;

/** The first cell of this form, if most of the column's first cells have it. */
function exampleOf(column: RawColumn, rowCount: number, form: RegExp): string | undefined {
  const cells = Array.from({ length: Math.min(rowCount, sampledRows) }, (_, row) =>
    column.cellAt(row),
  );
  const filled = cells.filter((cell) => cell !== "");
  const matching = filled.filter(
    (cell): cell is string => typeof cell === "string" && form.test(cell),
  );
  return 2 * matching.length > filled.length ? matching[0] : undefined;
}

function splitUncertainty(column: RawColumn): RawColumn[] {
  const partsAt = (row: number) => plusMinus.exec(String(column.cellAt(row)));
  return [
    { ...column, cellAt: (row) => partsAt(row)?.[1] ?? column.cellAt(row) },
    { ...column, name: `± ${column.name}`, cellAt: (row) => partsAt(row)?.[2] ?? "" },
  ];
}

export function expandCompounds(
  columns: RawColumn[],
  rowCount: number,
  options: ReadOptions,
  notes: Notes,
): RawColumn[] {
  const expanded: RawColumn[] = [];
  for (const column of columns) {
    const index = expanded.length;
    const uncertain = exampleOf(column, rowCount, plusMinus);
    const time = exampleOf(column, rowCount, clock);
    if (uncertain) {
      const details = { name: excerpt(column.name), example: excerpt(uncertain) };
      notes.add("plusMinus", details, { column: index });
      expanded.push(...splitUncertainty(column));
    } else {
      expanded.push(time ? readClock({ column, index, rowCount }, time, options, notes) : column);
    }
  }
  return expanded;
}
