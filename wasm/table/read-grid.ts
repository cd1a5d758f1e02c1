import { type Convention, chooseConvention, sharedInterpretation } from "./cells/conventions.js";
import { readColumn } from "./cells/read-column.js";
import { type Scan, scanColumn } from "./cells/scan-column.js";
import type { Grid } from "./grid.js";
import { expandCompounds, joinSigns } from "./layout/compound-cells.js";
import { fillDown } from "./layout/fill-down.js";
import { joinDates } from "./layout/join-dates.js";
import { findLayout } from "./layout/layout.js";
import { previewOf } from "./layout/preview.js";
import type { RawColumn } from "./layout/types.js";
import { unitInName } from "./layout/units.js";
import { excerpt, type Notes, tableError } from "./notes.js";
import { areClose } from "./roles/repeats.js";
import type { CellFormat, Column, HowRead, ReadOptions, Table } from "./types.js";

/** The share of the progress bar that splitting the text into a grid takes. */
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
  const nearby = (index: number) =>
    columns.slice(Math.max(0, index - 12), index + 12).map(({ name }) => name);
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
    const unit = column.unit || unitInName(base, nearby(index));
    return { ...column, name, unit, isUnnamed: column.name === "" };
  });
}

/**
 * A name over the first of several repeats, as a merged cell leaves it, is that of them all. The
 * others become "Drug 2" and "Drug 3", as they would if the name were written over each.
 */
function spanNames(columns: Column[], raws: RawColumn[], notes: Notes): void {
  const taken = new Set(columns.map(({ name }) => name));
  let first = 0;
  for (const [index, column] of columns.entries()) {
    if (!raws[index].isUnnamed) first = index;
    if (first === index || raws[first].isUnnamed) continue;
    const { unit } = columns[first];
    const name = `${columns[first].name} ${index - first + 1}`;
    const pair = [columns[first], column].filter((each) => each.kind === "number");
    const isRepeat = (column.unit ?? unit) === unit && pair.length === 2 && areClose(pair);
    if (taken.has(name) || !isRepeat) continue;
    columns[index] = { ...column, name, ...(unit && { unit }) };
    notes.rename(index, name);
  }
}

function formatOf(
  raw: RawColumn,
  { kind, magnitudes }: Scan,
  { interpretation }: Convention,
): CellFormat {
  const isFirst = interpretation === "first";
  if (kind === "date") return { dateOrder: isFirst ? "mdy" : "dmy", ...raw.format };
  if (kind === "text") return {};
  return { decimal: isFirst ? "." : ",", ...(magnitudes && { magnitudes }), ...raw.format };
}

/** Runs the steps that text and spreadsheets share. `known` says how the grid itself was read. */
export function readGrid(
  grid: Grid,
  options: ReadOptions,
  notes: Notes,
  known: Partial<HowRead>,
): Table {
  const layout = findLayout(grid, options, notes);
  const rowCount = layout.sources.length;
  const used = layout.columns.filter((column) => holdsAnything(column, rowCount));
  const raws: RawColumn[] = [];
  const named = withNames(joinSigns(used, rowCount), notes);
  const filled = options.fillDown === false ? named : fillDown(named, rowCount, notes);
  for (const column of joinDates(filled, rowCount, options, notes)) {
    raws.push(...expandCompounds({ column, index: raws.length, rowCount, options, notes }));
  }
  const scans = raws.map((raw, index) =>
    scanColumn(raw, rowCount, options, (done) => {
      const scanned = (index + done / rowCount) / raws.length;
      options.onProgress?.(splittingShare + (1 - splittingShare) * scanned);
    }),
  );
  const kinds = scans.filter((scan) => scan.valueCount > 0).map((scan) => scan.kind);
  if (!kinds.includes("number") && kinds.indexOf("date") === kinds.lastIndexOf("date")) {
    throw tableError("tableNoNumbers", {});
  }
  const shared = {
    number: sharedInterpretation(scans, "number"),
    date: sharedInterpretation(scans, "date"),
    text: null,
  };
  // Commas between cells suggest decimal points, unless a column has decimal commas all the same.
  const hasCommas = scans.some(
    (scan) => scan.kind === "number" && scan.onlySecond > scan.onlyFirst,
  );
  const implied = hasCommas ? undefined : grid.decimal;
  const conventions = scans.map((scan) =>
    chooseConvention(scan, shared[scan.kind], implied, options),
  );
  const columns = scans.map((scan, index) =>
    readColumn({ raw: raws[index], scan, index }, conventions[index], options, notes),
  );
  spanNames(columns, raws, notes);
  const formats = raws.map((raw, index) => formatOf(raw, scans[index], conventions[index]));
  const read: HowRead = {
    ...known,
    ...layout.choice,
    headerRow: layout.header.names[0]?.line,
    transpose: layout.transposed,
    decimal: formats.some(({ decimal }) => decimal === ",") ? "," : ".",
    dateOrder: formats.find(({ dateOrder }) => dateOrder)?.dateOrder,
    preview: previewOf(grid, layout),
    formats,
    sources: { rows: layout.sources, columns: raws.map(({ source }) => source) },
  };
  options.onProgress?.(1);
  return { columns, notes: notes.list(), read };
}
