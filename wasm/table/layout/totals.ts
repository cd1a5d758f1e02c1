import { isValueKind } from "../cells/cell-kind.js";
import { parseNumber } from "../cells/parse-number.js";
import { type Cell, isFilled, type Row } from "../grid.js";
import type { Notes } from "../notes.js";
import { type ColumnKinds, leadColumn } from "./column-kinds.js";

const label = (words: string) => new RegExp(`^(?:${words})[.:：]?(?: ?\\(.*\\))?$`, "iu");

/** A row with one of these labels is always a summary. */
const alwaysSummary = label("(?:grand|sub)[- ]?totals?|合计|总计|小计|合計|总和|平均值|итого");
/**
 * These may also name a company, a person or a category, so the row's numbers have to confirm them.
 */
const sumOrMean = label(
  "totals?|totale|totaal|sum|summe|somme|suma|soma|gesamt|insgesamt|всего|σ|mean|average|avg|mittelwert|moyenne|m[eé]dia|promedio|平均|均值",
);
const otherSummary = label(
  "median|min|max|minimum|maximum|count|n|sd|sem|std|st(?:andar)?d?\\.? ?dev(?:iation)?|variance|标准差",
);

function labelOf(row: Row): { text: string; column: number } {
  const column = row.cells.findIndex(isFilled);
  const cell = row.cells[column];
  return { text: typeof cell === "string" && cell.length < 40 ? cell : "", column };
}

/** Whether a row begins with a word such as "Total" or "Mean". */
export const beginsAsSummary = (row: Row) =>
  [alwaysSummary, sumOrMean].some((words) => words.test(labelOf(row).text));

function numberIn(cell: Cell | undefined, interpretation: "first" | "second"): number {
  if (typeof cell === "number") return cell;
  return (typeof cell === "string" ? parseNumber(cell)?.[interpretation] : undefined) ?? Number.NaN;
}

/** Whether a cell is the sum of the cells above, or their mean as rounded, by either decimal mark. */
function summarises(row: Row, column: number, above: Row[], allowMean: boolean): boolean {
  return (["first", "second"] as const).some((interpretation) => {
    const claimed = numberIn(row.cells[column], interpretation);
    if (Number.isNaN(claimed)) return false;
    const values = above
      .map((r) => numberIn(r.cells[column], interpretation))
      .filter(Number.isFinite);
    if (values.length < 2) return false;
    const sum = values.reduce((total, value) => total + value, 0);
    const lastDigit = 10 ** -(String(claimed).split(".")[1]?.length ?? 0);
    const isNear = (value: number) =>
      Math.abs(claimed - value) <= Math.max(lastDigit / 2, Math.abs(value) * 1e-3);
    return isNear(sum) || (allowMean && isNear(sum / values.length));
  });
}

/**
 * Gives the index of the first summary row at the end of the table, or the number of rows if none.
 */
function closingSummaries(rows: Row[], columnKinds: ColumnKinds): number {
  const columns = columnKinds.flatMap((kind, column) => (isValueKind(kind) ? [column] : []));
  let start = rows.length;
  while (start > Math.max(0, rows.length - 10)) {
    const { text } = labelOf(rows[start - 1]);
    if (!sumOrMean.test(text) && !otherSummary.test(text)) break;
    start--;
  }
  const above = rows.slice(0, start);
  const isBorneOut = rows.slice(start).some((row) => {
    return (
      sumOrMean.test(labelOf(row).text) && columns.some((c) => summarises(row, c, above, true))
    );
  });
  if (isBorneOut) return start;

  const last = rows[rows.length - 1];
  if (rows.length < 4 || isFilled(last.cells[leadColumn(columnKinds)])) return rows.length;
  const filled = columns.filter((column) => isFilled(last.cells[column]));
  const rest = rows.slice(0, -1);
  const isBareSum = filled.length > 0 && filled.every((c) => summarises(last, c, rest, false));
  return isBareSum ? rows.length - 1 : rows.length;
}

export function withoutTotals(rows: Row[], columnKinds: ColumnKinds, notes: Notes): Row[] {
  const dropped: number[] = [];
  const doubtful: number[] = [];
  const kept = rows.filter((row) => {
    const { text, column } = labelOf(row);
    // Digits and signs sort before letters, so this skips the patterns for nearly every row.
    if (text < "A") return true;
    const isLikely = sumOrMean.test(text);
    // A word in a column of numbers cannot be the label of a data row.
    const isOutOfPlace = columnKinds[column] !== "text" && (isLikely || otherSummary.test(text));
    const isSummary = isOutOfPlace || alwaysSummary.test(text);
    if (isSummary || isLikely) (isSummary ? dropped : doubtful).push(row.line);
    return !isSummary;
  });
  const closing = kept.splice(closingSummaries(kept, columnKinds)).map((row) => row.line);
  notes.addLines(
    "totalsRows",
    [...dropped, ...closing].sort((a, b) => a - b),
  );
  notes.addLines(
    "possibleTotals",
    doubtful.filter((line) => !closing.includes(line)),
  );
  return kept;
}
