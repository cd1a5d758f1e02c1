import type { DecimalMark, ReadOptions } from "../types.js";
import type { Scan } from "./scan-column.js";

/** Which of a column's two interpretations applies, and what decided that. */
export interface Convention {
  interpretation: "first" | "second";
  settledBy: "column" | "table" | "syntax" | "option" | "force";
}

/**
 * Gives the interpretation that the columns of one kind require, or null if none does or they
 * differ.
 */
export function sharedInterpretation(
  scans: Scan[],
  kind: Scan["kind"],
): Convention["interpretation"] | null {
  const showsFirst = scans.some((scan) => scan.kind === kind && scan.onlyFirst > 0);
  const showsSecond = scans.some((scan) => scan.kind === kind && scan.onlySecond > 0);
  if (showsFirst === showsSecond) return null;
  return showsFirst ? "first" : "second";
}

/**
 * Chooses a column's interpretation. The evidence is tried in this order: an option that forces it,
 * the column's own cells, the other columns, the file's syntax, and the options' defaults.
 */
export function chooseConvention(
  scan: Scan,
  shared: Convention["interpretation"] | null,
  impliedDecimal: DecimalMark | undefined,
  options: ReadOptions,
): Convention {
  const { onlyFirst, onlySecond, ambiguousRow: row } = scan;
  const forced = scan.kind === "date" ? options.forceDateOrder : options.forceDecimal;
  if (forced)
    return {
      interpretation: [",", "dmy"].includes(forced) ? "second" : "first",
      settledBy: "force",
    };
  if (onlyFirst !== onlySecond) {
    return { interpretation: onlyFirst > onlySecond ? "first" : "second", settledBy: "column" };
  }
  if (shared) return { interpretation: shared, settledBy: "table" };
  // In a comma-separated file 1.500 is one and a half, but a quoted "1,500" is still ambiguous.
  const isPointFraction = row < 0 || Math.abs(scan.first[row]) < Math.abs(scan.second[row]);
  if (scan.kind === "number" && impliedDecimal === "." && isPointFraction) {
    return { interpretation: "first", settledBy: "syntax" };
  }
  const isSecond = scan.kind === "date" ? options.dateOrder === "dmy" : options.decimal === ",";
  return { interpretation: isSecond ? "second" : "first", settledBy: "option" };
}
