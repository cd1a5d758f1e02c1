// The result in LaTeX that needs no package, and fits the page of the article class.

import { type Phrase, plainText, upright } from "../../format/phrase.js";
import type { Strings } from "../../locales/en.js";
import { type Entry, measured, numberOf } from "../entry.js";
import { type Grid, gridOf } from "../series/grid.js";
import { equationLines, notesOf, qualityText, type Statement } from "../statement.js";
import { reportWords } from "../words.js";
import { boxesForMissingGlyphs } from "./characters.js";
import { asMath, asText, widthOf } from "./lines.js";

const tex = String.raw;

/** The width of a line, and of the gap beside each column of a table, in ems. */
const [lineWidth, columnGap] = [32, 1];
/** A tabular cannot break across pages, so a long table is written as several of this many lines. */
const linesPerTable = 30;

const environment = (name: string, lines: string[], argument = "") => [
  `\\begin{${name}}${argument}`,
  ...lines,
  `\\end{${name}}`,
];

/** A display cannot break, so a long equation is a centred paragraph. */
const displayed = (equation: Phrase) =>
  widthOf(plainText(equation)) <= lineWidth
    ? [tex`\[ ${asMath(equation)} \]`]
    : environment("center", [`$${asMath(equation, lineWidth / 2)}$`]);

/** A table's cell holds words or mathematics. */
type Cell = string | Phrase;

const cellWidth = (cell: Cell) => widthOf(typeof cell === "string" ? cell : plainText(cell));
const writeCell = (cell: Cell, room?: number) =>
  typeof cell === "string" ? asText(cell, room) : `$${asMath(cell, room)}$`;

const numberCell = (entry: Entry): Cell =>
  entry.date ? numberOf(entry) : upright(numberOf(entry));

/** Narrow columns keep their width, and the others share what is left equally. */
function shareWidth(wanted: number[]): number[] {
  let left = lineWidth - columnGap * wanted.length - (wanted.length > 4 ? 1 : 0);
  let cap = Number.POSITIVE_INFINITY;
  for (const [k, width] of wanted.toSorted((a, b) => a - b).entries()) {
    cap = left / (wanted.length - k);
    if (width > cap) break;
    left -= width;
  }
  return wanted.map((width) => Math.min(width, cap));
}

/** A row that is too tall for a table is written as the sentences that `inWords` gives. */
function tableLines(
  headings: Cell[],
  rows: Cell[][],
  inWords: (row: number) => string[],
): string[] {
  const wanted = headings.map((heading, j) =>
    Math.max(...[heading, ...rows.map((row) => row[j])].map(cellWidth)),
  );
  const widths = shareWidth(wanted);
  const wraps = widths.map((width, j) => width < wanted[j]);
  const columns = widths.map((width, j) => (wraps[j] ? `p{${width.toFixed(1)}em}` : "l"));
  const writeRow = (cells: Cell[]) => {
    const written = cells.map((cell, j) =>
      wraps[j] ? tex`\raggedright ${writeCell(cell, widths[j] - 0.1)}` : writeCell(cell),
    );
    // \raggedright redefines \\, so such a row ends with \tabularnewline.
    return `  ${written.join(" & ")} ${wraps.at(-1) ? tex`\tabularnewline` : "\\\\"}`;
  };
  const heightOf = (cells: Cell[]) =>
    Math.max(...cells.map((cell, j) => Math.ceil(cellWidth(cell) / widths[j])));

  const tables: string[][] = [];
  const tooTall: number[] = [];
  let used = linesPerTable;
  for (const [k, row] of rows.entries()) {
    const height = heightOf(row);
    if (height > linesPerTable / 2) {
      tooTall.push(k);
      continue;
    }
    if (used + height > linesPerTable) {
      tables.push([tex`${writeRow(headings)} \hline`]);
      used = 0;
    }
    tables[tables.length - 1].push(writeRow(row));
    used += height;
  }
  return [
    ...tables.flatMap((lines) =>
      environment("center", environment("tabular", lines, `{${columns.join("")}}`)),
    ),
    ...tooTall.flatMap((k) => paragraph(inWords(k))),
  ];
}

const entryInWords = (entry: Entry) => [
  `${plainText(entry.symbol)} = ${measured(entry)}`,
  entry.meaning,
];

function entryTable(t: Strings, entries: Entry[]): string[] {
  const [quantity, value, , unit, meaning] = reportWords(t).headings;
  const rows = entries.map((entry) => [entry.symbol, numberCell(entry), entry.unit, entry.meaning]);
  return tableLines([quantity, value, unit, meaning], rows, (k) => entryInWords(entries[k]));
}

function gridTables({ corner, headings, wordHeadings, rows }: Grid): string[] {
  // A page has room for this many columns of numbers, so further ones go in another table.
  const mostNumberColumns = wordHeadings.length > 0 ? 2 : 4;
  const asCell = (phrase: Phrase): Cell =>
    phrase.some(({ italic }) => italic) ? phrase : plainText(phrase);
  const lines: string[] = [];
  for (let first = 0; first < headings.length; first += mostNumberColumns) {
    const part = <Each>(all: Each[]) => all.slice(first, first + mostNumberColumns);
    const cells = rows.map(({ label, entries, words }) => [
      asCell(label),
      ...part(entries).map((entry) => (entry ? numberCell(entry) : "")),
      ...words,
    ]);
    const inWords = (k: number) =>
      part(rows[k].entries).flatMap((entry) => (entry ? entryInWords(entry) : []));
    lines.push(
      ...tableLines([corner, ...part(headings).map(asCell), ...wordHeadings], cells, inWords),
    );
  }
  return lines;
}

/** The text is set ragged right, since a line with a long name in it often cannot be justified. */
const paragraph = (sentences: string[]) =>
  environment(
    "flushleft",
    sentences.filter(Boolean).map((sentence) => asText(sentence, lineWidth - 2)),
  );

export function resultLatex(t: Strings, statement: Statement): string {
  const words = reportWords(t);
  const quality = qualityText(statement);
  const grid = gridOf(t, statement);
  const lines = [
    ...equationLines(statement).flatMap(displayed),
    ...(grid ? gridTables(grid) : []),
    ...entryTable(t, grid?.others ?? statement.entries),
    ...paragraph([quality && words.sentence([quality]), ...notesOf(t, statement)]),
  ];
  const hasUnicode = lines.some((line) => /[^ -~]/.test(line));
  const guarded = [
    `% ${words.missingGlyphs}`,
    tex`\begingroup`,
    ...boxesForMissingGlyphs,
    ...lines,
    tex`\endgroup`,
  ];
  return (hasUnicode ? guarded : lines).join("\n");
}
