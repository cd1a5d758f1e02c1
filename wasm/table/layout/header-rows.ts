// The header is the run of rows above the data, each of which adds a name or a unit.
import { cellText, filledWidth, isFilled, type Row } from "../grid.js";
import { type ColumnKinds, leadColumn } from "./column-kinds.js";
import { hasUnitForm, isMarkedUnit } from "./units.js";

export interface Header {
  /** The rows of names, from the top down. */
  names: Row[];
  units?: Row;
}

const textsOf = (row: Row) => row.cells.map((cell) => cellText(cell).replace(/\s+/g, " "));

/**
 * Prefixes the names with the row above them. A merged cell has its text only in its leftmost
 * column, and applies to all the names under it.
 */
function withRowAbove(names: string[], row: Row): string[] {
  const above = textsOf(row);
  let spanning = "";
  return Array.from({ length: Math.max(names.length, above.length) }, (_, column) => {
    const name = names[column] ?? "";
    const part = above[column] || (name && spanning);
    spanning = name && part;
    return part === name || (name && part.endsWith(`_${name}`)) ? part : `${part} ${name}`.trim();
  });
}

export function joinNames(rows: Row[]): string[] {
  return rows.reduceRight<string[]>(withRowAbove, []);
}

/** How many of the table's columns have no name of their own. */
export function countUnnamed(names: string[], columnKinds: ColumnKinds): number {
  const used = columnKinds.flatMap((kind, column) =>
    kind === "blank" ? [] : [names[column] ?? ""],
  );
  return used.length - new Set(used.filter(isFilled)).size;
}

/**
 * Whether a row that was split at spaces reads as a sentence, which has a capital only at its
 * start.
 */
export function isSentence({ cells }: Row): boolean {
  return /^\p{Lu}\p{Ll}+(?: \p{Ll}{2}\S*)(?: \S+)*$/u.test(cells.join(" "));
}

export const isLowerCaseWord = (text: string) => /^\p{Ll}{2,}$/u.test(text);

/**
 * Whether a text is x or begins as "x-axis" does, which marks a column's name and never a setting.
 */
export const isAxis = (text: string) => /^x(?:$|[- ])/i.test(text);

/**
 * Whether a row under two names holds units written as whole words, as "metre, candela" does under
 * "distance, intensity". The row above could instead be a setting such as "Operator, Bob", which is
 * told apart by its capital.
 */
function areSpelledOut(units: string[], above: Row[], columnKinds: ColumnKinds): boolean {
  const names = textsOf(above[above.length - 1]).filter(isFilled);
  if (above.length > 1 || names.length !== 2 || units.length !== 2) return false;
  if (columnKinds.filter((kind) => kind !== "blank").length !== 2) return false;
  return isAxis(names[0]) || (/^\p{Ll}/u.test(names[1]) && units.every(isLowerCaseWord));
}

/**
 * Whether a row is a data logger's "Avg, Min, Smp", which says how each column was sampled. Such a
 * row is blank over the first column, the time.
 */
function isProcessing(row: Row, columnKinds: ColumnKinds): boolean {
  const cells = textsOf(row);
  return (
    !cells[leadColumn(columnKinds)] && cells.every((text) => /^(?:\p{Lu}\p{L}{2})?$/u.test(text))
  );
}

/** Scores how likely a row is to hold the units of the names above it. 0 means that it cannot. */
function unitScore(row: Row, above: Row[], columnKinds: ColumnKinds): number {
  const cells = textsOf(row);
  const units = cells.filter((text) => text !== "" && text !== "-");
  const share = (test: (text: string) => boolean) => units.filter(test).length / units.length;
  if (units.length === 0 || share(isMarkedUnit) >= 0.5) return 3;
  const names = textsOf(above[above.length - 1]);
  const isUnderNames = cells.every((text, column) => text === "" || isFilled(names[column]));
  // A row such as "min, max, min, max" is part of the names, because it tells the columns apart.
  const tellsApart =
    countUnnamed(joinNames([...above, row]), columnKinds) <
    countUnnamed(joinNames(above), columnKinds);
  const isVariables =
    /^[tni]$/.test(cells[leadColumn(columnKinds)]) || /^y$|(?:^|,)x(?:,|$)/i.test(units.join());
  if (!isUnderNames || tellsApart || isVariables) return 0;
  // A row with gaps or repeats cannot be names, but may well be units.
  const cannotName =
    countUnnamed(cells, columnKinds) > 0 && share((text) => text.length <= 12) === 1;
  const form = share(hasUnitForm);
  const isUnits = form >= 0.5 || cannotName || areSpelledOut(units, above, columnKinds);
  return isUnits ? form + share((text) => /[^\p{L} ]/u.test(text)) + 0.1 : 0;
}

/** Whether, after x, the row has a name over the first of every few columns, as over repeats. */
export function spansEvenly({ cells }: Row, columnKinds: ColumnKinds): boolean {
  const first = leadColumn(columnKinds) + 1;
  const end = columnKinds.findLastIndex((kind) => kind !== "blank") + 1;
  const starts = [...cells.keys()].filter((at) => at >= first && isFilled(cells[at]));
  const span = (end - first) / starts.length;
  // A lone pair, such as "Operator, Bob", is a setting unless its row is as long as the data's.
  const isSetting =
    starts.length === 1 && (cells.length < end || /[:=：]$/.test(cellText(cells[0])));
  return starts.length > 0 && !isSetting && starts.every((at, k) => at === first + k * span);
}

/**
 * Whether a row is an upper part of the names below it, such as a row of merged cells. A title or a
 * setting such as "Operator, Bob" is not: it begins on the left and stops short, or fills a table
 * of only two columns.
 */
function addsNames(row: Row, below: Row[], columnKinds: ColumnKinds): boolean {
  const names = joinNames(below);
  const filled = columnKinds.map((_, column) => isFilled(row.cells[column]));
  const [lead, count] = [leadColumn(columnKinds), filled.filter(Boolean).length];
  if (!filled[lead]) return count > 0;
  if (count === 1) return false;
  const isMerged =
    (filledWidth(row) > lead + 2 || !names[lead]) &&
    filled.every((is, at) => !is || !names[at] || (names[at + 1] && !filled[at + 1]));
  const isFull =
    count > 2 && columnKinds.every((kind, column) => filled[column] || kind === "blank");
  const settles =
    filledWidth(row) >= filledWidth(below[0]) - 1 &&
    countUnnamed(withRowAbove(names, row), columnKinds) <
      countUnnamed(names, columnKinds) - Number(!names[lead]);
  return isMerged || isFull || settles || (count > 2 && spansEvenly(row, columnKinds));
}

/** Takes the names and the units from the end of a run of rows. With `whole`, it uses every row. */
export function readHeader(
  run: Row[],
  columnKinds: ColumnKinds,
  spaced: boolean,
  whole = false,
): Header {
  const scores = run.map((row, at) => (at > 0 ? unitScore(row, run.slice(0, at), columnKinds) : 0));
  if (
    run.length > 2 &&
    scores[run.length - 2] > 0 &&
    isProcessing(run[run.length - 1], columnKinds)
  )
    scores[run.length - 1] = 0;
  // Only a row that could not be the names, such as a logger's "Avg, Avg", may follow the units.
  const mayFollow = countUnnamed(joinNames(run.slice(-1)), columnKinds) > 0;
  const best = Math.max(...scores.slice(mayFollow ? -2 : -1));
  const units = best > 0 ? run[scores.lastIndexOf(best)] : undefined;
  const rows = run.filter((row) => row !== units);
  let top = units ? run.indexOf(units) - 1 : rows.length - 1;
  while (top > 0 && (whole || (!spaced && addsNames(rows[top - 1], rows.slice(top), columnKinds))))
    top--;
  return { names: rows.slice(top), units };
}
