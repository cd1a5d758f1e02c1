import { type CellKind, isText, isValue, isValueKind, kindOf } from "../cells/cell-kind.js";
import { yearSpan } from "../cells/year-spans.js";
import type { Row } from "../grid.js";

export interface CommonWidth {
  width: number;
  /** The rows of that width that hold a value. */
  rows: Row[];
  /** Whether a row of names of that width stands directly above one of those rows. */
  headed: boolean;
}

/** Finds the number of cells that most rows of values have. Gives null if no row holds a value. */
export function commonWidth(sample: Row[]): CommonWidth | null {
  const groups = new Map<number, CommonWidth & { weight: number }>();
  let namesAbove = 0;
  for (const row of sample) {
    const width = row.cells.length;
    const values = row.cells.slice(0, 200).filter(isValue).length;
    // Rows of x alone under a table with names are its unfinished end, however many they are.
    const isUnfinished =
      width === 1 &&
      [...groups.values()].some((each) => each.headed && each.width > 1 && each.rows.length > 2);
    if (values > 0 && !isUnfinished) {
      const group = groups.get(width) ?? { width, rows: [], headed: false, weight: 0 };
      groups.set(width, group);
      group.rows.push(row);
      // A line such as "Samples, 3" above the table counts for less than a row of numbers.
      group.weight += Math.min(values, 2);
      if (namesAbove === width && !group.headed) {
        group.headed = true;
        group.weight += 2.5;
      }
    }
    // A row of nothing but missing values does not separate the names from the data.
    if (values === 0 && row.cells.some(isText)) namesAbove = width;
    else if (values > 0 || namesAbove !== width) namesAbove = 0;
  }
  const ranked = [...groups.values()].sort((a, b) => b.weight - a.weight || a.width - b.width);
  return ranked[0] ?? null;
}

/** What each column mostly holds: a kind of value, "text" or "blank". */
export type ColumnKinds = CellKind[];

/**
 * Drops an instrument's settings from above the data, which they may outnumber. They begin with a
 * word, whereas the data begin with a value.
 */
function withoutSettings(rows: Row[]): Row[] {
  const rest = rows.slice(
    Math.max(
      0,
      rows.findIndex(({ cells }) => !isText(cells[0])),
    ),
  );
  return rest.length > 2 && rest.every(({ cells }) => isValue(cells[0])) ? rest : rows;
}

export function columnKindsOf(common: CommonWidth): ColumnKinds {
  const rows = withoutSettings(common.rows);
  return Array.from({ length: common.width }, (_, column) => {
    const counts = { number: 0, date: 0, quantity: 0, text: 0, blank: 0, missing: 0, broken: 0 };
    for (const row of rows) counts[kindOf(row.cells[column])]++;
    const kinds = ["number", "date", "quantity", "text"] as const;
    const commonest = kinds.reduce((best, kind) => (counts[kind] > counts[best] ? kind : best));
    return counts[commonest] > 0 ? commonest : "blank";
  });
}

export interface Match {
  /** The number of cells that hold the kind of value that their column does. */
  values: number;
  /** The number of cells that hold words where their column holds values. */
  words: number;
}

export function matchKinds(row: Row, columnKinds: ColumnKinds): Match {
  const match = { values: 0, words: 0 };
  let otherValues = 0;
  row.cells.forEach((cell, column) => {
    if (!isValueKind(columnKinds[column])) return;
    const kind = kindOf(cell);
    if (kind === columnKinds[column] || kind === "number") match.values++;
    else if (kind === "text" || yearSpan(String(cell))) match.words++;
    else if (isValueKind(kind)) otherValues++;
  });
  // "5 min, 10 min" over plain numbers are names; a single one is more likely a value.
  if (otherValues > 1 && match.values === 0) match.words += otherValues;
  else match.values += otherValues;
  return match;
}

/** The first column that holds anything, as a sheet's table need not start in column A. */
export function leadColumn(columnKinds: ColumnKinds): number {
  return columnKinds.findIndex((kind) => kind !== "blank");
}
