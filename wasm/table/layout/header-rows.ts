// The header is the run of rows above the data, each of which adds a name or a unit.
import { cellText, extent, isFilled, type Row } from "../grid.js";
import { leadColumn, type Shape } from "./shape.js";
import { hasUnitForm, isMarkedUnit } from "./units.js";

export interface Header {
  /** From the top down. */
  names: Row[];
  units?: Row;
}

const textsOf = (row: Row) => row.cells.map((cell) => cellText(cell).replace(/\s+/g, " "));

/** A merged cell keeps its text on the left, and spans the names under it. */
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
export function countUnnamed(names: string[], shape: Shape): number {
  const used = shape.flatMap((kind, column) => (kind === "blank" ? [] : [names[column] ?? ""]));
  return used.length - new Set(used.filter(isFilled)).size;
}

/** Words that were split at spaces, with a capital only at the start. */
export function isSentence({ cells }: Row): boolean {
  return /^\p{Lu}\p{Ll}+(?: \p{Ll}{2}\S*)(?: \S+)*$/u.test(cells.join(" "));
}

export const isLowerCaseWord = (text: string) => /^\p{Ll}{2,}$/u.test(text);

/** No setting is called x. */
export const isAxis = (text: string) => /^x(?:$|[- ])/i.test(text);

/**
 * Two columns leave no room for names of two rows, so words under words are units or else names
 * under a setting. "Operator, Bob" has a capital where "distance, intensity" has none.
 */
function areSpelledOut(units: string[], above: Row[], shape: Shape): boolean {
  const names = textsOf(above[above.length - 1]).filter(isFilled);
  if (above.length > 1 || names.length !== 2 || units.length !== 2) return false;
  if (shape.filter((kind) => kind !== "blank").length !== 2) return false;
  return isAxis(names[0]) || (/^\p{Ll}/u.test(names[1]) && units.every(isLowerCaseWord));
}

/** A logger's "Avg, Min, Smp" says how each column was sampled, and so not how its time was. */
function isProcessing(row: Row, shape: Shape): boolean {
  const cells = textsOf(row);
  return !cells[leadColumn(shape)] && cells.every((text) => /^(?:\p{Lu}\p{L}{2})?$/u.test(text));
}

/** 0 if the row cannot be the units of the names above it, and more the likelier it is. */
function unitScore(row: Row, above: Row[], shape: Shape): number {
  const cells = textsOf(row);
  const units = cells.filter((text) => text !== "" && text !== "-");
  const share = (test: (text: string) => boolean) => units.filter(test).length / units.length;
  if (units.length === 0 || share(isMarkedUnit) >= 0.5) return 3;
  const names = textsOf(above[above.length - 1]);
  const isUnderNames = cells.every((text, column) => text === "" || isFilled(names[column]));
  // In "min, max, min, max" the row is what tells the columns apart.
  const tellsApart =
    countUnnamed(joinNames([...above, row]), shape) < countUnnamed(joinNames(above), shape);
  const isVariables =
    /^[tni]$/.test(cells[leadColumn(shape)]) || /^y$|(?:^|,)x(?:,|$)/i.test(units.join());
  if (!isUnderNames || tellsApart || isVariables) return 0;
  // Names are all there and all different, which units need not be.
  const cannotName = countUnnamed(cells, shape) > 0 && share((text) => text.length <= 12) === 1;
  const form = share(hasUnitForm);
  const isUnits = form >= 0.5 || cannotName || areSpelledOut(units, above, shape);
  return isUnits ? form + share((text) => /[^\p{L} ]/u.test(text)) + 0.1 : 0;
}

/** A title or "Operator, Bob" begins on the left and stops short, or is all of a narrow table. */
function addsNames(row: Row, below: Row[], shape: Shape): boolean {
  const names = joinNames(below);
  const filled = shape.map((_, column) => isFilled(row.cells[column]));
  const [lead, count] = [leadColumn(shape), filled.filter(Boolean).length];
  if (!filled[lead]) return count > 0;
  if (count === 1) return false;
  const isMerged =
    (extent(row) > lead + 2 || !names[lead]) &&
    filled.every((is, at) => !is || !names[at] || (names[at + 1] && !filled[at + 1]));
  const isFull = count > 2 && shape.every((kind, column) => filled[column] || kind === "blank");
  const settles =
    extent(row) >= extent(below[0]) - 1 &&
    countUnnamed(withRowAbove(names, row), shape) <
      countUnnamed(names, shape) - Number(!names[lead]);
  return isMerged || isFull || settles;
}

/** Takes what it can use from the end of a run of rows. With `whole`, it takes them all. */
export function readHeader(run: Row[], shape: Shape, spaced: boolean, whole = false): Header {
  const scores = run.map((row, at) => (at > 0 ? unitScore(row, run.slice(0, at), shape) : 0));
  if (run.length > 2 && scores[run.length - 2] > 0 && isProcessing(run[run.length - 1], shape))
    scores[run.length - 1] = 0;
  // Only a row that could not be the names, such as a logger's "Avg, Avg", may follow the units.
  const mayFollow = countUnnamed(joinNames(run.slice(-1)), shape) > 0;
  const best = Math.max(...scores.slice(mayFollow ? -2 : -1));
  const units = best > 0 ? run[scores.lastIndexOf(best)] : undefined;
  const rows = run.filter((row) => row !== units);
  let top = units ? run.indexOf(units) - 1 : rows.length - 1;
  while (top > 0 && (whole || (!spaced && addsNames(rows[top - 1], rows.slice(top), shape)))) top--;
  return { names: rows.slice(top), units };
}
