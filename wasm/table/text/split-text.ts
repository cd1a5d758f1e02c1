import Papa from "papaparse";
import { isText } from "../cells/cell-kind.js";
import { type Cell, checkRawSize, isFilled, type Row } from "../grid.js";

export interface Split {
  rows: Row[];
  strayQuotes: number[];
  multilineCells: number[];
}

const rowsPerReport = 20_000;

/** A lone no-break space groups thousands, so it does not separate. */
const gaps = new Map([
  [" ", /[ \t\u3000\u00a0]{2,}|[ \t\u3000]/g],
  ["  ", /[ \t\u3000\u00a0]{2,}|\t/g],
]);

export function isSpaces(separator: string): boolean {
  return gaps.has(separator);
}

function replaceOutsideQuotes(text: string, pattern: RegExp, replacement: string): string {
  if (!text.includes('"')) return text.replace(pattern, replacement);
  const quotedOrMatch = new RegExp(`("[^"\\n]*")|${pattern.source}`, "g");
  return text.replace(quotedOrMatch, (_, quoted?: string) => quoted ?? replacement);
}

/**
 * Rewrites space-aligned text and Markdown, which Papa Parse cannot split, as delimited text with
 * the same lines.
 */
function delimit(text: string, separator: string): { text: string; delimiter: string } {
  const gap = gaps.get(separator);
  if (gap) {
    const tabbed = replaceOutsideQuotes(text, gap, "\t");
    return { text: tabbed.replace(/^[\t ]|\t$/gm, ""), delimiter: "\t" };
  }
  if (separator === "\n") return { text, delimiter: "\0" };
  if (separator === "|") {
    const bare = text.replace(/^ *\||\*\*(?=[^\s*|])|(?<=[^\s*|])\*\*/gm, "");
    const delimited = replaceOutsideQuotes(bare, /(?<!\\)\| */g, "\0");
    return { text: delimited.replace(/\0$/gm, "").replaceAll("\\|", "|"), delimiter: "\0" };
  }
  // Papa Parse takes a quote as opening a cell only if no space comes before it.
  const tight = text.includes(' "') ? replaceOutsideQuotes(text, /(?<=[,;\t]) +(?=")/g, "") : text;
  return { text: tight, delimiter: separator };
}

/**
 * Whether a row is a Markdown or ASCII rule. A row of single dashes is not, but is missing values.
 */
function isRule(cells: string[], separator: string): boolean {
  const rule = separator === "|" ? /^[-=+:|─┼]+$/ : /^(?:[-=_+:─]{3,})?$/;
  return cells.every((cell) => rule.test(cell));
}

/** Puts "Time" and "(s)" together again. */
function joinUnits(cells: string[]): Cell[] {
  const joined: string[] = [];
  for (const cell of cells) {
    const isUnit = /^(?:\(\D.*\)|\[\D.*\])$/.test(cell) && isText(cell);
    const previous = joined.at(-1) ?? "";
    if (isUnit && !/[)\]]$/.test(previous) && isText(previous)) {
      joined[joined.length - 1] += ` ${cell}`;
    } else joined.push(cell);
  }
  return joined;
}

export function countOf(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) count++;
  return count;
}

/** Splits text whose lines end in "\n" into rows of trimmed cells, without the blank rows. */
export function splitText(
  source: string,
  separator: string,
  onProgress?: (fraction: number) => void,
): Split {
  const { text, delimiter } = delimit(source, separator);
  const lineCount = countOf(text, "\n") + 1;
  checkRawSize(0, countOf(text, delimiter) + lineCount - 1);
  // Papa's fast mode holds every line at once, which is the slower way for a large table.
  const config = { delimiter, newline: "\n", fastMode: false } as const;
  const hasQuotes = text.includes('"');
  const mayHaveUnits = separator === " " && /\t[([]/.test(text);
  let split: Split = { rows: [], strayQuotes: [], multilineCells: [] };
  let [reported, ruleLine] = [0, -1];

  function addRow(untrimmed: string[], line: number): void {
    const cells = untrimmed.map((cell) => cell.trim());
    if (cells.some(isFilled)) {
      const row = { line, cells: mayHaveUnits ? joinUnits(cells) : cells };
      if (isRule(cells, separator)) ruleLine = line;
      else split.rows.push(ruleLine === line - 1 ? { ...row, isUnderRule: true } : row);
    }
    if (line >= reported + rowsPerReport) {
      reported = line;
      onProgress?.(line / lineCount);
    }
  }

  let line = 1;
  let quotesMatch = true;
  Papa.parse<string[]>(text, {
    ...config,
    step({ data, errors }, parser) {
      if (errors.length > 0) {
        quotesMatch = false;
        return parser.abort();
      }
      const breaks = hasQuotes ? data.reduce((sum, cell) => sum + countOf(cell, "\n"), 0) : 0;
      if (breaks > 0) split.multilineCells.push(line);
      addRow(data, line);
      line += 1 + breaks;
    },
  });
  if (quotesMatch) return split;

  // One stray quote would swallow the lines after it, so take them one at a time.
  split = { rows: [], strayQuotes: [], multilineCells: [] };
  text.split("\n").forEach((content, index) => {
    const parsed = content.includes('"') ? Papa.parse<string[]>(content, config) : null;
    if (parsed?.errors.length) split.strayQuotes.push(index + 1);
    addRow(parsed?.errors.length === 0 ? parsed.data[0] : content.split(delimiter), index + 1);
  });
  return split;
}
