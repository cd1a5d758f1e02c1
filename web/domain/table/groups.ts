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

/** The name of a cell's group, which is empty for a blank cell. */
const nameOf = (cell: string | number) =>
  Number.isNaN(cell) ? "" : `${cell}`.trim().replace(/\s+/g, " ");

/** It stops reading as soon as there are too many groups. */
export function groupingOf(column: Column): Grouping {
  const cells = isNumeric(column) ? column.values : column.texts;
  const names: string[] = [];
  const codes = new Int8Array(cells.length);
  const codeOfCell = new Map<string | number, number>();
  let filled = 0;
  for (let row = 0; row < cells.length; row++) {
    let code = codeOfCell.get(cells[row]);
    if (code === undefined) {
      const name = nameOf(cells[row]);
      if (name && !names.includes(name)) names.push(name);
      if (names.length > mostGroups) return { names, codes, refusal: "many" };
      code = names.indexOf(name);
      codeOfCell.set(cells[row], code);
    }
    codes[row] = code;
    if (code >= 0) filled++;
  }
  if (filled > names.length) return { names, codes };
  return { names, codes, refusal: filled ? "ids" : "blank" };
}

/** For a view that asks about the same columns in every frame. A column is never changed in place. */
export class GroupingCache {
  private readonly known = new WeakMap<Column, Grouping>();

  of(column: Column): Grouping {
    const grouping = this.known.get(column) ?? groupingOf(column);
    this.known.set(column, grouping);
    return grouping;
  }
}

export function groupsAmong(rows: Int32Array, name: string, whole: Grouping): Groups {
  const styles: number[] = [];
  const codes = new Uint8Array(rows.length);
  for (let i = 0; i < rows.length; i++) {
    const style = whole.codes[rows[i]];
    const code = styles.indexOf(style);
    codes[i] = code < 0 ? styles.push(style) - 1 : code;
  }
  return { name, names: styles.map((style) => whole.names[style]), styles, codes };
}
