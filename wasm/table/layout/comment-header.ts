// Finds column names in a comment: "# x y", as NumPy and gnuplot write them, or "#,x,y".

import { cellText, isFilled, type Row } from "../grid.js";
import { commentMark } from "../text/comments.js";
import { matchKinds } from "./column-kinds.js";
import type { Body } from "./find-header.js";
import { type Header, isSentence } from "./header-rows.js";
import { isMarkedUnit } from "./units.js";

/** Removes the comment mark. A lone "#" stays as a column's name if that column numbers the rows. */
export function withoutMark({ line, cells }: Row, { rows, columnKinds, spaced }: Body): Row {
  const first = cellText(cells[0]).replace(commentMark, "");
  const isCounter = Number(rows[1]?.cells[0]) - Number(rows[0]?.cells[0]) === 1;
  const isDropped = spaced && first === "" && !(isCounter && cells.length === columnKinds.length);
  return { line, cells: isDropped ? cells.slice(1) : [first || cells[0], ...cells.slice(1)] };
}

/**
 * Whether a comment's words can be the names of the data's columns. Words that are spaced unevenly
 * were aligned by hand, so each must stand over its own column.
 */
function linesUp(comment: string, data: string, count: number): boolean {
  const spans = (text: string) =>
    [...text.matchAll(/\S+/g)]
      .map(({ index, 0: word }) => [index, index + word.length])
      .slice(-count);
  const [words, cells] = [spans(comment), spans(data)];
  const gaps = words.slice(1).map(([start], at) => comment.slice(words[at][1], start));
  if (gaps.every((gap) => gap === " ") || !gaps.includes(" ")) return true;
  return words.every(
    ([start, end], at) => end > (cells[at - 1]?.[1] ?? 0) + 1 && start < (cells[at]?.[1] ?? 0),
  );
}

/**
 * `comments` are those above the data, and `body` holds the data. `text` is the original text, if
 * it was split at spaces.
 */
export function headerInComments(comments: Row[], body: Body, text = ""): Header {
  const { rows, columnKinds, spaced } = body;
  const lines = text.split("\n", rows[0].line);
  const fits = (row: Row | undefined): row is Row => {
    if (
      row?.cells.length !== columnKinds.length ||
      columnKinds.length < 2 ||
      !row.cells.every(isFilled)
    )
      return false;
    const { values, words } = matchKinds(row, columnKinds);
    const isPlaced = () =>
      linesUp(lines[row.line - 1], lines[rows[0].line - 1], columnKinds.length);
    return words > values && (!spaced || (!isSentence(row) && isPlaced()));
  };
  const [last, before] = [-1, -2].map((at) => {
    const comment = comments.at(at);
    return comment && withoutMark(comment, body);
  });
  if (!fits(last)) return { names: [] };
  const isUnits = last.cells.some((cell) => isMarkedUnit(cellText(cell)));
  return isUnits && fits(before) ? { names: [before], units: last } : { names: [last] };
}
