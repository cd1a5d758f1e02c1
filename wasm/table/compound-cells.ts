// Cells that hold more than one number: "5.1 ± 0.2" and "10:05".
import { clock, plusMinus } from "./cell-kind.js";
import type { RawColumn } from "./layout.js";
import { excerpt, type Notes } from "./notes.js";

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

/** Counted in the example's last unit. A cell with another number of parts cannot be read. */
function countClock(column: RawColumn, example: string): RawColumn {
  const withSeconds = example.split(":").length === 3;
  const cellAt = (row: number) => {
    const [, first, second, third] = clock.exec(String(column.cellAt(row))) ?? [];
    if (first === undefined || withSeconds !== (third !== undefined)) {
      return column.cellAt(row) === "" ? "" : `‹${column.cellAt(row)}›`;
    }
    const count = 60 * Number(first) + Number(second);
    return withSeconds ? 60 * count + Number(third) : count;
  };
  return { ...column, cellAt, unit: withSeconds ? "s" : "" };
}

export function expandCompounds(columns: RawColumn[], rowCount: number, notes: Notes): RawColumn[] {
  const expanded: RawColumn[] = [];
  for (const column of columns) {
    const [name, place] = [excerpt(column.name), { column: expanded.length }];
    const uncertain = exampleOf(column, rowCount, plusMinus);
    const time = exampleOf(column, rowCount, clock);
    if (uncertain) notes.add("plusMinus", { name, example: excerpt(uncertain) }, place);
    else if (time)
      notes.add(
        time.split(":").length === 3 ? "clockSeconds" : "clockTimes",
        { name, example: time },
        place,
      );
    expanded.push(
      ...(uncertain ? splitUncertainty(column) : [time ? countClock(column, time) : column]),
    );
  }
  return expanded;
}
