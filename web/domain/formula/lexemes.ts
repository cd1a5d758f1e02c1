// A formula as a list of the core's tokens, each with its own text. Editing the list keeps the rest
// of what the reader typed exactly as it was.
import type { Token } from "../../../wasm/library/formula.js";
import { quotationMarks } from "./column-symbols.js";

export interface Lexeme extends Pick<Token, "kind" | "text"> {
  /** As it was typed. */
  source: string;
  /** The white space before it. */
  space: string;
}

export const lexemesOf = (formula: string, tokens: Token[]): Lexeme[] =>
  tokens.map(({ kind, text, from, to }, k) => ({
    kind,
    text,
    source: formula.slice(from, to),
    space: formula.slice(tokens[k - 1]?.to ?? 0, from),
  }));

export const textOf = (lexemes: Lexeme[]) =>
  lexemes.map(({ space, source }) => space + source).join("");

export const symbolLexeme = (text: string, space = ""): Lexeme => ({
  kind: "symbol",
  text,
  source: text,
  space,
});

export const isSymbol = (lexeme: Lexeme | undefined, ...symbols: string[]) =>
  lexeme?.kind === "symbol" && symbols.includes(lexeme.text);

export const isName = (lexeme: Lexeme | undefined) =>
  lexeme?.kind === "name" || lexeme?.kind === "quoted";

/** The index of the first such symbol from `first` on that no bracket opened since encloses, or -1. */
export function findOutsideBrackets(lexemes: Lexeme[], symbol: string, first = 0): number {
  let depth = 0;
  for (let k = first; k < lexemes.length; k++) {
    if (depth === 0 && isSymbol(lexemes[k], symbol)) return k;
    if (isSymbol(lexemes[k], "(")) depth++;
    if (isSymbol(lexemes[k], ")")) depth--;
  }
  return -1;
}

/** The two sides of an equation. Without an equals sign, all of it is the right side. */
export function sidesOf<Each extends Lexeme>(lexemes: Each[]): { left: Each[]; right: Each[] } {
  const equals = findOutsideBrackets(lexemes, "=");
  return { left: lexemes.slice(0, Math.max(equals, 0)), right: lexemes.slice(equals + 1) };
}

/** As in CSV, two quotation marks in a name stand for one. */
export const inQuotes = (name: string) => `"${name.replace(quotationMarks, "$&$&")}"`;

/** A name as a formula has to write it: in quotes, unless it is a single word. */
export const quoted = (name: string) =>
  /^[\p{L}_][\p{L}\d_]*$/u.test(name) ? name : inQuotes(name);

/** `written` gives the new text for each name that is to change. */
export function renamed(lexemes: Lexeme[], written: ReadonlyMap<string, string>): string {
  const isRenamed = (lexeme: Lexeme) => isName(lexeme) && written.has(lexeme.text);
  const isWord = (lexeme: Lexeme) => isName(lexeme) || lexeme.kind === "number";
  return textOf(
    lexemes.map((lexeme, k) => {
      const before = lexemes[k - 1];
      // The factors of 2x or ωx could run together under another name.
      const touches =
        k > 0 && isWord(before) && isWord(lexeme) && (isRenamed(before) || isRenamed(lexeme));
      const source = (isName(lexeme) && written.get(lexeme.text)) || lexeme.source;
      return { ...lexeme, source, space: lexeme.space || (touches ? " " : "") };
    }),
  );
}

const superscripts = new Map([
  ["2", "²"],
  ["3", "³"],
]);

/**
 * For reading: a square or a cube is raised, * is a dot, and pi is π.
 * `respell` may give any other token another text.
 */
export function prettyText(
  lexemes: Lexeme[],
  respell: (lexeme: Lexeme, next?: Lexeme) => string | undefined,
): string {
  /** The superscript that replaces the ^ at `k` and the number after it. */
  const raisedAt = (k: number) =>
    isSymbol(lexemes[k], "^") && !isSymbol(lexemes[k + 2], "^")
      ? superscripts.get(lexemes[k + 1]?.source)
      : undefined;
  const isTimes = (k: number) => isSymbol(lexemes[k], "*") && lexemes[k].source === "*";
  const write = (lexeme: Lexeme, k: number) => {
    if (raisedAt(k - 1)) return "";
    if (isTimes(k)) return "·";
    const space = isTimes(k - 1) ? "" : lexeme.space;
    if (isSymbol(lexeme, "^")) return raisedAt(k) ?? `${space}^`;
    if (lexeme.kind === "name" && lexeme.text === "pi") return `${space}π`;
    return space + (respell(lexeme, lexemes[k + 1]) ?? lexeme.source);
  };
  return lexemes.map(write).join("");
}
