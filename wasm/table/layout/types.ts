import type { Cell } from "../grid.js";
import type { Notes } from "../notes.js";
import type { CellFormat, HowRead, ReadOptions } from "../types.js";
import type { Header } from "./header-rows.js";

/** A column's place in the grid, before its cells are read. A name or unit may be "". */
export interface RawColumn {
  name: string;
  unit: string;
  source: number;
  isLabels?: boolean;
  /** Whether the header has nothing over it, so that its name is made up. */
  isUnnamed?: boolean;
  format?: CellFormat;
  cellAt(row: number): Cell;
  lineAt(row: number): number;
}

export interface Layout {
  header: Header;
  transposed: boolean;
  /** The line of each row or, if the table is transposed, its place in the line. */
  sources: Uint32Array;
  columns: RawColumn[];
  /** Present if the file has several blocks to choose from. */
  choice?: Pick<HowRead, "block" | "blocks">;
}

/** A column that is being read, and the index that it will have. */
export interface ColumnInProgress {
  column: RawColumn;
  index: number;
  rowCount: number;
  options: ReadOptions;
  notes: Notes;
}
