// Reads data written as code or as mathematics: (1, 14), (2, 24); x = [1, 2]; y <- c(14, 24); x: 1,
// 2.
import { isValue } from "../cells/cell-kind.js";
import { checkRawSize, checkSize, type Grid, type Row } from "../grid.js";
import { excerpt, type Notes } from "../notes.js";
import { countOf } from "./split-text.js";

interface List extends Row {
  name: string | undefined;
  lastLine: number;
}

const innermostBrackets = /[([{（]([^()[\]{}（）]*)[)\]}）]/g;
const labelledLine = /^ *(\p{L}[^\n:=：,;\t]{0,40})[:=：]([^\n:=：]+)$/gmu;
const nameBefore = /([\p{L}_][\p{L}\p{N}_.]*)["']? *(?:=|<-|:)[\s([]*(?:[\w.]+[([][\s([]*|c)?$/u;
const otherCall = /[\w\])](?<!\bc|[aA]rray|Point)$/;
const looseNumber = /(?<![\p{L}\d_])\d/u;
const itemNumber = /^ *\d+[.)] +$/;
const lookBehind = 80;

function splitItems(content: string): string[] {
  const bare = content.includes("#") ? content.replace(/# .*/g, "") : content;
  // In "1,5 2,5" the commas are decimal marks.
  const isSpaced = /\d\s+[-+]?\d/.test(bare) && !/,\s|["']/.test(bare);
  const marks = isSpaced ? [/[;；]/] : [/[;；]/, /[,，、]/];
  const separator = marks.find((mark) => mark.test(bare)) ?? /\s+/;
  const items = bare.trim().split(separator);
  if (items.at(-1) === "") items.pop();
  return items.map((item) => item.trim().replace(/^(["'])(.*)\1$/, "$2"));
}

/**
 * Finds the innermost lists in brackets. Gives null if the brackets are only part of an ordinary
 * table.
 */
function bracketedLists(text: string): List[] | null {
  const lists: List[] = [];
  let line = 1;
  let end = 0;
  for (const match of text.matchAll(innermostBrackets)) {
    const between = text.slice(end, match.index);
    const firstLine = line + countOf(between, "\n");
    line = firstLine + countOf(match[0], "\n");
    end = match.index + match[0].length;
    const before = between.slice(-lookBehind);
    const cells = splitItems(match[1]);
    const name = nameBefore.exec(before)?.[1];
    const isQuoted = name !== undefined && /^\s*["']/.test(match[1]) && match[0][0] === "[";
    if (otherCall.test(before) || !(isQuoted || cells.some(isValue))) continue;
    const after = text.slice(end, end + lookBehind).split(/[\n([{（#=]/, 1)[0];
    const sameLine = before.slice(before.lastIndexOf("\n") + 1).replace(itemNumber, "");
    if (looseNumber.test(sameLine) || looseNumber.test(after)) return null;
    if (sameLine.includes("#")) continue;
    lists.push({ name, cells, line: firstLine, lastLine: line });
  }
  return lists.some((list) => list.cells.length > 1) ? lists : null;
}

function labelledLines(text: string): List[] | null {
  if (countOf(text.trim(), "\n") > 50) return null;
  const lists = [...text.matchAll(labelledLine)].map((match) => {
    const line = 1 + countOf(text.slice(0, match.index), "\n");
    return { name: match[1].trim(), cells: splitItems(match[2]), line, lastLine: line };
  });
  const ofValues = lists.filter(({ cells }) => cells.filter(isValue).length > 1);
  return ofValues.length > 0 ? ofValues : null;
}

/** A name before several lists, as in X = [[1, 2], [3, 4]], names a matrix of rows. */
function namedRows(lists: List[]): Row[] {
  const blocks: List[][] = [];
  for (const list of lists) {
    if (list.name !== undefined || blocks.length === 0) blocks.push([list]);
    else blocks[blocks.length - 1].push(list);
  }
  return blocks.flatMap((block) => {
    const { name = "", line, cells } = block[0];
    if (block.length === 1) return [{ line, cells: [name, ...cells] }];
    const width = block.reduce((most, list) => Math.max(most, list.cells.length), 0);
    checkSize(block.length, width);
    return Array.from({ length: width }, (_, column) => ({
      line,
      cells: [width > 1 ? name + (column + 1) : name, ...block.map((l) => l.cells[column] ?? "")],
    }));
  });
}

/** Gives the lines that hold letters or digits and no part of a list. */
function otherLines(text: string, lists: List[]): Row[] {
  const lines = text.split("\n");
  for (const list of lists) lines.fill("", list.line - 1, list.lastLine);
  return lines.flatMap((content, index) =>
    /[\p{L}\p{N}]/u.test(content) ? [{ line: index + 1, cells: [content] }] : [],
  );
}

/** Reads one line such as "1,14 2,24 3,27", as in the element's `points` attribute. */
function barePairs(text: string, notes: Notes): Grid | null {
  const trimmed = text.trim();
  if (trimmed.includes("\n")) return null;
  const pairs = trimmed.split(/ +/);
  if (pairs.length < 2 || !pairs.every((pair) => /^-?[\d.]+,-?[\d.]+$/.test(pair))) return null;
  if (isValue(pairs[0])) {
    notes.add(
      "ambiguousSplit",
      { example: excerpt(pairs[0]) },
      { alternative: { separator: " " } },
    );
  }
  const line = countOf(text.trimEnd(), "\n") + 1;
  return { rows: pairs.map((pair) => ({ line, cells: pair.split(",") })), decimal: "." };
}

/** Gives null unless the text is made of lists. */
export function splitLists(text: string, notes: Notes): Grid | null {
  const lists = bracketedLists(text) ?? labelledLines(text);
  if (!lists) return barePairs(text, notes);
  const others = otherLines(text, lists);
  const isCode = /^\s*(?:#|[\p{L}_][^,;\t]{0,60}[=:(])/u;
  const tableLines = others.filter((row) => !isCode.test(String(row.cells[0])));
  const looksLikeData = (row: Row) => looseNumber.test(String(row.cells[0]));
  if (tableLines.filter(looksLikeData).length >= Math.min(lists.length, 2)) return null;
  checkRawSize(
    lists.length,
    lists.reduce((sum, list) => sum + list.cells.length, 0),
  );
  notes.addLines(
    "textLines",
    others.map((row) => row.line),
  );

  const decimal = lists.some((list) => list.cells.join(" ").includes(",")) ? undefined : ".";
  const named = lists.filter((list) => list.name !== undefined).length;
  const areNamedPoints = named > 2 && lists.every((list) => list.cells.length === 2);
  if (areNamedPoints || named === 0 || (named === 1 && lists.length > 1)) {
    return { rows: lists, decimal };
  }
  return { rows: namedRows(lists), lists: true, decimal };
}
