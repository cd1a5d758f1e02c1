import { cellText } from "../grid.js";
import type { RawColumn } from "../layout/layout.js";
import { excerpt, type Notes } from "../notes.js";
import { median } from "../summaries.js";
import type { Column, ReadOptions } from "../types.js";
import type { Convention } from "./conventions.js";
import { isoDay } from "./parse-date.js";
import { isSign } from "./parse-number.js";
import { isMissing } from "./readings.js";
import type { Scan } from "./scan-column.js";

/** One column on its way into the table. */
export interface Source {
  raw: RawColumn;
  scan: Scan;
  index: number;
}

function cite({ raw, index }: Source, row: number) {
  return {
    cell: { name: excerpt(raw.name), example: excerpt(cellText(raw.cellAt(row))) },
    place: { line: raw.lineAt(row), column: index },
  };
}

function noteAmbiguity(source: Source, { reading, settledBy }: Convention, notes: Notes): void {
  const { scan } = source;
  const row = scan.ambiguousRow;
  if (row < 0) return;
  const isFirst = reading === "first";
  const [value, other] = [scan[reading][row], scan[isFirst ? "second" : "first"][row]];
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

function noteUnits(source: Source, values: number[], notes: Notes): void {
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

function noteSpelling(source: Source, values: number[], notes: Notes): void {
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

/** Beside 20%, a bare 0.1 is a tenth if that brings it closer to the rest than 0.1% does. */
function settleFractions(
  source: Source,
  values: number[],
  options: ReadOptions,
  notes: Notes,
): void {
  const { bareRows, unit } = source.scan;
  const telling = bareRows.filter((row) => values[row] !== 0);
  if (unit !== "%" || telling.length === 0) return;
  const bare = new Set(bareRows);
  const typical = (some: number[]) => median(some.filter(Number.isFinite).map(Math.abs));
  const marked = typical(values.filter((_, row) => !bare.has(row)));
  const fractions = options.fractions ?? 10 * typical(telling.map((row) => values[row])) < marked;
  const written = values[telling[0]];
  const percent = (value: number) => Number((100 * value).toPrecision(15));
  if (fractions) for (const row of telling) values[row] = percent(values[row]);
  const { cell, place } = cite(source, telling[0]);
  const details = {
    ...cell,
    value: values[telling[0]],
    other: fractions ? written : percent(written),
  };
  notes.add("ambiguousPercent", details, { ...place, alternative: { fractions: !fractions } });
}

function noteGaps(source: Source, values: number[], notes: Notes): void {
  const { raw, index: column } = source;
  const missing: number[] = [];
  const unreadable: number[] = [];
  values.forEach((value, row) => {
    if (Number.isNaN(value))
      (isMissing(cellText(raw.cellAt(row))) ? missing : unreadable).push(row);
  });
  notes.addLines("missingCells", missing.map(raw.lineAt), { name: excerpt(raw.name) }, { column });
  if (unreadable.length === 0) return;
  const { cell } = cite(source, unreadable[0]);
  notes.addLines("unreadableCells", unreadable.map(raw.lineAt), cell, { column });
}

function readText(source: Source, notes: Notes): Column {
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
  source: Source,
  convention: Convention,
  options: ReadOptions,
  notes: Notes,
): Column {
  const { raw, scan } = source;
  if (scan.kind === "text") return readText(source, notes);
  const chosen = scan[convention.reading];
  const other = convention.reading === "first" ? scan.second : scan.first;
  // A stray 2,5 among decimal points can mean only one thing; a date in the other order casts doubt.
  const isLenient = scan.kind === "number";
  const values = new Array<number>(chosen.length);
  for (let row = 0; row < chosen.length; row++) {
    values[row] = isLenient && Number.isNaN(chosen[row]) ? other[row] : chosen[row];
  }
  noteAmbiguity(source, convention, notes);
  settleFractions(source, values, options, notes);
  noteSpelling(source, values, notes);
  noteGaps(source, values, notes);
  const unit = scan.kind === "number" ? scan.unit || raw.unit : "";
  return { name: raw.name, kind: scan.kind, values, ...(unit ? { unit } : {}) };
}
