import { cellText } from "../grid.js";
import type { RawColumn } from "../layout/types.js";
import { excerpt, type Notes } from "../notes.js";
import { median } from "../summaries.js";
import type { Column, ReadOptions } from "../types.js";
import { isMissing } from "./cell-text.js";
import type { Convention } from "./conventions.js";
import { isoDay } from "./parse-date.js";
import { isSign } from "./parse-number.js";
import type { Scan } from "./scan-column.js";

/** A column's raw cells, their scan, and the index that the column will have in the table. */
export interface ScannedColumn {
  raw: RawColumn;
  scan: Scan;
  index: number;
}

function cite({ raw, index }: ScannedColumn, row: number) {
  return {
    cell: { name: excerpt(raw.name), example: excerpt(cellText(raw.cellAt(row))) },
    place: { line: raw.lineAt(row), column: index },
  };
}

function noteAmbiguity(
  source: ScannedColumn,
  { interpretation, settledBy }: Convention,
  notes: Notes,
): void {
  const { scan } = source;
  const row = scan.ambiguousRow;
  if (row < 0) return;
  const isFirst = interpretation === "first";
  const [value, other] = [scan[interpretation][row], scan[isFirst ? "second" : "first"][row]];
  const { cell, place } = cite(source, row);
  if (scan.kind === "date") {
    if (settledBy !== "option") return;
    const details = { ...cell, value: isoDay(value), other: isoDay(other) };
    const alternative = { dateOrder: isFirst ? "dmy" : "mdy" } as const;
    notes.add("ambiguousDate", details, { ...place, alternative });
  } else if (settledBy === "option") {
    const alternative = { decimal: isFirst ? "," : "." } as const;
    notes.add("ambiguousDecimal", { ...cell, value, other }, { ...place, alternative });
  } else if (settledBy === "table" && Math.abs(value) > Math.abs(other)) {
    notes.add("thousandsMarks", { ...cell, value }, place);
  }
}

function noteUnits(source: ScannedColumn, values: number[], notes: Notes): void {
  const { scan, raw, index: column } = source;
  const { unit, magnitudes, scaledRow } = scan;
  const details = { name: excerpt(raw.name), unit };
  const open = { column, alternative: { magnitudes: !magnitudes } };
  if (scaledRow >= 0) {
    const { cell, place } = cite(source, scaledRow);
    const cited = { ...cell, value: `${values[scaledRow]} ${unit}`.trim() };
    if (magnitudes) notes.add("magnitudes", cited, open);
    else notes.add("convertedCells", cited, place);
  } else if (unit !== "" && magnitudes === false) notes.add("letterAsUnit", details, open);
  else if (unit !== "" && (scan.bareRows.length > 0 ? unit !== "%" : !isSign(unit)))
    notes.add("unitInCells", details, { column });
}

function noteNotation(source: ScannedColumn, values: number[], notes: Notes): void {
  const { scan, raw, index: column } = source;
  const name = excerpt(raw.name);
  if (scan.kind === "number" && scan.onlyFirst > 0 && scan.onlySecond > 0) {
    notes.add("mixedDecimals", { name }, { column });
  }
  noteUnits(source, values, notes);
  if (scan.bracketedRow >= 0) {
    const { cell, place } = cite(source, scan.bracketedRow);
    notes.add("bracketedNegatives", cell, place);
  }
  if (Number.isFinite(values[scan.twoDigitYearRow])) {
    const { cell, place } = cite(source, scan.twoDigitYearRow);
    notes.add("twoDigitYears", { ...cell, value: isoDay(values[scan.twoDigitYearRow]) }, place);
  }
}

/**
 * In a column of percentages, a bare 0.1 may mean 10% or 0.1%. This converts the bare numbers in
 * `values` to percentages if that brings them closer in size to the marked ones.
 */
function settleFractions(
  source: ScannedColumn,
  values: number[],
  options: ReadOptions,
  notes: Notes,
): void {
  const { bareRows, unit } = source.scan;
  const nonzeroRows = bareRows.filter((row) => values[row] !== 0);
  if (unit !== "%" || nonzeroRows.length === 0) return;
  const bare = new Set(bareRows);
  const typical = (some: number[]) => median(some.filter(Number.isFinite).map(Math.abs));
  const marked = typical(values.filter((_, row) => !bare.has(row)));
  const fractions =
    options.fractions ?? 10 * typical(nonzeroRows.map((row) => values[row])) < marked;
  const written = values[nonzeroRows[0]];
  const percent = (value: number) => Number((100 * value).toPrecision(15));
  if (fractions) for (const row of nonzeroRows) values[row] = percent(values[row]);
  const { cell, place } = cite(source, nonzeroRows[0]);
  const details = {
    ...cell,
    value: values[nonzeroRows[0]],
    other: fractions ? written : percent(written),
  };
  notes.add("ambiguousPercent", details, { ...place, alternative: { fractions: !fractions } });
}

/** Notes the cells that have no value, and gives the text of those that could not be read. */
function readGaps(source: ScannedColumn, values: number[], notes: Notes): Column["unreadable"] {
  const { raw, index: column } = source;
  const missing: number[] = [];
  const unreadable: number[] = [];
  const texts: Record<number, string> = {};
  values.forEach((value, row) => {
    if (!Number.isNaN(value)) return;
    const text = cellText(raw.cellAt(row));
    (isMissing(text) ? missing : unreadable).push(row);
    // A spreadsheet's #N/A counts as missing, but is the failure of a formula and worth seeing.
    if (!isMissing(text) || text.startsWith("#")) texts[row] = excerpt(text);
  });
  notes.addLines("missingCells", missing.map(raw.lineAt), { name: excerpt(raw.name) }, { column });
  if (unreadable.length > 0) {
    const { cell } = cite(source, unreadable[0]);
    notes.addLines("unreadableCells", unreadable.map(raw.lineAt), cell, { column });
  }
  return Object.keys(texts).length > 0 ? texts : undefined;
}

function readText(source: ScannedColumn, notes: Notes): Column {
  const { raw, scan } = source;
  const values = Array.from(scan.first, (_, row) => cellText(raw.cellAt(row)));
  if (!raw.isLabels && scan.valueCount * 10 >= scan.filledCount) {
    const isValue = (row: number) =>
      !Number.isNaN(scan.first[row]) || !Number.isNaN(scan.second[row]);
    const row = values.findIndex((text, at) => !isValue(at) && !isMissing(text));
    const { cell, place } = cite(source, row);
    notes.add("mostlyText", cell, place);
  }
  return { name: raw.name, kind: "text", values };
}

export function readColumn(
  source: ScannedColumn,
  convention: Convention,
  options: ReadOptions,
  notes: Notes,
): Column {
  const { raw, scan } = source;
  if (scan.kind === "text") return readText(source, notes);
  const chosen = scan[convention.interpretation];
  const other = convention.interpretation === "first" ? scan.second : scan.first;
  // A stray 2,5 among decimal points can mean only one thing, so it is accepted. A date in the
  // other order casts doubt on the whole column, so it is reported as unreadable.
  const isLenient = scan.kind === "number";
  const values = new Array<number>(chosen.length);
  for (let row = 0; row < chosen.length; row++) {
    values[row] = isLenient && Number.isNaN(chosen[row]) ? other[row] : chosen[row];
  }
  noteAmbiguity(source, convention, notes);
  settleFractions(source, values, options, notes);
  noteNotation(source, values, notes);
  const unreadable = readGaps(source, values, notes);
  const unit = scan.kind === "number" ? scan.unit || raw.unit : "";
  return {
    name: raw.name,
    kind: scan.kind,
    values,
    ...(unit ? { unit } : {}),
    ...(unreadable && { unreadable }),
  };
}
