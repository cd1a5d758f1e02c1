import { limits } from "../library/limits.js";
import { chooseSeparator } from "./choose-separator.js";
import { checkFileSize, checkRawSize, type Grid } from "./grid.js";
import { joinTimes } from "./join-times.js";
import { Notes, tableError } from "./notes.js";
import { checkOptions } from "./options.js";
import { readGrid, splittingShare } from "./read-grid.js";
import { splitLists } from "./split-lists.js";
import { splitRecords } from "./split-records.js";
import { countOf, isSpaces, splitText } from "./split-text.js";
import type { ReadOptions, Table } from "./types.js";

/** An export may leave a stray control character; a tenth of a binary file is made of them. */
function isBinary(text: string): boolean {
  const start = text.slice(0, 8192);
  const controls = start.match(/[^\t-\r -\uffff]/g)?.length ?? 0;
  return controls > Math.max(2, start.length / 50) || /^(?:%PDF-|PK\p{Cc}{2}|\0)/u.test(start);
}

function checkLineCount(text: string): void {
  if (countOf(text, "\n") <= limits.rows) return;
  const filledLine = /[^\s,;][^\n]*/g;
  for (let lines = 1; filledLine.test(text); lines++) checkRawSize(lines, 0);
}

function splitDelimited(source: string, options: ReadOptions, notes: Notes): Grid {
  const excelHint = /^"?sep=([^"\n])"?(?=\n)/i.exec(source);
  const text = source.slice(excelHint?.[0].length);
  const separator = options.separator ?? excelHint?.[1] ?? chooseSeparator(text, notes);
  const joined = separator === " " ? text.replace(/(?<=\d) (±|\+\/-) (?=[\d.])/g, "$1") : text;
  const split = splitText(joined, separator, (done) => options.onProgress?.(done * splittingShare));
  notes.addLines("strayQuotes", split.strayQuotes);
  notes.addLines("multilineCells", split.multilineCells);
  const decimal = separator === "," ? "." : undefined;
  const rows = separator === " " ? joinTimes(split.rows) : split.rows;
  return { rows, spaced: isSpaces(separator), decimal };
}

/** Reads a table as people paste or export it. The notes say what was left out or guessed. */
export function readTable(text: string, options: ReadOptions = {}): Table {
  if (typeof text !== "string") throw tableError("tableNotText", {});
  checkOptions(options);
  checkFileSize(text.length);
  if (isBinary(text)) throw tableError("tableBinary", {});
  // Code fences are emptied, not removed, so that lines keep their numbers.
  const plain = text
    .replaceAll("\ufeff", "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/^ {0,3}(?:```|~~~)[\w-]* *$/gm, "");
  if (plain.trim() === "") throw tableError("tableEmpty", {});
  checkLineCount(plain);

  const notes = new Notes();
  const lists =
    options.separator === undefined ? (splitRecords(plain) ?? splitLists(plain, notes)) : null;
  return readGrid(lists ?? splitDelimited(plain, options, notes), options, notes);
}
