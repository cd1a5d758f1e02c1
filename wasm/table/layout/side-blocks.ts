// Removes what stands beside the data: an instrument's settings, side calculations or a stray cell.
import { isText, isValue } from "../cells/cell-kind.js";
import { filledWidth, isFilled, type Row, sampleRows } from "../grid.js";
import { excerpt, type Notes } from "../notes.js";
import type { ColumnKinds } from "./column-kinds.js";
import { beginsAsSummary } from "./totals.js";

/**
 * Finds the runs of columns between empty ones, each as its first index and the one after its last.
 */
function blocksOf(rows: Row[]): [number, number][] {
  const used: boolean[] = [];
  for (const { cells } of rows) {
    // Rows without values are ignored, since a title or a remark may stand in any column.
    if (cells.some(isValue)) for (const [at, cell] of cells.entries()) used[at] ||= isFilled(cell);
  }
  const starts = [...used.keys()].filter((at) => used[at] && !used[at - 1]);
  const ends = [...used.keys()].filter((at) => used[at] && !used[at + 1]);
  return starts.map((start, index) => [start, ends[index] + 1]);
}

/** Removes a lone cell, or a block of labelled values that fills fewer rows than the data do. */
export function withoutSideBlocks(rows: Row[], notes: Notes): Row[] {
  const sample = sampleRows(rows);
  const blocks = blocksOf(sample);
  if (blocks.length < 2) return rows;
  const filled = blocks.map(([start, end]) =>
    sample.map(({ cells }) => cells.slice(start, end)).filter((cells) => cells.some(isValue)),
  );
  const most = Math.max(...filled.map(({ length }) => length));
  const isAside = filled.map((block, index) => {
    const [start, end] = blocks[index];
    const top = sample.find(({ cells }) => isFilled(cells[end - 1]));
    const isNamed = isText(top?.cells[end - 1]);
    const isLabelled = end - start > 1 && block.every((cells) => isText(cells[0]));
    if (isLabelled) return block.length < (isNamed ? most / 2 : most);
    return index > 0 && block.length === 1 && most > 1 && !isNamed;
  });
  if (!isAside.includes(true)) return rows;

  const aside = blocks.filter((_, index) => isAside[index]);
  const last = isAside.lastIndexOf(false);
  const width = last === blocks.length - 1 ? undefined : blocks[last][1];
  const lines: number[] = [];
  const kept = rows.map((row, index) => {
    const { line, cells } = row;
    const rest = cells.slice(0, width);
    // In the last row, "Total" with no value of its own is the label of the data beside it.
    const isLabel = (start: number, end: number) =>
      index === rows.length - 1 && beginsAsSummary(row) && !cells.slice(start, end).some(isValue);
    for (const [start, end] of aside) if (!isLabel(start, end)) rest.fill("", start, end);
    if (rest.filter(isFilled).length < cells.filter(isFilled).length) lines.push(line);
    return { line, cells: rest };
  });
  notes.addLines("sideBlock", lines);
  return kept.filter(({ cells }) => cells.some(isFilled));
}

/**
 * Removes the settings that an oscilloscope writes to the right of its header: "Start, Increment"
 * beside the names, over two numbers beside the units.
 */
export function withoutHeaderSettings(rows: Row[], columnKinds: ColumnKinds, notes: Notes): Row[] {
  const width = columnKinds.findLastIndex((kind) => kind !== "blank") + 1;
  const past = (row: Row) => row.cells.slice(width, filledWidth(row));
  const at = rows
    .slice(0, 40)
    .findIndex(
      (row, index) =>
        index > 0 &&
        filledWidth(row) > width &&
        filledWidth(rows[index - 1]) === filledWidth(row) &&
        rows[index - 1].cells.slice(0, filledWidth(row)).every(isText) &&
        row.cells.slice(0, width).every(isText) &&
        past(row).every(isValue),
    );
  if (at < 0) return rows;
  const settings = past(rows[at]).map((value, k) => `${past(rows[at - 1])[k]} = ${value}`);
  notes.add("headerSettings", { example: excerpt(settings.join(", ")) }, { line: rows[at].line });
  const cut = rows
    .slice(at - 1, at + 1)
    .map((row) => ({ ...row, cells: row.cells.slice(0, width) }));
  return rows.toSpliced(at - 1, 2, ...cut);
}
