// A column's formula as the reader writes it, with names, and as it is kept, with indexes.
import { type ColumnFormula, type Dataset, isNumeric, numberColumn } from "../table/dataset.js";
import { errorSourceOf } from "../table/deviations.js";
import { bareName, symbolsOf } from "./column-symbols.js";
import { type Lexeme, prettyText, quoted } from "./lexemes.js";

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

/** Every way to name one of the first `count` columns. If two are alike, the earlier counts. */
function spellingsOf({ columns, roles }: Dataset, count: number) {
  const symbols = symbolsOf(columns);
  const spellings = columns.slice(0, count).flatMap((column, index) => {
    if (!isNumeric(column)) return [];
    const names = [symbols[index], column.name];
    // A name such as "1/T" or "2020" needs its quotes, since without them it is arithmetic.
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
  return spellings;
}

export interface ColumnLexeme extends Lexeme {
  /** The index of the column that it names. */
  column?: number;
}

/**
 * Marks the names of the first `count` columns. One that the core reads as several tokens, such as
 * [S] or "swing time" without its quotes, becomes a single one.
 */
export function findColumns(lexemes: Lexeme[], dataset: Dataset, count: number): ColumnLexeme[] {
  const indexes = new Map(
    spellingsOf(dataset, count)
      .map(({ spelling, index }) => [spelling, index] as const)
      .reverse(),
  );
  const longest = [...indexes.keys()].reduce((most, { length }) => Math.max(most, length), 0);
  const found: ColumnLexeme[] = [];
  for (let first = 0; first < lexemes.length; ) {
    const lexeme = lexemes[first];
    // The core's plain form of a name, such as x for a full-width ｘ, also counts.
    const column = lexeme.kind === "name" ? indexes.get(lexeme.text) : undefined;
    let match: [ColumnLexeme, next: number] = [{ ...lexeme, column }, first + 1];
    let source = "";
    for (let k = first; k < lexemes.length && source.length < longest; k++) {
      source += (k > first ? lexemes[k].space : "") + lexemes[k].source;
      if (!indexes.has(source)) continue;
      const name = k > first && { kind: "quoted" as const, text: source, source };
      match = [{ ...lexeme, ...name, column: indexes.get(source) }, k + 1];
    }
    found.push(match[0]);
    first = match[1];
  }
  return found;
}

/** The formula as it is kept, with an index in place of each column's name. */
export function toColumnFormula(lexemes: ColumnLexeme[]): ColumnFormula {
  const formula: ColumnFormula = [];
  const append = (text: string) => {
    if (typeof formula.at(-1) === "string") formula[formula.length - 1] += text;
    else if (text) formula.push(text);
  };
  for (const [k, { space, source, column }] of lexemes.entries()) {
    append(k > 0 ? space : "");
    if (column === undefined) append(source);
    else formula.push(column);
  }
  return formula;
}

/**
 * Past this many parts a source is no longer expanded, or a chain of them could double each time.
 */
const longestExpansion = 24;

/**
 * Puts its own formula in place of each computed source. Errors propagate as if the sources were
 * independent, which T and T² are not.
 */
export function expandSources(dataset: Dataset, formula: ColumnFormula): ColumnFormula {
  let whole = formula;
  for (;;) {
    const next = whole.flatMap((part): ColumnFormula => {
      if (typeof part === "string" || errorSourceOf(dataset, part)) return [part];
      const inner = numberColumn(dataset, part).formula;
      return inner ? ["(", ...inner, ")"] : [part];
    });
    if (next.length === whole.length || next.length > longestExpansion) return whole;
    whole = next;
  }
}

/** "T²" for T^2. */
export function automaticName(
  formula: ColumnFormula,
  symbols: string[],
  lexemesOf: (text: string) => Lexeme[],
): string {
  const lexemes = formula.flatMap((part, k): Lexeme[] => {
    if (typeof part === "string") return lexemesOf(part);
    const [symbol, before] = [symbols[part], formula[k - 1]];
    const source = /^[\p{L}\p{N}_ ]+$/u.test(symbol) ? symbol : `(${symbol})`;
    const space = typeof before === "string" ? before.slice(before.trimEnd().length) : "";
    return [{ kind: "quoted", text: symbol, source, space }];
  });
  return prettyText(lexemes, ({ kind, text }) =>
    kind === "name" && text === "sqrt" ? "√" : undefined,
  );
}
