// The result in LaTeX that needs no package, and fits the page of the article class.

import { type Phrase, plainText, upright } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import { type Entry, measured, numberOf } from "./entry.js";
import { boxesForMissingGlyphs } from "./latex-characters.js";
import { asMath, asText, widthOf } from "./latex-lines.js";
import { equationLines, notesOf, qualityText, type Statement } from "./statement.js";
import { reportWords } from "./words.js";

const tex = String.raw;

/** The width of a line, and of a table without the gaps between its four columns, in ems. */
const [lineWidth, tableWidth] = [32, 28];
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

const entryCells = (entry: Entry): Cell[] => [
  entry.symbol,
  entry.date ? numberOf(entry) : upright(numberOf(entry)),
  entry.unit,
  entry.meaning,
];

/** Narrow columns keep their width, and the others share what is left equally. */
function shareWidth(wanted: number[]): number[] {
  let left = tableWidth;
  let cap = Number.POSITIVE_INFINITY;
  for (const [k, width] of wanted.toSorted((a, b) => a - b).entries()) {
    cap = left / (wanted.length - k);
    if (width > cap) break;
    left -= width;
  }
  return wanted.map((width) => Math.min(width, cap));
}

function tableLines(headings: string[], entries: Entry[]): string[] {
  const rows = entries.map(entryCells);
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
  const tooTall: Entry[] = [];
  let used = linesPerTable;
  for (const [k, row] of rows.entries()) {
    const height = heightOf(row);
    if (height > linesPerTable / 2) {
      tooTall.push(entries[k]);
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
    ...tooTall.flatMap((entry) =>
      paragraph([`${plainText(entry.symbol)} = ${measured(entry)}`, entry.meaning]),
    ),
  ];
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
  const [quantity, value, , unit, meaning] = words.headings;
  const lines = [
    ...equationLines(statement).flatMap(displayed),
    ...tableLines([quantity, value, unit, meaning], statement.entries),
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
