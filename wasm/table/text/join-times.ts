import { kindOf } from "../cells/cell-kind.js";
import { type Cell, type Row, sampleRows } from "../grid.js";
import { commonWidth } from "../layout/column-kinds.js";

function startsTimestamp(cells: Cell[], column: number): boolean {
  return /^\d\d?:\d\d/.test(String(cells[column + 1])) && kindOf(cells[column]) === "date";
}

/** Puts a date and its time together again after a split at spaces, unless each has a name. */
export function joinTimes(rows: Row[]): Row[] {
  const common = commonWidth(sampleRows(rows));
  if (!common || common.headed) return rows;
  const column = common.rows[0].cells.findIndex((_, at) =>
    startsTimestamp(common.rows[0].cells, at),
  );
  if (column < 0) return rows;
  return rows.map(({ line, cells }) => {
    if (!startsTimestamp(cells, column)) return { line, cells };
    const timestamp = `${cells[column]} ${cells[column + 1]}`;
    return { line, cells: [...cells.slice(0, column), timestamp, ...cells.slice(column + 2)] };
  });
}
