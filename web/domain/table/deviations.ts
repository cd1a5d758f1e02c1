// The standard deviations of a column's values, wherever they come from.
import { type Dataset, type ErrorSource, numberColumn } from "./dataset.js";

type Table = Pick<Dataset, "columns" | "roles">;

/** Returns undefined for a column that has no errors, or only those that its formula propagates. */
export function errorSourceOf(table: Table, index: number): ErrorSource | undefined {
  const { y, weights, deviations, conversion } = table.roles;
  if (index !== y || weights === null || !deviations) return numberColumn(table, index).errorSource;
  return { kind: "column", column: weights, ...(conversion && { conversion }) };
}

/** The column that holds a column's errors, if one does. */
export function errorColumnOf(table: Table, index: number): number | undefined {
  const source = errorSourceOf(table, index);
  return source?.kind === "column" ? source.column : undefined;
}

export interface Deviations {
  values: Float64Array;
  /**
   * The rows whose error was 0, which would give them all the weight, and the error used instead.
   */
  raised?: { rows: number[]; to: number };
}

/**
 * Replaces errors of 0 by `to`, or else by the smallest other error. If all are 0, the values are
 * exact.
 */
function withoutZeros(values: Float64Array, to?: number): Deviations | undefined {
  const rows: number[] = [];
  let least = Number.POSITIVE_INFINITY;
  values.forEach((sigma, row) => {
    if (sigma === 0) rows.push(row);
    else if (sigma < least) least = sigma;
  });
  if (rows.length === 0) return { values };
  const floor = to ?? least;
  if (!Number.isFinite(floor)) return undefined;
  return {
    values: values.map((sigma) => (sigma === 0 ? floor : sigma)),
    raised: { rows, to: floor },
  };
}

/** An error of 0 that the reader typed stays 0, for them to correct. A computed one is raised. */
export function deviationsOf(
  table: Table,
  index: number,
  source = errorSourceOf(table, index),
): Deviations | undefined {
  const { values, carried } = numberColumn(table, index);
  switch (source?.kind) {
    case undefined:
      return carried && withoutZeros(values.map((_, row) => carried[row]));
    case "none":
      return undefined;
    case "constant":
      return { values: values.map(() => source.size) };
    case "percent":
      return withoutZeros(values.map((value) => (Math.abs(value) * source.size) / 100));
    case "counts":
      // A negative count keeps its row, so that the fit can refuse it by name.
      return withoutZeros(
        values.map((count) => Math.sqrt(Math.abs(count))),
        1,
      );
    case "column": {
      const cells = numberColumn(table, source.column).values;
      if (!source.conversion) return { values: cells };
      const { factor, relative, squared } = source.conversion;
      return {
        values: (squared ? cells.map(Math.sqrt) : cells).map(
          (cell, row) => cell * factor * (relative ? Math.abs(values[row]) : 1),
        ),
      };
    }
  }
}
