// A column whose cells name groups of rows.
import { type Column, isNumeric } from "./dataset.js";

/** Each group has a colour and a marker of its own, and more could not be told apart. */
export const mostGroups = 8;

/** The groups that are among a sample's rows. */
export interface Groups {
  /** The name of the column. */
  name: string;
  /** The groups' names, in the order that they are first seen. */
  names: string[];
  /**
   * Each group's colour and marker: its index in the whole column, so leaving rows out keeps it.
   */
  styles: number[];
  /** Each row's index in `names`. */
  codes: Uint8Array;
}

export interface Grouping {
  names: string[];
  /** Each row's index in `names`, or -1 for a blank cell. */
  codes: Int8Array;
  /** Why the column makes no groups: there are too many, or each has one row, or there are none. */
  refusal?: "many" | "ids" | "blank";
}

const known = new WeakMap<Column, Grouping>();

export function groupingOf(column: Column): Grouping {
  const cells = isNumeric(column) ? column.values : column.texts;
  const grouping = known.get(column) ?? { names: [], codes: new Int8Array(cells.length) };
  if (known.has(column)) return grouping;
  const { names, codes } = grouping;
  let filled = 0;
  for (let row = 0; row < cells.length && names.length <= mostGroups; row++) {
    const name = Number.isNaN(cells[row]) ? "" : `${cells[row]}`.trim().replace(/\s+/g, " ");
    if (name && !names.includes(name)) names.push(name);
    if (name) filled++;
    codes[row] = names.indexOf(name);
  }
  if (names.length > mostGroups) grouping.refusal = "many";
  else if (filled === names.length) grouping.refusal = filled ? "ids" : "blank";
  known.set(column, grouping);
  return grouping;
}

export function groupsAmong(rows: Int32Array, name: string, whole: Grouping): Groups {
  const styles: number[] = [];
  const codes = Uint8Array.from(rows, (row) => {
    if (!styles.includes(whole.codes[row])) styles.push(whole.codes[row]);
    return styles.indexOf(whole.codes[row]);
  });
  return { name, names: styles.map((style) => whole.names[style]), styles, codes };
}
