import { cellText, filledWidth, type Grid } from "../grid.js";
import { excerpt } from "../notes.js";
import type { PreviewLine } from "../types.js";
import type { Layout } from "./types.js";

const shown = { dataLines: 5, lines: 60, cells: 12 };

/** Gives the lines down to the first few rows of data, each with the role that it was given. */
export function previewOf(
  { rows }: Grid,
  { header, transposed, sources, columns }: Layout,
): PreviewLine[] {
  const data = transposed ? columns.map(({ source }) => source) : sources;
  const last = data[Math.min(shown.dataLines, data.length) - 1];
  const after = rows.findIndex(({ line }) => line > last);
  // After a short table a few more lines are shown, so that a footer that was left out can be seen.
  const end = after < 0 ? rows.length : after + (data.length > shown.dataLines ? 0 : 3);
  const roleOf = (line: number) => {
    if (header.names.some((row) => row.line === line)) return "header";
    return line === header.units?.line ? "units" : data.includes(line) ? "data" : "skipped";
  };
  return rows.slice(Math.max(0, end - shown.lines), end).map((row) => ({
    line: row.line,
    role: roleOf(row.line),
    cells: row.cells
      .slice(0, Math.min(filledWidth(row), shown.cells))
      .map((cell) => excerpt(cellText(cell))),
  }));
}
