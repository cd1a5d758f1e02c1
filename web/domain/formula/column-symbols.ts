// What a column is called in a formula.
import type { Column } from "../table/dataset.js";

export const quotationMarks = /["“”＂]/g;

/**
 * "T" for "T (s)", "T/s", "T/(s)" or "T in s". A name with words after its unit stays whole, since
 * they may be what tells it from another.
 */
export function bareName({ name, unit }: Pick<Column, "name" | "unit">): string {
  const at = unit ? name.lastIndexOf(unit) : -1;
  if (at < 1 || !/^[)\]）]?$/.test(name.slice(at + (unit ?? "").length))) return name;
  return (
    /^(.+?)\s*(?:(?:\/ ?)?[([（/]\s*(?:±[\d., ]*)?|\sin\s)$/.exec(name.slice(0, at))?.[1] ?? name
  );
}

/** What stands for each column in a formula: its name without the unit, if no other has the same. */
export function symbolsOf(columns: Column[]): string[] {
  const withoutQuotes = (name: string) => name.replace(quotationMarks, "'");
  const stems = columns.map((column) => withoutQuotes(bareName(column)));
  const counts = new Map<string, number>();
  for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  const taken = new Set<string>();
  return stems.map((stem, j) => {
    let symbol = counts.get(stem) === 1 ? stem : withoutQuotes(columns[j].name);
    while (taken.has(symbol)) symbol += "'";
    taken.add(symbol);
    return symbol;
  });
}
