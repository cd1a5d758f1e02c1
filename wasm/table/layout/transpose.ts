import { isText, isValue } from "../cells/cell-kind.js";
import { yearSpan } from "../cells/year-spans.js";
import { type Cell, cellText, checkSize, filledWidth, isFilled, type Row } from "../grid.js";
import type { Notes } from "../notes.js";
import { namesTime } from "../roles/column-words.js";
import { namesPlateRows, namesWell } from "../roles/series-words.js";
import { arePeriods, isYear, numberIn, yearIn } from "./numeric-names.js";
import type { Layout } from "./types.js";

const mostVariables = 10;

/** A variable that runs along a row. `offset` is the number of label cells before its values. */
interface RowVariable {
  name: string;
  cells: Cell[];
  offset: number;
}

/** Counts the columns of labels before the values. Under a header, the first column is always one. */
function labelWidth(rows: Row[]): number {
  const longest = rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
  let width = 0;
  while (width < longest && !rows.some(({ cells }) => isValue(cells[width]))) width++;
  return rows[0].cells.some(isValue) ? width : Math.max(width, 1);
}

function splitLabels(rows: Row[], spaced: boolean): RowVariable[] {
  const width = spaced ? 0 : labelWidth(rows);
  // Of several columns of labels, the first in which every row differs gives the names.
  const naming = Array.from({ length: width }, (_, column) => column).find(
    (column) => new Set(rows.map(({ cells }) => cells[column])).size === rows.length,
  );
  return rows.map((row) => {
    let offset = width;
    // Spaces may have split a label.
    while (spaced && isText(row.cells[offset])) offset++;
    const label = naming === undefined ? row.cells.slice(0, offset) : [row.cells[naming]];
    const name = label
      .map(cellText)
      .join(" ")
      .trim()
      .replace(/ ?[:=：]$/, "");
    return { name, cells: row.cells.slice(offset, filledWidth(row)), offset };
  });
}

/**
 * Whether labelled rows, however many, run along an x: one of the first two rises throughout, and
 * either it is named as a time, or the rows are a plate's wells.
 */
function runsAlongTime(rows: Row[]): boolean {
  const labels = rows.slice(0, 2 * mostVariables).map(({ cells }) => cellText(cells[0]));
  const areWells = 2 * labels.filter(namesWell).length > labels.length;
  const isAxis = (row: Row, at: number) => {
    const values = row.cells.slice(1, filledWidth(row)).map(numberIn).filter(Number.isFinite);
    const rises = values.every((value, k) => k === 0 || value > values[k - 1]);
    const isNamed = namesTime(labels[at]) || (areWells && !namesWell(labels[at]));
    return isNamed && values.length > 3 && rises && !values.every(isYear);
  };
  return labels.every(isText) && rows.slice(0, 2).some(isAxis);
}

/** Whether the rows are laid out as a plate is: lettered, under a row of column numbers or doses. */
function isPlateMap([top, ...lettered]: Row[]): boolean {
  const heads = top.cells.slice(1, filledWidth(top));
  return (
    namesPlateRows(lettered.map(({ cells }) => cellText(cells[0]))) &&
    !isValue(top.cells[0]) &&
    heads.length > 3 &&
    heads.every(isValue)
  );
}

/**
 * Whether each row is a variable: there are a few long rows, no header, and labels on all or none.
 */
export function runsAlongRows(rows: Row[], spaced: boolean): boolean {
  if (rows.length > 1 && !spaced && (runsAlongTime(rows) || isPlateMap(rows))) return true;
  if (rows.length === 0 || rows.length > mostVariables) return false;
  const series = splitLabels(rows, spaced);
  if (series.some(({ cells }) => cells.filter(isText).length * 3 > cells.length)) return false;
  const labels = rows[0].cells.slice(0, series[0].offset).filter(isFilled);
  // Words at the same place in every row are a column of text.
  const isWordsAt = (_: Cell, at: number) => series.every(({ cells }) => isText(cells[at]));
  if ((!spaced && labels.length > 1) || series[0].cells.some(isWordsAt)) return false;
  const length = Math.max(...series.map(({ cells }) => cells.length));
  if (series.every(({ name }) => name !== "")) {
    return rows.length === 2 ? length >= 2 : length > rows.length + (rows.length > 2 ? 1 : 0);
  }
  return (
    rows.length <= 2 &&
    length >= 3 &&
    series.every(({ name, cells }) => !name && !isText(cells[0]) && cells.some(isValue))
  );
}

/**
 * Counts the cells if they are years or dates, and else gives 0. The last two may be totals or
 * remarks.
 */
function countPeriods({ cells }: RowVariable): number {
  const counts = [0, 1, 2].map((spare) => cells.length - spare);
  const isPeriods = (count: number) =>
    count > 1 && cells.slice(count).every(isText) && arePeriods(cells.slice(0, count));
  return counts.find(isPeriods) ?? 0;
}

/** Whether the first row holds years or dates, and more of them than there are rows under it. */
export function runsAlongPeriods(rows: Row[], spaced: boolean): boolean {
  const [first] = splitLabels(rows, spaced);
  return first.offset > 0 && countPeriods(first) >= Math.max(3, rows.length);
}

/**
 * Turns a row such as "Country, 2001 [YR2001], …" into years. It is renamed "year", because its
 * label describes the rows below it.
 */
function asYears(series: RowVariable): RowVariable {
  const years = series.cells.map(yearIn);
  const name = series.name.length !== 1 && !namesTime(series.name) ? "year" : series.name;
  if (series.cells.every((cell) => yearSpan(cellText(cell)))) return { ...series, name };
  if (!years.some(Number.isFinite) || years.some(Number.isNaN)) return series;
  return { ...series, cells: years, name };
}

/**
 * Makes a column of each row. With `named`, a row's first cell is its name, whatever it looks like.
 */
export function transpose(rows: Row[], spaced: boolean, named: boolean, notes: Notes): Layout {
  const series = named
    ? rows.map(({ cells }) => ({ name: cellText(cells[0]), cells: cells.slice(1), offset: 1 }))
    : splitLabels(rows, spaced);
  const [first] = series;
  const periods = named || first.offset === 0 ? 0 : countPeriods(first);
  const isPlate = isPlateMap(rows);
  // Remarks may follow the last period, and a wavelength may follow a plate's last column.
  const length = isPlate ? first.cells.length : periods;
  if (length > 0) {
    notes.addLines(
      "extraCells",
      rows.filter((_, at) => series[at].cells.length > length).map(({ line }) => line),
    );
    for (const each of series) each.cells = each.cells.slice(0, length);
  }
  if (periods > 0) series[0] = asYears(first);
  if (isPlate && !/\p{L}/u.test(first.name))
    first.name = first.cells.every((cell, at) => numberIn(cell) === at + 1) ? "plate column" : "x";
  const lengths = series.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const [shortest = 0, longest = 0] = [lengths[0], lengths.at(-1)];
  checkSize(longest, rows.length);
  // Under a header of periods or wells, each value has its place, and a short row only has gaps.
  if (shortest < longest && length === 0) notes.add("unevenLists", { shortest, longest });
  return {
    header: { names: [] },
    transposed: true,
    sources: Uint32Array.from({ length: longest }, (_, row) => first.offset + row + 1),
    columns: series.map(({ name, cells }, column) => ({
      name,
      unit: "",
      source: rows[column].line,
      cellAt: (row) => cells[row] ?? "",
      lineAt: () => rows[column].line,
    })),
  };
}
