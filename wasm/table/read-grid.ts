import { expandCompounds } from "./compound-cells.js";
import { chooseConvention, sharedReading } from "./conventions.js";
import type { Grid } from "./grid.js";
import { findLayout, type RawColumn } from "./layout.js";
import { excerpt, type Notes, tableError } from "./notes.js";
import { readColumn } from "./read-column.js";
import { scanColumn } from "./scan-column.js";
import type { ReadOptions, Table } from "./types.js";
import { unitInName } from "./units.js";

/** The share of the progress that passes before the grid is ready. */
export const splittingShare = 0.6;

function holdsAnything(column: RawColumn, rowCount: number): boolean {
  for (let row = 0; row < rowCount; row++) if (column.cellAt(row) !== "") return true;
  return column.name !== "";
}

function defaultName(index: number, columns: RawColumn[]): string {
  const isUnnamed = columns.length <= 2 && columns.every((column) => column.name === "");
  return isUnnamed ? ["x", "y"][index + 2 - columns.length] : `column ${index + 1}`;
}

/** Gives every column a name of its own, and the unit that its name holds. */
function withNames(columns: RawColumn[], notes: Notes): RawColumn[] {
  const written = new Set(columns.map((column) => column.name));
  const copies = new Map<string, number>();
  return columns.map((column, index) => {
    const base = column.name || defaultName(index, columns);
    let name = base;
    let copy = copies.get(base) ?? 1;
    if (copies.has(base) || (column.name === "" && written.has(base))) {
      do name = `${base} ${++copy}`;
      while (written.has(name));
      written.add(name);
      notes.add(
        "renamedColumn",
        { name: excerpt(base), renamed: excerpt(name) },
        { column: index },
      );
    }
    if (column.name !== "") copies.set(base, copy);
    return { ...column, name, unit: column.unit || unitInName(base) };
  });
}

/** The steps that text and spreadsheets share. */
export function readGrid(grid: Grid, options: ReadOptions, notes: Notes): Table {
  const { rowCount, columns: all } = findLayout(grid, options, notes);
  const used = all.filter((column) => holdsAnything(column, rowCount));
  const raws = expandCompounds(withNames(used, notes), rowCount, options, notes);
  const scans = raws.map((raw, index) =>
    scanColumn(raw, rowCount, (done) => {
      const scanned = (index + done / rowCount) / raws.length;
      options.onProgress?.(splittingShare + (1 - splittingShare) * scanned);
    }),
  );
  if (!scans.some((scan) => scan.kind === "number" && scan.valueCount > 0)) {
    throw tableError("tableNoNumbers", {});
  }
  const shared = {
    number: sharedReading(scans, "number"),
    date: sharedReading(scans, "date"),
    text: null,
  };
  const columns = scans.map((scan, index) => {
    const convention = chooseConvention(scan, shared[scan.kind], grid.decimal, options);
    return readColumn({ raw: raws[index], scan, index }, convention, notes);
  });
  options.onProgress?.(1);
  return { columns, notes: notes.list() };
}
