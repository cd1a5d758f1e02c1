import { isValue, kindOf } from "../cells/cell-kind.js";
import { isMissing } from "../cells/cell-text.js";
import type { Row } from "../grid.js";

export const commentMark = /^(?:#+|\/\/|%+(?= ))\s*/;

/** "#N/A" and "#DIV/0!" are cells, and so is a colour such as "#ff0000" with a value after it. */
function isComment({ cells }: Row): boolean {
  const first = typeof cells[0] === "string" ? cells[0] : "";
  if (!commentMark.test(first) || isMissing(first)) return false;
  if (kindOf(first) === "broken") return first.endsWith("#") && !isValue(cells[1]);
  return !(/^#[\da-f]{6}$/i.test(first) && cells.slice(1).some(isValue));
}

export function separateComments(all: Row[]): { rows: Row[]; comments: Row[] } {
  if (!all.some(isComment)) return { rows: all, comments: [] };
  // Where no other line has numbers, "#1" and "#2" are the labels of the rows.
  const hasOtherValues = all.some((row) => !isComment(row) && row.cells.some(isValue));
  const isLeftOut = (row: Row) =>
    isComment(row) && (hasOtherValues || !/^#\w+$/.test(String(row.cells[0])));
  return { rows: all.filter((row) => !isLeftOut(row)), comments: all.filter(isLeftOut) };
}
