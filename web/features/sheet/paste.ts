import { addColumn, freeName } from "../../domain/table/columns.js";
import { type Dataset, isComputed, isNumeric, rowCount } from "../../domain/table/dataset.js";
import { fillCells } from "../../domain/table/edits.js";
import { renameColumn } from "../../domain/table/rename.js";
import { parseCell, splitCells } from "../../format/cell.js";
import { type Opener, openText } from "../../state/opening.js";
import { editCells } from "./edit-cells.js";
import type { Place } from "./viewport.js";
import { sheetWords } from "./words.js";

/** A wider block is probably a whole table, or a row that was pasted in place of a column. */
const mostColumnsAdded = 40;

/** Parses each cell by its column's format. A cell that its column cannot take becomes undefined. */
function readBlock({ columns }: Dataset, first: number, lines: string[][]) {
  return lines.map((line) =>
    line.map((typed, k) => {
      const column = columns[first + k];
      if (!column || isComputed(column)) return undefined;
      return isNumeric(column) ? parseCell(column, typed) : typed;
    }),
  );
}

/**
 * Several cells pasted into one fill down and to the right from it, as in a spreadsheet, and the
 * table grows to hold them. At the top, a line of words names the columns.
 */
export function pasteBlock(state: Opener, text: string, [row, first]: Place): void {
  const { doc, view } = state;
  const lines = splitCells(text);
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  let { dataset } = doc;
  const isEmpty = rowCount(dataset) === 0;
  const isUnnamed = dataset.columns.map(({ name }) => name).join() === "x,y";
  // A whole table goes to the table reader, which also finds its separator, units and errors.
  const isWhole = first === 0 && (width > 1 ? isUnnamed : /\d[,; ]+[-−.\d]/.test(text));
  if (isEmpty && isWhole) return void openText(state, text);

  const end = Math.min(first + width, dataset.columns.length + mostColumnsAdded);
  while (dataset.columns.length < end) dataset = addColumn(dataset);
  const cells = readBlock(dataset, first, lines);
  const isName = (cell: number | string | undefined) => typeof cell !== "number";
  const hasNames =
    row <= 0 && lines.length > 1 && cells[0].includes(undefined) && cells[0].every(isName);
  const unread = cells.findIndex((line, i) => line.includes(undefined) && !(hasNames && i === 0));
  if (unread >= 0 && first === 0 && (isEmpty || row < 0)) return void openText(state, text);
  if (unread >= 0) {
    const computed = dataset.columns.slice(first, end).find(isComputed);
    view.show({
      notice: {
        text: (t) =>
          computed
            ? sheetWords(t).notOverFormula(computed.name)
            : sheetWords(t).notPasted(unread + 1),
      },
    });
    return;
  }
  for (const [k, name] of hasNames ? lines[0].slice(0, end - first).entries() : [])
    dataset = renameColumn(dataset, first + k, freeName(dataset, name.trim(), first + k));
  const block = cells.slice(Number(hasNames)) as (number | string)[][];
  view.attempt(() => editCells({ doc }, fillCells(dataset, Math.max(0, row), first, block)));
}
