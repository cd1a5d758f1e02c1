// A column's formula as the reader writes it, with names, and as it is kept, with indexes.
import {
  type Column,
  type ColumnFormula,
  type Dataset,
  isNumeric,
  numberColumn,
} from "../table/dataset.js";
import { errorSourceOf } from "../table/deviations.js";

const quotes = /["“”＂]/g;
const isPlain = (name: string) => /^[\p{L}_][\p{L}\d_]*$/u.test(name);

/** "T" for "T (s)", "T/s", "T/(s)" or "T in s". Words after the unit may be what tells columns apart. */
export function bareName({ name, unit }: Pick<Column, "name" | "unit">): string {
  const at = unit ? name.lastIndexOf(unit) : -1;
  if (at < 1 || !/^[)\]）]?$/.test(name.slice(at + (unit ?? "").length))) return name;
  return (
    /^(.+?)\s*(?:(?:\/ ?)?[([（/]\s*(?:±[\d., ]*)?|\sin\s)$/.exec(name.slice(0, at))?.[1] ?? name
  );
}

/** What stands for each column in a formula: its name without the unit, if no other has the same. */
export function symbolsOf(columns: Column[]): string[] {
  const withoutQuotes = (name: string) => name.replace(quotes, "'");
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

export const quoted = (symbol: string) =>
  isPlain(symbol) ? symbol : `"${symbol.replace(quotes, "$&$&")}"`;

export function writeFormula(formula: ColumnFormula, symbols: string[]): string {
  const touches = (part?: string | number) =>
    typeof part === "number" || /^[\p{L}\d_]/u.test(part ?? "");
  return formula
    .map((part, k) => {
      if (typeof part === "string") return part;
      // A name that needed quotes when it was typed may since have become a plain one.
      const before = /[\p{L}_]$/u.test(String(formula[k - 1] ?? "")) ? " " : "";
      return before + quoted(symbols[part]) + (touches(formula[k + 1]) ? " " : "");
    })
    .join("");
}

/** Every way to name one of the first `count` columns, the longest first. */
function spellingsOf({ columns, roles }: Dataset, count: number) {
  const symbols = symbolsOf(columns);
  const spellings = columns.slice(0, count).flatMap((column, index) => {
    if (!isNumeric(column)) return [];
    const names = [symbols[index], column.name];
    // Without quotes, a name such as "1/T" or "2020" has to read as arithmetic.
    const unquoted = /^(?:\p{L}[\p{L}\d₀-₉_ ]*|\[[^\]]+\])$/u.test(bareName(column)) ? names : [];
    const inQuotes = names.flatMap((name) => [`"${name}"`, `“${name}”`]);
    return [...unquoted, ...inQuotes].map((spelling) => ({ spelling, index }));
  });
  // Where no column has these names, y and x stand for those in that role, and I for "I/mA".
  const aliases: [string | undefined, number][] = [
    ...columns.map(({ name }, index): [string | undefined, number] => {
      const [, head, tail] = /^(\p{L}[\p{L}\d_]*)\/(.+)$/u.exec(name) ?? [];
      return [symbols.includes(tail) ? undefined : head, index];
    }),
    ["y", roles.y],
    [roles.inputs.length === 1 ? "x" : undefined, roles.inputs[0]],
  ];
  for (const [spelling, index] of aliases) {
    if (!spelling || index >= count || !isNumeric(columns[index]) || symbols.includes(spelling))
      continue;
    if (aliases.some(([other, j]) => other === spelling && j !== index)) continue;
    spellings.push({ spelling, index });
    if (columns[index].name.startsWith(`${spelling}/`))
      spellings.push({ spelling: columns[index].name, index });
  }
  return spellings.sort((a, b) => b.spelling.length - a.spelling.length);
}

/** Finds the names of the first `count` columns in the text. The rest is for the core to judge. */
export function readFormula(text: string, dataset: Dataset, count: number): ColumnFormula {
  const spellings = spellingsOf(dataset, count);
  const formula: ColumnFormula = [];
  for (let rest = text.trim(); rest; ) {
    const [token] = /^(?:[\d.]+(?:e[-+−]?\d+)?|[\p{L}_][\p{L}\d₀-₉_]*|.)/isu.exec(rest) ?? [rest];
    const found = spellings.find(
      ({ spelling }) =>
        spelling.length >= token.length &&
        rest.startsWith(spelling) &&
        !/^[\p{L}\d]{2}/u.test(rest.slice(spelling.length - 1)),
    );
    const last = formula.at(-1);
    if (found) formula.push(found.index);
    else if (typeof last === "string") formula[formula.length - 1] = last + token;
    else formula.push(token);
    rest = rest.slice((found?.spelling ?? token).length);
  }
  return formula;
}

/** Past this many parts a source is no longer written out, or a chain of them could double each time. */
const longestWrittenOut = 24;

/**
 * With each source that is itself a formula written out. Errors are carried as if the sources were
 * independent, which T and T² are not.
 */
export function writtenOut(dataset: Dataset, formula: ColumnFormula): ColumnFormula {
  let whole = formula;
  for (;;) {
    const next = whole.flatMap((part): ColumnFormula => {
      if (typeof part === "string" || errorSourceOf(dataset, part)) return [part];
      const inner = numberColumn(dataset, part).formula;
      return inner ? ["(", ...inner, ")"] : [part];
    });
    if (next.length === whole.length || next.length > longestWrittenOut) return whole;
    whole = next;
  }
}

/** "T² (s²)" for T^2. */
export function nameFor(formula: ColumnFormula, symbols: string[], unit?: string): string {
  const tidy = (text: string) =>
    text
      .replace(/(?:\^|\*\*) ?([23])(?![\d.^])/g, (_, power) => (power === "2" ? "²" : "³"))
      .replace(/\*\*/g, "^")
      .replace(/ ?\* ?/g, "·")
      .replace(/\bsqrt\b/g, "√")
      .replace(/\bpi\b/g, "π");
  const named = (index: number) => {
    const symbol = symbols[index];
    return /^[\p{L}\p{N}_ ]+$/u.test(symbol) ? symbol : `(${symbol})`;
  };
  const name = formula
    .map((part) => (typeof part === "string" ? tidy(part) : named(part)))
    .join("");
  return unit ? `${name} (${unit})` : name;
}
