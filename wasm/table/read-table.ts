import { limits } from "../library/limits.js";
import { LsqError } from "../library/lsq-error.js";
import { checkFileSize, checkRawSize, type Grid } from "./grid.js";
import { Notes, tableError } from "./notes.js";
import { checkOptions } from "./options.js";
import { readGrid, splittingShare } from "./read-grid.js";
import { chooseSeparator } from "./text/choose-separator.js";
import { decode, isBinary, likelyEncodings } from "./text/encodings.js";
import { joinTimes } from "./text/join-times.js";
import { splitLists } from "./text/split-lists.js";
import { splitRecords } from "./text/split-records.js";
import { countOf, isSpaces, splitText } from "./text/split-text.js";
import type { ReadOptions, Table } from "./types.js";

function checkLineCount(text: string): void {
  if (countOf(text, "\n") <= limits.rows) return;
  const filledLine = /[^\s,;][^\n]*/g;
  for (let lines = 1; filledLine.test(text); lines++) checkRawSize(lines, 0);
}

function splitDelimited(
  source: string,
  options: ReadOptions,
  notes: Notes,
): Grid & { separator: string } {
  const excelHint = /^"?sep=([^"\n])"?(?=\n)/i.exec(source);
  const text = source.slice(excelHint?.[0].length);
  const separator = options.separator ?? excelHint?.[1] ?? chooseSeparator(text, notes);
  const joined = separator === " " ? text.replace(/(?<=\d) (±|\+\/-) (?=[\d.])/g, "$1") : text;
  const split = splitText(joined, separator, (done) => options.onProgress?.(done * splittingShare));
  notes.addLines("strayQuotes", split.strayQuotes);
  notes.addLines("multilineCells", split.multilineCells);
  const decimal = separator === "," ? "." : undefined;
  const rows = separator === " " ? joinTimes(split.rows) : split.rows;
  const spaced = isSpaces(separator);
  return { rows, spaced, text: spaced ? text : undefined, decimal, separator };
}

function readText(text: string, options: ReadOptions, notes: Notes, encoding?: string): Table {
  if (isBinary(text)) throw tableError("tableBinary", {});
  // Code fences are emptied, not removed, so that lines keep their numbers.
  const plain = text
    .replaceAll("\ufeff", "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/^ {0,3}(?:```|~~~)[\w-]* *$/gm, "");
  if (plain.trim() === "") throw tableError("tableEmpty", {});
  checkLineCount(plain);

  const lists =
    options.separator === undefined ? (splitRecords(plain) ?? splitLists(plain, notes)) : null;
  if (lists) return readGrid(lists, options, notes, { encoding });
  const grid = splitDelimited(plain, options, notes);
  return readGrid(grid, options, notes, { encoding, separator: grid.separator });
}

function readBytes(bytes: Uint8Array, options: ReadOptions, notes: Notes): Table {
  const { text, encoding } = decode(bytes, options.encoding);
  const isGarbled = text.includes("\ufffd") || isBinary(text);
  if (isGarbled) notes.add("notDecoded", { encoding });
  try {
    return readText(text, options, notes, encoding);
  } catch (error) {
    const isUnread =
      error instanceof LsqError && ["tableBinary", "tableNoNumbers"].includes(error.code);
    const isText = isUnread && isGarbled && likelyEncodings(bytes).length > 0;
    throw isText ? tableError("tableNotDecoded", { encoding }) : error;
  }
}

/** Reads a table as people paste or save it. The notes say what was left out or guessed. */
export function readTable(source: string | Uint8Array, options: ReadOptions = {}): Table {
  if (typeof source !== "string" && !(source instanceof Uint8Array))
    throw tableError("tableNotText", {});
  checkOptions(options);
  checkFileSize(source.length);
  const notes = new Notes();
  return typeof source === "string"
    ? readText(source, options, notes)
    : readBytes(source, options, notes);
}
