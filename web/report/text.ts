// The result as plain text, and as a table for a word processor or a spreadsheet.
import { myDataWords } from "../features/my-data/words.js";
import { lastPlace, plain } from "../format/numbers.js";
import { plainText } from "../format/phrase.js";
import type { Strings } from "../locales/en.js";
import { escapeMarkup } from "../plot/svg.js";
import { type Entry, measured } from "./entry.js";
import { equationsOf, type Statement } from "./statement.js";

const spaced = (text: string) => text.replace(/\s/g, " ");

export function resultText(t: Strings, statement: Statement): string {
  const { title, entries, quality, method } = statement;
  const line = (entry: Entry) =>
    `${plainText(entry.symbol)} = ${measured(entry)}${entry.meaning && `  (${entry.meaning})`}`;
  const sentence = myDataWords(t).written.sentence(method);
  return [title, ...equationsOf(statement).map(plainText), ...entries.map(line), quality, sentence]
    .filter(Boolean)
    .map(spaced)
    .join("\n");
}

/** Rounded as everywhere else, but each a plain number that a spreadsheet can reckon with. */
function cellsOf({ value, error, date, fixed }: Entry): string[] {
  if (date) return [date, error === null ? "" : plain(error, 2)];
  if (!error) return [plain(value, fixed ? 15 : error === 0 ? 10 : 6), error === 0 ? "0" : ""];
  const place = lastPlace(error);
  return [value, error].map((number) => {
    const near = Number(`${Math.round(number / 10 ** place)}e${place}`) + 0;
    return place < 0 && place > -9 ? near.toFixed(-place) : String(near);
  });
}

/** A spreadsheet would run a cell that starts like a formula, and unquote one that starts with a quote. */
const asWords = (text: string) =>
  spaced(text)
    .trim()
    .replace(/^[=+\-@"]/, "'$&");

export function resultTable(t: Strings, statement: Statement) {
  const { entries, quality, method } = statement;
  const words = myDataWords(t).written;
  return {
    headings: words.headings,
    rows: entries.map((entry) => [
      asWords(plainText(entry.symbol)),
      ...cellsOf(entry),
      ...[entry.unit, entry.meaning].map(asWords),
    ]),
    notes: [...equationsOf(statement).map(plainText), quality, words.sentence(method)]
      .filter(Boolean)
      .map(asWords),
  };
}

/** The two forms that go on the clipboard together. */
export function tableForms({ headings, rows, notes }: ReturnType<typeof resultTable>) {
  const row = (tag: string, cells: string[]) =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeMarkup(cell)}</${tag}>`).join("")}</tr>`;
  const body = row("th", headings) + rows.map((cells) => row("td", cells)).join("");
  return {
    "text/plain": [...[headings, ...rows].map((cells) => cells.join("\t")), ...notes].join("\n"),
    "text/html": `<meta charset="utf-8"><table border="1" cellpadding="4" style="border-collapse:collapse">${body}</table>${notes.map((note) => `<p>${escapeMarkup(note)}</p>`).join("")}`,
  };
}
