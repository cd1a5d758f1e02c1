import Papa from "papaparse";
import type { Run } from "../../../wasm/library/descent/run.js";
import { isIntercept } from "../../domain/fit/polynomial.js";
import { type Dataset, isNumeric, rowCount } from "../../domain/table/dataset.js";
import { yColumnsOf } from "../../domain/table/points.js";
import { indexOfPoint, type Sample } from "../../domain/table/sample.js";
import type { JobResult } from "../../engine/jobs/index.js";
import { writeCell } from "../../format/cell.js";

type Row = (string | number | null)[];

/** Papa Parse's own pattern misses a cell with a line break in it. */
const formula = /^[=+\-@\t\r]/;
const rowsAtOnce = 20_000;

/**
 * Writes in chunks, so that the page stays responsive. The byte order mark tells Excel that it is
 * UTF-8.
 */
export async function writeCsv(
  header: string[],
  count: number,
  rowAt: (index: number) => Row,
  onProgress?: (share: number) => void,
): Promise<Blob> {
  const text = (rows: Row[]) => `${Papa.unparse(rows, { escapeFormulae: formula })}\r\n`;
  const parts = ["\ufeff", text([header])];
  for (let first = 0; first < count; first += rowsAtOnce) {
    parts.push(
      text(Array.from({ length: Math.min(rowsAtOnce, count - first) }, (_, i) => rowAt(first + i))),
    );
    onProgress?.(first / count);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return new Blob(parts, { type: "text/csv" });
}

/**
 * Every row and column of the table, then three columns for each y. `used` is 1 for the points that
 * were fitted.
 */
export function dataCsv(
  dataset: Dataset,
  sample: Sample,
  values: JobResult<"fittedValues">,
  heldOut: Uint8Array,
  onProgress?: (share: number) => void,
): Promise<Blob> {
  const names = dataset.columns.map(({ name }) => name);
  const ys = yColumnsOf(dataset.roles).map(({ y }) => (dataset.roles.series ? ` ${names[y]}` : ""));
  const header = [...names, ...ys.flatMap((y) => [`fitted${y}`, `residual${y}`, `used${y}`])];
  const rowAt = (row: number): Row => {
    const cells = dataset.columns.map((column) => {
      if (!isNumeric(column)) return column.texts[row];
      return column.calendar || Number.isNaN(column.values[row])
        ? writeCell(column, column.values[row])
        : column.values[row];
    });
    const outcomes = ys.flatMap((_, k) => {
      const index = indexOfPoint(sample, k * rowCount(dataset) + row);
      const isUsed = index >= 0 && !heldOut[index];
      // A series that has no result has no fitted values.
      const numbers = [values.fitted[index], values.residuals[index]];
      return [...numbers.map((value) => (Number.isFinite(value) ? value : null)), Number(isUsed)];
    });
    return [...cells, ...outcomes];
  };
  return writeCsv(header, rowCount(dataset), rowAt, onProgress);
}

/** A table of results, in which a cell that is a number is written as one. */
export function resultCsv({ headings, rows }: { headings: string[]; rows: string[][] }) {
  const asCell = (text: string, j: number) =>
    j > 0 && text !== "" && Number.isFinite(Number(text)) ? Number(text) : text;
  return writeCsv(headings, rows.length, (k) => rows[k].map(asCell));
}

export function logCsv({ structure, frames }: Run): Promise<Blob> {
  const names = structure.terms.map(({ name }, j) =>
    isIntercept(structure, j) ? "intercept" : name,
  );
  const header = ["epoch", "loss", ...names];
  return writeCsv(header, frames.length, (k) => [
    frames[k].epoch,
    frames[k].loss,
    ...frames[k].coefficients,
  ]);
}
