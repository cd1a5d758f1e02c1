// A fit to several series, or of peaks, as a grid of cells, which each kind of copy writes in its own way.
import { rSquared } from "../../format/numbers.js";
import { type Phrase, plainText, upright } from "../../format/phrase.js";
import type { Strings } from "../../locales/en.js";
import type { Entry } from "../entry.js";
import { peakGrid } from "../peaks/table.js";
import type { Statement } from "../statement.js";
import { reportWords } from "../words.js";
import { allRows, rowsBySeries, type SeriesRow, type SeriesTable } from "./table.js";
import { seriesWords } from "./words.js";

export interface Grid {
  /** The heading over the rows' labels. */
  corner: string;
  /** The headings over the columns of numbers, and over the columns of words that follow them. */
  headings: Phrase[];
  wordHeadings: string[];
  rows: { label: Phrase; entries: (Entry | undefined)[]; words: string[] }[];
  /** The statement's entries that have no place in it. */
  others: Entry[];
}

export const withUnitLabel = ({ symbol, unit }: SeriesRow): Phrase =>
  unit ? [...symbol, ...upright(` (${unit})`)] : symbol;

function plateGrid(t: Strings, table: SeriesTable): Omit<Grid, "others"> {
  const words = seriesWords(t);
  const rows = rowsBySeries(table);
  const hasProblem = table.columns.some(({ problem }) => problem);
  return {
    corner: words.series,
    headings: rows.map(withUnitLabel),
    wordHeadings: ["R²", ...(hasProblem ? [words.problem] : [])],
    rows: table.columns.map((column, k) => ({
      label: upright(column.name),
      entries: rows.map(({ cells }) => cells?.[k]),
      words: [
        column.rSquared === null ? "" : rSquared(column.rSquared),
        ...(hasProblem ? [column.problem] : []),
      ],
    })),
  };
}

/** A shared parameter is repeated in every column, so that each column is a whole curve. */
function columnGrid(t: Strings, table: SeriesTable): Omit<Grid, "others"> {
  const [quantity, , , unit, meaning] = reportWords(t).headings;
  const isParameter = (row: SeriesRow) => table.parameters.some((each) => each === row);
  const rows = allRows(table).filter((row) => row.cells || isParameter(row));
  const remarks = (row: SeriesRow) =>
    [row.meaning, !row.cells && !row.first.fixed && seriesWords(t).shared].filter(Boolean);
  return {
    corner: quantity,
    headings: table.columns.map(({ name }) => upright(name)),
    wordHeadings: [unit, meaning],
    rows: rows.map((row) => ({
      label: row.symbol,
      entries: row.cells ?? table.columns.map(({ problem }) => (problem ? undefined : row.first)),
      words: [row.unit, remarks(row).join(", ")],
    })),
  };
}

function seriesGrid(t: Strings, series: SeriesTable | null) {
  if (!series || rowsBySeries(series).length === 0) return null;
  return (series.isPlate ? plateGrid : columnGrid)(t, series);
}

/** Null unless there are peaks, or some number differs from one series to another. */
export function gridOf(t: Strings, { series, peaks, entries }: Statement): Grid | null {
  const grid = peaks ? peakGrid(t, peaks) : seriesGrid(t, series);
  if (!grid) return null;
  const placed = new Set(grid.rows.flatMap((row) => row.entries));
  return { ...grid, others: entries.filter((entry) => !placed.has(entry)) };
}

/** The grid as rows of text, with its headings first. `write` gives a number's cell. */
export const gridCells = (grid: Grid, write: (entry?: Entry) => string): string[][] => [
  [grid.corner, ...grid.headings.map(plainText), ...grid.wordHeadings],
  ...grid.rows.map(({ label, entries, words }) => [
    plainText(label),
    ...entries.map((entry) => write(entry)),
    ...words,
  ]),
];
