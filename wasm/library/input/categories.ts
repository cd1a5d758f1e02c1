// A category's values are names, not amounts. Each but the first becomes a column of 0s and 1s,
// unless they name the series of a formula.
import { refuse, show } from "../messages.js";

export interface Category {
  name: string;
  /** Its index among the columns of x. */
  column: number;
  /** The values as text, in the order that they were first seen. The first is the baseline. */
  values: string[];
}

export interface Coded extends Category {
  /** Each row's index in `values`. */
  codes: Uint16Array;
}

/**
 * Encodes a column as a category. If a fit's `known` values are given, any other value is refused.
 */
export function encode(
  name: string,
  column: number,
  cells: ArrayLike<unknown>,
  limit: number,
  known?: readonly string[],
): Coded {
  const places = new Map(known?.map((value, place) => [value, place]));
  const codes = Uint16Array.from(cells, (cell, i) => {
    const isName = typeof cell === "string" ? cell : cell === !!cell || Number.isFinite(cell);
    const value = `${isName ? cell : ""}`;
    if (!places.has(value)) {
      const facts = { name, row: i + 1, value: show(cell) };
      if (!isName) refuse("notCategory", facts);
      if (known) refuse("unseenValue", facts);
      if (places.size === limit) refuse("manyValues", { name, limit });
      places.set(value, places.size);
    }
    return places.get(value) as number;
  });
  return { name, column, values: [...places.keys()], codes };
}

/** The core's name for each indicator, such as "district[centre]". */
export const indicatorsOf = (categories: readonly Category[]) =>
  categories.flatMap(({ name, values }) => values.slice(1).map((value) => `${name}[${value}]`));
