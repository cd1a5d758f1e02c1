// The statement's numbers about peaks, with a row for each peak.
import type { Peak } from "../../../wasm/library/peaks/formulas.js";
import type { Report } from "../../engine/jobs/report.js";
import { parameterSymbol } from "../../format/formula.js";
import { type Phrase, plainText, upright } from "../../format/phrase.js";
import type { Strings } from "../../locales/en.js";
import type { Entry } from "../entry.js";
import { peakWords } from "./words.js";

export interface PeakTable {
  columns: { kind: keyof Peak<string>; name: string; symbol: string; unit: string }[];
  /** In the order of the peaks' numbers. An area is missing if the parameters are in doubt. */
  rows: (Entry | undefined)[][];
}

/** `entries` are the parameters and the areas. Null unless there is a peak. */
export function peakTableOf(t: Strings, { formula }: Report, entries: Entry[]): PeakTable | null {
  const peaks = formula?.peaks?.peaks ?? [];
  if (peaks.length === 0) return null;
  const bySymbol = new Map(entries.map((entry) => [plainText(entry.symbol), entry]));
  const kinds = Object.keys(peaks[0].numbers) as (keyof Peak<string>)[];
  const symbolOf = (k: number, kind: keyof Peak<string>) =>
    parameterSymbol(kind === "area" ? `S${k + 1}` : (peaks[k].numbers[kind] ?? ""));
  const rows = peaks.map((_, k) => kinds.map((kind) => bySymbol.get(symbolOf(k, kind))));
  const columns = kinds.map((kind, j) => ({
    kind,
    name: peakWords(t).columns[kind],
    symbol: symbolOf(0, kind).slice(0, -1),
    unit: rows[0][j]?.unit ?? "",
  }));
  return { columns, rows };
}

/** The table as the copies write it. It says which numbers are held or in doubt. */
export function peakGrid(t: Strings, { columns, rows }: PeakTable) {
  const words = peakWords(t);
  const remarks = rows.map((row) =>
    row
      .flatMap((entry, j) =>
        columns[j].kind !== "area" && entry?.needsMeaning
          ? `${plainText(entry.symbol)}: ${entry.meaning}`
          : [],
      )
      .join(", "),
  );
  const hasRemarks = remarks.some(Boolean);
  return {
    corner: words.peak,
    headings: columns.map(
      ({ name, symbol, unit }): Phrase => upright(`${name} ${symbol}${unit && ` (${unit})`}`),
    ),
    wordHeadings: hasRemarks ? [words.remarks] : [],
    rows: rows.map((entries, k) => ({
      label: upright(`${k + 1}`),
      entries,
      words: hasRemarks ? [remarks[k]] : [],
    })),
  };
}

/** The model's name, and the clauses that say how to read its numbers. */
export function peakMethod(t: Strings, { spec, formula }: Pick<Report, "spec" | "formula">) {
  if (spec.kind !== "formula" || !spec.peaks || !formula?.peaks) return undefined;
  const words = peakWords(t);
  const { count, shape, baseline } = spec.peaks;
  const { length } = formula.peaks.peaks;
  return {
    name: words.model(length, shape, baseline),
    clauses: [
      ...(count === "auto" ? [words.counted] : []),
      ...(length > 0 ? [words.measures] : []),
      ...(length > 0 && shape === "pseudo-voigt" ? [words.mix] : []),
    ],
  };
}
