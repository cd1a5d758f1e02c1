import type { DecimalMark, ReadOptions } from "../types.js";
import type { Scan } from "./scan-column.js";

/** Which of a column's two readings holds, and what settled it. */
export interface Convention {
  reading: "first" | "second";
  settledBy: "column" | "table" | "syntax" | "option" | "force";
}

/** What the columns of one kind show, if they agree. */
export function sharedReading(scans: Scan[], kind: Scan["kind"]): Convention["reading"] | null {
  const showsFirst = scans.some((scan) => scan.kind === kind && scan.onlyFirst > 0);
  const showsSecond = scans.some((scan) => scan.kind === kind && scan.onlySecond > 0);
  if (showsFirst === showsSecond) return null;
  return showsFirst ? "first" : "second";
}

/** Unless it is forced: the column's own cells, then the other columns, the syntax and the options. */
export function chooseConvention(
  scan: Scan,
  shared: Convention["reading"] | null,
  impliedDecimal: DecimalMark | undefined,
  options: ReadOptions,
): Convention {
  const { onlyFirst, onlySecond, ambiguousRow: row } = scan;
  const forced = scan.kind === "date" ? options.forceDateOrder : options.forceDecimal;
  if (forced)
    return { reading: [",", "dmy"].includes(forced) ? "second" : "first", settledBy: "force" };
  if (onlyFirst !== onlySecond) {
    return { reading: onlyFirst > onlySecond ? "first" : "second", settledBy: "column" };
  }
  if (shared) return { reading: shared, settledBy: "table" };
  // Between commas 1.500 is one and a half, but a quoted "1,500" is still open.
  const isPointFraction = row < 0 || Math.abs(scan.first[row]) < Math.abs(scan.second[row]);
  if (scan.kind === "number" && impliedDecimal === "." && isPointFraction) {
    return { reading: "first", settledBy: "syntax" };
  }
  const isSecond = scan.kind === "date" ? options.dateOrder === "dmy" : options.decimal === ",";
  return { reading: isSecond ? "second" : "first", settledBy: "option" };
}
