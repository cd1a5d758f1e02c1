import { readCell } from "../../wasm/table/cells/read-cell.js";
import type { NumberColumn } from "../domain/table/dataset.js";
import { isoDate } from "./numbers.js";

type Kind = Pick<NumberColumn, "calendar" | "format" | "unit">;

/** What someone typed into one field: NaN if they left it empty, undefined if it cannot be read. */
export function parseCell({ calendar, format, unit }: Kind, typed: string): number | undefined {
  return readCell(typed, { ...format, unit, isDate: calendar !== undefined });
}

/** The rows of cells that a spreadsheet copies. */
export function splitCells(text: string): string[][] {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  return lines.map((line) => line.split("\t"));
}

/** Writes every digit, so that editing a cell and leaving it as it was changes nothing. */
export function writeCell({ calendar, format }: Kind, value: number): string {
  if (Number.isNaN(value)) return "";
  return calendar
    ? isoDate(value)
    : String(value).replace(".", format?.decimal === "," ? "," : ".");
}
