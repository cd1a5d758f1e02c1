// The result as plain text, and as a table for a word processor or a spreadsheet.

import { noValue, plain } from "../format/numbers.js";
import { plainText } from "../format/phrase.js";
import { escapeXml } from "../format/xml.js";
import type { Strings } from "../locales/en.js";
import {
  digitsOf,
  type Entry,
  endText,
  measured,
  numberOf,
  placeOf,
  precisionOf,
} from "./entry.js";
import { type Grid, gridCells, gridOf } from "./series/grid.js";
import { equationLines, notesOf, qualityText, type Statement } from "./statement.js";
import { reportWords } from "./words.js";

const spaced = (text: string) => text.replace(/\s/g, " ");

const line = (entry: Entry) =>
  `${plainText(entry.symbol)} = ${measured(entry)}${entry.meaning && `  (${entry.meaning})`}`;

/** The columns line up in a font of fixed width, in which a Chinese character takes two places. */
function aligned(rows: string[][]): string[] {
  const widthOf = (cell: string) => [...cell].length + (cell.match(/\p{sc=Han}/gu)?.length ?? 0);
  const widths = rows[0].map((_, j) => Math.max(...rows.map((cells) => widthOf(cells[j]))));
  const pad = (cell: string, j: number) => cell + " ".repeat(widths[j] - widthOf(cell));
  return rows.map((cells) => cells.map(pad).join("   ").trimEnd());
}

export function resultText(t: Strings, statement: Statement): string {
  const grid = gridOf(t, statement);
  return [
    statement.title,
    ...equationLines(statement).map(plainText),
    ...(grid ? aligned(gridCells(grid, (entry) => (entry ? numberOf(entry) : noValue))) : []),
    ...(grid?.others ?? statement.entries).map(line),
    qualityText(statement),
    ...notesOf(t, statement),
  ]
    .filter(Boolean)
    .map(spaced)
    .join("\n");
}

/**
 * An entry's numbers, rounded as everywhere else but in a form that a spreadsheet can compute with.
 */
export function numbersOf(t: Strings, entry: Entry, withEnds: boolean): string[] {
  const { value, error, date, interval, intervalDates, intervalText } = entry;
  const precision = precisionOf(entry);
  const write = (number: number) => {
    if (!precision) return plain(number, digitsOf(entry));
    const place = placeOf(entry, precision);
    const units = Math.sign(number) * Math.round(Math.abs(number) / 10 ** place);
    const near = Number(`${units}e${place}`) + 0;
    return place < 0 && place > -9 ? near.toFixed(-place) : String(near);
  };
  const writeEnd = (end: number | null, side: number) =>
    end === null
      ? reportWords(t).intervals.open
      : (intervalDates?.[side] ?? endText(entry, end).replace("−", "-"));
  const ends = (intervalText && interval?.map(writeEnd)) || ["", ""];
  const standardError =
    error === null || entry.lopsided ? "" : date ? plain(error, 2) : write(error);
  return [date ?? write(value), standardError, ...(withEnds ? ends : [])];
}

/** A spreadsheet would run a cell that starts like a formula, and unquote one that starts with a quote. */
export const asWords = (text: string) =>
  spaced(text)
    .trim()
    .replace(/^[=+\-@"]/, "'$&");

function entryTable(t: Strings, entries: Entry[], withEnds: boolean) {
  const words = reportWords(t);
  return {
    headings: words.headings.toSpliced(3, 0, ...(withEnds ? words.intervals.headings : [])),
    rows: entries.map((entry) => [
      asWords(plainText(entry.symbol)),
      ...numbersOf(t, entry, withEnds),
      ...[entry.unit, entry.meaning].map(asWords),
    ]),
  };
}

/** Each column of numbers is followed by one of their errors, and by any ends of their intervals. */
function gridTable(t: Strings, grid: Grid, withEnds: boolean) {
  const words = reportWords(t);
  const after = [words.headings[2], ...(withEnds ? words.intervals.headings : [])];
  const cellsOf = (entry?: Entry) =>
    entry ? numbersOf(t, entry, withEnds) : ["", ...after.map(() => "")];
  const headings = grid.headings.flatMap((heading) => [plainText(heading), ...after]);
  return {
    headings: [grid.corner, ...headings, ...grid.wordHeadings].map(asWords),
    rows: grid.rows.map((row) => [
      asWords(plainText(row.label)),
      ...row.entries.flatMap(cellsOf),
      ...row.words.map(asWords),
    ]),
  };
}

export function resultTable(t: Strings, statement: Statement) {
  const withEnds = statement.entries.some(({ intervalText }) => intervalText);
  const grid = gridOf(t, statement);
  return {
    ...(grid ? gridTable(t, grid, withEnds) : entryTable(t, statement.entries, withEnds)),
    notes: [
      ...(grid?.others.map(line) ?? []),
      ...equationLines(statement).map(plainText),
      qualityText(statement),
      ...notesOf(t, statement),
    ]
      .filter(Boolean)
      .map(asWords),
  };
}

/** The two forms that go on the clipboard together. */
export function tableForms({ headings, rows, notes }: ReturnType<typeof resultTable>) {
  const row = (tag: string, cells: string[]) =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeXml(cell)}</${tag}>`).join("")}</tr>`;
  const body = row("th", headings) + rows.map((cells) => row("td", cells)).join("");
  return {
    "text/plain": [...[headings, ...rows].map((cells) => cells.join("\t")), ...notes].join("\n"),
    "text/html": `<meta charset="utf-8"><table border="1" cellpadding="4" style="border-collapse:collapse">${body}</table>${notes.map((note) => `<p>${escapeXml(note)}</p>`).join("")}`,
  };
}
